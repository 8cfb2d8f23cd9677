/* Every sound, computed as it plays. Playing slower lowers the pitch, as with a tape. */
#pragma once

#include "evenfall/rate.h"
#include "sim/cue.h"
#include "sim/level.h"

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

/* All zero is at the start. */
typedef struct Music {
    Choir choir;
    double until_step; /* s */
    int step;
} Music;

enum { SYNTH_RATE = 44100 };

/* The state that continuous sounds follow: volumes, speed, the hour and the field. */
typedef struct Mood {
    double volume, music; /* 0 to 1 */
    double speed;         /* 1 is normal; it is glided to */
    double field_fps;     /* of the field that the player is in, or 0 */
    FieldEffect field;
    Hour hour;
} Mood;

typedef struct Synth {
    Mood mood;

    Choir choir;
    Music music;
    double gliding_speed, time, wind;
    double until_tick; /* s, in a field */
    int ticks;
} Synth;

Synth synth_make(void);
void synth_play(Synth *synth, CueKind cue, double gain);

/* Mono, at SYNTH_RATE. */
void synth_render(Synth *synth, float *samples, int count);

/* The synthesiser, playing on the audio device. With no device, or all zero, cues still reach the
 * synthesiser, and nothing renders them. */
typedef struct Sound {
    uint32_t device;
    Synth synth;
} Sound;

void sound_open(Sound *sound);
void sound_close(Sound *sound);
void sound_play(Sound *sound, CueKind cue, double gain);

/* Its speed is the game's time scale. */
void sound_set(Sound *sound, Mood mood);
