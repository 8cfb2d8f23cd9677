// The picture's size, and fullscreen.
import {say} from "./messages.js";

const canvas = document.getElementById("canvas");
let ratio = devicePixelRatio;
let noteFullscreen = null;
let pending = false; // fullscreen is wanted, and the browser will allow it only at a press
let leaving = false; // the browser ends fullscreen as the page is left, which is no choice of the player's

// In the screen's own pixels. The browser puts each edge on a whole one, so each is rounded alone.
export function measurePicture() {
    const box = canvas.getBoundingClientRect();
    const span = (from, to) => Math.max(1, Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio));
    return {width: span(box.left, box.right), height: span(box.top, box.bottom)};
}

// The ratio changes by itself when the window moves to another display.
export function ratioHasChanged() {
    const before = ratio;
    ratio = devicePixelRatio;
    return ratio !== before;
}

export async function setFullscreen(wanted) {
    pending = wanted && Boolean(navigator.userActivation) && !navigator.userActivation.isActive;
    if (pending || wanted === Boolean(document.fullscreenElement)) {
        return;
    }
    try {
        await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch (error) {
        say("The browser refused fullscreen. Use its own menu instead.");
        noteFullscreen(Boolean(document.fullscreenElement));
    }
}

export function watchScreen(resize, onFullscreen) {
    noteFullscreen = onFullscreen;
    new ResizeObserver(resize).observe(canvas);
    for (const type of ["keyup", "pointerup"]) {
        addEventListener(type, () => pending && setFullscreen(true), {capture: true});
    }

    const button = document.getElementById("fullscreen");
    button.hidden = !document.fullscreenEnabled;
    button.onclick = () => setFullscreen(!document.fullscreenElement);
    addEventListener("beforeunload", () => (leaving = Boolean(document.fullscreenElement)));
    document.addEventListener("fullscreenchange", () => {
        pending = leaving;
        leaving = false;
        noteFullscreen(pending || Boolean(document.fullscreenElement));
    });
}
