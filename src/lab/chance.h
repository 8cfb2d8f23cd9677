/* Bombs, an animation and a camera, each written per frame and per second, at several frame
 * rates. Both ways are tuned to agree at 60 fps. */
#pragma once

#include "run/frames.h"

enum { CHANCE_RATE_COUNT = 5, CHANCE_BOMBS = 20 };

typedef enum Topic { TOPIC_BOMBS, TOPIC_ANIMATION, TOPIC_CAMERA, TOPIC_COUNT } Topic;
typedef enum Way { PER_FRAME, PER_SECOND, WAY_COUNT } Way;

#define CAMERA_GAP 100.0 /* px by which the target leaps, once a second */

typedef struct ChanceLane {
    Frames frames;
    ef_rng rng;
    /* Blasts so far, sprite frames so far, and the px that the camera had left to go half a second
     * after the latest leap. */
    double measured[TOPIC_COUNT][WAY_COUNT];
    int64_t blast_ns[WAY_COUNT]; /* the latest, or 0 */
    double camera[WAY_COUNT], target;
} ChanceLane;

typedef struct Chance {
    ChanceLane lanes[CHANCE_RATE_COUNT];
    int64_t now_ns;
} Chance;

void chance_start(Chance *chance, uint64_t seed);
void chance_advance(Chance *chance, int64_t delta_ns);

/* What `measured` should be, from the closed form. */
double chance_expected(const ChanceLane *lane, Topic topic, Way way);
