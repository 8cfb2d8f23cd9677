/* What has been cleared, and how fast, by the name of each room. All zero is nothing. */
#pragma once

#include "base/util.h"

enum { MAX_SAVED_ROOMS = 2048, ROOM_KEY_BYTES = 48 };

typedef struct RoomProgress {
    char name[ROOM_KEY_BYTES];
    bool cleared, crystal;
    int64_t best_ns; /* 0 if there is no record */
} RoomProgress;

typedef struct Progress {
    int count;
    RoomProgress rooms[MAX_SAVED_ROOMS];
} Progress;

/* Empty if the room has none. */
RoomProgress progress_of(const Progress *progress, const char *name);

/* Finds or adds a room. NULL if there is no space for it. */
RoomProgress *progress_room(Progress *progress, const char *name);

/* Returns true if the time, unless it is 0, is the room's new best. */
bool progress_offer_time(RoomProgress *room, int64_t time_ns);

/* Adds whatever `other` has that is better. */
void progress_merge(Progress *progress, const Progress *other);
