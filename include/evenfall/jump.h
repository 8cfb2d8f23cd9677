/* A jump set by its height and its time to the top, for use with collision of your own.
 *
 *     ef_jump jump = {0};
 *     y += ef_jump_step(&jump, &def, controls, on_ground, dt_ns);
 *     if (hit a floor or a ceiling) { ef_jump_set_velocity(&jump, 0); } */
#ifndef EVENFALL_JUMP_H
#define EVENFALL_JUMP_H

#include "evenfall/input.h"
#include "evenfall/integrate.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ef_jump_def {
    double height;         /* px, with the button held */
    double duration;       /* s from take-off to the top */
    double cut;            /* upward speed is multiplied by this on release; 1 is off */
    double fall_gravity;   /* gravity is multiplied by this while falling; 1 is off */
    double max_fall_speed; /* px/s */
    double coyote_time;    /* s after leaving the ground in which a press still jumps */
    double buffer_time;    /* s before landing in which a press is remembered */
    ef_integrator integrator;
} ef_jump_def;

/* All zero is at rest. */
typedef struct ef_jump {
    double velocity;        /* px/s, negative upwards */
    double ground_velocity; /* set it on a lift: an upward speed is added at take-off */
    int64_t coyote_ns;      /* what is left of each window */
    int64_t buffer_ns;
    bool can_cut;    /* rising, with the button still held */
    bool took_off;   /* during the last step */
    bool launched;   /* the next step is a take-off */
    int64_t hold_ns; /* what is left of ef_jump_hold_velocity */
} ef_jump;

ef_jump_def ef_jump_def_default(void);

/* NULL if def is usable, otherwise a static message that says what to change. */
const char *ef_jump_def_check(const ef_jump_def *def);

double ef_jump_gravity(const ef_jump_def *def);      /* 2 · height / duration², px/s² */
double ef_jump_launch_speed(const ef_jump_def *def); /* gravity · duration, px/s */

/* The launch speed that rises by `height` px, with the button held. */
double ef_jump_speed_for(const ef_jump_def *def, double height);

/* Acts on the button, applies gravity and returns the distance to move, negative upwards. */
double ef_jump_step(ef_jump *jump, const ef_jump_def *def, ef_controls controls, bool on_ground,
                    int64_t dt_ns);

/* For a floor, a ceiling or a spring. Releasing the button does not cut this speed, and an upward
 * one ends coyote time. */
void ef_jump_set_velocity(ef_jump *jump, double velocity);

/* Keeps a vertical speed for a time, with no gravity: for a dash, a ladder or a slide down a wall.
 * A take-off ends it early, and so does any other change of speed, as at a floor or a ceiling. */
void ef_jump_hold_velocity(ef_jump *jump, double velocity, int64_t duration_ns);

/* Makes the next step a take-off at this upward speed, ground or no ground. It is a jump like any
 * other: it uses up the press, sets took_off, and is cut when the button is not held. */
void ef_jump_launch(ef_jump *jump, double speed);

/* Whether there is a press, new or buffered, that the next step will not turn into a jump. It is
 * the moment for a double jump or a wall jump. */
bool ef_jump_wanted_in_air(const ef_jump *jump, ef_controls controls, bool on_ground);

#ifdef __cplusplus
}
#endif

#endif
