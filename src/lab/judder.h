/* A runner at a steady speed, moved by a fixed step and drawn at another rate in three ways. */
#pragma once

#include "run/frames.h"

typedef enum Drawing { DRAW_LATEST, DRAW_BETWEEN, DRAW_AHEAD, DRAWING_COUNT } Drawing;

enum { JUDDER_MS = 600, JUDDER_SPEED = 600 /* px/s */, MAX_JUDDER_FRAMES = 160 };

typedef struct Span {
    double least, most;
} Span;

typedef struct Judder {
    double drawn[DRAWING_COUNT][MAX_JUDDER_FRAMES]; /* px at each frame, from the one at time 0 */
    int count;
    Span moved[DRAWING_COUNT]; /* px from one frame to the next */
    Span late[DRAWING_COUNT];  /* ms behind the true position */
} Judder;

void judder_measure(Judder *judder, double steps_per_second, double fps);
