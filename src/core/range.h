/* Range checks that NaN and infinity fail, and small rules about time. */
#pragma once

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>

static inline bool is_within(double value, double low, double high) {
    return value >= low && value <= high;
}

static inline bool is_positive(double value) {
    return is_within(value, DBL_MIN, DBL_MAX);
}

/* NaN gives `low`. */
static inline double clamped(double value, double low, double high) {
    double raised = value > low ? value : low;
    return raised < high ? raised : high;
}

/* Whether a distance or a speed is small enough that no sum of them will overflow. */
static inline bool is_sane(double value) {
    return fabs(value) < 1e15;
}

static inline double sane_or_zero(double value) {
    return is_sane(value) ? value : 0;
}

/* ef_ns_to_seconds, without a call in each step. */
static inline double to_seconds(int64_t ns) {
    return (double)ns / 1e9;
}

/* A time scale at which no tick would ever be paid for. */
static inline bool is_standstill(double scale) {
    return !(scale > 1e-9);
}

static inline int64_t count_down(int64_t left_ns, int64_t dt_ns) {
    return left_ns > dt_ns ? left_ns - dt_ns : 0;
}

/* Takes a step off a timer, and returns how much of the step the timer ran for. */
static inline int64_t spend(int64_t *left_ns, int64_t dt_ns) {
    int64_t spent_ns = *left_ns < dt_ns ? *left_ns : dt_ns;
    spent_ns = spent_ns > 0 ? spent_ns : 0;
    *left_ns -= spent_ns;
    return spent_ns;
}
