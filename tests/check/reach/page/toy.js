// A page for `evenfall check`. Space jumps 81 px, Right runs at 100 px/s, and a lamp paces on a second canvas.
// The words of its query choose its faults (euler, lamp) and its habits, which are the rest of the calls of `has`.
const query = new URLSearchParams(location.search);
const has = (/** @type {string} */ word) => query.has(word);
const [canvas, side] = Array.from(document.querySelectorAll("canvas"));
const gl = has("webgl") ? canvas.getContext("webgl") : null;
const [pen, sidePen, buffer] = [gl ? canvas.cloneNode() : canvas, side, canvas.cloneNode()].map(
    node => /** @type {CanvasRenderingContext2D} */ (/** @type {HTMLCanvasElement} */ (node).getContext("2d")));
const sprite = new Image();
const audio = has("audio") ? new AudioContext() : null;
const hero = {x: 20 + Number(localStorage.getItem("x")), y: 200, vy: 0, runs: false};
let [paced, last, turns] = [0, -1, 0];

localStorage.setItem("x", "50"); // which no later run may see
addEventListener("pagehide", () => localStorage.setItem("x", "70"));
onkeydown = onkeyup = event => {
    hero.runs = event.code === "ArrowRight" ? event.type === "keydown" : hero.runs;
    hero.vy = event.keyCode === 32 && event.type === "keydown" && hero.y === 200 ? -360 : hero.vy;
};

/** @param {number} dt */
function step(dt) {
    hero.x += hero.runs ? 100 * dt : 0;
    hero.y = Math.min(200, hero.y + (hero.vy + (has("euler") ? 0 : 400 * dt)) * dt);
    hero.vy = hero.y < 200 ? hero.vy + 800 * dt : 0;
    paced += has("lamp") ? 1 : 60 * dt;
}

function draw() {
    const [x, y] = [Math.round(hero.x), Math.round(hero.y) - 16];
    if (gl) {
        gl.enable(gl.SCISSOR_TEST);
        for (const [shade, left, top, width, height] of [[0.1, 0, 0, 480, 240], [1, x, y, 12, 16]]) {
            gl.scissor(left, 240 - top - height, width, height);
            gl.clearColor(shade, shade, 0.3, 1);
            gl.clear(gl.COLOR_BUFFER_BIT);
        }
    }
    const target = has("buffered") || has("painted") ? buffer : pen;
    target.clearRect(0, 0, 480, 240);
    target.setTransform(1, 0, 0, 1, x, y);
    target.drawImage(sprite, 0, 0);
    target.resetTransform();
    if (has("painted")) {
        pen.putImageData(buffer.getImageData(0, 0, 480, 240), 0, 0);
    } else if (target === buffer) {
        pen.drawImage(buffer.canvas, 0, 0);
    }
    sidePen.clearRect(0, 0, 100, 240);
    sidePen.beginPath();
    sidePen.arc(50, 20 + Math.abs(paced % 400 - 200), 8, 0, 7);
    sidePen.fill();
}

function frame() {
    const now = audio ? 1000 * audio.currentTime : performance.now();
    step(last < 0 || now - last > 1000 ? 0 : (now - last) / 1000);
    last = now;
    if (has("crash") && ++turns > 9) {
        throw new Error("<b>broken</b>");
    }
    draw();
    if (has("timer")) {
        setTimeout(frame, 10);
    } else if (!has("worker") && !(has("stop") && ++turns > 9)) {
        requestAnimationFrame(frame);
    }
}

function start() {
    if (has("worker")) {
        new Worker(URL.createObjectURL(new Blob(["setInterval(postMessage, 16, 0)"]))).onmessage = frame;
    } else if (!has("blank")) {
        frame();
    }
}

for (const address of query.getAll("fetch")) {
    fetch(address, {mode: "no-cors"}).then(reply => hero.y = reply.ok ? NaN : hero.y, () => {}); // success spoils it
}
query.getAll("socket").forEach(address => new WebSocket(address));
query.getAll("scout").forEach(address => new Worker(URL.createObjectURL(new Blob([`new WebSocket("${address}")`]))));
if (has("click")) {
    Object.assign(document.querySelector("button") ?? {}, {hidden: false, onclick: () => last < 0 && start()});
}
sprite.onload = has("click") ? null : start;
setTimeout(() => sprite.src = "sprite.svg", has("click") ? 0 : 300);
