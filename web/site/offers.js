// Shows what the game offers a touch screen, after each frame: see src/app/touch_web.c.
// An offer's text is in cells, parted by tabs, and the first word of its style is its kind.
const PLACES = {
    command: "commands", transport: "transport", slider: "transport", notice: "notice", field: "typing",
    caption: "captions", cells: "captions", title: "rows", row: "rows", stepper: "rows", note: "rows",
};
const shown = new Map(); // the elements, by what each does. One that is kept keeps the finger on it.

function make(tag, ...children) {
    const element = document.createElement(tag);
    element.append(...children);
    return element;
}

// The game's markup is in src/view/text.h.
function marked(text) {
    return make("span", ...text.split(/([\x01\x02][^\x01-\x03]*)\x03?/).map(part =>
        /^[\x01\x02]/.test(part) ? make(part[0] === "\x01" ? "b" : "i", part.slice(1)) : part));
}

function button(act, ...children) {
    return Object.assign(make("button", ...children), {onclick: act, tabIndex: -1});
}

function build(kind, text, use, type) {
    if (kind === "field") {
        const field = Object.assign(make("input"), {value: text, enterKeyHint: "done", ariaLabel: "The words"});
        field.oninput = () => type(field.value);
        field.onkeydown = event => event.key === "Enter" && !event.isComposing && use(1);
        queueMicrotask(() => field.focus());
        return field;
    }
    if (kind === "slider") {
        const slider = Object.assign(make("input"), {type: "range", max: 1, step: "any", ariaLabel: "Time"});
        slider.oninput = () => use(slider.valueAsNumber);
        return slider;
    }
    if (kind === "stepper") {
        return make("div", button(() => use(-1), "◀"), make("p"), button(() => use(1), "▶"));
    }
    if (kind === "command" || kind === "transport") {
        // No click comes while another thumb is down, or just after a swipe. This also keeps one from
        // landing on a new menu.
        const command = button(() => use(1));
        command.addEventListener("touchend", event => {
            const {clientX, clientY} = event.changedTouches[0];
            event.preventDefault();
            if (command.contains(document.elementFromPoint(clientX, clientY))) {
                use(1);
            }
        });
        return command;
    }
    return kind === "row" || kind === "transport" ? button(() => use(1)) : make("p");
}

function fill(element, {style, text}) {
    if (element.className !== style) {
        element.className = style;
    }
    if (element.dataset.text !== text) {
        element.dataset.text = text;
        if (element.type === "range") {
            element.value = text;
        } else if (element.type !== "text") { // which keeps what was typed
            (element.querySelector("p") || element).replaceChildren(...text.split("\t").map(marked));
        }
    }
}

// Each offer has a style, a text and the numbers of its deed. With no layout it is not a touch screen.
export function showOffers(layout, offers, use, type) {
    const unused = new Set(shown.keys());
    const last = {}; // in each place
    const repeats = {};
    const chosen = document.querySelector(".chosen");
    for (const offer of offers) {
        const kind = offer.style.split(" ")[0];
        const name = `${kind} ${offer.deed}`;
        const key = `${name} ${repeats[name] = (repeats[name] || 0) + 1}`;
        if (!unused.delete(key)) {
            shown.set(key, build(kind, offer.text, amount => use(...offer.deed, amount), type));
        }
        offer.element = shown.get(key);
        offer.place = PLACES[kind];
        fill(offer.element, offer);
    }
    for (const key of unused) {
        if (shown.get(key) === document.activeElement) {
            document.getElementById("canvas").focus();
        }
        shown.get(key).remove();
        shown.delete(key);
    }
    for (const {element, place} of offers) {
        const parent = document.getElementById(place);
        const next = last[place] ? last[place].nextSibling : parent.firstChild;
        if (next !== element) {
            parent.insertBefore(element, next);
        }
        last[place] = element;
    }
    if (document.body.dataset.layout !== layout) {
        document.body.dataset.layout = layout;
        document.body.classList.toggle("touch", layout !== "");
    }
    const now = document.querySelector(".chosen");
    if (now && now !== chosen) {
        now.scrollIntoView({block: "nearest"});
    }
}
