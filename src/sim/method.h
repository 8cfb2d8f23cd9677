/* The ways of advancing a game that Evenfall compares. All share one controller and one collision
 * routine. They differ in how time is cut, in the integrator, and in how input arrives. */
#pragma once

#include "base/util.h"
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

/* stepper.c: how a method other than `steady` cuts time into steps, and what it remembers between
 * them.
 *
 *     stepper_add_delta(&stepper, delta_ns, scale);
 *     while ((dt_ns = stepper_next(&stepper)) > 0) { step(dt_ns); } */
enum { SMOOTHING_FRAMES = 30 };

/* The mean of the latest SMOOTHING_FRAMES deltas. All zero is empty. */
typedef struct Smoother {
    int64_t deltas_ns[SMOOTHING_FRAMES];
    int64_t sum_ns, count;
} Smoother;

int64_t smoother_add(Smoother *smoother, int64_t delta_ns);

/* All zero is `steady`. */
typedef struct Stepper {
    int method;
    int64_t owed_ns; /* game time that has yet to be stepped */
    int64_t fixed_steps;
    Smoother smoother;
} Stepper;

static inline Stepping stepper_stepping(const Stepper *stepper) {
    return methods[stepper->method].stepping;
}

void stepper_use(Stepper *stepper, int method);
void stepper_add_delta(Stepper *stepper, int64_t delta_ns, double scale);

/* The length of the next step, or 0 if none is owed. */
int64_t stepper_next(Stepper *stepper);

/* How much of a fixed step is owed, from 0 to 1. */
double stepper_fraction(const Stepper *stepper);
