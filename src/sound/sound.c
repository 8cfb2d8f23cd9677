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

void sound_set(Sound *sound, Mood mood) {
    const Mood *old = &sound->synth.mood;
    /* Quarter speed lowers the pitch by one octave, since two would sound muddy. */
    mood.speed = fmax(0.3, sqrt(mood.speed));
    if (mood.volume != old->volume || mood.music != old->music || mood.speed != old->speed ||
        mood.field_fps != old->field_fps || mood.field != old->field || mood.hour != old->hour) {
        audio_lock(&sound->audio);
        sound->synth.mood = mood;
        audio_unlock(&sound->audio);
    }
}
