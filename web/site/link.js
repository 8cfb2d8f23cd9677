// Links. The query is the command line, and the fragment can hold files: #run=…, or #room=… and
// &medals=…, deflated and in base64url. The game checks them as it checks any command line and any file.
import {say} from "./messages.js";

const COMMANDS = ["play", "lab", "edit", "simulate", "compare"];
const FILES = new Map([["run", "--ghost=/link/its run"], ["room", "/link/its room"]]);

// The game's messages are written for a command line.
const TERMS = [
    [/; see 'evenfall \w+ --help'/, "; take it out of the link"],
    [/level file or room; check the path, or use/, "room; use"],
    [/, or the path of a file that exists/, ""],
    [/(needs a value: \S+) /, "$1="],
    [/^unexpected .*/, "A link opens one room, and a link to the lab opens none. Take the other out."],
    [/(this is a script|this is a tuning|these are frame times);.*/, "$1, which a link cannot hold; open it as a file"],
    [/; add --frames FILE/, ", and a link cannot hold one"],
    [/(^|[ '])--(?=[a-z])/gm, "$1"],
];

export function inLinkTerms(text) {
    return TERMS.reduce((words, [from, to]) => words.replace(from, to), text);
}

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

function wordFor(FS, name, value, level) {
    if (/[/\0]/.test(value) || (name === "level" && value.startsWith("-"))) {
        throw new Error(`"${`${name}=${value}`.slice(0, 80)}" is not a setting. A link names rooms and presets, ` +
            "and never files. Choose Play from the start, and then Open a file.");
    }
    if (name === "level") {
        return value;
    }
    if (name === "inputs" || name === "ghost") {
        const path = `/assets/levels/${level.toLowerCase()}.inputs`;
        if (value !== "shipped" || !FS.analyzePath(path).exists) {
            throw new Error(`"${name}" can only be "shipped", with a level that is one of the game's own rooms.`);
        }
        return `--${name}=${path}`;
    }
    if (name === "frames") {
        throw new Error("A link cannot hold frame times. Choose Play from the start, and then Open a file.");
    }
    return value ? `--${name}=${value}` : `--${name}`;
}

// Links that release 1.1 made have these, which have other names now.
const RENAMED = new Map([["--page=chance", "--page=camera"], ["--control=frames=steady", "--control=frames=even"]]);

// Returns the address as a command line, and writes any file in it. Throws if it is not one.
// A link that was sent in a message may have gained a full stop, a bracket or an &amp; on the way.
export async function readLink(FS, isOption) {
    const query = new URLSearchParams(location.search.replaceAll("&amp;", "&").replace(/[.,;:!)\]]+$/, ""));
    if (query.has("check")) {
        throw new Error("A browser cannot run your game to check it. Use the desktop Evenfall, on Linux.");
    }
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
    const words = ["evenfall", command, ...[...query].map(([name, value]) => wordFor(FS, name, value, level))];

    const [, name, text, medals] =
        location.hash.replaceAll("&amp;", "&").match(/^#(run|room)=([\w-]*)(?:&medals=([\w-]*))?/) || [];
    if (name) {
        FS.mkdir("/link");
        FS.writeFile(`/link/its ${name}`, await unpack(text));
        words.push(FILES.get(name));
    }
    if (medals) {
        FS.writeFile("/link/its room.inputs", await unpack(medals));
    }
    return words.map(word => RENAMED.get(word) ?? word);
}

// A link that is being made.
export class Link {
    constructor() {
        this.query = new URLSearchParams();
        this.files = [];
    }

    addOption(name, value) {
        this.query.append(name, value);
    }

    addFile(name, bytes) {
        this.files.push({name, bytes});
    }

    async address() {
        const url = new URL(location.href);
        url.search = this.query;
        if (this.files.length > 0 && !window.CompressionStream) {
            throw new Error("This browser is too old to put a file in a link. Try a newer one.");
        }
        const parts = this.files.map(async ({name, bytes}) => `${name}=${await pack(bytes)}`);
        url.hash = (await Promise.all(parts)).join("&");
        return url.href;
    }
}
