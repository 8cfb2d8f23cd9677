// What a page draws with WebGL. Most engines place a vertex by some matrices times one attribute, so each sprite and
// mesh is filmed from its buffer, with no pixel drawn. Any other page is really drawn, and filmed from its pixels.

/** @typedef {{matrices: string[], samplers: string[], attributes: number[], extras: number[]}} Recipe the attributes
 *     are the place, the uv, the texture unit and the colour; the extras move a vertex too, unless they are zero */
/** @typedef {{bytes: Uint8Array, writes: number, writtenIn: number, extents: Record<string, number[]>}} Store
 *     a copy of a buffer */
/** @typedef {{next: (vertex: number, part: number) => number, size: number, store: Store}} Attribute */

/** What is known of each context, shader, program, uniform, buffer and texture.
 * @type {WeakMap<object, any>} */
const glFacts = new WeakMap();

/** @param {object | null} owner */
function factsOf(owner) {
    if (owner && !glFacts.has(owner)) {
        glFacts.set(owner, {uniforms: {}, textures: [], changes: 0});
    }
    return owner ? glFacts.get(owner) : {};
}

/** Without what #ifdef and #ifndef leave out. Both branches of any other condition stay. A macro becomes a variable.
 * @param {string} source */
function compiledLines(source) {
    const defined = new Set();
    /** @type {number[]} for each open condition: 1 if it holds, -1 if not, and 0 if that is not known */
    const open = [];
    return source.split("\n").map(line => {
        const [, word, name, rest] = /^\s*#\s*(\w+)\s*(\w*)(.*)/.exec(line) ?? [];
        if (/^if/.test(word)) {
            open.push(word === "if" || /^GL_/.test(name) ? 0 : defined.has(name) === (word === "ifdef") ? 1 : -1);
        } else if (/^(else|elif|endif)$/.test(word)) {
            const last = open.pop() ?? 0;
            open.push(...word === "endif" ? [] : [word === "elif" && last < 0 ? 0 : -last]);
        } else if (word === "define" && !open.includes(-1)) {
            defined.add(name);
        }
        const directive = word === "define" ? `#${name} = ${rest.replace(/[;=]/g, " ")};` : "";
        return open.includes(-1) ? "" : word ? directive : line;
    }).join("\n");
}

/** The names that a vertex shader's gl_Position is made of, in order, with its own variables and functions written out.
 * @param {string} source */
function namesInPosition(source) {
    const namesIn = (/** @type {string} */ text) => text.match(/[a-z_]\w*/gi) ?? [];
    // A function that is called for no result may change what it is given.
    const code = compiledLines(source.replace(/\/\*[^]*?\*\/|\/\/.*/g, "")).replace(
        /(?<=[;{}]\s*)(\w+\s*\(([^;{}]*)\));/g,
        (_, call, given) => namesIn(given).map(name => `${name} += ${call};`).join(""));
    const bodies = code.split(/\b(?!else\b)\w+\s+(\w+)\s*\([^)]*\)\s*\{/); // each follows its function's name
    const bodyOf = (/** @type {string} */ name) =>
        bodies.includes(name) ? bodies[bodies.indexOf(name) + 1] : RegExp(`#${name} = (.*)`).exec(code)?.[1] ?? "";
    const statements = [...code.matchAll(/(\w+)((?:\.\w+|\[[^\]]*\])*\s*[-+*/]?)=(?!=)([^;]*);/g)]
        .filter(([, target, , value]) => !(target === "gl_Position" && /(round|floor).*gl_Position/is.test(value)));
    const names = statements.reduceRight((all, [, target, part, value]) => all.flatMap(name =>
        name === target ? [...part.trim() ? [name] : [], ...namesIn(value)] : [name]).slice(0, 999), ["gl_Position"]);
    const called = new Set(names);
    called.forEach(name => namesIn(bodyOf(name)).forEach(inner => called.add(inner)));
    return [...called];
}

/** Null if the program places its vertices in some other way.
 * @param {WebGLRenderingContext} gl @param {WebGLProgram} program @returns {Recipe | null} */
function recipeOf(gl, program) {
    /** @type {(what: number, ask: Function) => WebGLActiveInfo[]} */
    const inputs = (what, ask) =>
        Array.from({length: gl.getProgramParameter(program, what)}, (_, i) => ask.call(gl, program, i));
    const uniforms = inputs(gl.ACTIVE_UNIFORMS, gl.getActiveUniform);
    const attributes = inputs(gl.ACTIVE_ATTRIBUTES, gl.getActiveAttrib);
    const used = namesInPosition(factsOf(program).source ?? "").flatMap(name =>
        [...uniforms, ...attributes].filter(input => input.name.split("[")[0] === name));
    const at = used.findIndex(input => attributes.includes(input) && /pos/i.test(input.name)); // or -1, the last
    const [place] = used.slice(at);
    const matrices = used.filter(input => uniforms.includes(input));
    const find = (/** @type {RegExp} */ pattern) =>
        gl.getAttribLocation(program, attributes.find(({name}) => pattern.test(name))?.name ?? "none");
    const isPlain = matrices.length > 0 && !used.slice(at).some(input => uniforms.includes(input)) &&
        matrices.every(({size, type}) => size === 1 && (type === gl.FLOAT_MAT3 || type === gl.FLOAT_MAT4));
    return isPlain && place && attributes.includes(place) ? {matrices: matrices.map(({name}) => name).reverse(),
        extras: used.filter(input => input !== place && attributes.includes(input))
            .map(({name}) => gl.getAttribLocation(program, name)),
        samplers: uniforms.filter(({name, type}) => type === gl.SAMPLER_2D && !/shadow/i.test(name))
            .map(({name}) => name.split("[")[0]),
        attributes: [RegExp(`^${place.name}$`), /uv|tex.*coord/i, /tex(ture)?id/i, /colou?r|tint$/i].map(find)} : null;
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

/** Where some vertices are on the canvas, across and down in turn. One that is behind the eye is not a number.
 * @param {WebGLRenderingContext} gl @param {number[][]} matrices @param {Attribute["next"]} next
 * @param {ArrayLike<number>} vertices */
function project(gl, matrices, next, vertices) {
    const [left, bottom, width, height] = gl.getParameter(gl.VIEWPORT);
    const top = gl.canvas.height - bottom - height;
    const [a, b, c, d] = matrices.reduce((/** @type {number[][]} */ axes, m) => axes.map(([x, y, z, w]) =>
        m.length === 9 ? [m[0] * x + m[3] * y + m[6] * w, m[1] * x + m[4] * y + m[7] * w, 0, w]
        : [0, 1, 2, 3].map(i => m[i] * x + m[4 + i] * y + m[8 + i] * z + m[12 + i] * w)),
    [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]);
    const places = new Float64Array(2 * vertices.length);
    for (let i = 0; i < vertices.length; i++) {
        const x = next(vertices[i], 0), y = next(vertices[i], 1), z = next(vertices[i], 2);
        const depth = a[3] * x + b[3] * y + c[3] * z + d[3], w = depth > 0 ? depth : NaN;
        // To a 64th of a pixel, so that rounding in the matrices does not make a still thing move.
        places[2 * i] = Math.round(64 * left + 32 * width * (1 + (a[0] * x + b[0] * y + c[0] * z + d[0]) / w)) / 64;
        places[2 * i + 1] = Math.round(64 * top + 32 * height * (1 - (a[1] * x + b[1] * y + c[1] * z + d[1]) / w)) / 64;
    }
    return places;
}

/** The least and the greatest of every `step`th value, but for those that are not numbers.
 * @param {ArrayLike<number>} values @param {number} from @param {number} to @param {number} step */
function extentOf(values, from, to, step) {
    let least = Infinity, greatest = -Infinity;
    for (let i = from; i < to; i += step) {
        least = values[i] < least ? values[i] : least;
        greatest = values[i] > greatest ? values[i] : greatest;
    }
    return {least, greatest, size: greatest - least};
}

/** Where a sprite or shape of a batch ends. It is triangles that share vertices, or two that share a side.
 * @param {ArrayLike<number>} vertices @param {Float64Array} places @param {number} from */
function shapeEnd(vertices, places, from) {
    let end = from + 3;
    for (let highest = extentOf(vertices, from, end, 1).greatest; end + 2 < vertices.length; end += 3) {
        const next = extentOf(vertices, end, end + 3, 1);
        let shared = 0;
        for (let i = 0; end === from + 3 && i < 9; i++) {
            const one = 2 * (from + i % 3), other = 2 * (end + Math.floor(i / 3));
            shared += Number(places[one] === places[other] && places[one + 1] === places[other + 1]);
        }
        if (next.least > highest && shared !== 2) {
            break;
        }
        highest = Math.max(highest, next.greatest);
    }
    return end;
}

/** The same for any other mode. Lines go on while they meet, and a strip until it repeats a vertex to start another.
 * @param {WebGLRenderingContext} gl @param {number} mode @param {Float64Array} places @param {number} from */
function strokeEnd(gl, mode, places, from) {
    const repeats = (/** @type {number} */ i) =>
        places[2 * i] === places[2 * i - 2] && places[2 * i + 1] === places[2 * i - 1];
    let end = from + 1;
    while (2 * end < places.length && mode !== gl.POINTS && (mode === gl.LINES ? (end - from) % 2 || repeats(end) :
        mode !== gl.TRIANGLE_STRIP || end - from < 4 || !repeats(end - 1))) {
        end++;
    }
    return end;
}

/** @param {Float64Array} places @param {number} from @param {number} to @param {number} sheet @returns {Thing} */
function boxOf(places, from, to, sheet) {
    const across = extentOf(places, 2 * from, 2 * to, 2), down = extentOf(places, 2 * from + 1, 2 * to, 2);
    return {sheet, pose: 0, x: across.least, y: down.least, width: across.size || 1, height: down.size || 1, angle: 0};
}

/** A sprite that is turned keeps its size, which shows in how its image is laid on its first triangle.
 * @param {Thing} box @param {Float64Array} places @param {Float64Array} uvs @param {number} at in those two */
function spriteOf(box, places, uvs, at) {
    const u1 = uvs[at + 2] - uvs[at], v1 = uvs[at + 3] - uvs[at + 1], u2 = uvs[at + 4] - uvs[at];
    const v2 = uvs[at + 5] - uvs[at + 1], area = u1 * v2 - u2 * v1;
    const x1 = (places[at + 2] - places[at]) / area, y1 = (places[at + 3] - places[at + 1]) / area;
    const x2 = (places[at + 4] - places[at]) / area, y2 = (places[at + 5] - places[at + 1]) / area;
    const u = extentOf(uvs, at, at + 6, 2), v = extentOf(uvs, at + 1, at + 6, 2);
    const laying = {a: x1 * v2 - x2 * v1, b: y1 * v2 - y2 * v1, c: x2 * u1 - x1 * u2, d: y2 * u1 - y1 * u2, e: 0, f: 0};
    const pose = mix(mix(0, 8192 * u.least), 8192 * v.least);
    const turned = placed(transformOf(laying), box.sheet, pose, [0, 0, u.size, v.size]);
    turned.x = box.x + (box.width - turned.width) / 2;
    turned.y = box.y + (box.height - turned.height) / 2;
    box.pose = turned.pose;
    return Math.abs(turned.angle % 180) > 0.01 ? turned : box;
}

/** @param {WebGLRenderingContext} gl @param {number[]} values of drawArrays, or of drawElements */
function verticesOf(gl, values) {
    if (values.length === 3) {
        return new Uint32Array(values[2]).map((_, i) => values[1] + i);
    }
    const Index = {[gl.UNSIGNED_INT]: Uint32Array, [gl.UNSIGNED_SHORT]: Uint16Array}[values[2]] ?? Uint8Array;
    return Uint32Array.from(
        new Index(factsOf(gl.getParameter(gl.ELEMENT_ARRAY_BUFFER_BINDING)).bytes.buffer, values[3], values[1]));
}

/** A mesh is boxed as a whole, by the corners of its own box, and is known by that.
 * @param {WebGLRenderingContext} gl @param {number[][]} matrices @param {Attribute} place @param {number[]} values
 * @param {number} sheet */
function meshOf(gl, matrices, {store, next}, values, sheet) {
    const ends = store.extents[String(values)] = store.extents[String(values)] ?? [0, 1, 2].flatMap(part => {
        const all = Float64Array.from(verticesOf(gl, values), vertex => next(vertex, part));
        const {least, greatest} = extentOf(all, 0, all.length, 1);
        return [least, greatest];
    });
    const places = project(gl, matrices, (corner, part) => ends[2 * part + (corner >> part & 1)],
        [0, 1, 2, 3, 4, 5, 6, 7]);
    return boxOf(places, 0, 8, ends.reduce((hash, value) => mix(hash, 64 * value), sheet));
}

/** False if it can be seen only in the pixels.
 * @param {WebGLRenderingContext} gl @param {Board} board @param {Thing[]} things
 * @param {number[]} values of drawArrays, or of drawElements */
function filmDraw(gl, board, things, values) {
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    const facts = factsOf(program);
    /** @type {Recipe | null} */
    const recipe = facts.recipe = facts.recipe ?? (program && recipeOf(gl, program));
    const [place, uv, unit, colour] = recipe?.attributes.map(index => attributeOf(gl, index)) ?? [];
    const matrices = recipe?.matrices.map(name => facts.uniforms[name]) ?? [];
    const isInUse = (/** @type {number} */ index) =>
        factsOf(gl).hasConstants || gl.getVertexAttrib(index, gl.VERTEX_ATTRIB_ARRAY_ENABLED);
    if (!place || matrices.includes(undefined) || recipe?.extras.some(isInUse)) {
        return false;
    }
    const context = factsOf(gl), {textures} = context;
    if (recipe?.samplers.some(name => (facts.uniforms[name] ?? [0]).some((/** @type {number} */ i) =>
        factsOf(textures[i]).drawnOn > 3))) {
        return false; // the scene is drawn on a texture, and only that is shown
    }
    // A batch is flat, or is written afresh. So is what comes in a new buffer turn after turn.
    if (values[values.length === 3 ? 2 : 1] > 6 && place.size > 2 && place.store.writes === 1) {
        if (place.store.writtenIn === stage.turn && context.renewedIn !== run.shots) {
            context.renewals = context.renewedIn === run.shots - 1 ? context.renewals + 1 : 0;
            context.renewedIn = run.shots;
        }
        add(board, things, meshOf(gl, matrices, place, values, factsOf(uv && textures[0]).hash ?? 0));
        return !(context.renewals > 20);
    }
    const vertices = verticesOf(gl, values);
    const places = project(gl, matrices, place.next, vertices);
    const uvs = new Float64Array(places.length);
    for (let i = 0; uv && i < uvs.length; i++) {
        uvs[i] = uv.next(vertices[i >> 1], i & 1);
    }
    for (let from = 0, to = 0; from < vertices.length; from = to) {
        to = values[0] === gl.TRIANGLES ? shapeEnd(vertices, places, from) : strokeEnd(gl, values[0], places, from);
        const texture = factsOf(uv && textures[unit?.next(vertices[from], unit.size - 1) ?? 0]);
        const isSprite = to - from > 2 && extentOf(uvs, 2 * from, 2 * from + 6, 2).size > 0;
        let sheet = texture.hash ?? 0;
        for (let i = 0; colour && i < 3 && (!isSprite || texture.isPlain); i++) {
            sheet = mix(sheet, 255 * colour.next(vertices[from], i));
        }
        const box = boxOf(places, from, to, isSprite && !texture.isPlain ? sheet : sheet >>> 8); // see is_one_colour
        // The page may draw its picture by itself, and only show that.
        if (isLarge(board, box) && recipe?.samplers.length && (uv ? texture : factsOf(textures[0])).changes > 3) {
            return false;
        }
        add(board, things, isSprite ? spriteOf(box, places, uvs, 2 * from) : box);
    }
    return true;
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
    texture.hash = source && (boards.get(source)?.hash ?? (source.data || source.buffer ? 0 : imageHash(source)));
    for (let at = 0; at < pixels?.length; at += 1 + 2 * (pixels.length >> 13)) {
        texture.hash = mix(texture.hash, pixels[at]);
    }
    texture.isPlain = (source?.width ?? values[sizeAt]) <= 16; // a blank, which shapes are tinted from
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
    uniformMatrix3fv: (_, [uniform, , numbers, from = 0]) => noteUniform(uniform, numbers.slice(from, from + 9)),
    uniformMatrix4fv: (_, [uniform, , numbers, from = 0]) => noteUniform(uniform, numbers.slice(from, from + 16)),
    uniform1i: (_, [uniform, unit]) => noteUniform(uniform, [unit]),
    uniform1iv: (_, [uniform, units, from = 0, count = 32]) =>
        noteUniform(uniform, [...units.slice(from, from + count)]),
    framebufferTexture2D: (gl, [, , , texture]) =>
        factsOf(gl.getParameter(gl.FRAMEBUFFER_BINDING)).textures?.push(texture),
    copyBufferSubData: () => stage.paints = true,
    beginTransformFeedback: () => stage.paints = true,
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

/** @param {object | null} uniform @param {number[]} numbers */
function noteUniform(uniform, numbers) {
    const {program, name} = factsOf(uniform);
    if (program) {
        factsOf(program).uniforms[name.split("[")[0]] = numbers;
    }
}

/** The buffer that is about to be written.
 * @param {WebGLRenderingContext} gl @param {number} target @returns {Store} */
function boundStore(gl, target) {
    const store = factsOf(target === gl.ARRAY_BUFFER ? gl.getParameter(gl.ARRAY_BUFFER_BINDING) :
        target === gl.ELEMENT_ARRAY_BUFFER ? gl.getParameter(gl.ELEMENT_ARRAY_BUFFER_BINDING) : null);
    stage.paints = stage.paints || target === page.WebGL2RenderingContext.COPY_WRITE_BUFFER;
    return Object.assign(store, {writes: (store.writes ?? 0) + 1, writtenIn: stage.turn});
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
    const bound = gl.getParameter(gl.FRAMEBUFFER_BINDING);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    plain.readPixels[gl.constructor.name].call(
        gl, 0, 0, image.width, image.height, gl.RGBA, gl.UNSIGNED_BYTE, image.data);
    gl.bindFramebuffer(gl.FRAMEBUFFER, bound);
    factsOf(gl).copy = Object.assign(copy, {width: image.width, height: image.height});
    plain.putImageData.call(copy.getContext("2d", {willReadFrequently: true}), image, 0, 0);
    return copy;
}

/** The page is filmed from its pixels if this fails, as it may on a call that WebGL itself only ignores.
 * @param {() => boolean} attempt */
function orPixels(attempt) {
    try {
        stage.paints = !attempt() || stage.paints;
    } catch (_) {
        stage.paints = true;
    }
}

/** What is drawn for the screen is dropped, unless it is wanted as pixels.
 * @param {any} owner a prototype */
function watchGl(owner) {
    plain.readPixels = {...plain.readPixels, [owner.constructor.name]: owner.readPixels};
    replace(owner, Object.keys(glNotes).join(" "), (gl, values, next, name) => {
        const result = next.apply(gl, values);
        orPixels(() => (glNotes[name](gl, values, result), true));
        return result;
    });
    const constants = [1, 2, 3, 4].map(size => `vertexAttrib${size}f vertexAttrib${size}fv`).join(" ");
    replace(owner, constants, (gl, values, next) => {
        factsOf(gl).hasConstants = true;
        next.apply(gl, values);
    });
    const draws =
        "clear drawArrays drawElements drawRangeElements drawArraysInstanced drawElementsInstanced blitFramebuffer";
    replace(owner, draws, (gl, values, next, name) => {
        const board = boardOf(gl.canvas);
        const target = gl.getParameter(gl.FRAMEBUFFER_BINDING), isOnScreen = !target;
        for (const texture of factsOf(target).textures?.map(factsOf) ?? []) {
            texture.drawnOn = (texture.drawnOn ?? 0) + Number(texture.drawnIn !== stage.refresh);
            texture.drawnIn = stage.refresh;
        }
        stage.needsFullSize = stage.needsFullSize || isOnScreen && name === "blitFramebuffer";
        const things = isOnScreen ? thingsOf(board) : null;
        if (isReallyDrawn() && (stage.filming || !isOnScreen || stage.loop !== "frame" || orders.recording)) {
            drawSmall(gl, isOnScreen ? shrinkOf(board) : 1, () => next.apply(gl, values));
        }
        if (things && name === "clear") {
            return values[0] & gl.COLOR_BUFFER_BIT && filmClear(gl, board, things);
        }
        const count = name === "drawArrays" ? 3 : name === "drawElements" ? 4 : 0;
        orPixels(() => !things || count > 0 && filmDraw(gl, board, things, values.slice(0, count)));
    });
}

/** An extension's draws do not go through the context, so they would be missed.
 * @param {any} owner a prototype */
function watchExtensions(owner) {
    replace(owner, "getExtension", (gl, [name], next) => {
        const extension = next.call(gl, name);
        const kind = extension && Object.getPrototypeOf(extension);
        const draws = Object.keys(kind ?? {}).filter(key => /^(multiD|d)raw(Arrays|Elements)/.test(key));
        replace(kind, draws.join(" "), (self, values, draw) => {
            stage.paints = stage.needsFullSize = true;
            draw.apply(self, values);
        });
        return extension;
    });
}

function watchWebgl() {
    for (const {prototype} of [WebGLRenderingContext, WebGL2RenderingContext]) {
        watchGl(prototype);
        watchExtensions(prototype);
    }
}
