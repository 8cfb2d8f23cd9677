/* What the player and the window do, in time order, as the events that the game needs. */
#pragma once

#include "base/codes.h"
#include "evenfall/sdl2.h"
#include "platform/window.h"

typedef enum EventKind {
    EVENT_DOWN,
    EVENT_REPEAT,
    EVENT_FOUND_DOWN, /* down as the focus returns: it moves a button, and is no command */
    EVENT_UP,
    EVENT_MOUSE_MOVE,
    EVENT_MOUSE_DOWN,
    EVENT_MOUSE_UP,
    EVENT_RIGHT_DOWN, /* the mouse's other button */
    EVENT_RIGHT_UP,
    EVENT_SCROLL, /* by the wheel, or by two fingers */
    EVENT_TEXT,   /* while the window takes text */
    EVENT_DROP,
    EVENT_FOCUS_LOST,
    EVENT_FOCUS_GAINED,
    EVENT_HIDDEN,
    EVENT_SHOWN,
    EVENT_TEXTURES_LOST,
    EVENT_QUIT
} EventKind;

typedef struct Event {
    EventKind kind;
    int64_t time_ns;
    int code;           /* where the key is, for moving */
    SDL_Keycode symbol; /* what is printed on it, for letters */
    double x, y;        /* the mouse, in the renderer's pixels */
    bool touch;         /* the mouse is a finger */
    Point scroll;       /* how far the view should move, in px of the picture */
    double spread;      /* by which two fingers have parted, as a share of the window */
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    const char *path; /* of a dropped file, until the next event is taken */
} Event;

enum { MAX_PADS = 8 };

typedef struct Pad {
    SDL_GameController *handle;
    SDL_JoystickID id;
    Uint32 buttons;                    /* a bit for each SDL button */
    int tilt[SDL_CONTROLLER_AXIS_MAX]; /* -1, 0 or 1 */
} Pad;

/* Set the first two, and leave the rest zero. */
typedef struct Events {
    const Window *window;
    ef_sdl2 *sdl2;

    Pad pads[MAX_PADS]; /* all are merged into one set of controls */
    unsigned pad_held;  /* as reported so far */
    int64_t time_ns;    /* of the latest event from SDL */
    int64_t focused_ns; /* when the focus came back, while only keys going down have followed */
    bool unfocused, refocusing;
    char *dropped;
} Events;

/* Pads that are already attached arrive as events, like later ones. Failure just means none. */
void pads_start(void);

/* Takes the next event of the frame that ef_sdl2_wait has just ended. */
bool events_next(Events *events, Event *event);

static inline bool is_mouse(const Event *event) {
    return event->kind >= EVENT_MOUSE_MOVE && event->kind <= EVENT_MOUSE_UP;
}

/* What a key or pad control means in a menu or the lab. These are never rebound. */
typedef struct Navigation {
    int move, adjust; /* down and right are 1 */
    bool confirm, back;
} Navigation;

Navigation navigation_of(const Event *event);
