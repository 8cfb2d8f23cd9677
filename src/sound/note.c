#include "sound/note.h"

#include "base/util.h"

#include <math.h>

void choir_start(Choir *choir, const Note *note, double gain, double tune) {
    for (Voice *voice = choir->voices; voice < choir->voices + MAX_VOICES; voice++) {
        if (!voice->note) {
            *voice = (Voice){.note = note, .time = -note->delay, .gain = gain, .tune = tune};
            return;
        }
    }
}

/* Two parabolas: near enough to a sine for the ear, and much cheaper. */
double sine_of(double turns) {
    double x = 2 * (turns - (double)(int64_t)turns) - 1;
    return 4 * x * (1 - fabs(x));
}

double noise_sample(ef_rng *rng, double *filtered, double cutoff, double dt) {
    *filtered += (ef_rng_between(rng, -1, 1) - *filtered) * clamp(6.283 * cutoff * dt, 0, 1);
    return *filtered;
}

static double voice_sample(Voice *voice, ef_rng *rng, double dt) {
    const Note *note = voice->note;
    voice->time += dt;
    double progress = voice->time / note->length;
    if (progress < 0 || progress >= 1) {
        voice->note = progress < 0 ? note : NULL;
        return 0;
    }
    double pitch = lerp(note->from, note->to, progress) * voice->tune;
    voice->phase += pitch * dt;
    double wave = sine_of(voice->phase);
    if (note->wave == WAVE_NOISE) {
        wave = 1.6 * noise_sample(rng, &voice->filtered, pitch, dt);
    } else if (note->wave == WAVE_PULSE) {
        wave = clamp(2.5 * wave, -1, 1);
    }
    double attack = note->wave == WAVE_SWELL ? 4 * progress : voice->time * 250;
    return wave * clamp(attack, 0, 1) * (1 - progress) * (1 - progress) * note->level * voice->gain;
}

double choir_sample(Choir *choir, double dt) {
    double sum = 0;
    for (Voice *voice = choir->voices; voice < choir->voices + MAX_VOICES; voice++) {
        sum += voice->note ? voice_sample(voice, &choir->rng, dt) : 0;
    }
    return sum;
}
