// Links. The query is the command line, and the fragment can hold a file: #run=… or #room=…,
// deflated and in base64url. The game checks both as it checks any command line and any file.
const COMMANDS = ["play", "lab", "simulate", "compare"];
const FILES = new Map([["run", {option: "ghost", path: "/link/run"}], ["room", {option: "level", path: "/link/room"}]]);

// More than the longest recording or the largest room. A short link can unpack to far more.
const MOST_MEGABYTES = 32;

async function unpack(text) {
    let size = 0;
    const limit = new TransformStream({
        transform(chunk, output) {
            size += chunk.length;
            if (size > MOST_MEGABYTES * 1e6) {
                throw new RangeError();
            }
            output.enqueue(chunk);
        },
    });
    try {
        const packed = new Blob([Uint8Array.fromBase64(text, {alphabet: "base64url"})]);
        const chunks = packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
        return new Uint8Array(await new Response(chunks).arrayBuffer());
    } catch (error) {
        throw new Error(size > MOST_MEGABYTES * 1e6
            ? `The file in it is over the limit of ${MOST_MEGABYTES} MB. Ask for a smaller one.`
            : "The part after the # is cut short or damaged, or this browser is too old to read it. " +
              "Ask for the whole link again.");
    }
}

async function pack(bytes) {
    const chunks = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"));
    const packed = new Uint8Array(await new Response(chunks).arrayBuffer());
    return packed.toBase64({alphabet: "base64url", omitPadding: true});
}

function wordFor(name, value, level) {
    if (/[/\0]/.test(value) || !/^[\w-]+$/.test(name) || (name === "level" && value.startsWith("-"))) {
        throw new Error(`"${`${name}=${value}`.slice(0, 80)}" is not a setting. A link names rooms and presets, ` +
            "and never files: drop a file on the page instead.");
    }
    if (name === "level") {
        return value;
    }
    if (value === "shipped" && (name === "inputs" || name === "ghost")) {
        return `--${name}=/assets/levels/${level}.inputs`;
    }
    return value ? `--${name}=${value}` : `--${name}`;
}

// Returns the address as a command line, and writes any file in it. Throws if it is not one.
export async function readLink(FS) {
    const query = new URLSearchParams(location.search);
    const command = COMMANDS.find(name => query.has(name)) || (query.has("page") ? "lab" : "play");
    query.delete(command);
    const level = query.get("level") || "playground";
    const words = ["evenfall", command, ...[...query].map(([name, value]) => wordFor(name, value, level))];

    const fragment = [...new URLSearchParams(location.hash.slice(1))];
    if (fragment.length > 1 || fragment.some(([name]) => !FILES.has(name))) {
        throw new Error("The part after the # must be one run=… or one room=…. Ask for the link again.");
    }
    for (const [name, text] of fragment) {
        const {option, path} = FILES.get(name);
        FS.mkdir("/link");
        FS.writeFile(path, await unpack(text));
        words.push(option === "level" ? path : `--${option}=${path}`);
    }
    return words;
}

// A link that is being made.
export class Link {
    constructor() {
        this.query = new URLSearchParams();
        this.file = null;
    }

    addOption(name, value) {
        this.query.append(name, value);
    }

    addFile(name, bytes) {
        this.file = {name, bytes};
    }

    async address() {
        const url = new URL(location.href);
        url.search = this.query;
        url.hash = this.file ? `${this.file.name}=${await pack(this.file.bytes)}` : "";
        return url;
    }
}
