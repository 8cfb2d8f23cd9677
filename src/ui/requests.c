#include "ui/requests.h"

#include "view/text.h"

/* The editor needs its letters, to type with too. */
enum { IN_BOTH = IN_GAME | IN_LAB, NOT_IN_EDITOR = ANYWHERE & ~IN_EDITOR };

#define AS_KIND(verb, ...) [verb] = {__VA_ARGS__},
const VerbKind verbs[VERB_COUNT] = {HOTKEYS(AS_KIND) EDITOR_COMMANDS(AS_KIND)};

Verb hotkey_on(const Event *event, unsigned places) {
    for (const VerbKind *kind = verbs; kind < verbs + VERB_COUNT; kind++) {
        if (kind->places & places &&
            (event->symbol ? event->symbol == kind->symbol || event->symbol == kind->other_symbol
                           : event->code > 0 && event->code == kind->pad)) {
            return (Verb)(kind - verbs);
        }
    }
    return DO_NOTHING;
}

Request hotkey_pressed(const Event *event, unsigned place, const Keys *keys,
                       const Bindings *bindings) {
    Verb verb = button_of(bindings, event->code) < 0 ? hotkey_on(event, place) : DO_NOTHING;
    bool repeats = verb == DO_ADVANCE || (verb > EDIT_TOOL && verb <= EDIT_REDO);
    bool pressed = event->kind == EVENT_DOWN || (event->kind == EVENT_REPEAT && repeats);
    return (Request){pressed ? verb : DO_NOTHING, 0, shift_is_down(keys) ? -1 : 1, 0};
}

static const char *key_name(int code) {
    static const char *const arrows[] = {"→", "←", "↓", "↑"};
    if (code >= CODE_RIGHT && code <= CODE_UP) {
        return arrows[code - CODE_RIGHT];
    }
    if (code == CODE_LEFT_SHIFT) {
        return "Shift";
    }
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)code));
    return *name ? name : "?";
}

Phrase key_names(const Bindings *bindings, int button, int most) {
    Phrase names = {""};
    const int *keys = bindings->keys[button];
    for (int i = 0; i < most && i < KEYS_PER_BUTTON && keys[i]; i++) {
        if (keys[i] != CODE_RIGHT_SHIFT || keys[0] != CODE_LEFT_SHIFT) {
            phrase_add(&names, "%s%s", i > 0 ? ", " : "", key_name(keys[i]));
        }
    }
    return names;
}

const char *pad_name(int code) {
    static const char *const names[] = {"←", "→", "↑", "↓", "A", "B", "X", "Y", "Back", "Start"};
    return names[code - FIRST_PAD_CODE];
}

static Phrase control_name(const char *word, const Bindings *bindings, Device device) {
    static const char *const touch_buttons[BUTTON_COUNT] = {"◀", "▶", "Jump", "Slow"};
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (strcmp(word, button_kinds[button].name) == 0) {
            return device == DEVICE_KEYBOARD
                       ? key_names(bindings, button, 1)
                       : phrase("%s", device == DEVICE_TOUCH
                                          ? touch_buttons[button]
                                          : pad_name(button_kinds[button].pad[0]));
        }
    }
    const char *name = word;
    for (const VerbKind *hotkey = verbs + 1; hotkey < verbs + HOTKEY_END; hotkey++) {
        if (strcmp(word, hotkey->key) == 0) {
            name = device == DEVICE_TOUCH ? hotkey->label : name;
            name = device == DEVICE_GAMEPAD && hotkey->pad ? pad_name(hotkey->pad) : name;
        }
    }
    return phrase("%s", name);
}

Phrase spell_keys(const char *text, const Bindings *bindings, Device device) {
    Phrase spelled = {""};
    while (*text) {
        size_t length = strcspn(text + 1, *text == '{' ? "}" : "{") + 1;
        bool braced = *text == '{' && text[length] == '}';
        Phrase piece = phrase("%.*s", (int)length - braced, text + braced);
        if (braced && !same_word(piece.text, "press")) {
            piece = phrase(KEY("%s"), control_name(piece.text, bindings, device).text);
        } else if (braced && device == DEVICE_TOUCH) {
            piece = phrase(*piece.text == 'P' ? "Tap" : "tap");
        }
        phrase_add(&spelled, "%s", piece.text);
        text += length + braced;
    }
    return spelled;
}
