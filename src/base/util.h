/* Small things that every layer above the core uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define MILLISECONDS(count) ((int64_t)(count)*1000000)

#if defined(__MINGW32__)
#define FORMAT_CHECK(at, first) __attribute__((format(gnu_printf, at, first)))
#elif defined(__GNUC__)
#define FORMAT_CHECK(at, first) __attribute__((format(printf, at, first)))
#else
#define FORMAT_CHECK(at, first)
#endif
#define PRINTF_LIKE(at) FORMAT_CHECK(at, (at) + 1)
#define VPRINTF_LIKE(at) FORMAT_CHECK(at, 0)

/* There a message names no folder, and no command line. */
#ifdef __EMSCRIPTEN__
#define IN_BROWSER true
#else
#define IN_BROWSER false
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
