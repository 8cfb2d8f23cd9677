// Shows the game's widgets on a touch screen, after each frame: see src/app/touch_web.c.

/**
 * @typedef {object} Offer
 * @property {string} style its kind, and then any of dim, lit, chosen and repeats
 * @property {string} text in cells, parted by tabs
 * @property {number[]} deed what it asks for
 */

/** @type {Record<string, string>} the element that each kind goes in */
const PLACES = {
    command: "commands", transport: "transport", slider: "transport", notice: "notice", field: "typing",
    caption: "captions", cells: "captions", hint: "hint", title: "rows", row: "rows", stepper: "rows", note: "rows",
};
const FIRST_REPEAT_MS = 400, REPEAT_MS = 80;

/** @type {Map<string, HTMLElement>} by what each does. One that is kept keeps the finger on it. */
const shown = new Map();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {...(Node | string)} children
 */
function make(tag, ...children) {
    const element = document.createElement(tag);
    element.append(...children);
    return element;
}

/**
 * The game's markup is in src/view/text.h.
 * @param {string} text
 */
function marked(text) {
    return make("span", ...text.split(/([\x01\x02][^\x01-\x03]*)\x03?/).map(part =>
        /^[\x01\x02]/.test(part) ? make(part[0] === "\x01" ? "b" : "i", part.slice(1)) : part));
}

/**
 * It acts when it is let go, unless it has been repeating.
 * @param {() => unknown} act @param {string} label
 */
function button(act, label = "") {
    const made = make("button", label);
    let timer = 0;
    let repeated = false;
    const stop = () => clearTimeout(timer);
    const isLive = () => made.isConnected && !made.closest(".dim");
    const repeat = () => {
        repeated = true;
        if (isLive()) {
            timer = setTimeout(repeat, REPEAT_MS);
            act();
        }
    };
    made.tabIndex = -1;
    made.onclick = () => !repeated && isLive() && act();
    made.onpointerdown = () => {
        stop();
        repeated = false;
        timer = made.closest(".repeats") ? setTimeout(repeat, FIRST_REPEAT_MS) : 0;
    };
    made.onpointerup = made.onpointercancel = made.onpointerleave = stop;
    made.oncontextmenu = event => event.preventDefault();
    return made;
}

/**
 * @param {string} kind @param {string} text
 * @param {(amount: number) => void} use @param {(text: string) => void} type
 * @returns {HTMLElement}
 */
function build(kind, text, use, type) {
    if (kind === "field") {
        const field = Object.assign(make("input"), {value: text, enterKeyHint: "done", ariaLabel: "The words"});
        field.oninput = () => type(field.value);
        field.onkeydown = event => event.key === "Enter" && !event.isComposing && use(1);
        queueMicrotask(() => field.focus());
        return field;
    }
    if (kind === "slider") {
        const slider = Object.assign(make("input"), {type: "range", max: "1", step: "any", ariaLabel: "Time"});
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
                command.click();
            }
        });
        return command;
    }
    return kind === "row" ? button(() => use(1)) : make("p");
}

/** @param {HTMLElement} element @param {Offer} offer */
function fill(element, {style, text}) {
    if (element.className !== style) {
        element.className = style;
        element.setAttribute("aria-disabled", String(element.classList.contains("dim")));
    }
    if (element.dataset.text !== text) {
        element.dataset.text = text;
        if (!(element instanceof HTMLInputElement)) {
            (element.querySelector("p") || element).replaceChildren(...text.split("\t").map(marked));
        } else if (element.type === "range") { // a field keeps what was typed
            element.value = text;
        }
    }
}

/**
 * With no layout it is not a touch screen.
 * @param {string} layout @param {Offer[]} offers
 * @param {(...deed: number[]) => void} use @param {(text: string) => void} type
 */
export function showOffers(layout, offers, use, type) {
    const unused = new Set(shown.keys());
    const chosen = document.querySelector(".chosen");
    /** @type {Record<string, number>} */
    const repeats = {};
    const placed = offers.map(offer => {
        const kind = offer.style.split(" ")[0];
        const name = `${kind} ${offer.deed}`;
        const key = `${name} ${repeats[name] = (repeats[name] || 0) + 1}`;
        const element = shown.get(key) ?? build(kind, offer.text, amount => use(...offer.deed, amount), type);
        unused.delete(key);
        shown.set(key, element);
        fill(element, offer);
        return {element, place: PLACES[kind]};
    });
    for (const key of unused) {
        if (shown.get(key) === document.activeElement) {
            document.getElementById("canvas")?.focus();
        }
        shown.get(key)?.remove();
        shown.delete(key);
    }
    /** @type {Record<string, HTMLElement>} */
    const last = {};
    for (const {element, place} of placed) {
        const parent = /** @type {HTMLElement} */ (document.getElementById(place));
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
    // A row that was tapped is in view, and must not move under the finger.
    const now = document.querySelector(".chosen");
    if (now && now !== chosen && layout.includes("menu") && !now.contains(document.activeElement)) {
        now.scrollIntoView({block: "nearest"});
    }
}
