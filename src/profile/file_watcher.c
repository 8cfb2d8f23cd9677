#include "profile/file_watcher.h"

#include "platform/file.h"

#include <string.h>

void watcher_watch(FileWatcher *watcher, const char *path) {
    path = path ? path : "";
    if (strcmp(watcher->path.text, path) != 0) {
        *watcher = (FileWatcher){.path = path_join(path, ""), .version = file_version(path)};
    }
}

bool watcher_saw_a_save(FileWatcher *watcher) {
    /* An editor may remove the file for a moment while it saves. */
    uint64_t version = *watcher->path.text ? file_version(watcher->path.text) : 0;
    if (version == 0 || version == watcher->version) {
        return false;
    }
    watcher->version = version;
    watcher->mistake.text[0] = '\0';
    return true;
}
