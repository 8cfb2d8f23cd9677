/* A run to race: the player's best, or the one that ships with the room. */
#pragma once

#include "scenes/saves.h"

/* All zero is no ghost. */
typedef struct Ghost {
    const char *label; /* NULL if there is none */
    Script script;
    RunDef def;
    Run run;
    int64_t start_ns;
} Ghost;

/* Loads the one that the settings ask for. room is -1 for a level that is not built in. */
void ghost_load(Ghost *ghost, Saves *saves, int room, const Level *level);

/* Sets it off from the start at this play time. */
void ghost_set_off(Ghost *ghost, int64_t play_ns);

void ghost_keep_up(Ghost *ghost, int64_t play_ns);
void ghost_free(Ghost *ghost);
