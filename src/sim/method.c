#include "sim/method.h"

const Method methods[METHOD_COUNT] = {
    {"steady", STEP_TICKS, EF_IMPROVED_EULER,
     "1 ms ticks, improved Euler, each input at its own time", "it is what the room outside has"},
    {"euler", STEP_DELTA, EF_EXPLICIT_EULER, "the frame's delta, position first", NULL},
    {"semi-implicit", STEP_DELTA, EF_SEMI_IMPLICIT_EULER, "the frame's delta, velocity first",
     NULL},
    {"verlet", STEP_DELTA, EF_VELOCITY_VERLET, "the frame's delta, velocity Verlet", NULL},
    {"rk4", STEP_DELTA, EF_RUNGE_KUTTA_4, "the frame's delta, Runge-Kutta 4", NULL},
    {"fixed-60", STEP_FIXED, EF_SEMI_IMPLICIT_EULER, "1/60 s from an accumulator, velocity first",
     "it is semi-implicit at 60 fps whatever the rate"},
    {"smoothed", STEP_SMOOTHED, EF_EXPLICIT_EULER, "the mean of the last 30 deltas, position first",
     "it is euler when frames are even"},
    {"per-frame", STEP_PER_FRAME, EF_EXPLICIT_EULER,
     "1/60 s a frame whatever it took, position first", NULL},
};
