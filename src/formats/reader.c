#include "formats/reader.h"

#include "formats/text.h"

#include <errno.h>

/* Keeps four bytes in hand where the file has them, so that no character is split. */
static size_t available(Reader *reader) {
    Source *source = &reader->source;
    size_t left = (size_t)(reader->end - reader->at);
    while (left < 4 && source->file) {
        memmove(reader->block, reader->at, left);
        size_t added = source->decode(source->user, source->file, (char *)reader->block + left,
                                      LEAST_DECODE_ROOM);
        left += added;
        reader->at = reader->block;
        reader->end = reader->block + left;
        if (ferror(source->file)) {
            problem_write(reader->problem, "cannot read it (%s); name a text file",
                          strerror(errno));
            reader->failed = !problem_locate(reader->problem, reader->name, 0);
        }
        source->file = added > 0 && !reader->failed ? source->file : NULL;
    }
    return reader->failed ? 0 : left;
}

long reader_character(Reader *reader) {
    size_t left = available(reader);
    size_t used = 0;
    long code = left > 0 ? utf8_decode(reader->at, left, &used) : -1;
    reader->at += used;
    reader->saw_latin1 |= code >= 0x80 && used == 1;
    return code;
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
    while (at < reader->end && *at >= ' ' && *at < 0x80 && length < MAX_LINE_BYTES) {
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

static bool begin(Reader *reader, ParseFunction parse, void *result) {
    if (available(reader) >= 3 && memcmp(reader->at, "\xef\xbb\xbf", 3) == 0) {
        reader->at += 3;
    }
    return parse(reader, result);
}

bool read_decoded(const char *name, Source source, ParseFunction parse, void *result,
                  Problem *problem) {
    Reader reader = {.name = name, .problem = problem, .source = source};
    reader.at = reader.end = reader.block;
    return begin(&reader, parse, result);
}

bool read_bytes(const char *name, const void *bytes, size_t size, ParseFunction parse, void *result,
                Problem *problem) {
    Reader reader = {.name = name, .problem = problem, .at = bytes};
    reader.end = reader.at + size;
    return begin(&reader, parse, result);
}
