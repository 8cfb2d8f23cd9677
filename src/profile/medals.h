/* Times to beat. They are set by `par`, the time of a room's shipped run, which is the best that
 * the solver found with buttons that change every 100 ms. */
#pragma once

#include <stdint.h>

typedef enum Medal { NO_MEDAL, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

extern const char *const medal_names[MEDAL_COUNT];

int64_t medal_time_ns(int64_t par_ns, Medal medal);

/* None if either time is 0. */
Medal medal_for(int64_t par_ns, int64_t time_ns);
