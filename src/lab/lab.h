/* The lab: pages that run the timing mistakes side by side. A frame is
 *
 *     ef_clock_begin_frame(&lab->clock, now_ns);    whether or not the lab is showing
 *     lab_handle(lab, ui, &event);     for each event that is not one of the app's hotkeys
 *     lab_step(lab);
 *     lab_draw(lab, ui, canvas);
 *
 * with lab_describe before each of the last three. */
#pragma once

#include "lab/pages.h"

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
    } state;

    bool paused, helping; /* either stops the clock */
    ef_clock clock;
    int64_t start_ns, shown_ns; /* when the page started, and how far it has been advanced */
    const Keys *keys;
    const Bindings *bindings;
    Buttons buttons;
} Lab;

/* The lab must be zero, and needs lab_free either way. It takes the seed and the time scale of
 * `def`. The keys and bindings are read as it runs. */
bool lab_start(Lab *lab, const RunDef *def, const Keys *keys, const Bindings *bindings);
void lab_free(Lab *lab);

void controls_apply(const ControlValues *values, Lab *lab);

/* Calls `add` with each option that opens this page with these controls. False if it shows a
 * capture, which no option can hold. */
bool lab_link(const Lab *lab, void (*add)(const char *option, const char *value));

/* Also starts the page again, and ends a pause. */
void lab_turn_to(Lab *lab, int page);

/* The capture becomes the lab's, which turns to the page that shows it. */
void lab_take_capture(Lab *lab, Capture *capture);

/* The method and the tuning are the caller's. A page starts again when they are not the ones that
 * it was worked out from. `can_try` is false if there is no playground to go to. */
void lab_describe(Lab *lab, const Setup *setup, bool can_try, Ui *ui);

Request lab_handle(Lab *lab, Ui *ui, const Event *event);
void lab_step(Lab *lab);
void lab_draw(Lab *lab, const Ui *ui, Canvas *canvas);

/* Carries out a request at its real time, and may change the setup. False if it isn't ours. */
bool lab_request(Lab *lab, Request request, Setup *setup, int64_t real_ns);

/* panel.c: the widgets of its controls, and what using one does. */
extern const Page *const lab_pages[PAGE_COUNT];
void panel_describe(const Lab *lab, bool can_try, Ui *ui);
void panel_adjust(Lab *lab, Setup *setup, Request request);

/* The page is played with the game's buttons, so a letter that is bound to one is no hotkey. */
bool lab_is_played(const Lab *lab);
