/* Range checks that NaN and infinity fail. */
#pragma once

#include <float.h>
#include <stdbool.h>

static inline bool is_within(double value, double low, double high) {
    return value >= low && value <= high;
}

static inline bool is_positive(double value) {
    return is_within(value, DBL_MIN, DBL_MAX);
}
