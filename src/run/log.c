#include "run/log.h"

#include <stdlib.h>

bool log_add(Log *log, ef_event event) {
    if (log->count == log->capacity) {
        size_t capacity = 2 * log->capacity + 1024;
        ef_event *events = realloc(log->events, capacity * sizeof *events);
        if (!events) {
            return false;
        }
        log->events = events;
        log->capacity = capacity;
    }
    event.time_ns = later(event.time_ns, 0);
    return ef_replay_add(log, event);
}

void log_free(Log *log) {
    free(log->events);
    *log = (Log){0};
}
