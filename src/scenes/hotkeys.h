/* The keys that are not buttons. The help page is made from this table. */
#pragma once

#include "scenes/play.h"

typedef struct Hotkey {
    const char *label, *help;
    void (*act)(Play *play);
    SDL_Keycode symbol, other_symbol;
    int pad;         /* a PAD_CODE, or 0 */
    bool everywhere; /* also in menus and the lab */
} Hotkey;

enum { HOTKEY_COUNT = 17 };

extern const Hotkey hotkeys[HOTKEY_COUNT];

/* The one that a key or pad event names, or NULL. */
const Hotkey *hotkey_of(const Event *event);
