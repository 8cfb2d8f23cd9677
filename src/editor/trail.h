/* Paths that are drawn on the grid: of a run, and of a jump that could be made. */
#pragma once

#include "run/run.h"

enum { MAX_TRAIL_DOTS = 2048 };

typedef struct TrailDot {
    Point feet;
    bool died;
} TrailDot;

/* It keeps the latest dots. Dot number n is dots[n % MAX_TRAIL_DOTS]. All zero is empty. */
typedef struct Trail {
    TrailDot dots[MAX_TRAIL_DOTS];
    int count;

} Trail;

/* Replays a run up to a play time. */
void trail_of_run(Trail *trail, const RunDef *def, int64_t end_ns);

/* A full jump at running speed, to the left with -1, as the game itself plays it from a cell. In a
 * field it has a dot for each field frame. Returns its height in px. */
double trail_of_jump(Trail *trail, const Level *level, Cell from, int direction);
