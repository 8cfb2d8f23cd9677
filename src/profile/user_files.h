/* The files that a player brings: what kind each is, a tuning among them, and when one is saved. */
#pragma once

#include "formats/tuning_file.h"
#include "platform/file.h"

typedef enum Content {
    CONTENT_LEVEL, /* or a folder of them */
    CONTENT_RECORDING,
    CONTENT_SCRIPT,
    CONTENT_TUNING,
    CONTENT_CAPTURE,
    CONTENT_BACKUP,
    CONTENT_FOREIGN,
    CONTENT_COUNT
} Content;

#define FOREIGN_ADVICE                                                                             \
    "this is no file of Evenfall's; open a room, a recording, a tuning, a capture or a backup"

/* Decides by the file's first line. A pipe is never read, and counts as not a recording. */
bool is_recording(const char *path);

/* True if the whole file reads as frame times. */
bool is_capture(const char *path);

/* Decides by what is in the file. If no parser accepts it, its extension decides, or else what
 * most of its lines look like, so that the right parser gets to say what is wrong. */
Content content_of(const char *path);

/* Where a tuning comes from: --tuning, with --set on top. All zero changes nothing. */
typedef struct TuningSource {
    const char *name; /* of a preset or a file */
    bool given[TUNING_KEY_COUNT];
    double values[TUNING_KEY_COUNT];
} TuningSource;

/* NULL if the source names a preset, or nothing. */
const char *tuning_source_file(const TuningSource *source);

/* Replaces *tuning if the source has a name, then applies its values. Check the result. */
bool tuning_load(const TuningSource *source, Tuning *tuning, Problem *problem);

/* Notices when a file that the player is editing is saved. All zero watches nothing. */
typedef struct FileWatcher {
    Path path;
    uint64_t version;
    Problem mistake; /* yours: what is wrong with the file as it stands, or "" */
} FileWatcher;

/* With NULL, it stops. Watching the same file again changes nothing. */
void watcher_watch(FileWatcher *watcher, const char *path);

/* True once after each save, which also clears the mistake. */
bool watcher_saw_a_save(FileWatcher *watcher);
