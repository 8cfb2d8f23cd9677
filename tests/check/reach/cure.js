// cure.c, in a page.
/* eslint-disable prefer-const, no-unused-vars */ // a cure uses and changes them
const [JUMP_KEY, STEP, gravity, k] = ["Space", 1 / 60, 800, 6.3];
const fault = location.search.slice(1);
const pen = /** @type {CanvasRenderingContext2D} */ (document.querySelector("canvas")?.getContext("2d"));
const down = new Set();
const rect = {x: 20};
let [x, y, vx, vy, unspent, mean, last] = [20, 200, 0, 0, 0, STEP, performance.now()];
let [ball, ballSpeed] = [-200, 300];
let jumpPressed = false;

/** @param {number} dt */
function update(dt) {
    const runs = down.has("ArrowRight");
    vy = jumpPressed && y === 200 ? -360 : vy;
    jumpPressed = false;
    if (fault === "euler") {
        [y, vy] = [y + vy * dt, vy + gravity * dt]; // euler
    } else if (fault === "semi-implicit") {
        [y, vy] = [y + (vy + gravity * dt) * dt, vy + gravity * dt]; // semi-implicit
    } else {
        [y, vy] = [y + (vy + gravity * dt / 2) * dt, vy + gravity * dt];
    }
    [y, vy] = y < 200 ? [y, vy] : [200, 0];
    vx = fault === "damping" ? runs ? 300 : vx : runs ? 100 : 0;
    ball += ballSpeed * dt;
    ballSpeed = Math.abs(x - 60) < 8 && Math.abs(ball - y + 10) < 10 ? -300 : ballSpeed;
    if (fault === "truncation") {
        rect.x += Math.floor(vx * dt); // truncation
        return;
    }
    if (fault === "damping" && !runs) {
        [x, vx] = [x + vx * dt, vx * Math.exp(-k * STEP)]; // damping
    } else {
        x += vx * dt * (fault === "other" ? 1 - 2 * dt : 1);
    }
    rect.x = Math.round(x);
}

/** @param {number} now */
function frame(now) {
    let dt = (now - last) / 1000;
    jumpPressed = jumpPressed || fault === "lost-tap" && down.has(JUMP_KEY);
    if (fault === "smoothed" && dt < 1) {
        dt = mean += (dt - mean) * Math.min(1, 4 * mean); // smoothed
    }
    if (fault === "no-stall-rule") {
        unspent = 0; // no-stall-rule
    } else if (dt > 1) {
        dt = 0;
    }
    if (fault === "per-frame") {
        update(STEP); // per-frame
    } else if (fault === "clamped") {
        update(Math.min(dt, 2 * STEP)); // clamped
    } else {
        update(dt); // other, tunnelling
    }
    last = now;
    pen.clearRect(0, 0, 1200, 240);
    pen.fillRect(rect.x, y - 16, 12, 16);
    pen.fillRect(64, ball, fault === "tunnelling" ? 4 : 0, 4);
    requestAnimationFrame(frame);
}

onkeydown = event => {
    down.add(event.code);
    jumpPressed = jumpPressed || fault !== "lost-tap" && event.code === JUMP_KEY;
};
onkeyup = event => down.delete(event.code);
requestAnimationFrame(frame);
jumpPressed = false; // lost-tap
