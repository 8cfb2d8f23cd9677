/* Words as people type them, and UTF-8, read forgivingly. */
#pragma once

#include "base/util.h"

static inline char lower_case(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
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
