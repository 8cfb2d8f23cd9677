/* Settings, progress and records, as the game keeps them. */
#include "platform/file.h"
#include "rig.h"

static RoomProgress saved(int room) {
    return progress_of(&rig.app->saves.progress, room_names[room]);
}

TEST(the_whole_game_can_be_played_to_its_ending_and_is_remembered) {
    rig_open("");
    for (int room = 0; room < BUILT_IN_ROOMS; room++) {
        rig_play_room(room, room % 2 ? "tests/crystals" : "assets/levels");
        rig_picture();
        rig_type(room == ROOM_PLAYGROUND ? "" : "Return");
        rig_wait(400);
    }
    assert_int_equal(rig.app->scene, SCENE_ENDING);
    assert_int_equal(rig.app->sound.synth.mood.hour, HOUR_NIGHT);
    rig_picture();
    int64_t last_ns = run_attempt_ns(rig.run);
    rig_wait(1000);
    rig_type("Return Return"); /* the first shows it all */
    assert_true(rig.app->scene == SCENE_MENU && rig.app->menu.id == MENU_ROOMS);
    rig_open("");
    for (int room = 1; room < BUILT_IN_ROOMS; room++) {
        assert_true(saved(room).cleared);
        assert_int_equal(saved(room).crystal, room % 2);
    }
    assert_int_equal(saved(BUILT_IN_ROOMS - 1).best_ns, last_ns);
}

TEST(a_record_is_a_recording_and_a_ghost_and_only_a_faster_run_replaces_it) {
    rig_open("");
    rig_enter(1);
    rig_play_room(1, "assets/levels");
    int64_t best_ns = run_attempt_ns(rig.run);
    assert_true(rig.game->result.standing.record);
    rig_play_room(1, "tests/crystals");
    assert_false(rig.game->result.standing.record);
    assert_string_equal(rig.game->ghosts.label, "best");
    assert_int_equal(rig.game->ghosts.ghost.run.attempt.end_ns, best_ns);
    const Script *script = script_of(file_text(scratch_path("first-light.best").text));
    RunDef def = replay_of(script);
    assert_int_equal(run_hash(play_at(&def, fps(11))), script->hash);
    assert_int_equal(def.end_ns, best_ns);
}

TEST(a_run_with_another_tuning_clears_the_room_and_sets_no_record) {
    rig_open("");
    rig_enter(1);
    rig.run->sim.tuning.bullet_time = 0.5;
    rig_play_room(1, "assets/levels");
    assert_true(saved(1).cleared);
    assert_int_equal(saved(1).best_ns, 0);
    assert_false(file_exists(scratch_path("first-light.best").text));
}

TEST(rebinding_leaves_no_action_without_a_key) {
    Bindings bindings = bindings_default();
    bindings_assign(&bindings, EF_LEFT, SDL_SCANCODE_RIGHT);
    assert_int_equal(button_of(&bindings, SDL_SCANCODE_LEFT), EF_RIGHT);
    bindings_assign(&bindings, EF_SLOW, SDL_SCANCODE_UP);
    assert_int_equal(button_of(&bindings, SDL_SCANCODE_UP), EF_SLOW);
    assert_int_equal(bindings.keys[EF_JUMP][0], SDL_SCANCODE_SPACE);
}

TEST(trouble_with_a_save_is_shown_and_play_goes_on) {
    scratch_write("progress.txt", "evenfall progress 1\nferry.cleared = yes\nferry.best\n");
    scratch_write("first-light.best", "evenfall recording 9\n");
    rig_open("");
    assert_has(rig.app->notice.message.text, "progress.txt:3");
    rig_enter(1);
    assert_has(rig.app->notice.message.text, "first-light.best.kept-1");
    rig_play_room(1, "assets/levels");
    assert_true(rig.game->result.standing.record);
}

TEST(a_best_run_from_before_a_rooms_checkpoints_still_races) {
    scratch_write("evenfall.best", file_text("tests/samples/v1/evenfall.best"));
    rig_open("evenfall");
    assert_true(rig.run->sim.world.level->checkpoint_count > 0);
    assert_string_equal(rig.game->ghosts.label, "best");
    rig_play_room(room_called("evenfall"), "tests/crystals");
    assert_true(rig.game->ghosts.ghost.run.sim.world.finished);
}

TEST_MAIN(RIGGED(the_whole_game_can_be_played_to_its_ending_and_is_remembered),
          RIGGED(a_record_is_a_recording_and_a_ghost_and_only_a_faster_run_replaces_it),
          RIGGED(a_run_with_another_tuning_clears_the_room_and_sets_no_record),
          RIGGED(rebinding_leaves_no_action_without_a_key),
          RIGGED(trouble_with_a_save_is_shown_and_play_goes_on),
          RIGGED(a_best_run_from_before_a_rooms_checkpoints_still_races))
