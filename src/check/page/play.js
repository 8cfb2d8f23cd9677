// One run of a page: its timers, frames and keys in their order, and the film that goes to page/tab.c.

// These are film/format.h's RecordType and Clue, and tab.h's Word.
const RECORD = {frame: 0, same: 2, press: 3, release: 4, name: 5, painting: 6, clue: 7, snapshot: 8};
const CLUE = {reached: 0, clicked: 6, javascript: 12, threw: 14, phaser: 15};
const WORD = {pixels: 100, needs: 101, refused: 102, ended: 103, quit: 104, failed: 105};
const ROUNDING = 0.001;
const MOST_THINGS = 200000;

/** @type {(film: string) => void} */
const deliver = page.evenfallFilm;
const run = {
    zero: -1, frame: 0, shownAt: 0, nextShot: 0, nextSnapshot: 0, pressed: 0, shots: 0, over: false,
    error: "", errorAt: -Infinity, named: new Set(), printed: /** @type {Thing[]} */ ([])};
const runTime = () => run.zero < 0 ? -1 : (orders.recording ? real.now() : clock.now) - run.zero;

/** @type {number[]} */
let words = [];
/** @type {Map<number, Uint32Array>} the data that was last sent with each type */
const lastSent = new Map();

function flush() {
    const bytes = new Uint8Array(Uint32Array.from(words).buffer);
    let text = "";
    for (let at = 0; at < bytes.length; at += 8192) {
        text += String.fromCharCode.apply(null, /** @type {any} */ (bytes.subarray(at, at + 8192)));
    }
    words = [];
    deliver(btoa(text));
}

/** Its data goes as spans. Each starts with its length times 4, plus 0 if it is as it last was, 1 if one word follows
 * for all of it, and 2 if all of its words follow.
 * @param {number} type @param {number} value @param {Uint32Array} data */
function send(type, value, data = new Uint32Array(0), frame = run.frame) {
    const old = lastSent.get(type) ?? data.subarray(0, 0);
    const ns = Math.round(Math.max(runTime(), 0) * 1e6);
    words.push(type, value, frame, Math.floor(ns / 2 ** 32), ns % 2 ** 32, data.length);
    for (let at = 0, end = 1; at < data.length; at = end++) {
        const kind = data[at] === old[at] ? 0 : data[at] === data[end] ? 1 : 2;
        while (end < data.length && (kind === 0 ? data[end] === old[end] : kind === 1 ? data[end] === data[at]
            : data[end] !== old[end] && data[end] !== data[end + 1])) {
            end++;
        }
        words.push((end - at) * 4 + kind);
        for (let i = at; i < (kind === 2 ? end : at + kind); i++) {
            words.push(data[i]);
        }
    }
    lastSent.set(type, [RECORD.frame, RECORD.snapshot, WORD.pixels].includes(type) ? data : old);
    if (words.length > 50000 || type > WORD.pixels || orders.recording || run.frame % 32 === 0) {
        flush();
    }
}

/** @param {string} text @param {number} size in bytes, of which the last is zero */
function textWords(text, size = 512) {
    const bytes = new Uint8Array(size);
    new TextEncoder().encodeInto(text, bytes.subarray(0, size - 1));
    return new Uint32Array(bytes.buffer);
}

/** @param {number} word @param {string} why @param {number} value */
function finish(word, why = run.error, value = 0) {
    if (!run.over) {
        run.over = true;
        send(RECORD.clue, clock.isCompiled ? CLUE.reached : CLUE.javascript);
        if (phaser.loop && phaser.loop.smoothStep !== false) {
            send(RECORD.clue, CLUE.phaser);
        }
        send(word, value, textWords(why));
    }
}

/** @param {number} type @param {ImageData} image */
const sendPicture = (type, image) => send(type, image.width << 16 | image.height, new Uint32Array(image.data.buffer));

/** @param {ReturnType<layOut>} view */
function film(view) {
    if (orders.painting) {
        sendPicture(WORD.pixels, picture(view, FILMED_SIDE));
    }
    const count = view.boards.reduce((sum, board) =>
        [...board.layers.values()].reduce((more, layer) => more + layer.things.length, sum), run.printed.length);
    if (count > MOST_THINGS) {
        return finish(WORD.failed, `a frame had over ${MOST_THINGS} things in it. Check a smaller scene.`);
    }
    const data = new Uint32Array(10 * count);
    const floats = new Float32Array(data.buffer);
    let at = 0;
    /**
     * As format.h's Thing.
     * @param {Thing} thing @param {{x: number, y: number, zoomX: number, zoomY: number}} on
     */
    const put = (thing, on, medium = 0) => {
        const width = thing.width * on.zoomX, height = thing.height * on.zoomY;
        data[at] = thing.sheet;
        data[at + 1] = medium ? thing.sheet :
            mix(mix(mix(thing.sheet, thing.pose), Math.round(width)), Math.round(height));
        floats[at + 2] = on.x + thing.x * on.zoomX;
        floats[at + 3] = on.y + thing.y * on.zoomY;
        floats[at + 4] = width;
        floats[at + 5] = height;
        floats[at + 6] = thing.angle;
        data[at + 8] = medium ? 0 : view.height << 16 | view.width;
        data[at + 9] = medium;
        at += 10;
    };
    view.boards.forEach(board => board.layers.forEach(layer => layer.things.forEach(thing => put(thing, board))));
    run.printed.forEach(thing => put(thing, {x: 0, y: 0, zoomX: 1, zoomY: 1}, 2));
    send(RECORD.frame, count, data);
    run.shots++;
}

/** Some pages draw only when something has changed. The last picture shows where things stood until then. */
function filmSilence() {
    if (run.shots > 0 && runTime() - run.shownAt > 300 + 1000 / orders.fps + orders.hitch) {
        send(RECORD.same, 0, undefined, run.frame - 1);
    }
}

/** The display refreshes. That is a frame, if anything has been drawn on a canvas that it shows, or if the page draws
 * only when something changes. */
function present() {
    const isNew = (/** @type {Board} */ board) => board.drawnIn === stage.refresh ||
        Boolean(orders.needs & NEEDS.everyRefresh && board.place);
    const isDue = stage.filming || ![...liveBoards].some(board => board.place && isNew(board));
    const view = isDue && [...liveBoards].some(isNew) ? layOut() : null;
    if (!isDue || view?.boards.some(isNew)) {
        run.zero = run.zero < 0 ? clock.now : run.zero;
        const time = run.shownAt = runTime();
        const isLast = time + ROUNDING >= orders.end || orders.endFrame > 0 && run.frame >= orders.endFrame;
        if (view && stage.filming && time + ROUNDING >= orders.leadIn) {
            film(view);
            run.nextShot = Math.max(Math.max(run.nextShot, orders.leadIn) + orders.shotGap, time - orders.shotGap);
        }
        if (view && orders.snapshot && (isLast || time + ROUNDING >= Math.max(orders.snapshotFrom, run.nextSnapshot))) {
            run.nextSnapshot = time + orders.snapshotGap;
            sendPicture(RECORD.snapshot, picture(view, 960));
        }
        const isSeldom = run.frame > 2 && run.frame < time / 250 && orders.fps >= 10 && !orders.hitch;
        ask(isLast && isSeldom ? NEEDS.everyRefresh : 0);
        if (isLast && !clock.hasWorker) {
            finish(WORD.ended);
        }
        run.frame++;
    }
    run.printed = [];
}

/** @param {unknown} error */
function noteError(error) {
    run.error = String(error);
    run.errorAt = clock.now;
}

/** @param {unknown} loop @param {() => void} action */
function turn(loop, action) {
    Object.assign(stage, {loop, turn: stage.turn + 1});
    clock.quickTurns -= Number(clock.reads > 100);
    clock.reads = 0;
    try {
        action();
    } catch (error) {
        noteError(error);
    }
}

/**
 * Each key's code, key and keyCode, at its number in the USB standard.
 * @type {[string, string, number][]}
 */
const KEYS = [];
[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890"].forEach((sign, i) => {
    KEYS[4 + i] = [(i < 26 ? "Key" : "Digit") + sign, sign.toLowerCase(), sign.charCodeAt(0)];
});
for (const [first, list] of Object.entries({
    40: "Enter::13 Escape::27 Backspace::8 Tab::9 Space:_:32 Minus:-:189 Equal:=:187",
    47: "BracketLeft:[:219 BracketRight:]:221",
    51: "Semicolon:;:186 Quote:':222 Backquote:`:192 Comma:,:188 Period:.:190 Slash:/:191",
    73: "Insert::45 Home::36 PageUp::33 Delete::46 End::35 PageDown::34",
    79: "ArrowRight::39 ArrowLeft::37 ArrowDown::40 ArrowUp::38",
    224: "ControlLeft:Control:17 ShiftLeft:Shift:16 AltLeft:Alt:18",
    228: "ControlRight:Control:17 ShiftRight:Shift:16"})) {
    list.split(" ").map(entry => entry.split(":")).forEach(([code, key, number], i) => {
        KEYS[Number(first) + i] = [code, key.replace("_", " ") || code, Number(number)];
    });
}
const [ENTER, SPACE] = [40, 44];
const held = new Set();

/** @param {number} number @param {boolean} down @param {number} time on the page's clock */
function pressKey(number, down, time) {
    const [code, key, keyCode] = KEYS[number] ?? ["Unidentified", "Unidentified", 0];
    const focused = document.activeElement === document.body ? null : document.activeElement;
    held[down ? "add" : "delete"](key);
    for (const type of down ? ["keydown", ...key.length === 1 || number === ENTER ? ["keypress"] : []] : ["keyup"]) {
        const typed = type === "keypress" && key.length === 1 ? key.charCodeAt(0) : keyCode;
        const event = new KeyboardEvent(type, /** @type {KeyboardEventInit} */ ({
            code, key, keyCode: typed, which: typed, charCode: type === "keypress" ? typed : 0, bubbles: true,
            cancelable: true, composed: true, view: window, shiftKey: held.has("Shift"),
            ctrlKey: held.has("Control")}));
        Object.defineProperty(event, "timeStamp", {value: 1000 + time});
        if (!(focused ?? layOut().main ?? document.body).dispatchEvent(event)) {
            break;
        }
    }
}

/** @param {{x: number, y: number, width: number, height: number}} area */
const middleOf = ({x, y, width, height}) =>
    ({clientX: x + width / 2, clientY: Math.min(y + height / 2, innerHeight - 1)});

/** The middle of the thing that is most like a button: of that size, and nearest to the middle of the game.
 * @param {Board} board */
function drawnButton(board) {
    const {x, y, width, height} = /** @type {DOMRect} */ (board.place);
    const [across, down] = [width / board.width, height / board.height];
    const distance = (/** @type {Thing} */ thing) => Math.abs(thing.y + thing.height / 2 - 0.55 * board.height);
    const [best] = [...board.layers.values()].flatMap(layer => layer.things).filter(thing =>
        Math.abs(2 * thing.x + thing.width - board.width) < thing.width / 2 && thing.width > board.width / 16 &&
        thing.height < board.height / 3 && distance(thing) < board.height / 3)
        .sort((a, b) => distance(a) - distance(b));
    return middleOf(best ? {x: x + best.x * across, y: y + best.y * down, width: best.width * across,
        height: best.height * down} : {x, y, width, height});
}

/** Clicks a button that says Start or Play, or else the game. Until that shows, any button or picture will do. */
function click() {
    const areaOf = (/** @type {Element} */ element) =>
        element.getBoundingClientRect().width * element.getBoundingClientRect().height;
    const leaves = (/** @type {Element} */ element) => element.closest("a[href]:not([href^='#'], [href^=javascript])");
    const {main} = layOut();
    const button = [...document.querySelectorAll("a, button, input[type=button], [role=button], [onclick], " +
        "[id*=start i], [id*=play i], [class*=start i], [class*=play i], [class*=button i]")]
        .filter(element => /^\W*((click|press|tap) (here )?to )?(start|play|begin|new game)( game| now)?\W*$/i.test(
            element.textContent || element.getAttribute("value") || "") && areaOf(element) > 0 && !leaves(element) &&
            getComputedStyle(element).visibility === "visible").pop() ??
        (main ? undefined : [...document.querySelectorAll("button")].find(areaOf));
    const [largest] = [...document.querySelectorAll("canvas, img")].filter(areaOf)
        .sort((a, b) => areaOf(b) - areaOf(a));
    const at = main && !button ? drawnButton(boardOf(main)) :
        middleOf((button ?? largest ?? document.body).getBoundingClientRect());
    const target = button ?? document.elementFromPoint(at.clientX, at.clientY) ?? document.body;
    const types = ["pointermove", "mousemove", "pointerdown", "mousedown", "pointerup", "mouseup", "click"];
    if (target instanceof HTMLCanvasElement) {
        target.focus({preventScroll: true});
    }
    const pointer = {...at, bubbles: true, cancelable: true, view: window, pointerType: "mouse", isPrimary: true};
    for (const type of leaves(target) ? [] : types) {
        const facts = {...pointer, pointerId: 1, buttons: Number(/down/.test(type))};
        target.dispatchEvent(new (/^pointer/.test(type) ? PointerEvent : MouseEvent)(type, facts));
    }
}

/** Enter does what a title may want instead: a click, or the letter that it names. */
function begin() {
    const letter = /press\W+([a-z])\W+(?:key )?(?:to|for) (?:start|play|begin|a new)/i.exec(
        stage.hint + " " + document.body.innerText)?.[1];
    stage.hint = "";
    click();
    for (const down of letter ? [true, false] : []) {
        pressKey(4 + parseInt(letter ?? "", 36) - 10, down, clock.now);
    }
}

/** They come when the page next gets to run. */
function deliverKeys() {
    for (; run.zero >= 0 && run.pressed < orders.keys.length; run.pressed++) {
        const [time, frame, key, down] = orders.keys[run.pressed];
        const byFrame = orders.endFrame > 0 && time > orders.leadIn;
        if (byFrame ? frame > run.frame : time > runTime() + ROUNDING) {
            return;
        }
        filmSilence();
        turn("key", () => pressKey(key, Boolean(down), byFrame ? clock.now : run.zero + time));
        turn("key", () => key === ENTER && down ? begin() : undefined);
        send(down ? RECORD.press : RECORD.release, key);
    }
}

/**
 * Runs the timers that are due by a time. Those that a long frame has held up run once.
 * @param {number} until
 */
async function runTimers(until) {
    for (;;) {
        const [id, timer] = [...timers].reduce((a, b) => b[1].at < a[1].at - 1e-9 ? b : a,
            [0, /** @type {Timer} */ ({at: Infinity})]);
        if (timer.at > until + 1e-9 || run.over) {
            return;
        }
        clock.now = Math.max(clock.now, timer.at);
        deliverKeys();
        timer.at = clock.now + timer.period;
        clock.depth = timer.depth;
        const isLive = timer.period ? timers.has(id) : timers.delete(id);
        turn(timer.period ? id : String(timer.run), () => isLive && timer.run.apply(window, timer.values));
        await settle();
        clock.depth = 0;
    }
}

/**
 * Has the run made again, and all later ones made, with something that the page turns out to need.
 * @param {number} need
 */
function ask(need) {
    if (need & ~orders.needs) {
        finish(WORD.needs, "", need);
    }
}

/** What goes wrong after a long frame is not for want of it. */
const askForWebgl = () => ask(stage.refusedWebgl && orders.hitch === 0 ? NEEDS.webgl : 0);

const WORKER = "the page keeps time in a worker, which cannot be put on a made-up clock. Step the game from " +
    "requestAnimationFrame or a timer of the page's own.";

/** Whether a module has come by `import()`, which cannot be seen loading. */
function hasImported() {
    const [opening] = /** @type {PerformanceNavigationTiming[]} */ (real.entries("navigation"));
    return /** @type {PerformanceResourceTiming[]} */ (real.entries("resource")).some(file =>
        file.initiatorType === "script" && file.responseEnd > opening.domContentLoadedEventStart &&
        ![...document.scripts].some(script => script.src === file.name));
}

/** It changes when the page sets a timer, asks for a frame or draws. */
const signsOfLife = () => clock.lastId + liveBoards.size;

/** For a page that loads something unseen: the clock starts when it draws or asks for a frame, or when no file has come
 * for a real second. */
async function waitForUnseen() {
    const isShown = (/** @type {Board} */ board) => board.canvas.isConnected;
    let lastFileAt = real.now();
    new PerformanceObserver(() => lastFileAt = real.now()).observe({type: "resource"});
    while (![...liveBoards].some(isShown) && frameRequests.size === 0 && real.now() - lastFileAt < 1000) {
        await reallyWait(10);
        lastFileAt = clock.loading > 0 ? real.now() : lastFileAt;
    }
}

/** Before the first frame: what cannot be seen loading is given real time, and then the page is clicked. */
async function waitForFirstFrame() {
    const second = 1000 * stage.refresh / orders.leadInFps;
    if (second < 3000 && stage.refresh % Math.ceil(orders.leadInFps / 4) === 0) {
        await reallyWait(run.error ? 0 : 60);
    } else if (second > (timers.size > 0 ? 15000 : 3000)) {
        [stage.refusedWebgl ? NEEDS.webgl : NEEDS.click, NEEDS.click, NEEDS.keys, NEEDS.patience].forEach(ask);
        finish(WORD.failed, run.error ? `the page threw an error before its first frame: ${run.error}` :
            clock.hasWorker ? WORKER
            : "the page drew nothing on a canvas, even after a click, Enter and Space. A game that is made of HTML " +
              "elements cannot be checked. If it is in a frame, name that frame's own page.");
    }
}

/** The run's time is up, and the page has not drawn since. */
async function endInSilence() {
    await reallyWait(clock.hasWorker ? 60 : 0);
    const silent = runTime() - run.shownAt > 900;
    if (clock.workerTicks > 1 || clock.hasWorker && silent && run.frame < 10) {
        finish(WORD.failed, WORKER);
    } else if (silent && run.errorAt >= run.zero + run.shownAt) {
        askForWebgl();
        send(RECORD.clue, CLUE.threw); // as some games do when they are lost
        finish(WORD.quit, `threw an error (${run.error.slice(0, 200)}) and stopped drawing`);
    } else if (silent && timers.size + frameRequests.size === 0 && run.shownAt > orders.leadIn + 100) {
        finish(WORD.quit, "stopped drawing");
    }
    filmSilence();
    finish(WORD.ended);
}

async function play() {
    await (orders.needs & NEEDS.patience ? waitForUnseen() : null);
    await settle();
    turn("key", () => orders.needs & NEEDS.click ? click() : undefined);
    for (const key of orders.needs & NEEDS.keys ? [ENTER, SPACE] : []) {
        turn("key", () => [true, false].forEach(down => pressKey(key, down, clock.now)));
    }
    await (orders.needs & NEEDS.patience && orders.needs & NEEDS.click ? waitForUnseen() : null);
    for (let refreshAt = clock.now, hitch = orders.hitch; !run.over; stage.refresh++) {
        await settle();
        const time = runTime();
        const period = 1000 / (time + ROUNDING < orders.leadIn ? orders.leadInFps : orders.fps);
        refreshAt = Math.max(refreshAt + period, clock.now);
        if (hitch > 0 && time >= orders.hitchAt) {
            refreshAt = clock.now += hitch;
            hitch = 0;
        }
        const next = refreshAt - run.zero + ROUNDING;
        stage.filming = run.zero < 0 || next >= Math.max(run.nextShot, orders.leadIn) || Boolean(orders.snapshot);
        stage.mayClick = orders.keys.some(([at, , key, down]) => key === ENTER && down && Math.abs(at - next) < 250);
        await runTimers(refreshAt);
        clock.now = Math.max(clock.now, refreshAt);
        await runAnimations();
        deliverKeys();
        settlePhaser(period);
        stage.turn++;
        for (const [id, action] of [...frameRequests]) {
            if (frameRequests.delete(id)) {
                stage.turn--; // all of a frame's callbacks are one turn
                turn("frame", () => action(1000 + refreshAt));
                await settle();
            }
        }
        if (!page.Phaser || run.error) {
            askForWebgl();
        }
        ask(stage.readsPixels ? NEEDS.pixels : 0);
        ask(run.zero < 0 && hasImported() ? NEEDS.patience : 0);
        if (stage.paints && !orders.painting) {
            send(RECORD.painting, 1);
            finish(WORD.ended);
        }
        present();
        if (run.zero < 0) {
            const life = signsOfLife();
            await waitForFirstFrame();
            await settle();
            ask(signsOfLife() === life ? 0 : NEEDS.patience); // real time woke it, and so the clock had run on
        } else if (runTime() > Math.max(orders.end, Math.min(run.shownAt, orders.end) + 1000)) {
            await endInSilence();
        }
    }
}

/** For --record: the clock and the keys are real, and time starts when something is first drawn. */
function recordKeys() {
    const look = () => {
        run.zero = layOut().boards.length > 0 ? real.now() : -1;
        return run.zero < 0 && requestAnimationFrame(look);
    };
    look();
    for (const type of ["keydown", "keyup"]) {
        addEventListener(type, event => {
            const {code, repeat} = /** @type {KeyboardEvent} */ (event);
            const key = KEYS.findIndex(entry => entry?.[0] === code);
            if (key >= 0 && !repeat && run.zero >= 0) {
                send(type === "keydown" ? RECORD.press : RECORD.release, key);
            }
        }, true);
    }
    addEventListener("pointerdown", () => run.zero >= 0 && send(RECORD.clue, CLUE.clicked), true);
}

/**
 * `evenfall: NAME X Y` on the console is a thing too.
 * @param {unknown[]} values
 */
function readLog(...values) {
    const [, name, x, y] = /evenfall:\s*(.+?)\s+(\S+)\s+(\S+)\s*$/.exec(
        values.filter(value => typeof value !== "object").map(String).join(" ")) ?? [];
    if (name && isFinite(Number(x) + Number(y))) {
        const sheet = hashText(name);
        if (!run.named.has(sheet)) {
            send(RECORD.name, sheet, textWords(name, 48));
        }
        run.named.add(sheet);
        run.printed = run.printed.filter(thing => thing.sheet !== sheet);
        run.printed.push({sheet, pose: 0, x: Number(x), y: Number(y), width: 0, height: 0, angle: 0});
    }
}

function start() {
    delete page.evenfallFilm;
    delete page.evenfallOrders;
    send(RECORD.clue, CLUE.reached);
    watchCanvases();
    watchWebgl();
    // The browser refuses these, so they are only noted.
    page.WebSocket = new Proxy(WebSocket, {construct(target, values, kind) {
        send(WORD.refused, 0, textWords(String(values[0])));
        return Reflect.construct(target, values, kind);
    }});
    if (orders.recording) {
        return recordKeys();
    }
    makeUpTime();
    watchLoading();
    watchPhaser();
    performance.setResourceTimingBufferSize(10000);
    Object.assign(page, {alert() {}, confirm: () => true, prompt: () => "Player", open: () => null, print() {}});
    console.log = readLog;
    // Nobody looks at the browser's own picture of the page, so it need not make one.
    const unseen = new page.CSSStyleSheet();
    unseen.replaceSync("html { opacity: 0 !important } textarea { content-visibility: hidden }");
    page.document.adoptedStyleSheets.push(unseen);
    // Nothing that one run stores may reach the next.
    sessionStorage.clear();
    for (const type of ["beforeunload", "pagehide", "unload", "visibilitychange"]) {
        addEventListener(type, event => event.stopImmediatePropagation(), true);
    }
    addEventListener("error", event => event.message && noteError(event.message));
    addEventListener("unhandledrejection", event => noteError(event.reason));
    page.navigation.addEventListener("navigate", (/** @type {any} */ event) => {
        if (run.zero >= 0 && !event.destination.sameDocument) {
            event.preventDefault();
            finish(WORD.quit, "went to another page, or loaded itself again");
        }
    });
    addEventListener("load", () => real.setTimeout(() => play().catch(error =>
        finish(WORD.failed, `the page could not be filmed: ${error}`))));
}

if (window === top && /^http/.test(location.protocol)) {
    start();
}
