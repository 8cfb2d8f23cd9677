#include "sound/sound.h"

#include "platform/system.h"

#include <SDL.h>
#include <math.h>

static void fill(void *user, Uint8 *stream, int bytes) {
    synth_render(user, (float *)(void *)stream, bytes / (int)sizeof(float));
}

void sound_open(Sound *sound) {
    SDL_AudioSpec wanted = {.freq = SYNTH_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 1,
                            .samples = 512,
                            .callback = fill,
                            .userdata = &sound->synth};
    sound->synth = synth_make();
    /* Without a sound card, ALSA writes a screenful of complaints. */
    int muted = system_mute_errors();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        sound->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    system_unmute_errors(muted);
    SDL_PauseAudioDevice(sound->device, 0); /* like the calls below, it passes over device 0 */
}

void sound_close(Sound *sound) {
    SDL_CloseAudioDevice(sound->device);
    sound->device = 0;
}

void sound_play(Sound *sound, CueKind cue, double gain) {
    SDL_LockAudioDevice(sound->device);
    synth_play(&sound->synth, cue, gain);
    SDL_UnlockAudioDevice(sound->device);
}

void sound_set(Sound *sound, Mood mood) {
    const Mood *old = &sound->synth.mood;
    /* Quarter speed lowers the pitch by one octave, since two would sound muddy. */
    mood.speed = fmax(0.3, sqrt(mood.speed));
    if (mood.volume != old->volume || mood.music != old->music || mood.speed != old->speed ||
        mood.field_fps != old->field_fps || mood.field != old->field || mood.hour != old->hour) {
        SDL_LockAudioDevice(sound->device);
        sound->synth.mood = mood;
        SDL_UnlockAudioDevice(sound->device);
    }
}
