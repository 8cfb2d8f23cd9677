#include "scenes/buttons.h"

int button_of(const Bindings *bindings, int code) {
    static const int pad[BUTTON_COUNT][2] = {
        {PAD_LEFT, PAD_LEFT}, {PAD_RIGHT, PAD_RIGHT}, {PAD_A, PAD_A}, {PAD_X, PAD_SHOULDER}};
    for (int button = 0; button < BUTTON_COUNT && code > 0; button++) {
        for (int i = 0; i < KEYS_PER_BUTTON; i++) {
            if (bindings->keys[button][i] == code || PAD_CODE(pad[button][i % 2]) == code) {
                return button;
            }
        }
    }
    return -1;
}

void buttons_send(Buttons *buttons, const Bindings *bindings, int64_t time_ns, ef_input *queue) {
    unsigned held = 0;
    for (int code = 0; code < CODE_COUNT; code++) {
        int button = buttons->down[code] ? button_of(bindings, code) : -1;
        held |= button < 0 ? 0 : 1U << button;
    }
    for (int button = 0; button < BUTTON_COUNT; button++) {
        unsigned bit = 1U << button;
        if ((held ^ buttons->sent) & bit &&
            ef_input_push_live(queue, time_ns, button, held & bit)) {
            buttons->sent ^= bit;
        }
    }
}

bool buttons_handle(Buttons *buttons, const Bindings *bindings, const Event *event,
                    ef_input *queue) {
    int button = button_of(bindings, event->code);
    if (button < 0) {
        return false;
    }
    /* A repeat shows that a key was held through a menu. It is never a new jump. */
    if (event->kind != EVENT_REPEAT || button != EF_JUMP) {
        buttons->down[event->code] = event->kind != EVENT_UP;
        buttons_send(buttons, bindings, event->time_ns, queue);
    }
    return true;
}

void buttons_release_all(Buttons *buttons) {
    *buttons = (Buttons){.sent = buttons->sent};
}

void bindings_assign(Bindings *bindings, int button, int code) {
    int owner = button_of(bindings, code);
    if (owner >= 0 && owner != button) {
        int left[KEYS_PER_BUTTON] = {0};
        int count = 0;
        for (int i = 0; i < KEYS_PER_BUTTON; i++) {
            if (bindings->keys[owner][i] && bindings->keys[owner][i] != code) {
                left[count++] = bindings->keys[owner][i];
            }
        }
        SDL_memcpy(bindings->keys[owner], count > 0 ? left : bindings->keys[button], sizeof left);
    }
    SDL_zeroa(bindings->keys[button]);
    bindings->keys[button][0] = code;
}

static const char *key_name(int code) {
    static const char *const arrows[] = {"→", "←", "↓", "↑"};
    if (code >= SDL_SCANCODE_RIGHT && code <= SDL_SCANCODE_UP) {
        return arrows[code - SDL_SCANCODE_RIGHT];
    }
    if (code == SDL_SCANCODE_LSHIFT) {
        return "Shift";
    }
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)code));
    return *name ? name : "?";
}

KeyNames key_names(const Bindings *bindings, int button, int most) {
    KeyNames names = {""};
    const int *keys = bindings->keys[button];
    for (int i = 0; i < most && i < KEYS_PER_BUTTON && keys[i]; i++) {
        if (keys[i] != SDL_SCANCODE_RSHIFT || keys[0] != SDL_SCANCODE_LSHIFT) {
            SDL_strlcat(names.text, i > 0 ? ", " : "", sizeof names.text);
            SDL_strlcat(names.text, key_name(keys[i]), sizeof names.text);
        }
    }
    return names;
}
