/* The synthesiser on SDL's audio device. With no device, all of this does nothing. */
#pragma once

#include "platform/synth.h"

#include <SDL.h>

/* All zero is silent. */
typedef struct Audio {
    SDL_AudioDeviceID device;
    Synth synth;
} Audio;

void audio_open(Audio *audio);
void audio_close(Audio *audio);
void audio_play(Audio *audio, CueKind sound, double gain);

/* Volume from 0 to 1, and the game's time scale. */
void audio_set(Audio *audio, double volume, double time_scale);
