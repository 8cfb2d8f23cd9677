// Links. The query is the command line, and the fragment can hold a file: #run=… or #room=…,
// deflated and in base64url. The game checks both as it checks any command line and any file.
import {say} from "./messages.js";

const COMMANDS = ["play", "lab", "simulate", "compare"];
const FILES = new Map([["run", {option: "ghost", path: "/link/run"}], ["room", {option: "level", path: "/link/room"}]]);

// What sites add to a link as it is passed on.
const TRACKING = /^(utm_.*|.*clid|ref|si)$/;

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
        const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
        const packed = new Blob([Uint8Array.from(binary, character => character.charCodeAt(0))]);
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
    const binary = Array.from(packed, byte => String.fromCharCode(byte)).join("");
    return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function wordFor(name, value, level) {
    if (/[/\0]/.test(value) || (name === "level" && value.startsWith("-"))) {
        throw new Error(`"${`${name}=${value}`.slice(0, 80)}" is not a setting. A link names rooms and presets, ` +
            "and never files. Choose Play from the start, and then drop the file on the page.");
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
// A link that was sent in a message may have gained a full stop, a bracket or an &amp; on the way.
export async function readLink(FS, isOption) {
    const query = new URLSearchParams(location.search.replaceAll("&amp;", "&").replace(/[.,;:!)\]]+$/, ""));
    const command = COMMANDS.find(name => query.has(name)) || (query.has("page") ? "lab" : "play");
    query.delete(command);
    const isKnown = name => name === "level" || (/^[\w-]+$/.test(name) && isOption(`--${name}`));
    const strangers = [...query.keys()].filter(name => !isKnown(name));
    strangers.forEach(name => query.delete(name));
    const mistakes = strangers.filter(name => !TRACKING.test(name));
    if (mistakes.length > 0) {
        say(`Evenfall has no setting called "${mistakes[0].slice(0, 40)}", so that part of the link was left out.`);
    }
    const level = query.get("level") || "playground";
    const words = ["evenfall", command, ...[...query].map(([name, value]) => wordFor(name, value, level))];

    const [, name, text] = location.hash.match(/^#(run|room)=([\w-]*)/) || [];
    if (name) {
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
