/* Where two things meet: platform and platform, slope and seam, step and plank. */
#include "stage.h"

#include <math.h>

#define HILL                                                                                       \
    "............\n"                                                                               \
    "...../\\.....\n"                                                                              \
    "..../##\\....\n"                                                                              \
    ".../####\\...\n"                                                                              \
    "############\n"

enum { SOLID = 4, PLATFORMS = 70, TRIES = 400 };

/* Whole numbers are common, so that there are ties. */
static double some(ef_rng *rng, double low, double high) {
    double value = ef_rng_between(rng, low, high);
    return ef_rng_between(rng, 0, 1) < 0.6 ? 4 * round(value / 4) : value;
}

static void shuffle(int *order, int count, ef_rng *rng) {
    for (int i = count - 1; i > 0; i--) {
        int other = (int)ef_rng_between(rng, 0, i + 0.99);
        int kept = order[i];
        order[i] = order[other];
        order[other] = kept;
    }
}

TEST(neither_the_order_of_the_platforms_nor_an_index_changes_a_move_or_a_cast) {
    static ef_index index;
    ef_rng rng = {25};
    int rides = 0;
    for (int try = 0; try < TRIES; try++) {
        ef_platform lists[2][PLATFORMS];
        int order[PLATFORMS];
        for (int i = 0; i < PLATFORMS; i++) {
            order[i] = i;
            lists[0][i] = (ef_platform){some(&rng, 0, i < 12 ? 160 : 4000),
                                        some(&rng, -20, 64),
                                        some(&rng, 8, 40),
                                        4,
                                        some(&rng, -4, 4) / 4,
                                        some(&rng, -4, 4) / 4};
        }
        shuffle(order, SOLID, &rng);
        shuffle(order + SOLID, PLATFORMS - SOLID, &rng);
        ef_map maps[2] = {text_map(16, HILL), text_map(16, HILL)};
        ef_mover movers[2];
        movers[0] = movers[1] = ef_mover_make(&maps[0], some(&rng, 0, 160), -30, 10, 14);
        movers[0].step_height = movers[1].step_height = try % 2 * 3;
        for (int step = 0; step < 60; step++) {
            double dx = some(&rng, -6, 6);
            ef_cast casts[2];
            for (int i = 0; i < PLATFORMS; i++) {
                lists[0][i].x += lists[0][i].dx;
                lists[0][i].y += lists[0][i].dy;
            }
            if (try % 4 == 0) {
                shuffle(order + SOLID, PLATFORMS - SOLID, &rng);
            }
            for (int i = 0; i < PLATFORMS; i++) {
                lists[1][i] = lists[0][order[i]];
            }
            for (int i = 0; i < 2; i++) {
                maps[i].platforms = lists[i];
                maps[i].platform_count = PLATFORMS;
                maps[i].one_way_platform_count = PLATFORMS - SOLID;
                if (i == 1) {
                    ef_map_index(&maps[i], &index);
                }
                ef_mover_move(&movers[i], &maps[i], dx, 3);
                casts[i] = ef_map_cast_box(&maps[i], ef_mover_box(&movers[i]), 20 * dx, 30,
                                           EF_FOUND_GROUND);
            }
            assert_true(movers[0].x == movers[1].x && movers[0].y == movers[1].y);
            assert_int_equal(movers[0].crushed, movers[1].crushed);
            assert_int_equal(movers[0].platform,
                             movers[1].platform < 0 ? -1 : order[movers[1].platform]);
            assert_true(casts[0].fraction == casts[1].fraction);
            rides += movers[0].platform >= 0;
        }
    }
    assert_true(rides > 10 * TRIES);
}

TEST(a_rising_plank_takes_a_rider_off_any_slower_platform) {
    ef_rng rng = {3};
    for (int try = 0; try < TRIES; try++) {
        int plank = try % 3 != 0;
        double rise = ef_rng_between(&rng, -1, 1);
        ef_platform list[2];
        list[!plank] = (ef_platform){0, 100, 40, 4, 0, -rise};
        list[plank] = (ef_platform){0, ef_rng_between(&rng, 105, 110),    40, 4,
                                    0, -rise - ef_rng_between(&rng, 1, 3)};
        ef_map map = {
            .platforms = list, .platform_count = 2, .one_way_platform_count = try % 3 == 2 ? 1 : 2};
        ef_mover rider = ef_mover_make(&map, 20, 100, 10, 14);
        for (int step = 0; step < 20; step++) {
            list[0].y += list[0].dy;
            list[1].y += list[1].dy;
            ef_mover_move(&rider, &map, 0, 0.1);
            assert_near(rider.y, fmin(list[0].y, list[1].y), 1e-9);
        }
    }
}

TEST(a_ray_at_a_seam_of_a_hill_meets_the_slope_and_one_from_a_tip_leaves_it) {
    ef_map map = text_map(16, HILL);
    ef_rng rng = {7};
    for (int try = 0; try < TRIES; try++) {
        double side = try % 2 ? 1 : -1;
        double down = 16 * (1 + try / 2 % 2);
        double x = 96 + side * down;
        double y = 16 + down;
        double dy = ef_rng_between(&rng, 1, 12);
        double dx = side * ef_rng_between(&rng, -12, 0.9 * dy);
        ef_cast in = ef_map_cast_ray(&map, x - dx, y - dy, 2 * dx, 2 * dy, EF_FOUND_GROUND);
        assert_near(in.fraction, 0.5, 1e-6);
        assert_near(in.contact.normal_x, side * sqrt(0.5), 1e-9);
        assert_int_equal(text_tile_at(HILL, in.contact.column, in.contact.row), EF_TILE_SLOPE);
        assert_false(ef_map_cast_ray(&map, x, y, -dx, -dy, EF_FOUND_GROUND).contact.hit);
        assert_false(ef_map_cast_ray(&map, 96, 16, dx, -dy, EF_FOUND_GROUND).contact.hit);
    }
}

TEST(a_ray_that_is_all_but_level_on_a_seam_hits_the_wall) {
    ef_map map = text_map(16, "###.....\n###.....\n###.....\n###.....\n");
    for (int power = 6; power <= 16; power++) {
        for (int side = -1; side <= 1; side += 2) {
            assert_near(
                ef_map_cast_ray(&map, 100, 32, -200, side * pow(10, -power), EF_FOUND_SOLID).x, 48,
                1e-5);
        }
    }
}

TEST(a_new_mover_is_not_lifted_into_a_roof) {
    ef_map map = text_map(16, "###\n...\n===\n...\n");
    for (int tenths = 1; tenths <= 5; tenths++) {
        ef_mover mover = ef_mover_make(&map, 24, 32 + tenths / 10.0, 10, 16 + tenths / 10.0);
        assert_int_equal(ef_map_query(&map, ef_mover_box(&mover)) & EF_FOUND_SOLID_TILE, 0);
    }
    assert_near(ef_mover_make(&map, 24, 32.3, 10, 15).y, 32, 0);
}

TEST(a_walker_steps_up_onto_what_is_one_way_in_long_moves_as_in_short_ones) {
    for (int moves = 1; moves <= 64; moves *= 2) {
        for (int up = 1; up <= 5; up++) {
            ef_platform ferry = {32, 16 - up, 48, 4, 0, 0};
            ef_map map = text_map(16, ".....\n##...\n");
            map.platforms = &ferry;
            map.platform_count = map.one_way_platform_count = 1;
            ef_mover walker = ef_mover_make(&map, 10, 16, 10, 14);
            walker.step_height = 4;
            for (int i = 0; i < moves; i++) {
                ef_mover_move(&walker, &map, 50.0 / moves, 0);
            }
            assert_int_equal(walker.on_ground, up <= 4);
            assert_near(walker.y, up <= 4 ? 16 - up : 16, 1e-9);
        }
    }
}

TEST(a_long_move_s_path_goes_over_the_hill_and_one_that_has_no_room_says_so) {
    ef_point points[64];
    for (int capacity = 4; capacity <= 32; capacity += 28) {
        ef_map map = text_map(16, HILL);
        ef_path path = {points, capacity, 0, false};
        map.path = &path;
        ef_mover walker = ef_mover_make(&map, 20, 64, 10, 14);
        walker.step_height = 4;
        ef_mover_move(&walker, &map, 150, 0);
        double top = 64;
        for (int i = 0; i < path.count; i++) {
            /* A corner of the box rests on the slope, 5 px nearer to the peak than its middle. */
            assert_near(points[i].y, fmin(64, 16 + fmax(0, fabs(points[i].x - 96) - 5)), 1e-6);
            top = fmin(top, points[i].y);
        }
        assert_true(points[0].x == 20 && points[path.count - 1].x == 170);
        assert_int_equal(path.full, capacity == 4);
        assert_true(path.full || fabs(top - 16) < 1e-6);
    }
}

TEST_MAIN(RUN(neither_the_order_of_the_platforms_nor_an_index_changes_a_move_or_a_cast),
          RUN(a_rising_plank_takes_a_rider_off_any_slower_platform),
          RUN(a_ray_at_a_seam_of_a_hill_meets_the_slope_and_one_from_a_tip_leaves_it),
          RUN(a_ray_that_is_all_but_level_on_a_seam_hits_the_wall),
          RUN(a_new_mover_is_not_lifted_into_a_roof),
          RUN(a_walker_steps_up_onto_what_is_one_way_in_long_moves_as_in_short_ones),
          RUN(a_long_move_s_path_goes_over_the_hill_and_one_that_has_no_room_says_so))
