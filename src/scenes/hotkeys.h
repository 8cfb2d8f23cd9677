/* The keys that are not buttons. The help page is made from this table. */
#pragma once

#include "scenes/scene.h"

typedef enum HotkeyId {
    HOTKEY_CAP,
    HOTKEY_METHOD,
    HOTKEY_RESET,
    HOTKEY_TUNING,
    HOTKEY_TWIN,
    HOTKEY_ERRATIC,
    HOTKEY_BUSY,
    HOTKEY_STALL,
    HOTKEY_PAUSE,
    HOTKEY_ADVANCE,
    HOTKEY_RESTART,
    HOTKEY_GHOST,
    HOTKEY_INSTRUMENTS,
    HOTKEY_CLEAR,
    HOTKEY_LAB,
    HOTKEY_MENU,
    HOTKEY_HELP,
    HOTKEY_FULLSCREEN,
    HOTKEY_SCREENSHOT,
    HOTKEY_COUNT,
    NO_HOTKEY
} HotkeyId;

typedef struct Hotkey {
    const char *label, *help;
    SDL_Keycode symbol, other_symbol;
    int pad;
    bool everywhere; /* also in menus and the lab */
} Hotkey;

extern const Hotkey hotkeys[HOTKEY_COUNT];

/* The one that is on this key or pad control, whatever is bound to it. */
HotkeyId hotkey_on(const Event *event);

/* The one that the event presses. A key that is bound to a button presses none. */
HotkeyId hotkey_pressed(const Event *event, const Bindings *bindings);

/* Carries out a hotkey that changes only the shared state. It ignores the others. */
void hotkey_apply(HotkeyId hotkey, Shared *shared);

/* Puts the method and the cap back to what they are when no key has changed them, and says so. */
void put_back_method_and_cap(Shared *shared);
