/* Numbers as people write them, with a decimal point or a decimal comma. */
#pragma once

#include "base/problem.h"
#include "base/words.h"

typedef enum NumberForm {
    NUMBER_NONE,
    NUMBER_WHOLE,
    NUMBER_POINT,
    NUMBER_COMMA,
    NUMBER_COMMA_OR_THOUSANDS /* like 1,250; the value takes it as a decimal comma */
} NumberForm;

NumberForm number_scan(const char *text, double *value);

/* A number from low to high. A comma that could also mark thousands is refused, unless that
 * reading is out of range. */
bool number_read(const char *text, const char *what, double low, double high, double *value,
                 Problem *problem);

bool seed_read(const char *text, uint64_t *seed, Problem *problem);
