/* What the tests share: assertions, and runs on a fake clock from text. */
#pragma once

#include "formats/level_file.h"
#include "formats/script.h"
#include "run/frames.h"

/* cmocka.h needs these first. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define RUN(name) cmocka_unit_test(name)
#define TEST_MAIN(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, release_kept);                                  \
    }

#define assert_near(got, want, tolerance) check_near(got, want, tolerance, #got, __FILE__, __LINE__)
#define assert_has(text, part) check_has(text, part, __FILE__, __LINE__)

void check_near(double got, double want, double tolerance, const char *what, const char *file,
                int line);
void check_has(const char *text, const char *part, const char *file, int line);

/* "All rates": 5 to 1000 fps, and an uneven series with zero frames and a stall in it. */
enum { PACE_COUNT = 9 };
Frames pace_at(int index);
#define FOR_ALL_RATES(name)                                                                        \
    for (int name = 0; (name) < PACE_COUNT; (name)++) /* NOLINT: declares                          \
                                                       */

/* These fail the test on bad text. What they return lives until the program's tests end. */
const Level *level_of(const char *text);
const Script *script_of(const char *text);
const char *file_text(const char *path);
int release_kept(void **state);

/* The message that a parser gives for text; the test fails if there is none. */
Problem refusal(const char *text, ParseFunction parse, void *result);

/* `unit` repeated, between a head and a tail. */
const char *repeated(const char *head, const char *unit, size_t times, const char *tail);

/* A run of `classic` that ends after `seconds`. With no level, the start is (40, 160) on a flat
 * floor. */
RunDef scenario(const char *level, const char *script, double seconds);

/* 56 px in 0.35 s, cut by half. */
void make_snappy(RunDef *def);

/* The run keeps its first 64 jumps, and is valid until the next call. */
Run *begin(const RunDef *def);
Run *finish(Run *run, Frames frames);
Run *play_at(const RunDef *def, Frames frames);

/* A run of a recording as its header and end line describe it. */
RunDef replay_of(const Script *script);

static inline Frames fps(double rate) {
    return (Frames){.fps = rate};
}

/* A jump released after `held` seconds, from the closed form. */
double hop_height(const ef_jump_def *jump, double held);
