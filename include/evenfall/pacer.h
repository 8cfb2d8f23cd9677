/* When the next frame should start. The waiting is yours: pump and stamp input while you do it.
 *
 *     ef_pacer pacer = {0};
 *     wait_until(ef_pacer_next(&pacer, now(), 1.0 / 60)); */
#ifndef EVENFALL_PACER_H
#define EVENFALL_PACER_H

#include "evenfall/clock.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A frame cap. All zero is ready to use. */
typedef struct ef_pacer {
    /* Private. */
    int64_t deadline_ns, asked_ns;
    double carry_ns;
    bool started;
} ef_pacer;

/* Returns the last deadline plus `period` seconds, so that errors do not add up. If that time has
 * already passed it returns now_ns, so a late frame is not followed by a burst of quick ones. A
 * period of 0 or infinity is no cap. */
int64_t ef_pacer_next(ef_pacer *pacer, int64_t now_ns, double period);

/* Under vsync, starts each frame as late as is safe, since no input is stamped while a present
 * blocks. Where vsync does not block, it keeps the rate within 2% of the display's. */
typedef struct ef_vsync {
    int64_t period_ns;
    int64_t margin_ns; /* widens after a missed refresh, and narrows slowly */
    int64_t misses;

    /* Private. */
    int64_t refresh_ns, cost_ns;
    bool started;
} ef_vsync;

/* A rate of 0 (unknown) is taken as 60 Hz. */
ef_vsync ef_vsync_make(double refresh_rate);

/* The next deadline, given when this frame began, when it was drawn, and when its present
 * returned. */
int64_t ef_vsync_next(ef_vsync *vsync, int64_t began_ns, int64_t drawn_ns, int64_t presented_ns);

#ifdef __cplusplus
}
#endif

#endif
