// The made-up clock of a page, its chance, and its loading, which takes no time on that clock.
// The scripts of this folder are joined in one function, which runs before the page's own scripts.

/**
 * @typedef {object} Orders See film/orders.h. Times are in ms.
 * @property {number} fps @property {number} leadInFps @property {number} leadIn @property {number} shotGap
 * @property {number} hitchAt @property {number} hitch @property {number} end @property {number} endFrame
 * @property {number} seed @property {number} painting @property {number} snapshot @property {number} snapshotFrom
 * @property {number} snapshotGap @property {number} recording
 * @property {number} needs what earlier runs have learnt that the page needs
 * @property {number[][]} keys each a time, a frame, a key, and 1 for down
 */
/** @typedef {{at: number, run: Function, values: unknown[], period: number, depth: number}} Timer */

/** @type {any} */
const page = window;
/** @type {Orders} */
const orders = page.evenfallOrders;
const real = {setTimeout: setTimeout.bind(window), nextFrame: requestAnimationFrame.bind(window),
    now: performance.now.bind(performance), entries: performance.getEntriesByType.bind(performance),
    Date, MessageChannel};

const clock = {
    now: 0, reads: 0, quickTurns: 0, depth: 0, lastId: 0, loading: 0,
    hasWorker: false, workerTicks: 0, isCompiled: false};
/** @type {Map<number, Timer>} */
const timers = new Map();
/** @type {Map<number, FrameRequestCallback>} */
const frameRequests = new Map();

/** @param {number} hash @param {number} value */
function mix(hash, value) {
    const product = Math.imul(hash ^ value, 0x9e3779b1);
    return (product ^ product >>> 15) + 1 >>> 0;
}

/** Puts a hook in the place of some methods, or of properties' setters. `next` is what it stands in for.
 * @param {any} owner @param {string} names
 * @param {(self: any, values: any[], next: Function, name: string) => unknown} hook */
function replace(owner, names, hook) {
    for (const name of names.split(" ")) {
        const old = owner && Object.getOwnPropertyDescriptor(owner, name);
        if (old) {
            const part = old.set ? "set" : "value";
            const next = old[part];
            Object.defineProperty(owner, name, {...old, [part](/** @type {unknown[]} */ ...values) {
                return hook(this, values, next, name);
            }});
        }
    }
}

/** What performance.now gives. A page that spins on it nudges it on, and then does so sooner for a few turns. */
function readClock() {
    clock.quickTurns = ++clock.reads === 10000 ? 16 : clock.quickTurns;
    clock.now += clock.reads > (clock.quickTurns > 0 ? 100 : 10000) ? 0.02 : 0;
    return 1000 + clock.now;
}

/** @param {boolean} repeats @returns {(run: Function | string, delay?: number, ...values: unknown[]) => number} */
const timerMaker = repeats => (run, delay, ...values) => {
    const wait = Math.max(Number(delay) | 0, clock.depth > 5 ? 4 : Number(repeats));
    timers.set(++clock.lastId, {
        at: clock.now + wait, run: typeof run === "function" ? run : () => page.eval(run), values,
        period: repeats ? Math.max(wait, 4) : 0, depth: clock.depth + 1});
    return clock.lastId;
};

function makeUpTime() {
    const date = () => 1700000000000 + 1009001 * orders.seed + Math.floor(readClock() + 1e-6);
    Performance.prototype.now = readClock;
    real.Date.now = date;
    page.Date = new Proxy(real.Date, {
        construct: (target, values, kind) => Reflect.construct(target, values.length > 0 ? values : [date()], kind),
        apply: () => new real.Date(date()).toString()});
    Object.defineProperty(Event.prototype, "timeStamp", {get: readClock});
    Object.defineProperty(AnimationTimeline.prototype, "currentTime", {get: readClock});
    page.setTimeout = page.requestIdleCallback = timerMaker(false);
    page.setInterval = timerMaker(true);
    page.clearTimeout = page.clearInterval = page.cancelIdleCallback = (/** @type {number} */ id) =>
        void timers.delete(id);
    page.requestAnimationFrame = page.webkitRequestAnimationFrame = (/** @type {FrameRequestCallback} */ run) =>
        (frameRequests.set(++clock.lastId, run), clock.lastId);
    page.cancelAnimationFrame = page.webkitCancelAnimationFrame = (/** @type {number} */ id) =>
        void frameRequests.delete(id);

    // No sound really plays, so none ends in real time.
    Object.defineProperty(BaseAudioContext.prototype, "currentTime", {get: () => (readClock() - 1000) / 1000});
    Object.defineProperty(BaseAudioContext.prototype, "state", {get: () => "running"});
    AudioContext.prototype.resume = HTMLMediaElement.prototype.play = async () => {};

    let drawn = 0;
    const draw = () => mix(mix(mix(0, orders.seed), ++drawn), 0);
    Math.random = () => draw() / 2 ** 32;
    page.Crypto.prototype.getRandomValues = (/** @type {Uint8Array} */ array) => {
        const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
        bytes.set(bytes.map(draw));
        return array;
    };
}

/** Phaser counts none of its first 120 frames as longer than usual, and its delta is the mean of the last ten. That
 * would fail every game on it and hide the game's own faults, so its loop starts each rate as it would have settled. */
const phaser = {loop: /** @type {any} */ (null), period: 0};

/** A bundle hides the loop, which is known by the name of that number. */
function watchPhaser() {
    Object.defineProperty(Object.prototype, "panicMax", {configurable: true, set(value) {
        const isLoop = Array.isArray(this.deltaHistory);
        Object.assign(phaser, isLoop ? {loop: this, period: 0} : {});
        Object.defineProperty(this, "panicMax",
            {value: isLoop ? 0 : value, writable: true, enumerable: true, configurable: true});
    }});
}

/** @param {number} period of the display, in ms */
function settlePhaser(period) {
    const {loop} = phaser;
    if (loop?.running && !loop.forceSetTimeOut && phaser.period !== period) {
        // It never counts a frame that is slower than its fps.min.
        loop.deltaHistory.fill(period > loop._min ? Math.min(period, loop._target) : period);
        phaser.period = period;
    }
}

/** When each of the page's CSS animations and transitions began.
 * @type {WeakMap<object, number>} */
const animationStarts = new WeakMap();

/** A game may wait for their events, so each goes on only as it repeats or ends by the made-up clock. */
async function runAnimations() {
    for (const animation of page.document.getAnimations()) {
        if (animation.timeline !== document.timeline || animation.playbackRate <= 0) {
            continue; // it goes by scrolling, or by the page's own script
        }
        if (animation.playState === "running") {
            animationStarts.set(animation, clock.now);
            animation.pause();
            animation.currentTime = 0;
        }
        const {endTime, delay, duration} = animation.effect.getComputedTiming();
        const time = clock.now - Number(animationStarts.get(animation));
        const round = (/** @type {number} */ at) => Math.max(0, Math.floor((at - delay) / duration));
        if (time >= endTime || round(time) > round(animation.currentTime)) {
            animation.currentTime = time;
            if (time >= endTime) {
                animationStarts.delete(animation);
                animation.finish();
            }
            await new Promise(real.nextFrame); // which brings its events
        }
    }
}

/** Stops the clock until the function that it returns is called, or for this many real ms at most. */
function hold(most = 5000) {
    let holds = 1;
    const release = () => {
        clock.loading -= holds;
        holds = 0;
    };
    clock.loading++;
    real.setTimeout(release, most);
    return release;
}

const listen = EventTarget.prototype.addEventListener;

/** @param {EventTarget} target @param {string} events @param {number} [most] */
function holdUntil(target, events, most) {
    const release = hold(most);
    // A request that is used again from its own handler has yet to report the end of its last use.
    /** @type {(event: Event) => void} */
    const hear = ({type}) => type === "loadend" && /** @type {any} */ (target).readyState === 1
        ? listen.call(target, type, event => hear(event), {once: true}) : release();
    events.split(" ").forEach(name => listen.call(target, name, hear, {once: true}));
}

function watchLoading() {
    for (const [owner, names] of [
        [page, "fetch createImageBitmap"], [Response.prototype, "arrayBuffer blob json text"],
        [Blob.prototype, "arrayBuffer text"], [page.ReadableStreamDefaultReader.prototype, "read"],
        [WebAssembly, "compile instantiate compileStreaming instantiateStreaming"],
        [HTMLImageElement.prototype, "decode"], [BaseAudioContext.prototype, "decodeAudioData"],
        [FontFace.prototype, "load"], [Object.getPrototypeOf(document.fonts), "load"]]) {
        replace(owner, names, (self, values, next) => {
            const promise = next.apply(self, values);
            clock.isCompiled = clock.isCompiled || owner === WebAssembly;
            const release = hold();
            promise.then(release, release);
            return promise;
        });
    }
    for (const [owner, names, events] of [
        [page.HTMLImageElement, "src", "load error"], [HTMLScriptElement, "src", "load error"],
        [XMLHttpRequest, "send", "loadend"], [FileReader, "readAsArrayBuffer readAsDataURL readAsText", "loadend"]]) {
        replace(owner.prototype, names, (self, values, next) => {
            holdUntil(self, events);
            return next.apply(self, values);
        });
    }
    replace(IDBFactory.prototype, "open", (self, values, next) => {
        const request = next.apply(self, values);
        holdUntil(request, "success error");
        return request;
    });
    // A sound is waited for only if the page waits for it.
    replace(HTMLElement.prototype, "oncanplay oncanplaythrough onloadeddata", (element, [run], next, name) => {
        holdUntil(element, name.slice(2) + " error", run ? 1000 : 0);
        next.call(element, run);
    });
    HTMLMediaElement.prototype.addEventListener = /** @this {HTMLMediaElement} @param {[string, any]} values */
        function (...values) {
            if (/^(canplay|loaded)/.test(values[0]) && this.readyState < this.HAVE_ENOUGH_DATA) {
                holdUntil(this, values[0] + " error", 1000);
            }
            listen.apply(this, values);
        };

    // A worker's first word and its answers are waited for, until one fails to come. One that goes on speaking unasked
    // has a clock of its own.
    page.Worker = class extends Worker {
        /** @param {[string]} values */
        constructor(...values) {
            super(...values);
            const talk = {questions: [hold(2000)], isNew: true, askedAt: real.now()};
            talks.set(this, talk);
            clock.hasWorker = true;
            listen.call(this, "message", () => (talk.questions.shift() ?? (() => clock.workerTicks++))());
        }
        /** @param {any[]} values */
        postMessage(...values) {
            const talk = talks.get(this);
            const isOwed = talk.questions.length > 0;
            if (!(isOwed && talk.isNew)) {
                talk.askedAt = isOwed ? talk.askedAt : real.now();
                talk.questions.push(hold(real.now() - talk.askedAt < 2000 ? 2000 : 0));
            }
            talk.isNew = false;
            super.postMessage(values[0], values[1]);
        }
    };
    const talks = new WeakMap();
}

const channel = new real.MessageChannel();

/** @param {number} ms */
const reallyWait = ms => new Promise(resolve => real.setTimeout(resolve, ms));

/** Lets the page's promises run, and whatever it has begun to load arrive. */
async function settle() {
    do {
        await (clock.loading > 0 ? reallyWait(0) : null);
        await new Promise(resolve => {
            channel.port1.onmessage = resolve;
            channel.port2.postMessage(0);
        });
    } while (clock.loading > 0);
}
