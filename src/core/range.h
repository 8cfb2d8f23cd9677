/* Range checks that NaN and infinity fail. */
#pragma once

#include <float.h>
#include <math.h>
#include <stdbool.h>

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
