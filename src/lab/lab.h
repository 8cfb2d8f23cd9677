/* The lab: pages that run the timing mistakes side by side. */
#pragma once

#include "lab/pages.h"

enum {
    PAGE_RACE,
    PAGE_CURVES,
    PAGE_TIME,
    PAGE_CHANCE,
    PAGE_INPUT,
    PAGE_TUNNEL,
    PAGE_SPIRAL,
    PAGE_JUDDER,
    PAGE_COUNT
};

/* As --page takes them. */
extern const char *const page_names[PAGE_COUNT];

typedef struct Lab {
    Bench bench;
    Level *floor;
    Ui ui;
    int page;
    bool paused, helping; /* by P and by H; either stops the clock */
    ef_clock clock;
    int64_t start_ns, shown_ns; /* when the page started, and how far it has been advanced */
    const Keys *keys;
    Buttons buttons;

    RacePage race;
    CurvesPage curves;
    TimePage time;
    ChancePage chance;
    InputPage input;
    TunnelPage tunnel;
    SpiralPage spiral;
    JudderPage judder;
} Lab;

/* The lab must be zero, and needs lab_free either way. The keys and settings are read as it runs.
 */
bool lab_start(Lab *lab, const RunDef *def, const Keys *keys, const Settings *settings);
void lab_free(Lab *lab);

/* Also starts the page again, and ends a pause. */
void lab_turn_to(Lab *lab, int page);

/* The capture becomes the lab's. */
void lab_take_capture(Lab *lab, Capture *capture);

/* A frame is lab_measure, lab_handle for each event while the lab is showing, and lab_step. */
void lab_measure(Lab *lab, int64_t now_ns);
LabRequest lab_handle(Lab *lab, const Event *event);
void lab_step(Lab *lab);
void lab_draw(Lab *lab, Canvas *canvas);
