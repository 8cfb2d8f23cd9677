/* Settings, progress and records, as the game keeps them. */
#include "app/picture.h"
#include "host.h"
#include "platform/file.h"
#include "rig.h"

static RoomProgress saved(int room) {
    return progress_of(&rig.shared->saves.progress, room_names[room]);
}

static void fill_the_disk(bool full) {
    if (!host_fill_the_disk(full)) {
        skip();
    }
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

TEST(a_damaged_or_newer_file_is_kept_aside_and_reported) {
    scratch_write("settings.txt", "evenfall settings 3\nvolume = 3\n");
    scratch_write("progress.txt", "evenfall progress 1\nferry.cleared = yes\nferry.best\n");
    scratch_write("progress.txt.kept-1", "older");
    scratch_write("first-light.best", "evenfall recording 9\n");
    rig_open("");
    assert_has(rig.shared->notice.message.text,
               "newer Evenfall. It was kept as settings.txt.kept-1");
    assert_has(rig.shared->notice.message.text, "progress.txt:3");
    rig_enter(1);
    rig_play_room(1, "assets/levels");
    assert_has(file_text(scratch_path("settings.txt.kept-1").text), "settings 3");
    assert_has(file_text(scratch_path("progress.txt.kept-1").text), "older");
    assert_has(file_text(scratch_path("progress.txt.kept-2").text), "ferry.best");
    assert_has(file_text(scratch_path("first-light.best.kept-1").text), "recording 9");
}

TEST(a_write_that_fails_keeps_the_old_file_and_play_goes_on) {
    const char *old = "evenfall progress 1\nferry.cleared = yes\n";
    scratch_write("progress.txt", old);
    rig_open("");
    rig_enter(1);
    fill_the_disk(true);
    rig_play_room(1, "assets/levels");
    fill_the_disk(false);
    assert_has(rig.shared->notice.message.text, "Not saved");
    assert_false(file_exists(scratch_path("progress.txt.new-1").text));
    assert_string_equal(file_text(scratch_path("progress.txt").text), old);
    rig_wait((int)ns_to_ms(RESULT_NS) + 100);
    assert_int_equal(rig.shared->journey.room, 2);
    rig_open(""); /* quitting tries again */
    assert_true(saved(1).cleared && saved(5).cleared);
}

TEST(saves_in_format_1_open_whole) {
    const char *const names[] = {"settings.txt", "progress.txt", "first-light.best"};
    for (int i = 0; i < COUNT(names); i++) {
        scratch_write(names[i], file_text(path_join("tests/samples/v1/", names[i]).text));
    }
    rig_open("");
    rig_enter(1);
    const Settings *settings = &rig.shared->saves.settings;
    assert_true(settings->cap == 144 && settings->volume == 3 && settings->fullscreen &&
                !settings->effects);
    assert_int_equal(button_of(&settings->bindings, SDL_SCANCODE_A), EF_LEFT);
    assert_int_equal(saved(5).best_ns, MILLISECONDS(31250));
    assert_true(saved(5).crystal);
    assert_false(rig.shared->notice.is_trouble);
    assert_true(file_exists(scratch_path("first-light.best").text));
    assert_int_equal(settings->music, settings_default().music);
    assert_string_equal(rig.play->ghost.label, "best");
}

TEST(settings_in_format_2_open_whole) {
    scratch_write("settings.txt", file_text("tests/samples/v2/settings.txt"));
    rig_open("");
    const Settings *settings = &rig.shared->saves.settings;
    assert_true(settings->volume == 3 && settings->music == 9 &&
                settings->scaling == SCALING_WHOLE);
    assert_false(rig.shared->notice.is_trouble);
}

TEST(a_best_run_from_before_a_rooms_checkpoints_still_races) {
    scratch_write("evenfall.best", file_text("tests/samples/v1/evenfall.best"));
    rig_open("evenfall");
    assert_true(rig.run->sim.world.level->checkpoint_count > 0);
    assert_string_equal(rig.play->ghost.label, "best");
    rig_play_room(12, "tests/crystals");
    assert_true(rig.play->ghost.follower.run.sim.world.finished);
}

TEST(a_screenshot_that_fails_leaves_the_old_file_or_none) {
    Problem problem;
    rig_open("");
    scratch_write("old.png", "precious");
    fill_the_disk(true);
    bool saved_any = save_picture(&rig.app->canvas, scratch_path("old.png").text, &problem) ||
                     save_picture(&rig.app->canvas, scratch_path("new.png").text, &problem);
    fill_the_disk(false);
    assert_false(saved_any);
    assert_string_equal(file_text(scratch_path("old.png").text), "precious");
    assert_false(file_exists(scratch_path("new.png").text));
    assert_false(file_exists(scratch_path("new.png.new-1").text));
}

TEST(two_copies_of_the_game_each_save_only_what_they_changed) {
    static Saves copies[3];
    saves_open(&copies[0], scratch_path("").text);
    saves_open(&copies[1], scratch_path("").text);
    scratch_write("settings.txt.new-1", "a third copy is writing this");
    copies[0].settings.volume = 2;
    bindings_assign(&copies[0].settings.bindings, EF_LEFT, SDL_SCANCODE_A);
    progress_room(&copies[0].progress, "ferry")->cleared = true;
    copies[1].settings.ghost = GHOST_OFF;
    bindings_assign(&copies[1].settings.bindings, EF_JUMP, SDL_SCANCODE_W);
    progress_room(&copies[1].progress, "lifts")->cleared = true;
    for (int i = 0; i < 2; i++) {
        saves_store_settings(&copies[i]);
        saves_store_progress(&copies[i]);
        assert_string_equal(copies[i].report.text, "");
    }
    const Settings *settings = &copies[2].settings;
    saves_open(&copies[2], scratch_path("").text);
    assert_true(settings->volume == 2 && settings->ghost == GHOST_OFF);
    assert_int_equal(button_of(&settings->bindings, SDL_SCANCODE_A), EF_LEFT);
    assert_int_equal(button_of(&settings->bindings, SDL_SCANCODE_W), EF_JUMP);
    assert_int_equal(copies[2].progress.count, 2);
    assert_has(file_text(scratch_path("settings.txt.new-1").text), "a third copy");

    bindings_assign(&copies[1].settings.bindings, EF_RIGHT, SDL_SCANCODE_A);
    saves_store_settings(&copies[1]);
    saves_open(&copies[2], scratch_path("").text);
    assert_int_equal(button_of(&settings->bindings, SDL_SCANCODE_A), EF_RIGHT);
    assert_int_equal(button_of(&settings->bindings, SDL_SCANCODE_LEFT), EF_LEFT);
}

TEST_MAIN(RIGGED(a_screenshot_that_fails_leaves_the_old_file_or_none),
          RIGGED(two_copies_of_the_game_each_save_only_what_they_changed),
          RIGGED(the_whole_game_can_be_played_to_its_ending_and_is_remembered),
          RIGGED(a_record_is_a_recording_and_a_ghost_and_only_a_faster_run_replaces_it),
          RIGGED(a_run_with_another_tuning_clears_the_room_and_sets_no_record),
          RIGGED(options_and_a_rebound_key_are_kept),
          RIGGED(rebinding_leaves_no_action_without_a_key),
          RIGGED(a_damaged_or_newer_file_is_kept_aside_and_reported),
          RIGGED(a_write_that_fails_keeps_the_old_file_and_play_goes_on),
          RIGGED(saves_in_format_1_open_whole), RIGGED(settings_in_format_2_open_whole),
          RIGGED(a_best_run_from_before_a_rooms_checkpoints_still_races))
