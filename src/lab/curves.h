/* A full jump in closed form, and one method's samples of it. Up is positive here. */
#pragma once

#include "run/run.h"

enum { MAX_CURVE_SAMPLES = 1024, MAX_CURVE_STEPS = 12000 };

typedef struct Motion {
    double time;                           /* s of game time since take-off */
    double height, velocity, acceleration; /* px, px/s, px/s² */
} Motion;

Motion true_motion(const ef_jump_def *jump, double time);
double true_air_time(const ef_jump_def *jump);

typedef struct Curves {
    Motion samples[MAX_CURVE_SAMPLES]; /* a frame each, while in the air */
    int count;
    Point steps[MAX_CURVE_STEPS]; /* s and px at take-off and after each step, between frames too */
    int step_count;
    Point top;               /* the highest of them */
    double height;           /* the highest simulated point */
    double missed_top;       /* px lost because no step ended on the top; 0 or less */
    double integrator_error; /* the rest of the error */
} Curves;

/* Runs a held jump on def's level, which should be flat. */
void curves_measure(Curves *curves, const RunDef *def, double fps);
