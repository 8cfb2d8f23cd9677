/* Streams lines of valid UTF-8 from text as people save it: with a BOM, with bytes of Latin-1, with
 * any line ending. Every format reads through this, so all forgive the same things.
 *
 *     while (reader_next(reader)) { if (!parse(reader->line)) { return reader_blame(reader); } }
 *     return !reader->failed; */
#pragma once

#include "base/problem.h"

enum { MAX_LINE_BYTES = 65536, LEAST_DECODE_ROOM = 16384 };

/* A file, and how to get its next block of text. `decode` returns the size, or 0 at the end. */
typedef struct Source {
    FILE *file;
    size_t (*decode)(void *user, FILE *file, char *text, size_t room);
    void *user;
} Source;

typedef struct Reader {
    const char *name;
    Problem *problem;
    const char *long_line_hint;    /* a format's own limit, to name when a line is far too long */
    char line[MAX_LINE_BYTES + 8]; /* without trailing white space; yours to cut up */
    long number;
    bool terminated; /* the line had an ending, so it was not cut short */
    bool failed;
    bool saw_latin1; /* a byte that is not UTF-8 was taken as that */

    Source source; /* its file is NULL once there is no more to get */
    const unsigned char *at, *end;
    bool after_return;
    unsigned char block[LEAST_DECODE_ROOM + 4];
} Reader;

typedef bool (*ParseFunction)(Reader *reader, void *result);

/* Run `parse` on a source, or on bytes in memory. The name is for messages. */
bool read_decoded(const char *name, Source source, ParseFunction parse, void *result,
                  Problem *problem);

bool read_bytes(const char *name, const void *bytes, size_t size, ParseFunction parse, void *result,
                Problem *problem);

/* False at the end, or with `failed` set and the problem written. */
bool reader_next(Reader *reader);

/* The same, but adds the next line to the end of this one. */
bool reader_join(Reader *reader);

/* For text without lines: the next code point, or -1 at the end. */
long reader_character(Reader *reader);

/* The first character that is not white space, if it is ASCII and near; nothing is used up. */
int reader_peek(const Reader *reader);

/* Puts the file and the current line in front of the problem. Returns false. */
bool reader_blame(Reader *reader);

/* For `return REFUSE(reader, "...")`, at the current line or of the whole file. */
#define REFUSE(reader, ...)                                                                        \
    FAIL_AT((reader)->problem, (reader)->name, (reader)->number, __VA_ARGS__)
#define REFUSE_FILE(reader, ...) FAIL_AT((reader)->problem, (reader)->name, 0, __VA_ARGS__)
