#include "game/requests.h"

#include "base/words.h"
#include "view/text.h"

#include <string.h>

/* The editor needs its letters, to type with too. */
enum { IN_BOTH = IN_GAME | IN_LAB, NOT_IN_EDITOR = ANYWHERE & ~IN_EDITOR };

const Hotkey hotkeys[HOTKEY_END] = {
    [DO_CAP] = {"F", "next frame rate", NOT_IN_EDITOR, SDLK_f, .pad = PAD_BACK, .touch = "Rate"},
    [DO_METHOD] = {"M", "next method", IN_BOTH, SDLK_m, .touch = "Method"},
    [DO_TUNING] = {"T", "next tuning of the jump", IN_GAME, .symbol = SDLK_t},
    [DO_RESET] = {"Backspace", "put those three back", NOT_IN_EDITOR, SDLK_BACKSPACE,
                  .touch = "Reset"},
    [DO_RESTART] = {"R", "restart the room", IN_GAME, SDLK_r, .pad = PAD_Y, .touch = "Restart"},
    [DO_GO_ON] = {"Enter", "go on to a room", IN_GAME, SDLK_RETURN, SDLK_KP_ENTER,
                  .touch = "Go on"},
    [DO_PAUSE] = {"P", "pause", IN_BOTH, SDLK_p, SDLK_PAUSE, .touch = "Pause"},
    [DO_ADVANCE] = {"O", "advance one frame", IN_BOTH, SDLK_o, SDLK_PERIOD, .touch = "Step"},
    [DO_GHOST] = {"G", "ghost: best, shipped, off", IN_GAME, SDLK_g, .touch = "Ghost"},
    [DO_WATCH] = {"V", "watch the ghost's run", IN_GAME, SDLK_v, .touch = "Watch"},
    [DO_TWINS] = {"N", "add a faulty twin", IN_GAME, .symbol = SDLK_n},
    [DO_ERRATIC] = {"E", "erratic 20–60 fps", IN_GAME, .symbol = SDLK_e},
    [DO_BUSY] = {"B", "busy frames: 95 ms", IN_GAME, .symbol = SDLK_b},
    [DO_STALL] = {"K", "inject a 2 s stall", IN_GAME, .symbol = SDLK_k},
    [DO_INSTRUMENTS] = {"I", "instruments and arcs", IN_GAME, .symbol = SDLK_i},
    [DO_CLEAR] = {"C", "clear the arcs", IN_GAME, .symbol = SDLK_c},
    [DO_LAB] = {"Tab", "the lab", IN_BOTH, SDLK_TAB, SDLK_l, .touch = "Lab"},
    [DO_MENU] = {"Esc", "menu", IN_GAME, SDLK_ESCAPE, .pad = PAD_START, .touch = "Menu"},
    [DO_HELP] = {"H", "this help", NOT_IN_EDITOR, SDLK_h, SDLK_F1, .touch = "Help"},
    [DO_FULLSCREEN] = {"F11", "fullscreen", ANYWHERE, .symbol = SDLK_F11},
    [DO_SCREENSHOT] = {"F12", "save a screenshot", ANYWHERE, .symbol = SDLK_F12},
};

Verb hotkey_on(const Event *event) {
    for (int verb = DO_NOTHING + 1; verb < HOTKEY_END; verb++) {
        const Hotkey *hotkey = &hotkeys[verb];
        if (event->symbol ? event->symbol == hotkey->symbol || event->symbol == hotkey->other_symbol
                          : event->code > 0 && event->code == hotkey->pad) {
            return (Verb)verb;
        }
    }
    return DO_NOTHING;
}

Request hotkey_pressed(const Event *event, unsigned place, const Keys *keys,
                       const Bindings *bindings) {
    Verb verb = button_of(bindings, event->code) < 0 ? hotkey_on(event) : DO_NOTHING;
    bool pressed = event->kind == EVENT_DOWN || (event->kind == EVENT_REPEAT && verb == DO_ADVANCE);
    bool shifted = keys->press[CODE_LEFT_SHIFT] || keys->press[CODE_RIGHT_SHIFT];
    return pressed && hotkeys[verb].places & place ? (Request){verb, shifted ? -1 : 1} : NO_REQUEST;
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

static const char *pad_name(int code) {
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
    for (const Hotkey *hotkey = hotkeys + 1; hotkey < hotkeys + HOTKEY_END; hotkey++) {
        if (strcmp(word, hotkey->key) == 0) {
            name = device == DEVICE_TOUCH && hotkey->touch ? hotkey->touch : name;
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
