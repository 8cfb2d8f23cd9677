/* Watches the level and tuning files that were named on the command line, and reads them again
 * when they are saved. */
#pragma once

#include "sim/level.h"
#include "store/tuning_source.h"

typedef struct FileWatcher {
    const char *level_path; /* or NULL */
    TuningSource tuning;
    Problem level_mistake, tuning_mistake; /* "" while the file is good */

    uint64_t level_version, tuning_version;
    Level *levels; /* every version read, since a queued event may still name an old one */
} FileWatcher;

void watcher_start(FileWatcher *watcher, const char *level_path, const TuningSource *tuning);

/* The new level if the file has changed and is good, otherwise NULL. */
const Level *watcher_new_level(FileWatcher *watcher);

/* Likewise; *tuning is set only on success. */
bool watcher_new_tuning(FileWatcher *watcher, Tuning *tuning);

/* What is wrong with either file, or "". */
const char *watcher_mistake(const FileWatcher *watcher);

void watcher_free(FileWatcher *watcher);
