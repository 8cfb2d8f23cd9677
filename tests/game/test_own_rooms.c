/* A room of one's own as one thing: listed, beaten, kept, deleted and backed up. */
#include "editing.h"

#define GRID ".......\n.......\n.......\n.......\n.@....E\n#######\n"

static void choose_more(const char *words) {
    rig_type("Escape");
    push(words);
}

static void show_own_rooms(void) {
    rig_open("");
    rig_choose("Rooms");
    rig_choose("My rooms");
}

static void run_right(void) {
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_wait(4000);
    rig_key(SDL_SCANCODE_RIGHT, false);
    rig_wait(10);
}

static const Room *playing(void) {
    return &rig.game->rooms->list[rig.game->room];
}

TEST(every_draft_is_listed_and_none_is_saved_unasked) {
    rig_open("edit");
    dab(9, 5);
    choose_more("New room");
    dab(10, 5);
    choose_more("New room");
    show_own_rooms();
    assert_int_equal(rig.game->rooms->chapters[rig.game->rooms->own_chapter].count, 2);
    assert_false(scratch_has("room-1.level") || scratch_has("room-2.level"));
    assert_has(rig_widget("room-2")->value, "unsaved");
    rig_choose("room-1");
    assert_true(rig_widget("Play")->dim);
    rig_choose("Edit");
    assert_int_equal(level_tile(room(), 9, 5), TILE_SOLID);
}

TEST(two_copies_have_two_names_and_no_message_names_a_file) {
    rig_open("edit powder");
    rig_type("S");
    choose_more("Save a copy");
    assert_string_equal(rig_said(), "Saved " KEY("Powder (2)") " under My rooms, with its medals.");
    choose_more("My rooms");
    assert_string_equal(rig_focused()->label, "Powder (2)");
    rig_type("Escape");
    assert_int_equal(rig.app->scene, SCENE_EDITOR);
}

TEST(a_winning_run_is_kept_at_once_whether_the_room_is_saved_or_not) {
    for (int saved = 0; saved < 2; saved++) {
        rig_reset(NULL);
        rig_open("edit");
        dab(9, 2);
        rig_type(saved ? "S P" : "P");
        run_right();
        int64_t time_ns = par_ns();
        assert_true(time_ns > 0);
        document_close(&editor()->document); /* a kill */
        rig_open(saved ? "edit @room-1.level" : "edit");
        assert_int_equal(par_ns(), time_ns);
        rig_type(saved ? "" : "S");
        choose_more("Leave");
        assert_int_equal(room_par_ns(rig.game->rooms, rig.game->room), time_ns);
    }
}

TEST(beating_a_room_from_the_list_gives_it_medals) {
    scratch_write("mine.level", GRID);
    show_own_rooms();
    rig_choose("mine");
    rig_choose("Play");
    run_right();
    assert_int_equal(rig.game->result.par_ns, run_attempt_ns(rig.run));
    assert_int_equal(script_of(scratch_text("mine.inputs"))->log.end_ns, run_attempt_ns(rig.run));
}

TEST(a_change_keeps_the_medals_and_the_record_if_it_can_and_says_so_if_not) {
    scratch_write("mine.level", GRID);
    rig_open("@mine.level");
    run_right();
    int64_t time_ns = run_attempt_ns(rig.run);
    rig_choose("Edit this room");
    dab(0, 0);
    rig_type("S");
    choose_more("Leave");
    assert_int_equal(progress_of(&rig.app->saves.progress, playing()->key).best_ns, time_ns);
    assert_int_equal(room_par_ns(rig.game->rooms, rig.game->room), time_ns);
    rig_choose("Edit this room");
    dab(3, 4);
    assert_has(rig_said(), "its medals and its time are gone");
    rig_type("S");
    assert_has(rig_said(), phrase("Your best time, %s, stays with", time_text(time_ns).text).text);
    drag_with(SDL_BUTTON_RIGHT, (Cell){3, 4}, (Cell){3, 4});
    assert_int_equal(par_ns(), time_ns);
}

TEST(a_deleted_room_comes_back_whole_until_it_is_deleted_for_good) {
    edit_text(GRID);
    have_it_solved();
    rig_type("Escape");
    dab(0, 0);
    choose_more("Delete");
    assert_int_equal(rig.game->rooms->chapters[rig.game->rooms->own_chapter].count, 0);
    show_own_rooms();
    assert_string_equal(rig_said(), "");
    rig_choose("Deleted rooms");
    rig_choose("mine");
    rig_choose("Bring it back");
    assert_true(rig_widget("Delete for good")->dim);
    rig_choose("Edit");
    assert_true(level_tile(room(), 0, 0) == TILE_SOLID && par_ns() > 0);
    choose_more("Delete");
    rig_choose("Delete for good");
    assert_true(scratch_has("mine.level"));
    rig_choose("Yes, delete it");
    assert_int_equal(own_room_version(scratch_path("mine.level").text), 0);
    rig_close();
    assert_int_equal(own_room_version(scratch_path("mine.level").text), 0);
}

TEST(a_friends_room_can_be_kept_once) {
    rig_open("tests/samples/v2/fields.level");
    rig_choose("Keep this room");
    rig_choose("Keep this room");
    const Rooms *rooms = rig.game->rooms;
    const Chapter *own = &rooms->chapters[rooms->own_chapter];
    assert_int_equal(own->count, 1);
    assert_string_equal(rooms->list[own->first].level->source, playing()->level->source);
}

static const char *back_up(void) {
    show_own_rooms();
    rig_in_scratch_folder(true);
    rig_choose("Back up");
    rig_in_scratch_folder(false);
    return scratch_text("evenfall-1.backup");
}

TEST(a_backup_brings_back_rooms_drafts_and_records_and_replaces_nothing) {
    rig_open("ferry");
    rig_play_room(room_called("ferry"), "assets/levels");
    int64_t best_ns = run_attempt_ns(rig.run);
    edit_text(GRID);
    have_it_solved();
    rig_type("Escape");
    dab(0, 0);
    const char *backup = back_up();
    const char *draft = scratch_text("mine.level.draft");
    rig_reset(NULL);
    scratch_write("mine.level", "@E\n##\n");
    scratch_write("mine.txt", backup);
    rig_open("");
    for (int again = 0; again < 2; again++) {
        rig_drop("mine.txt");
        assert_has(rig_said(), again ? "You had all its rooms" : "with 1 room ");
    }
    assert_string_equal(scratch_text("mine.level"), "@E\n##\n");
    assert_string_equal(scratch_text("mine-1.level"), GRID);
    assert_string_equal(scratch_text("mine-1.level.draft"), draft);
    assert_true(scratch_has("mine-1.inputs"));
    rig_open("ferry");
    assert_int_equal(progress_of(&rig.app->saves.progress, "ferry").best_ns, best_ns);
    assert_string_equal(rig.game->ghosts.label, "best");
}

TEST(a_backup_that_is_damaged_changes_nothing_and_says_where) {
    static const char *const cases[][2] = {
        {"evenfall backup 1\nfile a.level\n|@E\n", "cut short"},
        {"evenfall backup 1\nfile a.level\n|@E\nfile ../b.level\n|@E\nend\n",
         "bad.txt:4: this line"},
        {"evenfall backup 2\nfile a.level\n|@E\nend\n",
         "not a backup that this Evenfall can read"}};
    rig_open("");
    for (int i = 0; i < COUNT(cases); i++) {
        scratch_write("bad.txt", cases[i][0]);
        rig_drop("bad.txt");
        assert_has(rig_said(), cases[i][1]);
        assert_false(scratch_has("a.level"));
    }
}

TEST(the_first_backup_opens_whole) {
    scratch_write("old.backup", file_text("tests/samples/v4/evenfall-1.backup"));
    rig_open("");
    rig_drop("old.backup");
    assert_has(rig_said(), "with 2 rooms");
    assert_true(progress_of(&rig.app->saves.progress, "first-light").best_ns > 0);
}

TEST(a_room_that_was_tried_can_be_deleted) {
    rig_open("edit");
    dab(9, 2);
    rig_type("P Escape");
    choose_more("Delete");
    rig_type("Escape Escape Escape Escape");
    assert_false(is_a_trial(rig.game));
}

TEST(a_win_in_a_room_that_was_saved_over_meanwhile_replaces_no_run) {
    const char *run = "0 right down\n200 jump down\n";
    scratch_write("mine.level", GRID);
    show_own_rooms();
    rig_choose("mine");
    rig_choose("Play");
    scratch_write("mine.level",
                  "...........\n...........\n...........\n...........\n.@..#.....E\n###########\n");
    scratch_write("mine.inputs", run);
    run_right();
    assert_true(rig.game->result.counts);
    assert_string_equal(scratch_text("mine.inputs"), run);
}

TEST(a_win_in_a_trial_puts_no_old_draft_over_what_was_saved_meanwhile) {
    edit_text(GRID);
    rig_type("P");
    scratch_write("mine.level", "#" GRID);
    run_right();
    assert_false(scratch_has("mine.level.draft"));
    assert_true(par_ns() > 0 && scratch_has("mine-1.level.draft"));
}

TEST(a_backup_names_a_file_that_it_cannot_read_and_has_the_rest) {
    scratch_write("mine.level", GRID);
    scratch_write("mine.inputs", "0 right down\n");
    FILE *damaged = fopen(scratch_path("old.inputs").text, "wb");
    assert_int_equal(fwrite("abcde\0\0", 1, 7, damaged), 7);
    fclose(damaged);
    rig_open("");
    Problem problem;
    int added = 0;
    assert_true(backup_write(&rig.app->saves, scratch_path("all.backup").text, &problem));
    assert_has(problem.text, "old.inputs");

    scratch_write("mine.inputs", "0 left down\n");
    assert_true(backup_restore(&rig.app->saves, scratch_path("all.backup").text, &added, &problem));
    assert_has(scratch_text("mine.inputs"), "0 right down");
}

TEST(a_best_run_that_met_a_mended_fault_keeps_its_time_and_says_so) {
    const char *text = file_text("tests/samples/v3/through-spikes.recording");
    const Script *old = script_of(text);
    Phrase key = room_key_of(old->def.level);
    scratch_write("peak.level", old->def.level->source);
    scratch_write(phrase("%s.best", key.text).text, text);
    rig_open("@peak.level");
    assert_int_equal(progress_of(&rig.app->saves.progress, key.text).best_ns, old->def.end_ns);
    assert_has(rig_said(), "now plays differently. Its time is kept");
    assert_string_equal(scratch_text(phrase("%s.best", key.text).text), text);
}

TEST_MAIN(RIGGED(a_best_run_that_met_a_mended_fault_keeps_its_time_and_says_so),
          RIGGED(a_room_that_was_tried_can_be_deleted),
          RIGGED(a_win_in_a_room_that_was_saved_over_meanwhile_replaces_no_run),
          RIGGED(a_win_in_a_trial_puts_no_old_draft_over_what_was_saved_meanwhile),
          RIGGED(a_backup_names_a_file_that_it_cannot_read_and_has_the_rest),
          RIGGED(every_draft_is_listed_and_none_is_saved_unasked),
          RIGGED(two_copies_have_two_names_and_no_message_names_a_file),
          RIGGED(a_winning_run_is_kept_at_once_whether_the_room_is_saved_or_not),
          RIGGED(beating_a_room_from_the_list_gives_it_medals),
          RIGGED(a_change_keeps_the_medals_and_the_record_if_it_can_and_says_so_if_not),
          RIGGED(a_deleted_room_comes_back_whole_until_it_is_deleted_for_good),
          RIGGED(a_friends_room_can_be_kept_once),
          RIGGED(a_backup_brings_back_rooms_drafts_and_records_and_replaces_nothing),
          RIGGED(a_backup_that_is_damaged_changes_nothing_and_says_where),
          RIGGED(the_first_backup_opens_whole))
