// The report's slider, which shows both clips, and the graph's line, at one moment.
const slider = /** @type {HTMLInputElement} */ (document.querySelector("input"));
const button = /** @type {HTMLElement} */ (document.querySelector("button"));
const line = document.getElementById("now");
/** @type {number | null} the real time, in s, at which the clips would have begun; null while they stand still */
let began = null;

function show() {
    const time = Number(slider.value);
    document.querySelectorAll("figure").forEach(clip => {
        const frames = Array.from(clip.querySelectorAll("div"));
        const shown = frames.filter(frame => Number(frame.dataset.time) <= time + 1e-4).pop() ?? frames[0];
        frames.forEach(frame => frame.toggleAttribute("hidden", frame !== shown));
    });
    /** @type {HTMLElement} */ (document.querySelector("output")).textContent = `${time.toFixed(2)} s`;
    line?.setAttribute("transform", `translate(${time * Number(line.dataset.scale)})`);
    line?.setAttribute("opacity", time >= Number(line.dataset.from) && time <= Number(line.dataset.to) ? "1" : "0");
    button.textContent = began === null ? "Play" : "Pause";
}

/** @param {number} ms */
function playOn(ms) {
    if (began !== null) {
        slider.value = String(Number(slider.min) +
            (ms / 1000 - began) % (Number(slider.max) - Number(slider.min) + 0.5));
        show();
    }
    requestAnimationFrame(playOn);
}

button.onclick = () => {
    began = began === null ? performance.now() / 1000 - Number(slider.value) + Number(slider.min) : null;
    show();
};
slider.oninput = () => {
    began = null;
    show();
};
show();
requestAnimationFrame(playOn);
if (!matchMedia("(prefers-reduced-motion)").matches) {
    button.click();
}
