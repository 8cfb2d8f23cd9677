// What a page draws with WebGL. Most engines place a vertex by some matrices times one attribute, so each sprite and
// mesh is filmed from its buffer, with no pixel drawn. Any other page is really drawn, and filmed from its pixels.

/** @typedef {{matrices: string[], place: number, uv: number, unit: number, colour: number}} Recipe its attributes */
/** @typedef {{bytes: Uint8Array, writes: number, extents: Record<string, number[][]>}} Store a copy of a buffer */
/** @typedef {{next: (vertex: number, part: number) => number, size: number, store: Store}} Attribute */

/** What is known of each context, shader, program, uniform, buffer and texture.
 * @type {WeakMap<object, any>} */
const glFacts = new WeakMap();

/** @param {object | null} owner */
function factsOf(owner) {
    if (owner && !glFacts.has(owner)) {
        glFacts.set(owner, {matrices: {}, textures: [], changes: 0});
    }
    return owner ? glFacts.get(owner) : {};
}

/** The names that a vertex shader's gl_Position is made of, in order, with its own variables written out.
 * @param {string} source */
function namesInPosition(source) {
    const statements = source.replace(/\/\*[^]*?\*\/|\/\/.*|#.*/g, "").matchAll(/(\w+)\s*([-+*]?)=(?!=)([^;]*);/g);
    return [...statements].reduceRight((names, [, target, sign, value]) => names.flatMap(name => name === target
        ? [...sign ? [name] : [], ...value.match(/[a-z_]\w*/gi) ?? []] : [name]).slice(0, 999), ["gl_Position"]);
}

/** Null if the program places its vertices in some other way.
 * @param {WebGLRenderingContext} gl @param {WebGLProgram} program @returns {Recipe | null} */
function recipeOf(gl, program) {
    const [uniforms, attributes] = [gl.ACTIVE_UNIFORMS, gl.ACTIVE_ATTRIBUTES].map((what, isAttribute) => Array.from(
        {length: gl.getProgramParameter(program, what)},
        (_, i) => /** @type {WebGLActiveInfo} */
            (gl[isAttribute ? "getActiveAttrib" : "getActiveUniform"](program, i))));
    const used = [...new Set(namesInPosition(factsOf(program).source ?? ""))].flatMap(name =>
        [...uniforms, ...attributes].filter(input => input.name.split("[")[0] === name));
    const place = used.pop();
    const find = (/** @type {RegExp} */ pattern) =>
        gl.getAttribLocation(program, attributes.find(({name}) => pattern.test(name))?.name ?? "none");
    const isPlain = used.length > 0 && used.every(input => uniforms.includes(input) && input.size === 1 &&
        (input.type === gl.FLOAT_MAT3 || input.type === gl.FLOAT_MAT4));
    return isPlain && place && attributes.includes(place) ? {
        matrices: used.map(({name}) => name).reverse(), place: gl.getAttribLocation(program, place.name),
        uv: find(/uv|tex.*coord/i), unit: find(/tex(ture)?id/i), colour: find(/colou?r|tint$/i)} : null;
}

/** @param {WebGLRenderingContext} gl @param {number} index @returns {Attribute | null} */
function attributeOf(gl, index) {
    const about = (/** @type {number} */ what) => gl.getVertexAttrib(index, what);
    const store = index >= 0 && about(gl.VERTEX_ATTRIB_ARRAY_ENABLED) &&
        factsOf(about(gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING));
    const Kind = store && store.bytes && {[gl.FLOAT]: Float32Array, [gl.SHORT]: Int16Array,
        [gl.UNSIGNED_SHORT]: Uint16Array, [gl.UNSIGNED_BYTE]: Uint8Array}[about(gl.VERTEX_ATTRIB_ARRAY_TYPE)];
    if (!Kind) {
        return null;
    }
    const [values, size] = [new Kind(store.bytes.buffer), about(gl.VERTEX_ATTRIB_ARRAY_SIZE)];
    const first = gl.getVertexAttribOffset(index, gl.VERTEX_ATTRIB_ARRAY_POINTER) / Kind.BYTES_PER_ELEMENT;
    const stride = about(gl.VERTEX_ATTRIB_ARRAY_STRIDE) / Kind.BYTES_PER_ELEMENT || size;
    return {next: (vertex, part) => part < size ? values[first + vertex * stride + part] : 0, size, store};
}

/** Gives the function that puts a point on the canvas. One that is behind the eye has no place.
 * @param {WebGLRenderingContext} gl @param {number[][]} matrices @returns {(point: number[]) => number[][]} */
function projector(gl, matrices) {
    const [left, bottom, width, height] = gl.getParameter(gl.VIEWPORT);
    const top = gl.canvas.height - bottom - height;
    // To a 64th of a pixel, so that rounding in the matrices does not make a still thing move.
    const tidy = (/** @type {number} */ value) => Math.round(64 * value) / 64;
    return point => {
        let x = point[0], y = point[1], z = point[2], w = 1;
        for (const m of matrices) {
            [x, y, z, w] = m.length === 9 ? [m[0] * x + m[3] * y + m[6], m[1] * x + m[4] * y + m[7], 0, 1]
                : [m[0] * x + m[4] * y + m[8] * z + m[12] * w, m[1] * x + m[5] * y + m[9] * z + m[13] * w,
                    m[2] * x + m[6] * y + m[10] * z + m[14] * w, m[3] * x + m[7] * y + m[11] * z + m[15] * w];
        }
        return w > 0 ? [[tidy(left + (1 + x / w) * width / 2), tidy(top + (1 - y / w) * height / 2)]] : [];
    };
}

/** The least and the greatest of each of the points' parts.
 * @param {number[][]} points */
const extentOf = points => [Math.min, Math.max].map(pick =>
    (points[0] ?? []).map((first, part) => points.reduce((best, point) => pick(best, point[part]), first)));

/** Cuts a batch into its sprites and shapes: triangles that share a vertex, or two in a row that share a side.
 * @param {number[]} vertices @param {(vertex: number) => number[]} pointOf */
function shapesOf(vertices, pointOf) {
    /** @type {number[][]} */
    const shapes = [];
    for (let i = 0, highest = -1; i + 2 < vertices.length; i += 3) {
        const [triangle, last] = [vertices.slice(i, i + 3), shapes[shapes.length - 1]];
        const joins = Math.min(...triangle) <= highest || last?.length === 3 && triangle.map(pointOf).filter(a =>
            last.map(pointOf).some(b => a[0] === b[0] && a[1] === b[1])).length === 2;
        highest = Math.max(highest, ...triangle);
        (joins ? last : shapes[shapes.push([]) - 1]).push(...triangle);
    }
    return shapes;
}

/** A sprite that is turned keeps its size, which shows in how its image is laid on it.
 * @param {number[][]} points @param {number[][]} uvs @param {number} sheet @returns {Thing} */
function shapeThing(points, uvs, sheet) {
    const [[left, top], [right, bottom]] = extentOf(points);
    const thing = {sheet, pose: 0, x: left, y: top, width: right - left || 1, height: bottom - top || 1, angle: 0};
    const [[u1, v1], [u2, v2], [x1, y1], [x2, y2]] = [uvs, points].flatMap(list =>
        [1, 2].map(i => list[i] ? [list[i][0] - list[0][0], list[i][1] - list[0][1]] : [0, 0]));
    const area = u1 * v2 - u2 * v1;
    if (area === 0) {
        return thing;
    }
    const [[u, v], [lastU, lastV]] = extentOf(uvs);
    const turned = placed(transformOf({a: (x1 * v2 - x2 * v1) / area, b: (y1 * v2 - y2 * v1) / area,
        c: (x2 * u1 - x1 * u2) / area, d: (y2 * u1 - y1 * u2) / area, e: 0, f: 0}),
    sheet, mix(mix(0, 8192 * u), 8192 * v), [0, 0, lastU - u, lastV - v]);
    return Math.abs(turned.angle % 180) < 0.01 ? {...thing, pose: turned.pose}
        : {...turned, x: (left + right - turned.width) / 2, y: (top + bottom - turned.height) / 2};
}

/** False if it can be seen only in the pixels.
 * @param {WebGLRenderingContext} gl @param {Board} board @param {Thing[]} things
 * @param {number[]} values of drawArrays, or of drawElements */
function filmDraw(gl, board, things, values) {
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    const facts = factsOf(program);
    /** @type {Recipe | null} */
    const recipe = facts.recipe = facts.recipe ?? (program && recipeOf(gl, program));
    const [place, uv, unit, colour] = recipe ? [recipe.place, recipe.uv, recipe.unit, recipe.colour].map(index =>
        attributeOf(gl, index)) : [];
    const matrices = recipe?.matrices.map(name => facts.matrices[name]) ?? [];
    if (!place || matrices.includes(undefined)) {
        return false;
    }
    const [mode, count] = [values[0], values[values.length === 3 ? 2 : 1]];
    const Index = values[2] === gl.UNSIGNED_INT ? Uint32Array :
        values[2] === gl.UNSIGNED_SHORT ? Uint16Array : Uint8Array;
    const vertices = () => values.length === 3 ? Array.from({length: count}, (_, i) => values[1] + i) : [...new Index(
        factsOf(gl.getParameter(gl.ELEMENT_ARRAY_BUFFER_BINDING)).bytes.buffer, values[3], count)];
    const pointOf = (/** @type {number} */ vertex) =>
        [place.next(vertex, 0), place.next(vertex, 1), place.next(vertex, 2)];
    const textureOf = (/** @type {number} */ vertex) =>
        factsOf(uv && factsOf(gl).textures[unit?.next(vertex, unit.size - 1) ?? 0]);
    const project = projector(gl, matrices);

    // A batch is flat, or is written afresh. Anything else is a mesh, which is boxed as a whole.
    if (count > 6 && place.size > 2 && place.store.writes === 1) {
        const ends = place.store.extents[String(values)] = place.store.extents[String(values)] ??
            extentOf(vertices().map(pointOf));
        const points = [0, 1, 2, 3, 4, 5, 6, 7].flatMap(corner =>
            project([0, 1, 2].map(i => ends[corner >> i & 1][i])));
        const sheet = ends.flat().reduce((hash, value) => mix(hash, 64 * value), textureOf(0).hash ?? count);
        return points.length === 0 || add(board, things, shapeThing(points, [], sheet));
    }
    const shapes = mode === gl.TRIANGLES ? shapesOf(vertices(), pointOf) :
        mode === gl.POINTS ? vertices().map(vertex => [vertex]) : [vertices()];
    return shapes.every(shape => {
        const points = shape.flatMap(vertex => project(pointOf(vertex)));
        const uvs = uv && points.length === shape.length ? shape.map(at => [uv.next(at, 0), uv.next(at, 1)]) : [];
        const texture = textureOf(shape[0]);
        const isTinted = colour && (uvs.length === 0 || uvs[0][0] === uvs[2]?.[0] && uvs[0][1] === uvs[2][1]);
        const sheet = [0, 1, 2].reduce((hash, i) => mix(hash, isTinted ? 255 * colour.next(shape[0], i) : 0),
            texture.hash ?? 0);
        const thing = points.length > 0 ? shapeThing(points, uvs, sheet) : null;
        // The page may draw its picture by itself, or on a texture, and then only show that.
        const isPainting = thing && uv && isLarge(board, thing) && (texture.changes > 3 || texture.hash === undefined);
        return !thing || !isPainting && add(board, things, thing);
    });
}

/** The bytes that bufferData or bufferSubData is given.
 * @param {any} data @param {number} from @param {number} length in the data's own items */
function bytesOf(data, from = 0, length = 0) {
    const size = data.BYTES_PER_ELEMENT ?? 1;
    return typeof data === "number" ? new Uint8Array(data) : new Uint8Array(data.buffer ?? data,
        (data.byteOffset ?? 0) + from * size, length * size || data.byteLength - from * size);
}

/** @param {WebGLRenderingContext} gl @param {any[]} values of texImage2D or texSubImage2D @param {number} sizeAt */
function noteTexture(gl, values, sizeAt) {
    const texture = factsOf(gl.getParameter(gl.TEXTURE_BINDING_2D));
    const source = values.find(value => value && typeof value === "object");
    const pixels = source && bytesOf(source.data ?? (source.buffer ? source : 0), values[9]).subarray(0,
        source.data ? Infinity : 4 * values[sizeAt] * values[sizeAt + 1]);
    texture.hash = source && (boards.get(source)?.hash ?? (pixels.length === 0 ? imageHash(source) : 0));
    for (let at = 0; at < pixels?.length; at += 1 + 2 * (pixels.length >> 13)) {
        texture.hash = mix(texture.hash, pixels[at]);
    }
    texture.changes += texture.changedIn !== stage.refresh;
    texture.changedIn = stage.refresh;
}

/** What each call tells of the draws to come.
 * @type {Record<string, (gl: WebGLRenderingContext, values: any[], result: any) => unknown>} */
const glNotes = {
    shaderSource(_, [shader, source]) {
        factsOf(shader).source = source;
        stage.needsFullSize = stage.needsFullSize || /gl_FragCoord/.test(source);
    },
    linkProgram: (gl, [program]) => factsOf(program).source =
        gl.getAttachedShaders(program)?.map(shader => factsOf(shader).source).find(text => /gl_Position/.test(text)),
    getUniformLocation: (_, [program, name], uniform) => Object.assign(factsOf(uniform), {program, name}),
    uniformMatrix3fv: (_, values) => noteMatrix(9, values),
    uniformMatrix4fv: (_, values) => noteMatrix(16, values),
    bindTexture: (gl, [, texture]) => factsOf(gl).textures[gl.getParameter(gl.ACTIVE_TEXTURE) - gl.TEXTURE0] = texture,
    texImage2D: (gl, values) => noteTexture(gl, values, 3),
    texSubImage2D: (gl, values) => noteTexture(gl, values, 4),
    bufferData(gl, [target, data, , from, length]) {
        const [store, bytes] = [boundStore(gl, target), bytesOf(data ?? 0, from, length)];
        Object.assign(store, {bytes: new Uint8Array(bytes.length + 3 & ~3), extents: {}}).bytes.set(bytes);
    },
    bufferSubData: (gl, [target, at, data, from, length]) =>
        boundStore(gl, target).bytes?.set(bytesOf(data, from, length), at),
    clearColor: (gl, parts) => factsOf(gl).colour = parts.slice(0, 3).reduce((hash, part) => mix(hash, 255 * part), 0),
    scissor: (gl, box) => factsOf(gl).scissor = box,
    readPixels: () => stage.readsPixels = true};

/** @param {number} size @param {any[]} values */
function noteMatrix(size, [uniform, , numbers, from = 0]) {
    const {program, name} = factsOf(uniform);
    if (program) {
        factsOf(program).matrices[name] = numbers.slice(from, from + size);
    }
}

/** The buffer that is about to be written.
 * @param {WebGLRenderingContext} gl @param {number} target @returns {Store} */
function boundStore(gl, target) {
    const store = factsOf(target === gl.ARRAY_BUFFER ? gl.getParameter(gl.ARRAY_BUFFER_BINDING) :
        target === gl.ELEMENT_ARRAY_BUFFER ? gl.getParameter(gl.ELEMENT_ARRAY_BUFFER_BINDING) : null);
    return Object.assign(store, {writes: (store.writes ?? 0) + 1});
}

/** A clear of part of the canvas is a rectangle.
 * @param {WebGLRenderingContext} gl @param {Board} board @param {Thing[]} things */
function filmClear(gl, board, things) {
    const [x, y, width, height] = gl.isEnabled(gl.SCISSOR_TEST) && factsOf(gl).scissor || [0, 0, 1e5, 1e5];
    const area = {sheet: factsOf(gl).colour, pose: 0, x, y: board.height - y - height, width, height, angle: 0};
    return rubOut(board, area) || add(board, things, area);
}

/** Drawing on the processor is slow, so pixels that are only to be filmed are drawn no larger than the film keeps them.
 * @param {Board} board */
const shrinkOf = board => orders.snapshot || orders.recording || orders.needs & NEEDS.pixels || !board.place ||
    stage.needsFullSize ? 1 : Math.ceil(Math.max(board.width, board.height) / FILMED_SIDE);

/** @param {WebGLRenderingContext} gl @param {number} shrink @param {() => void} draw */
function drawSmall(gl, shrink, draw) {
    const boxes = shrink > 1 ? [gl.getParameter(gl.VIEWPORT), factsOf(gl).scissor ?? [0, 0, 1e5, 1e5]] : [];
    const setBoxes = (/** @type {number} */ by) => boxes.forEach(([x, y, width, height], i) =>
        gl[i ? "scissor" : "viewport"](x / by, y / by, Math.ceil(width / by), Math.ceil(height / by)));
    setBoxes(shrink);
    draw();
    setBoxes(1);
    factsOf(gl).shrink = shrink > 1 || !gl.getParameter(gl.FRAMEBUFFER_BINDING) ? shrink : factsOf(gl).shrink;
}

/** Gives the canvas, or if it was drawn small, a copy of that corner which is upside down.
 * @param {Board} board */
function glImage({canvas, gl}) {
    const {shrink, copy = document.createElement("canvas")} = factsOf(gl);
    if (!gl || !(shrink > 1)) {
        return canvas;
    }
    const image = new ImageData(Math.ceil(canvas.width / shrink), Math.ceil(canvas.height / shrink));
    plain.readPixels[gl.constructor.name].call(
        gl, 0, 0, image.width, image.height, gl.RGBA, gl.UNSIGNED_BYTE, image.data);
    factsOf(gl).copy = Object.assign(copy, {width: image.width, height: image.height});
    plain.putImageData.call(copy.getContext("2d", {willReadFrequently: true}), image, 0, 0);
    return copy;
}

/** What is drawn for the screen is dropped, unless it is wanted as pixels.
 * @param {any} owner a prototype */
function watchGl(owner) {
    plain.readPixels = {...plain.readPixels, [owner.constructor.name]: owner.readPixels};
    replace(owner, Object.keys(glNotes).join(" "), (next, name) =>
        /** @this {WebGLRenderingContext} @param {unknown[]} values */ function (...values) {
            const result = next.apply(this, values);
            glNotes[name](this, values, result);
            return result;
        });
    const draws =
        "clear drawArrays drawElements drawRangeElements drawArraysInstanced drawElementsInstanced blitFramebuffer";
    replace(owner, draws, (next, name) =>
        /** @this {WebGLRenderingContext} @param {number[]} values */ function (...values) {
        const board = boardOf(/** @type {HTMLCanvasElement} */ (this.canvas));
        const isOnScreen = !this.getParameter(this.FRAMEBUFFER_BINDING);
        const things = isOnScreen ? thingsOf(board) : null;
        if (isReallyDrawn() && (stage.filming || !isOnScreen || stage.loop !== "frame" || orders.recording)) {
            drawSmall(this, isOnScreen ? shrinkOf(board) : 1, () => next.apply(this, values));
        }
        if (things && name === "clear") {
            return values[0] & this.COLOR_BUFFER_BIT && filmClear(this, board, things);
        }
        stage.paints = stage.paints || things !== null &&
            !(/^draw(Arrays|Elements)$/.test(name) && filmDraw(this, board, things, values));
    });
}

function watchWebgl() {
    [WebGLRenderingContext, WebGL2RenderingContext].forEach(kind => watchGl(kind.prototype));
    // These draws do not go through the context, so they would be missed.
    replace(WebGLRenderingContext.prototype, "getExtension", next =>
        /** @this {object} @param {string} name */ function (name) {
            const extension = next.call(this, name);
            replace(extension && Object.getPrototypeOf(extension),
                "drawArraysInstancedANGLE drawElementsInstancedANGLE", draw =>
                /** @this {object} @param {unknown[]} values */ function (...values) {
                    stage.paints = true;
                    draw.apply(this, values);
                });
            return extension;
        });
}
