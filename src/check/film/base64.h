/* Bytes as text, for a browser. */
#pragma once

#include "base/util.h"

#define BASE64_SIGNS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

/* Parts that are written one after another must each be a multiple of three bytes. */
static inline void base64_write(FILE *file, const uint8_t *bytes, size_t size) {
    for (size_t at = 0; at < size; at += 3) {
        size_t count = size - at < 3 ? size - at : 3;
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++) {
            bits |= (uint32_t)bytes[at + i] << (16 - 8 * i);
        }
        for (size_t i = 0; i < 4; i++) {
            putc_unlocked(i <= count ? BASE64_SIGNS[bits >> (18 - 6 * i) & 63] : '=', file);
        }
    }
}

static inline void base64_copy(FILE *file, FILE *from) {
    uint8_t block[3 << 12];
    while (from && !feof(from) && !ferror(from)) {
        base64_write(file, block, fread(block, 1, sizeof block, from));
    }
}

/* Returns how many bytes there are. */
static inline size_t base64_read(const char *text, size_t length, uint8_t *bytes) {
    uint8_t values[256] = {0};
    size_t size = 0;
    uint32_t bits = 0;
    for (uint8_t i = 0; i < 64; i++) {
        values[(uint8_t)BASE64_SIGNS[i]] = i;
    }
    for (size_t i = 0; i < length && text[i] != '='; i++) {
        bits = bits << 6 | values[(uint8_t)text[i]];
        if (i % 4 > 0) {
            bytes[size++] = (uint8_t)(bits >> (6 - 2 * (i % 4)));
        }
    }
    return size;
}
