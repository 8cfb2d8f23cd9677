/* When frames end, for a run on a fake clock: a fixed rate, or a list of frame times on repeat. */
#pragma once

#include "base/util.h"
#include "evenfall/rate.h"

typedef struct Frames {
    double fps; /* used if there is no list */
    const int64_t *list_ns;
    size_t list_count;
    int64_t index, end_ns; /* of the latest frame */
} Frames;

/* The time at which the next frame ends, without moving on to it. */
int64_t frames_peek(const Frames *frames);

/* Moves on to the next frame, and returns the time at which it ends. */
int64_t frames_next(Frames *frames);

/* The play time that a frame is worth on average under a stall rule. */
double frames_mean_play_ns(const Frames *frames, ef_clock_def def);

/* A frame time from a machine that wanders between two rates. */
int64_t erratic_frame_ns(ef_rng *rng, double lowest_fps, double highest_fps);

enum { ERRATIC_LOWEST_FPS = 20, ERRATIC_HIGHEST_FPS = 60 };
