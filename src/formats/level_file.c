#include "formats/level_file.h"

#include "formats/level_grid.h"
#include "formats/number.h"

#include <stdlib.h>
#include <string.h>

#define SIZE_LIMIT "a level can be at most 1024 × 1024 tiles"

enum { MAX_HEADER_LINES = 256 };

typedef struct HeaderKey {
    const char *name;
    size_t offset;
    double low, high, initial; /* all zero for text */
} HeaderKey;

static const HeaderKey header_keys[] = {
    {.name = "name", .offset = offsetof(Level, name)},
    {.name = "hint", .offset = offsetof(Level, hint)},
    {.name = "sign", .offset = offsetof(Level, signs)},
    {"platform_speed", offsetof(Level, platform_speed), 1, 1000, 48},
    {"platform_rest", offsetof(Level, platform_rest), 0, 60, 0.5},
    {"saw_speed", offsetof(Level, saw_speed), 1, 1000, 80},
    {"beat", offsetof(Level, beat), 0.1, 60, 1.2},
    {"bomb_rate", offsetof(Level, bomb_rate), 0, 100, 0.4},
    {"spring_height", offsetof(Level, spring_height), 1, 1000, 104},
};

bool level_text_add(LevelText *text, const char *line, long number, Problem *problem) {
    if (text->filled == 0) {
        text->first_line = number;
        if (!*line) {
            return true;
        }
    }
    text->filled += *line != '\0';
    if (text->filled > MAX_LEVEL_SIDE + MAX_HEADER_LINES ||
        strlen(line) > (size_t)4 * MAX_LEVEL_SIDE) {
        return FAIL(problem, SIZE_LIMIT "; make this one smaller");
    }
    return lines_add(&text->lines, line, problem);
}

static bool read_label(char *label, const char *text, Problem *problem) {
    if (strlen(text) >= MAX_LABEL) {
        return FAIL(problem, "this text is longer than %d bytes; shorten it", MAX_LABEL - 1);
    }
    copy_label(label, MAX_LABEL, text);
    return true;
}

static bool read_sign(Level *level, char *text, Problem *problem) {
    if (level->sign_count == MAX_SIGNS) {
        return FAIL(problem, "a level can have at most %d signs; remove some", MAX_SIGNS);
    }
    Sign *sign = &level->signs[level->sign_count++];
    const char *column = next_word(&text);
    const char *row = next_word(&text);
    if (!number_read(column, "a sign's column", 0, MAX_LEVEL_SIDE, &sign->column, problem) ||
        !number_read(row, "a sign's row", 0, MAX_LEVEL_SIDE, &sign->row, problem)) {
        problem_append(problem, "; write sign = COLUMN ROW TEXT");
        return false;
    }
    return read_label(sign->text, trim(text), problem);
}

static bool read_header_line(Level *level, char *line, Problem *problem) {
    char *name = NULL;
    char *text = NULL;
    line = trim(line);
    if (!*line || *line == '#') {
        return true;
    }
    if (!split_setting(line, &name, &text, problem)) {
        return false;
    }
    int index = find_name(name, NAMES_IN(header_keys), "level key", problem);
    if (index < 0) {
        return false;
    }
    const HeaderKey *key = &header_keys[index];
    void *field = (char *)level + key->offset;
    if (key->high > 0) {
        return number_read(without_comment(text), key->name, key->low, key->high, field, problem);
    }
    return field == level->signs ? read_sign(level, text, problem)
                                 : read_label(field, text, problem);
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
    for (int i = 0; i < COUNT(header_keys); i++) {
        if (header_keys[i].high > 0) {
            memcpy((char *)level + header_keys[i].offset, &header_keys[i].initial, sizeof(double));
        }
    }
    const char *at = level->source;
    for (const char *grid = at + header_length(at); at < grid; ++*line) {
        char copy[4 * MAX_LEVEL_SIDE + 1];
        size_t length = strcspn(at, "\n");
        memcpy(copy, at, length);
        copy[length] = '\0';
        at += length + 1;
        if (at < grid && !read_header_line(level, copy, problem)) {
            return false;
        }
    }
    return grid_read(level, at, line, problem);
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
