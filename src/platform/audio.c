#include "platform/audio.h"

#include "platform/system.h"

void audio_open(Audio *audio, int rate, SDL_AudioCallback fill, void *user) {
    SDL_AudioSpec wanted = {.freq = rate,
                            .format = AUDIO_F32SYS,
                            .channels = 1,
                            .samples = 512,
                            .callback = fill,
                            .userdata = user};
    /* Without a sound card, ALSA writes a screenful of complaints. */
    int muted = system_mute_errors();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        audio->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    system_unmute_errors(muted);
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

void audio_lock(const Audio *audio) {
    if (audio->device) {
        SDL_LockAudioDevice(audio->device);
    }
}

void audio_unlock(const Audio *audio) {
    if (audio->device) {
        SDL_UnlockAudioDevice(audio->device);
    }
}
