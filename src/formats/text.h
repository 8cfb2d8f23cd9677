/* Words and settings. Functions that take a `char *` cut it up in place. */
#pragma once

#include "base/problem.h"
#include "base/words.h"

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

bool lines_add(Lines *lines, const char *line, Problem *problem);

/* The array with room for `count` items, moved if need be; NULL, with the array kept, if there is
 * no memory. */
void *with_room(void *array, size_t *capacity, size_t count, size_t item_size);
