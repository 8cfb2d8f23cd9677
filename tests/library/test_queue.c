/* What goes into an input's queue: sticks, several keys, pauses, and more than it has room for. */
#include "stage.h"

#include <math.h>

/* Begins a frame, plays it, and returns the controls of its last tick. */
static ef_controls play_until(ef_input *input, ef_clock *clock, int ms) {
    ef_controls controls = {0};
    ef_clock_begin_frame(clock, MILLISECONDS(ms));
    while (ef_input_next_tick(input, clock, 1, 1)) {
        controls = ef_input_take(input);
    }
    return controls;
}

TEST(a_stick_runs_at_its_share_of_the_speed_from_its_own_tick_and_keys_win) {
    ef_player_def def = round_def();
    ef_map map = {0};
    FOR_ALL_RATES(rate) {
        ef_input input = ef_input_make();
        ef_player player = ef_player_make(&def, &map, 0, 0);
        ef_input_push(&input, (ef_event){MILLISECONDS(13), EF_STICK, .value = 0.25});
        press(&input, EF_LEFT, 113, 143);
        ef_input_push(&input, (ef_event){MILLISECONDS(343), EF_STICK, .value = -7});
        ef_input_push(&input, (ef_event){MILLISECONDS(350), EF_STICK, .value = (double)NAN});
        for (Stage stage = stage_at(rate); next_frame(&stage, 500);) {
            while (ef_input_next_tick(&input, &stage.clock, 1, 1)) {
                ef_player_step(&player, &def, &map, ef_input_take(&input), EF_TICK_NS);
            }
        }
        assert_near(player.x, 25 * 0.1 - 100 * 0.03 + 25 * 0.2 - 100 * 0.007, 1e-9);
        assert_int_equal(player.facing, -1);
    }
}

TEST(a_stick_that_eases_off_slows_at_the_ramp) {
    ef_player_def def = round_def();
    def.run_ramp = 0.1;
    ef_player player = {.vx = 100};
    run_ticks(&player, &def, &(ef_map){0}, (ef_controls){.run = 1, .tilt = 0.4}, 100);
    assert_near(player.x, 70 * 0.06 + 40 * 0.04, 1e-9);
}

TEST(a_stick_rises_evenly_from_the_edge_of_its_dead_zone) {
    const double positions[][2] = {{0.2, 0}, {-0.1, 0}, {0.6, 0.5}, {-0.4, -0.25}, {-1.01, -1}};
    ef_clock clock = stage_at(0).clock;
    ef_input input = ef_input_make();
    for (int i = 0; i < COUNT(positions); i++) {
        ef_input_push_stick(&input, MILLISECONDS(i), positions[i][0], 0.2);
        ef_controls controls = play_until(&input, &clock, i + 1);
        assert_near(controls.run * controls.tilt, positions[i][1], 1e-12);
    }
}

TEST(a_button_is_down_from_the_first_of_its_keys_to_the_last) {
    ef_clock clock = stage_at(0).clock;
    ef_input input = ef_input_make();
    ef_input_push_key(&input, 0, EF_JUMP, 44, true);
    ef_input_push_key(&input, 0, EF_FIRST_OWN_BUTTON, 44, true);
    ef_input_push_key(&input, MILLISECONDS(1), EF_JUMP, 44, true); /* a repeat */
    ef_input_push_key(&input, MILLISECONDS(2), EF_JUMP, 82, true);
    ef_input_push_key(&input, MILLISECONDS(3), EF_JUMP, 44, false);
    ef_input_push_key(&input, MILLISECONDS(4), EF_JUMP, 7, false); /* it was never down */
    ef_input_push_key(&input, MILLISECONDS(9), EF_JUMP, 82, false);
    for (int ms = 0; ms < 12; ms++) {
        ef_controls controls = play_until(&input, &clock, ms + 1);
        assert_int_equal(controls.jump_held, ms < 9);
        assert_int_equal(controls.jump_pressed, ms == 0);
        assert_true(ef_button_held(controls, EF_FIRST_OWN_BUTTON));
    }
}

TEST(letting_go_of_everything_has_its_time_and_forgets_the_keys) {
    ef_clock clock = stage_at(0).clock;
    ef_input input = ef_input_make();
    for (int key = 0; key <= EF_MAX_KEYS_DOWN; key++) {
        assert_int_equal(ef_input_push_key(&input, 0, EF_JUMP, key, true), key < EF_MAX_KEYS_DOWN);
    }
    ef_input_push_stick(&input, 0, 1, 0);
    ef_input_release_all(&input, MILLISECONDS(5));
    assert_true(play_until(&input, &clock, 5).jump_held);
    ef_controls controls = play_until(&input, &clock, 6);
    assert_true(controls.held == 0 && controls.run == 0);
    ef_input_push_key(&input, MILLISECONDS(6), EF_JUMP, 0, true);
    assert_true(play_until(&input, &clock, 7).jump_pressed);
}

TEST(events_that_change_nothing_never_keep_out_one_that_does) {
    for (int live = 0; live < 2; live++) {
        ef_clock clock = stage_at(0).clock;
        ef_input input = ef_input_make();
        for (int i = 0; i < 5000; i++) {
            assert_true(ef_input_push(&input, (ef_event){0, EF_RIGHT, true, .live = live}));
            assert_true(ef_input_push(&input, (ef_event){0, EF_LEFT, false, .live = live}));
            assert_true(ef_input_push(
                &input, (ef_event){0, EF_STICK, .live = live, .value = (i % 10 + 1) / -20.0}));
        }
        assert_true(ef_input_push(&input, (ef_event){EF_TICK_NS, EF_RIGHT, false, .live = live}));
        assert_true(ef_input_push(&input, (ef_event){EF_TICK_NS, EF_JUMP, true, .live = live}));
        assert_int_equal(play_until(&input, &clock, 1).run, 1);
        ef_controls controls = play_until(&input, &clock, 2);
        assert_near(controls.run * controls.tilt, -0.5, 0);
        assert_true(controls.jump_pressed);
    }
}

TEST(however_full_the_queue_is_no_button_sticks_and_the_stick_ends_where_it_was_left) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        ef_rng rng = {seed};
        ef_clock clock = stage_at(0).clock;
        ef_input input = ef_input_make();
        unsigned accepted = 0;
        double stick = 0;
        int refused = 0;
        for (int i = 0; i < 3000; i++) {
            int action = (int)(ef_rng_next(&rng) % 36);
            bool down = ef_rng_next(&rng) % 4 > 0;
            if (action > EF_FIRST_OWN_ACTION) {
                stick = ef_rng_between(&rng, -1, 1);
                assert_true(ef_input_push_stick(&input, i, stick, 0));
            } else if (!ef_input_push_live(&input, i, action, down)) {
                assert_true(down || action == EF_FIRST_OWN_ACTION);
                refused++;
            } else if (action < EF_FIRST_OWN_ACTION) {
                accepted = down ? accepted | 1U << action : accepted & ~(1U << action);
            }
        }
        play_until(&input, &clock, 5);
        assert_true(refused > 0);
        assert_int_equal(input.held, accepted);
        assert_near(input.stick, stick, 0);
    }
}

TEST(a_script_that_is_fed_as_the_queue_drains_loses_nothing) {
    ef_clock clock = stage_at(0).clock;
    ef_input input = ef_input_make();
    int fed = 0;
    for (int ms = 0; ms < 1000; ms++) {
        while (ef_input_push(&input, (ef_event){MILLISECONDS(fed), EF_STICK, .value = fed / 2e3})) {
            fed++;
        }
        ef_controls controls = play_until(&input, &clock, ms + 1);
        assert_near(controls.run * controls.tilt, ms / 2e3, 0);
    }
}

TEST(two_players_share_the_ticks_and_one_slows_both) {
    FOR_ALL_RATES(rate) {
        ef_input inputs[2] = {ef_input_make(), ef_input_make()};
        press(&inputs[0], EF_JUMP, 13, 300);
        press(&inputs[1], EF_SLOW, 100, 200);
        int held[2] = {0};
        for (Stage stage = stage_at(rate); next_frame(&stage, 500);) {
            while (ef_input_next_shared_tick(inputs, 2, &stage.clock, 1, 0.25)) {
                held[0] += ef_input_take(&inputs[0]).jump_held;
                held[1] += ef_input_take(&inputs[1]).slow;
            }
        }
        assert_int_equal(held[0], 87 + 25 + 100);
        assert_int_equal(held[1], 25);
    }
}

static int tick_of_press(ef_input *input, ef_clock *clock, int tick) {
    for (; ef_input_next_tick(input, clock, 1, 1); tick++) {
        if (ef_input_take(input).jump_pressed) {
            return tick;
        }
    }
    return NEVER;
}

TEST(a_press_gets_the_same_tick_before_between_or_after_the_calls_that_pause) {
    const int edges_ms[] = {130, 170, 180, 185};
    const int ticks[][2] = {{90, 100}, {110, 110}, {150, 130}, {175, 135}, {182, 140}, {190, 145}};
    for (int i = 0; i < COUNT(ticks); i++) {
        for (int place = 0; place <= COUNT(edges_ms); place++) {
            ef_clock clock = stage_at(0).clock;
            ef_input input = ef_input_make();
            play_until(&input, &clock, 100);
            ef_clock_begin_frame(&clock, MILLISECONDS(200));
            for (int edge = 0; edge <= COUNT(edges_ms); edge++) {
                if (edge == place) {
                    ef_input_push_live(&input, MILLISECONDS(ticks[i][0]), EF_JUMP, true);
                }
                if (edge < COUNT(edges_ms)) {
                    ef_clock_pause_at(&clock, MILLISECONDS(edges_ms[edge]), edge % 2 == 0);
                }
            }
            assert_int_equal(tick_of_press(&input, &clock, 100), ticks[i][1]);
        }
    }
}

TEST(a_press_just_before_a_pause_keeps_its_tick_if_the_game_stops_stepping_at_once) {
    ef_clock clock = stage_at(0).clock;
    ef_input input = ef_input_make();
    play_until(&input, &clock, 100);
    ef_clock_begin_frame(&clock, MILLISECONDS(200));
    ef_input_push_live(&input, MILLISECONDS(110), EF_JUMP, true);
    ef_clock_pause_at(&clock, MILLISECONDS(130), true);
    ef_clock_begin_frame(&clock, MILLISECONDS(300));
    ef_clock_begin_frame(&clock, MILLISECONDS(400));
    ef_clock_pause_at(&clock, MILLISECONDS(350), false);
    assert_int_equal(tick_of_press(&input, &clock, 100), 110);
}

TEST(a_frame_of_many_pauses_keeps_its_stamps_in_order) {
    ef_clock clock = stage_at(0).clock;
    ef_clock_begin_frame(&clock, MILLISECONDS(1000));
    for (int edge = 1; edge <= 40; edge++) {
        ef_clock_pause_at(&clock, MILLISECONDS(10 * edge), edge % 2);
    }
    for (int ms = 1; ms < 1000; ms++) {
        assert_in_range(ef_clock_stamp(&clock, MILLISECONDS(ms)),
                        ef_clock_stamp(&clock, MILLISECONDS(ms - 1)), clock.play_ns);
    }
    assert_int_equal(ef_clock_stamp(&clock, MILLISECONDS(245)), MILLISECONDS(125));
}

TEST(idle_controls_are_all_zero) {
    ef_input input = ef_input_make();
    assert_near(ef_input_take(&input).tilt, 0, 0);
    ef_input_apply(&input, (ef_event){.action = EF_LEFT, .down = true});
    assert_near(ef_input_take(&input).tilt, 1, 0);
}

TEST_MAIN(RUN(a_stick_runs_at_its_share_of_the_speed_from_its_own_tick_and_keys_win),
          RUN(a_stick_that_eases_off_slows_at_the_ramp),
          RUN(a_stick_rises_evenly_from_the_edge_of_its_dead_zone),
          RUN(a_button_is_down_from_the_first_of_its_keys_to_the_last),
          RUN(letting_go_of_everything_has_its_time_and_forgets_the_keys),
          RUN(events_that_change_nothing_never_keep_out_one_that_does),
          RUN(however_full_the_queue_is_no_button_sticks_and_the_stick_ends_where_it_was_left),
          RUN(a_script_that_is_fed_as_the_queue_drains_loses_nothing),
          RUN(two_players_share_the_ticks_and_one_slows_both),
          RUN(a_press_gets_the_same_tick_before_between_or_after_the_calls_that_pause),
          RUN(a_press_just_before_a_pause_keeps_its_tick_if_the_game_stops_stepping_at_once),
          RUN(a_frame_of_many_pauses_keeps_its_stamps_in_order), RUN(idle_controls_are_all_zero))
