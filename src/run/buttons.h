/* From keys to buttons. `Keys` is what is physically down, whatever is on the screen. `Buttons` is
 * what one run has been told, and the difference between the two is what it is told next. So a run
 * that was paused, or behind a menu, catches up with the player's hands as soon as it goes on. */
#pragma once

#include "run/log.h"

typedef struct Bindings {
    int keys[BUTTON_COUNT][KEYS_PER_BUTTON];
} Bindings;

Bindings bindings_default(void);

/* The button that a key or pad control is bound to, or -1. */
int button_of(const Bindings *bindings, int code);

/* Makes a key the only one for a button. A button that it leaves with none gets the old keys. */
void bindings_assign(Bindings *bindings, int button, int code);

typedef enum Device { DEVICE_KEYBOARD, DEVICE_GAMEPAD, DEVICE_TOUCH, DEVICE_COUNT } Device;

/* All zero is nothing down. */
typedef struct Keys {
    Device device;             /* the one that was used last */
    int64_t press[CODE_COUNT]; /* 0 while up, else the number of the press that put it down */
    int64_t presses;
} Keys;

static inline bool shift_is_down(const Keys *keys) {
    return keys->press[CODE_LEFT_SHIFT] || keys->press[CODE_RIGHT_SHIFT];
}

void keys_press(Keys *keys, int code);
void keys_release(Keys *keys, int code);

/* The key is down, and only its repeats have been seen. */
void keys_find_down(Keys *keys, int code);

/* All zero is nothing held. */
typedef struct Buttons {
    unsigned held;
    int64_t stale_presses; /* those up to this number were meant for something else */
} Buttons;

/* No press made so far may fire a button. Call it while the keys belong to another scene. */
void buttons_ignore_presses(Buttons *buttons, const Keys *keys);

/* Finds the next change that the run should be told of. Call buttons_told once it has been. */
bool buttons_next(const Buttons *buttons, const Keys *keys, const Bindings *bindings,
                  ef_event *change);
void buttons_told(Buttons *buttons, const ef_event *change);
