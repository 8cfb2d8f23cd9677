// What a page draws. Each call on a 2D canvas is filmed as a thing, and is then dropped if nobody will look.
// A WebGL canvas is really drawn, and is filmed from its pixels.

/** @typedef {{sheet: number, pose: number, x: number, y: number, width: number, height: number,
 *     angle: number}} Thing */
/** @typedef {{left: number, top: number, right: number, bottom: number, matrix: DOMMatrix | null}} Outline */
/** @typedef {{things: Thing[], turn: number, refresh: number, streak: number, skipped: boolean,
 *     backdrop?: [object, number]}} Layer the backdrop is the first image that filled it, and its place in `things` */
/**
 * @typedef {object} Board What is on one canvas.
 * @property {HTMLCanvasElement} canvas
 * @property {Map<unknown, Layer>} layers what each of the page's loops drew on its latest turn
 * @property {number} hash of all that was drawn since it was cleared
 * @property {number} drawnIn the refresh @property {number} paintedIn @property {number} paintings
 * @property {DOMRect | null} place on the page; null if it is not shown
 * @property {boolean} isGl
 */

const NEEDS = {webgl: 1, click: 2, keys: 4, pixels: 8};
const stage = {
    /** @type {unknown} which of the page's loops is running */ loop: "load",
    turn: 0, refresh: 0, filming: true, refusedWebgl: false, readsPixels: false, paints: false, hint: ""};
/** @type {WeakMap<object, Board>} */
const boards = new WeakMap();
/** @type {Set<Board>} those that were drawn on since the last refresh, or are shown */
const liveBoards = new Set();
/** @type {WeakMap<object, {matrix: DOMMatrix | null, outlines: Outline[], open: boolean}>} of contexts and paths */
const pens = new WeakMap();
/** @type {WeakMap<object, number>} */
const imageHashes = new WeakMap();
/** @type {any} */
const plain = Object.fromEntries(["drawImage", "getImageData", "fillRect", "clearRect"].map(name =>
    [name, page.CanvasRenderingContext2D.prototype[name]]));
/** @type {any} */
const easel = document.createElement("canvas").getContext("2d", {willReadFrequently: true});

/** @param {string} text */
function hashText(text) {
    let hash = 3;
    for (let i = 0; i < text.length; i++) {
        hash = mix(hash, text.charCodeAt(i));
    }
    return hash;
}

/** @param {HTMLCanvasElement} canvas @returns {Board} */
function boardOf(canvas) {
    const board = boards.get(canvas) ??
        {canvas, layers: new Map(), hash: 0, drawnIn: -9, paintedIn: -9, paintings: 0, place: null, isGl: false};
    boards.set(canvas, board);
    return board;
}

/** @param {Board} board */
function touch(board) {
    if (board.drawnIn !== stage.refresh) {
        board.drawnIn = stage.refresh;
        liveBoards.add(board);
    }
}

/** The things that this turn of the page's loop has drawn, or null if it will draw again before they are filmed.
 * @param {Board} board */
function thingsOf(board) {
    let layer = board.layers.get(stage.loop);
    if (layer?.turn !== stage.turn) {
        const streak = layer && layer.refresh >= stage.refresh - 1 ? layer.streak + 1 : 0;
        const skipped = streak > 2 && stage.loop === "frame" && !stage.filming && Boolean(board.place);
        layer = {things: [], turn: stage.turn, refresh: stage.refresh, streak, skipped};
        board.layers.delete(stage.loop);
        board.layers.set(stage.loop, layer);
        touch(board);
    }
    return layer.skipped || orders.painting ? null : layer.things;
}

/** @param {object} owner */
function penOf(owner) {
    const pen = pens.get(owner) ?? {matrix: null, outlines: [], open: false};
    pens.set(owner, pen);
    return pen;
}

/** @param {CanvasRenderingContext2D} context */
function matrixOf(context) {
    const pen = penOf(context);
    return pen.matrix = pen.matrix ?? context.getTransform();
}

/** A rectangle as it lands on the canvas. One that is turned keeps its size, and has an angle.
 * @param {DOMMatrix} matrix @param {number} sheet @param {number} pose @param {number[]} area @returns {Thing} */
function placed(matrix, sheet, pose, [left, top, across, down]) {
    const {a, b, c, d, e, f} = matrix;
    const [x, y] = [Number(left) + across / 2, Number(top) + down / 2];
    const [width, height] = [Math.abs(across) * Math.hypot(a, b), Math.abs(down) * Math.hypot(c, d)];
    return {sheet, pose: pose + Number(a * d < b * c), x: a * x + c * y + e - width / 2, y: b * x + d * y +
        f - height / 2,
        width, height, angle: Math.atan2(-c, d) * 180 / Math.PI};
}

/** @param {Board} board @param {Thing[]} things @param {Thing} thing */
function add(board, things, thing) {
    if (thing.width > 0 && thing.height > 0) {
        things.push(thing);
        board.hash = mix(mix(mix(mix(board.hash, thing.sheet), thing.pose), thing.x), thing.y);
    }
}

/** @param {Board} board @param {Thing} area */
const covers = ({canvas}, {x, y, width, height}) =>
    x <= 1 && y <= 1 && x + width >= canvas.width - 1 && y + height >= canvas.height - 1;

/**
 * Takes away what is wholly under an area.
 * @param {Board} board @param {Thing} area
 */
function rubOut(board, area) {
    const whole = covers(board, area);
    for (const layer of board.layers.values()) {
        const kept = whole ? [] : layer.things.filter(({x, y, ...size}) =>
            x < area.x || y < area.y || x + size.width > area.x + area.width || y + size.height > area.y + area.height);
        layer.things.length = 0;
        kept.forEach(thing => layer.things.push(thing));
    }
    board.hash = whole ? 0 : board.hash;
    return whole;
}

/** @param {unknown} style */
const styleHash = style => hashText(typeof style === "string" ? style.replace(/, [\d.]+\)$/, "") : "pattern");

/**
 * An image is known by its address, or if that is made up, by its pixels.
 * @param {any} image
 */
function imageHash(image) {
    if (/^https?:/.test(image.src)) {
        return hashText(image.src);
    }
    if (!imageHashes.has(image)) {
        easel.canvas.width = easel.canvas.height = 16;
        plain.drawImage.call(easel, image, 0, 0, 16, 16);
        imageHashes.set(image, plain.getImageData.call(easel, 0, 0, 16, 16).data.reduce(mix, image.width));
    }
    return imageHashes.get(image) ?? 0;
}

/** @typedef {(context: CanvasRenderingContext2D, board: Board, things: Thing[], values: any[]) => void} Filmer */

/** @type {Filmer} */
function filmImage(context, board, things, [image, ...numbers]) {
    const [width, height] = [image.naturalWidth ?? image.width, image.naturalHeight ?? image.height];
    const part = numbers.length === 8 ? numbers.slice(0, 4) : [0, 0, width, height];
    const [x, y, across = width, down = height] = numbers.length === 8 ? numbers.slice(4) : numbers;
    const [zoomX, zoomY] = [across / part[2], down / part[3]];
    const source = boards.get(image);
    const matrix = matrixOf(context);
    const thing = placed(matrix, source ? mix(source.hash, width) : imageHash(image), mix(mix(0, part[0]), part[1]),
        [x, y, across, down]);
    const layer = board.layers.get(stage.loop);
    if (layer && covers(board, thing)) { // a page that draws after each of a frame's steps starts again with this
        layer.backdrop = layer.backdrop ?? [image, things.length];
        things.length = layer.backdrop[0] === image ? Math.min(layer.backdrop[1], things.length) : things.length;
    }
    const isLarge = 2 * thing.width > board.canvas.width && 2 * thing.height > board.canvas.height;
    if (source && source !== board && isLarge && source.drawnIn >= stage.refresh - 1 && source.layers.size > 0 &&
        [...source.layers.values()].some(inner => inner.streak > 0)) { // the page's own back buffer
        for (const inner of [...source.layers.values()].flatMap(each => each.things)) {
            add(board, things, {...placed(matrix, inner.sheet, inner.pose, [x + (inner.x - part[0]) * zoomX,
                y + (inner.y - part[1]) * zoomY, inner.width * zoomX, inner.height * zoomY]), angle: inner.angle});
        }
    } else if (4 * thing.width >= 3 * board.canvas.width) { // a window on to a large image, which scrolls
        add(board, things, placed(matrix, thing.sheet, 0,
            [x - part[0] * zoomX, y - part[1] * zoomY, width * zoomX, height * zoomY]));
    } else {
        add(board, things, thing);
    }
    stage.paints = stage.paints || isLarge && Boolean(source && (source.isGl || source.paintings > 3));
}

/** @param {"fillStyle" | "strokeStyle"} style @returns {Filmer} */
const filmPath = style => (context, board, things, [path]) => {
    const margin = style === "strokeStyle" ? context.lineWidth / 2 : 0;
    for (const {left, top, right, bottom, matrix} of penOf(path instanceof Path2D ? path : context).outlines) {
        add(board, things, placed(matrix ?? matrixOf(context), styleHash(context[style]), 0,
            [left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin]));
    }
};

/** @type {Filmer} */
function filmText(context, board, things, [text, x, y]) {
    stage.hint = /press/i.test(text) ? String(text) : stage.hint;
    const size = Number(/([\d.]+)px/.exec(context.font)?.[1] ?? 10);
    const width = 0.55 * size * String(text).length; // near enough, and measuring is slow
    const left = x - width * ({center: 0.5, right: 1, end: 1, left: 0, start: 0}[context.textAlign]);
    add(board, things, placed(matrixOf(context), hashText(String(text)), 0,
        [left, y - (context.textBaseline === "top" ? 0 : size * 0.75), width, size]));
}

/** @type {Record<string, Filmer>} */
const filmers = {
    drawImage: filmImage, fill: filmPath("fillStyle"), stroke: filmPath("strokeStyle"),
    fillText: filmText, strokeText: filmText,
    clearRect: (context, board, _, area) => rubOut(board, placed(matrixOf(context), 0, 0, area)),
    strokeRect: (context, board, things, area) =>
        add(board, things, placed(matrixOf(context), styleHash(context.strokeStyle), 0, area)),
    fillRect(context, board, things, area) {
        const style = context.fillStyle;
        const thing = placed(matrixOf(context), styleHash(style), 0, area);
        const mayCover = thing.width >= board.canvas.width && context.globalAlpha === 1 && !/^rgba/.test(String(style));
        // What fills a small canvas is a sprite, which the page may move about.
        if (!mayCover || !rubOut(board, thing) || thing.width * thing.height < 128 * 96) {
            add(board, things, thing);
        }
    },
    putImageData(_, board, things, [{width, height, data}, x, y]) {
        if (2 * width > board.canvas.width && board.paintedIn !== stage.refresh) {
            board.paintedIn = stage.refresh;
            stage.paints = ++board.paintings > 3 && Boolean(board.place) || stage.paints;
        }
        const sheet = new Uint32Array(data.buffer, data.byteOffset, data.length / 4).reduce(mix, 0);
        add(board, things, {sheet, pose: 0, x, y, width, height, angle: 0});
    }};

/** The corners of a box round what each call adds to a path.
 * @type {Record<string, (...values: number[]) => number[]>} */
const reaches = {
    moveTo: (x, y) => [x, y], lineTo: (x, y) => [x, y], arcTo: (x, y) => [x, y],
    quadraticCurveTo: (...values) => values, bezierCurveTo: (...values) => values,
    rect: (x, y, width, height) => [x, y, x + width, y + height],
    roundRect: (x, y, width, height) => [x, y, x + width, y + height],
    arc: (x, y, radius) => [x - radius, y - radius, x + radius, y + radius],
    ellipse: (x, y, across, down) => [x - across, y - down, x + across, y + down]};

/** @param {any} owner the prototype of a context, or of Path2D */
function watchPaths(owner) {
    replace(owner, Object.keys(reaches).join(" ") + " beginPath closePath", (next, name) =>
        /** @this {CanvasRenderingContext2D} @param {number[]} values */ function (...values) {
            const pen = penOf(this);
            const corners = reaches[name]?.(...values.map(Number)) ?? [];
            const isRect = /ect$/.test(name);
            pen.outlines = name === "beginPath" ? [] : pen.outlines;
            if (corners.length > 0 && (!pen.open || name === "moveTo" || isRect)) {
                pen.outlines.push({left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity,
                    matrix: this instanceof Path2D ? null : matrixOf(this)});
            }
            pen.open = corners.length > 0 && !isRect;
            for (let i = 0, box = pen.outlines[pen.outlines.length - 1]; i < corners.length; i += 2) {
                [box.left, box.right] = [Math.min(box.left, corners[i]), Math.max(box.right, corners[i])];
                [box.top, box.bottom] = [Math.min(box.top, corners[i + 1]), Math.max(box.bottom, corners[i + 1])];
            }
            next.apply(this, values);
        });
}

/** @param {any} owner the prototype of a 2D context */
function watch2d(owner) {
    watchPaths(owner);
    replace(owner, "translate rotate scale transform setTransform resetTransform restore reset", next =>
        /** @this {object} @param {unknown[]} values */ function (...values) {
            penOf(this).matrix = null;
            next.apply(this, values);
        });
    replace(owner, Object.keys(filmers).join(" "), (next, name) =>
        /** @this {CanvasRenderingContext2D} @param {unknown[]} values */ function (...values) {
            const board = boardOf(this.canvas);
            const things = thingsOf(board);
            if (!board.place || orders.snapshot || orders.painting || orders.needs & NEEDS.pixels) {
                next.apply(this, values);
            }
            if (things && (this.globalAlpha > 0 || name === "clearRect")) {
                filmers[name](this, board, things, values);
            }
        });
    replace(owner, "getImageData", next => /** @this {CanvasRenderingContext2D} @param {unknown[]} values */
        function (...values) {
            stage.readsPixels = stage.readsPixels || Boolean(boardOf(this.canvas).place);
            return next.apply(this, values);
        });
}

/**
 * What is drawn for the screen in a frame that is not filmed is dropped.
 * @param {any} owner a prototype
 */
function watchGl(owner) {
    const offscreen = new WeakSet();
    replace(owner, "bindFramebuffer", next => /** @this {object} @param {unknown[]} values */ function (...values) {
        offscreen[values[1] ? "add" : "delete"](this);
        next.apply(this, values);
    });
    replace(owner, "clear drawArrays drawElements drawArraysInstanced drawElementsInstanced blitFramebuffer", next =>
        /** @this {{canvas: HTMLCanvasElement}} @param {unknown[]} values */ function (...values) {
            touch(boardOf(this.canvas));
            if (stage.filming || offscreen.has(this) || stage.loop !== "frame" || orders.recording) {
                next.apply(this, values);
            }
        });
}

function watchCanvases() {
    [CanvasRenderingContext2D, page.OffscreenCanvasRenderingContext2D].forEach(kind => watch2d(kind.prototype));
    [WebGLRenderingContext, WebGL2RenderingContext].forEach(kind => watchGl(kind.prototype));
    watchPaths(Path2D.prototype);
    replace(HTMLCanvasElement.prototype, "width height", next =>
        /** @this {any} @param {number} size */ function (size) {
        next.call(this, size);
        boards.get(this)?.layers.clear();
        boardOf(this).hash = 0;
        penOf(contexts.get(this) ?? this).matrix = null;
    });
    /** @type {WeakMap<object, object>} */
    const contexts = new WeakMap();
    // Phaser can do without WebGL, and is then far quicker to film. So at first no page is given any.
    replace(HTMLCanvasElement.prototype, "getContext", next =>
        /** @this {HTMLCanvasElement} @param {string} kind @param {object} wishes */ function (kind, wishes) {
            const isGl = /webgl/.test(kind);
            if (isGl && !(orders.needs & NEEDS.webgl)) {
                stage.refusedWebgl = true;
                return null;
            }
            const context = next.call(this, kind, isGl ? {...wishes, preserveDrawingBuffer: true, antialias: false,
                failIfMajorPerformanceCaveat: false} : wishes);
            boardOf(this).isGl = boardOf(this).isGl || isGl && Boolean(context);
            contexts.set(this, context ?? this);
            return context;
        });
}

/** The canvases that are shown, and the box round them, which is measured in the pixels of the largest. */
function layOut() {
    for (const board of liveBoards) {
        const place = board.canvas.isConnected ? board.canvas.getBoundingClientRect() : null;
        board.place = place && place.width * place.height > 0 ? place : null;
        liveBoards[board.place ? "add" : "delete"](board);
    }
    const shown = [...liveBoards].map(board => ({...board, place: /** @type {DOMRect} */ (board.place)}));
    shown.sort((a, b) => a.canvas.compareDocumentPosition(b.canvas) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1);
    const main = shown.reduce((a, b) => b.place.width * b.place.height > a.place.width * a.place.height ? b : a,
        shown[0]);
    const edge = (/** @type {"left" | "top" | "right" | "bottom"} */ side) => shown.map(board => board.place[side]);
    const [left, top] = [Math.min(...edge("left")), Math.min(...edge("top"))];
    const [zoomX, zoomY] = main ? [main.canvas.width / main.place.width, main.canvas.height / main.place.height] :
        [1, 1];
    return {
        main: main?.canvas,
        width: Math.round((Math.max(...edge("right")) - left) * zoomX),
        height: Math.round((Math.max(...edge("bottom")) - top) * zoomY),
        boards: shown.map(board => ({...board, x: (board.place.left - left) * zoomX, y: (board.place.top - top) * zoomY,
            zoomX: board.place.width * zoomX / board.canvas.width,
                zoomY: board.place.height * zoomY / board.canvas.height}))};
}

/** Some of the canvases as one picture, on the page's colour, and at most `most` px across.
 * @param {ReturnType<layOut>} view @param {ReturnType<layOut>["boards"]} chosen @param {number} most
 * @returns {ImageData} */
function picture(view, chosen, most) {
    const shrink = Math.ceil(Math.max(view.width, view.height) / most);
    const [width, height] = [Math.ceil(view.width / shrink), Math.ceil(view.height / shrink)];
    if (easel.canvas.width !== width || easel.canvas.height !== height) {
        Object.assign(easel.canvas, {width, height});
    }
    easel.imageSmoothingEnabled = false;
    for (const colour of ["white", ...[document.documentElement, document.body, view.main].map(element =>
        getComputedStyle(element).backgroundColor)]) {
        easel.fillStyle = colour;
        plain.fillRect.call(easel, 0, 0, width, height);
    }
    for (const {canvas, x, y, zoomX, zoomY} of chosen) {
        plain.drawImage.call(easel, canvas, x / shrink, y / shrink, canvas.width * zoomX / shrink,
            canvas.height * zoomY / shrink);
    }
    return plain.getImageData.call(easel, 0, 0, width, height);
}
