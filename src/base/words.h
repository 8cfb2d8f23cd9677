/* Words as people type them, UTF-8 read forgivingly, and numbers as text. */
#pragma once

#include "base/util.h"

#include <stdarg.h>

static inline char lower_case(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* For "%d frame%s". */
static inline const char *plural_s(double count) {
    return count == 1 ? "" : "s";
}

/* Ignores letter case, and takes -, _ and a space as one. */
bool same_word(const char *a, const char *b);

/* What a terminal could take for a command. */
static inline bool is_control_character(long code) {
    return code < ' ' || (code >= 0x7f && code < 0xa0);
}

/* Copies as much as fits, in whole characters, with control characters as spaces. */
void copy_label(char *to, size_t size, const char *from);

/* A byte that starts no valid sequence is read as Latin-1. `left` is at least 1. */
long utf8_decode(const unsigned char *bytes, size_t left, size_t *used);
size_t utf8_encode(long code, char *to);

/* In a function that takes a format and `...`: prints them into an array. */
#define FORMAT_INTO(array, format)                                                                 \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(array, sizeof(array), format, arguments);                                        \
        va_end(arguments);                                                                         \
    } while (0)

/* A sentence or a few, by value. What does not fit is left off. */
typedef struct Phrase {
    char text[1024];
} Phrase;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1);
void phrase_add(Phrase *to, const char *format, ...) PRINTF_LIKE(2);

typedef struct Digits {
    char text[40];
} Digits;

/* The shortest text that reads back as the same double. */
Digits number_exact(double value);

/* At most six decimals, with no trailing zeros. */
Digits number_plain(double value);

/* "1:02.345" */
Digits time_text(int64_t ns);
