/* Chooses when the next frame starts: a cap, vsync, an erratic machine or a list of frame times. */
#pragma once

#include "evenfall/pacer.h"
#include "run/cap.h"
#include "run/frames.h"

#define BUSY_FRAME_NS MILLISECONDS(95)

typedef struct Pacing {
    double cap;
    bool erratic;
    bool busy;          /* each frame keeps the machine busy for BUSY_FRAME_NS */
    Frames list;        /* followed while it has a list */
    double stall_limit; /* s; a listed stall is not waited out in full */
    bool stall_wanted;

    double ceiling; /* the most fps that a browser gives; 0 elsewhere, or until it is known */
    double refresh_rate;
    ef_pacer pacer;
    ef_vsync vsync;
    ef_rng rng;
} Pacing;

typedef struct FrameTimes {
    int64_t began_ns, drawn_ns, presented_ns;
    bool waited_for_vsync; /* the renderer was asked to */
} FrameTimes;

/* Also ends erratic or busy frames, or a list. */
void pacing_set_cap(Pacing *pacing, double cap);
void pacing_set_refresh_rate(Pacing *pacing, double refresh_rate);

bool pacing_follows_cap(const Pacing *pacing);

/* True if the cap is a rate, and is clearly above the ceiling. */
bool pacing_falls_short(const Pacing *pacing);

/* "60", "vsync", "erratic", "busy" or "capture". */
Digits pacing_name(const Pacing *pacing);

int64_t pacing_next_deadline(Pacing *pacing, FrameTimes times);
