/* UTF-8, forgivingly. */
#pragma once

#include <stddef.h>

/* Copies as much as fits, in whole characters, with control characters as spaces. */
void copy_label(char *to, size_t size, const char *from);

/* A byte that starts no valid sequence is read as Latin-1. `left` is at least 1. */
long utf8_decode(const unsigned char *bytes, size_t left, size_t *used);
size_t utf8_encode(long code, char *to);
