/* The player's way through the rooms in this sitting. */
#pragma once

#include "progress/attempt.h"
#include "progress/progress.h"
#include "progress/rooms.h"

/* How a room was finished. */
typedef struct Result {
    int64_t time_ns;    /* 0 if it was not */
    int64_t to_beat_ns; /* the record before it, or 0 */
    int deaths, crystals;
    bool record;
} Result;

typedef struct Journey {
    int room; /* or -1 for a level that is not built in */
    Attempt attempt;
    Result latest, results[ROOM_COUNT];
} Journey;

/* Call when the run has reached the exit. `progress` is NULL if it should not count. */
void journey_finish(Journey *journey, const Run *run, Progress *progress);
