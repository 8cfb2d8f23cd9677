/* What the editor reads and writes, and that no work is lost on the way. */
#include "editing.h"

#define GRID ".....\n.@..E\n#####\n"
#define PAINTED "..#..\n.@..E\n#####\n"

TEST(a_save_changes_only_the_lines_that_were_edited) {
    edit_text("# Mine\nNAME = Old\n\n  beat = 2,5 # slow\nevening=1 # late\nlesson = Kept\n"
              "# name = Not this\n---\n  c\n\n @  e\n#####\n");
    dab(4, 0);
    rig_type("T N");
    type_text("er");
    rig_type("Return S");
    assert_string_equal(scratch_text("mine.level"),
                        "# Mine\nname = Older\n\n  beat = 2,5 # slow\nevening = 1.25 # late\n"
                        "lesson = Kept\n# name = Not this\n---\n  c.#\n\n @  e\n#####\n");
    assert_has(rig_said(), "Saved");
    assert_false(scratch_has("mine.level.draft"));
}

TEST(a_file_that_is_not_there_is_a_new_room_and_is_made_only_by_a_save) {
    rig_open("edit @new.level");
    assert_false(scratch_has("new.level") || scratch_has("new.level.draft"));
    rig_type("S");
    assert_int_equal(level_of(scratch_text("new.level"))->width, 30);
}

TEST(it_never_saves_over_a_file_that_has_changed) {
    edit_text(GRID);
    dab(2, 0);
    scratch_write("mine.level", "C....\n.@..E\n#####\n");
    rig_wait(300);
    rig_type("S");
    assert_has(rig_said(), "has changed on disk");
    assert_string_equal(scratch_text("mine.level"), "C....\n.@..E\n#####\n");
    assert_string_equal(scratch_text("mine-1.level"), PAINTED);
    assert_false(scratch_has("mine.level.draft"));
}

TEST(with_nothing_unsaved_it_follows_the_file) {
    edit_text(GRID);
    scratch_write("mine.level", "name = New\n---\n" PAINTED);
    rig_wait(10);
    assert_string_equal(room()->name, "New");
    scratch_write("mine.level", "?\n");
    rig_wait(10);
    assert_has(rig_said(), "mine.level:1: unknown tile");
    assert_string_equal(room()->name, "New");
}

/* The editor forgets everything, with no chance to write. */
static void kill_and_open(const char *command_line) {
    document_close(&editor()->document);
    rig_open(command_line);
}

TEST(unsaved_work_survives_a_kill_and_still_knows_its_file) {
    edit_text(GRID);
    dab(2, 0);
    kill_and_open("edit @mine.level");
    assert_string_equal(room()->source, PAINTED);
    assert_has(rig_said(), "unsaved work");
    scratch_write("mine.level", "name = Theirs\n---\n" GRID);
    kill_and_open("edit @mine.level");
    rig_type("S");
    assert_has(scratch_text("mine.level"), "Theirs");
    assert_string_equal(scratch_text("mine-1.level"), PAINTED);
}

TEST(a_room_with_no_file_comes_back_from_the_menu) {
    rig_open("");
    rig_choose("Room editor");
    dab(5, 5);
    rig_type("Escape");
    push("Leave");
    assert_has(rig_said(), "unsaved room");
    kill_and_open("");
    assert_has(rig_said(), "unsaved room");
    rig_choose("Room editor");
    assert_int_equal(level_tile(room(), 5, 5), TILE_SOLID);
    rig_type("Z");
    assert_false(scratch_has("room-1.level.draft"));
}

TEST(the_first_release_s_draft_opens_and_a_damaged_one_is_kept) {
    scratch_write("room-1.level.draft", file_text("tests/samples/v3/room-1.level.draft"));
    rig_open("edit");
    assert_string_equal(room()->name, "Half made");
    scratch_write("mine.level.draft", "evenfall draft 1 0\n..?\n");
    edit_text(GRID);
    assert_has(rig_said(), "mine.level.draft.kept-1");
    assert_has(scratch_text("mine.level.draft.kept-1"), "..?");
}

TEST(a_save_that_fails_says_so_and_keeps_the_work) {
    edit_text(GRID);
    dab(2, 0);
    editor()->document.file.path = scratch_path("gone/mine.level");
    rig_type("S");
    assert_has(rig_said(), "cannot write it");
    rig_type("Escape");
    push("Save a copy");
    assert_string_equal(scratch_text("copy-1.level"), PAINTED);
}

TEST(work_on_a_file_beside_which_no_draft_can_be_kept_goes_on_in_a_copy) {
    edit_text(GRID);
    editor()->document.file.path = scratch_path("gone/mine.level");
    dab(2, 0);
    assert_has(rig_said(), "goes on in copy-1.level");
    assert_string_equal(scratch_text("copy-1.level"), PAINTED);
}

TEST(a_built_in_room_is_copied_with_its_run) {
    rig_open("low-roof");
    int64_t par_ns = room_par_ns(rig.game->rooms, rig.game->room);
    rig_choose("Edit this room");
    assert_int_equal(answer_par_ns(&editor()->answer), par_ns);
    rig_type("S");
    assert_string_equal(scratch_text("low-roof-1.level"),
                        file_text("assets/levels/low-roof.level"));
    assert_int_equal(room_par_ns(rig.game->rooms, BUILT_IN_ROOMS), par_ns);
}

TEST(own_rooms_are_listed_with_their_medals_at_the_next_start) {
    rig_open("edit");
    dab(9, 11);
    rig_type("Escape");
    push("New room");
    assert_has(rig_said(), "room-1.level");
    have_it_solved();
    int64_t par_ns = answer_par_ns(&editor()->answer);
    rig_type("S");
    rig_open("");
    rig_choose("Rooms");
    rig_type("Left");
    assert_has(rig.app->menu.rows[0].label, "My rooms");
    rig_choose("room-2");
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_wait(4000);
    assert_int_equal(rig.game->result.par_ns, par_ns);
    assert_int_equal(medal_for(par_ns, run_attempt_ns(rig.run)), MEDAL_GOLD);
}

TEST(a_new_own_room_joins_the_others_and_leaving_plays_it) {
    scratch_write("first.level", GRID);
    rig_open("");
    Problem problem;
    Rooms *rooms = rig.game->rooms;
    rig_enter(rooms_open(rooms, "tests/samples/v2/fields.level", &problem));
    rig_choose("Room editor");
    rig_type("S");
    assert_int_equal(rooms->chapters[BUILT_IN_CHAPTERS].count, 2);
    assert_has(rooms->list[rooms->chapters[BUILT_IN_CHAPTERS + 1].first].path, "fields.level");
    assert_has(rooms->list[rig.game->room].path, "fields.level");
    rig_type("Escape");
    push("Leave");
    assert_has(rooms->list[rig.game->room].path, "room-1.level");
}

TEST(a_run_that_no_longer_beats_the_room_goes_and_the_user_s_own_is_kept) {
    scratch_write("mine.inputs", "2000 right down\n");
    edit_text(".....\n.....\n.@..E\n#####\n");
    rig_type("S");
    assert_string_equal(scratch_text("mine.inputs"), "2000 right down\n");
    have_it_solved();
    rig_type("S");
    assert_string_equal(scratch_text("mine.inputs.kept-1"), "2000 right down\n");
    assert_has(scratch_text("mine.inputs"), "\n0 right down");
    drag(3, 0, 3, 2);
    rig_type("S");
    assert_has(rig_said(), "no medals");
    assert_false(scratch_has("mine.inputs"));
}

TEST(sending_asks_the_solver_first_and_then_gives_both_files) {
    rig_open("edit");
    rig_in_scratch_folder(true);
    rig_type("L");
    wait_for_the_answer();
    bool sent_too_soon = scratch_has("evenfall-1.level");
    push("Send");
    rig_in_scratch_folder(false);
    assert_false(sent_too_soon);
    assert_has(rig_said(), "evenfall-1.inputs");
    assert_string_equal(scratch_text("evenfall-1.level"), room()->source);
    assert_string_equal(scratch_text("evenfall-1.inputs"), scratch_text("room-1.inputs"));
}

TEST(a_dropped_room_opens_and_the_last_one_s_work_is_kept) {
    edit_text(GRID);
    dab(2, 0);
    scratch_write("other.level", "name = Other\n---\n" GRID);
    rig_drop("other.level");
    assert_string_equal(room()->name, "Other");
    rig_drop("mine.level");
    assert_string_equal(room()->source, PAINTED);
}

TEST_MAIN(RIGGED(a_save_changes_only_the_lines_that_were_edited),
          RIGGED(a_file_that_is_not_there_is_a_new_room_and_is_made_only_by_a_save),
          RIGGED(it_never_saves_over_a_file_that_has_changed),
          RIGGED(with_nothing_unsaved_it_follows_the_file),
          RIGGED(unsaved_work_survives_a_kill_and_still_knows_its_file),
          RIGGED(a_room_with_no_file_comes_back_from_the_menu),
          RIGGED(the_first_release_s_draft_opens_and_a_damaged_one_is_kept),
          RIGGED(a_save_that_fails_says_so_and_keeps_the_work),
          RIGGED(work_on_a_file_beside_which_no_draft_can_be_kept_goes_on_in_a_copy),
          RIGGED(a_built_in_room_is_copied_with_its_run),
          RIGGED(own_rooms_are_listed_with_their_medals_at_the_next_start),
          RIGGED(a_new_own_room_joins_the_others_and_leaving_plays_it),
          RIGGED(a_run_that_no_longer_beats_the_room_goes_and_the_user_s_own_is_kept),
          RIGGED(sending_asks_the_solver_first_and_then_gives_both_files),
          RIGGED(a_dropped_room_opens_and_the_last_one_s_work_is_kept))
