/* Lag fields. The jump is 56 px in 0.4 s, so v = 280 px/s and g = 700 px/s². */
#include "sim/things.h"
#include "support.h"

#include <math.h>

#define SKY ".\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n"
#define FLOOR "@\n########################################\n"
#define JUMP "0 jump down\n"

enum { FLOOR_Y = 13 * TILE_SIZE, LAUNCH = 280, GRAVITY = 700 };

/* A room under twelve rows of sky, with one field line. */
static RunDef in_field(const char *field, const char *rows, const char *script, double seconds) {
    RunDef def = scenario(repeated("field = ", field, 1, repeated("\n---\n" SKY, "", 0, rows)),
                          script, seconds);
    def.tuning.player.jump.height = 56;
    def.tuning.player.jump.duration = 0.4;
    def.tuning.player.jump.cut = 0.5;
    def.tuning.bullet_time = 0.25;
    return def;
}

/* Plays it at all rates, which must agree to the bit. */
static const Run *agreed(RunDef def) {
    const Run *run = play_at(&def, fps(1));
    uint64_t hash = run_hash(run);
    FOR_ALL_RATES(rate) {
        run = play_at(&def, pace_at(rate));
        assert_int_equal(run_hash(run), hash);
    }
    return run;
}

static double height_in(const char *field, const char *script) {
    return agreed(in_field(field, FLOOR, script, 5))->jumps.first[0].height;
}

static const ef_player *player_of(RunDef def) {
    return &agreed(def)->sim.world.player;
}

TEST(each_integrator_is_out_by_half_a_frame_of_launch_speed) {
    assert_near(height_in("0 0 40 13 euler 10", JUMP), 56 + LAUNCH * 0.1 / 2, 1e-9);
    assert_near(height_in("0 0 40 13 euler 20", JUMP), 56 + LAUNCH * 0.05 / 2, 1e-9);
    assert_near(height_in("0 0 40 13 semi-implicit 10", JUMP), 56 - LAUNCH * 0.1 / 2, 1e-9);
    assert_near(height_in("0 0 40 13 verlet 10", JUMP), 56, 1e-9);
}

TEST(bullet_time_shrinks_the_error) {
    const char *slowly = "0 slow down\n" JUMP;
    assert_near(height_in("0 0 40 13 euler 10", slowly), 56 + LAUNCH * 0.025 / 2, 1e-9);
    assert_near(height_in("0 0 40 13 semi-implicit 10", slowly), 56 - LAUNCH * 0.025 / 2, 1e-9);
}

TEST(per_frame_code_runs_at_its_rate_over_sixty) {
    const char *const fields[] = {"0 0 40 13 per-frame 30", "0 0 40 13 per-frame 120"};
    for (int i = 0; i < COUNT(fields); i++) {
        RunDef def = in_field(fields[i], FLOOR, "0 right down\n", 1.001);
        assert_near(player_of(def)->x, 8 + def.tuning.player.run_speed * (i ? 2 : 0.5), 1e-4);
    }
}

TEST(the_player_stands_still_between_frames_and_is_drawn_so) {
    RunDef def = in_field("0 0 40 13 verlet 10", FLOOR, "0 right down\n", 0.2995);
    const Run *run = agreed(def);
    assert_near(run->sim.world.player.x, 8 + def.tuning.player.run_speed * 0.2, 1e-9);
    assert_near(run_pose(run).feet.x, run->sim.world.player.x, 0);
}

TEST(a_tap_between_two_frames_counts_as_one_frame) {
    const char *taps = "20 jump down\n20 right down\n30 jump up\n30 right up\n";
    RunDef def = in_field("0 0 40 13 verlet 10", FLOOR, taps, 2);
    const Run *run = agreed(def);
    assert_int_equal(run->jumps.count, 1);
    assert_near(run->sim.world.player.x, 8 + def.tuning.player.run_speed * 0.1, 1e-9);
    /* 24.5 px in that frame; then cut to 105 px/s, which gains 7 px by the next look. */
    assert_near(run->jumps.latest.height, 24.5 + 7, 1e-9);
}

TEST(a_second_tap_the_same_way_is_not_lost) {
    /* The first is still down at the first frame, and the second is over before the next. */
    const char *taps = "0 right down\n210 right up\n280 right down\n350 right up\n";
    RunDef def = in_field("0 0 40 13 verlet 5", FLOOR, taps, 2);
    assert_near(player_of(def)->x, 8 + def.tuning.player.run_speed * 0.4, 1e-9);
}

TEST(a_jump_pressed_in_the_frame_that_lands_is_not_lost) {
    /* The landing is at 800 ms, and the frame that makes it is twice as long as the buffer. */
    static const struct {
        const char *press;
        double buffer;
        int jumps;
    } cases[] = {
        {"750 jump down\n", 0.1, 2}, {"550 jump down\n", 0.1, 1}, {"750 jump down\n", 0, 1}};
    for (int i = 0; i < COUNT(cases); i++) {
        const char *script = repeated(JUMP "500 jump up\n", "", 0, cases[i].press);
        RunDef def = in_field("0 0 40 13 verlet 5", FLOOR, script, 3);
        make_snappy(&def);
        def.tuning.player.jump.buffer_time = cases[i].buffer;
        assert_int_equal(agreed(def)->jumps.count, cases[i].jumps);
    }
}

TEST(crossing_an_edge_neither_gains_nor_loses_time) {
    RunDef def = in_field("3 0 4 13 euler 7", FLOOR, "0 right down\n", 3);
    assert_near(player_of(def)->x, 8 + def.tuning.player.run_speed * 3,
                def.tuning.player.run_speed / 1000);
}

TEST(a_jump_out_of_the_top_keeps_the_error_that_it_had_gained) {
    /* The middle is above row 11 after one frame, which was g·dt²/2 too high. */
    assert_near(height_in("0 11 40 2 euler 10", JUMP), 56 + GRAVITY * 0.01 / 2, 1e-3);
}

TEST(of_two_fields_the_later_counts) {
    assert_near(height_in("0 0 40 13 euler 10\nfield = 0 0 2 13 verlet 10", JUMP), 56, 1e-9);
}

TEST(a_platform_carries_on_every_tick) {
    RunDef def = in_field("0 0 40 13 euler 5\nplatform_rest = 0", "@\nMM~~~~~~~~\n", "", 0.95);
    const World *world = &agreed(def)->sim.world;
    assert_true(world->player.on_ground && world->player.x > 30);
    assert_near(world->player.x, 8 + mover_position(&world->level->platforms[0], world->time_ns).x,
                1e-9);
}

TEST(a_standing_hop_comes_down_where_it_left_the_platform_in_any_field) {
    static const char *const fields[] = {"per-frame 5", "per-frame 30", "per-frame 240",
                                         "euler 5",     "verlet 7",     "semi-implicit 10"};
    const char *ferry = repeated("@\nM", "~", 60, "\n");
    for (int i = 0; i < 2 * COUNT(fields); i++) {
        RunDef def =
            in_field(repeated("0 0 60 14 ", fields[i / 2], 1, "\nplatform_rest = 0"), ferry,
                     i % 2 ? "0 slow down\n300 jump down\n" : "300 jump down\n", i % 2 ? 44 : 11);
        const Run *run = agreed(def);
        const World *world = &run->sim.world;
        assert_true(run->jumps.count == 1 && world->deaths == 0 && world->player.on_ground);
        /* A frame comes up to a tick late, in which the platform moves 0.048 px. */
        assert_near(world->player.x, 8 + mover_position(world->level->platforms, world->time_ns).x,
                    0.05);
    }
}

TEST(a_hop_on_a_rising_lift_lasts_as_long_as_on_the_ground) {
    const char *lift = repeated("", "|\n", 20, "|@\nMM\n");
    const char *const fields[] = {"0 0 2 40 per-frame 30\nplatform_rest = 0",
                                  "0 0 2 40 per-frame 120\nplatform_rest = 0"};
    for (int i = 0; i < COUNT(fields); i++) {
        /* It begins at the bottom of its rail, and rises for seven seconds. */
        const Run *run = agreed(in_field(fields[i], lift, "500 jump down\n", 4));
        double frame_ms = i ? 1000.0 / 120 : 1000.0 / 30;
        const Cue *cues = run->cues.cues;
        assert_true(cues[0].kind == CUE_JUMP && cues[1].kind == CUE_LAND);
        assert_near(ns_to_ms(cues[1].game_ns - cues[0].game_ns), 48 * frame_ms, frame_ms + 1);
    }
}

TEST(a_platforms_speed_is_its_own_again_outside_the_field) {
    RunDef def = in_field("0 12 40 1 per-frame 30\nplatform_rest = 0",
                          repeated("@\nM", "~", 30, "\n"), "300 jump down\n", 0.7);
    const World *world = &agreed(def)->sim.world;
    assert_true(world->lag.field == NO_FIELD && !world->player.on_ground);
    assert_near(world->player.lent_vx, 48, 1e-6);
}

TEST(a_spring_is_not_stepped_over_and_throws_with_the_fields_error) {
    /* It is met in the first frame. 126 px is 420 px/s, for six frames. */
    RunDef def = in_field("0 0 40 13 euler 10\nspring_height = 126", "@S\n####\n",
                          "0 right down\n100 right up\n", 0.7);
    assert_near(FLOOR_Y - player_of(def)->y, 126 + 420 * 0.1 / 2, 1e-9);
}

TEST(a_long_frame_does_not_step_over_spikes_and_a_death_forgets_it) {
    RunDef def = in_field("0 0 40 13 euler 5", "@.^\n########\n",
                          "0 right down\n200 right up\n250 jump down\n260 jump up\n", 0.79);
    def.tuning.player.run_speed = 400;
    const Run *run = agreed(def);
    assert_int_equal(run->sim.world.deaths, 1);
    assert_int_equal(run->sim.world.lag.owed_ns, MILLISECONDS(190));
    def.end_ns = 2 * EF_SECOND_NS;
    assert_int_equal(agreed(def)->jumps.count, 0);
}

TEST(a_bad_line_is_named_with_its_fix) {
    static const char *const cases[][2] = {
        {"field = 0 0 1 1 euler", "write field = COLUMN ROW WIDTH HEIGHT METHOD FPS"},
        {"field = 0 0 0 1 euler 10", "the width must be"},
        {"field = 0.5 0 1 1 euler 10", "whole number of tiles"},
        {"field = 0 0 1 1 oiler 10", "unknown method 'oiler'; use one of euler"},
        {"field = 0 0 1 1 steady 10", "makes no sense in a field"},
        {"field = 0 0 1 1 euler 0", "a field's FPS must be"},
        {"field = 0 0 1 1 euler 10 fps", "too much on this line: 'fps'"},
        {"field = 9 0 1 1 euler 10", "columns are 0 to 1"},
        {"rules = 99", "use a newer Evenfall"},
        {"checkpoint = 1", "write checkpoint = COLUMN ROW"},
        {"checkpoint = 1 1", "nobody can stand"}};
    for (int i = 0; i < COUNT(cases); i++) {
        Level *level = NULL;
        Problem problem = refusal(repeated("name = A\n", cases[i][0], 1, "\n---\n@.\n##\n"),
                                  level_parse, (void *)&level);
        assert_has(problem.text, "bad:2: ");
        assert_has(problem.text, cases[i][1]);
    }
}

TEST(a_jump_pressed_just_before_a_respawn_counts_only_if_still_held) {
    /* The spikes are met after 210 ms, and the respawn is 400 ms later. */
    static const struct {
        const char *presses;
        int jumps;
    } cases[] = {
        {"550 jump down\n", 1}, {"550 jump down\n560 jump up\n", 0}, {"250 jump down\n", 0}};
    for (int i = 0; i < COUNT(cases); i++) {
        RunDef def = scenario("@.^\n###\n",
                              repeated("0 right down\n215 right up\n", "", 0, cases[i].presses), 1);
        def.tuning.respawn_buffer = 0.2;
        const Run *run = agreed(def);
        assert_int_equal(run->sim.world.deaths, 1);
        assert_int_equal(run->jumps.count, cases[i].jumps);
    }
}

TEST_MAIN(RUN(each_integrator_is_out_by_half_a_frame_of_launch_speed),
          RUN(bullet_time_shrinks_the_error), RUN(per_frame_code_runs_at_its_rate_over_sixty),
          RUN(the_player_stands_still_between_frames_and_is_drawn_so),
          RUN(a_tap_between_two_frames_counts_as_one_frame),
          RUN(a_second_tap_the_same_way_is_not_lost),
          RUN(a_jump_pressed_in_the_frame_that_lands_is_not_lost),
          RUN(crossing_an_edge_neither_gains_nor_loses_time),
          RUN(a_jump_out_of_the_top_keeps_the_error_that_it_had_gained),
          RUN(of_two_fields_the_later_counts), RUN(a_platform_carries_on_every_tick),
          RUN(a_spring_is_not_stepped_over_and_throws_with_the_fields_error),
          RUN(a_long_frame_does_not_step_over_spikes_and_a_death_forgets_it),
          RUN(a_bad_line_is_named_with_its_fix),
          RUN(a_standing_hop_comes_down_where_it_left_the_platform_in_any_field),
          RUN(a_hop_on_a_rising_lift_lasts_as_long_as_on_the_ground),
          RUN(a_platforms_speed_is_its_own_again_outside_the_field),
          RUN(a_jump_pressed_just_before_a_respawn_counts_only_if_still_held))
