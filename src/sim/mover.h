/* Something that shuttles along a rail. Its place is a function of time alone, so it has no state,
 * cannot drift, and is the same under every method. */
#pragma once

#include "base/util.h"

typedef struct Mover {
    Point low_end; /* its top left at the rail's left or upper end */
    double width, height;
    double length; /* px of travel */
    bool upright;
    int64_t travel_ns, rest_ns; /* whole ticks, so that it never turns inside one */
    int64_t phase_ns;           /* where in its cycle it is at time 0 */
} Mover;

/* Sets the timing of a mover that starts `offset` px along its rail, heading right or down. */
void mover_schedule(Mover *mover, double offset, double speed, double rest);

/* Its top left. */
Point mover_position(const Mover *mover, int64_t time_ns);
