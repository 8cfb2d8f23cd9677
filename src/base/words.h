/* Comparing words as people type them. */
#pragma once

#include "base/utf8.h"
#include "base/util.h"

static inline char lower_case(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* Ignores letter case, and takes -, _ and a space as one. */
bool same_word(const char *a, const char *b);
