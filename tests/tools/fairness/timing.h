/* How exactly a run's jumps must be timed.
 *
 * A jump's window is the unbroken span of times, around the run's own, at which jump can be pressed
 * with the room still beatable. All before the press is as in the run. After the take-off the
 * search takes over, and must reach the exit, or firm ground that the run also stands on and where
 * it is safe to wait. */
#pragma once

#include "seek.h"

enum { WIDEST_WINDOW_MS = 500 };

typedef struct JumpWindow {
    Point feet;
    int stride;   /* of the press */
    int width_ms; /* at most what was asked about */
} JumpWindow;

/* Measures each jump, until it is known to be `enough_ms` wide or as wide as an earlier one, and
 * returns how many there are. With `stop_at_narrow`, the first that is narrower is the last. */
int measure_windows(const Place *start, const Tape *tape, const Goal *goal, int enough_ms,
                    bool stop_at_narrow, JumpWindow windows[MAX_STRIDES]);
