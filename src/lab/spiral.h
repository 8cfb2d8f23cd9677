/* A loop with a fixed step, on a machine where each 1 ms tick takes real time to compute. */
#pragma once

#include "base/util.h"
#include "evenfall/clock.h"

typedef enum Guard { GUARD_NONE, GUARD_CLAMP, GUARD_STALL_RULE, GUARD_COUNT } Guard;

enum { SPIRAL_MS = 8000, SPIRAL_DRAW_MS = 10, MAX_SPIRAL_FRAMES = SPIRAL_MS / SPIRAL_DRAW_MS };

typedef struct SpiralFrame {
    int64_t start_ns, end_ns; /* real time */
    int64_t ticks;            /* that it ran */
    int64_t game_ns;          /* as drawn at its end */
} SpiralFrame;

/* The frames that start in the first SPIRAL_MS. */
typedef struct Spiral {
    SpiralFrame frames[MAX_SPIRAL_FRAMES];
    int count;
} Spiral;

void spiral_measure(Spiral *spiral, Guard guard, double tick_cost_ms);
