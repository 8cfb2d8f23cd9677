/* SDL's audio device. With no device, all of this does nothing. */
#pragma once

#include <SDL.h>

/* All zero is closed. */
typedef struct Audio {
    SDL_AudioDeviceID device;
} Audio;

/* `fill` is called on another thread, for mono float samples at this rate. */
void audio_open(Audio *audio, int rate, SDL_AudioCallback fill, void *user);
void audio_close(Audio *audio);

/* Between these two, `fill` is not running. */
void audio_lock(const Audio *audio);
void audio_unlock(const Audio *audio);
