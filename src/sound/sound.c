#include "sound/sound.h"

#include <math.h>

static void fill(void *user, Uint8 *stream, int bytes) {
    synth_render(user, (float *)(void *)stream, bytes / (int)sizeof(float));
}

void sound_open(Sound *sound) {
    sound->synth = synth_make();
    audio_open(&sound->audio, SYNTH_RATE, fill, &sound->synth);
}

void sound_close(Sound *sound) {
    audio_close(&sound->audio);
}

void sound_play(Sound *sound, CueKind cue, double gain) {
    if (sound->audio.device) {
        audio_lock(&sound->audio);
        synth_play(&sound->synth, cue, gain);
        audio_unlock(&sound->audio);
    }
}

void sound_set(Sound *sound, double volume, double time_scale) {
    /* Quarter speed is one octave down: two would be mud. */
    double speed = fmax(0.3, sqrt(time_scale));
    if (sound->synth.volume != volume || sound->synth.speed != speed) {
        audio_lock(&sound->audio);
        sound->synth.volume = volume;
        sound->synth.speed = speed;
        audio_unlock(&sound->audio);
    }
}
