/* The code in the library's manual is real. */
#include "stage.h"

#include "reference.h"

static bool is_in_hills(const char *code) {
    static const char *const paths[] = {"examples/hills/hills.h", "examples/hills/hero.c",
                                        "examples/hills/valley.c", "examples/hills/race.c"};
    bool found = false;
    for (int i = 0; i < COUNT(paths) && !found; i++) {
        found = strstr(file_text(paths[i]), code);
    }
    return found;
}

TEST(every_recipe_is_quoted_from_the_example) {
    const char *text = strstr(file_text("docs/library.md"), "\n## A whole game\n");
    int blocks = 0;
    for (; text && (text = strstr(text, "```c\n")); blocks++) {
        char code[4096];
        text += strlen("```c\n");
        snprintf(code, sizeof code, "%.*s", (int)strcspn(text, "`"), text);
        if (!is_in_hills(code)) {
            fail_msg("docs/library.md quotes what examples/hills does not have:\n%s", code);
        }
    }
    assert_true(blocks > 0);
}

static int ticks, acted_tick;

static void note_action(ef_event event) {
    (void)event;
    acted_tick = ticks;
}

static void count_tick(ef_controls controls) {
    (void)controls;
    ticks++;
}

TEST(an_action_of_your_own_is_not_lost_while_time_stands_still) {
    FOR_ALL_RATES(rate) {
        ef_input input = ef_input_make();
        press(&input, EF_SLOW, 31, NEVER);
        press(&input, EF_FIRST_OWN_ACTION, 42, NEVER);
        ef_input_push(&input, (ef_event){.time_ns = MILLISECONDS(58), .action = EF_SLOW});
        ticks = acted_tick = 0;
        for (Stage stage = stage_at(rate); next_frame(&stage, 1000);) {
            play_with_actions(&input, &stage.clock, 0, note_action, count_tick);
        }
        assert_int_equal(acted_tick, 31);
        assert_int_equal(ticks, 1000 - 27);
    }
}

TEST_MAIN(RUN(every_recipe_is_quoted_from_the_example),
          RUN(an_action_of_your_own_is_not_lost_while_time_stands_still))
