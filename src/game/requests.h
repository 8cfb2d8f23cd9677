/* What a player can ask for besides moving. A hotkey, a row of a menu and a tap on the screen each
 * become a Request, and app/scenes.c carries out all of them. */
#pragma once

#include "base/words.h"
#include "platform/events.h"
#include "run/buttons.h"

typedef enum Verb {
    DO_NOTHING,

    /* Each of these has a hotkey. Where it steps through a list, the value is 1 or -1. */
    DO_CAP,
    DO_METHOD,
    DO_TUNING,
    DO_RESET,
    DO_RESTART,
    DO_GO_ON,
    DO_PAUSE,
    DO_ADVANCE,
    DO_GHOST,
    DO_WATCH,
    DO_TWINS,
    DO_ERRATIC,
    DO_BUSY,
    DO_STALL,
    DO_INSTRUMENTS,
    DO_CLEAR,
    DO_LAB,
    DO_MENU,
    DO_HELP,
    DO_FULLSCREEN,
    DO_SCREENSHOT,
    HOTKEY_END,

    DO_RESUME = HOTKEY_END,
    DO_ROOM,      /* value: the room */
    DO_SPEED,     /* of a replay; value: 1 is slower, -1 faster, and 0 goes round */
    DO_OPEN,      /* value: a MenuId */
    DO_SEND,      /* value: the room whose best run it is, or NO_ROOM for the last run */
    DO_EDIT,      /* value: the room, or NO_ROOM for the one that the editor has, or a new one */
    DO_TRY,       /* the editor's room; value: 1 from its cursor, 0 from its start */
    DO_SEND_ROOM, /* value: the room */
    DO_ENDING,
    DO_QUIT
} Verb;

typedef struct Request {
    Verb verb;
    int value;
} Request;

#define NO_REQUEST ((Request){DO_NOTHING, 0})

typedef enum MenuId {
    MENU_PAUSE,
    MENU_ROOMS,
    MENU_SEND,
    MENU_OPTIONS,
    MENU_KEYS,
    MENU_COUNT
} MenuId;

/* Where a hotkey works. */
enum { IN_GAME = 1, IN_LAB = 2, IN_MENUS = 4, IN_EDITOR = 8, ANYWHERE = 15 };

typedef struct Hotkey {
    const char *key, *help;
    unsigned places;
    SDL_Keycode symbol, other_symbol;
    int pad;
    const char *touch; /* what its button on a touch screen is called */
} Hotkey;

extern const Hotkey hotkeys[HOTKEY_END];

/* The one that is on this key or pad control, whatever is bound to it. */
Verb hotkey_on(const Event *event);

/* What the event asks for in a place. A key that is bound to a button asks for nothing, and Shift
 * steps backwards. */
Request hotkey_pressed(const Event *event, unsigned place, const Keys *keys,
                       const Bindings *bindings);

/* "↑, Space, Z", or only the first `most`. */
Phrase key_names(const Bindings *bindings, int button, int most);

/* Names what the player has in their hands. {jump} and the like become the control that is bound to
 * it, {F} and the like become that hotkey, {Press} becomes Tap on a touch screen, and any other
 * {word} is just lit as a key. */
Phrase spell_keys(const char *text, const Bindings *bindings, Device device);
