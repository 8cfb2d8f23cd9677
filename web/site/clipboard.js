// Copying. A browser may refuse: over plain HTTP, in another site's frame, or too long after a press.
// The text is then shown in a field, where the player can always copy it.
import {say} from "./messages.js";

const dialog = document.getElementById("copier");
const field = dialog.querySelector("textarea");

function offerField(text, meaning) {
    field.value = text;
    dialog.querySelector("p").textContent = meaning;
    document.getElementById("copy").onclick = () => {
        field.select();
        if (document.execCommand("copy")) { // the old way, which asks for no permission
            dialog.close();
            say(`Copied. ${meaning}`);
        } else {
            dialog.querySelector("p").textContent = "The browser refused. Copy the selected text yourself.";
        }
    };
    if (!dialog.open) {
        dialog.showModal();
    }
    field.select();
}

// Safari refuses a write that comes after an await, so it is begun at once with a promise of the text.
export async function copy(promise, meaning) {
    try {
        const blob = promise.then(text => new Blob([text], {type: "text/plain"}));
        blob.catch(() => {}); // reported below
        await navigator.clipboard.write([new ClipboardItem({"text/plain": blob})]);
        say(`Copied. ${meaning}`);
    } catch (error) {
        promise.then(text => offerField(text, meaning), cause => say(cause.message));
    }
}

dialog.onclose = () => document.getElementById("canvas").focus();
document.getElementById("close").onclick = () => dialog.close();
