/* Someone else's run, to race. */
#pragma once

#include "base/problem.h"
#include "profile/attempt.h"
#include "profile/rooms.h"

/* All zero is none. */
typedef struct Rival {
    bool present;
    bool put_away;   /* the player has chosen another ghost */
    uint64_t course; /* of the room that it runs in */
    Attempt attempt;
} Rival;

/* Takes a recording's last attempt that reached an exit, or else its last. It runs in `level`, or
 * if that is NULL in its own room, which a plain script does not have. Returns the level that it
 * runs in, which is kept with the rooms, or NULL. */
const Level *rival_read(Rival *rival, const char *path, const Level *level, Rooms *rooms,
                        Problem *problem);

static inline bool rival_is_here(const Rival *rival, const Level *level) {
    return rival->present && rival->course == level_course(level);
}
