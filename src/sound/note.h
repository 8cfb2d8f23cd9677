/* One sound of the synthesiser, and the voices that play them. */
#pragma once

#include "evenfall/rate.h"

typedef enum Wave { WAVE_SINE, WAVE_PULSE, WAVE_NOISE, WAVE_SWELL } Wave;

typedef struct Note {
    Wave wave;            /* a swell is a sine that rises slowly, where the others start at once */
    double delay, length; /* s */
    double from, to;      /* Hz: the pitch, or for noise the filter's cut-off */
    double level;
} Note;

typedef struct Voice {
    const Note *note; /* NULL while free */
    double time, phase, filtered;
    double gain, tune;
} Voice;

enum { MAX_VOICES = 24 };

/* All zero is silent. */
typedef struct Choir {
    Voice voices[MAX_VOICES];
    ef_rng rng;
} Choir;

/* `tune` multiplies the pitch. With every voice busy, the note is left out. */
void choir_start(Choir *choir, const Note *note, double gain, double tune);

/* The next sample, dt seconds on. */
double choir_sample(Choir *choir, double dt);

double sine_of(double turns);
double noise_sample(ef_rng *rng, double *filtered, double cutoff, double dt);
