/* Notices when a file that the player is editing is saved. All zero watches nothing. */
#pragma once

#include "base/problem.h"
#include "platform/paths.h"

typedef struct FileWatcher {
    Path path;
    uint64_t version;
    Problem mistake; /* yours: what is wrong with the file as it stands, or "" */
} FileWatcher;

/* With NULL, it stops. Watching the same file again changes nothing. */
void watcher_watch(FileWatcher *watcher, const char *path);

/* True once after each save, which also clears the mistake. */
bool watcher_saw_a_save(FileWatcher *watcher);
