/* A run to race: the player's best, or the one that ships with the room. */
#pragma once

#include "run/follower.h"
#include "store/saves.h"

/* All zero is no ghost. */
typedef struct Ghost {
    const char *label; /* NULL if there is none */
    int choice;        /* the setting that it was loaded for */
    Script script;
    RunDef def;
    Follower follower;
} Ghost;

/* Loads the one that the settings ask for. room is -1 for a level that is not built in. */
void ghost_load(Ghost *ghost, Saves *saves, int room, const Level *level);

/* Puts it where it would be if it had set off when the player last did. */
void ghost_catch_up(Ghost *ghost, const Run *player);

void ghost_free(Ghost *ghost);
