#include "ui/requests.h"

#include "base/words.h"
#include "view/text.h"

#include <string.h>

/* The editor needs its letters, to type with too. */
enum { IN_BOTH = IN_GAME | IN_LAB, NOT_IN_EDITOR = ANYWHERE & ~IN_EDITOR };

/* clang-format off */
const VerbKind verbs[VERB_COUNT] = {
    [DO_CAP] = {"Rate", "next frame rate", "F", NOT_IN_EDITOR, SDLK_f, .pad = PAD_BACK},
    {"Method", "next method", "M", IN_BOTH, .symbol = SDLK_m},
    {"Tuning", "next tuning of the jump", "T", IN_GAME, .symbol = SDLK_t},
    {"Reset", "put those three back", "Backspace", NOT_IN_EDITOR, .symbol = SDLK_BACKSPACE},
    {"Restart", "restart the room", "R", IN_GAME, SDLK_r, .pad = PAD_Y},
    {"Go on", "go on to a room", "Enter", IN_GAME, SDLK_RETURN, .other_symbol = SDLK_KP_ENTER},
    {"Pause", "pause", "P", IN_BOTH, SDLK_p, .other_symbol = SDLK_PAUSE},
    {"Step", "advance one frame", "O", IN_BOTH, SDLK_o, .other_symbol = SDLK_PERIOD},
    {"Ghost", "ghost: best, shipped, off", "G", IN_GAME, .symbol = SDLK_g},
    {"Watch", "watch the ghost's run", "V", IN_GAME, .symbol = SDLK_v},
    {"Twins", "add a faulty twin", "N", IN_GAME, .symbol = SDLK_n},
    {"Erratic", "erratic 20–60 fps", "E", IN_GAME, .symbol = SDLK_e},
    {"Busy", "busy frames: 95 ms", "B", IN_GAME, .symbol = SDLK_b},
    {"Stall", "inject a 2 s stall", "K", IN_GAME, .symbol = SDLK_k},
    {"Instruments", "instruments and arcs", "I", IN_GAME, .symbol = SDLK_i},
    {"Clear", "clear the arcs", "C", IN_GAME, .symbol = SDLK_c},
    {"Lab", "the lab", "Tab", IN_BOTH, SDLK_TAB, .other_symbol = SDLK_l},
    {"Menu", "menu", "Esc", IN_GAME, SDLK_ESCAPE, .pad = PAD_START},
    {"Help", "this help", "H", NOT_IN_EDITOR, SDLK_h, .other_symbol = SDLK_F1},
    {"Fullscreen", "fullscreen", "F11", ANYWHERE, .symbol = SDLK_F11},
    {"Screenshot", "save a screenshot", "F12", ANYWHERE, .symbol = SDLK_F12},

    [EDIT_PREVIOUS_TOOL] = {"Previous tool", NULL, "Q", ON_GRID, .symbol = SDLK_q},
    {"Next tool", NULL, "W", ON_GRID, SDLK_w, .pad = PAD_SHOULDER},
    {"Undo", "Take back the last change", "Z", ON_GRID, .symbol = SDLK_z},
    {"Redo", "Make that change again", "Y", ON_GRID, .symbol = SDLK_y},
    {"Tools", "Every tile and tool, by name", "Tab", ON_GRID, SDLK_TAB, .pad = PAD_Y},
    {"Fill boxes", "A drag fills a rectangle. So does one with Shift held", "F", ON_GRID, .symbol = SDLK_f},
    {"Zoom", "Show the room larger, or small again. So does a pinch", "M", ON_GRID, .symbol = SDLK_m},
    {"Play", "Play the room from its start", "P", ON_GRID, .symbol = SDLK_p},
    {"Play from cursor", "Play the room from the cursor", "Enter", ON_GRID, SDLK_RETURN, SDLK_KP_ENTER, PAD_BACK},
    {"Can it be beaten?", "The solver looks for a way, which sets the medal times", "B", ON_GRID, .symbol = SDLK_b},
    {"Save", "Keep the room as it now is, to be played", "S", ON_GRID, .symbol = SDLK_s},
    {"Send", "Send the room to a friend as it now is, with its medals", "L", ON_GRID, .symbol = SDLK_l},
    {"More", "The name, the size, your other rooms, and the way out", "Esc", ON_GRID, SDLK_ESCAPE, SDLK_h, PAD_START},
    {"Name", "The room's name, which is shown at the top", "N", ON_GRID, .symbol = SDLK_n},
    {"Hint", "A line that is shown as the room begins", "I", ON_GRID, .symbol = SDLK_i},
    {"Size", "Add or take away columns and rows", "R", ON_GRID, .symbol = SDLK_r},
    {"Time of day", "It sets the sky, the rock and the music", "T", ON_GRID, .symbol = SDLK_t},
    {"Save a copy", .help = "Save it under My rooms as a new room, and go on with that"},
    {"Back to saved", .help = "Go back to the room as it was last saved. Undo takes that back"},
    {"Delete", .help = "Move the room to Deleted rooms, from where it can be brought back"},
    {"New room", .help = "Begin again from nothing. Unsaved work on this one is kept"},
    {"My rooms", .help = "All of your rooms, saved or not"},
    {"Leave", .help = "Back to the game. Unsaved work is kept for next time"},
    [EDIT_REMOVE] = {"Remove", NULL, "Del", ON_GRID, .symbol = SDLK_DELETE},
    {.label = "Stop"}, {.label = "Cancel"}, {.label = "Done"},
};
/* clang-format on */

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

static void append(Phrase *spelled, const char *text) {
    SDL_strlcat(spelled->text, text, sizeof spelled->text);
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
            append(&names, i > 0 ? ", " : "");
            append(&names, key_name(keys[i]));
        }
    }
    return names;
}

const char *pad_name(int code) {
    static const char *const names[] = {"←", "→", "↑", "↓", "A", "B", "X", "Y", "Back", "Start"};
    return names[code - FIRST_PAD_CODE];
}

static void append_control(Phrase *spelled, const char *word, const Bindings *bindings,
                           Device device) {
    static const char *const touch_buttons[BUTTON_COUNT] = {"◀", "▶", "Jump", "Slow"};
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (strcmp(word, button_kinds[button].name) == 0) {
            append(spelled, device == DEVICE_TOUCH     ? touch_buttons[button]
                            : device == DEVICE_GAMEPAD ? pad_name(button_kinds[button].pad[0])
                                                       : key_names(bindings, button, 1).text);
            return;
        }
    }
    const char *name = word;
    for (const VerbKind *hotkey = verbs + 1; hotkey < verbs + HOTKEY_END; hotkey++) {
        if (strcmp(word, hotkey->key) == 0) {
            name = device == DEVICE_TOUCH ? hotkey->label : name;
            name = device == DEVICE_GAMEPAD && hotkey->pad ? pad_name(hotkey->pad) : name;
        }
    }
    append(spelled, name);
}

Phrase spell_keys(const char *text, const Bindings *bindings, Device device) {
    Phrase spelled = {""};
    while (*text) {
        Phrase piece;
        size_t length = strcspn(text + 1, *text == '{' ? "}" : "{") + 1;
        bool braced = *text == '{' && text[length] == '}';
        snprintf(piece.text, sizeof piece.text, "%.*s", (int)length - braced, text + braced);
        if (!braced) {
            append(&spelled, piece.text);
        } else if (same_word(piece.text, "press")) {
            const char *tap = *piece.text == 'P' ? "Tap" : "tap";
            append(&spelled, device == DEVICE_TOUCH ? tap : piece.text);
        } else {
            append(&spelled, KEY_START);
            append_control(&spelled, piece.text, bindings, device);
            append(&spelled, MARKUP_END);
        }
        text += length + braced;
    }
    return spelled;
}
