/* Runs and rooms that come from a friend. */
#include "platform/file.h"
#include "rig.h"

#include <string.h>

#define ROOM "name = Mine\n---\n@...E\n#####\n"

static void walk_to_the_exit(void) {
    rig_stroke(SDL_SCANCODE_R);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_wait(800);
    rig_key(SDL_SCANCODE_RIGHT, false);
    assert_true(rig.run->sim.world.finished);
}

static int64_t best_here(void) {
    return progress_of(&rig.app->saves.progress, rig.game->rooms->list[rig.game->room].key).best_ns;
}

TEST(a_saved_run_carries_its_room_and_is_raced_by_drop_or_option) {
    scratch_write("mine.level", ROOM);
    rig_open("@mine.level");
    walk_to_the_exit();
    int64_t time_ns = rig.run->attempt.end_ns;
    rig_wait(500);
    rig_type("S");
    rig_in_scratch_folder(true);
    rig_choose("Last run: Mine");
    rig_in_scratch_folder(false);
    assert_has(rig.app->notice.message.text, "evenfall-1.recording");
    assert_int_equal(remove(scratch_path("mine.level").text), 0);

    const char *const starts[] = {"", "--ghost @evenfall-1.recording"};
    for (int i = 0; i < COUNT(starts); i++) {
        rig_open(starts[i]);
        if (i == 0) {
            rig_drop("evenfall-1.recording");
        }
        rig_wait(100);
        assert_string_equal(rig.run->sim.world.level->name, "Mine");
        assert_true(is_a_race(&rig.game->ghosts));
        walk_to_the_exit();
        assert_int_equal(rig.game->ghosts.ghost.run.attempt.end_ns, time_ns);
    }
    rig_open("@evenfall-1.recording"); /* named alone, it is watched */
    rig_wait(800);
    assert_int_equal(rig.run->attempt.end_ns, time_ns);
    assert_false(rig.done);
}

TEST(a_race_waits_for_the_first_press_and_counts_it) {
    scratch_write("mine.level", ROOM);
    scratch_write("friend.txt", "0 right down\n");
    const char *const starts[] = {"@mine.level", "@mine.level --ghost @friend.txt"};
    for (int i = 0; i < COUNT(starts); i++) {
        rig_open(starts[i]);
        if (i == 0) {
            rig_drop("friend.txt");
        }
        rig_wait(2000);
        const Run *ghost = &rig.game->ghosts.ghost.run;
        assert_false(ghost->sim.world.finished);
        rig_key(SDL_SCANCODE_RIGHT, true);
        rig_wait(800);
        assert_true(rig.run->sim.world.finished && ghost->sim.world.finished);
        assert_int_equal(run_attempt_ns(rig.run), run_attempt_ns(ghost));
    }
    rig_open("@mine.level --ghost @friend.txt --duration 5");
    rig_wait(800);
    assert_true(rig.game->ghosts.ghost.run.sim.world.finished);
}

TEST(a_run_of_a_built_in_room_from_release_one_opens_that_room) {
    scratch_write("friend.txt", file_text("tests/samples/v1/evenfall.best"));
    rig_open("");
    rig_drop("friend.txt");
    rig_wait(10);
    assert_int_equal(rig.game->room, room_called("evenfall"));
    assert_true(is_a_race(&rig.game->ghosts));
}

TEST(records_follow_a_rooms_content_and_not_its_name_or_place) {
    scratch_write("a.level", ROOM);
    scratch_write("moved.level", "name = Renamed\r\n---\r\n@...E\r\n#####\r\n");
    rig_open("@a.level");
    walk_to_the_exit();
    int64_t time_ns = rig.run->attempt.end_ns;
    rig_open("@moved.level");
    assert_int_equal(best_here(), time_ns);
    assert_string_equal(rig.game->ghosts.label, "best");
    scratch_write("a.level", "name = Mine\n---\n@..E.\n#####\n");
    rig_open("@a.level");
    assert_int_equal(best_here(), 0);
    assert_null(rig.game->ghosts.label);
}

TEST(a_folder_is_a_chapter_in_the_order_of_its_names) {
    scratch_write("2.level", "name = Second\n---\n@..E\n####\n");
    scratch_write("1.level", ROOM);
    scratch_write("notes.txt", "not a room");
    rig_open("@");
    assert_int_equal(rig.game->rooms->chapters[BUILT_IN_CHAPTERS].count, 2);
    assert_string_equal(rig.run->sim.world.level->name, "Mine");
    walk_to_the_exit();
    rig_tap(SDL_SCANCODE_RETURN);
    rig_wait(600);
    assert_string_equal(rig.run->sim.world.level->name, "Second");
    walk_to_the_exit();
    rig_tap(SDL_SCANCODE_RETURN);
    rig_wait(600);
    assert_true(rig.app->scene == SCENE_MENU && rig.app->menu.id == MENU_ROOMS);
}

TEST(a_drop_goes_by_what_is_in_it_and_a_bad_one_changes_nothing) {
    scratch_write("room.txt", ROOM);
    scratch_write("feel.txt", "jump_height = 80\n");
    scratch_write("bad.level", "@?\n##\n");
    rig_open("");
    rig_drop("room.txt");
    rig_tap(SDL_SCANCODE_TAB);
    rig_drop("feel.txt");
    assert_true(rig.app->scene == SCENE_GAME && rig.app->notice.left_ns > 0);
    rig_drop("bad.level");
    rig_wait(10);
    assert_has(rig.app->notice.message.text, "bad.level:1: unknown tile '?'");
    assert_string_equal(rig.run->sim.world.level->name, "Mine");
    assert_near(rig.run->sim.tuning.player.jump.height, 80, 0);
}

TEST(a_walled_room_with_a_mistake_is_not_a_tuning_of_comments) {
    scratch_write("walled.level", "#####\n#@?E#\n#####\n");
    rig_open("--set jump_height=80");
    rig_drop("walled.level");
    rig_wait(10);
    assert_has(rig.app->notice.message.text, "walled.level:2: unknown tile '?'");
    assert_near(rig.run->sim.tuning.player.jump.height, 80, 0);
}

static Problem refusal_of(int count, char **words) {
    static Launch launch;
    Options options;
    Problem problem = {""};
    assert_true(options_parse(&options, count, words, &problem));
    Status status = launch_make(&launch, &options, &problem);
    launch_free(&launch);
    memset(&launch, 0, sizeof launch);
    assert_int_not_equal(status, STATUS_OK);
    return problem;
}

TEST(an_output_does_not_overwrite_a_room_of_a_folder) {
    scratch_write("1.level", ROOM);
    Path folder = scratch_path("");
    Path room = scratch_path("1.level");
    char *words[] = {(char[]){"evenfall"}, folder.text, (char[]){"--record"}, room.text};
    assert_has(refusal_of(COUNT(words), words).text, "--record would overwrite");
}

TEST(a_file_of_another_kind_is_not_refused_as_a_faulty_level) {
    static const char *const files[][3] = {
        {"feel.txt", "jump_height = 80\n", "--tuning"},
        {"times.csv", "16.6\n16.7\n", "--frames"},
        {"run.txt", "0 right down\n", "--inputs"},
        {"sent.recording", "", "starts with 'evenfall recording"},
        {"room.txt", "#@?#\n####\n", "unknown tile '?'"}};
    for (int i = 0; i < COUNT(files); i++) {
        scratch_write(files[i][0], files[i][1]);
        Path path = scratch_path(files[i][0]);
        char *words[] = {(char[]){"evenfall"}, (char[]){"play"}, path.text};
        assert_has(refusal_of(COUNT(words), words).text, files[i][2]);
    }
}

TEST(a_tuning_or_a_capture_that_is_dropped_on_the_program_opens_as_what_it_is) {
    scratch_write("feel.txt", "jump_height = 80\n");
    rig_open("@feel.txt");
    assert_near(rig.run->sim.tuning.player.jump.height, 80, 0);
    scratch_write("times.csv", "16.6\n16.7\n");
    rig_open("@times.csv");
    assert_int_equal(rig.app->scene, SCENE_LAB);
    assert_int_equal(rig.app->lab.page, PAGE_CAPTURE);
}

TEST(a_folders_rooms_are_sorted_as_a_person_would) {
    static const char *const names[] = {"cave.level",     "cave-01.level", "cave-2.level",
                                        "Cave-003.level", "cave-10.level", "cave-100.level"};
    for (int i = 0; i < COUNT(names); i++) {
        scratch_write(names[i], ROOM);
    }
    rig_open("@");
    for (int i = 0; i < COUNT(names); i++) {
        assert_string_equal(file_name(rig.game->rooms->list[BUILT_IN_ROOMS + i].path), names[i]);
    }
}

TEST(a_folder_that_is_dropped_again_is_read_again_and_not_added_twice) {
    scratch_write("1.level", ROOM);
    scratch_write("2.level", ROOM);
    rig_open("@");
    scratch_write("2.level", "name = Second\n---\n@..E\n####\n");
    rig_drop("");
    rig_wait(10);
    assert_int_equal(rig.game->rooms->chapter_count, BUILT_IN_CHAPTERS + 2); /* with My rooms */
    assert_int_equal(room_number(rig.game->rooms, rig.game->room), 1);
    assert_string_equal(rig.game->rooms->list[rig.game->room + 1].level->name, "Second");
}

TEST(a_shipped_run_with_a_mistake_says_what_it_is) {
    scratch_write("my.level", ROOM);
    scratch_write("my.inputs", "0 right down\n100 jmup down\n");
    rig_open("@my.level");
    rig_tap(SDL_SCANCODE_G);
    assert_has(rig.app->notice.message.text, "my.inputs:2: unknown action 'jmup'");
    scratch_write("my.inputs", "0 right down\n");
    rig_tap(SDL_SCANCODE_R);
    assert_string_equal(rig.game->ghosts.label, "shipped");
    assert_int_equal(remove(scratch_path("my.inputs").text), 0);
    rig_type("G G G");
    assert_has(rig.app->notice.message.text, "there is none here yet");
}

TEST_MAIN(RIGGED(a_saved_run_carries_its_room_and_is_raced_by_drop_or_option),
          RIGGED(a_race_waits_for_the_first_press_and_counts_it),
          RIGGED(a_run_of_a_built_in_room_from_release_one_opens_that_room),
          RIGGED(records_follow_a_rooms_content_and_not_its_name_or_place),
          RIGGED(a_folder_is_a_chapter_in_the_order_of_its_names),
          RIGGED(a_drop_goes_by_what_is_in_it_and_a_bad_one_changes_nothing),
          RIGGED(a_walled_room_with_a_mistake_is_not_a_tuning_of_comments),
          RIGGED(an_output_does_not_overwrite_a_room_of_a_folder),
          RIGGED(a_file_of_another_kind_is_not_refused_as_a_faulty_level),
          RIGGED(a_tuning_or_a_capture_that_is_dropped_on_the_program_opens_as_what_it_is),
          RIGGED(a_folders_rooms_are_sorted_as_a_person_would),
          RIGGED(a_folder_that_is_dropped_again_is_read_again_and_not_added_twice),
          RIGGED(a_shipped_run_with_a_mistake_says_what_it_is))
