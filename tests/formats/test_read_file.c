/* Files in each encoding, through the same door as the game's. */
#include "platform/file.h"
#include "rig.h"

#include <string.h>

typedef struct Seen {
    long lines, like_the_first;
    char first[64];
} Seen;

static bool see_lines(Reader *reader, void *result) {
    Seen *seen = result;
    while (reader_next(reader)) {
        if (seen->lines++ == 0) {
            snprintf(seen->first, sizeof seen->first, "%.60s", reader->line);
        }
        seen->like_the_first += strcmp(reader->line, seen->first) == 0;
    }
    return !reader->failed;
}

static Seen read_repeated(const char *bytes, size_t size, int times) {
    Path path = scratch_path("text");
    FILE *file = fopen(path.text, "wb");
    for (int i = 0; i < times; i++) {
        fwrite(bytes, 1, size, file);
    }
    fclose(file);
    Seen seen = {0};
    Problem problem;
    assert_true(read_file(path.text, see_lines, &seen, &problem));
    return seen;
}

#define BYTES(text) text, sizeof(text) - 1

/* Each line is an odd number of bytes or UTF-16 units, so blocks end at every place in one. */
TEST(every_encoding_reads_the_same_wherever_a_block_ends) {
    enum { TIMES = 9000 };
    const struct {
        const char *bytes;
        size_t size;
    } files[] = {{BYTES("x\xc3\xa9\xf0\x9f\x98\x80\r\n")},
                 {BYTES("x\xe9\xf0\x9f\x98\x80\n")},
                 {BYTES("\xff\xfex\0\xe9\0\x3d\xd8\0\xde\r\0\n\0")},
                 {BYTES("\xfe\xff\0x\0\xe9\xd8\x3d\xde\0\0\r\0\n")},
                 {BYTES("x\0\xe9\0\x3d\xd8\0\xde\n\0")},
                 {BYTES("\0x\0\xe9\xd8\x3d\xde\0\0\n")}};
    for (int i = 0; i < COUNT(files); i++) {
        Seen seen = read_repeated(files[i].bytes, files[i].size, TIMES);
        assert_string_equal(seen.first, "xé\xf0\x9f\x98\x80");
        assert_int_equal(seen.lines, TIMES);
        assert_int_equal(seen.like_the_first, TIMES);
    }
}

TEST(broken_utf_16_loses_only_the_broken_character) {
    assert_string_equal(read_repeated(BYTES("\xff\xfex\0\0\xdcy\0z"), 1).first, "x\xef\xbf\xbdy");
    assert_string_equal(read_repeated(BYTES("\xff\xfex\0\0\xd8"), 1).first, "x\xef\xbf\xbd");
    assert_int_equal(read_repeated(BYTES("\xff\xfe"), 1).lines, 0);
}

TEST_MAIN(RIGGED(every_encoding_reads_the_same_wherever_a_block_ends),
          RIGGED(broken_utf_16_loses_only_the_broken_character))
