/* An input's ring of waiting events, which queue.c fills and input.c drains. */
#pragma once

#include "evenfall/input.h"

enum { QUEUE_SLOTS = sizeof((ef_input *)0)->events / sizeof(ef_event) };

static inline ef_event *event_at(ef_input *input, int index) {
    return &input->events[(input->head + index) % QUEUE_SLOTS];
}

static inline bool is_button(int action) {
    return action >= 0 && action < EF_FIRST_OWN_ACTION;
}

/* With a value or data of the caller's, even a needless press or release says something. */
static inline bool is_bare(const ef_event *event) {
    return event->value == 0 && !event->data;
}
