/* What has been cleared, and how fast, by the name of each room, so that the rooms' order is no
 * part of it. All zero is nothing. */
#pragma once

#include "formats/script.h"

enum { ROOM_KEY_BYTES = 48 };

typedef struct RoomProgress {
    char name[ROOM_KEY_BYTES];
    bool cleared, crystal;
    bool told_of_its_run; /* in this sitting */
    int64_t best_ns;      /* 0 if there is no record */
    Script *unsaved;      /* the fastest run that has yet to reach its file, or NULL */
} RoomProgress;

typedef struct Progress {
    RoomProgress *rooms; /* in the order of their names */
    size_t count, capacity;
    char last_room[ROOM_KEY_BYTES]; /* the built-in one that was entered last, or "" */
} Progress;

/* Empty if the room has none. */
RoomProgress progress_of(const Progress *progress, const char *name);

/* Finds or adds a room, which stays in place until the next is added. NULL if memory runs out. */
RoomProgress *progress_room(Progress *progress, const char *name);

/* Returns true if the time, unless it is 0, is the room's new best. */
bool progress_offer_time(RoomProgress *room, int64_t time_ns);

void progress_free(Progress *progress);

/* Times to beat. They are set by `par`, the time of a room's shipped run, which is the best that
 * the solver found with buttons that change every 100 ms. */
typedef enum Medal { NO_MEDAL, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

extern const char *const medal_names[MEDAL_COUNT];

int64_t medal_time_ns(int64_t par_ns, Medal medal);

/* None if either time is 0. */
Medal medal_for(int64_t par_ns, int64_t time_ns);
