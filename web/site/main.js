// Starts the game, gives it the page, and calls it at each refresh of the display.
import createGame from "./evenfall.js";
import {offerDownloads, watchFiles} from "./files.js";
import {watchKeyboard} from "./keyboard.js";
import {Link, readLink} from "./link.js";
import {say, showEnd, showGame} from "./messages.js";
import {loadSaves, storeSaves} from "./saves.js";
import {measurePicture, ratioHasChanged, setFullscreen, watchScreen} from "./screen.js";
import {watchSound} from "./sound.js";
import {watchTouch} from "./touch.js";

const BAD_LINK = "This link cannot be opened";
const printed = [];
let game = null;
let app = 0; // the address of the game's App, while there is one
let link = null;
let played = false; // rather than run a command that only prints

// What the game may ask of the page: src/platform/page.h.
const page = {
    size: measurePicture,
    setFullscreen,
    watchSound,
    async copyText(text) {
        if (!await copy(text)) {
            say("The browser refused the clipboard. Save a tuning file instead.");
        }
    },
    loadSaves: folder => loadSaves(game.FS, folder),
    storeSaves: folder => storeSaves(game.FS, folder),
    linkOption: (name, value) => link.addOption(name, value),
    linkFile: (name, path) => link.addFile(name, game.FS.readFile(path)),
    end(problem, blameLink) {
        app = 0;
        const trouble = blameLink ? BAD_LINK : "Evenfall has stopped";
        const farewell = played ? "Thank you for playing" : "The results";
        const detail = problem.replace(/\/link\/(run|room)/g, "its $1");
        showEnd(problem ? trouble : farewell, detail, printed.join("\n"));
    },
};

function fail(heading, detail) {
    app = 0;
    console.error(`evenfall: ${detail}`);
    showEnd(heading, detail);
}

function crash(error) {
    if (document.body.dataset.state !== "ended") {
        const cause = error.message.replace(/ Build with -s.*/, ""); // Emscripten's advice to programmers
        fail(app ? "Evenfall has stopped" : "Evenfall cannot start",
            `${cause}\nCheck the connection and reload, or try a newer browser.`);
    }
}

// Calls a function of src/app/web.h, unless the game is over.
function call(name, ...values) {
    const types = values.map(value => typeof value);
    return app ? game.ccall(name, name.startsWith("web_link") ? "string" : "number", types, values) : 0;
}

// Over plain HTTP there is no clipboard at all.
async function copy(text) {
    try {
        await navigator.clipboard.writeText(text);
        return true;
    } catch (error) {
        return false;
    }
}

async function copyLink(describe, meaning) {
    link = new Link();
    const refusal = call(describe, app);
    if (refusal) {
        say(refusal);
        return;
    }
    const address = await link.address().catch(() => null);
    if (!address) {
        say("This browser is too old to put a file in a link. Save the run from the menu instead.");
    } else if (await copy(address.href)) {
        say(`Link copied. ${meaning}`);
    } else {
        history.replaceState(null, "", address);
        say(`The link is in the address bar; copy it from there. ${meaning}`);
    }
}

function refresh() {
    if (ratioHasChanged()) {
        call("web_resize", app);
    }
    if (call("web_refresh", app)) {
        offerDownloads(game.FS);
        requestAnimationFrame(refresh);
    }
}

function open(words) {
    const bytes = new TextEncoder().encode(words.map(word => `${word}\0`).join(""));
    const address = game._malloc(bytes.length);
    game.HEAPU8.set(bytes, address);
    return game._web_open(address, bytes.length);
}

async function start() {
    const canvas = document.getElementById("canvas");
    const collectEvents = () => call("web_collect_events", app);
    watchKeyboard(canvas, collectEvents); // before SDL listens, so as to be asked first
    watchTouch((button, down) => call("web_touch", button, down));
    game = await createGame({
        canvas,
        page,
        print(line) {
            console.log(line);
            printed.push(line);
        },
        printErr: line => console.warn(line),
    });
    let words;
    try {
        words = await readLink(game.FS, word => game.ccall("web_is_option", "number", ["string"], [word]));
    } catch (error) {
        fail(BAD_LINK, error.message);
        return;
    }
    watchFiles(game.FS, path => call("web_drop", path));
    app = open(words);
    if (!app) {
        return;
    }
    watchScreen(() => call("web_resize", app), full => call("web_note_fullscreen", app, full));
    canvas.addEventListener("webglcontextlost", () =>
        fail("Evenfall has stopped", "The browser took its graphics away. Your progress is saved; reload to go on."));
    document.getElementById("link-here").onclick = () =>
        copyLink("web_link_here", "It opens this room or lab page, with these settings.");
    document.getElementById("link-run").onclick = () =>
        copyLink("web_link_run", "Whoever opens it races your last run.");
    played = true;
    showGame();
    canvas.focus();
    requestAnimationFrame(() => {
        refresh();
        performance.mark("first frame");
    });
}

addEventListener("error", crash);
addEventListener("hashchange", () => location.reload());
start().catch(crash);
