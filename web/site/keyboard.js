// Decides which keys are the game's, and tells it when it has lost them. SDL keeps the browser from
// acting on any key that it sees, which is what stops the arrows and Space from scrolling.

function isTheBrowsers(event) {
    return event.ctrlKey || event.metaKey || event.altKey || event.key === "F5";
}

export function watchKeyboard(canvas, collectEvents) {
    addEventListener("keydown", event => {
        if (event.target === canvas && event.key === "Tab" && event.shiftKey) {
            event.stopPropagation();
            event.preventDefault();
            document.querySelector("#bar button").focus();
        } else if (event.target !== canvas && event.key === "Escape") {
            event.stopPropagation();
            canvas.focus();
        } else if (isTheBrowsers(event)) {
            event.stopPropagation();
        }
    }, {capture: true});

    // SDL would keep Ctrl with the wheel from zooming. A context menu would swallow a key's release.
    addEventListener("wheel", event => event.stopPropagation(), {capture: true});
    canvas.addEventListener("contextmenu", event => event.preventDefault());

    // SDL watches the window's focus, but the game has the keys only while the canvas has it.
    for (const type of ["focus", "blur"]) {
        addEventListener(type, event => event.isTrusted && event.stopImmediatePropagation());
        canvas.addEventListener(type, () => {
            collectEvents();
            dispatchEvent(new FocusEvent(type));
            collectEvents();
        });
    }
    // Just before SDL hears of it and just after, so that the pause is timed exactly.
    addEventListener("visibilitychange", collectEvents, {capture: true});
    addEventListener("visibilitychange", collectEvents);

    // A press anywhere gives the game the keys, and so does using one of the bar's buttons.
    const bar = document.getElementById("bar");
    addEventListener("pointerdown", () => canvas.focus());
    bar.addEventListener("mousedown", event => event.preventDefault());
    bar.addEventListener("click", () => canvas.focus());
}
