/* One press of the jump key, what three ways of reading the keyboard make of it, and the hop that
 * each gives. All three hops are stepped in the same ticks, so only the input differs. */
#pragma once

#include "evenfall/jump.h"
#include "run/frames.h"

typedef enum Reading { READ_POLLING, READ_CALLBACKS, READ_STAMPS, READING_COUNT } Reading;

enum { HOP_SAMPLES = 128 };

#define STILL_DOWN INT64_MAX

typedef struct Press {
    int64_t down_ns, up_ns;
} Press;

typedef struct Hop {
    bool lost;
    Press heard;   /* the time for which the game takes the key to be down */
    double height; /* px */
    int64_t air_ns;
    double path[HOP_SAMPLES]; /* px above the floor, every sample_ns from take-off */
    int64_t sample_ns;
} Hop;

/* The number of the frame in which a time falls. A frame includes its end and not its start. */
int64_t frame_holding(int64_t time_ns, double fps);
int64_t frame_start_ns(int64_t frame, double fps);

/* The path has room for a full jump. */
void hop_measure(Hop *hop, Reading reading, Press press, double fps, const ef_jump_def *def);
