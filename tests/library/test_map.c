/* The player against the map: queries, contacts, overlaps, aids, and maps that make no sense. */
#include "stage.h"

#include <float.h>
#include <math.h>

/* With 8 px tiles, the space inside is from 8 to 48 both ways, and each side is one tile thick. */
#define CELL "#######\n#.....#\n#.....#\n#.....#\n#.....#\n#.....#\n#######\n"

TEST(a_query_names_what_a_box_overlaps_but_not_what_it_rests_against) {
    const ef_platform platform = {20, 0, 10, 10, 0, 0};
    ef_map map = text_map(10, "#=\n");
    map.platforms = &platform;
    map.platform_count = 1;
    assert_int_equal(ef_map_query(&map, (ef_box){-5, -5, 0.01, 0.01}), EF_FOUND_SOLID_TILE);
    assert_int_equal(ef_map_query(&map, (ef_box){10, 0, 20, 10}), EF_FOUND_ONE_WAY_TILE);
    assert_int_equal(ef_map_query(&map, (ef_box){29, 9, 40, 20}), EF_FOUND_PLATFORM);
    assert_int_equal(ef_map_query(&map, (ef_box){-99, -99, 99, 99}), 7);
    assert_int_equal(ef_map_query(&map, (ef_box){0, -14, 30, 0}), 0);
    assert_true(ef_box_overlaps((ef_box){0, 0, 2, 2}, (ef_box){1, 1, 3, 3}));
    assert_false(ef_box_overlaps((ef_box){0, 0, 2, 2}, (ef_box){2, 1, 3, 3}));
}

TEST(walls_and_ceilings_are_touched_from_the_tick_that_reaches_them) {
    ef_player_def def = round_def();
    ef_map map = text_map(8, CELL);
    for (int side = -1; side <= 1; side += 2) {
        ef_player player = ef_player_make(&def, &map, 28, 48);
        run_ticks(&player, &def, &map, (ef_controls){.run = side}, 149);
        assert_int_equal(ef_player_wall(&player, &def, &map), 0);
        run_ticks(&player, &def, &map, (ef_controls){.run = side}, 1);
        assert_int_equal(ef_player_wall(&player, &def, &map), side);
        /* 400 t - 800 t² passes 26 px at 76.8 ms. */
        run_ticks(&player, &def, &map, (ef_controls){.jump_held = true, .jump_pressed = true}, 76);
        assert_false(ef_player_at_ceiling(&player, &def, &map));
        run_ticks(&player, &def, &map, (ef_controls){.jump_held = true}, 1);
        assert_true(ef_player_at_ceiling(&player, &def, &map));
        assert_int_equal(ef_player_wall(&player, &def, &map), side);
    }
    def.width = 40;
    for (int side = -1; side <= 1; side += 2) {
        ef_player wedged = {.x = 28, .y = 48, .facing = side};
        assert_int_equal(ef_player_wall(&wedged, &def, &map), side);
    }
}

TEST(a_platform_that_has_already_moved_is_still_a_wall_and_a_lift_is_not_one) {
    ef_player_def def = round_def();
    const ef_platform platforms[] = {{0, 99.9, 100, 8, 0, -0.1}, {55.1, 50, 8, 45, 0.1, 0}};
    ef_map map = {.platforms = platforms, .platform_count = 1};
    ef_player player = {.x = 50, .y = 100, .facing = -1};
    assert_int_equal(ef_player_wall(&player, &def, &map), 0);
    map.platform_count = 2;
    assert_int_equal(ef_player_wall(&player, &def, &map), 1);
}

TEST(a_small_overlap_with_any_side_or_corner_resolves_to_the_near_side) {
    const ef_platform sides[] = {
        {0, 0, 56, 8, 0, 0}, {0, 48, 56, 8, 0, 0}, {0, 0, 8, 56, 0, 0}, {48, 0, 8, 56, 0, 0}};
    const ef_map maps[] = {text_map(8, CELL), {.platforms = sides, .platform_count = 4}};
    const double depths[] = {1e-5, 0.001, 1, 3.9};
    ef_player_def def = round_def();
    for (int i = 0; i < COUNT(maps) * COUNT(depths); i++) {
        const ef_map *map = &maps[i % 2];
        for (int place = 0; place < 9; place++) {
            int across = place % 3 - 1;
            int down = place / 3 - 1;
            double x = 28 + across * (15 + depths[i / 2]);
            double y = 35 + down * (13 + depths[i / 2]);
            ef_player players[] = {ef_player_make(&def, map, x, y),
                                   {.x = x, .y = y, .platform = -1}};
            run_ticks(&players[1], &def, map, (ef_controls){.run = across}, 1);
            for (int j = 0; j < COUNT(players); j++) {
                assert_near(players[j].x, 28 + across * 15, 1e-9);
                assert_near(players[j].y, 35 + down * 13, j * 0.0008 + 1e-9);
                assert_int_equal(players[j].on_ground, down == 1);
                assert_false(players[j].crushed);
            }
        }
    }
}

TEST(growing_or_being_built_over_does_not_open_a_wall) {
    ef_player_def def = round_def();
    ef_map map = text_map(8, CELL);
    ef_player player = ef_player_make(&def, &map, 43, 48);
    def.width = 12;
    run_ticks(&player, &def, &map, (ef_controls){.run = 1}, 500);
    assert_near(player.x, 42, 1e-9);
    map.tile_size = 7.75;
    run_ticks(&player, &def, &map, (ef_controls){.run = 1}, 500);
    assert_near(player.x, 46.5 - 6, 1e-9);
    assert_near(player.y, 46.5, 1e-9);
}

TEST(growing_too_big_for_a_gap_opens_neither_of_its_sides) {
    const double sizes[][2] = {{41, 14}, {10, 41}, {12, 48}, {40.001, 40.001}};
    ef_map map = text_map(8, CELL);
    for (int i = 0; i < COUNT(sizes); i++) {
        for (int side = -1; side <= 1; side += 2) {
            ef_player_def def = round_def();
            def.width = fmin(sizes[i][0], 40);
            ef_player player = ef_player_make(&def, &map, 28, 48);
            def.width = sizes[i][0];
            def.height = sizes[i][1];
            assert_true(ef_player_make(&def, &map, 28, 48).on_ground);
            ef_controls leap = {.run = side, .jump_held = true, .jump_pressed = true};
            run_ticks(&player, &def, &map, leap, 1000);
            assert_near(player.x, 28 + side * fmax(20 - def.width / 2, 0), 1e-9);
            assert_near(player.y, 48, 1e-9);
        }
    }
}

TEST(a_start_may_be_several_small_tiles_deep_or_just_inside_a_one_way_tile) {
    ef_player_def def = round_def();
    ef_map map = text_map(1, repeated("", "##############################\n", 9, ""));
    assert_near(ef_player_make(&def, &map, 15, 3.5).y, 0, 1e-9);
    assert_near(ef_player_make(&def, &map, 15, 8).y, 8, 0); /* over half: there is no near side */
    map = text_map(8, "===\n");
    assert_true(ef_player_make(&def, &map, 12, 0.001).on_ground);
}

/* A ledge that is 3 px over the player's head, with spikes beside it. */
static const Run *jump_beside_spikes(const char *level, double correction, int method, int rate) {
    RunDef def = scenario(level, "0 left down\n100 left up\n100 jump down\n", 1);
    make_snappy(&def);
    def.tuning.player.corner_correction = correction;
    def.tuning.player.run_speed = 60;
    def.method = method;
    return play_at(&def, pace_at(rate));
}

TEST(corner_correction_leaves_out_only_a_nudge_that_would_kill) {
    const char *spiked = "##\n#v\n..\n.@\n##\n";
    FOR_ALL_RATES(rate) {
        const Run *run = jump_beside_spikes(spiked, 4, 0, rate);
        assert_int_equal(run->sim.world.deaths, 0);
        assert_near(run->jumps.latest.height, 32 - 14, 1e-9);
        /* These end at 5, and the head stops at 10. */
        run = jump_beside_spikes(".v\n..\n#.\n..\n.@\n##\n", 4, 0, rate);
        assert_near(run->jumps.latest.height, 56, 1e-9);
        assert_near(run->sim.world.player.x, 21, 1e-9);
        run = jump_beside_spikes("##\n#*\n..\n.@\n##\n", 4, 0, rate);
        assert_int_equal(run->sim.world.deaths, 0);
        for (int method = 0; method < METHOD_COUNT; method++) {
            int unaided = jump_beside_spikes(spiked, 0, method, rate)->sim.world.deaths;
            assert_int_equal(jump_beside_spikes(spiked, 4, method, rate)->sim.world.deaths,
                             unaided);
        }
    }
}

/* Everywhere is harmful, from a time on. */
static bool hurts_from(const void *user, ef_box box, int64_t ahead_ns) {
    (void)box;
    return ahead_ns >= *(const int64_t *)user;
}

TEST(corner_correction_looks_ahead_to_the_top_of_the_jump_and_no_further) {
    ef_player_def def = round_def();
    const ef_platform ledge = {0, 0, 50, 8, 0, 0};
    /* The head meets the ledge after 16 ms, which is 234 ms before the top. */
    for (int64_t from_ns = MILLISECONDS(234); from_ns <= MILLISECONDS(235); from_ns += EF_TICK_NS) {
        ef_map map = {
            .user = &from_ns, .platforms = &ledge, .platform_count = 1, .hurts = hurts_from};
        ef_player player = ef_player_make(&def, &map, 53, 28);
        ef_jump_launch(&player.jump, 400);
        run_ticks(&player, &def, &map, (ef_controls){.jump_held = true}, 100);
        assert_near(player.x, from_ns == MILLISECONDS(234) ? 53 : 55, 1e-9);
    }
}

static bool floor_hurts_from(const void *user, ef_box box, int64_t ahead_ns) {
    (void)ahead_ns;
    return box.bottom > 60 && box.right > *(const double *)user;
}

TEST(corner_correction_does_not_drop_a_player_who_is_not_steering_on_to_spikes) {
    ef_player_def def = round_def();
    const ef_platform ledge = {0, 0, 50, 8, 0, 0};
    /* The player reaches to 58 where they are, and to 60 if nudged. Spikes from 50 are met anyway.
     */
    const double cases[][2] = {{59, 53}, {61, 55}, {50, 55}};
    for (int i = 0; i < COUNT(cases); i++) {
        ef_map map = {
            .user = cases[i], .platforms = &ledge, .platform_count = 1, .hurts = floor_hurts_from};
        ef_player player = ef_player_make(&def, &map, 53, 28);
        ef_jump_launch(&player.jump, 400);
        run_ticks(&player, &def, &map, (ef_controls){.jump_held = true}, 100);
        assert_near(player.x, cases[i][1], 1e-9);
    }
}

TEST(a_lift_slips_its_rider_round_a_corner_only_within_reach) {
    ef_player_def def = round_def();
    const double overlaps[] = {0.25, 2.5, 4, 4.5};
    for (int i = 0; i < COUNT(overlaps); i++) {
        ef_platform lift = {0, 40, 60, 8, 0, -0.125};
        ef_map map = text_map(16, "#\n");
        map.platforms = &lift;
        map.platform_count = 1;
        ef_player player = ef_player_make(&def, &map, 21 - overlaps[i], 40);
        bool crushed = false;
        for (int tick = 0; tick < 160; tick++) {
            lift.y += lift.dy;
            run_ticks(&player, &def, &map, (ef_controls){0}, 1);
            crushed |= player.crushed;
        }
        assert_int_equal(crushed, overlaps[i] > 4);
        assert_near(player.x, crushed ? 16.5 : 21, 1e-9);
        assert_true(crushed || player.y == 20);
    }
}

static int cells_asked;

static ef_tile counted_tile_at(const void *user, int column, int row) {
    cells_asked++;
    return text_tile_at(user, column, row);
}

static bool never_hurts(const void *user, ef_box box, int64_t ahead_ns) {
    (void)user, (void)box, (void)ahead_ns;
    return false;
}

TEST(no_def_or_map_hangs_or_gives_nan) {
    const double odd[] = {0,      -1,      1e-300,   1e-4,      1e9,        1e300,
                          -1e300, DBL_MAX, HUGE_VAL, -HUGE_VAL, (double)NAN};
    ef_rng rng = {11};
    for (int trial = 0; trial < 3000; trial++) {
        ef_player_def def = ef_player_def_default();
        ef_platform lift = {10, 44, 20, 4, 0, 0};
        ef_map map = {.tile_size = 8,
                      .tile_at = counted_tile_at,
                      .user = CELL,
                      .platforms = &lift,
                      .platform_count = 1,
                      .hurts = never_hurts};
        if (trial % 2) {
            map.user = "#######\n#.....#\n#.....#\n#.....#\n#.....#\n#\\..ab#\n#######\n";
            map.slope_at = text_slope_at;
        }
        ef_jump_def *jump = &def.jump;
        double *const fields[] = {&jump->height,
                                  &jump->duration,
                                  &jump->cut,
                                  &jump->fall_gravity,
                                  &jump->max_fall_speed,
                                  &jump->coyote_time,
                                  &jump->buffer_time,
                                  &def.width,
                                  &def.height,
                                  &def.run_speed,
                                  &def.run_ramp,
                                  &def.corner_correction,
                                  &def.extra_air_ramp,
                                  &def.step_height,
                                  &map.tile_size,
                                  &lift.x,
                                  &lift.y,
                                  &lift.width,
                                  &lift.height,
                                  &lift.dx,
                                  &lift.dy};
        for (int spoiled = 0; spoiled <= trial % 3; spoiled++) {
            double value = odd[ef_rng_next(&rng) % COUNT(odd)];
            *fields[ef_rng_next(&rng) % COUNT(fields)] = value;
        }
        jump->integrator = (ef_integrator)(trial % 5);
        ef_player player = ef_player_make(&def, &map, 20, 44);
        for (int step = 0; step < 12; step++) {
            ef_controls controls = {
                .run = step / 2 % 3 - 1, .jump_held = step < 6, .jump_pressed = step == 2};
            cells_asked = 0;
            ef_player_step(&player, &def, &map, controls, MILLISECONDS(step % 4 * 20));
            assert_in_range(cells_asked, 0, 1000000);
            assert_true(isfinite(player.x + player.y + player.vx + player.lent_vx +
                                 player.jump.velocity + player.jump.ground_velocity));
        }
    }
}

TEST(a_map_is_checked_by_name) {
    ef_platform platform = {0, 0, 8, 0, 0, 0};
    ef_map map = text_map(0, CELL);
    assert_has(ef_map_check(&map), "tile_size");
    assert_int_equal(ef_map_query(&map, (ef_box){0, 0, 8, 8}), 0);
    map = (ef_map){.platform_count = 1};
    assert_has(ef_map_check(&map), "platform_count");
    map.platforms = &platform;
    assert_has(ef_map_check(&map), "height");
    platform.height = 8;
    assert_null(ef_map_check(&map));
    map.one_way_platform_count = 2;
    assert_has(ef_map_check(&map), "one_way_platform_count");
    map.one_way_platform_count = 1;
    platform.dx = (double)NAN;
    assert_has(ef_map_check(&map), "dx");
}

TEST(a_switch_over_the_first_three_tiles_needs_no_default) {
    ef_map map = text_map(16, ".#=\n");
    char seen[4] = {0};
    for (int column = 0; column < 3; column++) {
        /* A strict build stops here if ef_tile gains a member, as a user's would. */
        switch (map.tile_at(map.user, column, 0)) {
        case EF_TILE_EMPTY:
            seen[column] = '.';
            break;
        case EF_TILE_SOLID:
            seen[column] = '#';
            break;
        case EF_TILE_ONE_WAY:
            seen[column] = '=';
            break;
        }
    }
    assert_string_equal(seen, ".#=");
}

TEST_MAIN(RUN(a_query_names_what_a_box_overlaps_but_not_what_it_rests_against),
          RUN(walls_and_ceilings_are_touched_from_the_tick_that_reaches_them),
          RUN(a_platform_that_has_already_moved_is_still_a_wall_and_a_lift_is_not_one),
          RUN(a_small_overlap_with_any_side_or_corner_resolves_to_the_near_side),
          RUN(growing_or_being_built_over_does_not_open_a_wall),
          RUN(growing_too_big_for_a_gap_opens_neither_of_its_sides),
          RUN(a_start_may_be_several_small_tiles_deep_or_just_inside_a_one_way_tile),
          RUN(corner_correction_leaves_out_only_a_nudge_that_would_kill),
          RUN(corner_correction_looks_ahead_to_the_top_of_the_jump_and_no_further),
          RUN(corner_correction_does_not_drop_a_player_who_is_not_steering_on_to_spikes),
          RUN(a_lift_slips_its_rider_round_a_corner_only_within_reach),
          RUN(no_def_or_map_hangs_or_gives_nan), RUN(a_map_is_checked_by_name),
          RUN(a_switch_over_the_first_three_tiles_needs_no_default))
