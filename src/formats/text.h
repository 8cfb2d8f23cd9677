/* Words and settings. Functions that take a `char *` cut it up in place. */
#pragma once

#include "base/problem.h"

static inline bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\f' || c == '\v';
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

char *trim(char *text);

/* Drops a # comment, and trims. */
char *without_comment(char *text);

/* The next word, or "" at the end. */
char *next_word(char **cursor);

/* Splits `key = value`. The value may be in quotes. */
bool split_setting(char *line, char **key, char **value, Problem *problem);

/* Its only double quotes are as many at each end. split_setting takes off one pair of those. */
bool is_quoted(const char *value);

/* The `name` field of each row of a table. */
typedef struct Names {
    const char *const *first;
    size_t stride;
    int count;
} Names;

#define NAMES_IN(table) ((Names){&(table)[0].name, sizeof((table)[0]), COUNT(table)})
#define NAMES(list) ((Names){(list), sizeof((list)[0]), COUNT(list)})

/* The index of a word, or -1. */
int name_index(const char *word, Names names);

/* "a, b or c" */
Phrase list_choices(Names names);

/* The index of a word, or -1 and a problem that lists the choices: `what` is "method", say. */
int find_name(const char *word, Names names, const char *what, Problem *problem);

/* Text that grows. All zero is empty; free(text) releases it. */
typedef struct Lines {
    char *text;
    size_t length, capacity;
} Lines;

bool lines_append(Lines *lines, const char *text, size_t length);
bool lines_add(Lines *lines, const char *line, Problem *problem);

/* number.c: numbers as people write them, with a decimal point or a decimal comma. */
typedef enum NumberForm {
    NUMBER_NONE,
    NUMBER_WHOLE,
    NUMBER_POINT,
    NUMBER_COMMA,
    NUMBER_COMMA_OR_THOUSANDS /* like 1,250; the value takes it as a decimal comma */
} NumberForm;

NumberForm number_scan(const char *text, double *value);

/* A number from low to high. A comma that could also mark thousands is refused, unless that
 * reading is out of range. */
bool number_read(const char *text, const char *what, double low, double high, double *value,
                 Problem *problem);

bool seed_read(const char *text, uint64_t *seed, Problem *problem);
