#include "host.h"
#include "sound/sound.h"
#include "support.h"

#include <math.h>
#include <stdlib.h>

enum { SAMPLES = 3 * SYNTH_RATE };

static float samples[SAMPLES];

static const Mood plain = {.volume = 1, .speed = 1};

static void render(int cue, Mood mood) {
    Synth synth = synth_make();
    synth.mood = mood;
    synth.gliding_speed = mood.speed;
    synth_play(&synth, (CueKind)cue, 1);
    for (int done = 0; done < SAMPLES; done += 441) {
        synth_render(&synth, samples + done, 441);
    }
}

static int cycles_in(int count) {
    int cycles = 0;
    for (int n = 1; n < count; n++) {
        cycles += samples[n - 1] < 0 && samples[n] >= 0;
    }
    return cycles;
}

static double peak(void) {
    double highest = 0;
    for (int i = 0; i < SAMPLES; i++) {
        highest = fmax(highest, fabs((double)samples[i]));
    }
    return highest;
}

TEST(every_cue_is_heard_over_a_quiet_ambience_and_none_clips) {
    render(CUE_COUNT, plain);
    double ambience = peak();
    assert_true(ambience > 0.005 && ambience < 0.1);
    for (int sound = 0; sound < CUE_COUNT; sound++) {
        render(sound, plain);
        assert_true(peak() > 0.09 && peak() < 1);
    }
    render(CUE_BLAST, (Mood){.speed = 1});
    assert_near(peak(), 0, 0);
}

TEST(pitch_follows_the_speed) {
    const double speeds[] = {1, 0.5};
    for (int i = 0; i < COUNT(speeds); i++) {
        /* It opens with 70 ms of 880 Hz. */
        render(CUE_CRYSTAL, (Mood){.volume = 1, .speed = speeds[i]});
        assert_near(cycles_in(SYNTH_RATE / 20), 880 * speeds[i] / 20, 1);
    }
}

TEST(the_music_has_its_own_volume_and_a_tune_for_each_hour_and_slows_with_the_game) {
    int cycles[HOUR_COUNT];
    for (int hour = 0; hour < HOUR_COUNT; hour++) {
        render(CUE_COUNT, (Mood){.music = 1, .speed = 1, .hour = (Hour)hour});
        assert_true(peak() > 0.02 && peak() < 0.25);
        cycles[hour] = cycles_in(SAMPLES / 2);
        assert_true(hour == 0 || cycles[hour] != cycles[hour - 1]);
        render(CUE_COUNT, (Mood){.music = 1, .speed = 0.5, .hour = (Hour)hour});
        assert_near(cycles_in(SAMPLES), cycles[hour], cycles[hour] * 0.05);
    }
}

TEST(each_kind_of_field_has_a_sound_of_its_own) {
    double energies[FIELD_EFFECT_COUNT + 1] = {0};
    for (int kind = 0; kind <= FIELD_EFFECT_COUNT; kind++) { /* the last is no field */
        Mood mood = plain;
        mood.field = (FieldEffect)(kind % FIELD_EFFECT_COUNT);
        mood.field_fps = kind < FIELD_EFFECT_COUNT ? 30 : 0;
        render(CUE_COUNT, mood);
        for (int i = 0; i < SAMPLES; i++) {
            energies[kind] += (double)(samples[i] * samples[i]);
        }
        for (int other = 0; other < kind; other++) {
            assert_true(fabs(energies[kind] - energies[other]) > 0.1);
        }
    }
}

TEST(no_device_is_silence) {
    Sound sound = {0};
    host_set_variable("SDL_AUDIODRIVER", "none-such");
    sound_open(&sound);
    sound_play(&sound, CUE_JUMP, 1);
    assert_int_equal(sound.audio.device, 0);
    assert_null(sound.synth.choir.voices[0].note);
    SDL_Quit();
}

TEST_MAIN(RUN(every_cue_is_heard_over_a_quiet_ambience_and_none_clips),
          RUN(pitch_follows_the_speed),
          RUN(the_music_has_its_own_volume_and_a_tune_for_each_hour_and_slows_with_the_game),
          RUN(each_kind_of_field_has_a_sound_of_its_own), RUN(no_device_is_silence))
