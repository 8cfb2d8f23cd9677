#include "profile/rooms.h"
#include "support.h"

static RunDef run_of(int room, const char *folder) {
    char level[256];
    char inputs[256];
    snprintf(level, sizeof level, "assets/levels/%s.level", room_names[room]);
    snprintf(inputs, sizeof inputs, "%s/%s.inputs", folder, room_names[room]);
    RunDef def = scenario(file_text(level), file_text(inputs), 120);
    def.tuning = tuning_preset(PRESET_DEFAULT);
    for (size_t i = 0; i < def.script_count; i++) {
        assert_int_equal(def.script[i].time_ns % MILLISECONDS(100), 0);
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
          RUN(every_rooms_crystal_can_be_carried_out), RUN(the_playgrounds_ledges_show_the_bug))
