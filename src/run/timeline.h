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

/* Times never decrease: an event from before the latest gets the latest's. False if it is full. */
bool timeline_push(Timeline *timeline, ef_event event);

/* Takes the next event, if it is at or before until_ns. */
bool timeline_next(Timeline *timeline, int64_t until_ns, ef_event *event);

/* Makes the buttons as they would be if each that is held had been pressed just now. One that fires
 * is let go. So a new attempt is exactly a new run, and can be kept as a recording of its own. */
void timeline_press_again(Timeline *timeline);
