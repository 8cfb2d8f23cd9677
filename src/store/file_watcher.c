#include "store/file_watcher.h"

#include "formats/level_file.h"
#include "platform/file.h"
#include "store/read_file.h"

static bool has_changed(const char *path, uint64_t *version) {
    /* An editor may remove the file for a moment while it saves. */
    uint64_t now = path ? file_version(path) : 0;
    bool changed = now != 0 && now != *version;
    *version = changed ? now : *version;
    return changed;
}

void watcher_start(FileWatcher *watcher, const char *level_path, const TuningSource *tuning) {
    *watcher = (FileWatcher){.level_path = level_path, .tuning = *tuning};
    has_changed(level_path, &watcher->level_version);
    has_changed(tuning_source_file(tuning), &watcher->tuning_version);
}

const Level *watcher_new_level(FileWatcher *watcher) {
    Level *level = NULL;
    if (has_changed(watcher->level_path, &watcher->level_version) &&
        read_file(watcher->level_path, level_parse, (void *)&level, &watcher->level_mistake)) {
        watcher->level_mistake.text[0] = '\0';
        level->next = watcher->levels;
        watcher->levels = level;
    }
    return level;
}

bool watcher_new_tuning(FileWatcher *watcher, Tuning *tuning) {
    Tuning loaded;
    if (!has_changed(tuning_source_file(&watcher->tuning), &watcher->tuning_version) ||
        !tuning_load(&watcher->tuning, &loaded, &watcher->tuning_mistake) ||
        !tuning_check(&loaded, &watcher->tuning_mistake)) {
        return false;
    }
    watcher->tuning_mistake.text[0] = '\0';
    *tuning = loaded;
    return true;
}

const char *watcher_mistake(const FileWatcher *watcher) {
    return *watcher->level_mistake.text ? watcher->level_mistake.text
                                        : watcher->tuning_mistake.text;
}

void watcher_free(FileWatcher *watcher) {
    level_free(watcher->levels);
    watcher->levels = NULL;
}
