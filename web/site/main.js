// Starts the game, gives it the page, and calls it at each refresh of the display.
import createGame from "./evenfall.js";
import {copy} from "./clipboard.js";
import {offerDownloads, watchFiles} from "./files.js";
import {watchKeyboard} from "./keyboard.js";
import {inLinkTerms, Link, readLink} from "./link.js";
import {say, showEnd, showGame, unsay} from "./messages.js";
import {showOffers} from "./offers.js";
import {notePlace, recallPlace} from "./place.js";
import {loadSaves, removeFile, storeFile} from "./saves.js";
import {measurePicture, ratioHasChanged, setFullscreen, watchScreen} from "./screen.js";
import {watchSound} from "./sound.js";
import {watchTouch} from "./touch.js";

const BAD_LINK = "This link cannot be opened";
const printed = [];
const remarks = [];
const phone = matchMedia("(pointer: coarse)");
let offers = [];
let touching = false;
let game = null;
let app = 0; // the address of the game's App, while there is one
let link = null;
let played = false; // rather than run a command that only prints

// What the game may ask of the page: src/platform/page.h.
const page = {
    size: measurePicture,
    isTouched: () => phone.matches,
    setFullscreen,
    watchSound,
    copyText: text => copy(Promise.resolve(text), "These are the page's formulas, as C."),
    loadSaves: folder => loadSaves(game.FS, folder),
    storeFile: (from, to) => storeFile(game.FS, from, to),
    removeFile,
    race: () => (location.search = location.search.replace("inputs=", "ghost=")),
    linkStart: () => (link = new Link()),
    linkOption: (name, value) => link.addOption(name, value),
    linkFile: (name, path) => link.addFile(name, game.FS.readFile(path)),
    linkCopy: meaning => copy(link.address(), meaning),
    offer: offer => offers.push(offer),
    remark: text => remarks.push(text),
    end(problem, blameLink) {
        app = 0;
        const trouble = blameLink ? BAD_LINK : "Evenfall has stopped";
        const farewell = played ? "Thank you for playing" : "The results";
        const output = [...remarks, ...printed].join("\n");
        showEnd(problem ? trouble : farewell, inLinkTerms(problem), inLinkTerms(output));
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

// Calls a function of src/app/*_web.c, unless the game is over.
function call(name, ...values) {
    const types = values.map(value => typeof value);
    return app ? game.ccall(name, /web_(offer|place)/.test(name) ? "string" : "number", types, values) : 0;
}

// A laptop gets the touch layout at a touch, and loses it at a key. It waits until the finger lifts,
// so that the picture does not move under it.
function offer() {
    const isTouch = document.body.classList.contains("touch");
    offers = [];
    if (phone.matches || (call("web_is_touched", app) && (isTouch || !touching))) {
        showOffers(call("web_offer", app) || "", offers, use, text => call("web_type", app, text));
    } else if (isTouch) {
        showOffers("", offers, use, () => {});
    }
}

function use(...deed) {
    call("web_use", app, ...deed);
    offer();
}

function watchGraphics(canvas) {
    canvas.addEventListener("webglcontextlost", event => {
        event.preventDefault(); // asks for it back
        canvas.style.opacity = 0; // or else it is white
        call("web_note_graphics", app, true);
        say("The browser has taken the graphics away. The game will wait for them, or you can reload.", true);
    });
    canvas.addEventListener("webglcontextrestored", () => {
        call("web_note_graphics", app, false);
        canvas.style.opacity = 1;
        unsay();
    });
}

function refresh() {
    if (ratioHasChanged()) {
        call("web_resize", app);
    }
    if (call("web_refresh", app)) {
        offer();
        notePlace(call("web_place", app));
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
    // Before SDL listens, so as to be asked first.
    watchKeyboard(canvas, collectEvents, name => call("web_note_kept_key", app, name),
        event => call("web_shortcut", app, event.key, event.shiftKey));
    watchTouch((button, down) => call("web_hold", app, button, down));
    for (const type of ["touchstart", "touchend", "touchcancel"]) {
        addEventListener(type, event => {
            touching = event.touches.length > 0;
            call("web_touch", app);
        }, {capture: true});
    }
    document.body.classList.toggle("touch", phone.matches);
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
    const place = recallPlace();
    if (place) {
        call("web_resume", app, place);
    }
    watchScreen(() => call("web_resize", app), full => call("web_note_fullscreen", app, full));
    watchGraphics(canvas);
    document.getElementById("link-here").onclick = () => call("web_share_place", app);
    document.getElementById("link-run").onclick = () => call("web_open_send_menu", app);
    offer();
    played = true;
    showGame();
    canvas.focus();
    requestAnimationFrame(() => {
        refresh();
        performance.mark("first frame");
    });
}

addEventListener("error", crash);
// A newer Emscripten reports a failed download only in this way.
addEventListener("unhandledrejection", event => game || crash(event.reason));
addEventListener("hashchange", () => location.reload());
start().catch(crash);
