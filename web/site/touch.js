// The buttons of a touch screen. A thumb can slide from one to the next without lifting.
export function watchTouch(press) {
    const pad = document.getElementById("touch");
    const buttons = [...pad.querySelectorAll("[data-button]")];
    const fingers = new Map(); // the button that each is on

    function update() {
        for (const button of buttons) {
            const held = [...fingers.values()].includes(button);
            if (held !== button.classList.contains("held")) {
                button.classList.toggle("held", held);
                press(button.dataset.button, held);
            }
        }
    }

    function buttonUnder(event) {
        return buttons.find(button => button === document.elementFromPoint(event.clientX, event.clientY));
    }

    pad.addEventListener("pointerdown", event => {
        fingers.set(event.pointerId, buttonUnder(event));
        update();
    });
    // A thumb that strays off a button keeps it, and never slides onto a command such as Restart.
    addEventListener("pointermove", event => {
        const button = fingers.has(event.pointerId) && buttonUnder(event);
        if (button && !button.closest(".commands")) {
            fingers.set(event.pointerId, button);
            update();
        }
    });
    for (const type of ["pointerup", "pointercancel"]) {
        addEventListener(type, event => {
            fingers.delete(event.pointerId);
            update();
        });
    }
    // Or else a tap would take the focus from the game, and a long press would open a menu.
    for (const type of ["touchstart", "mousedown", "contextmenu"]) {
        pad.addEventListener(type, event => event.preventDefault());
    }

    // A laptop with a touch screen gets them at its first touch. They wait until the finger lifts,
    // so that the picture does not move under it.
    document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
    addEventListener("touchend", () => document.body.classList.add("touch"));
}
