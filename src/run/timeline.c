#include "run/timeline.h"

void timeline_start(Timeline *timeline, const ef_event *script, size_t count) {
    *timeline = (Timeline){.input = ef_input_make(), .script = script, .count = count};
    for (size_t i = 0; i < count; i++) {
        if (begins_attempt(&script[i])) {
            timeline->attempts_end = i + 1;
        }
    }
}

bool timeline_push(Timeline *timeline, ef_event event) {
    event.time_ns = timeline->latest_ns = later(event.time_ns, timeline->latest_ns);
    return ef_input_push(&timeline->input, event);
}

bool timeline_next(Timeline *timeline, int64_t until_ns, ef_event *event) {
    /* A script goes through the same queue, one event at a time, so it can never fill it. */
    if (timeline->next < timeline->count && timeline->script[timeline->next].time_ns <= until_ns &&
        timeline_push(timeline, timeline->script[timeline->next])) {
        timeline->next++;
    }
    return ef_input_pop(&timeline->input, until_ns, event);
}

void timeline_press_again(Timeline *timeline) {
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (button_kinds[button].fires) {
            timeline->input.held &= ~(1U << button);
        }
    }
    timeline->input.pressed = timeline->input.held;
}
