/* Numbers as text, returned by value. */
#pragma once

#include <stdint.h>

typedef struct Digits {
    char text[40];
} Digits;

/* The shortest text that reads back as the same double. */
Digits number_exact(double value);

/* At most six decimals, with no trailing zeros. */
Digits number_plain(double value);

/* "1:02.345" */
Digits time_text(int64_t ns);
