#include "sound/synth.h"

#include "base/util.h"

#include <math.h>

typedef enum Wave { WAVE_SINE, WAVE_PULSE, WAVE_NOISE } Wave;

typedef struct Note {
    CueKind sound;
    Wave wave;
    double delay, length; /* s */
    double from, to;      /* Hz: the pitch, or for noise the filter's cut-off */
    double level;
} Note;

static const Note notes[] = {
    {CUE_JUMP, WAVE_PULSE, 0, 0.13, 260, 560, 0.16},
    {CUE_JUMP, WAVE_NOISE, 0, 0.05, 2500, 900, 0.10},
    {CUE_LAND, WAVE_SINE, 0, 0.09, 150, 60, 0.40},
    {CUE_LAND, WAVE_NOISE, 0, 0.08, 1200, 200, 0.30},
    {CUE_CRYSTAL, WAVE_SINE, 0, 0.35, 880, 880, 0.20},
    {CUE_CRYSTAL, WAVE_SINE, 0.07, 0.40, 1319, 1319, 0.18},
    {CUE_CRYSTAL, WAVE_SINE, 0.14, 0.70, 1760, 1760, 0.16},
    {CUE_SPRING, WAVE_PULSE, 0, 0.28, 130, 780, 0.18},
    {CUE_SPRING, WAVE_SINE, 0, 0.12, 90, 220, 0.30},
    {CUE_CRUMBLE, WAVE_NOISE, 0, 0.30, 1800, 250, 0.30},
    {CUE_FUSE, WAVE_NOISE, 0, 0.90, 5000, 7000, 0.07},
    {CUE_FUSE, WAVE_PULSE, 0, 0.07, 988, 988, 0.09},
    {CUE_FUSE, WAVE_PULSE, 0.45, 0.07, 1175, 1175, 0.09},
    {CUE_FUSE, WAVE_PULSE, 0.70, 0.07, 1397, 1397, 0.09},
    {CUE_BLAST, WAVE_NOISE, 0, 0.70, 1600, 60, 0.90},
    {CUE_BLAST, WAVE_SINE, 0, 0.40, 110, 30, 0.50},
    {CUE_DEATH, WAVE_PULSE, 0, 0.32, 520, 70, 0.22},
    {CUE_DEATH, WAVE_NOISE, 0, 0.22, 3500, 300, 0.35},
    {CUE_SPAWN, WAVE_SINE, 0, 0.14, 330, 660, 0.12},
    {CUE_EXIT, WAVE_PULSE, 0, 0.30, 440, 440, 0.13},
    {CUE_EXIT, WAVE_PULSE, 0.10, 0.30, 554, 554, 0.13},
    {CUE_EXIT, WAVE_PULSE, 0.20, 0.35, 659, 659, 0.13},
    {CUE_EXIT, WAVE_SINE, 0.30, 0.90, 880, 880, 0.22},
};

/* A drip in the cavern, and its echo. */
static const Note drips[] = {{CUE_COUNT, WAVE_SINE, 0, 0.9, 440, 442, 0.035},
                             {CUE_COUNT, WAVE_SINE, 0.32, 0.9, 440, 442, 0.012}};

Synth synth_make(void) {
    return (Synth){.speed = 1, .gliding_speed = 1};
}

static void start(Synth *synth, const Note *note, double gain, double tune) {
    for (int i = 0; i < MAX_VOICES; i++) {
        if (!synth->voices[i].note) {
            synth->voices[i] =
                (Voice){.note = note, .time = -note->delay, .gain = gain, .tune = tune};
            return;
        }
    }
}

void synth_play(Synth *synth, CueKind sound, double gain) {
    /* The sounds heard most vary a little, or they would tire the ear. */
    double tune =
        sound == CUE_JUMP || sound == CUE_LAND ? ef_rng_between(&synth->rng, 0.95, 1.05) : 1;
    for (int i = 0; i < COUNT(notes); i++) {
        if (notes[i].sound == sound) {
            start(synth, &notes[i], gain, tune);
        }
    }
}

/* Two parabolas: near enough to a sine for the ear, and much cheaper. */
static double sine(double turns) {
    double x = 2 * (turns - (double)(int64_t)turns) - 1;
    return 4 * x * (1 - fabs(x));
}

static double noise(Synth *synth, double *filtered, double cutoff, double dt) {
    *filtered += (ef_rng_between(&synth->rng, -1, 1) - *filtered) * fmin(1, 6.283 * cutoff * dt);
    return *filtered;
}

static double sample_voice(Synth *synth, Voice *voice, double dt) {
    const Note *note = voice->note;
    voice->time += dt;
    double progress = voice->time / note->length;
    if (progress < 0 || progress >= 1) {
        voice->note = progress < 0 ? note : NULL;
        return 0;
    }
    double pitch = lerp(note->from, note->to, progress) * voice->tune;
    voice->phase += pitch * dt;
    double wave = sine(voice->phase);
    if (note->wave == WAVE_NOISE) {
        wave = 1.6 * noise(synth, &voice->filtered, pitch, dt);
    } else if (note->wave == WAVE_PULSE) {
        wave = clamp(2.5 * wave, -1, 1);
    }
    double envelope = clamp(voice->time / 0.004, 0, 1) * (1 - progress) * (1 - progress);
    return wave * envelope * note->level * voice->gain;
}

static double sample_ambience(Synth *synth, double dt) {
    static const double drone[] = {110, 164.8, 220.6};
    synth->time += dt;
    double sum = noise(synth, &synth->wind, 220, dt) * (0.07 + 0.04 * sine(synth->time * 0.07));
    for (int i = 0; i < COUNT(drone); i++) {
        synth->drone_phases[i] += drone[i] * dt;
        sum +=
            sine(synth->drone_phases[i]) * (0.007 + 0.005 * sine(synth->time * (0.031 + 0.02 * i)));
    }
    return sum * clamp(synth->time / 2, 0, 1);
}

void synth_render(Synth *synth, float *samples, int count) {
    static const double pentatonic[] = {1, 9.0 / 8, 5.0 / 4, 3.0 / 2, 5.0 / 3, 2, 9.0 / 4};
    if (ef_chance(&synth->rng, 0.4 * synth->speed, EF_SECOND_NS * count / SYNTH_RATE) > 0) {
        double tune = pentatonic[ef_rng_next(&synth->rng) % COUNT(pentatonic)];
        start(synth, &drips[0], 1, tune);
        start(synth, &drips[1], 1, tune);
    }
    for (int i = 0; i < count; i++) {
        synth->gliding_speed += (synth->speed - synth->gliding_speed) * 20 / SYNTH_RATE;
        double dt = synth->gliding_speed / SYNTH_RATE;
        double sum = sample_ambience(synth, dt);
        for (Voice *voice = synth->voices; voice < synth->voices + MAX_VOICES; voice++) {
            sum += voice->note ? sample_voice(synth, voice, dt) : 0;
        }
        sum *= synth->volume;
        samples[i] = (float)(sum / (1 + fabs(sum))); /* rounds off peaks, and cannot clip */
    }
}
