/* Files as Windows treats them: many names for one, locks, and paths outside the code page. */
#include "platform/file.h"
#include "rig.h"

#include <errno.h>
#include <windows.h>

static void write_text(FILE *file, const void *text) {
    fputs(text, file);
}

static bool same(const char *a, const char *b) {
    return file_is_same(scratch_path(a).text, scratch_path(b).text);
}

TEST(a_file_is_the_same_by_any_of_its_names_even_before_it_is_made) {
    scratch_write("a.txt", "one");
    scratch_write("b.txt", "one");
    assert_true(CreateHardLinkA(scratch_path("link").text, scratch_path("a.txt").text, NULL));
    assert_true(same("a.txt", ".\\a.txt"));
    assert_true(same("a.txt", "A.TXT"));
    assert_true(same("a.txt", "link"));
    assert_false(same("a.txt", "b.txt"));
    assert_true(same("new é.txt", "./NEW É.txt"));
    assert_false(same("new.txt", "other.txt"));
    assert_false(file_is_same("NUL", "NUL"));
}

TEST(a_file_that_another_program_holds_is_kept_and_the_message_says_so) {
    Problem problem;
    Path path = scratch_path("held.txt");
    scratch_write("held.txt", "old");
    HANDLE held = CreateFileA(path.text, GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL);
    assert_false(file_replace(path.text, write_text, "new", &problem));
    assert_has(problem.text, "held.txt: another program has it open");
    assert_false(file_check_writable(path.text, &problem));
    assert_has(problem.text, "held.txt: another program has it open");
    assert_null(file_open(path.text, &problem));
    assert_has(problem.text, "held.txt: another program has it open");
    CloseHandle(held);
    assert_string_equal(file_text(path.text), "old");
    assert_false(file_exists(scratch_path("held.txt.new-1").text));

    assert_true(file_replace(path.text, write_text, "new", &problem));
    assert_string_equal(file_text(path.text), "new");
}

TEST(a_save_that_another_program_holds_stays_in_place_and_is_written_later) {
    static Saves saves;
    static const DWORD modes[] = {0, FILE_SHARE_READ, FILE_SHARE_DELETE};
    Path path = scratch_path("progress.txt");
    for (int i = 0; i < COUNT(modes); i++) {
        scratch_write("progress.txt", "evenfall progress 1\nferry.cleared = yes\n");
        HANDLE held = CreateFileA(path.text, GENERIC_READ, modes[i], NULL, OPEN_EXISTING, 0, NULL);
        saves_open(&saves, scratch_path("").text);
        saves_finish_room(&saves, "lifts", NULL, false);
        assert_has(saves.report.text, "nother program has");
        CloseHandle(held);
        saves_close(&saves);
        assert_has(file_text(path.text), "ferry.cleared");
        assert_has(file_text(path.text), "lifts.cleared");
        assert_false(file_exists(scratch_path("progress.txt.kept-1").text));
    }
}

TEST(a_folder_is_not_mistaken_for_a_protected_file) {
    assert_null(system_open(scratch_path(".").text, "rb"));
    assert_int_equal(errno, EISDIR);
}

TEST(a_rename_that_fails_leaves_its_cause) {
    scratch_write("a.txt", "one");
    assert_false(system_rename(scratch_path("a.txt").text, scratch_path("no/a.txt").text));
    assert_int_equal(errno, ENOENT);
    assert_false(system_rename(scratch_path("a.txt").text, scratch_path("a?.txt").text));
    assert_int_equal(errno, EINVAL);
}

TEST(a_path_from_the_environment_is_utf8) {
    assert_true(SetEnvironmentVariableW(L"EVENFALL_ASSETS", L"C:\\é Игры 日"));
    assert_string_equal(asset_path("hero.png").text, "C:\\é Игры 日/hero.png");
}

TEST_MAIN(RIGGED(a_file_is_the_same_by_any_of_its_names_even_before_it_is_made),
          RIGGED(a_file_that_another_program_holds_is_kept_and_the_message_says_so),
          RIGGED(a_save_that_another_program_holds_stays_in_place_and_is_written_later),
          RIGGED(a_folder_is_not_mistaken_for_a_protected_file),
          RIGGED(a_rename_that_fails_leaves_its_cause), RUN(a_path_from_the_environment_is_utf8))
