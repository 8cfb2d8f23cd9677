/* Levels, scripts and tunings, and the text rules that they share. */
#include "formats/text.h"
#include "formats/tuning_file.h"
#include "support.h"

#include <string.h>

static Problem level_refusal(const char *text) {
    Level *level = NULL;
    return refusal(text, level_parse, (void *)&level);
}

static Problem script_refusal(const char *text) {
    Script script = {0};
    Problem problem = refusal(text, script_parse, &script);
    script_free(&script);
    return problem;
}

static Tuning tuning_from(const void *bytes, size_t size) {
    Tuning tuning = tuning_preset(PRESET_DEFAULT);
    Problem problem;
    assert_true(read_bytes("tuning", bytes, size, tuning_parse, &tuning, &problem));
    return tuning;
}

TEST(numbers_are_read_as_people_write_them_or_not_at_all) {
    const struct {
        const char *text;
        double value;
    } good[] = {{"0,35", 0.35},     {"+.5", 0.5},          {"2.", 2},           {"1e2", 100},
                {"0,125", 0.125},   {"1,234.5", 1234.5},   {"1.234,5", 1234.5}, {"1 234,5", 1234.5},
                {"1,000,000", 1e6}, {"1234,567", 1234.567}};
    const char *const bad[] = {"",      "-",      ".",   "nan", "inf", "0x10", "1e999",
                               "1.2.3", "1,16.7", "5px", "1 2", "--1", "1e"};
    double value = 0;
    for (int i = 0; i < COUNT(good); i++) {
        assert_int_not_equal(number_scan(good[i].text, &value), NUMBER_NONE);
        assert_near(value, good[i].value, 0);
    }
    for (int i = 0; i < COUNT(bad); i++) {
        assert_int_equal(number_scan(bad[i], &value), NUMBER_NONE);
    }
}

TEST(a_comma_is_a_decimal_only_where_it_can_mean_nothing_else) {
    const char *clear = "jump_duration = 1,250";
    Tuning tuning = tuning_from(clear, strlen(clear));
    assert_near(tuning.player.jump.duration, 1.25, 0);
    assert_has(refusal("max_fall_speed = 1,250", tuning_parse, &tuning).text, "write 1.25 or 1250");
    assert_has(script_refusal("1,000 jump down").text, "write 1 or 1000");
}

TEST(a_bom_latin_1_and_every_line_ending_read_the_same) {
#define BYTES(text)                                                                                \
    { text, sizeof(text) - 1 }
    const struct {
        const char *bytes;
        size_t size;
    } files[] = {BYTES("\xef\xbb\xbf\r\n# mine\r\n\tRUN_Speed\t=\t\"7\"  \r\n\r\n"),
                 BYTES("# caf\xe9\rrun-speed\xa0= 7 # px/s\r\x1a")};
    for (int i = 0; i < COUNT(files); i++) {
        assert_near(tuning_from(files[i].bytes, files[i].size).player.run_speed, 7, 0);
    }
    assert_string_equal(level_of("name = caf\xe9 \"\x1b\"\n---\n@")->name, "café \" \"");
}

TEST(every_tuning_key_is_held_to_its_range) {
    for (const TuningKey *key = tuning_keys; key < tuning_keys + TUNING_KEY_COUNT; key++) {
        const double values[] = {key->low, key->high, key->low - 1e-6, key->high + 1e-6};
        for (int i = 0; i < COUNT(values); i++) {
            Problem problem;
            double value = 0;
            bool read =
                tuning_read_value(key->name, number_exact(values[i]).text, &value, &problem) >= 0;
            assert_int_equal(read, i < 2);
        }
    }
    Tuning tuning = tuning_preset(PRESET_DEFAULT);
    assert_has(refusal("\nstall_credit = 2\n\n", tuning_parse, &tuning).text,
               "bad:2: stall_credit (2) is above");
    assert_has(refusal("\njump_hight = 2", tuning_parse, &tuning).text,
               "bad:2: unknown tuning key 'jump_hight'; use jump_height");
    assert_has(refusal("jump_height 2", tuning_parse, &tuning).text, "key = value");
}

TEST(a_grid_drops_outer_blank_lines_keeps_inner_ones_and_pads_short_rows) {
    const Level *level = level_of("\n  \n#\n\n  @ \r\n####\n\n\n");
    assert_int_equal(level->width, 4);
    assert_int_equal(level->height, 4);
    assert_int_equal(level->start.column, 2);
    assert_int_equal(level->start.row, 2);
    assert_true(level_plays_like(
        level, level_of("# a comment\nNAME = x\n --- \n\n#...\n....\n..@.\n####")));
}

TEST(a_mover_starts_where_it_is_drawn_and_runs_to_its_rails_ends) {
    const Level *level = level_of("platform_speed = 16\nplatform_rest = 1\n---\n@~MM~~\n..MM\n");
    const double xs[] = {32, 48, 64, 64, 48, 32, 16, 16, 32};
    for (int second = 0; second < COUNT(xs); second++) {
        assert_near(mover_position(&level->platforms[0], second * EF_SECOND_NS).x, xs[second],
                    1e-9);
    }
    assert_near(level->platforms[0].height, 32, 0);
}

TEST(a_bad_level_names_the_line_and_the_fix) {
    const char *const cases[][2] = {
        {"", "the level is empty"},
        {"..\n##", "put an @"},
        {"\n@\n.@", "bad:3: a level can have at most 1 start"},
        {"@\n.é", "bad:2: unknown tile 'é' in column 2"},
        {"@\t#", "bad:1: column 2 is a tab"},
        {"name = x\n@", "a header must end with a --- line"},
        {"\nbeat = 0\n---\n@", "bad:2: beat must be a number from 0.1 to 60"},
        {"sign = hello\n---\n@", "sign = COLUMN ROW TEXT"},
        {"@MM\n.M", "not a rectangle"},
        {"@M~\n.|", "both a ~ rail and a | rail"}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_has(level_refusal(cases[i][0]).text, cases[i][1]);
    }
}

TEST(each_limit_on_a_level_holds_from_both_sides) {
    const struct {
        const char *head, *unit, *tail;
        size_t most;
        const char *message;
    } limits[] = {{"@", ".", "", 1023, "1024"},
                  {"@\n", "#\n", "", 1023, "1024"},
                  {"@\n", "\n", "#", 1022, "1024"},
                  {"@", "*.M.", "", MAX_MOVERS / 2, "64 platforms and saws"},
                  {"@", "B", "", MAX_BOMBS, "32 bombs"},
                  {"@", "C", "", MAX_CRYSTALS, "32 crystals"},
                  {"", "sign = 1 1 hi\n", "---\n@", MAX_SIGNS, "32 signs"},
                  {"name = ", "x", "\n---\n@", MAX_LABEL - 1, "127 bytes"}};
    for (int i = 0; i < COUNT(limits); i++) {
        assert_non_null(
            level_of(repeated(limits[i].head, limits[i].unit, limits[i].most, limits[i].tail)));
        assert_has(level_refusal(
                       repeated(limits[i].head, limits[i].unit, limits[i].most + 1, limits[i].tail))
                       .text,
                   limits[i].message);
    }
    assert_has(level_refusal(repeated("@", ".", 100000, "")).text, "1024");
}

/* A level is one allocation, which ends with its source. */
TEST(a_level_takes_memory_in_proportion_to_its_text) {
    const char *const texts[] = {"@\n", repeated(repeated("@", ".", 1023, "\n"), "#\n", 1023, "")};
    for (int i = 0; i < COUNT(texts); i++) {
        const Level *level = level_of(texts[i]);
        assert_in_range(level->source - (const char *)level, sizeof *level,
                        256 + 8 * strlen(texts[i]));
    }
}

TEST(a_bad_script_names_the_line_and_the_fix) {
    const char *const cases[][2] = {
        {"0 right down\n5 jmup down", "bad:2: unknown action 'jmup'; use left, right, jump"},
        {"5 jump down\n4 jump up", "bad:2: time 4 is before the 5"},
        {"-1 jump down", "MS ACTION down|up"},
        {"86400001 jump down", "24 hours"},
        {"1 jump", "down or up"},
        {"1 jump down now", "down or up"},
        {"1 restart now", "takes nothing"},
        {"1 method magic", "steady"},
        {"1 set jump_cut = 2", "from 0 to 1"}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_has(script_refusal(cases[i][0]).text, cases[i][1]);
    }
}

TEST_MAIN(RUN(numbers_are_read_as_people_write_them_or_not_at_all),
          RUN(a_comma_is_a_decimal_only_where_it_can_mean_nothing_else),
          RUN(a_bom_latin_1_and_every_line_ending_read_the_same),
          RUN(every_tuning_key_is_held_to_its_range),
          RUN(a_grid_drops_outer_blank_lines_keeps_inner_ones_and_pads_short_rows),
          RUN(a_mover_starts_where_it_is_drawn_and_runs_to_its_rails_ends),
          RUN(a_bad_level_names_the_line_and_the_fix),
          RUN(each_limit_on_a_level_holds_from_both_sides),
          RUN(a_level_takes_memory_in_proportion_to_its_text),
          RUN(a_bad_script_names_the_line_and_the_fix))
