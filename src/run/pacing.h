/* Chooses when the next frame starts: a cap, vsync, an erratic machine or a list of frame times.
 * It is the cap's one owner. The settings only store the one to start with. */
#pragma once

#include "base/words.h"
#include "evenfall/pacer.h"
#include "run/frames.h"

/* A cap is a rate in fps, or one of these two. */
#define CAP_VSYNC (-1.0)
#define CAP_NONE (-2.0)

#define LEAST_CAP 2.0
#define MOST_CAP 1000.0

/* The next cap up (direction 1) or down (-1), wrapping. Vsync, where the game starts, comes last,
 * so that one step up leads to the lowest. */
double cap_step(double cap, int direction);

/* "60", "vsync" or "uncapped". */
Digits cap_name(double cap);

#define BUSY_FRAME_NS MILLISECONDS(95)

typedef struct Pacing {
    double cap;
    double usual_cap; /* which comes back when what was being tried is put away */
    bool erratic;
    bool busy;          /* each frame keeps the machine busy for BUSY_FRAME_NS */
    Frames list;        /* followed while it has a list */
    double stall_limit; /* s; a listed stall is not waited out in full */
    bool stall_wanted;

    double reached_fps; /* renewed a few times a second, to be readable; 0 until it is known */

    int64_t counted_frames, counted_ns;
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
void pacing_choose_cap(Pacing *pacing, double cap); /* and makes it the usual one */
bool pacing_is_usual(const Pacing *pacing);
void pacing_set_refresh_rate(Pacing *pacing, double refresh_rate);

void pacing_count_frame(Pacing *pacing, int64_t delta_ns);

bool pacing_follows_cap(const Pacing *pacing);

/* The rate that is aimed at: the cap, or else the display's. */
double pacing_fps(const Pacing *pacing);

/* "60", "vsync", "erratic", "busy" or "capture". */
Digits pacing_name(const Pacing *pacing);

int64_t pacing_next_deadline(Pacing *pacing, FrameTimes times);
