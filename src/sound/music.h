/* A quiet tune for each hour: four chords, broken by a music box, under a melody that comes on
 * every second round. It is played by the same clock as every other sound, so it slows with them.
 */
#pragma once

#include "sim/level.h"
#include "sound/note.h"

/* All zero is at the start. */
typedef struct Music {
    Choir choir;
    double until_step; /* s */
    int step;
} Music;

double music_sample(Music *music, Hour hour, double dt);
