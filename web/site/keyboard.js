// Decides which keys are the game's, and tells it when it has lost them. SDL keeps the browser from
// acting on any key that it sees, which is what stops the arrows and Space from scrolling.

// The name of the key that makes this press the browser's, if one does.
function keptKey(event) {
    return (event.ctrlKey && "Ctrl") || (event.metaKey && "Meta") || (event.altKey && "Alt") ||
        (event.key === "F5" && "F5");
}

export function watchKeyboard(canvas, collectEvents, noteKeptKey, useShortcut) {
    addEventListener("keydown", event => {
        if (event.target === canvas && event.key === "Tab" && event.shiftKey) {
            event.stopPropagation();
            event.preventDefault();
            document.querySelector("#bar button").focus();
        } else if (event.target !== canvas && event.key === "Escape") {
            event.stopPropagation();
            canvas.focus();
        } else if (keptKey(event)) {
            event.stopPropagation();
            noteKeptKey(keptKey(event));
            if (event.target === canvas && !event.altKey && useShortcut(event)) {
                event.preventDefault();
            }
        }
    }, {capture: true});

    // SDL would keep Ctrl with the wheel from zooming. A context menu would swallow a key's release.
    addEventListener("wheel", event => event.ctrlKey && event.stopPropagation(), {capture: true});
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

    // A press anywhere gives the game the keys, and so does using one of the bar's buttons. While a
    // dialog is open, the canvas cannot take them.
    const bar = document.getElementById("bar");
    for (const type of ["pointerdown", "pointerup"]) {
        addEventListener(type, event => event.target.type === "text" || canvas.focus({preventScroll: true}));
    }
    addEventListener("mousedown", event => event.target.matches("dialog *, #panel *, input") || event.preventDefault());
    bar.addEventListener("click", () => canvas.focus());
}
