/* The ways of advancing a game that Evenfall compares. All share one controller and one collision
 * routine. They differ in how time is cut, in the integrator, and in how input arrives. */
#pragma once

#include "evenfall/integrate.h"

#include <stddef.h>

typedef enum Stepping {
    STEP_TICKS,     /* 1 ms ticks, each input at its own time; all the others poll */
    STEP_DELTA,     /* the frame's delta */
    STEP_FIXED,     /* 1/60 s from an accumulator, drawn interpolated */
    STEP_SMOOTHED,  /* the mean of the latest deltas */
    STEP_PER_FRAME, /* 1/60 s a frame, whatever it took */
} Stepping;

typedef struct Method {
    const char *name;
    Stepping stepping;
    ef_integrator integrator;
    const char *summary;
    const char *not_in_a_field; /* why it makes no sense in a lag field, or NULL */
} Method;

enum {
    METHOD_STEADY,
    METHOD_EULER,
    METHOD_SEMI_IMPLICIT,
    METHOD_VERLET,
    METHOD_RK4,
    METHOD_FIXED_60,
    METHOD_SMOOTHED,
    METHOD_PER_FRAME,
    METHOD_COUNT
};

extern const Method methods[METHOD_COUNT];
