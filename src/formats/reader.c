#include "formats/reader.h"

#include "formats/text.h"

#include <errno.h>
#include <string.h>

/* Keeps four bytes in hand where the file has them, so that no character is split. */
static size_t available(Reader *reader) {
    size_t left = (size_t)(reader->end - reader->at);
    if (left < 4 && reader->file && !feof(reader->file) && !reader->failed) {
        memmove(reader->block, reader->at, left);
        left += fread(reader->block + left, 1, sizeof reader->block - left, reader->file);
        reader->at = reader->block;
        reader->end = reader->block + left;
        if (ferror(reader->file)) {
            problem_write(reader->problem, "cannot read it (%s); name a text file",
                          strerror(errno));
            reader->failed = !problem_locate(reader->problem, reader->name, 0);
        }
    }
    return reader->failed ? 0 : left;
}

static void detect_encoding(Reader *reader) {
    size_t left = available(reader);
    const unsigned char *at = reader->at;
    if (left >= 3 && memcmp(at, "\xef\xbb\xbf", 3) == 0) {
        reader->at += 3;
    } else if (left >= 2 && (memcmp(at, "\xff\xfe", 2) == 0 || memcmp(at, "\xfe\xff", 2) == 0)) {
        reader->encoding = at[0] == 0xff ? ENCODING_UTF_16_LE : ENCODING_UTF_16_BE;
        reader->at += 2;
    } else if (left >= 4 && !at[0] != !at[1] && !at[0] == !at[2] && !at[1] == !at[3]) {
        reader->encoding = at[0] ? ENCODING_UTF_16_LE : ENCODING_UTF_16_BE;
    }
}

static long unit_at(const Reader *reader, int offset) {
    const unsigned char *at = reader->at + offset;
    return reader->encoding == ENCODING_UTF_16_LE ? at[0] | at[1] << 8 : at[0] << 8 | at[1];
}

long reader_character(Reader *reader) {
    size_t left = available(reader);
    if (reader->encoding == ENCODING_UTF_8) {
        size_t used = 0;
        long code = left > 0 ? utf8_decode(reader->at, left, &used) : -1;
        reader->at += used;
        return code;
    }
    if (left < 2) {
        return -1;
    }
    long code = unit_at(reader, 0);
    reader->at += 2;
    if ((code & 0xfc00) == 0xd800 && left >= 4 && (unit_at(reader, 0) & 0xfc00) == 0xdc00) {
        code = 0x10000 + ((code & 0x3ff) << 10 | (unit_at(reader, 0) & 0x3ff));
        reader->at += 2;
    }
    return code >= 0xd800 && code < 0xe000 ? 0xfffd : code;
}

int reader_peek(const Reader *reader) {
    for (const unsigned char *at = reader->at; at < reader->end; at++) {
        if (*at > ' ') {
            return *at;
        }
    }
    return -1;
}

/* Nearly every byte is plain ASCII, and captures run to a gigabyte. */
static size_t copy_plain_run(Reader *reader, size_t length) {
    const unsigned char *at = reader->at;
    while (reader->encoding == ENCODING_UTF_8 && at < reader->end && *at >= ' ' && *at < 0x80 &&
           length < MAX_LINE_BYTES) {
        reader->line[length++] = (char)*at++;
    }
    reader->at = at;
    return length;
}

static bool refuse_line(Reader *reader, bool binary) {
    if (binary) {
        problem_write(reader->problem, "this is not a text file; save it as plain text or CSV");
    } else {
        problem_write(
            reader->problem, "this line is longer than the limit of %d bytes; %s", MAX_LINE_BYTES,
            reader->long_line_hint ? reader->long_line_hint : "put each entry on its own");
    }
    reader->failed = true;
    return reader_blame(reader);
}

/* Reads a line in after the first `length` bytes of the last. */
static bool read_line(Reader *reader, size_t length) {
    long code = reader_character(reader);
    if (code == '\n' && reader->after_return) {
        code = reader_character(reader);
    }
    if (code < 0) {
        return false;
    }
    reader->number++;
    for (; code >= 0 && code != '\n' && code != '\r'; code = reader_character(reader)) {
        if (code == 0 || length >= MAX_LINE_BYTES) {
            return refuse_line(reader, code == 0);
        }
        /* Invisible leftovers: a joined file's BOM, a zero-width space, DOS's end mark. */
        if (code != 0xfeff && code != 0x200b && code != 0x1a) {
            length +=
                utf8_encode(code == 0xa0 || code == 0x202f ? ' ' : code, reader->line + length);
        }
        length = copy_plain_run(reader, length);
    }
    reader->after_return = code == '\r';
    reader->terminated = code >= 0;
    while (length > 0 && is_blank(reader->line[length - 1])) {
        length--;
    }
    reader->line[length] = '\0';
    return !reader->failed;
}

bool reader_next(Reader *reader) {
    return read_line(reader, 0);
}

bool reader_join(Reader *reader) {
    return read_line(reader, strlen(reader->line));
}

bool reader_blame(Reader *reader) {
    return problem_locate(reader->problem, reader->name, reader->number);
}

bool read_stream(const char *name, FILE *file, ParseFunction parse, void *result,
                 Problem *problem) {
    Reader reader = {.name = name, .problem = problem, .file = file};
    reader.at = reader.end = reader.block;
    detect_encoding(&reader);
    return parse(&reader, result);
}

bool read_bytes(const char *name, const void *bytes, size_t size, ParseFunction parse, void *result,
                Problem *problem) {
    Reader reader = {.name = name, .problem = problem, .at = bytes};
    reader.end = reader.at + size;
    detect_encoding(&reader);
    return parse(&reader, result);
}
