// What a page draws. Each call on a 2D canvas is filmed as a thing, and is then dropped if nobody will look.

/** @typedef {{sheet: number, pose: number, x: number, y: number, width: number, height: number,
 *     angle: number}} Thing */
/** @typedef {{a: number, b: number, c: number, d: number, e: number, f: number}} Matrix */
/** @typedef {Matrix & {across: number, down: number, angle: number}} Transform with how it stretches and turns */
/** @typedef {{left: number, top: number, right: number, bottom: number, matrix: Transform | null}} Outline */
/** @typedef {{things: Thing[], turn: number, refresh: number, streak: number, skipped: boolean,
 *     backdrop?: {image: object, whole: Thing, at: number}}} Layer the backdrop is the first large image on it, with
 *     where the whole of that would lie, and its place in `things` */
/**
 * @typedef {object} Board What is on one canvas.
 * @property {HTMLCanvasElement} canvas
 * @property {Map<unknown, Layer>} layers what each of the page's loops drew on its latest turn
 * @property {number} hash of all that was drawn since it was cleared
 * @property {number} drawnIn the refresh @property {number} paintedIn @property {number} paintings
 * @property {number} turns in which it was drawn on
 * @property {DOMRect | null} place on the page; null if it is not shown
 * @property {number} width @property {number} height of the canvas, which is slow to ask
 * @property {WebGLRenderingContext | null} gl
 */

const NEEDS = {webgl: 1, click: 2, keys: 4, pixels: 8, everyRefresh: 16, patience: 32};
const FILMED_SIDE = 640; // px at most, of a picture
const stage = {
    /** @type {unknown} which of the page's loops is running */ loop: "load",
    turn: 0, refresh: 0, filming: true, refusedWebgl: false, readsPixels: false, paints: false,
    needsFullSize: false, mayClick: false, hint: ""};
/** @type {WeakMap<object, Board>} */
const boards = new WeakMap();
/** @type {Set<Board>} those that were drawn on since the last refresh, or are shown */
const liveBoards = new Set();
/** Of contexts and paths.
 * @type {WeakMap<object, {matrix: Transform | null, outlines: Outline[], open: boolean, board?: Board}>} */
const pens = new WeakMap();
/** @type {WeakMap<object, number>} */
const imageHashes = new WeakMap();
/** @type {any} */
const plain = Object.fromEntries(["drawImage", "getImageData", "putImageData", "fillRect"].map(name =>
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
    if (!boards.has(canvas)) {
        boards.set(canvas, {canvas, layers: new Map(), hash: 0, drawnIn: -9, paintedIn: -9, paintings: 0, turns: 0,
            place: null, width: 0, height: 0, gl: null});
    }
    return /** @type {Board} */ (boards.get(canvas));
}

const isReallyDrawn = () => Boolean(orders.snapshot || orders.painting || orders.needs & NEEDS.pixels);

/** The things that this turn of the page's loop has drawn, or null if it will draw again before they are filmed.
 * @param {Board} board */
function thingsOf(board) {
    let layer = board.layers.get(stage.loop);
    if (layer?.turn !== stage.turn) {
        const streak = layer && layer.refresh >= stage.refresh - 1 ? layer.streak + 1 : 0;
        const skipped = streak > 2 && stage.loop === "frame" && !stage.filming && !stage.mayClick &&
            Boolean(board.place);
        layer = {things: [], turn: stage.turn, refresh: stage.refresh, streak, skipped};
        board.layers.delete(stage.loop);
        board.layers.delete("load"); // what that has depends on which files came first
        board.layers.set(stage.loop, layer);
        Object.assign(board, {drawnIn: stage.refresh, turns: board.turns + (stage.loop === "load" ? 0 : 1),
            width: board.canvas.width, height: board.canvas.height});
        liveBoards.add(board);
    }
    return layer.skipped || orders.painting ? null : layer.things;
}

/** @param {object} owner */
function penOf(owner) {
    let pen = pens.get(owner);
    if (!pen) {
        pens.set(owner, pen = {matrix: null, outlines: [], open: false, board: undefined});
    }
    return pen;
}

/** @param {Matrix} matrix @returns {Transform} */
const transformOf = ({a, b, c, d, e, f}) => ({a, b, c, d, e, f, across: Math.sqrt(a * a + b * b),
    down: Math.sqrt(c * c + d * d), angle: Math.atan2(-c, d) * 180 / Math.PI});

/** @param {CanvasRenderingContext2D} context */
function matrixOf(context) {
    const pen = penOf(context);
    return pen.matrix = pen.matrix ?? transformOf(context.getTransform());
}

/** A rectangle as it lands on the canvas. One that is turned keeps its size, and has an angle.
 * @param {Transform} m @param {number} sheet @param {number} pose @param {number[]} area @returns {Thing} */
function placed(m, sheet, pose, area) {
    const x = Number(area[0]) + area[2] / 2, y = Number(area[1]) + area[3] / 2;
    const width = Math.abs(area[2]) * m.across, height = Math.abs(area[3]) * m.down;
    return {sheet, pose: pose + Number(m.a * m.d < m.b * m.c), x: m.a * x + m.c * y + m.e - width / 2,
        y: m.b * x + m.d * y + m.f - height / 2, width, height, angle: m.angle};
}

/** @param {Board} board @param {Thing[]} things @param {Thing} thing */
function add(board, things, thing) {
    if (thing.width > 0 && thing.height > 0) {
        things.push(thing);
        board.hash = mix(mix(mix(mix(board.hash, thing.sheet), thing.pose), thing.x), thing.y);
    }
    return true;
}

/** @param {Board} board @param {Thing} area */
const covers = (board, {x, y, width, height}) =>
    x <= 1 && y <= 1 && x + width >= board.width - 1 && y + height >= board.height - 1;

/** @param {Board} board @param {Thing} area */
const isLarge = (board, area) => 2 * area.width > board.width && 2 * area.height > board.height;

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

/** Of the styles that were lately seen.
 * @type {Map<unknown, number>} */
const styleHashes = new Map();

/** Without its opacity.
 * @param {unknown} style */
function styleHash(style) {
    if (!styleHashes.has(style)) {
        if (styleHashes.size > 9999) {
            styleHashes.clear();
        }
        const text = typeof style === "string" ? style.replace(/, [\d.]+\)$/, "") : "pattern";
        styleHashes.set(style, hashText(text) >>> 8); // see format.h's is_one_colour
    }
    return styleHashes.get(style) ?? 0;
}

/**
 * An image is known by its address, or if that is made up, by its pixels.
 * @param {any} image
 */
function imageHash(image) {
    if (!imageHashes.has(image) && /^https?:/.test(image.src)) {
        imageHashes.set(image, hashText(image.src));
    } else if (!imageHashes.has(image)) {
        easel.canvas.width = easel.canvas.height = 16;
        plain.drawImage.call(easel, image, 0, 0, 16, 16);
        imageHashes.set(image, plain.getImageData.call(easel, 0, 0, 16, 16).data.reduce(mix, image.width));
    }
    return imageHashes.get(image) ?? 0;
}

/** A page that draws after each of a frame's steps, or never clears, covers its last picture with the same backdrop.
 * @param {Board} board @param {Thing[]} things @param {object} image @param {Thing} whole */
function noteBackdrop(board, things, image, whole) {
    for (const [loop, layer] of board.layers) {
        const first = layer.things === things ? layer.backdrop ?? {image, whole, at: things.length} : layer.backdrop;
        if (first?.image === image &&
            Math.abs(whole.x - first.whole.x) + Math.abs(whole.y - first.whole.y) < board.height / 8) {
            layer.things.length = Math.min(first.at, layer.things.length);
            layer.backdrop = {...first, whole};
            if (layer.things !== things) {
                board.layers.delete(loop);
            }
        }
    }
}

/** @typedef {(context: CanvasRenderingContext2D, board: Board, things: Thing[], values: any[]) => void} Filmer */

/** @type {Filmer} */
function filmImage(context, board, things, values) {
    const image = values[0], width = image.naturalWidth ?? image.width, height = image.naturalHeight ?? image.height;
    const at = values.length === 9 ? 5 : 1, part = at === 5 ? values.slice(1, 5) : [0, 0, width, height];
    const x = values[at], y = values[at + 1], across = values[at + 2] ?? width, down = values[at + 3] ?? height;
    const zoomX = across / part[2], zoomY = down / part[3];
    const source = boards.get(image);
    const matrix = matrixOf(context);
    const thing = placed(matrix, source ? mix(source.hash, width) : imageHash(image), mix(mix(0, part[0]), part[1]),
        [x, y, across, down]);
    const whole = 2 * thing.width > board.width &&
        placed(matrix, thing.sheet, 0, [x - part[0] * zoomX, y - part[1] * zoomY, width * zoomX, height * zoomY]);
    if (whole && isLarge(board, thing)) {
        noteBackdrop(board, things, image, whole);
    }
    if (source && source !== board && source.turns > 2 && isLarge(board, thing)) { // the page's own back buffer
        for (const inner of [...source.layers.values()].flatMap(each => each.things)) {
            add(board, things, {...placed(matrix, inner.sheet, inner.pose, [x + (inner.x - part[0]) * zoomX,
                y + (inner.y - part[1]) * zoomY, inner.width * zoomX, inner.height * zoomY]), angle: inner.angle});
        }
    } else { // a window on to a large image is filmed as that image, which scrolls
        add(board, things, whole && 4 * thing.width >= 3 * board.width ? whole : thing);
    }
    stage.paints = stage.paints || Boolean(source && (source.gl || source.paintings > 3)) && isLarge(board, thing);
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
        const mayCover = thing.width >= board.width && context.globalAlpha === 1 && !/^rgba/.test(String(style));
        // What fills a small canvas is a sprite, which the page may move about.
        if (!mayCover || !rubOut(board, thing) || thing.width * thing.height < 128 * 96) {
            add(board, things, thing);
        }
    },
    putImageData(_, board, things, [{width, height, data}, x, y]) {
        if (2 * width > board.width && board.paintedIn !== stage.refresh) {
            board.paintedIn = stage.refresh;
            // A small canvas of its own is a widget, such as a frame-rate meter.
            stage.paints = ++board.paintings > 3 && Number(board.place?.height) > 100 || stage.paints;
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
    replace(owner, Object.keys(reaches).join(" ") + " beginPath closePath", (self, values, next, name) => {
        const pen = penOf(self);
        const corners = reaches[name]?.(...values.map(Number)) ?? [];
        const isRect = /ect$/.test(name);
        pen.outlines = name === "beginPath" ? [] : pen.outlines;
        if (corners.length > 0 && (!pen.open || name === "moveTo" || isRect)) {
            pen.outlines.push({left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity,
                matrix: self instanceof Path2D ? null : matrixOf(self)});
        }
        pen.open = corners.length > 0 && !isRect;
        for (let i = 0, box = pen.outlines[pen.outlines.length - 1]; i < corners.length; i += 2) {
            [box.left, box.right] = [Math.min(box.left, corners[i]), Math.max(box.right, corners[i])];
            [box.top, box.bottom] = [Math.min(box.top, corners[i + 1]), Math.max(box.bottom, corners[i + 1])];
        }
        next.apply(self, values);
    });
}

/** @param {any} owner the prototype of a 2D context */
function watch2d(owner) {
    watchPaths(owner);
    const moves = "translate rotate scale transform setTransform resetTransform restore reset";
    replace(owner, moves, (context, values, next, name) => {
        penOf(context).matrix = name === "setTransform" && values.length === 6 ? transformOf(
            {a: +values[0], b: +values[1], c: +values[2], d: +values[3], e: +values[4], f: +values[5]}) : null;
        next.apply(context, values);
    });
    Object.entries(filmers).forEach(([name, filmer]) => replace(owner, name, (context, values, next) => {
        const pen = penOf(context);
        const board = pen.board = pen.board ?? boardOf(context.canvas);
        const things = thingsOf(board);
        if (!board.place || isReallyDrawn()) {
            next.apply(context, values);
        }
        if (things && (context.globalAlpha > 0 || name === "clearRect")) {
            filmer(context, board, things, values);
        }
    }));
    replace(owner, "getImageData", (context, values, next) => {
        stage.readsPixels = stage.readsPixels || Boolean(boardOf(context.canvas).place);
        return next.apply(context, values);
    });
}

function watchCanvases() {
    [CanvasRenderingContext2D, page.OffscreenCanvasRenderingContext2D].forEach(kind => watch2d(kind.prototype));
    replace(page.HTMLImageElement.prototype, "src", (image, values, next) => {
        imageHashes.delete(image);
        next.apply(image, values);
    });
    watchPaths(Path2D.prototype);
    replace(HTMLCanvasElement.prototype, "width height", (canvas, values, next) => {
        next.apply(canvas, values);
        boards.get(canvas)?.layers.clear();
        Object.assign(boardOf(canvas), {hash: 0, width: canvas.width, height: canvas.height});
        penOf(contexts.get(canvas) ?? canvas).matrix = null;
    });
    /** @type {WeakMap<object, object>} */
    const contexts = new WeakMap();
    // Phaser can do without WebGL, and is then far quicker to film. So at first no page is given any.
    replace(HTMLCanvasElement.prototype, "getContext", (canvas, [kind, wishes], next) => {
        const isGl = /webgl/.test(kind);
        if (isGl && !(orders.needs & NEEDS.webgl)) {
            stage.refusedWebgl = true;
            return null;
        }
        const context = next.call(canvas, kind, isGl ? {...wishes, preserveDrawingBuffer: true, antialias: false,
            failIfMajorPerformanceCaveat: false} : wishes);
        boardOf(canvas).gl = isGl && context ? context : boardOf(canvas).gl;
        contexts.set(canvas, context ?? canvas);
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

/** The canvases as one picture, on the page's colour, and at most `most` px across.
 * @param {ReturnType<layOut>} view @param {number} most
 * @returns {ImageData} */
function picture(view, most) {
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
    for (const board of view.boards) {
        const {canvas, x, y, zoomX, zoomY} = board;
        const [image, across, down] = [glImage(board), canvas.width * zoomX / shrink, canvas.height * zoomY / shrink];
        easel.setTransform(1, 0, 0, image === canvas ? 1 : -1, x / shrink, y / shrink + (image === canvas ? 0 : down));
        plain.drawImage.call(easel, image, 0, 0, across, down);
    }
    easel.resetTransform();
    return plain.getImageData.call(easel, 0, 0, width, height);
}
