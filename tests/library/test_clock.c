#include "support.h"

static ef_clock started(void) {
    ef_clock clock = ef_clock_make(ef_clock_def_default());
    ef_clock_begin_frame(&clock, 0);
    return clock;
}

static int frame(ef_clock *clock, int64_t delta_ns, double scale) {
    int ticks = 0;
    ef_clock_begin_frame(clock, clock->real_ns + delta_ns);
    while (ef_clock_next_tick(clock, scale)) {
        ticks++;
    }
    return ticks;
}

TEST(loading_before_the_loop_is_not_played) {
    ef_clock clock = ef_clock_make(ef_clock_def_default());
    assert_int_equal(frame(&clock, EF_SECOND_NS, 1), 0);
    assert_int_equal(clock.delta_ns, 0);
    assert_int_equal(clock.stalls, 0);
    assert_int_equal(frame(&clock, MILLISECONDS(16), 1), 16);
}

TEST(a_stall_moves_nothing_and_leaves_no_backlog) {
    const int64_t stalls_ns[] = {EF_SECOND_NS + 1, 5 * EF_SECOND_NS, 345600 * EF_SECOND_NS};
    for (int i = 0; i < COUNT(stalls_ns); i++) {
        ef_clock clock = started();
        assert_int_equal(frame(&clock, stalls_ns[i], 0.25), 0);
        assert_int_equal(clock.stalls, 1);
        assert_int_equal(frame(&clock, MILLISECONDS(16), 1), 16);
    }
}

TEST(a_frame_of_exactly_the_limit_counts_in_full) {
    ef_clock clock = started();
    assert_int_equal(frame(&clock, EF_SECOND_NS, 1), 1000);
    assert_int_equal(clock.stalls, 0);
}

TEST(a_stall_counts_for_its_credit_and_never_more_than_the_limit) {
    ef_clock clock = started();
    clock.def.stall_credit = 0.25;
    assert_int_equal(frame(&clock, 5 * EF_SECOND_NS, 1), 250);
    clock.def.stall_credit = 3;
    assert_int_equal(frame(&clock, 5 * EF_SECOND_NS, 1), 1000);
}

TEST(remainders_are_carried_at_any_scale) {
    const double scales[] = {0.01, 0.3, 1, 4};
    for (int i = 0; i < COUNT(scales); i++) {
        ef_clock clock = started();
        int ticks = 0;
        for (int n = 0; n < 50000; n++) {
            ticks += frame(&clock, 200000, scales[i]);
        }
        assert_near(ticks, 10000 * scales[i], 1e-9);
    }
}

TEST(a_pause_or_a_zero_scale_is_not_repaid) {
    ef_clock clock = started();
    clock.paused = true;
    assert_int_equal(frame(&clock, 9 * EF_SECOND_NS, 1), 0);
    clock.paused = false;
    assert_int_equal(frame(&clock, MILLISECONDS(500), 0), 0);
    assert_int_equal(frame(&clock, MILLISECONDS(10), 1), 10);
    assert_int_equal(clock.stalls, 0);
}

TEST(a_counter_that_steps_back_loses_no_time_and_no_press) {
    ef_clock clock = started();
    ef_input input = ef_input_make();
    assert_int_equal(frame(&clock, MILLISECONDS(100), 1), 100);
    ef_input_push_live(&input, MILLISECONDS(101), EF_JUMP, true);
    ef_clock_begin_frame(&clock, MILLISECONDS(40));
    assert_false(ef_input_next_tick(&input, &clock, 1, 1));
    assert_int_equal(frame(&clock, MILLISECONDS(10), 1), 10);
    assert_true(ef_input_take(&input).jump_pressed);
}

TEST(long_uptime_and_any_frequency_give_the_same_time) {
    const uint64_t frequencies[] = {10000000, 24000000, 1000000000};
    for (int i = 0; i < COUNT(frequencies); i++) {
        uint64_t hz = frequencies[i];
        const uint64_t starts[] = {0, hz * 6 * 86400, hz * 50 * 86400, UINT64_MAX - hz};
        for (int j = 0; j < COUNT(starts); j++) {
            assert_int_equal(ef_counter_to_ns(starts[j], starts[j] + hz * 86400 + hz / 8, hz),
                             86400 * EF_SECOND_NS + EF_SECOND_NS / 8);
            assert_int_equal(ef_counter_to_ns(starts[j], starts[j] - hz / 2, hz),
                             -EF_SECOND_NS / 2);
        }
    }
}

TEST(a_stamp_is_play_time_rounded_up_and_never_a_tick_that_has_run) {
    ef_clock clock = started();
    frame(&clock, 5 * EF_SECOND_NS, 1);
    frame(&clock, 10500000, 1);
    ef_clock_begin_frame(&clock, clock.real_ns + MILLISECONDS(100));
    assert_int_equal(ef_clock_stamp(&clock, clock.real_ns - MILLISECONDS(60)), MILLISECONDS(51));
    assert_int_equal(ef_clock_stamp(&clock, 0), MILLISECONDS(11));
    ef_clock_begin_frame(&clock, clock.real_ns + 2 * EF_SECOND_NS);
    assert_int_equal(ef_clock_stamp(&clock, clock.real_ns - 1), MILLISECONDS(111));
}

TEST(a_pause_inside_a_frame_takes_out_just_its_own_time) {
    ef_clock clock = ef_clock_make(ef_clock_def_default());
    ef_clock_begin_frame(&clock, 0);
    ef_clock_begin_frame(&clock, MILLISECONDS(200));
    assert_int_equal(ef_clock_stamp(&clock, MILLISECONDS(20)), MILLISECONDS(20));
    ef_clock_pause_at(&clock, MILLISECONDS(30), true);
    assert_int_equal(ef_clock_stamp(&clock, MILLISECONDS(90)), MILLISECONDS(30));
    ef_clock_pause_at(&clock, MILLISECONDS(150), false);
    assert_int_equal(ef_clock_stamp(&clock, MILLISECONDS(160)), MILLISECONDS(40));
    ef_clock_pause_at(&clock, MILLISECONDS(190), true);
    assert_int_equal(clock.play_ns, MILLISECONDS(70));
    ef_clock_begin_frame(&clock, MILLISECONDS(5000)); /* a stall is still judged whole */
    ef_clock_pause_at(&clock, MILLISECONDS(4900), false);
    assert_int_equal(clock.play_ns, MILLISECONDS(70));
}

TEST_MAIN(RUN(a_pause_inside_a_frame_takes_out_just_its_own_time),
          RUN(loading_before_the_loop_is_not_played),
          RUN(a_stall_moves_nothing_and_leaves_no_backlog),
          RUN(a_frame_of_exactly_the_limit_counts_in_full),
          RUN(a_stall_counts_for_its_credit_and_never_more_than_the_limit),
          RUN(remainders_are_carried_at_any_scale), RUN(a_pause_or_a_zero_scale_is_not_repaid),
          RUN(a_counter_that_steps_back_loses_no_time_and_no_press),
          RUN(long_uptime_and_any_frequency_give_the_same_time),
          RUN(a_stamp_is_play_time_rounded_up_and_never_a_tick_that_has_run))
