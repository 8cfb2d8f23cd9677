#include "base/digits.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Digits number_exact(double value) {
    Digits digits;
    for (int precision = 15; precision <= 17; precision++) {
        snprintf(digits.text, sizeof digits.text, "%.*g", precision, value);
        if (strtod(digits.text, NULL) == value) {
            break;
        }
    }
    return digits;
}

Digits number_plain(double value) {
    Digits digits;
    snprintf(digits.text, sizeof digits.text, "%.6f", fabs(value) <= 5e-7 ? 0 : value);
    char *end = digits.text + strlen(digits.text) - 1;
    while (*end == '0') {
        *end-- = '\0';
    }
    if (*end == '.') {
        *end = '\0';
    }
    return digits;
}

Digits time_text(int64_t ns) {
    long ms = (long)(ns / 1000000 % 360000000);
    Digits digits;
    snprintf(digits.text, sizeof digits.text, "%ld:%02ld.%03ld", ms / 60000, ms / 1000 % 60,
             ms % 1000);
    return digits;
}
