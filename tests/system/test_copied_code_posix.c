/* What the lab puts on the clipboard, given to the compiler that built the game. */
#include "lab/formulas.h"
#include "lab/lab.h"
#include "rig.h"

#include <stdlib.h>
#include <string.h>

static const char *copy_of(int page) {
    static char code[MAX_CODE_BYTES];
    Tuning tuning = tuning_preset(PRESET_CLASSIC);
    page_write_code(page, &tuning, code, sizeof code);
    assert_true(strlen(code) + 1 < sizeof code);
    assert_null(strstr(code, "_Bool"));
    return code;
}

/* The copy must build without a warning, and make `truth` true. */
static void assert_works(const char *includes, int page, const char *truth) {
    char text[8192];
    snprintf(text, sizeof text, "%s%s\nint main(void) { return !(%s); }\n", includes, copy_of(page),
             truth);
    scratch_write("copy.c", text);
    Path folder = scratch_path("");
    snprintf(text, sizeof text,
             "d='%s'; '" COMPILER "' -std=c11 -Wall -Wextra -Wno-unused-function -Werror -Iinclude "
             "\"$d/copy.c\" %s -lm -o \"$d/copy\" && \"$d/copy\"",
             folder.text, *includes ? "-Isrc src/core/*.c" : "");
    assert_int_equal(system(text), 0); /* NOLINT(cert-env33-c) */
}

TEST(every_formula_is_in_some_pages_copy) {
#define AS_QUOTED(name, pages, about, head, shown, tail) " " #name "(",
    static const char *const names[] = {FORMULAS(AS_QUOTED)};
    for (int i = 0; i < COUNT(names); i++) {
        bool found = false;
        for (int page = 0; page < PAGE_COUNT; page++) {
            found |= page_has_code(page) && strstr(copy_of(page), names[i]);
        }
        assert_true(found);
    }
}

TEST(each_copy_works_with_nothing_but_the_c_library) {
    static const char *const truths[PAGE_COUNT] = {
        [PAGE_RACE] = "step_verlet(0, -64, 64, 1).y == -32",
        [PAGE_CURVES] = "jump_gravity(32, 1) == 64",
        [PAGE_TIME] = "owe_unless_stalled(1, 2) == 1",
        [PAGE_CAMERA] = "fabs(camera_per_second(0, 100, rate_of_share(0.05), 1 / 60.0) - 5) < 1e-9",
        [PAGE_TUNNEL] = "lands_by_sweep(0, 100, 1, 50) && !lands_by_overlap(0, 100, 1, 14, 50, 54)",
        [PAGE_SPIRAL] = "owe_clamped(0, 5) == 0.1",
        [PAGE_JUDDER] = "drawn_between(0, 10, 1, 4) == 2.5"};
    for (int page = 0; page < PAGE_COUNT; page++) {
        assert_int_equal(page_has_code(page), truths[page] != NULL);
        if (truths[page]) {
            assert_works("", page, truths[page]);
        }
    }
}

TEST(with_evenfalls_header_a_copy_has_the_librarys_calls_and_the_sliders_values) {
    const char *header = "#include <evenfall/evenfall.h>\n";
    assert_works(header, PAGE_CURVES, "my_player().jump.height == 32");
    assert_works(header, PAGE_CAMERA, "camera_by_library(0, 1, 1, 1000000000) > 0.63");
}

TEST_MAIN(RUN(every_formula_is_in_some_pages_copy),
          RIGGED(each_copy_works_with_nothing_but_the_c_library),
          RIGGED(with_evenfalls_header_a_copy_has_the_librarys_calls_and_the_sliders_values))
