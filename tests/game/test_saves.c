/* Settings, progress and records, as the game keeps them. */
#include "platform/file.h"
#include "rig.h"

static RoomProgress saved(int room) {
    return progress_of(&rig.shared->saves.progress, room_names[room]);
}

TEST(the_whole_game_can_be_played_to_its_ending_and_is_remembered) {
    rig_open("");
    for (int room = 0; room < BUILT_IN_ROOMS; room++) {
        rig_play_room(room, room % 2 ? "tests/crystals" : "assets/levels");
        rig_picture();
        rig_tap(SDL_SCANCODE_RETURN);
        rig_wait(400);
    }
    assert_int_equal(rig.director->scene, SCENE_ENDING);
    assert_int_equal(rig.shared->sound.synth.mood.hour, HOUR_NIGHT);
    rig_picture();
    int64_t last_ns = rig.shared->journey.latest.time_ns;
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
    Result best = rig.shared->journey.latest;
    assert_true(best.record);
    rig_play_room(1, "tests/crystals");
    assert_false(rig.shared->journey.latest.record);
    assert_string_equal(rig.play->ghost.label, "best");
    assert_int_equal(rig.play->ghost.follower.run.finish_ns, best.time_ns);
    const Script *script = script_of(file_text(scratch_path("first-light.best").text));
    RunDef def = replay_of(script);
    assert_int_equal(run_hash(play_at(&def, fps(11))), script->hash);
    assert_int_equal(def.end_ns, best.time_ns);
}

TEST(a_run_with_another_tuning_clears_the_room_and_sets_no_record) {
    rig_open("");
    rig_enter(1);
    rig.shared->setup.tuning.bullet_time = 0.5;
    rig_play_room(1, "assets/levels");
    assert_true(saved(1).cleared);
    assert_int_equal(saved(1).best_ns, 0);
    assert_false(file_exists(scratch_path("first-light.best").text));
    rig_tap(SDL_SCANCODE_T);
    rig_tap(SDL_SCANCODE_R);
    assert_null(rig.shared->journey.attempt.void_reason);
    rig_tap(SDL_SCANCODE_K);
    assert_string_equal(rig.shared->journey.attempt.void_reason, "injected stall");
}

TEST(options_and_a_rebound_key_are_kept) {
    rig_open("");
    rig_type("Escape Up Up Up Return");                   /* Options */
    rig_type("Left Down Left Down Left Down Down Right"); /* cap, sound, music, scaling */
    rig_type("Up Up Up Up Up Up Up Return F W");          /* F is taken */
    rig_open("");
    assert_near(rig.shared->pacing.cap, 240, 0);
    assert_int_equal(rig.shared->saves.settings.volume, 6);
    assert_int_equal(rig.shared->saves.settings.music, settings_default().music - 1);
    assert_int_equal(rig.shared->saves.settings.scaling, SCALING_WHOLE);
    rig_tap(SDL_SCANCODE_UP);
    assert_int_equal(rig.run->jumps.count, 0);
    rig_tap(SDL_SCANCODE_W);
    assert_int_equal(rig.run->jumps.count, 1);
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
    assert_has(rig.shared->notice.message.text, "progress.txt:3");
    rig_enter(1);
    assert_has(rig.shared->notice.message.text, "first-light.best.kept-1");
    rig_play_room(1, "assets/levels");
    assert_true(rig.shared->journey.latest.record);
}

TEST(a_best_run_from_before_a_rooms_checkpoints_still_races) {
    scratch_write("evenfall.best", file_text("tests/samples/v1/evenfall.best"));
    rig_open("evenfall");
    assert_true(rig.run->sim.world.level->checkpoint_count > 0);
    assert_string_equal(rig.play->ghost.label, "best");
    rig_play_room(17, "tests/crystals");
    assert_true(rig.play->ghost.follower.run.sim.world.finished);
}

TEST_MAIN(RIGGED(the_whole_game_can_be_played_to_its_ending_and_is_remembered),
          RIGGED(a_record_is_a_recording_and_a_ghost_and_only_a_faster_run_replaces_it),
          RIGGED(a_run_with_another_tuning_clears_the_room_and_sets_no_record),
          RIGGED(options_and_a_rebound_key_are_kept),
          RIGGED(rebinding_leaves_no_action_without_a_key),
          RIGGED(trouble_with_a_save_is_shown_and_play_goes_on),
          RIGGED(a_best_run_from_before_a_rooms_checkpoints_still_races))
