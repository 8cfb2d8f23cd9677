// A browser keeps a page silent until it is pressed. A hidden tab is silent too.
export function watchSound(context) {
    if (navigator.audioSession) {
        navigator.audioSession.type = "playback"; // or else an iPhone's silent switch mutes the game
    }

    function follow() {
        // Both are refused once the game has closed its sound.
        (document.hidden ? context.suspend() : context.resume()).catch(() => {});
    }
    // A finger counts as a press only when it lifts.
    for (const type of ["keydown", "pointerdown", "pointerup", "gamepadconnected", "visibilitychange"]) {
        addEventListener(type, follow, {capture: true});
    }
}
