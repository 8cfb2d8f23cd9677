#include "sound/sound.h"
#include "support.h"

#include <math.h>
#include <stdlib.h>

enum { SAMPLES = 3 * SYNTH_RATE };

static float samples[SAMPLES];

static void render(int sound, double volume, double speed) {
    Synth synth = synth_make();
    synth.volume = volume;
    synth.speed = synth.gliding_speed = speed;
    synth_play(&synth, (CueKind)sound, 1);
    for (int done = 0; done < SAMPLES; done += 441) {
        synth_render(&synth, samples + done, 441);
    }
}

static double peak(void) {
    double highest = 0;
    for (int i = 0; i < SAMPLES; i++) {
        highest = fmax(highest, fabs((double)samples[i]));
    }
    return highest;
}

TEST(every_cue_is_heard_over_a_quiet_ambience_and_none_clips) {
    render(CUE_COUNT, 1, 1);
    double ambience = peak();
    assert_true(ambience > 0.005 && ambience < 0.1);
    for (int sound = 0; sound < CUE_COUNT; sound++) {
        render(sound, 1, 1);
        assert_true(peak() > 0.09 && peak() < 1);
    }
    render(CUE_BLAST, 0, 1);
    assert_near(peak(), 0, 0);
}

TEST(pitch_follows_the_speed) {
    const double speeds[] = {1, 0.5};
    for (int i = 0; i < COUNT(speeds); i++) {
        render(CUE_CRYSTAL, 1, speeds[i]); /* it opens with 70 ms of 880 Hz */
        int cycles = 0;
        for (int n = 1; n < SYNTH_RATE / 20; n++) {
            cycles += samples[n - 1] < 0 && samples[n] >= 0;
        }
        assert_near(cycles, 880 * speeds[i] / 20, 1);
    }
}

TEST(no_device_is_silence) {
    Sound sound = {0};
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    sound_open(&sound);
    sound_play(&sound, CUE_JUMP, 1);
    assert_int_equal(sound.audio.device, 0);
    assert_null(sound.synth.voices[0].note);
    SDL_Quit();
}

TEST_MAIN(RUN(every_cue_is_heard_over_a_quiet_ambience_and_none_clips),
          RUN(pitch_follows_the_speed), RUN(no_device_is_silence))
