/* Movers and casts: slopes, steps, one-way platforms, and what was touched. */
#include "stage.h"

#include <float.h>
#include <math.h>

#define ROOT_HALF 0.7071067811865476

/* With 16 px tiles the floor is at 48. Up at 45° from x = 32 to a peak at 64, down to a valley at
 * 80, up again, and down half as steeply from 96 to 160. */
#define RANGE                                                                                      \
    "............\n"                                                                               \
    ".../\\/cd....\n"                                                                              \
    "../#####cd..\n"                                                                               \
    "############\n"

static double range_y(double x) {
    return 48 - fmax(0, x < 96 ? fmax(32 - fabs(x - 64), x - 64) : (160 - x) / 2);
}

/* A box rests on the highest point under it, which is at a side or on a peak. */
static double range_feet(double x, double width) {
    bool on_a_peak = fabs(x - 64) <= width / 2 || fabs(x - 96) <= width / 2;
    return on_a_peak ? 16 : fmin(range_y(x - width / 2), range_y(x + width / 2));
}

static void assert_normal(ef_contact contact, double x, double y) {
    assert_true(contact.hit);
    assert_near(contact.normal_x, x, 1e-12);
    assert_near(contact.normal_y, y, 1e-12);
}

TEST(the_ground_is_followed_exactly_by_any_box_at_any_speed) {
    ef_map map = text_map(16, RANGE);
    const double widths[] = {0.5, 10, 16, 21};
    const double strides[] = {0.013, 0.1, 1, 4, 16, 37, 160};
    for (int i = 0; i < COUNT(widths) * COUNT(strides) * 2; i++) {
        double width = widths[i / 2 % COUNT(widths)];
        double dx = strides[i / 2 / COUNT(widths)] * (i % 2 ? -1 : 1);
        double x = i % 2 ? 176 : 16;
        ef_mover mover = ef_mover_make(&map, x, 48, width, 14);
        for (int step = 1; step * fabs(dx) <= 160; step++) {
            ef_contacts touched = ef_mover_move(&mover, &map, dx, 0);
            assert_true(mover.on_ground && touched.floor.hit && !touched.wall.hit);
            assert_near(mover.x, x + step * dx, 1e-8);
            assert_near(mover.y, range_feet(mover.x, width), 1e-5);
        }
    }
}

TEST(a_mover_is_put_on_a_slope_by_its_middle_and_stays_there) {
    ef_map map = text_map(16, RANGE);
    ef_mover mover = ef_mover_make(&map, 44, 36, 20, 6);
    assert_true(mover.on_ground);
    ef_contacts touched = ef_mover_move(&mover, &map, 0, 50);
    assert_near(mover.x, 44, 0);
    assert_near(mover.y, 26, 1e-12);
    assert_normal(touched.floor, -ROOT_HALF, -ROOT_HALF);
    assert_true(touched.floor.column == 3 && touched.floor.row == 1);
    assert_normal(ef_mover_move(&mover, &map, 18, 0).floor, 0, -1);
    assert_normal(ef_mover_move(&mover, &map, 60, 0).floor, 1 / sqrt(5), -2 / sqrt(5));
}

TEST(a_slope_is_rock_from_below_and_from_its_tall_side) {
    ef_map map = text_map(16, "...\n./.\n...\n");
    ef_mover mover = ef_mover_make(&map, 44, 24, 4, 4);
    assert_normal(ef_mover_move(&mover, &map, -99, 0).wall, 1, 0);
    assert_near(mover.x, 34, 0);
    mover = ef_mover_make(&map, 18, 46, 4, 4);
    ef_contacts touched = ef_mover_move(&mover, &map, 0, -99);
    assert_normal(touched.ceiling, 0, 1);
    assert_true(!touched.floor.hit && touched.floor.platform == -1 && mover.y == 36);
    assert_int_equal(ef_map_query(&map, (ef_box){10, 10, 24, 24}), 0);
    assert_int_equal(ef_map_query(&map, (ef_box){10, 10, 24, 24.01}), EF_FOUND_SOLID_TILE);
    map.slope_at = NULL;
    assert_int_equal(ef_map_query(&map, (ef_box){0, 0, 48, 48}), 0);
}

TEST(a_slope_ends_at_a_wall_or_under_a_roof_and_can_be_left_again) {
    /* The wall is at 48. The roof is at 16, so feet 20 px under it have climbed 12. */
    const char *const rooms[] = {"....\n...#\n../#\n####\n", "####\n....\n../#\n####\n"};
    const double ends[][2] = {{43, 32}, {39, 36}};
    const double strides[] = {0.1, 7, 500};
    for (int i = 0; i < 2 * COUNT(strides); i++) {
        ef_map map = text_map(16, rooms[i % 2]);
        ef_mover mover = ef_mover_make(&map, 8, 48, 10, 20);
        ef_contacts touched = {0};
        for (int step = 0; step < 400; step++) {
            touched = ef_mover_move(&mover, &map, strides[i / 2], 1);
            assert_true(mover.on_ground);
        }
        assert_normal(touched.wall, -1, 0);
        assert_near(mover.x, ends[i % 2][0], 1e-5);
        assert_near(mover.y, ends[i % 2][1], 1e-5);
        assert_false(ef_mover_move(&mover, &map, -30, 0).wall.hit);
        assert_near(mover.y, 48, 1e-9);
    }
}

TEST(a_slope_leads_on_to_planks_and_platforms_and_through_a_plank_above_it) {
    const ef_platform bridge = {48, 32, 32, 4, 0, 0};
    ef_map maps[] = {text_map(16, "........\n........\n../==\\..\n########\n"),
                     text_map(16, "........\n........\n../..\\..\n########\n")};
    maps[1].platforms = &bridge;
    maps[1].platform_count = 1;
    for (int i = 0; i < 4; i++) {
        ef_mover mover = ef_mover_make(&maps[i % 2], 8, 48, 10, 14);
        for (double dx = i < 2 ? 0.1 : 28; mover.x < 119;) {
            ef_mover_move(&mover, &maps[i % 2], dx, 0);
            assert_true(mover.on_ground);
            assert_near(mover.y, 48 - fmax(0, fmin(16, 37 - fabs(mover.x - 64))), 1e-5);
        }
    }
    ef_map map = text_map(16, ".../\n==/#\n./##\n####\n");
    ef_mover mover = ef_mover_make(&map, 8, 48, 10, 14);
    ef_mover_move(&mover, &map, 18, 0);
    assert_near(mover.y, 33, 1e-9);
    ef_mover_move(&mover, &map, 25, 0);
    assert_near(mover.y, 8, 1e-9);
    ef_mover_move(&mover, &map, -43, 0);
    assert_true(mover.on_ground && mover.y == 48);
}

TEST(a_low_ledge_is_walked_up_and_down_only_from_the_ground_and_with_room) {
    ef_map map = text_map(4, "..........\n..........\n....##....\n..######..\n##########\n");
    const double strides[] = {0.05, 3, 36};
    for (int i = 0; i < COUNT(strides); i++) {
        ef_mover mover = ef_mover_make(&map, 2, 16, 2, 6);
        mover.step_height = 4;
        while (mover.x < 37.9) {
            assert_false(ef_mover_move(&mover, &map, strides[i], 0).wall.hit);
            assert_true(mover.on_ground && (fabs(mover.x - 20) > 4 || mover.y == 8));
        }
        assert_near(mover.y, 16, 0);
    }
    ef_mover mover = ef_mover_make(&map, 2, 16, 2, 6);
    mover.step_height = 3.9;
    assert_true(ef_mover_move(&mover, &map, 9, 0).wall.hit && mover.y == 16);
    mover = ef_mover_make(&map, 2, 15, 2, 6);
    mover.step_height = 4;
    assert_true(ef_mover_move(&mover, &map, 9, 0).wall.hit && mover.y == 15);
    map = text_map(4, "..##\n....\n..##\n####\n");
    for (int height = 4; height <= 5; height++) {
        mover = ef_mover_make(&map, 2, 12, 2, height);
        mover.step_height = 6;
        assert_int_equal(ef_mover_move(&mover, &map, 9, 0).wall.hit, height == 5);
        assert_near(mover.y, height == 5 ? 12 : 8, 0);
    }
}

TEST(platforms_carry_and_push_a_mover_up_a_slope_and_crush_it) {
    ef_platform ram = {0, 18, 8, 30, 0.25, 0};
    ef_map map = text_map(16, "....#\n....#\n../##\n#####\n");
    map.platforms = &ram;
    map.platform_count = 1;
    ef_mover mover = ef_mover_make(&map, 20, 48, 10, 10);
    while (ram.x < 46) {
        ram.x += ram.dx;
        ef_mover_move(&mover, &map, 0, 0.01);
        assert_true(mover.on_ground && !mover.crushed);
        assert_near(mover.y, 48 - fmax(0, fmin(16, mover.x - 27)), 1e-9);
    }
    assert_near(mover.x, 59, 1e-9);
    ram.x += ram.dx;
    ef_mover_move(&mover, &map, 0, 0.01);
    assert_true(mover.crushed);
    ram = (ef_platform){0, 40, 30, 4, 0.25, 0};
    mover = ef_mover_make(&map, 20, 40, 10, 10);
    assert_int_equal(ef_mover_move(&mover, &map, 0, 0).floor.platform, 0);
    for (int tick = 0; tick < 100; tick++) {
        ram.x += ram.dx;
        ef_mover_move(&mover, &map, 0, 0.01);
    }
    assert_true(mover.on_ground && mover.platform == -1);
    assert_near(mover.y, 40, 0.25);
}

TEST(a_one_way_platform_is_jumped_through_ridden_and_dropped_from) {
    ef_player_def def = round_def();
    const double speeds[] = {-0.02, 0, 0.02, 0.3};
    for (int i = 0; i < COUNT(speeds); i++) {
        ef_platform platforms[] = {{-999, 900, 9999, 8, 0, 0}, {0, 60, 100, 30, 0, 0}};
        ef_platform *lift = &platforms[1];
        ef_map map = {.platforms = platforms, .platform_count = 2, .one_way_platform_count = 1};
        ef_player player = ef_player_make(&def, &map, -10, 100);
        ef_jump_launch(&player.jump, 400);
        run_ticks(&player, &def, &map, (ef_controls){.run = 1, .jump_held = true}, 500);
        assert_true(player.y == 60 && ef_player_floor(&player, &def, &map).platform == 1);
        assert_near(player.x, 40, 1e-9);
        assert_int_equal(ef_map_query(&map, (ef_box){0, 0, 9, 61}), EF_FOUND_ONE_WAY_PLATFORM);
        lift->dy = speeds[i];
        for (int tick = 0; tick < 200; tick++) {
            lift->y += lift->dy;
            assert_true(tick != 100 || ef_player_drop(&player, &def, &map));
            run_ticks(&player, &def, &map, (ef_controls){0}, 1);
            assert_true(tick < 100 ? player.y == lift->y : player.y > lift->y);
        }
    }
}

TEST(a_one_way_lift_picks_up_and_leaves_its_rider_under_a_roof_unharmed) {
    ef_platform lift = {0, 50, 16, 4, 0, -0.3};
    ef_map map = text_map(16, "#\n.\n.\n#\n");
    map.platforms = &lift;
    map.platform_count = map.one_way_platform_count = 1;
    ef_mover mover = ef_mover_make(&map, 8, 48, 10, 10);
    double highest = 48;
    for (int tick = 0; tick < 200; tick++) {
        lift.y += lift.dy;
        ef_mover_move(&mover, &map, 0, 0.25);
        highest = fmin(highest, mover.y);
        assert_false(mover.crushed);
    }
    assert_near(highest, 26, 0.3);
    assert_near(mover.y, 48, 0);
}

TEST(a_slope_is_no_wall_to_the_player_and_does_not_add_to_a_jump) {
    ef_player_def def = round_def();
    def.jump.height = 20;
    def.jump.duration = 1; /* it leaves at 40 px/s, and the slope rises at 100 */
    ef_map map = text_map(16, "..........\n..........\n./########\n##########\n");
    ef_player player = ef_player_make(&def, &map, 13, 46);
    assert_int_equal(ef_player_wall(&player, &def, &map), 0);
    assert_normal(ef_player_floor(&player, &def, &map), -ROOT_HALF, -ROOT_HALF);
    double highest = player.y;
    for (int tick = 0; tick < 1000; tick++) {
        ef_controls controls = {.run = 1, .jump_held = true, .jump_pressed = tick == 0};
        run_ticks(&player, &def, &map, controls, 1);
        highest = fmin(highest, player.y);
    }
    assert_near(highest, 46 - 20, 1e-4);
    assert_near(player.x, 113, 1e-9);
}

TEST(a_cast_says_how_far_it_got_and_what_it_met) {
    const ef_platform platforms[] = {{170, 20, 10, 10, 0, 0}, {0, 30, 10, 2, 0, 0}};
    ef_map map = text_map(16, RANGE);
    map.platforms = platforms;
    map.platform_count = 2;
    map.one_way_platform_count = 1;
    ef_cast cast = ef_map_cast_ray(&map, 12, 40, 100, 0, EF_FOUND_SOLID);
    assert_normal(cast.contact, -ROOT_HALF, -ROOT_HALF);
    assert_true(cast.contact.column == 2 && cast.contact.row == 2 && cast.contact.platform == -1);
    assert_near(cast.fraction, 0.28, 1e-12);
    assert_near(cast.x, 40, 1e-12);
    cast = ef_map_cast_box(&map, (ef_box){140, 0, 150, 10}, 40, 30, EF_FOUND_SOLID);
    assert_normal(cast.contact, -1, 0);
    assert_true(cast.contact.platform == 0 && cast.x == 165 && cast.y == 25);
    assert_near(ef_map_cast_ray(&map, 5, 0, 0, 64, EF_FOUND_SOLID).y, 48, 0);
    assert_near(ef_map_cast_ray(&map, 5, 0, 0, 64, EF_FOUND_GROUND).y, 30, 0);
    assert_false(ef_map_cast_ray(&map, 5, 40, 0, -64, EF_FOUND_GROUND).contact.hit);
    cast = ef_map_cast_ray(&map, 5, 50, 0, -64, EF_FOUND_SOLID);
    assert_normal(cast.contact, 0, 0);
    assert_near(cast.fraction, 0, 0);
    cast = ef_map_cast_ray(&map, 5, 5, -1e12, -1e11, EF_FOUND_GROUND);
    assert_true(!cast.contact.hit && cast.fraction < 1e-6);
}

TEST(seams_neither_stop_a_cast_nor_let_one_through_nor_bend_its_normal) {
    ef_map map = text_map(16, RANGE);
    for (int lean = -2; lean <= 2; lean++) {
        ef_cast cast = ef_map_cast_ray(&map, 16 - lean * 4, 44, lean * 8, 8, EF_FOUND_SOLID);
        assert_normal(cast.contact, 0, -1);
        assert_near(cast.fraction, 0.5, 1e-12);
        cast =
            ef_map_cast_ray(&map, 46 - lean, 30 + lean, 4 + 2 * lean, 4 - 2 * lean, EF_FOUND_SOLID);
        assert_normal(cast.contact, -ROOT_HALF, -ROOT_HALF);
        assert_near(cast.fraction, 0.5, 1e-12);
    }
    assert_false(ef_map_cast_ray(&map, 1, 48, 30, 0, EF_FOUND_SOLID).contact.hit);
    assert_false(ef_map_cast_ray(&map, 16, 48, 3, -9, EF_FOUND_SOLID).contact.hit);
    assert_normal(ef_map_cast_ray(&map, 16, 48, 0, 9, EF_FOUND_SOLID).contact, 0, -1);
    assert_false(ef_map_cast_box(&map, (ef_box){0, 40, 8, 48}, 20, 0, EF_FOUND_SOLID).contact.hit);
    assert_false(
        ef_map_cast_box(&map, (ef_box){24, 40, 32, 48}, 30, -30, EF_FOUND_SOLID).contact.hit);
}

enum { SIDE = 12 };

static double between(ef_rng *rng, double low, double high) {
    /* Half are whole numbers, which meet the grid exactly. */
    double value = low + (high - low) * (double)(ef_rng_next(rng) % 1000000) / 1e6;
    return ef_rng_next(rng) % 2 ? round(value) : value;
}

static ef_map rubble(ef_rng *rng, char text[SIDE * (SIDE + 1) + 1]) {
    static const char tiles[] = "....................##=//\\\\abcd_";
    for (int i = 0; i < SIDE * (SIDE + 1); i++) {
        bool border = i / (SIDE + 1) % (SIDE - 1) == 0 || i % (SIDE + 1) % (SIDE - 1) == 0;
        text[i] = tiles[border ? 20 : ef_rng_next(rng) % (sizeof tiles - 1)];
        if (i % (SIDE + 1) == SIDE) {
            text[i] = '\n';
        }
    }
    return text_map(16, text);
}

static bool is_in_solid(const ef_map *map, ef_box box, double dx, double dy, double margin) {
    ef_box moved = {box.left + dx - margin, box.top + dy - margin, box.right + dx + margin,
                    box.bottom + dy + margin};
    return ef_map_query(map, moved) & EF_FOUND_SOLID;
}

TEST(in_random_rubble_nothing_gets_inside_and_casts_stop_at_the_first_touch) {
    ef_rng rng = {19};
    char text[SIDE * (SIDE + 1) + 1] = "";
    for (int trial = 0; trial < 400; trial++) {
        ef_map map = rubble(&rng, text);
        ef_platform block = {between(&rng, 16, 160), between(&rng, 16, 160), 20, 7, 0, 0};
        map.platforms = &block;
        map.platform_count = 1;
        map.never_overlaps = true;
        ef_mover mover = ef_mover_make(&map, between(&rng, 40, 150), between(&rng, 40, 150),
                                       between(&rng, 1, 20), between(&rng, 1, 20));
        mover.step_height = trial % 3 * 5;
        if (is_in_solid(&map, ef_mover_box(&mover), 0, 0, 0)) {
            continue;
        }
        for (int step = 0; step < 50; step++) {
            double dx = between(&rng, -40, 40);
            double dy = between(&rng, -30, 40);
            ef_box box = ef_mover_box(&mover);
            ef_cast cast = ef_map_cast_box(&map, box, dx, dy, EF_FOUND_SOLID);
            for (int look = 1; look <= 8; look++) {
                double part = cast.fraction * look / 8;
                assert_false(is_in_solid(&map, box, dx * part, dy * part, -1e-5));
            }
            assert_true(cast.contact.hit
                            ? is_in_solid(&map, box, dx * cast.fraction, dy * cast.fraction, 1e-4)
                            : cast.fraction == 1);

            ef_mover halved = mover;
            ef_mover whole = mover;
            ef_mover_move(&whole, &map, dx, 0);
            for (int part = 0; part < 7; part++) {
                ef_mover_move(&halved, &map, dx / 7, 0);
            }
            assert_near(halved.x, whole.x, 1e-5);
            assert_near(halved.y, whole.y, 1e-5);

            ef_mover_move(&mover, &map, dx, dy);
            assert_false(is_in_solid(&map, ef_mover_box(&mover), 0, 0, 0));
        }
    }
}

TEST(a_cast_of_any_length_finds_what_is_in_its_way) {
    ef_map map = text_map(16, RANGE);
    const double lengths[] = {1e3, 1e15, 1e300, DBL_MAX, HUGE_VAL};
    for (int i = 0; i < COUNT(lengths); i++) {
        ef_cast cast = ef_map_cast_ray(&map, 12, 40, lengths[i], 0, EF_FOUND_SOLID);
        assert_normal(cast.contact, -ROOT_HALF, -ROOT_HALF);
        assert_near(cast.x, 40, 1e-9);
        assert_near(cast.fraction, 28 / lengths[i], 1e-9 / lengths[i] + DBL_MIN * 100);
        cast = ef_map_cast_ray(&map, 12, 40, lengths[i], lengths[i], EF_FOUND_SOLID);
        assert_normal(cast.contact, 0, -1);
        assert_near(cast.x, 20, 1e-9);
    }
    ef_cast cast = ef_map_cast_ray(&map, 12, 40, (double)NAN, 0, EF_FOUND_SOLID);
    assert_true(!cast.contact.hit && cast.x == 12 && cast.y == 40);
}

TEST_MAIN(RUN(the_ground_is_followed_exactly_by_any_box_at_any_speed),
          RUN(a_mover_is_put_on_a_slope_by_its_middle_and_stays_there),
          RUN(a_slope_is_rock_from_below_and_from_its_tall_side),
          RUN(a_slope_ends_at_a_wall_or_under_a_roof_and_can_be_left_again),
          RUN(a_slope_leads_on_to_planks_and_platforms_and_through_a_plank_above_it),
          RUN(a_low_ledge_is_walked_up_and_down_only_from_the_ground_and_with_room),
          RUN(platforms_carry_and_push_a_mover_up_a_slope_and_crush_it),
          RUN(a_one_way_platform_is_jumped_through_ridden_and_dropped_from),
          RUN(a_one_way_lift_picks_up_and_leaves_its_rider_under_a_roof_unharmed),
          RUN(a_slope_is_no_wall_to_the_player_and_does_not_add_to_a_jump),
          RUN(a_cast_says_how_far_it_got_and_what_it_met),
          RUN(seams_neither_stop_a_cast_nor_let_one_through_nor_bend_its_normal),
          RUN(in_random_rubble_nothing_gets_inside_and_casts_stop_at_the_first_touch),
          RUN(a_cast_of_any_length_finds_what_is_in_its_way))
