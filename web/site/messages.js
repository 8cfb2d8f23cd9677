// What the page says. Some of it comes from links and files, so it is only ever set as text.
/** @param {string} id */
const element = id => /** @type {HTMLElement} */ (document.getElementById(id));
const toast = element("toast");
let timer = 0;

export function unsay() {
    clearTimeout(timer);
    toast.replaceChildren();
}

/** @param {string} text */
export function say(text, stays = false) {
    unsay();
    toast.textContent = text;
    timer = stays ? 0 : setTimeout(unsay, 2500 + 50 * text.length);
}

export function showGame() {
    document.body.dataset.state = "playing";
}

/** @param {string} heading @param {string} detail */
export function showEnd(heading, detail, output = "") {
    const again = element("again");
    const afresh = element("afresh");
    document.body.dataset.state = "ended";
    element("heading").textContent = heading;
    element("detail").textContent = detail;
    element("output").textContent = output;
    again.textContent = detail ? "Try again" : "Play again";
    again.onclick = () => location.reload();
    afresh.hidden = !location.search && !location.hash;
    (detail && !afresh.hidden ? afresh : again).focus({preventScroll: true});
}
