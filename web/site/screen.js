// The picture's size, and fullscreen.
import {say} from "./messages.js";

const LEAST = {width: 480, height: 270};
const canvas = document.getElementById("canvas");

// In the screen's own pixels. The browser puts each edge on a whole one, so each is rounded alone.
export function measurePicture() {
    const box = canvas.getBoundingClientRect();
    const span = (from, to) => Math.max(1, Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio));
    const [width, height] = [span(box.left, box.right), span(box.top, box.bottom)];
    const zoom = Math.max(1, LEAST.width / width, LEAST.height / height);
    return {width: Math.min(Math.round(width * zoom), 8192), height: Math.min(Math.round(height * zoom), 8192)};
}

let noteFullscreen = null;

export async function setFullscreen(wanted) {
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
    (function watchRatio() { // it changes alone when the window moves to another display
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
            resize();
            watchRatio();
        }, {once: true});
    })();

    const button = document.getElementById("fullscreen");
    button.hidden = !document.fullscreenEnabled;
    button.onclick = () => setFullscreen(!document.fullscreenElement);
    document.addEventListener("fullscreenchange", () => noteFullscreen(Boolean(document.fullscreenElement)));
}
