/* Files as POSIX treats them: links, and a disk that is full. */
#include "platform/file.h"
#include "profile/saves.h"
#include "rig.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define OLD "evenfall progress 1\nferry.cleared = yes\n"

static Saves saves;

/* While it is full, no file can grow past 16 bytes. */
static void fill_the_disk(bool full) {
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = full ? 16 : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static const char *stored(const char *name) {
    return file_text(scratch_path(name).text);
}

static bool exists(const char *name) {
    return file_exists(scratch_path(name).text);
}

static void make_link(const char *name, const char *target) {
    assert_int_equal(symlink(target, scratch_path(name).text), 0);
}

/* progress.txt leads by two links to a file in another folder. */
static void open_linked(const char *text) {
    assert_int_equal(mkdir(scratch_path("cloud").text, 0700), 0);
    scratch_write("cloud/real", text);
    scratch_write("cloud/real.new-1", "half");
    scratch_write("cloud/other.new-1", "not ours");
    make_link("cloud/middle", "real");
    make_link("progress.txt", scratch_path("cloud/middle").text);
    saves_open(&saves, scratch_path("").text);
}

static void close_linked(void) {
    saves_close(&saves);
    assert_true(system_status(scratch_path("progress.txt").text).is_link);
    assert_has(stored("cloud/real"), "ferry.cleared = yes");
    assert_has(stored("cloud/real"), "lifts.cleared = yes");
    const char *const left[] = {"cloud/real", "cloud/middle", "cloud/other.new-1", "cloud"};
    for (int i = 0; i < COUNT(left); i++) {
        assert_int_equal(remove(scratch_path(left[i]).text), 0);
    }
}

TEST(a_linked_save_survives_a_full_disk_and_is_written_later) {
    open_linked(OLD);
    fill_the_disk(true);
    saves_finish_room(&saves, "lifts", NULL, false);
    fill_the_disk(false);
    assert_has(saves.report.text, "Not saved: progress.txt: cannot write it");
    assert_string_equal(stored("cloud/real"), OLD);
    close_linked();
}

TEST(a_linked_save_is_mended_where_it_is) {
    open_linked(OLD "???\nlifts.cleared = yes\n");
    assert_has(stored("progress.txt.kept-1"), "???");
    close_linked();
}

TEST(a_link_that_leads_nowhere_and_a_folder_are_reported) {
    make_link("progress.txt", "unplugged/progress.txt");
    assert_int_equal(mkdir(scratch_path("settings.txt").text, 0700), 0);
    saves_open(&saves, scratch_path("").text);
    assert_has(saves.report.text, "progress.txt is a link to a missing file");
    assert_has(saves.report.text, "settings.txt is not a file. It was kept as");
    saves_finish_room(&saves, "lifts", NULL, false);
    saves_close(&saves);
    assert_has(saves.report.text, "Not saved: progress.txt");
    assert_true(system_status(scratch_path("progress.txt").text).is_link);
}

TEST(a_damaged_save_is_not_written_until_it_can_be_copied) {
    scratch_write("progress.txt", OLD "???\n");
    fill_the_disk(true);
    saves_open(&saves, scratch_path("").text);
    saves_finish_room(&saves, "lifts", NULL, false);
    fill_the_disk(false);
    assert_string_equal(stored("progress.txt"), OLD "???\n");
    saves_close(&saves);
    assert_string_equal(stored("progress.txt.kept-1"), OLD "???\n");
    assert_has(stored("progress.txt"), "lifts.cleared = yes");
}

TEST(all_that_a_full_disk_refused_is_reported_and_written_on_quitting) {
    const Script *run = script_of(file_text("tests/samples/v1/first-light.best"));
    Script ghost = {0};
    saves_open(&saves, scratch_path("").text);
    fill_the_disk(true);
    saves.settings.volume = 1;
    saves_store_settings(&saves);
    saves_finish_room(&saves, "first-light", run, false);
    saves_enter_room(&saves, 2);
    bool races = saves_load_best(&saves, "first-light", run->def.level, &ghost);
    fill_the_disk(false);
    script_free(&ghost);
    assert_true(races);
    const char *const names[] = {"settings.txt", "progress.txt", "first-light.best"};
    for (int i = 0; i < COUNT(names); i++) {
        assert_has(saves.report.text, names[i]);
        assert_false(exists(names[i]) || exists(path_join(names[i], ".new-1").text));
    }
    saves_close(&saves);
    assert_has(stored("settings.txt"), "volume = 1");
    assert_has(stored("progress.txt"), "last_room = low-roof");
    assert_int_equal(script_of(stored("first-light.best"))->hash, run->hash);
}

TEST(a_screenshot_that_fails_leaves_the_old_file_or_none) {
    Problem problem;
    rig_open("");
    scratch_write("old.png", "precious");
    make_link("link.png", "old.png");
    const char *const names[] = {"old.png", "link.png", "new.png"};
    for (int i = 0; i < COUNT(names); i++) {
        fill_the_disk(true);
        bool saved = save_picture(&rig.app->canvas, scratch_path(names[i]).text, &problem);
        fill_the_disk(false);
        assert_false(saved);
    }
    assert_string_equal(stored("old.png"), "precious");
    assert_false(exists("new.png") || exists("new.png.new-1"));
}

TEST_MAIN(RIGGED(a_linked_save_survives_a_full_disk_and_is_written_later),
          RIGGED(a_linked_save_is_mended_where_it_is),
          RIGGED(a_link_that_leads_nowhere_and_a_folder_are_reported),
          RIGGED(a_damaged_save_is_not_written_until_it_can_be_copied),
          RIGGED(all_that_a_full_disk_refused_is_reported_and_written_on_quitting),
          RIGGED(a_screenshot_that_fails_leaves_the_old_file_or_none))
