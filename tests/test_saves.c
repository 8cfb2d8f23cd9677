/* Settings, progress and records, as the game keeps them. */
#include "formats/file.h"
#include "rig.h"
#include "scenes/journey.h"

#include <sys/stat.h>

static void enter(int room) {
    play_enter_room(rig.play, room);
    rig_wait(10);
}

TEST(the_whole_game_can_be_played_to_its_ending_and_is_remembered) {
    rig_open(NULL);
    for (int room = 0; room < ROOM_COUNT; room++) {
        rig_play_room(room, room % 2 ? "tests/crystals" : "assets/levels");
        rig_picture();
        rig_wait((int)ns_to_ms(RESULT_NS) + 100);
    }
    assert_int_equal(rig.shell->scene, SCENE_MENU);
    assert_int_equal(rig.shell->menu_page, MENU_ENDING);
    rig_picture();
    int64_t last_ns = rig.play->results[ROOM_COUNT - 1].time_ns;
    rig_open(NULL);
    for (int room = 1; room < ROOM_COUNT; room++) {
        assert_true(journey_progress(rig.play, room).cleared);
        assert_int_equal(journey_progress(rig.play, room).crystal, room % 2);
    }
    assert_int_equal(journey_progress(rig.play, ROOM_COUNT - 1).best_ns, last_ns);
}

TEST(a_record_is_a_recording_and_a_ghost_and_only_a_faster_run_replaces_it) {
    rig_open(NULL);
    enter(1);
    rig_play_room(1, "assets/levels");
    Result best = rig.play->result;
    assert_true(best.record);
    rig_play_room(1, "tests/crystals");
    assert_false(rig.play->result.record);
    assert_string_equal(rig.play->ghost.label, "best");
    assert_int_equal(rig.play->ghost.run.finish_ns, best.time_ns);
    const Script *script = script_of(file_text(scratch_path("first-light.best").text));
    RunDef def = replay_of(script);
    assert_int_equal(run_hash(play_at(&def, fps(11))), script->hash);
    assert_int_equal(def.end_ns, best.time_ns);
}

TEST(a_run_with_another_feel_clears_the_room_and_sets_no_record) {
    rig_open(NULL);
    enter(1);
    Tuning tuning = rig.play->tuning;
    tuning.bullet_time = 0.5;
    play_set_tuning(rig.play, &tuning);
    rig_play_room(1, "assets/levels");
    assert_true(journey_progress(rig.play, 1).cleared);
    assert_int_equal(journey_progress(rig.play, 1).best_ns, 0);
    assert_false(file_exists(scratch_path("first-light.best").text));
    rig_tap(SDL_SCANCODE_T);
    rig_tap(SDL_SCANCODE_R);
    assert_null(rig.play->attempt.void_reason);
    rig_tap(SDL_SCANCODE_K);
    assert_string_equal(rig.play->attempt.void_reason, "injected stall");
}

TEST(options_and_a_rebound_key_are_kept) {
    const SDL_Scancode up = SDL_SCANCODE_UP;
    const SDL_Scancode enter_key = SDL_SCANCODE_RETURN;
    const SDL_Scancode keys[] = {SDL_SCANCODE_ESCAPE,
                                 up,
                                 up,
                                 up,
                                 enter_key, /* Options */
                                 SDL_SCANCODE_LEFT,
                                 SDL_SCANCODE_DOWN,
                                 SDL_SCANCODE_LEFT, /* cap, volume */
                                 up,
                                 up,
                                 up,
                                 up,
                                 enter_key,
                                 SDL_SCANCODE_F,
                                 SDL_SCANCODE_W}; /* F is taken */
    rig_open(NULL);
    for (int i = 0; i < COUNT(keys); i++) {
        rig_tap(keys[i]);
    }
    rig_open(NULL);
    assert_near(rig.shell->pacing.cap, 240, 0);
    assert_int_equal(rig.shell->saves.settings.volume, 6);
    rig_tap(SDL_SCANCODE_UP);
    assert_int_equal(rig.play->run.jumps.count, 0);
    rig_tap(SDL_SCANCODE_W);
    assert_int_equal(rig.play->run.jumps.count, 1);
}

TEST(rebinding_leaves_no_action_without_a_key) {
    Bindings bindings = settings_default().bindings;
    bindings_assign(&bindings, EF_LEFT, SDL_SCANCODE_RIGHT);
    assert_int_equal(button_of(&bindings, SDL_SCANCODE_LEFT), EF_RIGHT);
    bindings_assign(&bindings, EF_SLOW, SDL_SCANCODE_UP);
    assert_int_equal(button_of(&bindings, SDL_SCANCODE_UP), EF_SLOW);
    assert_int_equal(bindings.keys[EF_JUMP][0], SDL_SCANCODE_SPACE);
}

TEST(a_damaged_or_newer_file_is_kept_aside_and_reported) {
    scratch_write("settings.txt", "evenfall settings 2\nvolume = 3\n");
    scratch_write("progress.txt", "evenfall progress 1\nferry.cleared = yes\nferry.best\n");
    scratch_write("progress.txt.kept-1", "older");
    scratch_write("first-light.best", "evenfall recording 9\n");
    rig_open(NULL);
    assert_has(rig.shell->notice.text, "newer Evenfall. It was kept as settings.txt.kept-1");
    assert_has(rig.shell->notice.text, "progress.txt:3");
    enter(1);
    rig_play_room(1, "assets/levels");
    assert_has(file_text(scratch_path("settings.txt.kept-1").text), "settings 2");
    assert_has(file_text(scratch_path("progress.txt.kept-1").text), "older");
    assert_has(file_text(scratch_path("progress.txt.kept-2").text), "ferry.best");
    assert_has(file_text(scratch_path("first-light.best.kept-1").text), "recording 9");
}

TEST(a_write_that_fails_keeps_the_old_file_and_play_goes_on) {
    const char *old = "evenfall progress 1\nferry.cleared = yes\n";
    scratch_write("progress.txt", old);
    assert_int_equal(mkdir(scratch_path("progress.txt.new").text, 0700), 0);
    rig_open(NULL);
    enter(1);
    rig_play_room(1, "assets/levels");
    assert_has(rig.shell->notice.text, "Not saved");
    assert_string_equal(file_text(scratch_path("progress.txt").text), old);
    rig_wait((int)ns_to_ms(RESULT_NS) + 100);
    assert_int_equal(rig.play->room, 2);
}

TEST(saves_in_format_1_open_whole) {
    const char *const names[] = {"settings.txt", "progress.txt", "first-light.best"};
    for (int i = 0; i < COUNT(names); i++) {
        scratch_write(names[i], file_text(path_join("tests/samples/v1/", names[i]).text));
    }
    rig_open(NULL);
    enter(1);
    const Settings *settings = &rig.shell->saves.settings;
    assert_true(settings->cap == 144 && settings->volume == 3 && settings->fullscreen &&
                !settings->effects);
    assert_int_equal(button_of(&settings->bindings, SDL_SCANCODE_A), EF_LEFT);
    assert_int_equal(journey_progress(rig.play, 5).best_ns, MILLISECONDS(31250));
    assert_true(journey_progress(rig.play, 5).crystal);
    assert_false(rig.shell->notice_is_trouble);
    assert_true(file_exists(scratch_path("first-light.best").text));
}

TEST_MAIN(RIGGED(the_whole_game_can_be_played_to_its_ending_and_is_remembered),
          RIGGED(a_record_is_a_recording_and_a_ghost_and_only_a_faster_run_replaces_it),
          RIGGED(a_run_with_another_feel_clears_the_room_and_sets_no_record),
          RIGGED(options_and_a_rebound_key_are_kept),
          RIGGED(rebinding_leaves_no_action_without_a_key),
          RIGGED(a_damaged_or_newer_file_is_kept_aside_and_reported),
          RIGGED(a_write_that_fails_keeps_the_old_file_and_play_goes_on),
          RIGGED(saves_in_format_1_open_whole))
