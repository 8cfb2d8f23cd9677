#include "scenes/hotkeys.h"

#include "run/twins.h"
#include "view/text.h"

const Hotkey hotkeys[HOTKEY_COUNT] = {
    [HOTKEY_CAP] = {"F", "next frame cap", SDLK_f, 0, PAD_BACK, true},
    [HOTKEY_METHOD] = {"M", "next method", SDLK_m, 0, 0, false},
    [HOTKEY_RESET] = {"Backspace", "reset cap and method", SDLK_BACKSPACE, 0, 0, true},
    [HOTKEY_TUNING] = {"T", "next tuning", SDLK_t, 0, 0, false},
    [HOTKEY_TWIN] = {"N", "add a twin", SDLK_n, 0, 0, false},
    [HOTKEY_ERRATIC] = {"E", "erratic 20–60 fps", SDLK_e, 0, 0, false},
    [HOTKEY_BUSY] = {"B", "busy frames: 95 ms", SDLK_b, 0, 0, false},
    [HOTKEY_STALL] = {"K", "inject a 2 s stall", SDLK_k, 0, 0, false},
    [HOTKEY_PAUSE] = {"P", "pause", SDLK_p, SDLK_PAUSE, 0, false},
    [HOTKEY_ADVANCE] = {"O", "advance one frame", SDLK_o, SDLK_PERIOD, 0, false},
    [HOTKEY_RESTART] = {"R", "restart the room", SDLK_r, 0, PAD_Y, false},
    [HOTKEY_GHOST] = {"G", "ghost: best, shipped, off", SDLK_g, 0, 0, false},
    [HOTKEY_INSTRUMENTS] = {"I", "instruments and arcs", SDLK_i, 0, 0, false},
    [HOTKEY_CLEAR] = {"C", "clear the arcs", SDLK_c, 0, 0, false},
    [HOTKEY_LAB] = {"Tab", "the lab", SDLK_TAB, SDLK_l, 0, false},
    [HOTKEY_MENU] = {"Esc", "menu", SDLK_ESCAPE, 0, PAD_START, false},
    [HOTKEY_HELP] = {"H", "this help", SDLK_h, SDLK_F1, 0, false},
    [HOTKEY_FULLSCREEN] = {"F11", "fullscreen", SDLK_F11, 0, 0, true},
    [HOTKEY_SCREENSHOT] = {"F12", "save a screenshot", SDLK_F12, 0, 0, true},
};

HotkeyId hotkey_on(const Event *event) {
    for (int id = 0; id < HOTKEY_COUNT; id++) {
        const Hotkey *hotkey = &hotkeys[id];
        if (event->symbol ? event->symbol == hotkey->symbol || event->symbol == hotkey->other_symbol
                          : event->code > 0 && event->code == hotkey->pad) {
            return (HotkeyId)id;
        }
    }
    return NO_HOTKEY;
}

HotkeyId hotkey_pressed(const Event *event, const Bindings *bindings) {
    HotkeyId hotkey = button_of(bindings, event->code) < 0 ? hotkey_on(event) : NO_HOTKEY;
    bool repeats = event->kind == EVENT_REPEAT && hotkey == HOTKEY_ADVANCE;
    return event->kind == EVENT_DOWN || repeats ? hotkey : NO_HOTKEY;
}

static void say_method_and_cap(Shared *shared, const char *opening) {
    notice_say(&shared->notice, "%s: the method is " KEY("%s") " and the cap is " KEY("%s"),
               opening, methods[shared->setup.method].name, pacing_name(&shared->pacing).text);
}

void put_back_method_and_cap(Shared *shared) {
    Choices *setup = &shared->setup;
    Pacing *pacing = &shared->pacing;
    double cap = setup->usual_cap != 0 ? setup->usual_cap : shared->saves.settings.cap;
    bool cap_changed = pacing->cap != cap || pacing->erratic || pacing->busy;
    if (cap_changed) {
        pacing_set_cap(pacing, cap);
    }
    if (cap_changed || setup->method != setup->usual_method) {
        setup->method = setup->usual_method;
        say_method_and_cap(shared, "Put back for the rooms");
    }
}

void hotkey_apply(HotkeyId hotkey, Shared *shared) {
    Choices *setup = &shared->setup;
    Pacing *pacing = &shared->pacing;
    int direction =
        shared->keys.press[CODE_LEFT_SHIFT] || shared->keys.press[CODE_RIGHT_SHIFT] ? -1 : 1;
    switch (hotkey) {
    case HOTKEY_CAP:
        pacing_set_cap(pacing, cap_step(pacing->cap, direction));
        break;
    case HOTKEY_METHOD:
        setup->method = wrap(setup->method + direction, METHOD_COUNT);
        notice_say(&shared->notice, KEY("%s") ": %s", methods[setup->method].name,
                   methods[setup->method].summary);
        break;
    case HOTKEY_RESET:
        setup->method = METHOD_STEADY;
        pacing_set_cap(pacing, shared->saves.settings.cap);
        say_method_and_cap(shared, "Reset");
        break;
    case HOTKEY_TUNING:
        setup->tuning = tuning_step(&setup->tunings, &setup->tuning, 1);
        notice_say(&shared->notice, KEY("%s") ": %g px in %g s", tuning_name(&setup->tuning),
                   setup->tuning.player.jump.height, setup->tuning.player.jump.duration);
        break;
    case HOTKEY_TWIN:
        setup->twins = wrap(setup->twins + 1, MAX_TWINS + 1);
        break;
    case HOTKEY_ERRATIC:
        pacing->erratic = !pacing->erratic;
        break;
    case HOTKEY_BUSY:
        pacing->busy = !pacing->busy;
        notice_say(&shared->notice, "%s",
                   pacing->busy
                       ? "Each frame is now busy for " KEY("95 ms") ", and reads no key"
                                                                    " meanwhile. Try a short hop."
                       : "Frames are light again");
        break;
    case HOTKEY_STALL:
        pacing->stall_wanted = true;
        attempt_void(&shared->journey.attempt, "injected stall");
        notice_say(&shared->notice, "One frame of " KEY("2 s") ": a stall");
        break;
    case HOTKEY_FULLSCREEN:
        shared->saves.settings.fullscreen = !shared->saves.settings.fullscreen;
        saves_store_settings(&shared->saves);
        break;
    default:
        break;
    }
}
