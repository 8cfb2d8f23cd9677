/* A full jump in closed form, and one method's samples of it. Up is positive here. */
#pragma once

#include "run/run.h"

enum { MAX_CURVE_SAMPLES = 1024 };

typedef struct Motion {
    double time;                           /* s of game time since take-off */
    double height, velocity, acceleration; /* px, px/s, px/s² */
} Motion;

Motion true_motion(const ef_jump_def *jump, double time);
double true_air_time(const ef_jump_def *jump);

typedef struct Curves {
    Motion samples[MAX_CURVE_SAMPLES]; /* a frame each, while in the air */
    int count;
    double height;           /* the highest simulated point */
    double missed_top;       /* px lost because no step ended on the top; 0 or less */
    double integrator_error; /* the rest of the error */
} Curves;

/* Runs a held jump on def's level, which should be flat. */
void curves_measure(Curves *curves, const RunDef *def, double fps);
