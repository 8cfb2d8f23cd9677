/* The parts that moves are made of, in the corners that the manual's recipes do not reach. */
#include "stage.h"

#include <math.h>

static const ef_map nothing = {0};
static const ef_controls jump_held = {.jump_held = true};

static int count_ticks(ef_input *inputs, int count, int rate, double slow_scale) {
    int ticks = 0;
    for (Stage stage = stage_at(rate); next_frame(&stage, 1000);) {
        for (; ef_input_next_shared_tick(inputs, count, &stage.clock, 1, slow_scale); ticks++) {
            for (int i = 0; i < count; i++) {
                ef_input_take(&inputs[i]);
            }
        }
    }
    return ticks;
}

TEST(time_is_slow_or_still_for_just_as_long_as_anyone_holds_slow) {
    FOR_ALL_RATES(rate) {
        for (int halves = 0; halves <= 1; halves++) {
            ef_input inputs[2] = {ef_input_make(), ef_input_make()};
            press(&inputs[0], EF_SLOW, 203, 243);
            press(&inputs[1], EF_SLOW, 221, 263);
            press(&inputs[1], EF_SLOW, 700, 700);
            /* At half speed, the tap with no length slows one tick. */
            assert_int_equal(count_ticks(inputs, 2, rate, halves / 2.0), halves ? 969 : 940);
        }
    }
}

TEST(a_freeze_is_exact_at_any_scale_and_the_longest_counts) {
    FOR_ALL_RATES(rate) {
        int ticks = 0;
        for (Stage stage = stage_at(rate); next_frame(&stage, 1000);) {
            while (ef_clock_next_tick(&stage.clock, 0.5)) {
                if (++ticks % 100 == 0 && ticks <= 200) {
                    ef_clock_freeze(&stage.clock, MILLISECONDS(30));
                    ef_clock_freeze(&stage.clock, MILLISECONDS(90));
                    ef_clock_freeze(&stage.clock, MILLISECONDS(50));
                }
            }
            assert_true(stage.clock.tick_fraction >= 0);
        }
        assert_int_equal(ticks, (1000 - 2 * 90) / 2);
    }
}

TEST(neither_a_pause_nor_a_scale_of_zero_shortens_a_freeze) {
    ef_clock clock = stage_at(0).clock;
    ef_clock_freeze(&clock, MILLISECONDS(80));
    ef_clock_begin_frame(&clock, MILLISECONDS(30));
    assert_false(ef_clock_next_tick(&clock, 0));
    clock.paused = true;
    ef_clock_begin_frame(&clock, MILLISECONDS(500));
    assert_int_equal(ef_clock_freeze_left_ns(&clock), MILLISECONDS(50));
    ef_clock_add_time(&clock, EF_SECOND_NS);
    assert_false(ef_clock_next_tick(&clock, 0));
    ef_clock_freeze(&clock, MILLISECONDS(20));
    assert_int_equal(ef_clock_freeze_left_ns(&clock), MILLISECONDS(20));
    ef_clock_freeze(&clock, INT64_MAX);
    assert_false(ef_clock_next_tick(&clock, 1));
    ef_clock_start_tick_at(&clock, clock.play_ns);
    assert_int_equal(ef_clock_freeze_left_ns(&clock), 0);
}

TEST(the_controls_show_every_button_and_a_tap_lasts_one_step) {
    ef_input input = ef_input_make();
    press(&input, EF_FIRST_OWN_BUTTON, 0, 0);
    press(&input, 31, 0, NEVER);
    for (ef_event event; ef_input_pop(&input, 0, &event);) {
    }
    ef_controls first = ef_input_take(&input);
    ef_controls second = ef_input_take(&input);
    assert_true(ef_button_held(first, EF_FIRST_OWN_BUTTON) && ef_button_pressed(first, 31));
    assert_false(ef_button_held(second, EF_FIRST_OWN_BUTTON) || ef_button_pressed(second, 31));
    assert_true(ef_button_held(second, 31));
    assert_false(ef_button_held(first, -1) || ef_button_pressed(first, 63));
}

TEST(a_hold_that_ends_inside_a_long_step_is_still_exact) {
    ef_player_def def = round_def();
    ef_player player = ef_player_make(&def, &nothing, 0, 0);
    ef_player_hold_vx(&player, -300, MILLISECONDS(30));
    ef_jump_hold_velocity(&player.jump, -100, MILLISECONDS(50));
    ef_player_step(&player, &def, &nothing, (ef_controls){.run = 1}, MILLISECONDS(100));
    assert_near(player.x, -300 * 0.03 + 100 * 0.07, 1e-9);
    assert_near(player.y, -100 * 0.1 + 800 * 0.05 * 0.05, 1e-9);
}

TEST(running_takes_over_from_a_held_speed_at_its_ramp) {
    ef_player_def def = round_def();
    def.run_ramp = 0.1;
    ef_player player = ef_player_make(&def, &nothing, 0, 0);
    ef_player_hold_vx(&player, 300, MILLISECONDS(100));
    run_ticks(&player, &def, &nothing, (ef_controls){0}, 500);
    assert_near(player.x, 30 + 300.0 * 300 / (2 * 1000), 1e-9);

    def.extra_air_ramp = HUGE_VAL;
    assert_null(ef_player_def_check(&def));
    ef_player_hold_vx(&player, 50, 0);
    run_ticks(&player, &def, &nothing, (ef_controls){.run = -1}, 200);
    assert_near(player.x, 75 + 10, 1e-9);
    def.extra_air_ramp = -0.2;
    assert_has(ef_player_def_check(&def), "extra_air_ramp");
}

TEST(a_wall_a_ceiling_a_floor_and_a_take_off_each_end_a_hold) {
    ef_player_def def = round_def();
    ef_map map = text_map(20, "###\n..#\n###\n");
    ef_player player = ef_player_make(&def, &map, 20, 40);
    ef_player_hold_vx(&player, 1000, EF_SECOND_NS);
    ef_jump_hold_velocity(&player.jump, -1000, EF_SECOND_NS);
    run_ticks(&player, &def, &map, (ef_controls){0}, 20);
    assert_int_equal(player.hold_ns + player.jump.hold_ns, 0);
    ef_jump_hold_velocity(&player.jump, 1000, EF_SECOND_NS);
    run_ticks(&player, &def, &map, (ef_controls){0}, 20);
    assert_int_equal(player.jump.hold_ns, 0);
    ef_jump_hold_velocity(&player.jump, 0, EF_SECOND_NS);
    run_ticks(&player, &def, &map, (ef_controls){.jump_held = true, .jump_pressed = true}, 1);
    assert_near(player.jump.velocity, -400 + 1.6, 1e-9);
}

TEST(a_launch_beats_a_jump_from_the_ground_and_reports_one_take_off) {
    ef_player_def def = round_def();
    ef_map map = text_map(20, "#\n");
    ef_player player = ef_player_make(&def, &map, 10, 0);
    ef_jump_launch(&player.jump, ef_jump_speed_for(&def.jump, 8));
    run_ticks(&player, &def, &map, (ef_controls){.jump_held = true, .jump_pressed = true}, 1);
    assert_true(player.jump.took_off);
    assert_false(ef_jump_wanted_in_air(&player.jump, jump_held, player.on_ground));
    run_ticks(&player, &def, &map, jump_held, 99);
    assert_false(player.jump.took_off);
    assert_near(player.y, -8, 1e-9);
}

TEST(a_drop_leaves_no_coyote_time) {
    ef_player_def def = round_def();
    ef_map map = text_map(20, "=\n");
    ef_player player = ef_player_make(&def, &map, 10, 0);
    run_ticks(&player, &def, &map, (ef_controls){0}, 1);
    assert_true(ef_player_drop(&player, &def, &map));
    assert_false(ef_player_drop(&player, &def, &map));
    run_ticks(&player, &def, &map, (ef_controls){.jump_held = true, .jump_pressed = true}, 100);
    assert_near(player.y, 800 * 0.1 * 0.1, 1e-4);
}

/* A program from before a struct grew may list its fields by position. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

TEST(the_fields_of_release_1_0_keep_their_places_and_the_rest_do_nothing_at_zero) {
    ef_player_def def = {{50, 0.25, 0.5, 1, 10000, 0, 0, EF_IMPROVED_EULER}, 10, 14, 100, 0.2, 4};
    ef_map map = {20, text_tile_at, "#\n", NULL, 0};
    ef_player player = {10, 0, 0, 0, {0, 0, 0, 0, false, false}, 1, -1, true, false};
    run_ticks(&player, &def, &map, (ef_controls){1, true, true, false}, 250);
    assert_near(player.x, 10 + 10 + 5, 1e-9);
    assert_near(player.y, -50, 1e-9);
}

TEST_MAIN(RUN(a_drop_leaves_no_coyote_time),
          RUN(time_is_slow_or_still_for_just_as_long_as_anyone_holds_slow),
          RUN(a_freeze_is_exact_at_any_scale_and_the_longest_counts),
          RUN(neither_a_pause_nor_a_scale_of_zero_shortens_a_freeze),
          RUN(the_controls_show_every_button_and_a_tap_lasts_one_step),
          RUN(a_hold_that_ends_inside_a_long_step_is_still_exact),
          RUN(running_takes_over_from_a_held_speed_at_its_ramp),
          RUN(a_wall_a_ceiling_a_floor_and_a_take_off_each_end_a_hold),
          RUN(a_launch_beats_a_jump_from_the_ground_and_reports_one_take_off),
          RUN(the_fields_of_release_1_0_keep_their_places_and_the_rest_do_nothing_at_zero))
