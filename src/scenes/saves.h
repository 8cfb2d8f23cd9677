/* A player's files: settings, progress and best runs. Nothing here stops play: what goes wrong is
 * left in `report`. A file that cannot be read is moved aside, never overwritten. */
#pragma once

#include "formats/save.h"
#include "formats/script.h"
#include "platform/paths.h"

typedef struct Saves {
    Settings settings;
    Progress progress;
    Problem report; /* yours to show and clear */

    Path folder; /* "" while saving is off */
} Saves;

/* With no folder, nothing is read or written. */
void saves_open(Saves *saves, const char *folder);

void saves_store_settings(Saves *saves);
void saves_store_progress(Saves *saves);

/* False if there is none. The script needs script_free either way. */
bool saves_load_best(Saves *saves, const char *room, Script *script);

/* Keeps the run unless the one on disk is as fast. */
void saves_store_best(Saves *saves, const char *room, const RunDef *run, uint64_t hash);
