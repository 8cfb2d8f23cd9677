/* Settings, progress and best runs in their folder: old, damaged, lost and shared. */
#include "platform/file.h"
#include "profile/rooms.h"
#include "profile/saves.h"
#include "rig.h"

#include <string.h>

#define ROOM "@..E\n####\n"

static Saves saves;

static void reopen(void) {
    saves_close(&saves);
    saves_open(&saves, scratch_path("").text);
}

static int reset(void **state) {
    saves_close(&saves);
    return rig_reset(state);
}

#define FRESH(name) cmocka_unit_test_setup_teardown(name, reset, reset)

static const char *stored(const char *name) {
    return file_text(scratch_path(name).text);
}

static void copy_sample(const char *folder, const char *name) {
    scratch_write(name, file_text(path_join(folder, name).text));
}

static RoomProgress saved(const char *key) {
    return progress_of(&saves.progress, key);
}

static Problem take_report(void) {
    Problem report = saves.report;
    saves.report.text[0] = '\0';
    assert_null(strstr(report.text, "evenfall-test"));
    return report;
}

/* The exit is 351 ms from the start. */
static Standing finish_in(int ms) {
    char inputs[32];
    snprintf(inputs, sizeof inputs, "%d right down\n", ms - 351);
    Script run = *script_of(inputs);
    run.def = scenario(ROOM, inputs, 9);
    run.hash = run_hash(play_at(&run.def, fps(60)));
    run.def.end_ns = MILLISECONDS(ms);
    return saves_finish_room(&saves, "mine", &run, false);
}

/* The time of the ghost in ms, or 0 if there is none. */
static int ghost_of(const char *key, const char *level) {
    Script script = {0};
    bool found = saves_load_best(&saves, key, level_of(level), &script);
    int ms = found ? (int)ns_to_ms(script.def.end_ns) : 0;
    script_free(&script);
    return ms;
}

static int ghost(void) {
    return ghost_of("mine", ROOM);
}

TEST(saves_in_format_1_open_whole) {
    copy_sample("tests/samples/v1/", "settings.txt");
    copy_sample("tests/samples/v1/", "progress.txt");
    reopen();
    const Settings *settings = &saves.settings;
    assert_true(settings->cap == 144 && settings->volume == 3 && settings->fullscreen &&
                !settings->effects && settings->music == settings_default().music);
    assert_int_equal(button_of(&settings->bindings, SDL_SCANCODE_A), EF_LEFT);
    assert_int_equal(saved("ferry").best_ns, MILLISECONDS(31250));
    assert_true(saved("ferry").cleared && saved("ferry").crystal);
    assert_string_equal(room_names[room_to_continue(&saves.progress)], "first-light");
    assert_string_equal(take_report().text, "");
}

TEST(saves_in_format_2_open_whole) {
    copy_sample("tests/samples/v2/", "settings.txt");
    copy_sample("tests/samples/v2/", "progress.txt");
    reopen();
    assert_true(saves.settings.volume == 3 && saves.settings.music == 9 &&
                saves.settings.scaling == SCALING_WHOLE);
    assert_int_equal(saved("ferry").best_ns, MILLISECONDS(31250));
    assert_true(saved("ferry").crystal && saved("lifts").cleared && !saved("lifts").crystal);
    assert_string_equal(room_names[room_to_continue(&saves.progress)], "turbo");
    assert_string_equal(take_report().text, "");
}

TEST(best_runs_from_every_release_race_and_keep_their_times) {
    static const char *const runs[][2] = {{"tests/samples/v1/", "first-light"},
                                          {"tests/samples/v1/", "evenfall"},
                                          {"tests/samples/v2/", "midnight"}};
    reopen();
    for (int i = 0; i < COUNT(runs); i++) {
        Path name = path_join(runs[i][1], ".best");
        Path level = path_join(path_join("assets/levels/", runs[i][1]).text, ".level");
        copy_sample(runs[i][0], name.text);
        int64_t time_ns = script_of(stored(name.text))->def.end_ns;
        assert_int_equal(MILLISECONDS(ghost_of(runs[i][1], file_text(level.text))), time_ns);
        assert_int_equal(saved(runs[i][1]).best_ns, time_ns);
    }
    assert_string_equal(take_report().text, "");
}

TEST(the_last_built_in_room_is_where_to_continue) {
    reopen();
    assert_int_equal(room_to_continue(&saves.progress), NO_ROOM);
    const int visits[] = {9, 4, ROOM_PLAYGROUND, BUILT_IN_ROOMS, NO_ROOM};
    for (int i = 0; i < COUNT(visits); i++) {
        saves_enter_room(&saves, visits[i]);
    }
    assert_has(stored("progress.txt"), path_join("last_room = ", room_names[4]).text);
    reopen();
    assert_int_equal(room_to_continue(&saves.progress), 4);
}

TEST(a_damaged_line_of_progress_costs_only_itself) {
    const char *const lines[] = {"lifts.best_ms = 12x",
                                 "lifts.best_ms = -1",
                                 "lifts.best",
                                 "ferry.crystal = perhaps",
                                 "ferry.best_ms = 1e99",
                                 "lifts.gold = yes",
                                 ".cleared = yes",
                                 "last_room =",
                                 "last_room = \x18\x18",
                                 "last_room = \" \"",
                                 "<<<<<<< HEAD",
                                 repeated("", "x", 48, ".cleared = yes"),
                                 repeated("", "x", (size_t)3 * MAX_LINE_BYTES, "")};
    for (int i = 0; i < COUNT(lines); i++) {
        const char *text = repeated("evenfall progress 1\nferry.crystal = yes\nferry.best_ms = 5\n",
                                    lines[i], 1, "\npowder.cleared = yes\n");
        scratch_write("progress.txt", text);
        reopen();
        char kept[32];
        snprintf(kept, sizeof kept, "progress.txt.kept-%d", i + 1);
        assert_has(saves.report.text, "progress.txt:4: ");
        assert_has(take_report().text, kept);
        assert_int_equal(system_status(scratch_path(kept).text).size, strlen(text));
        reopen();
        assert_string_equal(take_report().text, "");
        assert_int_equal(saves.progress.count, 2);
        assert_int_equal(saved("ferry").best_ns, MILLISECONDS(5));
        assert_true(saved("ferry").crystal && saved("powder").cleared);
    }
}

TEST(progress_is_read_past_zeros_and_without_its_first_line) {
    static const char zeros[] =
        "evenfall progress 2\nlifts.best_ms = 3\0\0\0\0\nferry.cleared = yes\n";
    const char *const texts[] = {zeros, "ferry.cleared = yes\n", "evenf?ll\nferry.cleared = yes\n"};
    for (int i = 0; i < COUNT(texts); i++) {
        FILE *file = system_open(scratch_path("progress.txt").text, "wb");
        fwrite(texts[i], 1, i == 0 ? sizeof zeros - 1 : strlen(texts[i]), file);
        fclose(file);
        reopen();
        assert_has(take_report().text, i == 0 ? "progress.txt:2" : "progress.txt:1");
        assert_true(saves.progress.count == 1 && saved("ferry").cleared);
    }
}

TEST(progress_that_is_cut_off_anywhere_gives_no_false_record) {
    const char *whole = file_text("tests/samples/v2/progress.txt");
    for (size_t length = 0; whole[length]; length++) {
        Progress progress = {0};
        Problem unused;
        read_bytes("cut", whole, length, progress_parse, &(SaveFile){.into = &progress}, &unused);
        int64_t best_ns = progress_of(&progress, "ferry").best_ns;
        progress_free(&progress);
        assert_true(best_ns == 0 || best_ns == MILLISECONDS(31250));
    }
}

TEST(damage_while_the_game_is_open_loses_nothing) {
    reopen();
    finish_in(500);
    scratch_write("progress.txt", "evenfall progress 2\n???\n???\nferry.cleared = yes\n");
    saves_finish_room(&saves, "lifts", NULL, true);
    assert_has(take_report().text, "the first of 2 damaged lines");
    reopen();
    assert_true(saved("ferry").cleared && saved("lifts").cleared && !saved("lifts").crystal);
    assert_int_equal(saved("mine").best_ns, MILLISECONDS(500));
}

TEST(a_damaged_line_of_settings_costs_only_itself) {
    scratch_write("settings.txt",
                  "evenfall settings 2\nvolume = 3\nleft = 4 x\nmusic = 99\nright = 7\n");
    reopen();
    assert_has(take_report().text, "settings.txt:3");
    reopen();
    assert_string_equal(take_report().text, "");
    assert_true(saves.settings.volume == 3 && saves.settings.music == settings_default().music);
    assert_int_equal(button_of(&saves.settings.bindings, SDL_SCANCODE_A), -1);
    assert_int_equal(button_of(&saves.settings.bindings, SDL_SCANCODE_D), EF_RIGHT);
}

TEST(a_lost_binding_leaves_no_button_without_a_key) {
    scratch_write("settings.txt", "evenfall settings 2\nleft = ?\nright = 80\n");
    reopen();
    assert_has(take_report().text, "the keys were reset");
    assert_int_equal(button_of(&saves.settings.bindings, SDL_SCANCODE_RIGHT), EF_RIGHT);
}

TEST(a_file_from_a_newer_release_is_kept_unread) {
    scratch_write("settings.txt", "evenfall settings 3\nvolume = 3\n");
    scratch_write("progress.txt", "evenfall progress 3\nferry.cleared = yes\n");
    reopen();
    assert_has(saves.report.text, "newer Evenfall. It was kept as settings.txt.kept-1");
    assert_has(saves.report.text, "newer Evenfall. It was kept as progress.txt.kept-1");
    assert_true(saves.progress.count == 0 && saves.settings.volume == settings_default().volume);
    assert_has(stored("progress.txt.kept-1"), "progress 3");
}

TEST(only_a_faster_run_replaces_the_best) {
    reopen();
    Standing first = finish_in(500);
    Standing slower = finish_in(600);
    assert_true(first.record && first.to_beat_ns == 0);
    assert_true(!slower.record && slower.to_beat_ns == MILLISECONDS(500));
    assert_int_equal(ghost(), 500);
    assert_true(finish_in(499).record);
    reopen();
    assert_int_equal(ghost(), 499);
    assert_string_equal(take_report().text, "");
}

TEST(a_lost_best_run_is_stored_again_but_races_only_at_the_records_time) {
    reopen();
    finish_in(500);
    system_remove(scratch_path("mine.best").text);
    assert_int_equal(ghost(), 0);
    assert_has(take_report().text, "no ghost until you match");
    finish_in(700);
    finish_in(600);
    assert_has(stored("mine.best"), "\n600 end");
    assert_int_equal(ghost(), 0);
    assert_false(finish_in(500).record);
    assert_int_equal(ghost(), 500);
    assert_string_equal(take_report().text, "");
}

TEST(a_best_run_that_outlives_its_time_puts_the_time_back) {
    for (int racing = 0; racing < 2; racing++) {
        reopen();
        finish_in(500);
        scratch_write("progress.txt", "evenfall progress 2\nmine.best_ms = 900\n");
        reopen();
        assert_true(racing ? ghost() == 500 : !finish_in(600).record);
        reopen();
        assert_int_equal(saved("mine").best_ns, MILLISECONDS(500));
    }
}

TEST(a_best_run_that_is_not_what_it_says_is_set_aside_and_replaced) {
    static const char *const edits[][3] = {{"500 end", "400 end", "at the time that it gives"},
                                           {"500 end", "600 end", "at the time that it gives"},
                                           {"500 end", "#00 end", "not a whole recording"},
                                           {"|@..E", "|@.E.", "another room"},
                                           {"right", "r?ght", "r?ght"}};
    reopen();
    finish_in(500);
    for (int i = 0; i < COUNT(edits); i++) {
        Path text = path_join(stored("mine.best"), "");
        memcpy(strstr(text.text, edits[i][0]), edits[i][1], strlen(edits[i][1]));
        scratch_write("mine.best", text.text);
        assert_int_equal(finish_in(500).to_beat_ns, MILLISECONDS(500));
        assert_has(saves.report.text, "mine.best.kept-");
        assert_has(take_report().text, edits[i][2]);
        assert_int_equal(ghost(), 500);
    }
}

TEST(with_no_folder_a_best_run_lasts_for_the_sitting) {
    saves_open(&saves, NULL);
    finish_in(600);
    finish_in(500);
    finish_in(700);
    assert_int_equal(ghost(), 500);
    assert_string_equal(take_report().text, "");
}

TEST(any_number_of_rooms_are_kept) {
    enum { ROOMS = 5000 };
    char key[ROOM_KEY_BYTES];
    reopen();
    for (int i = 1; i <= ROOMS; i++) {
        snprintf(key, sizeof key, "own-%d", i);
        progress_room(&saves.progress, key)->best_ns = MILLISECONDS(i);
    }
    assert_true(finish_in(500).record);
    reopen();
    assert_true(saved("mine").cleared);
    for (int i = 1; i <= ROOMS; i++) {
        snprintf(key, sizeof key, "Own_%d", i);
        assert_int_equal(saved(key).best_ns, MILLISECONDS(i));
    }
}

TEST(what_a_killed_save_left_is_removed_and_nothing_else) {
    const char *const names[] = {"progress.txt.new-1", "ferry.best.new-12", "progress.txt.kept-1",
                                 "progress.txt.new-", "notes.new-1b"};
    for (int i = 0; i < COUNT(names); i++) {
        scratch_write(names[i], "half");
    }
    reopen();
    for (int i = 0; i < COUNT(names); i++) {
        assert_int_equal(file_exists(scratch_path(names[i]).text), i >= 2);
    }
}

TEST(two_copies_of_the_game_each_save_only_what_they_changed) {
    static Saves copies[2];
    saves_open(&copies[0], scratch_path("").text);
    saves_open(&copies[1], scratch_path("").text);
    scratch_write("settings.txt.new-1", "a third copy is writing this");
    copies[0].settings.volume = 2;
    bindings_assign(&copies[0].settings.bindings, EF_LEFT, SDL_SCANCODE_A);
    copies[1].settings.ghost = GHOST_OFF;
    bindings_assign(&copies[1].settings.bindings, EF_JUMP, SDL_SCANCODE_W);
    for (int i = 0; i < 2; i++) {
        saves_store_settings(&copies[i]);
        saves_finish_room(&copies[i], i ? "lifts" : "ferry", NULL, false);
        assert_string_equal(copies[i].report.text, "");
    }
    assert_has(stored("settings.txt.new-1"), "a third copy");
    const Settings *settings = &saves.settings;
    reopen();
    assert_true(settings->volume == 2 && settings->ghost == GHOST_OFF);
    assert_int_equal(button_of(&settings->bindings, SDL_SCANCODE_A), EF_LEFT);
    assert_int_equal(button_of(&settings->bindings, SDL_SCANCODE_W), EF_JUMP);
    assert_int_equal(saves.progress.count, 2);

    bindings_assign(&copies[1].settings.bindings, EF_RIGHT, SDL_SCANCODE_A);
    saves_close(&copies[0]);
    saves_close(&copies[1]);
    reopen();
    assert_int_equal(button_of(&settings->bindings, SDL_SCANCODE_A), EF_RIGHT);
    assert_int_equal(button_of(&settings->bindings, SDL_SCANCODE_LEFT), EF_LEFT);
}

TEST_MAIN(FRESH(saves_in_format_1_open_whole), FRESH(saves_in_format_2_open_whole),
          FRESH(best_runs_from_every_release_race_and_keep_their_times),
          FRESH(the_last_built_in_room_is_where_to_continue),
          FRESH(a_damaged_line_of_progress_costs_only_itself),
          FRESH(progress_is_read_past_zeros_and_without_its_first_line),
          FRESH(progress_that_is_cut_off_anywhere_gives_no_false_record),
          FRESH(damage_while_the_game_is_open_loses_nothing),
          FRESH(a_damaged_line_of_settings_costs_only_itself),
          FRESH(a_lost_binding_leaves_no_button_without_a_key),
          FRESH(a_file_from_a_newer_release_is_kept_unread),
          FRESH(only_a_faster_run_replaces_the_best),
          FRESH(a_lost_best_run_is_stored_again_but_races_only_at_the_records_time),
          FRESH(a_best_run_that_outlives_its_time_puts_the_time_back),
          FRESH(a_best_run_that_is_not_what_it_says_is_set_aside_and_replaced),
          FRESH(with_no_folder_a_best_run_lasts_for_the_sitting),
          FRESH(any_number_of_rooms_are_kept),
          FRESH(what_a_killed_save_left_is_removed_and_nothing_else),
          FRESH(two_copies_of_the_game_each_save_only_what_they_changed))
