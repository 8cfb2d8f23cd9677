#include "platform/audio.h"

#include <math.h>

#ifdef __linux__
#include <fcntl.h>
#include <unistd.h>
#endif

static void fill(void *user, Uint8 *stream, int bytes) {
    synth_render(user, (float *)(void *)stream, bytes / (int)sizeof(float));
}

static SDL_AudioDeviceID open_device(Synth *synth) {
    SDL_AudioSpec wanted = {.freq = SYNTH_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 1,
                            .samples = 512,
                            .callback = fill,
                            .userdata = synth};
    return SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 ? SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0)
                                                  : 0;
}

void audio_open(Audio *audio) {
    audio->synth = synth_make();
#ifdef __linux__
    /* Without a sound card, ALSA writes a screenful of complaints to stderr. */
    int saved = dup(STDERR_FILENO);
    int nowhere = open("/dev/null", O_WRONLY);
    if (saved >= 0 && nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
    }
#endif
    audio->device = open_device(&audio->synth);
#ifdef __linux__
    if (saved >= 0) {
        dup2(saved, STDERR_FILENO);
        close(saved);
    }
    if (nowhere >= 0) {
        close(nowhere);
    }
#endif
    if (audio->device) {
        SDL_PauseAudioDevice(audio->device, 0);
    }
}

void audio_close(Audio *audio) {
    if (audio->device) {
        SDL_CloseAudioDevice(audio->device);
        audio->device = 0;
    }
}

void audio_play(Audio *audio, CueKind sound, double gain) {
    if (audio->device) {
        SDL_LockAudioDevice(audio->device);
        synth_play(&audio->synth, sound, gain);
        SDL_UnlockAudioDevice(audio->device);
    }
}

void audio_set(Audio *audio, double volume, double time_scale) {
    /* Quarter speed is one octave down: two would be mud. */
    double speed = fmax(0.3, sqrt(time_scale));
    if (audio->device && (audio->synth.volume != volume || audio->synth.speed != speed)) {
        SDL_LockAudioDevice(audio->device);
        audio->synth.volume = volume;
        audio->synth.speed = speed;
        SDL_UnlockAudioDevice(audio->device);
    }
}
