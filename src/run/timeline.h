/* A run's events in the order of their play times, whether from a script or pushed one by one, and
 * the buttons that they leave held. */
#pragma once

#include "run/action.h"

typedef struct Timeline {
    ef_input input;
    const ef_event *script;
    size_t count, next;
    size_t attempts_end; /* just past the script's last restart or level */
    int64_t latest_ns;   /* of the events that were pushed */
} Timeline;

void timeline_start(Timeline *timeline, const ef_event *script, size_t count);

/* Times never decrease, so an event that is earlier than the last one is given the last one's time.
 * Returns false if the timeline is full. */
bool timeline_push(Timeline *timeline, ef_event event);

/* Takes the next event, if it is at or before until_ns. */
bool timeline_next(Timeline *timeline, int64_t until_ns, ef_event *event);

/* Treats each held button as if it had just been pressed, except that one that fires, like jump, is
 * released. A new attempt then starts exactly as a new run does, and can be kept as a recording of
 * its own. */
void timeline_press_again(Timeline *timeline);
