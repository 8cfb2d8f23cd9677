/* What the editor reads and writes, and that no work is lost on the way. */
#include "editing.h"

#include <sys/stat.h>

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
    assert_has(rig_said(), "Saved " KEY("Older") " under My rooms, with no medals");
    assert_false(scratch_has("mine.level.kept-1"));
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
    assert_has(rig_said(), "changed elsewhere");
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
    assert_has(rig_said(), "nothing to undo");
    assert_has(scratch_text("room-1.level.draft"), ".....#...");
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

TEST(a_built_in_room_is_copied_with_its_run) {
    rig_open("low-roof");
    int64_t time_ns = room_par_ns(rig.game->rooms, rig.game->room);
    rig_choose("Edit this room");
    assert_int_equal(par_ns(), time_ns);
    rig_type("S");
    assert_string_equal(scratch_text("low-roof-1.level"),
                        file_text("assets/levels/low-roof.level"));
    assert_int_equal(room_par_ns(rig.game->rooms, BUILT_IN_ROOMS), time_ns);
}

TEST(a_run_that_no_longer_beats_the_room_stays_and_the_user_s_own_is_kept) {
    scratch_write("mine.inputs", "2000 right down\n");
    edit_text(".....\n.....\n.@..E\n#####\n");
    rig_type("S");
    assert_string_equal(scratch_text("mine.inputs"), "2000 right down\n");
    have_it_solved();
    assert_string_equal(scratch_text("mine.inputs.kept-1"), "2000 right down\n");
    assert_has(scratch_text("mine.inputs"), "\n0 right down");
    rig_type("Escape");
    drag(3, 0, 3, 2);
    rig_type("S");
    assert_has(rig_said(), "no medals");
    assert_has(scratch_text("mine.inputs"), "\n0 right down");
}

TEST(sending_asks_the_solver_first_and_then_gives_both_files) {
    rig_open("edit");
    rig_type("N");
    type_text("../Big: Leap?");
    rig_type("Return");
    rig_in_scratch_folder(true);
    rig_type("L");
    wait_for_the_answer();
    bool sent_too_soon = scratch_has("big-leap-1.level");
    push("Send");
    rig_in_scratch_folder(false);
    assert_false(sent_too_soon);
    assert_has(rig_said(), KEY("big-leap-1.level") ", where Evenfall was started");
    assert_has(rig_said(), "big-leap-1.inputs");
    assert_string_equal(scratch_text("big-leap-1.level"), room()->source);
    assert_int_equal(script_of(scratch_text("big-leap-1.inputs"))->log.end_ns, par_ns());
    assert_false(scratch_has("room-1.level"));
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

#define THEIR_DRAFT "evenfall draft 1 0\nC....\n.@..E\n#####\n"

static void move_saves(const char *folder) {
    rig.game->saves->folder = scratch_path(folder);
    editor()->document.path = path_join(rig.game->saves->folder.text, "mine.level");
}

TEST(a_draft_that_failed_is_tried_again_each_second_and_at_the_end) {
    edit_text(GRID);
    move_saves("gone/");
    dab(2, 0);
    assert_has(rig_said(), "cannot write it");
    move_saves("");
    rig_wait(1100);
    assert_has(scratch_text("mine.level.draft"), PAINTED);
    move_saves("gone/");
    dab(3, 0);
    move_saves("");
    rig_close();
    assert_has(scratch_text("mine.level.draft"), "..##.\n");
}

TEST(a_file_that_is_not_utf8_is_kept_before_its_first_save) {
    const char *cp1251 = "name = \xcc\xe8\xf0\n---\n" GRID;
    edit_text(cp1251);
    dab(2, 0);
    rig_type("S");
    assert_has(rig_said(), "mine.level.kept-1");
    assert_string_equal(scratch_text("mine.level.kept-1"), cp1251);
    rig_type("Z S");
    assert_false(scratch_has("mine.level.kept-2"));
}

TEST(a_broken_file_does_not_hide_its_draft) {
    edit_text(GRID);
    dab(2, 0);
    scratch_write("mine.level", "?\n");
    kill_and_open("edit");
    assert_string_equal(room()->source, PAINTED);
    kill_and_open("edit @mine.level");
    assert_has(rig_said(), "mine.level:1: unknown tile");
    rig_type("S");
    assert_string_equal(scratch_text("mine.level"), "?\n");
    assert_string_equal(scratch_text("mine-1.level"), PAINTED);
}

TEST(opening_a_file_removes_only_its_own_leftovers) {
    rig_open("edit");
    scratch_write("mine.level", GRID);
    scratch_write("mine.level.new-1", "");
    scratch_write("mine.level.draft.new-2", "");
    scratch_write("other.level.new-1", "");
    rig_drop("mine.level");
    assert_false(scratch_has("mine.level.new-1") || scratch_has("mine.level.draft.new-2"));
    assert_true(scratch_has("other.level.new-1"));
}

TEST(a_read_only_room_is_not_written_over) {
    edit_text(GRID);
    assert_int_equal(chmod(scratch_path("mine.level").text, 0444), 0);
    dab(2, 0);
    rig_type("S");
    assert_int_equal(chmod(scratch_path("mine.level").text, 0644), 0);
    assert_has(rig_said(), "Not saved");
    assert_has(rig_said(), "read-only");
    rig_type("Escape");
    push("Save a copy");
    assert_string_equal(scratch_text("mine.level"), GRID);
    assert_string_equal(scratch_text("room-1.level"), PAINTED);
    assert_false(scratch_has("mine.level.draft"));
}

TEST(work_on_a_file_beside_which_no_draft_can_be_kept_goes_on_among_the_own_rooms) {
    edit_text(GRID);
    editor()->document.path = scratch_path("gone/mine.level");
    dab(2, 0);
    assert_has(rig_said(), "goes on under My rooms");
    assert_has(scratch_text("mine-1.level.draft"), PAINTED);
}

TEST(work_that_cannot_be_kept_stays_open) {
    edit_text(GRID);
    move_saves("gone/");
    dab(2, 0);
    rig_type("Escape");
    push("New room");
    assert_has(rig_said(), "stays open");
    assert_string_equal(room()->source, PAINTED);
}

TEST(another_window_s_work_is_followed_and_a_change_at_the_same_moment_goes_into_a_copy) {
    edit_text(GRID);
    scratch_write("mine.level.draft", THEIR_DRAFT);
    rig_wait(10);
    assert_has(room()->source, "C....");
    pointer(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 0, on_screen(2, 0));
    scratch_write("mine.level.draft", THEIR_DRAFT "##\n");
    pointer(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, 0, on_screen(2, 0));
    assert_has(rig_said(), "goes on in a copy");
    assert_string_equal(scratch_text("mine.level.draft"), THEIR_DRAFT "##\n");
    assert_has(scratch_text("mine-1.level.draft"), "C.#..");
}

TEST(a_draft_is_given_up_only_when_that_is_asked_for) {
    scratch_write("mine.level.draft", THEIR_DRAFT);
    edit_text(GRID);
    rig_type("Z Escape");
    assert_has(room()->source, "C....");
    push("Back to saved");
    assert_false(scratch_has("mine.level.draft"));
    rig_type("Z");
    assert_has(scratch_text("mine.level.draft"), "C....");
}

TEST(a_save_that_was_cut_off_is_finished_and_its_run_is_kept) {
    scratch_write("mine.level.draft", "evenfall draft 2 0\n0 right down\nlevel\n" GRID);
    edit_text(GRID);
    assert_false(document_is_unsaved(&editor()->document) || scratch_has("mine.level.draft"));
    assert_has(scratch_text("mine.inputs"), "0 right down");
}

TEST(a_draft_of_the_second_format_opens_with_its_run) {
    scratch_write("room-1.level.draft", file_text("tests/samples/v4/room-1.level.draft"));
    rig_open("edit");
    assert_string_equal(room()->name, "Nearly there");
    assert_true(par_ns() > 0);
}

TEST_MAIN(
    RIGGED(a_read_only_room_is_not_written_over),
    RIGGED(work_on_a_file_beside_which_no_draft_can_be_kept_goes_on_among_the_own_rooms),
    RIGGED(work_that_cannot_be_kept_stays_open),
    RIGGED(another_window_s_work_is_followed_and_a_change_at_the_same_moment_goes_into_a_copy),
    RIGGED(a_draft_is_given_up_only_when_that_is_asked_for),
    RIGGED(a_save_that_was_cut_off_is_finished_and_its_run_is_kept),
    RIGGED(a_draft_of_the_second_format_opens_with_its_run),
    RIGGED(a_draft_that_failed_is_tried_again_each_second_and_at_the_end),
    RIGGED(a_file_that_is_not_utf8_is_kept_before_its_first_save),
    RIGGED(a_broken_file_does_not_hide_its_draft),
    RIGGED(opening_a_file_removes_only_its_own_leftovers),
    RIGGED(a_save_changes_only_the_lines_that_were_edited),
    RIGGED(a_file_that_is_not_there_is_a_new_room_and_is_made_only_by_a_save),
    RIGGED(it_never_saves_over_a_file_that_has_changed),
    RIGGED(with_nothing_unsaved_it_follows_the_file),
    RIGGED(unsaved_work_survives_a_kill_and_still_knows_its_file),
    RIGGED(a_room_with_no_file_comes_back_from_the_menu),
    RIGGED(the_first_release_s_draft_opens_and_a_damaged_one_is_kept),
    RIGGED(a_built_in_room_is_copied_with_its_run),
    RIGGED(a_run_that_no_longer_beats_the_room_stays_and_the_user_s_own_is_kept),
    RIGGED(sending_asks_the_solver_first_and_then_gives_both_files),
    RIGGED(a_dropped_room_opens_and_the_last_one_s_work_is_kept))
