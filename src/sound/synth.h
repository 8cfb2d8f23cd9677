/* Every sound, computed as it plays. Playing slower lowers the pitch, as with a tape. */
#pragma once

#include "evenfall/rate.h"
#include "sim/cue.h"

enum { MAX_VOICES = 24, SYNTH_RATE = 44100 };

typedef struct Voice {
    const struct Note *note; /* NULL while free */
    double time, phase, filtered;
    double gain, tune;
} Voice;

typedef struct Synth {
    double volume; /* 0 to 1 */
    double speed;  /* 1 is normal; it is glided to */

    Voice voices[MAX_VOICES];
    ef_rng rng;
    double gliding_speed, time, wind;
    double drone_phases[3];
} Synth;

Synth synth_make(void);
void synth_play(Synth *synth, CueKind sound, double gain);

/* Mono, at SYNTH_RATE. */
void synth_render(Synth *synth, float *samples, int count);
