/* Moves a box along one axis until it meets a tile or a platform. Every cell on the way is
 * visited, so no speed can tunnel. */
#pragma once

#include "evenfall/player.h"

/* Faces this close are touching. It absorbs rounding, so that tile seams never snag. */
#define SKIN 1e-6

enum { AXIS_X, AXIS_Y };
enum { NO_PLATFORM = -1 };

typedef struct Box {
    double low[2], high[2];
} Box;

typedef struct Contact {
    bool hit;
    double face;  /* where the leading edge stops */
    int platform; /* what it met, or NO_PLATFORM for a tile */
} Contact;

static inline bool boxes_overlap_on(const Box *a, const Box *b, int axis) {
    return a->high[axis] > b->low[axis] + SKIN && a->low[axis] < b->high[axis] - SKIN;
}

static inline Box platform_box(const ef_platform *platform) {
    return (Box){{platform->x, platform->y},
                 {platform->x + platform->width, platform->y + platform->height}};
}

/* A distance of zero looks right or down, which is how a box at rest finds its floor. Whatever the
 * box already overlaps is ignored, and so is the platform that is moving it, if `mover` is one. */
Contact ef_internal_sweep(const ef_map *map, const Box *box, int axis, double distance, int mover);
