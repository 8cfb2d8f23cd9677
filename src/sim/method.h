/* The ways of advancing a game that Evenfall compares. All share one controller and one collision
 * routine. They differ in how time is cut, in the integrator, and in how input arrives. */
#pragma once

#include "base/util.h"
#include "evenfall/integrate.h"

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

/* clang-format off */
#define METHODS(X) \
    X(METHOD_STEADY, "steady", STEP_TICKS, EF_IMPROVED_EULER, "1 ms ticks, improved Euler, each input at its own time", \
      "it is what the room outside has") \
    X(METHOD_EULER, "euler", STEP_DELTA, EF_EXPLICIT_EULER, "the frame's delta, position first", NULL) \
    X(METHOD_SEMI_IMPLICIT, "semi-implicit", STEP_DELTA, EF_SEMI_IMPLICIT_EULER, "the frame's delta, velocity first", NULL) \
    X(METHOD_VERLET, "verlet", STEP_DELTA, EF_VELOCITY_VERLET, "the frame's delta, velocity Verlet", NULL) \
    X(METHOD_RK4, "rk4", STEP_DELTA, EF_RUNGE_KUTTA_4, "the frame's delta, Runge-Kutta 4", NULL) \
    X(METHOD_FIXED_60, "fixed-60", STEP_FIXED, EF_SEMI_IMPLICIT_EULER, "1/60 s from an accumulator, velocity first", \
      "it is semi-implicit at 60 fps whatever the rate") \
    X(METHOD_SMOOTHED, "smoothed", STEP_SMOOTHED, EF_EXPLICIT_EULER, "the mean of the last 30 deltas, position first", \
      "it is euler when frames are even") \
    X(METHOD_PER_FRAME, "per-frame", STEP_PER_FRAME, EF_EXPLICIT_EULER, "1/60 s a frame whatever it took, position first", NULL)
/* clang-format on */

enum { METHODS(AS_NAME) METHOD_COUNT };
extern const Method methods[METHOD_COUNT];

/* stepper.c: how a method other than `steady` cuts time into steps, and what it remembers between
 * them.
 *
 *     stepper_add_delta(&stepper, delta_ns, scale);
 *     while ((dt_ns = stepper_next(&stepper)) > 0) { step(dt_ns); } */
enum { SMOOTHING_FRAMES = 30 };
#define SIXTIETH_NS (1e9 / 60)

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

void stepper_add_delta(Stepper *stepper, int64_t delta_ns, double scale);

/* The length of the next step, or 0 if none is owed. */
int64_t stepper_next(Stepper *stepper);
