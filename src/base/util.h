/* Small things that every layer above the core uses, and the parts of the C library that they do.
 */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define AS_NAME(name, ...) name, /* for an enum of the rows of a table */
#define MILLISECONDS(count) ((int64_t)(count)*1000000)

#if defined(__MINGW32__)
#define PRINTF_LIKE(at) __attribute__((format(gnu_printf, at, (at) + 1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define PRINTF_LIKE(at)
#endif

/* There a message names no folder, and no command line. */
#ifdef __EMSCRIPTEN__
#define IN_BROWSER true
#define HOW_TO_OPEN "Choose it with Open a file"
#else
#define IN_BROWSER false
#define HOW_TO_OPEN "Drop it on the window"
#endif

typedef struct Point {
    double x, y;
} Point;

static inline double clamp(double value, double low, double high) {
    if (value < low) {
        return low;
    }
    return value > high ? high : value;
}

static inline double lerp(double from, double to, double fraction) {
    return from + (to - from) * fraction;
}

static inline double ns_to_ms(int64_t ns) {
    return (double)ns / 1e6;
}

/* Both round to the nearest, for a value that is not negative. */
static inline int64_t nearest(double value) {
    return (int64_t)(value + 0.5);
}

static inline int64_t ms_to_ns(double ms) {
    return nearest(ms * 1e6);
}

static inline int64_t later(int64_t a_ns, int64_t b_ns) {
    return a_ns > b_ns ? a_ns : b_ns;
}

/* An index stepped round a list, in either direction. */
static inline int wrap(int index, int count) {
    return (index % count + count) % count;
}

/* The array with room for `count` items, moved if need be; NULL, with the array kept, if there is
 * no memory. */
static inline void *with_room(void *array, size_t *capacity, size_t count, size_t item_size) {
    if (count <= *capacity) {
        return array;
    }
    size_t wanted = count + count / 2 + 16;
    void *grown = wanted < SIZE_MAX / item_size ? realloc(array, wanted * item_size) : NULL;
    if (grown) {
        *capacity = wanted;
    }
    return grown;
}
