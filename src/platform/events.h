/* Pumps SDL and stamps what it finds, also while waiting for the next frame. SDL's own timestamps
 * are whole milliseconds, and say when it pumped. */
#pragma once

#include "platform/pads.h"
#include "platform/timer.h"
#include "platform/window.h"

/* Keys and pad controls share one range of codes: scancodes first. */
enum { FIRST_PAD_CODE = SDL_NUM_SCANCODES, CODE_COUNT = FIRST_PAD_CODE + PAD_CONTROL_COUNT };

#define PAD_CODE(control) (FIRST_PAD_CODE + (int)(control))

typedef enum EventKind {
    EVENT_DOWN,
    EVENT_REPEAT,
    EVENT_UP,
    EVENT_MOUSE_MOVE,
    EVENT_MOUSE_DOWN,
    EVENT_MOUSE_UP,
    EVENT_DROP,
    EVENT_FOCUS_LOST,
    EVENT_FOCUS_GAINED,
    EVENT_TEXTURES_LOST,
    EVENT_QUIT
} EventKind;

typedef struct Event {
    EventKind kind;
    int64_t time_ns;
    int code;           /* where the key is, for moving */
    SDL_Keycode symbol; /* what is printed on it, for letters */
    double x, y;        /* the mouse, in the renderer's pixels */
    const char *path;   /* of a dropped file, until the handler returns */
} Event;

typedef struct Events {
    const Window *window;
    Timer timer;
    void (*handle)(void *user, const Event *event);
    void *user;
    bool minimised;
    bool blocked; /* the system held up a pump, as Windows does during a drag; yours to clear */

    Pads pads;
    unsigned pad_held;
    int64_t pumped_ns;
} Events;

void events_pump(Events *events);

/* Pumps until the deadline, and returns the one reading that ends a frame and starts the next. */
int64_t events_wait(Events *events, int64_t deadline_ns);
