/* The public library on its own, used in ways that the game never does. */
#include "evenfall/evenfall.h"
#include "support.h"

#include <math.h>

static void stand(ef_player *player, const ef_map *map) {
    ef_player_def def = ef_player_def_default();
    ef_player_step(player, &def, map, (ef_controls){0}, EF_TICK_NS);
}

static ef_player player_at(const ef_map *map, double x, double y) {
    ef_player_def def = ef_player_def_default();
    return ef_player_make(&def, map, x, y);
}

TEST(a_rider_that_is_moved_or_loses_its_platform_is_not_pulled_to_one) {
    const ef_platform platforms[] = {{0, 100, 100, 16, 0, 0}, {300, 20, 100, 16, 0, 0}};
    ef_map map = {.platforms = platforms, .platform_count = 2};
    ef_player player = player_at(&map, 40, 100);
    assert_int_equal(player.platform, 0);
    player.y = 20;
    stand(&player, &map);
    assert_near(player.y, 20, 0.01);

    player = player_at(&map, 40, 100);
    map = (ef_map){.platforms = &platforms[1], .platform_count = 1};
    stand(&player, &map);
    assert_near(player.y, 100, 0.01);
    assert_false(player.on_ground);
}

TEST(a_platform_that_passes_right_over_the_player_in_one_step_still_pushes) {
    ef_platform platforms[] = {{0, 100, 500, 16, 0, 0}, {10, 84, 16, 16, 0, 0}};
    ef_map map = {.platforms = platforms, .platform_count = 2};
    ef_player player = player_at(&map, 40, 100);
    platforms[1].x += platforms[1].dx = 100;
    stand(&player, &map);
    assert_near(player.x, 110 + 16 + 5, 1e-9);
}

TEST(an_endless_stall_limit_turns_the_rule_off_and_no_credit_turns_time_back) {
    ef_clock clock = ef_clock_make((ef_clock_def){HUGE_VAL, HUGE_VAL});
    ef_clock_begin_frame(&clock, 0);
    ef_clock_begin_frame(&clock, 5 * EF_SECOND_NS);
    assert_int_equal(clock.stalls, 0);
    clock.def = (ef_clock_def){1, -1};
    ef_clock_begin_frame(&clock, 10 * EF_SECOND_NS);
    assert_int_equal(clock.play_ns, 5 * EF_SECOND_NS);
    assert_int_equal(ef_seconds_to_ns(-1e10), INT64_MIN);
    assert_int_equal(ef_seconds_to_ns((double)NAN), 0);
}

TEST(neither_a_counter_that_steps_back_nor_a_cap_of_zero_hangs_the_pacer) {
    int64_t hour_ns = 3600 * EF_SECOND_NS;
    ef_pacer pacer = {0};
    ef_pacer_next(&pacer, hour_ns, 0.01);
    assert_int_equal(ef_pacer_next(&pacer, 0, 0.01), MILLISECONDS(10));
    assert_int_equal(ef_pacer_next(&pacer, MILLISECONDS(11), HUGE_VAL), MILLISECONDS(11));
    ef_vsync vsync = ef_vsync_make(100);
    ef_vsync_next(&vsync, hour_ns, hour_ns, hour_ns);
    assert_int_equal(ef_vsync_next(&vsync, 0, 0, 0), MILLISECONDS(10) - vsync.margin_ns);
}

TEST(a_second_holds_all_of_an_emitters_births) {
    for (int per_second = 1; per_second <= 240; per_second++) {
        ef_emitter emitter = {EF_SECOND_NS};
        int births = 0;
        for (int64_t age_ns = 0; ef_emitter_next(&emitter, per_second, &age_ns);) {
            births++;
        }
        assert_int_equal(births, per_second);
    }
}

TEST(buttons_and_actions_of_your_own_come_on_their_ticks) {
    enum { DASH = EF_FIRST_OWN_BUTTON, SHOUT = EF_FIRST_OWN_ACTION };
    ef_clock clock = ef_clock_make(ef_clock_def_default());
    ef_input input = ef_input_make();
    ef_clock_begin_frame(&clock, 0);
    ef_input_push_live(&input, MILLISECONDS(20), DASH, true);
    ef_input_push_live(&input, MILLISECONDS(70), SHOUT, true);
    ef_clock_begin_frame(&clock, MILLISECONDS(100));
    ef_input_stamp(&input, &clock);
    int dashed = 0;
    int shouted = 0;
    for (int tick = 0;; tick++) {
        for (ef_event event; ef_input_pop(&input, clock.tick_start_ns, &event);) {
            shouted += event.action == SHOUT ? tick : 0;
        }
        if (!ef_input_next_tick(&input, &clock, 1, 1)) {
            break;
        }
        dashed += input.pressed & 1U << DASH ? tick : 0;
        ef_input_take(&input);
    }
    assert_int_equal(dashed, 20);
    assert_int_equal(shouted, 70);
}

TEST_MAIN(RUN(a_rider_that_is_moved_or_loses_its_platform_is_not_pulled_to_one),
          RUN(a_platform_that_passes_right_over_the_player_in_one_step_still_pushes),
          RUN(an_endless_stall_limit_turns_the_rule_off_and_no_credit_turns_time_back),
          RUN(neither_a_counter_that_steps_back_nor_a_cap_of_zero_hangs_the_pacer),
          RUN(a_second_holds_all_of_an_emitters_births),
          RUN(buttons_and_actions_of_your_own_come_on_their_ticks))
