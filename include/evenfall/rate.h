/* The other things that frame rate corrupts, stated per second instead of per frame.
 *
 *     if (ef_chance(&rng, 0.5, dt_ns) > 0) { light_fuse(); }
 *     camera_x = ef_damp(camera_x, player_x, 6.0, dt_ns); */
#ifndef EVENFALL_RATE_H
#define EVENFALL_RATE_H

#include "evenfall/clock.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A seeded generator that gives the same numbers on every machine: ef_rng rng = {seed}; */
typedef struct ef_rng {
    uint64_t state;
} ef_rng;

uint32_t ef_rng_next(ef_rng *rng);
double ef_rng_between(ef_rng *rng, double low, double high); /* low <= result < high */

/* How many random events happened in dt_ns, at a mean of per_second. It may be more than one.
 * It gives the same result on every machine. It draws one random number, or 256 for each expected
 * event if that is more. */
int ef_chance(ef_rng *rng, double per_second, int64_t dt_ns);

/* Moves value towards target so that e^-rate of the gap is left after a second. It calls exp,
 * which differs between C libraries: keep it out of simulated state. */
double ef_damp(double value, double target, double rate, int64_t dt_ns);

/* Which of `count` looping frames shows after elapsed_ns. */
int ef_animation_frame(int64_t elapsed_ns, double frames_per_second, int count);

/* Spawns things, such as particles, at even intervals whatever the frame rate. All zero is ready to
 * use.
 *
 *     emitter.elapsed_ns += dt_ns;
 *     while (ef_emitter_next(&emitter, 50, &age_ns)) { spawn(age_ns); } */
typedef struct ef_emitter {
    int64_t elapsed_ns; /* since the last spawn */
} ef_emitter;

/* Returns true if another spawn is due, and says how long ago it should have happened. */
bool ef_emitter_next(ef_emitter *emitter, double per_second, int64_t *age_ns);

#ifdef __cplusplus
}
#endif

#endif
