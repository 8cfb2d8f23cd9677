#include "support.h"

#include <math.h>

#define HELD "0 jump down\n"
/* The feet leave this ledge after 450 ms of running. */
#define LEDGE "..@..........\n#####\n.\n.\n.\n.\n.\n.\n.\n.\n#############\n"

static double height_of(int method, Frames frames) {
    RunDef def = scenario(NULL, HELD, 15);
    def.method = method;
    return play_at(&def, frames)->jumps.latest.height;
}

TEST(every_preset_reaches_its_height_at_its_duration) {
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        FOR_ALL_RATES(rate) {
            RunDef def = scenario(NULL, HELD, 3);
            def.tuning = tuning_preset(preset);
            JumpRecord jump = play_at(&def, pace_at(rate))->jumps.latest;
            assert_near(jump.height, def.tuning.player.jump.height, 1e-9);
            assert_near(ef_ns_to_seconds(jump.rise_ns), def.tuning.player.jump.duration, 1e-9);
            assert_false(jump.released);
        }
    }
}

TEST(each_method_has_its_textbook_error) {
    const double rates[] = {10, 30, 60, 240};
    for (int i = 0; i < COUNT(rates); i++) {
        Frames frames = fps(rates[i]);
        assert_near(height_of(METHOD_STEADY, frames), 32, 1e-9);
        assert_near(height_of(METHOD_EULER, frames), 32 + 32 / rates[i], 1e-5);
        assert_near(height_of(METHOD_SEMI_IMPLICIT, frames), 32 - 32 / rates[i], 1e-5);
        assert_near(height_of(METHOD_VERLET, frames), 32, 1e-5);
        assert_near(height_of(METHOD_RK4, frames), 32, 1e-5);
        assert_near(height_of(METHOD_FIXED_60, frames), 32 - 32 / 60.0, 1e-5);
        assert_near(height_of(METHOD_SMOOTHED, frames), 32 + 32 / rates[i], 1e-4);
        assert_near(height_of(METHOD_PER_FRAME, frames), 32 + 32 / 60.0, 1e-5);
    }
}

TEST(the_stall_rule_and_the_time_scale_apply_to_every_method) {
    for (int method = 0; method < METHOD_COUNT; method++) {
        RunDef def = scenario(NULL, "0 right down\n", 9);
        def.method = method;
        def.time_scale = 0.5;
        Run *run = begin(&def);
        Frames frames = fps(60);
        while (frames.index < 60) {
            run_frame(run, frames_next(&frames));
        }
        assert_near(run->sim.world.player.x, 90, 1e-3);
        run_frame(run, 100 * EF_SECOND_NS);
        assert_near(run->sim.world.player.x, 90, 1e-3);
    }
}

TEST(a_short_hop_is_the_same_at_all_rates) {
    FOR_ALL_RATES(rate) {
        RunDef def = scenario(NULL, "107 jump down\n187 jump up\n", 2);
        make_snappy(&def);
        JumpRecord jump = play_at(&def, pace_at(rate))->jumps.latest;
        assert_near(jump.height, hop_height(&def.tuning.player.jump, 0.08), 1e-3);
        assert_near(jump.height, 31.006, 1e-3);
        assert_int_equal(jump.held_ns, MILLISECONDS(80));
    }
}

TEST(heavier_gravity_and_terminal_speed_shape_only_the_fall) {
    RunDef def = scenario(NULL, HELD, 9);
    def.tuning.player.jump.fall_gravity = 4;
    assert_int_equal(play_at(&def, fps(60))->jumps.latest.air_ns, MILLISECONDS(1500));
    def.tuning.player.jump.max_fall_speed = 16; /* reached in 1/16 s, over half a pixel */
    assert_near(ns_to_ms(play_at(&def, fps(60))->jumps.latest.air_ns),
                1000 + 62.5 + 31.5 / 16 * 1000, 1);
}

static int64_t count_jumps(const char *level, const char *script, double window, int rate) {
    RunDef def = scenario(level, script, 3);
    def.tuning.player.jump.coyote_time = def.tuning.player.jump.buffer_time = window;
    return play_at(&def, pace_at(rate))->jumps.count;
}

TEST(coyote_time_keeps_to_its_window_and_to_ledges) {
    FOR_ALL_RATES(rate) {
        assert_int_equal(count_jumps(LEDGE, "0 right down\n530 jump down\n", 0.1, rate), 1);
        assert_int_equal(count_jumps(LEDGE, "0 right down\n570 jump down\n", 0.1, rate), 0);
        assert_int_equal(count_jumps(NULL, HELD "20 jump up\n40 jump down\n", 0.1, rate), 1);
        assert_int_equal(
            count_jumps("@#\n.#\n.#\n.#\n##\n", "0 right down\n80 jump down\n", 0.1, rate), 0);
        assert_int_equal(count_jumps("@\n.\n.\n#\n", HELD, 0.1, rate), 0);
    }
}

TEST(a_zero_window_never_fires_but_a_ground_jump_works) {
    FOR_ALL_RATES(rate) {
        assert_int_equal(count_jumps(LEDGE, "0 right down\n451 jump down\n", 0, rate), 0);
        assert_int_equal(count_jumps(LEDGE, "0 right down\n449 jump down\n", 0, rate), 1);
        assert_int_equal(count_jumps(NULL, HELD "9 jump up\n1999 jump down\n", 0, rate), 1);
    }
}

TEST(the_buffer_keeps_to_its_window) {
    FOR_ALL_RATES(rate) {
        assert_int_equal(count_jumps(NULL, HELD "500 jump up\n1920 jump down\n", 0.1, rate), 2);
        assert_int_equal(count_jumps(NULL, HELD "500 jump up\n1880 jump down\n", 0.1, rate), 1);
    }
}

TEST(a_buffered_tap_gives_the_cut_jump) {
    FOR_ALL_RATES(rate) {
        RunDef def = scenario(NULL, HELD "500 jump up\n640 jump down\n660 jump up\n", 2);
        make_snappy(&def);
        def.tuning.player.jump.buffer_time = 0.1;
        const Run *run = play_at(&def, pace_at(rate));
        assert_int_equal(run->jumps.count, 2);
        assert_near(run->jumps.latest.height, 56 * 0.5 * 0.5, 1e-3);
    }
}

TEST(slow_motion_stretches_a_jump_and_keeps_its_height) {
    const double scales[] = {0.1, 0.25, 1};
    FOR_ALL_RATES(rate) {
        for (int i = 0; i < COUNT(scales); i++) {
            RunDef def = scenario(NULL, HELD, 12);
            def.time_scale = scales[i];
            JumpRecord jump = play_at(&def, pace_at(rate))->jumps.latest;
            assert_near(jump.height, 32, 1e-9);
            assert_near(ns_to_ms(jump.rise_ns), 1000 / scales[i], 1e-6);
        }
        RunDef def = scenario(NULL, HELD "333 slow down\n1333 slow up\n", 3);
        JumpRecord jump = play_at(&def, pace_at(rate))->jumps.latest;
        assert_near(jump.height, 32, 1e-9);
        assert_int_equal(jump.rise_ns, MILLISECONDS(1750));
    }
}

TEST(slow_motion_is_drawn_evenly_and_drawing_changes_nothing) {
    RunDef def = scenario(NULL, "0 right down\n", 1);
    def.time_scale = 0.01;
    Run *run = begin(&def);
    for (Frames frames = fps(240); !run->over;) {
        run_frame(run, frames_next(&frames));
        uint64_t hash = run_hash(run);
        double want = 40 + 100 * 0.01 * ef_ns_to_seconds(frames.end_ns);
        assert_near(run_pose(run).feet.x, want, 100 * 1e-9); /* the run of one nanosecond */
        assert_int_equal(run_hash(run), hash);
    }
}

TEST(an_unusable_def_is_named) {
    ef_player_def def = ef_player_def_default();
    assert_null(ef_player_def_check(&def));
    def.jump.duration = (double)NAN;
    assert_has(ef_player_def_check(&def), "duration");
    def.run_ramp = -1;
    assert_has(ef_player_def_check(&def), "run_ramp");
}

TEST(terminal_speed_never_makes_verlet_or_rk4_read_high) {
    const int exact[] = {METHOD_VERLET, METHOD_RK4};
    for (int i = 0; i < COUNT(exact); i++) {
        for (int rate = 2; rate <= 30; rate++) {
            RunDef def = scenario(NULL, "0 jump down\n", 1);
            def.method = exact[i];
            def.tuning.player.jump.duration = 0.05;
            def.tuning.player.jump.max_fall_speed = 60;
            assert_true(play_at(&def, fps(rate))->jumps.latest.height <= 32 + 1e-9);
        }
    }
}

TEST_MAIN(RUN(every_preset_reaches_its_height_at_its_duration),
          RUN(each_method_has_its_textbook_error),
          RUN(the_stall_rule_and_the_time_scale_apply_to_every_method),
          RUN(a_short_hop_is_the_same_at_all_rates),
          RUN(heavier_gravity_and_terminal_speed_shape_only_the_fall),
          RUN(coyote_time_keeps_to_its_window_and_to_ledges),
          RUN(a_zero_window_never_fires_but_a_ground_jump_works),
          RUN(the_buffer_keeps_to_its_window), RUN(a_buffered_tap_gives_the_cut_jump),
          RUN(slow_motion_stretches_a_jump_and_keeps_its_height),
          RUN(slow_motion_is_drawn_evenly_and_drawing_changes_nothing),
          RUN(an_unusable_def_is_named), RUN(terminal_speed_never_makes_verlet_or_rk4_read_high))
