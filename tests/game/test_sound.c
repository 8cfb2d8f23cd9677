#include "host.h"
#include "sound/sound.h"
#include "support.h"

#include <SDL.h>
#include <math.h>
#include <string.h>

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

TEST(no_two_cues_sound_alike_and_each_dies_away) {
    int cycles[CUE_COUNT];
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        render(cue, plain);
        cycles[cue] = cycles_in(SYNTH_RATE / 4);
        for (int other = 0; other < cue; other++) {
            assert_int_not_equal(cycles[cue], cycles[other]);
        }
        memset(samples, 0, sizeof samples / 2);
        assert_true(peak() < 0.09);
    }
}

TEST(a_jump_is_heard_at_once_as_a_rising_note) {
    RunDef def = scenario(NULL, "100 jump down", 0.2);
    const CueLog *cues = &play_at(&def, fps(60))->cues;
    Sound sound = {.synth = synth_make()};
    sound_set(&sound, plain);
    const Cue *last = &cues->cues[cues->count - 1];
    assert_near(ns_to_ms(last->game_ns), 100, 1);
    sound_play(&sound, last->kind, 1);
    memset(samples, 0, sizeof samples);
    synth_render(&sound.synth, samples, SYNTH_RATE / 100);
    assert_true(peak() > 0.09);
    synth_render(&sound.synth, samples + SYNTH_RATE / 100, SYNTH_RATE / 10);
    /* From 260 to 560 Hz in 130 ms: 15 cycles from 40 to 78 ms, then more in less time. */
    int early = cycles_in(SYNTH_RATE * 78 / 1000) - cycles_in(SYNTH_RATE * 40 / 1000);
    int late = cycles_in(SYNTH_RATE * 110 / 1000) - cycles_in(SYNTH_RATE * 78 / 1000);
    assert_near(early, 15, 2);
    assert_true(late / 32.0 > early / 38.0);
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
    assert_int_equal(sound.device, 0);
    sound_close(&sound);
    SDL_Quit();
}

TEST_MAIN(RUN(every_cue_is_heard_over_a_quiet_ambience_and_none_clips),
          RUN(no_two_cues_sound_alike_and_each_dies_away),
          RUN(a_jump_is_heard_at_once_as_a_rising_note), RUN(pitch_follows_the_speed),
          RUN(the_music_has_its_own_volume_and_a_tune_for_each_hour_and_slows_with_the_game),
          RUN(each_kind_of_field_has_a_sound_of_its_own), RUN(no_device_is_silence))
