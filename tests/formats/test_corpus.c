/* Runs the fuzzers' seeds, and every input that once broke a parser, without libFuzzer. */
#include "../fuzz/targets.h"
#include "platform/file.h"
#include "platform/system.h"
#include "support.h"

#include <string.h>

typedef struct Corpus {
    const char *folder;
    bool (*target)(const uint8_t *, size_t);
    int files;
} Corpus;

static void run_file(void *user, const char *name) {
    static uint8_t bytes[1 << 17];
    Corpus *corpus = user;
    if (*name == '.') {
        return;
    }
    Path path = path_join(corpus->folder, name);
    FILE *file = fopen(path.text, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    if (corpus->target(bytes, size) != !strstr(path.text, "/refused-")) {
        fail_msg("%s is not treated as its name says", path.text);
    }
    corpus->files++;
}

static void run_corpus(const char *folder, bool (*target)(const uint8_t *, size_t)) {
    Corpus corpus = {folder, target, 0};
    system_list(folder, run_file, &corpus);
    assert_true(corpus.files > 0);
}

TEST(each_parser_keeps_its_promises_on_its_corpus) {
    run_corpus("tests/fuzz/corpus/level/", fuzz_level);
    run_corpus("tests/fuzz/corpus/script/", fuzz_script);
    run_corpus("tests/fuzz/corpus/tuning/", fuzz_tuning);
    run_corpus("tests/fuzz/corpus/capture/", fuzz_capture);
    run_corpus("tests/fuzz/corpus/save/", fuzz_save);
}

TEST_MAIN(RUN(each_parser_keeps_its_promises_on_its_corpus))
