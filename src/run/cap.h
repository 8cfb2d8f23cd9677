/* Frame caps: a rate in fps, or one of these two. */
#pragma once

#include "base/words.h"

#define CAP_VSYNC (-1.0)
#define CAP_NONE (-2.0)

#define LEAST_CAP 2.0
#define MOST_CAP 1000.0

enum { CAP_COUNT = 9 };

/* The ones that the F key steps through, lowest first. */
extern const double caps[CAP_COUNT];

/* The next cap up (direction 1) or down (-1), wrapping; `cap` need not be in the list. */
double cap_step(double cap, int direction);

/* "60", "vsync" or "uncapped". */
Digits cap_name(double cap);
