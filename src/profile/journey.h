/* The player's way through the rooms in this sitting. */
#pragma once

#include "profile/attempt.h"
#include "profile/medals.h"
#include "profile/rooms.h"
#include "profile/saves.h"

/* How a room was finished. */
typedef struct Result {
    int64_t time_ns;
    int64_t to_beat_ns; /* the record before it, or 0 */
    int64_t par_ns;     /* 0 unless it counts for a medal */
    int deaths, crystals;
    bool record;
} Result;

typedef struct Journey {
    int room;                 /* or NO_ROOM */
    char key[ROOM_KEY_BYTES]; /* the room's in the saves, or "" if nothing is saved of it */
    Attempt attempt;
    Attempt finished; /* the latest that reached an exit */
    Result latest;
    int deaths; /* in all the rooms that were finished */
} Journey;

void journey_enter(Journey *journey, const Rooms *rooms, const Level *level, bool counts);

/* Call when the run has reached the exit. */
void journey_finish(Journey *journey, const Run *run, Saves *saves, int64_t par_ns);
