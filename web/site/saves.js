// Keeps the save folder in localStorage, an item for each file. They are all text.
import {say} from "./messages.js";

const PREFIX = "evenfall/";
let refused = false; // from then on the files in memory are the only ones

function withStorage(work) {
    try {
        if (!refused) {
            work(Object.keys(localStorage).filter(key => key.startsWith(PREFIX)).map(key => key.slice(PREFIX.length)));
        }
    } catch (error) {
        refused = true;
        say("The browser's storage is off or full, so your progress lasts only until this tab closes. " +
            "Allow site data to keep it.");
    }
}

export function loadSaves(FS, folder) {
    withStorage(stored => stored.forEach(name => FS.writeFile(folder + name, localStorage.getItem(PREFIX + name))));
}

export function storeSaves(FS, folder) {
    withStorage(stored => {
        const names = FS.readdir(folder).filter(name => !name.startsWith("."));
        names.forEach(name => localStorage.setItem(PREFIX + name, FS.readFile(folder + name, {encoding: "utf8"})));
        stored.filter(name => !names.includes(name)).forEach(name => localStorage.removeItem(PREFIX + name));
    });
}
