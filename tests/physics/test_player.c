#include "support.h"

#include <math.h>

#define LIFT "platform_rest = 0.1\nplatform_speed = 70\n---\n.\n.\n.|\n.|\n.|\n.|@\n.MMMMMMMMM\n"
#define FERRY "platform_rest = 0\nplatform_speed = 64\n---\n.\n.\n.\n.\n.@\nMMM~~~~\n"

TEST(braking_takes_20_px_and_never_reverses) {
    FOR_ALL_RATES(rate) {
        RunDef def = scenario(NULL, "0 right down\n1000 right up\n", 2);
        def.tuning.player.run_speed = 200;
        def.tuning.player.run_ramp = 0.2;
        Run *run = begin(&def);
        for (Frames frames = pace_at(rate); !run->over;) {
            run_frame(run, frames_next(&frames));
            assert_true(run->sim.world.player.vx >= 0);
        }
        assert_near(run->sim.world.player.x, 40 + (20 + 160) + 20, 1e-6);
    }
}

TEST(no_method_tunnels_through_a_thin_floor_or_skips_spikes_at_2_fps) {
    const char *const floors[] = {"###\n", "===\n", "MMM\n"};
    for (int method = 0; method < METHOD_COUNT; method++) {
        for (int i = 0; i < COUNT(floors); i++) {
            RunDef def = scenario(repeated(".@.\n", "...\n", 60, floors[i]), "", 60);
            make_snappy(&def);
            def.method = method;
            const Run *run = play_at(&def, fps(2));
            assert_near(run->sim.world.player.y, 61 * 16, 1e-9);
            assert_int_equal(run->sim.world.deaths, 0);
        }
        RunDef def = scenario("@.^......E\n##########\n", "0 right down\n", 60);
        def.method = method;
        assert_false(play_at(&def, fps(2))->sim.world.finished);
    }
}

TEST(tile_seams_slow_neither_a_run_nor_a_fall) {
    FOR_ALL_RATES(rate) {
        RunDef def = scenario(NULL, "0 right down\n", 8);
        assert_near(play_at(&def, pace_at(rate))->sim.world.player.x, 840, 1e-6);
        def = scenario(repeated("@#\n", ".#\n", 50, ""), "0 right down\n", 4);
        assert_near(play_at(&def, pace_at(rate))->sim.world.player.y, 16 + 64 * 4 * 4 / 2.0, 1e-6);
    }
}

TEST(a_one_way_platform_lets_you_up_and_holds_you) {
    RunDef def = scenario("=\n.\n@\n#\n", "0 jump down\n", 2);
    make_snappy(&def);
    const Run *run = play_at(&def, fps(60));
    assert_near(run->jumps.latest.height, 56, 1e-9);
    assert_near(run->sim.world.player.y, 0, 1e-9);
}

static const Run *jump_under_a_corner(const char *script, double correction) {
    RunDef def = scenario(".#\n.\n@.\n##\n", script, 0.5);
    make_snappy(&def);
    def.tuning.player.corner_correction = correction;
    return play_at(&def, fps(60));
}

TEST(a_corner_is_rounded_only_within_reach) {
    const char *overlap_3_5 = "0 right down\n65 right up\n65 jump down\n";
    const Run *run = jump_under_a_corner(overlap_3_5, 4);
    assert_near(run->jumps.latest.height, 56, 1e-9);
    assert_near(run->sim.world.player.x, 11, 1e-9);
    assert_near(jump_under_a_corner(overlap_3_5, 3)->jumps.latest.height, 32 - 14, 1e-9);
    assert_near(jump_under_a_corner(overlap_3_5, 0)->jumps.latest.height, 32 - 14, 1e-9);
}

TEST(the_sides_are_walls_the_top_is_open_and_below_is_death) {
    RunDef def = scenario("@.\n##\n", "0 right down\n0 jump down\n", 1);
    const Run *run = play_at(&def, fps(60));
    assert_near(run->sim.world.player.x, 27, 1e-9);
    assert_near(run->sim.world.player.y, -16, 1e-9);
    def = scenario("@\n", "", 1);
    assert_int_equal(play_at(&def, fps(60))->sim.world.deaths, 1);
}

TEST(on_a_lift_the_player_is_grounded_with_no_gap_as_drawn) {
    FOR_ALL_RATES(rate) {
        RunDef def = scenario(LIFT, "", 10);
        Run *run = begin(&def);
        for (Frames frames = pace_at(rate); !run->over;) {
            run_frame(run, frames_next(&frames));
            Pose pose = run_pose(run);
            assert_true(run->sim.world.player.on_ground);
            assert_near(pose.feet.y, mover_position(&def.level->platforms[0], pose.world_ns).y,
                        1e-6);
        }
        assert_int_equal(run->cues.count, 0); /* so it never landed between frames either */
    }
}

TEST(a_platform_carries_without_drift_and_a_rising_one_is_walked_at_full_speed) {
    FOR_ALL_RATES(rate) {
        RunDef def = scenario(FERRY, "", 20); /* it turns once a second */
        assert_near(play_at(&def, pace_at(rate))->sim.world.player.x, 24, 1e-6);
        def = scenario(LIFT, "200 right down\n", 0.9);
        assert_near(play_at(&def, pace_at(rate))->sim.world.player.x, 40 + 70, 1e-6);
    }
}

TEST(a_platform_lends_its_speed_to_a_jump) {
    RunDef def = scenario(FERRY, "100 jump down\n", 0.7);
    make_snappy(&def);
    assert_near(play_at(&def, fps(30))->sim.world.player.x, 24 + 64 * 0.7, 1e-6);
    def = scenario(LIFT, "300 jump down\n", 1);
    make_snappy(&def);
    double speed = 320 + 70;
    assert_near(play_at(&def, fps(30))->jumps.latest.height, 56 * pow(speed / 320, 2), 0.15);
}

TEST(a_platform_pushes_and_crushes_once) {
    const char *const traps[] = {"MMM\n.|\n.|@\n###\n", "###\n.|\n.|@\nMMM\n"};
    FOR_ALL_RATES(rate) {
        for (int i = 0; i < COUNT(traps); i++) {
            RunDef def = scenario(traps[i], "", 1.2);
            const Run *run = play_at(&def, pace_at(rate));
            assert_int_equal(run->sim.world.deaths, 1);
            assert_true(run->sim.world.player.y >= 16 + 14 - 1e-6 &&
                        run->sim.world.player.y <= 48 + 1e-6);
        }
        RunDef def = scenario("M~~~.....\nM.@......\n#########\n", "", 1.5);
        const Run *run = play_at(&def, pace_at(rate));
        assert_near(run->sim.world.player.x, 64 + 5, 1e-6);
        assert_int_equal(run->sim.world.deaths, 0);
    }
}

TEST(no_method_drops_the_rider_of_a_fast_lift_at_2_fps) {
    for (int method = 0; method < METHOD_COUNT; method++) {
        RunDef def =
            scenario(repeated("platform_speed = 320\n---\n", ".|\n", 7, "@|\nMM\n"), "", 10);
        def.method = method;
        const Run *run = play_at(&def, fps(2));
        assert_int_equal(run->sim.world.deaths, 0);
        assert_int_equal(run->sim.world.player.platform, 0);
    }
}

TEST_MAIN(RUN(braking_takes_20_px_and_never_reverses),
          RUN(no_method_tunnels_through_a_thin_floor_or_skips_spikes_at_2_fps),
          RUN(tile_seams_slow_neither_a_run_nor_a_fall),
          RUN(a_one_way_platform_lets_you_up_and_holds_you),
          RUN(a_corner_is_rounded_only_within_reach),
          RUN(the_sides_are_walls_the_top_is_open_and_below_is_death),
          RUN(on_a_lift_the_player_is_grounded_with_no_gap_as_drawn),
          RUN(a_platform_carries_without_drift_and_a_rising_one_is_walked_at_full_speed),
          RUN(a_platform_lends_its_speed_to_a_jump), RUN(a_platform_pushes_and_crushes_once),
          RUN(no_method_drops_the_rider_of_a_fast_lift_at_2_fps))
