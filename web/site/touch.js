// The buttons that a thumb holds on a touch screen. It can slide from one to the next without lifting.
export function watchTouch(hold) {
    const pad = document.getElementById("pad");
    const buttons = [...pad.querySelectorAll("[data-button]")]; // in the game's own order
    const fingers = new Map(); // the button that each is on

    function update() {
        buttons.forEach((button, index) => {
            const held = [...fingers.values()].includes(button);
            if (held !== button.classList.contains("held")) {
                button.classList.toggle("held", held);
                hold(index, held);
            }
        });
    }

    // A thumb that strays off a button keeps it.
    function follow(event) {
        const under = document.elementFromPoint(event.clientX, event.clientY);
        fingers.set(event.pointerId, buttons.includes(under) ? under : fingers.get(event.pointerId));
        update();
    }

    pad.addEventListener("pointerdown", follow);
    addEventListener("pointermove", event => fingers.has(event.pointerId) && follow(event));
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
}
