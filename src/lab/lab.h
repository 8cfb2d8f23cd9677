/* The lab: pages that run the timing mistakes side by side. A frame is
 *
 *     lab_measure(lab, now_ns);               whether or not the lab is showing
 *     lab_handle(lab, &setup, &event);        for each event that is not one of the app's hotkeys
 *     lab_step(lab, &setup);
 *     lab_draw(lab, &setup, canvas);
 *
 * The method and the tuning are the caller's. A page starts again when they are not the ones that
 * it was worked out from. */
#pragma once

#include "lab/pages.h"
#include "platform/events.h"
#include "run/buttons.h"

/* What only the app can do. */
typedef enum LabRequest {
    LAB_NO_REQUEST,
    LAB_LEAVE,
    LAB_TRY_TUNING, /* in the playground */
    LAB_SAVE_TUNING,
    LAB_COPY_CODE /* put `code` on the clipboard */
} LabRequest;

typedef struct Lab {
    Bench bench;
    Level *floor;
    int page;
    bool stale; /* the page must be worked out again */
    union {
        Race race;
        Curves curves;
        TimePage time;
        Chance chance;
        InputPage input;
        TunnelPage tunnel;
        SpiralPage spiral;
        Judder judder;
        CapturePage capture;
    };

    bool paused, helping; /* either stops the clock */
    ef_clock clock;
    int64_t start_ns, shown_ns; /* when the page started, and how far it has been advanced */
    const Keys *keys;
    const Bindings *bindings;
    Buttons buttons;

    int focus, dragged; /* controls; the second is -1 for none */
    Point mouse;
    bool touch; /* a finger was used last, so no key is named. The app may set it too. */
    TuningCycle tunings;
    char code[4096];
} Lab;

/* The lab must be zero, and needs lab_free either way. It takes the seed and the time scale of
 * `def`. The keys and bindings are read as it runs. */
bool lab_start(Lab *lab, const RunDef *def, const Keys *keys, const Bindings *bindings);
void lab_free(Lab *lab);

void controls_apply(const ControlValues *values, Lab *lab);

/* Calls `add` with each option that opens this page with these controls. */
void lab_link(const Lab *lab, void (*add)(const char *option, const char *value));

/* Also starts the page again, and ends a pause. */
void lab_turn_to(Lab *lab, int page);

/* The capture becomes the lab's, which turns to the page that shows it. */
void lab_take_capture(Lab *lab, Capture *capture);

void lab_measure(Lab *lab, int64_t now_ns);
LabRequest lab_handle(Lab *lab, Setup *setup, const Event *event);
void lab_step(Lab *lab, const Setup *setup);
void lab_draw(Lab *lab, const Setup *setup, Canvas *canvas);

/* Presses a button, or steps a value in a direction, for controls that are shown elsewhere. */
LabRequest lab_use(Lab *lab, Setup *setup, int id, int direction, int64_t real_ns);

/* For the app's hotkeys, with the key's real time. */
void lab_toggle_pause(Lab *lab, int64_t real_ns);
void lab_advance_frame(Lab *lab, int64_t real_ns);
void lab_toggle_help(Lab *lab, int64_t real_ns);

/* The page is played with the game's buttons, so a letter that is bound to one is no hotkey. */
bool lab_is_played(const Lab *lab);
