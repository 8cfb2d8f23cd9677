/* The built-in rooms, loaded when they are first wanted. All zero is none loaded. */
#pragma once

#include "base/problem.h"
#include "progress/rooms.h"
#include "sim/level.h"

typedef struct RoomCache {
    Level *rooms[ROOM_COUNT];
} RoomCache;

/* NULL if its file is missing or damaged. */
const Level *room_cache_get(RoomCache *cache, int room, Problem *problem);

/* Which room a level is, or -1. */
int room_cache_find(const RoomCache *cache, const Level *level);

void room_cache_free(RoomCache *cache);
