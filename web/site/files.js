// Files come in by a drop or the picker, and go out as downloads.
import {say, unsay} from "./messages.js";

const INBOX = "/files";
const OUTBOX = "/downloads"; // the game's current folder, where it puts what the player asks to save
const sent = new Set([".", ".."]);

export function watchFiles(FS, open) {
    const picker = document.getElementById("picker");
    FS.mkdir(INBOX);
    FS.mkdir(OUTBOX);
    FS.chdir(OUTBOX);

    async function take(files) {
        // A run that comes with its room is no race. It gives the room its medals, so it must be there first.
        const hasItsRoom = ({name}) => name.endsWith(".inputs") &&
            files.some(other => other.name === name.replace(/inputs$/, "level"));
        for (const file of [...files].sort((a, b) => hasItsRoom(b) - hasItsRoom(a))) {
            unsay(); // it was about another file
            try {
                FS.writeFile(`${INBOX}/${file.name}`, new Uint8Array(await file.arrayBuffer()), {canOwn: true});
                if (!hasItsRoom(file)) {
                    open(`${INBOX}/${file.name}`);
                }
            } catch (error) {
                say(`${file.name} cannot be read. It may be a folder, or too large; choose a single, smaller file.`);
            }
        }
        document.getElementById("canvas").focus();
    }

    document.getElementById("open").onclick = () => picker.click();
    picker.onchange = () => {
        take([...picker.files]);
        picker.value = ""; // so that the same file can be chosen again
    };
    for (const type of ["dragover", "dragleave", "drop"]) {
        addEventListener(type, event => {
            event.preventDefault();
            document.body.classList.toggle("dropping", type === "dragover");
        });
    }
    addEventListener("drop", event => take([...event.dataTransfer.files]));
}

export function offerDownloads(FS) {
    for (const name of FS.readdir(OUTBOX).filter(found => !sent.has(found))) {
        const anchor = document.createElement("a");
        anchor.href = URL.createObjectURL(new Blob([FS.readFile(`${OUTBOX}/${name}`)]));
        anchor.download = name;
        anchor.click();
        setTimeout(() => URL.revokeObjectURL(anchor.href), 60000);
        FS.truncate(`${OUTBOX}/${name}`, 0); // the name stays taken, so the next file gets a new one
        sent.add(name);
    }
}
