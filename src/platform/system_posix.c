#define _DEFAULT_SOURCE /* NOLINT: the name by which the C library offers flock */

#include "platform/system.h"

#include "platform/page.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

FileStatus system_status(const char *path) {
    struct stat status;
    bool is_link = lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
    if (stat(path, &status) != 0) {
        return (FileStatus){.kind = FILE_MISSING, .is_link = is_link};
    }
    FileKind special = S_ISFIFO(status.st_mode) ? FILE_PIPE : FILE_OTHER;
    special = S_ISDIR(status.st_mode) ? FILE_FOLDER : special;
    return (FileStatus){.kind = S_ISREG(status.st_mode) ? FILE_REGULAR : special,
                        .is_link = is_link,
                        .is_read_only = !(status.st_mode & 0222) || access(path, W_OK) != 0,
                        .device = (uint64_t)status.st_dev,
                        .id = (uint64_t)status.st_ino,
                        .saved_ns = (uint64_t)status.st_mtim.tv_sec * 1000000000 +
                                    (uint64_t)status.st_mtim.tv_nsec,
                        .size = (uint64_t)status.st_size};
}

FILE *system_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool system_follow_links(const char *path, char target[MAX_PATH_BYTES]) {
    int length = snprintf(target, MAX_PATH_BYTES, "%s", path);
    for (int links = 0; links < 40 && length < MAX_PATH_BYTES; links++) {
        /* These stand for files that are open already. */
        if (strncmp(target, "/proc/", 6) == 0 || strncmp(target, "/dev/fd/", 8) == 0) {
            return false;
        }
        char next[MAX_PATH_BYTES];
        ssize_t size = readlink(target, next, sizeof next);
        if (size <= 0) {
            return true;
        }
        const char *slash = strrchr(target, '/');
        int start = *next == '/' || !slash ? 0 : (int)(slash + 1 - target);
        length = start + snprintf(target + start, (size_t)(MAX_PATH_BYTES - start), "%.*s",
                                  (int)size, next);
    }
    return false;
}

FILE *system_create_new(const char *path, const char *like) {
    struct stat status;
    FILE *file = fopen(path, "wbx");
    if (file && stat(like, &status) == 0) {
        fchmod(fileno(file), status.st_mode & 0777);
    }
    return file;
}

bool system_sync(FILE *file) {
    return fsync(fileno(file)) == 0;
}

bool system_names_match(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

void system_list(const char *folder, void (*visit)(void *user, const char *name), void *user) {
    DIR *listing = opendir(folder);
    if (listing) {
        for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
            visit(user, entry->d_name);
        }
        closedir(listing);
    }
}

#ifdef __EMSCRIPTEN__
/* Every tab has its own copy of the saves, in memory, and all share the browser's storage. A file
 * is written by renaming a new one over it, so that is when it is stored, or refused. */
bool system_rename(const char *from, const char *to) {
    errno = ENOSPC;
    if (!page_store_file(from, to)) {
        return false;
    }
    remove(
        to); /* Emscripten would bring a file that was renamed over back, once the new one goes */
    return rename(from, to) == 0;
}

void system_remove(const char *path) {
    page_remove_file(path);
    remove(path);
}

intptr_t system_lock(const char *folder) {
    if (*folder) {
        page_load_saves(folder);
    }
    return 0;
}

void system_unlock(intptr_t lock) {
    (void)lock;
}
#else
bool system_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

void system_remove(const char *path) {
    remove(path);
}

intptr_t system_lock(const char *folder) {
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    for (int ms = 0; lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         ms++) {
        if (ms == 1000) {
            close(lock);
            return NOT_LOCKED;
        }
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return lock;
}

void system_unlock(intptr_t lock) {
    if (lock != NOT_LOCKED) {
        close((int)lock);
    }
}
#endif

int system_mute_errors(void) {
    int saved = dup(STDERR_FILENO);
    int nowhere = open("/dev/null", O_WRONLY);
    if (saved >= 0 && nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
    }
    if (nowhere >= 0) {
        close(nowhere);
    }
    return saved;
}

void system_unmute_errors(int muted) {
    if (muted >= 0) {
        dup2(muted, STDERR_FILENO);
        close(muted);
    }
}

bool system_lacks_gpu(void) {
    static const char *const devices[] = {"/dev/dri",   "/dev/nvidiactl", "/dev/dxg",
                                          "/dev/mali0", "/dev/mali",      "/dev/vchiq"};
    for (size_t i = 0; i < sizeof devices / sizeof devices[0]; i++) {
        if (access(devices[i], F_OK) == 0) {
            return false;
        }
    }
    return true;
}

const char *system_variable(const char *name) {
    return getenv(name);
}

void system_drop_empty_variable(const char *name) {
    const char *value = getenv(name);
    if (value && !*value) {
        unsetenv(name);
    }
}

void console_open(void) {
    /* A program starts with its streams open. */
}

bool console_is_terminal(void) {
    return isatty(STDERR_FILENO);
}

void console_report_failure(const char *text) {
    fprintf(stderr, "evenfall: %s\n", text);
}
