/* The lab scene: four pages that run the timing mistakes side by side. */
#pragma once

#include "formats/capture.h"
#include "lab/chance.h"
#include "lab/clocks.h"
#include "lab/curves.h"
#include "lab/race.h"
#include "scenes/play.h"
#include "view/text.h"
#include "view/ui.h"

enum { PAGE_RACE, PAGE_CURVES, PAGE_TIME, PAGE_CHANCE, PAGE_COUNT };

/* The part of the screen that is a page's own. */
enum { PAGE_TOP = 42, PAGE_LEFT = 6, PAGE_RIGHT = SCREEN_WIDTH - 6 };

typedef struct Lab {
    Play *play;
    Ui ui;
    int page;
    RunDef def; /* on a flat floor; the pages change its tuning and method */
    Level *floor;
    int rate;   /* an index into race_rates */
    bool stale; /* what the page shows must be worked out again */

    Race race;
    bool lanes_by_method;
    Buttons buttons;
    ef_input live;
    int64_t race_start_ns;

    Curves curves;
    FeelCycle feels;

    int pattern;
    double scale;
    int64_t pattern_ns[PATTERN_FRAMES];
    Capture capture;
    Chart chart;
    Clocks clocks;
    size_t frame; /* the next one that the runners will play */
    int64_t unplayed_ns;

    Chance chance;
    int topic, speed;
} Lab;

/* How the bottom line starts on a page with controls. */
#define CONTROL_KEYS KEY("↑ ↓") " choose   " KEY("← →") " adjust   "

typedef struct LabPage {
    const char *name;
    const char *keys; /* for the bottom line */
    void (*start)(Lab *lab);
    void (*advance)(Lab *lab, int64_t delta_ns);
    void (*draw)(Lab *lab, Canvas *canvas);
    bool (*handle)(Lab *lab, const Event *event); /* true if it took the event; may be NULL */
} LabPage;

extern const LabPage race_page, curves_page, time_page, chance_page;

/* `play` must be set, and the rest zero. The capture, if it has frames, becomes the lab's. */
bool lab_start(Lab *lab, const RunDef *def, int page, Capture *capture);
void lab_free(Lab *lab);

void lab_handle(Lab *lab, const Event *event);
void lab_frame(Lab *lab);
void lab_draw(Lab *lab);

/* Loads a dropped file as a capture, and turns to the page that shows it. */
void lab_load_capture(Lab *lab, const char *path);

/* The sentence under the tabs, on what to look at. */
void lab_draw_advice(Canvas *canvas, const char *text);
