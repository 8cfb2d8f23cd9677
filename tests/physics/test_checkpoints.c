/* Checkpoints, and rooms that are played by older rules. The player runs at 100 px/s. */
#include "formats/script.h"
#include "host.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

#define RIGHT "0 right down\n"

static const char *joined(const char *head, const char *middle, const char *tail) {
    return repeated(head, middle, 1, tail);
}

/* Plays it at all rates, which must agree to the bit. */
static const World *agreed(RunDef def) {
    const Run *run = play_at(&def, fps(1));
    uint64_t hash = run_hash(run);
    FOR_ALL_RATES(rate) {
        run = play_at(&def, pace_at(rate));
        assert_int_equal(run_hash(run), hash);
    }
    return &run->sim.world;
}

/* At 400 px/s, a frame of this field is five tiles long. */
static const World *in_long_frames(const char *rest, const char *script, double seconds) {
    RunDef def = scenario(joined("field = 0 0 40 20 verlet 5\n", rest, ""), script, seconds);
    def.tuning.player.run_speed = 400;
    def.tuning.player.jump.duration = 0.2; /* 1600 px/s², so a first frame falls by 32 px */
    return agreed(def);
}

static const char *under_a_lid(const char *lid) {
    return joined("checkpoint = 2 3\nbeat = 60\n---\n@....\n##", lid, "##\n##.##\n##.##\n#####\n");
}

TEST(a_respawn_is_at_the_last_checkpoint_with_what_was_carried_there) {
    const char *level = "checkpoint = 3 0\n---\n@C...C.^\n########\n";
    const World *world = agreed(scenario(level, RIGHT "1200 right up\n", 3));
    assert_int_equal(world->deaths, 1);
    assert_near(world->player.x, 56, 0);
    assert_int_equal(world_crystal_count(world), 1);
    world = agreed(scenario(level, RIGHT "1200 right up\n2000 restart\n", 3));
    assert_near(world->player.x, 8, 0);
    assert_int_equal(world_crystal_count(world), 0);
}

TEST(nothing_that_can_be_stood_on_lets_a_checkpoint_be_lit_through_it) {
    static const char *const lids[] = {"#", "=", "%", "1", "2", "M", "."};
    for (int i = 0; i < COUNT(lids); i++) {
        /* The jump is still rising over the gap, so no lid is needed to get across. */
        const World *world = agreed(scenario(under_a_lid(lids[i]), RIGHT "0 jump down\n", 0.6));
        assert_true(world->player.x > 48);
        assert_int_equal(world->checkpoints_passed, *lids[i] == '.');
    }
}

TEST(a_platform_hides_a_checkpoint_only_while_it_is_over_it) {
    const char *level = "checkpoint = 0 3\nplatform_speed = 16\nplatform_rest = 0\n---\n"
                        "@\nM~~\n.\n.\n###\n";
    /* The player jumps straight up, and the platform has left the column after a second. */
    assert_int_equal(agreed(scenario(level, "0 jump down\n", 0.99))->checkpoints_passed, 0);
    assert_int_equal(agreed(scenario(level, "0 jump down\n", 1.01))->checkpoints_passed, 1);
}

TEST(a_checkpoint_reaches_five_tiles_above_its_own) {
    for (int depth = 5; depth <= 6; depth++) {
        const char *shaft =
            repeated(depth == 5 ? "checkpoint = 1 5\n---\n@..\n" : "checkpoint = 1 6\n---\n@..\n",
                     "#.#\n", (size_t)depth, "###\n");
        /* The middle is over the shaft, and a heel still on the ledge. */
        assert_int_equal(agreed(scenario(shaft, RIGHT, 0.1))->checkpoints_passed, depth == 5);
    }
}

TEST(a_long_frame_lights_a_checkpoint_on_its_way_off_a_ledge_or_into_spikes) {
    static const char *const rooms[] = {"checkpoint = 2 0\n---\n@.......\n###\n",
                                        "checkpoint = 2 0\n---\n@...^...\n########\n"};
    for (int i = 0; i < COUNT(rooms); i++) {
        const World *world = in_long_frames(rooms[i], RIGHT "100 right up\n", 2);
        assert_int_equal(world->deaths, 1);
        assert_near(world->player.x, 40, 0);
    }
}

TEST(a_long_frame_does_not_light_one_beyond_the_spikes_or_under_the_floor) {
    const char *beyond = "checkpoint = 4 0\n---\n@.^.....\n########\n";
    const char *under = "checkpoint = 3 2\n---\n@.......\n####\n.\n####\n";
    assert_int_equal(in_long_frames(beyond, RIGHT, 0.3)->checkpoints_passed, 0);
    const World *world = in_long_frames(under, RIGHT, 0.3);
    assert_near(world->player.y, 48, 1e-9); /* level with it */
    assert_int_equal(world->checkpoints_passed, 0);
}

TEST(a_long_frame_keeps_only_the_crystals_that_came_before_the_checkpoint) {
    const World *world = in_long_frames("checkpoint = 2 0\n---\n@C..C...\n########\n", RIGHT, 0.3);
    assert_int_equal(world->crystals, 3);
    assert_int_equal(world->kept_crystals, 1);
}

TEST(touching_any_lit_checkpoint_keeps_a_new_crystal_and_the_respawn_does_not_go_back) {
    static const struct {
        const char *level;
        double respawn_x;
    } cases[] = {{"checkpoint = 3 0\n---\n^.@...C.\n########\n", 56},
                 /* The later one is passed before the crystal, and only the earlier one after. */
                 {"checkpoint = 1 0\ncheckpoint = 6 0\n---\n^..C.@..\n########\n", 104}};
    static const char *const scripts[] = {RIGHT "600 left down\n1500 right up\n1500 left up\n",
                                          RIGHT "200 left down\n1200 right up\n1200 left up\n"};
    for (int i = 0; i < COUNT(cases); i++) {
        const World *world = agreed(scenario(cases[i].level, scripts[i], 3));
        assert_int_equal(world->deaths, 1);
        assert_int_equal(world_crystal_count(world), 1);
        assert_near(world->player.x, cases[i].respawn_x, 0);
    }
}

TEST(a_room_from_an_older_recording_keeps_its_rules_even_when_recorded_again) {
    const Script *old = script_of(file_text("tests/samples/v3/made-by-1.1.recording"));
    RunDef def = replay_of(old);
    assert_int_equal(run_hash(play_at(&def, fps(7))), old->hash);

    MemoryFile copy;
    recording_write(memory_file_open(&copy), old);
    memory_file_close(&copy);
    const Script *again = script_of(copy.text);
    free(copy.text);
    def = replay_of(again);
    assert_int_equal(again->rules, RULES_VERSION);
    assert_int_equal(run_hash(play_at(&def, fps(7))), old->hash);

    def.level = level_of(strchr(def.level->source, '\n') + 1); /* without its rules line */
    assert_int_equal(level_course(def.level), level_course(old->def.level));
    assert_false(level_plays_like(def.level, old->def.level));
    assert_int_not_equal(run_hash(play_at(&def, fps(7))), old->hash);
}

TEST(older_rules_leave_no_mark_on_a_room_that_they_do_not_touch) {
    const Script *old = script_of(file_text("tests/samples/v1/first-light.best"));
    assert_null(strstr(old->def.level->source, "rules"));
    assert_true(level_plays_like(level_of("rules = 2\n---\n@\n"), level_of("@\n")));
}

TEST(a_long_frame_follows_the_hill_that_it_crosses) {
    const char *spiked = "---\n.........\n...vv....\n@../\\....\n#########\n";
    const char *hollow =
        "checkpoint = 3 3\n---\n@........\n../#\\....\n./###\\...\n/##.##\\..\n#########\n";
    assert_int_equal(in_long_frames(spiked, RIGHT, 0.3)->deaths, 1);
    const World *world = in_long_frames(hollow, "600 right down\n", 0.9);
    assert_true(world->player.x > 64);
    assert_int_equal(world->checkpoints_passed, 0);
}

TEST_MAIN(RUN(a_long_frame_follows_the_hill_that_it_crosses),
          RUN(a_respawn_is_at_the_last_checkpoint_with_what_was_carried_there),
          RUN(nothing_that_can_be_stood_on_lets_a_checkpoint_be_lit_through_it),
          RUN(a_platform_hides_a_checkpoint_only_while_it_is_over_it),
          RUN(a_checkpoint_reaches_five_tiles_above_its_own),
          RUN(a_long_frame_lights_a_checkpoint_on_its_way_off_a_ledge_or_into_spikes),
          RUN(a_long_frame_does_not_light_one_beyond_the_spikes_or_under_the_floor),
          RUN(a_long_frame_keeps_only_the_crystals_that_came_before_the_checkpoint),
          RUN(touching_any_lit_checkpoint_keeps_a_new_crystal_and_the_respawn_does_not_go_back),
          RUN(a_room_from_an_older_recording_keeps_its_rules_even_when_recorded_again),
          RUN(older_rules_leave_no_mark_on_a_room_that_they_do_not_touch))
