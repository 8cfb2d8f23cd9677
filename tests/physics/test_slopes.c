/* The rules of slopes, under every method and in every kind of field. `classic` runs at 100 px/s
 * and has no coyote time. */
#include "support.h"

#include <math.h>

#define SKY ".\n.\n.\n.\n.\n.\n.\n.\n"

/* The floor is at 192. The hill rises from x = 32 to a peak at 96, and is down again at 160. */
#define HILL SKY "...../\\\n..../##\\\n.../####\\\n@./######\\\n" FLOOR
#define FLAT SKY ".\n.\n.\n@\n" FLOOR
#define FLOOR "################################################\n"

static const char *const fields[] = {"euler 5", "euler 10",     "semi-implicit 10", "verlet 13",
                                     "rk4 240", "per-frame 30", "per-frame 120"};

enum { WAYS = METHOD_COUNT + COUNT(fields) };

/* A way is a method, or `steady` in a field that fills the room. */
static RunDef by_way(int way, const char *rows, const char *script, double seconds) {
    if (way < METHOD_COUNT) {
        RunDef def = scenario(rows, script, seconds);
        def.method = way;
        return def;
    }
    const char *header = repeated("field = 0 0 48 13 ", fields[way - METHOD_COUNT], 1, "\n---\n");
    return scenario(repeated(header, rows, 1, ""), script, seconds);
}

/* The box is 10 px wide, and rests on its uphill corner. */
static double hill_y(double x) {
    return 192 - clamp(69 - fabs(x - 96), 0, 64);
}

TEST(a_hill_is_run_over_at_the_flat_speed_without_leaving_the_ground) {
    const char *script = "0 right down\n2000 right up\n2000 left down\n3200 left up\n";
    for (int way = 0; way < WAYS; way++) {
        FOR_ALL_RATES(rate) {
            RunDef def = by_way(way, FLAT, script, 3);
            double flat_x = play_at(&def, pace_at(rate))->sim.world.player.x;
            def = by_way(way, HILL, script, 3);
            Run *run = begin(&def);
            const ef_player *player = &run->sim.world.player;
            for (Frames frames = pace_at(rate); !run->over;) {
                run_frame(run, frames_next(&frames));
                assert_true(player->on_ground);
                assert_near(player->y, hill_y(player->x), 1e-5);
            }
            assert_near(player->x, flat_x, 1e-5);
            /* Each take-off and landing would have marked it. */
            assert_int_equal(run->sim.world.trail, 0);
        }
    }
}

TEST(a_player_at_rest_on_a_slope_stays_put) {
    for (int way = 0; way < WAYS; way++) {
        RunDef def = by_way(way, HILL, "0 right down\n600 right up\n", 1);
        ef_player early = play_at(&def, fps(60))->sim.world.player;
        def.end_ns *= 5;
        const ef_player *late = &play_at(&def, fps(60))->sim.world.player;
        assert_true(early.y < 190 && early.y > 130);
        assert_true(late->x == early.x && late->y == early.y);
    }
}

static double height_of(int way, const char *rows, const char *script) {
    RunDef def = by_way(way, rows, script, 4);
    make_snappy(&def);
    const Run *run = play_at(&def, fps(20));
    assert_int_equal(run->jumps.count, 1);
    return run->jumps.first[0].height;
}

TEST(a_jump_from_anywhere_on_a_hill_rises_as_it_does_on_the_flat) {
    for (int way = 0; way < WAYS; way++) {
        for (int ms = 200; ms < 1700; ms += 149) {
            char script[64];
            snprintf(script, sizeof script, "0 right down\n%d jump down\n", ms);
            double height = height_of(way, HILL, script);
            assert_near(height, way == METHOD_STEADY ? 56 : height_of(way, FLAT, script), 1e-5);
        }
    }
}

TEST(a_slope_that_outruns_a_jump_does_not_throw_it_higher) {
    /* It leaves at 64 px/s, 18 px under the peak, and is carried up at 100. */
    RunDef def = scenario(HILL, "0 right down\n650 jump down\n", 4);
    const Run *run = play_at(&def, fps(60));
    assert_near(run->jumps.first[0].height, 32, 1e-4);
    assert_near(run->sim.world.player.x, 408, 1e-6);
}

TEST(one_long_step_over_a_hill_misses_nothing_on_top_of_it) {
    const char *const hills[] = {"checkpoint = 4 0\n---\n.\n.../#\\\n@./###\\\n" FLOOR,
                                 "....^\n.../#\\\n@./###\\\n" FLOOR};
    for (int i = 0; i < COUNT(hills); i++) {
        RunDef def = scenario(hills[i], "0 right down\n", 1);
        def.method = METHOD_EULER;
        def.tuning.player.run_speed = 200;
        const World *world = &play_at(&def, fps(1))->sim.world;
        assert_int_equal(i == 0 ? world->checkpoints_passed : world->deaths, 1);
    }
}

TEST(a_slope_hides_a_checkpoint_under_it) {
    RunDef def =
        scenario("checkpoint = 2 3\n---\n.\n@./\\.\n##..#\n#...#\n#####\n", "0 right down\n", 1);
    const World *world = &play_at(&def, fps(60))->sim.world;
    assert_true(world->player.x == 75 && world->checkpoints_passed == 0);
}

TEST(a_slope_elsewhere_does_not_drag_a_spring_throw_along_the_ground) {
    for (int way = 0; way < WAYS; way++) {
        RunDef def = by_way(way, SKY ".\n.\n.\n@..S^\n" FLOOR, "0 right down\n", 1.2);
        make_snappy(&def);
        uint64_t hash = run_hash(play_at(&def, fps(10)));
        def = by_way(way, "/\n" SKY ".\n.\n@..S^\n" FLOOR, "0 right down\n", 1.2);
        make_snappy(&def);
        assert_int_equal(run_hash(play_at(&def, fps(10))), hash);
    }
}

TEST(a_crumbling_block_under_a_slope_is_not_trodden_on) {
    RunDef def = scenario(".\n.\n@./\\.\n##%%#%#\n", "0 right down\n", 1);
    const World *world = &play_at(&def, fps(60))->sim.world;
    assert_int_equal(world->crumbling_count, 1);
    assert_int_equal(world->crumbling[0].cell.column, 5);
}

TEST_MAIN(RUN(a_hill_is_run_over_at_the_flat_speed_without_leaving_the_ground),
          RUN(a_player_at_rest_on_a_slope_stays_put),
          RUN(a_jump_from_anywhere_on_a_hill_rises_as_it_does_on_the_flat),
          RUN(a_slope_that_outruns_a_jump_does_not_throw_it_higher),
          RUN(one_long_step_over_a_hill_misses_nothing_on_top_of_it),
          RUN(a_slope_hides_a_checkpoint_under_it),
          RUN(a_slope_elsewhere_does_not_drag_a_spring_throw_along_the_ground),
          RUN(a_crumbling_block_under_a_slope_is_not_trodden_on))
