#include "formats/text.h"
#include "profile/rooms.h"
#include "support.h"

#include <string.h>

static RunDef run_of(int room, const char *folder) {
    char level[256];
    char inputs[256];
    snprintf(level, sizeof level, "assets/levels/%s.level", room_names[room]);
    snprintf(inputs, sizeof inputs, "%s/%s.inputs", folder, room_names[room]);
    RunDef def = scenario(file_text(level), file_text(inputs), 120);
    def.tuning = tuning_preset(PRESET_DEFAULT);
    for (size_t i = 0; i < def.log->count; i++) {
        assert_int_equal(def.log->events[i].time_ns % MILLISECONDS(100), 0);
    }
    return def;
}

static const World *assert_beaten_alike_at_all_rates(const RunDef *def) {
    const Run *run = play_at(def, fps(1));
    uint64_t hash = run_hash(run);
    FOR_ALL_RATES(rate) {
        run = play_at(def, pace_at(rate));
        assert_true(run->sim.world.finished);
        assert_int_equal(run->sim.world.deaths, 0);
        assert_int_equal(run_hash(run), hash);
    }
    return &run->sim.world;
}

TEST(every_room_is_beaten_and_its_crystal_is_off_that_path) {
    for (int room = 0; room < BUILT_IN_ROOMS; room++) {
        RunDef def = run_of(room, "assets/levels");
        assert_int_equal(world_crystal_count(assert_beaten_alike_at_all_rates(&def)), 0);
    }
}

TEST(every_rooms_crystal_can_be_carried_out) {
    for (int room = ROOM_PLAYGROUND + 1; room < BUILT_IN_ROOMS; room++) {
        RunDef def = run_of(room, "tests/crystals");
        assert_int_equal(world_crystal_count(assert_beaten_alike_at_all_rates(&def)), 1);
    }
}

static int room_named(const char *name) {
    int room = name_index(name, NAMES(room_names));
    assert_true(room > ROOM_PLAYGROUND);
    return room;
}

TEST(the_way_to_an_exit_needs_nothing_before_the_room_that_teaches_it) {
    static const char *const firsts[][2] = {
        {"M", "ferry"},      {"|", "lifts"},  {"%", "sandstone"}, {"S", "springs"},
        {"12", "heartbeat"}, {"B", "powder"}, {"*", "slow-dusk"}, {"/\\", "foothills"}};
    assert_true(room_named("overshoot") <= 3);
    for (int room = ROOM_PLAYGROUND + 1; room < BUILT_IN_ROOMS; room++) {
        RunDef def = run_of(room, "assets/levels");
        const char *grid = strstr(def.level->source, "\n---\n");
        for (int i = 0; i < COUNT(firsts); i++) {
            assert_true(!strpbrk(grid, firsts[i][0]) || room >= room_named(firsts[i][1]));
        }
        assert_true(def.level->field_count == 0 || room >= room_named("overshoot"));
        if (room < room_named("slow-dusk")) {
            def.tuning.bullet_time = 1;
            assert_true(play_at(&def, fps(60))->sim.world.finished);
        }
    }
    /* Its shipped run jumps just after an edge, which the next room teaches. */
    RunDef def = scenario(file_text("assets/levels/overshoot.level"),
                          "0 right down\n900 jump down\n1400 jump up\n2600 jump down\n"
                          "3100 jump up\n4800 jump down\n",
                          7);
    def.tuning = tuning_preset(PRESET_DEFAULT);
    def.tuning.player.jump.coyote_time = 0;
    assert_true(play_at(&def, fps(60))->sim.world.finished);
}

/* Walks up to a wall of the playground and jumps; says how far above the floor it ends. */
static double climb(const char *script, int method, double rate) {
    RunDef def = scenario(file_text("assets/levels/playground.level"), script, 2.85);
    def.tuning = tuning_preset(PRESET_DEFAULT);
    def.method = method;
    const ef_player *player = &play_at(&def, fps(rate))->sim.world.player;
    return player->on_ground ? (def.level->start.row + 1) * TILE_SIZE - player->y : -1;
}

TEST(the_playgrounds_ledges_show_the_bug) {
    const char *high = "0 left down\n2000 jump down\n";
    const char *low = "0 right down\n2000 jump down\n2500 right up\n";
    assert_near(climb(high, METHOD_STEADY, 10), 0, 0);
    assert_near(climb(high, METHOD_EULER, 60), 0, 0);
    assert_near(climb(high, METHOD_EULER, 10), 64, 0);
    assert_near(climb(low, METHOD_STEADY, 10), 48, 0);
    assert_near(climb(low, METHOD_SEMI_IMPLICIT, 60), 48, 0);
    assert_near(climb(low, METHOD_SEMI_IMPLICIT, 10), 0, 0);
}

TEST_MAIN(RUN(every_room_is_beaten_and_its_crystal_is_off_that_path),
          RUN(every_rooms_crystal_can_be_carried_out),
          RUN(the_way_to_an_exit_needs_nothing_before_the_room_that_teaches_it),
          RUN(the_playgrounds_ledges_show_the_bug))
