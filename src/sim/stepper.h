/* How a method other than `steady` cuts time into steps, and what it remembers between them.
 *
 *     stepper_add_delta(&stepper, delta_ns, scale);
 *     while ((dt_ns = stepper_next(&stepper)) > 0) { step(dt_ns); } */
#pragma once

#include "base/util.h"
#include "sim/method.h"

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
