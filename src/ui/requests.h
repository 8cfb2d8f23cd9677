/* What a player can ask for besides moving. A hotkey and a widget each make a Request, and
 * app_request, in app/requests.c, carries out all of them. */
#pragma once

#include "platform/events.h"
#include "run/buttons.h"

/* Each row is a verb and its VerbKind. The help lists the hotkeys. */
/* clang-format off */
#define HOTKEYS(X) \
    X(DO_CAP, "Rate", "next frame rate", "F", NOT_IN_EDITOR, SDLK_f, .pad = PAD_BACK) \
    X(DO_METHOD, "Method", "next method", "M", IN_BOTH, .symbol = SDLK_m) \
    X(DO_TUNING, "Tuning", "next tuning of the jump", "T", IN_GAME, .symbol = SDLK_t) \
    X(DO_RESET, "Reset", "put those three back", "Backspace", NOT_IN_EDITOR, .symbol = SDLK_BACKSPACE) \
    X(DO_RESTART, "Restart", "restart the room", "R", IN_GAME, SDLK_r, .pad = PAD_Y) \
    X(DO_GO_ON, "Go on", "go on to a room", "Enter", IN_GAME, SDLK_RETURN, .other_symbol = SDLK_KP_ENTER) \
    X(DO_PAUSE, "Pause", "pause", "P", IN_BOTH, SDLK_p, .other_symbol = SDLK_PAUSE) \
    X(DO_ADVANCE, "Step", "advance one frame", "O", IN_BOTH, SDLK_o, .other_symbol = SDLK_PERIOD) \
    X(DO_GHOST, "Ghost", "ghost: best, shipped, off", "G", IN_GAME, .symbol = SDLK_g) \
    X(DO_WATCH, "Watch", "watch the ghost's run", "V", IN_GAME, .symbol = SDLK_v) \
    X(DO_TWINS, "Twins", "add a faulty twin", "N", IN_GAME, .symbol = SDLK_n) \
    X(DO_ERRATIC, "Erratic", "erratic 20–60 fps", "E", IN_GAME, .symbol = SDLK_e) \
    X(DO_BUSY, "Busy", "busy frames: 95 ms", "B", IN_GAME, .symbol = SDLK_b) \
    X(DO_STALL, "Stall", "inject a 2 s stall", "K", IN_GAME, .symbol = SDLK_k) \
    X(DO_INSTRUMENTS, "Instruments", "instruments and arcs", "I", IN_GAME, .symbol = SDLK_i) \
    X(DO_CLEAR, "Clear", "clear the arcs", "C", IN_GAME, .symbol = SDLK_c) \
    X(DO_LAB, "Lab", "the lab", "Tab", IN_BOTH, SDLK_TAB, .other_symbol = SDLK_l) \
    X(DO_MENU, "Menu", "menu", "Esc", IN_GAME, SDLK_ESCAPE, .pad = PAD_START) \
    X(DO_HELP, "Help", "this help", "H", NOT_IN_EDITOR, SDLK_h, .other_symbol = SDLK_F1) \
    X(DO_FULLSCREEN, "Fullscreen", "fullscreen", "F11", ANYWHERE, .symbol = SDLK_F11) \
    X(DO_SCREENSHOT, "Screenshot", "save a screenshot", "F12", ANYWHERE, .symbol = SDLK_F12)

#define EDITOR_COMMANDS(X) \
    X(EDIT_PREVIOUS_TOOL, "Previous tool", NULL, "Q", ON_GRID, .symbol = SDLK_q) \
    X(EDIT_NEXT_TOOL, "Next tool", NULL, "W", ON_GRID, SDLK_w, .pad = PAD_SHOULDER) \
    X(EDIT_UNDO, "Undo", "Take back the last change", "Z", ON_GRID, .symbol = SDLK_z) \
    X(EDIT_REDO, "Redo", "Make that change again", "Y", ON_GRID, .symbol = SDLK_y) \
    X(EDIT_TOOLS, "Tools", "Every tile and tool, by name", "Tab", ON_GRID, SDLK_TAB, .pad = PAD_Y) \
    X(EDIT_BOX, "Fill boxes", "A drag fills a rectangle. So does one with Shift held", "F", ON_GRID, .symbol = SDLK_f) \
    X(EDIT_ZOOM, "Zoom", "Show the room larger, or small again. So does a pinch", "M", ON_GRID, .symbol = SDLK_m) \
    X(EDIT_PLAY, "Play", "Play the room from its start", "P", ON_GRID, .symbol = SDLK_p) \
    X(EDIT_PLAY_HERE, "Play from cursor", "Play the room from the cursor", "Enter", ON_GRID, SDLK_RETURN, SDLK_KP_ENTER, PAD_BACK) \
    X(EDIT_ASK, "Can it be beaten?", "The solver looks for a way, which sets the medal times", "B", ON_GRID, .symbol = SDLK_b) \
    X(EDIT_SAVE, "Save", "Keep the room as it now is, to be played", "S", ON_GRID, .symbol = SDLK_s) \
    X(EDIT_SEND, "Send", "Send the room to a friend as it now is, with its medals", "L", ON_GRID, .symbol = SDLK_l) \
    X(EDIT_MORE, "More", "The name, the size, your other rooms, and the way out", "Esc", ON_GRID, SDLK_ESCAPE, SDLK_h, PAD_START) \
    X(EDIT_NAME, "Name", "The room's name, which is shown at the top", "N", ON_GRID, .symbol = SDLK_n) \
    X(EDIT_HINT, "Hint", "A line that is shown as the room begins", "I", ON_GRID, .symbol = SDLK_i) \
    X(EDIT_SIZE, "Size", "Add or take away columns and rows", "R", ON_GRID, .symbol = SDLK_r) \
    X(EDIT_EVENING, "Time of day", "It sets the sky, the rock and the music", "T", ON_GRID, .symbol = SDLK_t) \
    X(EDIT_COPY, "Save a copy", .help = "Save it under My rooms as a new room, and go on with that") \
    X(EDIT_REVERT, "Back to saved", .help = "Go back to the room as it was last saved. Undo takes that back") \
    X(EDIT_DELETE, "Delete", .help = "Move the room to Deleted rooms, from where it can be brought back") \
    X(EDIT_NEW, "New room", .help = "Begin again from nothing. Unsaved work on this one is kept") \
    X(EDIT_ROOMS, "My rooms", .help = "All of your rooms, saved or not") \
    X(EDIT_LEAVE, "Leave", .help = "Back to the game. Unsaved work is kept for next time") \
    X(EDIT_REMOVE, "Remove", NULL, "Del", ON_GRID, .symbol = SDLK_DELETE) \
    X(EDIT_STOP, .label = "Stop") X(EDIT_CANCEL, .label = "Cancel") X(EDIT_DONE, .label = "Done")

typedef enum Verb {
    DO_NOTHING,
    HOTKEYS(AS_NAME) HOTKEY_END,
    DO_RESUME = HOTKEY_END, DO_SEEK, DO_ENDING, DO_QUIT, DO_BACK,
    DO_ROOM,    /* value: the room */
    DO_SPEED,   /* of a replay; value: 1 is slower, -1 faster, and 0 goes round */
    DO_SEND,    /* value: the room whose best run it is, or NO_ROOM for the last run */
    DO_OPEN,    /* value: a MenuId */
    DO_CHAPTER, /* value: the chapter, or ANY_NEXT */
    DO_SETTING, DO_BIND, /* value: the setting, or the button */
    DO_USUAL_CAP, DO_RESET_KEYS, DO_BACK_UP, DO_SAVE_TUNING, DO_COPY_CODE,
    DO_PICK, DO_KEEP,      /* value: the room, here and in the next */
    DO_EDIT,               /* NO_ROOM is the latest unsaved one, or else a new one */
    DO_DELETE, DO_DOOM, DO_DESTROY, /* the room that was picked; the first also brings it back */
    DO_PAGE, DO_CONTROL,   /* of the lab; value: which, or for a page ANY_NEXT */
    EDIT_TOOL,             /* value: its place in the palette */
    EDITOR_COMMANDS(AS_NAME)
    EDIT_GROW, EDIT_SHRINK, /* value: a Side */
    EDIT_METHOD, EDIT_RATE, /* of a field; value: 1 or -1 */
    VERB_COUNT
} Verb;

typedef enum MenuId {
    MENU_PAUSE, MENU_ROOMS, MENU_ROOM, MENU_SEND, MENU_OPTIONS, MENU_KEYS, MENU_COUNT
} MenuId;
/* clang-format on */

enum { ANY_NEXT = -1 };

typedef struct Request {
    Verb verb;
    int value;
    int step;     /* 1 or -1, for what steps through a list; or 0, and then... */
    double share; /* ...this is where a slider was put, from 0 to 1 */
} Request;

#define ASK(verb, value) ((Request){verb, value, 1, 0})
#define NO_REQUEST ASK(DO_NOTHING, 0)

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
