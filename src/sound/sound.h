/* The synthesiser, playing on the audio device. All zero is silent. */
#pragma once

#include "platform/audio.h"
#include "sound/synth.h"

typedef struct Sound {
    Audio audio;
    Synth synth;
} Sound;

void sound_open(Sound *sound);
void sound_close(Sound *sound);
void sound_play(Sound *sound, CueKind cue, double gain);

/* Its speed is the game's time scale. */
void sound_set(Sound *sound, Mood mood);
