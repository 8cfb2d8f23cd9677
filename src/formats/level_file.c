#include "formats/level_file.h"

#include "formats/level_grid.h"
#include "formats/level_header.h"

#include <stdlib.h>
#include <string.h>

#define SIZE_LIMIT "a level can be at most 1024 × 1024 tiles"

/* Several times the largest grid, so that only what could never be a level is refused unread. */
enum { MAX_LEVEL_BYTES = 8 << 20, MAX_HEADER_LINE = 4096 };

bool level_text_add(LevelText *text, const char *line, long number, Problem *problem) {
    if (text->filled == 0) {
        text->first_line = number;
        if (!*line) {
            return true;
        }
    }
    text->filled += strlen(line);
    /* A recording puts a mark before each line, and must still be readable. */
    if (text->filled > MAX_LEVEL_BYTES || strlen(line) >= MAX_LINE_BYTES) {
        return FAIL(problem, SIZE_LIMIT ", in 8 MiB of text; make this one smaller");
    }
    return lines_add(&text->lines, line, problem);
}

/* The length of the header with its --- line, or 0 for a bare grid. */
static size_t header_length(const char *text) {
    for (const char *line = text; *line; line = strchr(line, '\n') + 1) {
        const char *start = line + strspn(line, " \t");
        if (strncmp(start, "---\n", 4) == 0) {
            return (size_t)(start + 4 - text);
        }
    }
    return 0;
}

/* *line is kept at the line being read, for the message. */
static bool read_level(Level *level, long *line, Problem *problem) {
    HeaderLines lines = {{0}, {0}};
    level_header_defaults(level);
    const char *at = level->source;
    for (const char *grid = at + header_length(at); at < grid; ++*line) {
        const char *start = at + strspn(at, " \t\f\v");
        size_t length = strcspn(start, "\n");
        at = start + length + 1;
        if (at == grid || length == 0 || *start == '#') {
            continue;
        }
        if (length > MAX_HEADER_LINE) {
            return FAIL(problem, "this line is longer than %d bytes; shorten it", MAX_HEADER_LINE);
        }
        char copy[MAX_HEADER_LINE + 1];
        memcpy(copy, start, length);
        copy[length] = '\0';
        if (!level_header_read(level, copy, *line, &lines, problem)) {
            return false;
        }
    }
    return grid_read(level, at, line, problem) && level_header_check(level, &lines, line, problem);
}

Level *level_from_text(LevelText *text, const char *name, Problem *problem) {
    Lines lines = text->lines;
    long line = text->first_line;
    *text = (LevelText){0};
    Level *level = lines.text ? calloc(1, sizeof *level) : NULL;
    if (!level) {
        problem_write(problem, "%s",
                      lines.text ? OUT_OF_MEMORY
                                 : "the level is empty; draw a grid with an @ for the start");
        problem_locate(problem, name, 0);
        free(lines.text);
        return NULL;
    }
    while (lines.length > 1 && lines.text[lines.length - 2] == '\n') {
        lines.text[--lines.length] = '\0';
    }
    level->source = lines.text;
    if (!read_level(level, &line, problem)) {
        problem_locate(problem, name, line);
        level_free(level);
        return NULL;
    }
    return level;
}

bool level_parse(Reader *reader, void *result) {
    LevelText text = {0};
    reader->long_line_hint = SIZE_LIMIT;
    while (reader_next(reader)) {
        if (!level_text_add(&text, reader->line, reader->number, reader->problem)) {
            reader->failed = !reader_blame(reader);
            break;
        }
    }
    if (reader->failed) {
        free(text.lines.text);
        return false;
    }
    Level *level = level_from_text(&text, reader->name, reader->problem);
    *(Level **)result = level;
    return level != NULL;
}

Level *level_flat(void) {
    static const char above[] = "name = Flat floor\n---\n.\n.\n.\n.\n.\n.\n.\n.\n.\n..@\n";
    char text[sizeof above - 1 + MAX_LEVEL_SIDE];
    memset(text, '#', sizeof text);
    memcpy(text, above, sizeof above - 1);
    Level *level = NULL;
    Problem problem;
    read_bytes("flat", text, sizeof text, level_parse, &level, &problem);
    return level;
}

void level_free(Level *level) {
    while (level) {
        Level *next = level->next;
        free(level->tiles);
        free(level->source);
        free(level);
        level = next;
    }
}
