/* Every sound, computed as it plays. Playing slower lowers the pitch, as with a tape. */
#pragma once

#include "sim/cue.h"
#include "sound/music.h"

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
