/* What a player can ask for besides moving. A hotkey and a widget each make a Request, and
 * app_request, in app/requests.c, carries out all of them. */
#pragma once

#include "base/words.h"
#include "platform/events.h"
#include "run/buttons.h"

typedef enum Verb {
    DO_NOTHING,

    /* The hotkeys, which the help lists. */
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
    DO_ROOM,  /* value: the room */
    DO_SPEED, /* of a replay; value: 1 is slower, -1 faster, and 0 goes round */
    DO_SEEK,
    DO_SEND, /* value: the room whose best run it is, or NO_ROOM for the last run */
    DO_ENDING,
    DO_QUIT,

    DO_OPEN, /* value: a MenuId */
    DO_BACK,
    DO_CHAPTER, /* value: the chapter, or ANY_NEXT */
    DO_SETTING, /* value: the setting */
    DO_USUAL_CAP,
    DO_BIND, /* value: the button */
    DO_RESET_KEYS,

    /* Rooms of one's own. The value is the room. */
    DO_PICK,
    DO_EDIT, /* NO_ROOM is the latest unsaved one, or else a new one */
    DO_KEEP,
    DO_DELETE, /* the one that was picked, or brings it back */
    DO_DESTROY,
    DO_BACK_UP,

    DO_PAGE,    /* of the lab; value: the page, or ANY_NEXT */
    DO_CONTROL, /* value: the control */
    DO_SAVE_TUNING,
    DO_COPY_CODE,

    EDIT_TOOL, /* value: its place in the palette */
    EDIT_PREVIOUS_TOOL,
    EDIT_NEXT_TOOL,
    EDIT_UNDO,
    EDIT_REDO,
    EDIT_TOOLS,
    EDIT_BOX,
    EDIT_ZOOM,
    EDIT_PLAY,
    EDIT_PLAY_HERE,
    EDIT_ASK,
    EDIT_SAVE,
    EDIT_SEND,
    EDIT_MORE,
    EDIT_NAME,
    EDIT_HINT,
    EDIT_SIZE,
    EDIT_EVENING,
    EDIT_COPY,
    EDIT_REVERT,
    EDIT_DELETE,
    EDIT_NEW,
    EDIT_ROOMS,
    EDIT_LEAVE,
    EDIT_GROW, /* value: a Side */
    EDIT_SHRINK,
    EDIT_METHOD,
    EDIT_RATE, /* value: 1 or -1 */
    EDIT_REMOVE,
    EDIT_STOP,
    EDIT_CANCEL,
    EDIT_DONE,
    VERB_COUNT
} Verb;

enum { ANY_NEXT = -1 };

typedef struct Request {
    Verb verb;
    int value;
    int step;     /* 1 or -1, for what steps through a list; or 0, and then... */
    double share; /* ...this is where a slider was put, from 0 to 1 */
} Request;

#define ASK(verb, value) ((Request){verb, value, 1, 0})
#define NO_REQUEST ASK(DO_NOTHING, 0)

typedef enum MenuId {
    MENU_PAUSE,
    MENU_ROOMS,
    MENU_ROOM,
    MENU_SEND,
    MENU_OPTIONS,
    MENU_KEYS,
    MENU_COUNT
} MenuId;

/* Where a key works. The editor looks for those that are ON_GRID itself, unless it is typing. */
enum { IN_GAME = 1, IN_LAB = 2, IN_MENUS = 4, IN_EDITOR = 8, ANYWHERE = 15, ON_GRID = 16 };

typedef struct VerbKind {
    const char *label, *help, *key;
    unsigned places;
    SDL_Keycode symbol, other_symbol;
    int pad;
} VerbKind;

extern const VerbKind verbs[VERB_COUNT];

/* The one that is on this key or pad control in any of those places, whatever is bound to it. */
Verb hotkey_on(const Event *event, unsigned places);

const char *pad_name(int code);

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
