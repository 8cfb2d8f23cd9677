/* A camera, bombs and an animation, each written in three ways, at several frame rates. All three
 * ways are tuned from the same share `p` a frame at 60 fps. */
#pragma once

#include "run/frames.h"

enum { CHANCE_RATE_COUNT = 5, CHANCE_BOMBS = 1000 };

typedef enum Topic { TOPIC_CAMERA, TOPIC_BOMBS, TOPIC_ANIMATION, TOPIC_COUNT } Topic;
typedef enum Way { PER_FRAME, HALF_FIX, PER_SECOND, WAY_COUNT } Way;

#define CAMERA_GAP 100.0 /* px by which the target leaps */

/* One way at one rate. Once a second the target leaps, and the bombs are set again. */
typedef struct Trial {
    double camera;
    bool blown[CHANCE_BOMBS];
    int64_t blown_in_time, bombs_set;
    int sprite, frames;
    double timer_s;
    /* Half a second after the leap: the px that the camera had left to go, and the percentage of
     * all bombs so far that had gone off by then. And the sprite frames a second so far. */
    double measured[TOPIC_COUNT];
} Trial;

typedef struct ChanceLane {
    Frames frames;
    ef_rng rng;
    double target;
    Trial trials[WAY_COUNT];
} ChanceLane;

typedef struct Chance {
    ChanceLane lanes[CHANCE_RATE_COUNT];
    double p, k; /* the share that goes in a frame at 60 fps, and the same as a rate per second */
    int64_t now_ns;
} Chance;

void chance_start(Chance *chance, double p, uint64_t seed);
void chance_advance(Chance *chance, int64_t delta_ns);

/* What `measured` should be, from the closed form. */
double chance_expected(const Chance *chance, double fps, Topic topic, Way way);
