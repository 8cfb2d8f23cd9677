/* Watches the level and tuning files that were named on the command line, and reads them again
 * when they are saved. */
#pragma once

#include "formats/tuning_file.h"
#include "game/level.h"

typedef struct Workshop {
    const char *level_path; /* or NULL */
    TuningSource tuning;
    Problem level_mistake, tuning_mistake; /* "" while the file is good */

    uint64_t level_version, tuning_version;
    Level *levels; /* every version read, since a queued event may still name an old one */
} Workshop;

void workshop_start(Workshop *workshop, const char *level_path, const TuningSource *tuning);

/* The new level if the file has changed and is good, otherwise NULL. */
const Level *workshop_new_level(Workshop *workshop);

/* Likewise; *tuning is set only on success. */
bool workshop_new_tuning(Workshop *workshop, Tuning *tuning);

void workshop_free(Workshop *workshop);
