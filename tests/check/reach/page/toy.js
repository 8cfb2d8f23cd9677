// A page for `evenfall check`. Space jumps 81 px, Right runs at 100 px/s, and a lamp paces on a second canvas.
// The words of its query choose its faults (euler, lamp) and its habits, which are the rest of the calls of `has`.
const query = new URLSearchParams(location.search);
const has = (/** @type {string} */ word) => query.has(word) || query.get("webgl") === word;
const [canvas, side] = Array.from(document.querySelectorAll("canvas"));
canvas.width *= has("wide") ? 2 : 1; // so that its pixels are filmed at half their size
canvas.height *= has("wide") ? 2 : 1;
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

/** The hero as a sprite of a batch, a mesh with a matrix of its own or a line, or placed by a sum that a function
 * and a macro hide. Its spin is never given, and so is zero.
 * @param {WebGLRenderingContext} gl @param {number} x @param {number} y */
function drawWithShader(gl, x, y) {
    const corners = [[0, 0], [12, 0], [12, 16], [0, 0], [12, 16], [0, 16]];
    if (!gl.getParameter(gl.CURRENT_PROGRAM)) {
        const program = /** @type {WebGLProgram} */ (gl.createProgram());
        [`attribute vec3 position, spin; uniform mat4 lens, model; uniform vec3 shift;
          #define SHIFT shift
          void move(inout vec4 at) { at.xyz += SHIFT; }
          void main() { vec4 at = vec4(position, 1.0); ${has("sum") ? "move(at);" : "at.xyz = spin + at.xyz;"}
              at = model * at;
              gl_PointSize = shift.x;
          #ifdef NEVER
              at.xyz += shift;
          #endif
              gl_Position = lens * at; }`, "void main() { gl_FragColor = vec4(1.0); }"].forEach((source, i) => {
            const shader = /** @type {WebGLShader} */ (gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER));
            gl.shaderSource(shader, source);
            gl.compileShader(shader);
            gl.attachShader(program, shader);
        });
        gl.bindAttribLocation(program, 0, "position");
        gl.linkProgram(program);
        gl.useProgram(program);
        gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
        gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 1].flatMap(z => corners.flatMap(at => [...at, z]))),
            gl.STATIC_DRAW);
        gl.enableVertexAttribArray(0);
        gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
    }
    const find = (/** @type {string} */ name) => gl.getUniformLocation(gl.getParameter(gl.CURRENT_PROGRAM), name);
    const [across, down] = has("mesh") ? [x, y] : [0, 0];
    gl.uniformMatrix4fv(find("lens"), false,
        [2 / 480, 0, 0, 0, 0, -2 / 240, 0, 0, 0, 0, 0, 0, -1, 1, 0, 1]);
    gl.uniformMatrix4fv(find("model"), false, [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, across, down, 0, 1]);
    gl.uniform3f(find("shift"), x, y, 0);
    if (has("batch")) {
        gl.bufferSubData(gl.ARRAY_BUFFER, 0, new Float32Array([[x, y], [400, 10]].flatMap(([left, top]) =>
            corners.flatMap(at => [left + at[0], top + at[1], 0]))));
    }
    gl.clearColor(0.1, 0.1, 0.3, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    if (has("lines")) {
        gl.bufferSubData(gl.ARRAY_BUFFER, 0, new Float32Array([x, y, 0, x + 12, y + 16, 0, 0, 0, 0, 480, 240, 0]));
    }
    gl.drawArrays(has("lines") ? gl.LINES : gl.TRIANGLES, 0, has("lines") ? 4 : 12);
}

function draw() {
    const [x, y] = [Math.round(hero.x), Math.round(hero.y) - 16];
    if (gl && query.get("webgl")) {
        drawWithShader(gl, x, y);
    } else if (gl) {
        gl.enable(gl.SCISSOR_TEST);
        for (const [shade, left, top, width, height] of [[0.1, 0, 0, 480, 240], [1, x, y, 12, 16]]) {
            gl.scissor(left, 240 - top - height, width, height);
            gl.clearColor(shade, shade, 0.3, 1);
            gl.clear(gl.COLOR_BUFFER_BIT);
        }
    }
    const target = has("buffered") || has("painted") ? buffer : pen;
    if (has("stepped")) { // on a backdrop that leaves a margin, after each step of a frame
        target.drawImage(sprite, 0, 0, 400, 220);
    } else {
        target.clearRect(0, 0, 480, 240);
    }
    if (has("atlas")) {
        pen.drawImage(sprite, 0, 0, 12, 8, 0, 0, 480, 240);
    }
    target.setTransform(1, 0, 0, 1, x, y);
    target.drawImage(sprite, 0, 0);
    target.resetTransform();
    if (has("atlas")) { // two layers from one image, with the hero between them
        pen.drawImage(sprite, 0, 8, 12, 8, 0, 0, 480, 240);
    }
    if (has("painted")) {
        pen.putImageData(buffer.getImageData(0, 0, 480, 240), 0, 0);
    } else if (target === buffer) {
        pen.drawImage(buffer.canvas, 0, 0);
    }
    sidePen.clearRect(0, 0, 100, 240);
    sidePen.beginPath();
    sidePen.arc(50, 20 + Math.abs(paced % 400 - 200), 8, 0, 7);
    sidePen.fill();
    if (has("meter")) {
        sidePen.putImageData(new ImageData(100, 30), 0, 0);
    }
}

// An engine's loop, with the names and the warm-up that Phaser's has.
const loop = Object.assign(
    {deltaHistory: Array(10).fill(1000 / 60), running: true, frames: 0, _target: 1000 / 60},
    {_min: has("choosy") ? 50 : 200, smoothStep: has("warming"), panicMax: 120});

/** @param {number} delta */
function smoothed(delta) {
    if (delta <= loop._min) {
        loop.deltaHistory[loop.frames % 10] = loop.frames++ < loop.panicMax ? Math.min(delta, loop._target) : delta;
    }
    return loop.deltaHistory.reduce((sum, each) => sum + each) / 10;
}

function frame() {
    const now = audio ? 1000 * audio.currentTime : performance.now();
    if (has("halved") && now - last < 30) {
        return void requestAnimationFrame(frame);
    }
    for (; has("stepped") && last >= 0 && now - last > 20; last += 16) {
        step(0.016);
        draw();
    }
    const delta = last < 0 || now - last > 1000 ? 0 : now - last;
    step((has("warming") && delta > 0 ? smoothed(delta) : delta) / 1000);
    last = now;
    if (has("crash") && ++turns > 9 || has("late-crash") && hero.x > 140) {
        throw new Error("<b>broken</b>");
    }
    if (!has("seldom") || Math.floor(paced / 40) !== turns) {
        turns = has("seldom") ? Math.floor(paced / 40) : turns;
        draw();
    }
    if (has("timer")) {
        setTimeout(frame, 10);
    } else if (!has("worker") && !(has("stop") && ++turns > 9) && !(has("helper") && now > 6000)) {
        requestAnimationFrame(frame);
    }
}

function start() {
    paced = has("dated") ? performance.now() : 0;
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
if (has("helper")) { // one that only loads, in a game that is soon over
    new Worker(URL.createObjectURL(new Blob(["setTimeout(postMessage, 20, 0)"])));
}
if (has("fade")) {
    side.style.cssText = "animation: fade linear; animation-timeline: view()";
    canvas.onanimationend = () => hero.x += 30;
    canvas.style.animation = "fade 1s";
}
if (has("menu")) {
    pen.fillRect(200, 150, 80, 20);
    canvas.tabIndex = 0;
    canvas.onclick = event =>
        last < 0 && Math.abs(event.offsetY - 160) < 10 && document.activeElement === canvas && start();
}
Object.assign(window, {Map: null, Set: null}); // as a game's own classes may be called
if (has("still")) {
    sprite.addEventListener("load", draw);
    addEventListener("keydown", event => event.code === "Enter" && last < 0 && start());
}
if (has("meter")) {
    side.style.height = "30px";
}
if (has("deaf")) {
    onkeydown = onkeyup = null;
    setTimeout(() => JSON.parse("{"));
}
if (has("click")) {
    Object.assign(document.querySelector("button") ?? {}, {hidden: false, onclick: () => last < 0 && start()});
}
if (has("unseen")) {
    addEventListener("load", () => sprite.setAttribute("src", "sprite.svg?late"));
} else if (has("click")) {
    sprite.src = "sprite.svg";
} else {
    setTimeout(() => sprite.src = "sprite.svg", 300);
}
sprite.onload = has("click") || has("still") || has("menu") ? null : start;
