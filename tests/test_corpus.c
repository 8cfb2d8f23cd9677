/* Runs the fuzzers' seeds, and every input that once broke a parser, without libFuzzer. */
#include "fuzz/targets.h"
#include "support.h"

#include <glob.h>
#include <string.h>

static void run_corpus(const char *pattern, bool (*target)(const uint8_t *, size_t)) {
    static uint8_t bytes[1 << 17];
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *file = fopen(found.gl_pathv[i], "rb");
        assert_non_null(file);
        size_t size = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        if (target(bytes, size) != !strstr(found.gl_pathv[i], "/refused-")) {
            fail_msg("%s is not treated as its name says", found.gl_pathv[i]);
        }
    }
    globfree(&found);
}

TEST(each_parser_keeps_its_promises_on_its_corpus) {
    run_corpus("tests/fuzz/corpus/level/*", fuzz_level);
    run_corpus("tests/fuzz/corpus/script/*", fuzz_script);
    run_corpus("tests/fuzz/corpus/tuning/*", fuzz_tuning);
    run_corpus("tests/fuzz/corpus/capture/*", fuzz_capture);
    run_corpus("tests/fuzz/corpus/save/*", fuzz_save);
}

TEST_MAIN(RUN(each_parser_keeps_its_promises_on_its_corpus))
