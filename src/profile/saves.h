/* A player's files: settings, progress and best runs. Nothing here stops play: what goes wrong is
 * left in `report`, and what could not be written is tried again. A damaged file is kept.
 *
 * Another copy of the game may be open, so each save reads the file again under a lock, and changes
 * only what this copy has changed. */
#pragma once

#include "platform/file.h"
#include "profile/settings.h"

#define PROGRESS_FILE "progress.txt"

typedef struct Saves {
    Settings settings;
    Progress progress;
    Problem report; /* yours to show and clear, after any call; it names no folder */

    Path folder;             /* "" while saving is off */
    Settings settings_saved; /* as they were at the last save, or the start */
    bool progress_unsaved;
} Saves;

/* With no folder, nothing is read or written, and best runs last until saves_close. */
void saves_open(Saves *saves, const char *folder);

/* Tries once more to write whatever is unsaved, and frees all but the report. */
void saves_close(Saves *saves);

/* Takes the records that another copy of the game has set. */
void saves_refresh(Saves *saves);

/* Takes all that is better in the text of another progress file. */
bool saves_add_progress(Saves *saves, const char *text, Problem *problem);

/* Does nothing unless they have changed. */
void saves_store_settings(Saves *saves);

/* Makes a room the one that Continue goes to, if it is a built-in one after the playground. */
void saves_enter_room(Saves *saves, int room);

typedef struct Standing {
    int64_t to_beat_ns; /* the record before this run, or 0 */
    bool record;
} Standing;

/* Saves all that a finish changes. `key` is the room's. `run` is the attempt as a recording that
 * ends at the exit, which is copied. It is NULL if the attempt does not count, and then the room is
 * only cleared. */
Standing saves_finish_room(Saves *saves, const char *key, const Script *run, bool crystal);

/* The run that set the room's record; false if there is none. `script` must be zero, and needs
 * script_free either way. */
bool saves_load_best(Saves *saves, const char *key, const Level *level, Script *script);

/* STEM-N.EXTENSION, not yet taken, in the current folder or else beside the saves. */
Path saves_new_file(const Saves *saves, const char *stem, const char *extension);

/* backup.c: all of a player's rooms and records, as one file. See docs/formats.md. After success,
 * `problem` names a file that was left out, or is "". */
bool backup_write(const Saves *saves, const char *path, Problem *problem);

/* Adds what the backup has to what is there, and replaces nothing but a slower time. `added` counts
 * the rooms that were not there. */
bool backup_restore(Saves *saves, const char *path, int *added, Problem *problem);
