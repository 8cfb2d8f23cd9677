/* A player's files: settings, progress and best runs. Nothing here stops play: what goes wrong is
 * left in `report`. A damaged file is moved aside, never overwritten.
 *
 * Another copy of the game may be open, so each save reads the file again under a lock, and changes
 * only what this copy has changed. */
#pragma once

#include "formats/script.h"
#include "platform/paths.h"
#include "profile/attempt.h"
#include "profile/save_format.h"

typedef struct Saves {
    Settings settings;
    Progress progress;
    Problem report; /* yours to show and clear */

    Path folder;                       /* "" while saving is off */
    Settings settings_saved;           /* as they were at the last save, or the start */
    bool settings_owed, progress_owed; /* the last try at saving them failed */
} Saves;

/* With no folder, nothing is read or written. */
void saves_open(Saves *saves, const char *folder);

/* Does nothing unless they have changed. */
void saves_store_settings(Saves *saves);
void saves_store_progress(Saves *saves);

/* Tries once more to save the settings and the progress, if that failed before. */
void saves_close(Saves *saves);

/* False if there is none. The script needs script_free either way. */
bool saves_load_best(Saves *saves, const char *room, Script *script);

/* Keeps the run unless the one on disk is as fast. */
void saves_store_best(Saves *saves, const char *room, const Attempt *attempt);

/* A WriteFunction for a finished Attempt, as a recording. */
void attempt_write(FILE *file, const void *data);

/* evenfall-N.EXTENSION, not yet taken, in the current folder or else beside the saves. */
Path saves_new_file(const Saves *saves, const char *extension);
