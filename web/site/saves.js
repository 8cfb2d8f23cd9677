// Keeps the save folder in localStorage, an item for each file. They are all text. The storage is
// the truth: a file is written only if it could be stored, and another tab's changes are taken.
import {say} from "./messages.js";

/**
 * @typedef {object} FileSystem Emscripten's
 * @property {(path: string) => Uint8Array} readFile
 * @property {(path: string, text: string) => void} writeFile
 * @property {(path: string) => void} unlink
 * @property {(path: string, read: number, written: number) => void} utime
 */

const PREFIX = "evenfall/";
const LATEST = "evenfall-latest-draft"; // which stands in for the files' times
const WARNED = "evenfall-warned";
const BACK_UP = "To be safe, choose Rooms, My rooms, Back up.";

/** @type {Map<string, string>} what the files in memory hold, by name */
const known = new Map();
let folder = "";
let hasAsked = false;

/** @returns {Storage | null} none if it is off, and then the files in memory are the only ones */
function storage() {
    try {
        return localStorage;
    } catch (error) {
        return null;
    }
}

/** @param {string} path @returns {string} its name if it is a save, or else "" */
function nameOf(path) {
    return folder && path.startsWith(folder) ? path.slice(folder.length) : "";
}

/** A browser may erase a site's storage, as Safari does after a week away or in another site's frame. */
async function askToKeep() {
    hasAsked = true;
    const granted = storage() && self === top && await navigator.storage?.persist?.().catch(() => false);
    if (!granted && !storage()?.getItem(WARNED)) {
        say(storage() ? `This browser may erase the rooms that you make, if you stay away for a while. ${BACK_UP}`
            : `The browser's storage is off, so your rooms last only until this tab closes. ${BACK_UP}`);
        storage()?.setItem(WARNED, "1");
    }
}

/** @param {FileSystem} FS @param {string} where */
export function loadSaves(FS, where) {
    const items = storage();
    if (!folder) {
        folder = where;
        addEventListener("storage", () => loadSaves(FS, where));
        if (!items) {
            say("The browser's storage is off, so your progress lasts only until this tab closes. " +
                "Allow site data to keep it.");
        }
    }
    for (const name of [...known.keys()].filter(old => items && items.getItem(PREFIX + old) === null)) {
        known.delete(name);
        FS.unlink(folder + name);
    }
    for (const [key, text] of Object.entries(items ?? {}).filter(([item]) => item.startsWith(PREFIX))) {
        const name = key.slice(PREFIX.length);
        if (known.get(name) !== text) {
            const time = Date.now() + Number(name === items?.getItem(LATEST)) * 1000;
            known.set(name, text);
            FS.writeFile(folder + name, text);
            FS.utime(folder + name, time, time);
        }
    }
}

/** @param {string} path */
export function removeFile(path) {
    if (known.delete(nameOf(path))) {
        storage()?.removeItem(PREFIX + nameOf(path));
    }
}

/**
 * Call before a file is renamed.
 * @param {FileSystem} FS @param {string} from @param {string} to
 * @returns {boolean} false if the storage is full
 */
export function storeFile(FS, from, to) {
    const name = nameOf(to);
    if (!name) {
        return true;
    }
    const text = new TextDecoder().decode(FS.readFile(from));
    try {
        if (name.endsWith(".draft")) {
            storage()?.setItem(LATEST, name);
        }
        storage()?.setItem(PREFIX + name, text);
    } catch (error) {
        return false;
    }
    known.set(name, text);
    removeFile(from);
    if (!hasAsked && /\.(level|draft)$/.test(name)) {
        askToKeep();
    }
    return true;
}
