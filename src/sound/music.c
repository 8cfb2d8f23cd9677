#include "sound/music.h"

#include <math.h>

enum { STEPS_PER_BAR = 8, BARS = 4, STEPS = STEPS_PER_BAR * BARS };

/* Pitches are semitones above the A at 220 Hz. In the strings a character is a step: a dot is a
 * rest, and the letters from a on are the semitones from 0, or the notes of the chord. */
static const struct {
    double step; /* s */
    int chords[BARS][3];
    const char *broken, *melody;
} tunes[HOUR_COUNT] = {
    /* A major, falling back to where it began. */
    {0.34,
     {{0, 4, 7}, {-3, 4, 9}, {-7, 2, 9}, {-5, 2, 7}},
     "a.bc.cb.",
     "m..oq..."
     "t...q.o."
     "m..j..m."
     "o......."},
    /* E minor, a little slower. */
    {0.40,
     {{-5, 2, 10}, {-9, 3, 7}, {-2, 5, 10}, {-7, 5, 9}},
     "ac.b.c.b",
     "t...r.o."
     "p..t...."
     "w..v.t.r"
     "v......."},
    /* D minor, ticking like a clock. */
    {0.46,
     {{-7, 0, 8}, {-11, 1, 8}, {-4, 3, 12}, {-9, 3, 7}},
     "a.c.b.c.",
     "r...u..y"
     "....w.u."
     "u...p..."
     "t...r..."},
};

static const Note bass = {WAVE_SWELL, 0, 3.6, 110, 110, 0.075};
static const Note box = {WAVE_SINE, 0, 1.1, 220, 220, 0.035};
static const Note voice = {WAVE_SWELL, 0, 1.3, 220, 220.8, 0.06};

static void play(Music *music, const Note *note, int semitones) {
    choir_start(&music->choir, note, 1, pow(2, semitones / 12.0));
}

static void play_step(Music *music, Hour hour) {
    int step = music->step % STEPS;
    const int *chord = tunes[hour].chords[step / STEPS_PER_BAR];
    char broken = tunes[hour].broken[step % STEPS_PER_BAR];
    char melody = tunes[hour].melody[step];
    if (step % STEPS_PER_BAR == 0) {
        play(music, &bass, chord[0]);
    }
    if (broken != '.') {
        play(music, &box, chord[broken - 'a']);
    }
    if (melody != '.' && music->step >= STEPS) {
        play(music, &voice, melody - 'a');
    }
    music->step = (music->step + 1) % (2 * STEPS);
}

double music_sample(Music *music, Hour hour, double dt) {
    music->until_step -= dt;
    if (music->until_step <= 0) {
        music->until_step += tunes[hour].step;
        play_step(music, hour);
    }
    return choir_sample(&music->choir, dt);
}
