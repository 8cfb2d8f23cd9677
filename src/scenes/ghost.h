/* A run to race: a friend's, the player's best, or the one that ships with the room. */
#pragma once

#include "run/follower.h"
#include "scenes/scene.h"

/* All zero is no ghost. */
typedef struct Ghost {
    const char *label; /* NULL if there is none */
    bool is_rival;
    int choice; /* the setting that it was loaded for */
    Script script;
    RunDef def;
    Follower follower;
} Ghost;

/* Loads the one for the current room: a friend's if there is one, or else as the settings say. */
void ghost_load(Ghost *ghost, Shared *shared, const Level *level);

/* Changes to the next kind of ghost, and says which. */
void ghost_cycle(Ghost *ghost, Shared *shared, const Level *level);

/* Puts it where it would be if it had set off when the player last did. */
void ghost_catch_up(Ghost *ghost, const Run *player);

void ghost_free(Ghost *ghost);
