#include "sim/things.h"
#include "support.h"

#include <math.h>

static const World *after(const char *level, const char *script, double seconds, int rate) {
    RunDef def = scenario(level, script, seconds);
    make_snappy(&def);
    return &play_at(&def, pace_at(rate))->sim.world;
}

TEST(a_respawn_is_quick_with_no_phantom_jump_and_no_streak) {
    FOR_ALL_RATES(rate) {
        /* The spikes are met after 210 ms. One press is while dead, and one just before the end. */
        RunDef def = scenario(
            "@.^\n###\n", "0 right down\n215 right up\n300 jump down\n301 jump up\n600 jump down\n",
            0.7);
        def.tuning.player.jump.buffer_time = 1;
        Run *run = begin(&def);
        for (Frames frames = pace_at(rate); !run->over;) {
            run_frame(run, frames_next(&frames));
            if (run->sim.world.deaths > 0) {
                assert_near(run_pose(run).feet.x, run->sim.world.player.x, 0);
            }
        }
        assert_int_equal(run->sim.world.deaths, 1);
        assert_int_equal(run->jumps.count, 0);
        assert_near(run->sim.world.player.x, 8, 0);
    }
}

TEST(a_press_buffered_before_dying_dies_too) {
    RunDef def = scenario("@.\n#.\n#^\n##\n", "0 right down\n200 right up\n900 jump down\n", 2);
    def.tuning.player.jump.buffer_time = 1;
    const Run *run = play_at(&def, fps(60));
    assert_int_equal(run->sim.world.deaths, 1);
    assert_int_equal(run->jumps.count, 0);
}

TEST(the_exit_freezes_the_state_and_the_play_time) {
    FOR_ALL_RATES(rate) {
        RunDef def = scenario("@..E.\n#####\n", "0 right down\n", 5);
        uint64_t hash = run_hash(play_at(&def, fps(1000)));
        def.end_at_exit = false;
        const Run *run = play_at(&def, pace_at(rate));
        assert_int_equal(run_play_ns(run), MILLISECONDS(351)); /* the first tick past 35 px */
        assert_int_equal(run_hash(run), hash);
    }
}

TEST(a_crystal_is_carried_until_a_death) {
    assert_int_equal(world_crystal_count(after("@C.C.^\n######\n", "0 right down\n", 0.6, 0)), 2);
    assert_int_equal(
        world_crystal_count(after("@C.C.^\n######\n", "0 right down\n750 right up\n", 2, 0)), 0);
}

TEST(a_spring_throws_to_its_height_and_release_does_not_cut_it) {
    FOR_ALL_RATES(rate) {
        double top = sqrt(2 * 80 / (2 * 56 / 0.35 / 0.35));
        const World *world = after("spring_height = 80\n---\n@S\n##\n",
                                   "0 right down\n100 jump down\n110 jump up\n", 0.031 + top, rate);
        assert_near(world->player.y, 16 - 80, 0.01);
    }
}

TEST(sandstone_holds_for_its_time_and_comes_back) {
    FOR_ALL_RATES(rate) {
        assert_near(after("@\n%\n.\n#\n", "", 0.45, rate)->player.y, 16, 0);
        assert_true(after("@\n%\n.\n#\n", "", 0.46, rate)->player.y > 16);
        assert_int_equal(block_at(after("@\n%\n.\n#\n", "", 2.5, rate), 0, 1), EF_TILE_EMPTY);
        assert_int_equal(block_at(after("@\n%\n.\n#\n", "", 2.51, rate), 0, 1), EF_TILE_SOLID);
    }
}

TEST(beat_blocks_take_turns_and_never_appear_round_the_player) {
    const char *level = "beat = 1\n---\n@.\n1.\n22\n##\n";
    FOR_ALL_RATES(rate) {
        assert_near(after(level, "", 0.999, rate)->player.y, 16, 0);
        assert_near(after(level, "", 1.9, rate)->player.y, 32, 0);
        const World *world = after(level, "", 3.5, rate);
        assert_near(world->player.y, 48, 0);
        assert_int_equal(block_at(world, 0, 2), EF_TILE_EMPTY);
        assert_int_equal(block_at(world, 1, 2), EF_TILE_SOLID);
    }
}

TEST(bombs_light_at_their_rate_and_by_their_seed) {
    RunDef def = scenario("bomb_rate = 0.5\n---\n@......B\n########\n", "", 1480);
    const Run *run = play_at(&def, fps(5));
    /* A cycle is a wait of 2 s on average and 1.7 s more, and has two cues. */
    assert_near((double)run->cues.count / 2, 1480 / 3.7, 3 * 10.8);
    int64_t lit_ns = run->cues.cues[0].game_ns;
    def.seed = 2;
    assert_true(play_at(&def, fps(5))->cues.cues[0].game_ns != lit_ns);
}

TEST(a_bomb_warns_before_it_kills_and_only_within_its_ring) {
    FOR_ALL_RATES(rate) {
        RunDef def = scenario("bomb_rate = 100\n---\n@.B\n###\n", "", 1.2);
        const Cue *cues = play_at(&def, pace_at(rate))->cues.cues;
        assert_int_equal(cues[0].kind, CUE_FUSE);
        assert_int_equal(cues[2].kind, CUE_DEATH);
        assert_int_equal(cues[2].game_ns - cues[0].game_ns, BOMB_BLAST_NS);
        assert_int_equal(after("bomb_rate = 100\n---\n@..B\n####\n", "", 5, rate)->deaths, 0);
    }
}

TEST(a_saw_arrives_when_its_speed_says) {
    FOR_ALL_RATES(rate) {
        const char *level = "saw_speed = 100\n---\n*~~~~@\n######\n";
        /* Its rail ends 16 px from the player's middle: 5 px short of touching. */
        assert_int_equal(after(level, "", 5, rate)->deaths, 0);
        assert_int_equal(after(level, "0 left down\n300 left up\n", 0.389, rate)->deaths, 0);
        assert_int_equal(after(level, "0 left down\n300 left up\n", 0.392, rate)->deaths, 1);
    }
}

TEST_MAIN(RUN(a_respawn_is_quick_with_no_phantom_jump_and_no_streak),
          RUN(a_press_buffered_before_dying_dies_too),
          RUN(the_exit_freezes_the_state_and_the_play_time),
          RUN(a_crystal_is_carried_until_a_death),
          RUN(a_spring_throws_to_its_height_and_release_does_not_cut_it),
          RUN(sandstone_holds_for_its_time_and_comes_back),
          RUN(beat_blocks_take_turns_and_never_appear_round_the_player),
          RUN(bombs_light_at_their_rate_and_by_their_seed),
          RUN(a_bomb_warns_before_it_kills_and_only_within_its_ring),
          RUN(a_saw_arrives_when_its_speed_says))
