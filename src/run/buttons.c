#include "run/buttons.h"

enum { UNSEEN_PRESS = -1 };

Bindings bindings_default(void) {
    Bindings bindings;
    for (int button = 0; button < BUTTON_COUNT; button++) {
        memcpy(bindings.keys[button], button_kinds[button].keys, sizeof bindings.keys[button]);
    }
    return bindings;
}

enum { CODES_PER_BUTTON = KEYS_PER_BUTTON + COUNT(button_kinds[0].pad) };

static int code_of(const Bindings *bindings, int button, int index) {
    return index < KEYS_PER_BUTTON ? bindings->keys[button][index]
                                   : button_kinds[button].pad[index - KEYS_PER_BUTTON];
}

int button_of(const Bindings *bindings, int code) {
    for (int button = 0; button < BUTTON_COUNT && code > 0; button++) {
        for (int i = 0; i < CODES_PER_BUTTON; i++) {
            if (code_of(bindings, button, i) == code) {
                return button;
            }
        }
    }
    return -1;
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
        memcpy(bindings->keys[owner], count > 0 ? left : bindings->keys[button], sizeof left);
    }
    memset(bindings->keys[button], 0, sizeof bindings->keys[button]);
    bindings->keys[button][0] = code;
}

void keys_press(Keys *keys, int code) {
    keys->press[code] = ++keys->presses;
    if (code < FIRST_PAD_CODE) {
        keys->device = DEVICE_KEYBOARD;
    } else if (keys->device != DEVICE_TOUCH) { /* whose buttons have a gamepad's codes */
        keys->device = DEVICE_GAMEPAD;
    }
}

void keys_release(Keys *keys, int code) {
    keys->press[code] = 0;
}

void keys_find_down(Keys *keys, int code) {
    keys->press[code] = keys->press[code] ? keys->press[code] : UNSEEN_PRESS;
}

void buttons_ignore_presses(Buttons *buttons, const Keys *keys) {
    buttons->stale_presses = keys->presses;
}

/* The latest press among the button's keys that are down, or 0 if none is. */
static int64_t press_of(const Keys *keys, const Bindings *bindings, int button) {
    int64_t latest = 0;
    for (int i = 0; i < CODES_PER_BUTTON; i++) {
        int64_t press = keys->press[code_of(bindings, button, i)];
        latest = latest == 0 || (press != 0 && press > latest) ? press : latest;
    }
    return latest;
}

bool buttons_next(const Buttons *buttons, const Keys *keys, const Bindings *bindings,
                  ef_event *change) {
    /* Presses are sent in the order in which they were made, since the later of left and right
     * wins. */
    int64_t earliest = INT64_MAX;
    for (int button = 0; button < BUTTON_COUNT; button++) {
        int64_t press = press_of(keys, bindings, button);
        bool held = buttons->held & 1U << button;
        bool stale = button_kinds[button].fires && press <= buttons->stale_presses;
        if (held ? press == 0 : press != 0 && !stale && press < earliest) {
            *change = (ef_event){.action = button, .down = !held};
            earliest = held ? INT64_MIN : press;
        }
    }
    return earliest != INT64_MAX;
}

void buttons_told(Buttons *buttons, const ef_event *change) {
    buttons->held ^= 1U << change->action;
}
