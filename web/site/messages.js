// What the page says. Some of it comes from links and files, so it is only ever set as text.
const toast = document.getElementById("toast");
let timer = 0;

export function unsay() {
    clearTimeout(timer);
    toast.replaceChildren();
}

export function say(text, stays = false) {
    unsay();
    toast.textContent = text;
    timer = stays ? 0 : setTimeout(unsay, 2500 + 50 * text.length);
}

export function showGame() {
    document.body.dataset.state = "playing";
}

export function showEnd(heading, detail, output = "") {
    const again = document.getElementById("again");
    const afresh = document.getElementById("afresh");
    document.body.dataset.state = "ended";
    document.getElementById("heading").textContent = heading;
    document.getElementById("detail").textContent = detail;
    document.getElementById("output").textContent = output;
    again.textContent = detail ? "Try again" : "Play again";
    again.onclick = () => location.reload();
    afresh.hidden = !location.search && !location.hash;
    (detail && !afresh.hidden ? afresh : again).focus({preventScroll: true});
}
