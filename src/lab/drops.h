/* A fall at a steady speed on to a thin platform, with and without a swept test. y is the feet, in
 * px down from the top of the picture. */
#pragma once

#include "base/util.h"

enum { DROP_PLATFORM_Y = 76, DROP_BOTTOM_Y = 126, MAX_DROP_FRAMES = 96 };

typedef struct DropDef {
    double speed;     /* px/s */
    double thickness; /* px, of the platform */
    double fps;
    bool swept; /* by the game's own collision, and not by a test for overlap */
} DropDef;

typedef struct Drop {
    double y[MAX_DROP_FRAMES]; /* at each frame, until it has landed or is out of the picture */
    int count;
    bool landed;
} Drop;

/* It starts `lead` of a frame's step above the picture, from 0 to 1. */
void drop_measure(Drop *drop, DropDef def, double lead);

/* The share of evenly spread drops that go through the platform. */
double drop_share_through(DropDef def);
