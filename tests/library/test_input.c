#include "support.h"

static int64_t jumps_from(const char *script, Frames frames) {
    RunDef def = scenario(NULL, script, 5);
    return play_at(&def, frames)->jumps.count;
}

TEST(a_press_is_one_jump_however_it_falls_among_frames_and_ticks) {
    FOR_ALL_RATES(rate) {
        assert_int_equal(jumps_from("110 jump down\n115 jump up\n", pace_at(rate)), 1);
        assert_int_equal(jumps_from("110 jump down\n110 jump up\n", pace_at(rate)), 1);
        assert_int_equal(jumps_from("110 jump down\n", pace_at(rate)), 1);
    }
    assert_int_equal(jumps_from("110 jump down\n110 jump up\n", fps(5000)), 1);
}

TEST(up_then_down_on_one_stamp_is_a_new_press_and_a_needless_down_is_not) {
    assert_int_equal(jumps_from("0 jump down\n2500 jump up\n2500 jump down\n", fps(60)), 2);
    assert_int_equal(jumps_from("0 jump down\n2500 jump down\n", fps(60)), 1);
}

TEST(a_tap_lasts_one_tick_and_delays_nothing) {
    RunDef def = scenario(NULL, "10 right down\n10 right up\n10 jump down\n10 jump up\n", 1);
    const Run *run = play_at(&def, fps(10));
    assert_near(run->sim.world.player.x, 40.1, 1e-9);
    assert_int_equal(run->jumps.latest.start_ns, MILLISECONDS(10));
}

TEST(of_left_and_right_the_later_wins_and_the_earlier_resumes) {
    RunDef def = scenario(NULL, "0 right down\n300 left down\n400 left up\n", 1);
    assert_near(play_at(&def, fps(7))->sim.world.player.x, 40 + 30 - 10 + 60, 1e-9);
}

TEST(a_press_just_after_a_change_of_speed_acts_on_the_next_tick) {
    FOR_ALL_RATES(rate) {
        RunDef def = scenario(NULL, "100 slow down\n101 jump down\n", 1);
        assert_int_equal(play_at(&def, pace_at(rate))->jumps.latest.start_ns, MILLISECONDS(104));
        def = scenario(NULL, "100 slow down\n200 slow up\n201 jump down\n", 1);
        assert_int_equal(play_at(&def, pace_at(rate))->jumps.latest.start_ns, MILLISECONDS(201));
    }
}

TEST(a_live_tap_inside_a_long_frame_keeps_its_length) {
    ef_clock clock = ef_clock_make(ef_clock_def_default());
    ef_input input = ef_input_make();
    ef_clock_begin_frame(&clock, EF_SECOND_NS);
    ef_input_push_live(&input, MILLISECONDS(1010), EF_JUMP, true);
    ef_input_push_live(&input, MILLISECONDS(1090), EF_JUMP, false);
    ef_input_push_live(&input, MILLISECONDS(1101), EF_JUMP, true); /* after the reading */
    ef_clock_begin_frame(&clock, MILLISECONDS(1100));
    int held = 0;
    while (ef_input_next_tick(&input, &clock, 1, 0.25)) {
        held += ef_input_take(&input).jump_held;
    }
    assert_int_equal(held, 80);
    assert_int_equal(input.held, 0);
}

TEST(a_release_during_a_stall_or_a_press_in_a_zero_frame_still_counts) {
    RunDef def = scenario(NULL, "", 10);
    Log log = {0};
    def.log = &log;
    Run *run = begin(&def);
    run_begin_frame(run, 0);
    run_send(run, &log, 0, (ef_event){.action = EF_RIGHT, .down = true});
    run_play_frame(run);
    run_frame(run, MILLISECONDS(100));
    run_begin_frame(run, MILLISECONDS(5000));
    run_send(run, &log, MILLISECONDS(3000), (ef_event){.action = EF_RIGHT});
    run_play_frame(run);
    run_frame(run, MILLISECONDS(5100));
    assert_near(run->sim.world.player.x, 50, 1e-9);
    log_free(&log);
}

TEST(a_full_queue_says_so_and_a_script_never_fills_it) {
    ef_input input = ef_input_make();
    for (int i = 0; i < EF_INPUT_CAPACITY; i++) {
        assert_true(ef_input_push_live(&input, i, EF_LEFT, i % 2 == 0));
    }
    assert_false(ef_input_push_live(&input, 999, EF_LEFT, true));
    assert_int_equal(
        jumps_from(repeated("", "5 left down\n5 left up\n", 1000, "5 jump down\n"), fps(10)), 1);
}

TEST(polling_loses_a_tap_between_two_frames_but_not_a_press_that_it_saw) {
    RunDef def = scenario(NULL, "110 jump down\n115 jump up\n", 1);
    def.method = METHOD_EULER;
    assert_int_equal(play_at(&def, fps(10))->jumps.count, 0);
    def.method = METHOD_FIXED_60; /* most of these frames have no step */
    assert_int_equal(play_at(&def, fps(1000))->jumps.count, 1);
}

TEST(a_press_that_comes_with_a_restart_is_new_under_every_method) {
    for (int method = 0; method < METHOD_COUNT; method++) {
        RunDef def = scenario(NULL, "0 jump down\n1000 restart\n1000 jump down\n", 2);
        def.method = method;
        assert_int_equal(play_at(&def, fps(60))->jumps.count, 2);
    }
}

TEST_MAIN(RUN(a_press_is_one_jump_however_it_falls_among_frames_and_ticks),
          RUN(up_then_down_on_one_stamp_is_a_new_press_and_a_needless_down_is_not),
          RUN(a_tap_lasts_one_tick_and_delays_nothing),
          RUN(of_left_and_right_the_later_wins_and_the_earlier_resumes),
          RUN(a_press_just_after_a_change_of_speed_acts_on_the_next_tick),
          RUN(a_live_tap_inside_a_long_frame_keeps_its_length),
          RUN(a_release_during_a_stall_or_a_press_in_a_zero_frame_still_counts),
          RUN(a_full_queue_says_so_and_a_script_never_fills_it),
          RUN(polling_loses_a_tap_between_two_frames_but_not_a_press_that_it_saw),
          RUN(a_press_that_comes_with_a_restart_is_new_under_every_method))
