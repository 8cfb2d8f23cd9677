/* The built-in rooms, loaded when they are first wanted. All zero is none loaded. */
#pragma once

#include "formats/problem.h"
#include "game/level.h"
#include "game/rooms.h"

typedef struct Library {
    Level *rooms[ROOM_COUNT];
} Library;

/* NULL if its file is missing or damaged. */
const Level *library_room(Library *library, int room, Problem *problem);

/* Which room a level is, or -1. */
int library_find(const Library *library, const Level *level);

void library_free(Library *library);
