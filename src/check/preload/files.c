/* A scratch home keeps most saves safe, but some games write beside themselves, in the working
 * folder, or in a home that they look up another way. Such a write goes to a copy in the run's
 * folder, and so does every later use of that file. */
#include "check/preload/preload.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <sys/sendfile.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef struct Copy {
    char path[PATH_MAX];
} Copy;

typedef enum Use { READING, CHANGING, REPLACING } Use;

static char base_path[PATH_MAX];

static char *get_base_path(void) {
    char *path = sdl.GetBasePath();
    snprintf(base_path, sizeof base_path, "%s", path ? path : "");
    return path;
}

void hook_base_path(SdlFunctions *table) {
    table->GetBasePath = get_base_path;
}

static bool is_under(const char *path, const char *folder) {
    return strlen(folder) > 1 && strncmp(path, folder, strlen(folder)) == 0;
}

/* False if the path is none of the user's own, and may be used as it is. */
static bool name_copy(const char *path, Copy *copy) {
    char here[PATH_MAX] = "";
    if (!attached() || !path || !*path || (*path != '/' && !getcwd(here, sizeof here)) ||
        is_under(*here ? here : path, run_folder()) ||
        !(*here || is_under(path, base_path) || is_under(path, orders.real_home))) {
        return false;
    }
    uint32_t hash = 0;
    for (const char *at = here; *at; at++) {
        hash = *at == '/' ? hash : mix(hash, (uint8_t)*at);
    }
    for (const char *at = path + (strncmp(path, "./", 2) == 0); *at; at++) {
        hash = *at == '/' ? hash : mix(hash, (uint8_t)*at);
    }
    snprintf(copy->path, sizeof copy->path, "%s/copy-%08x", run_folder(), hash);
    return true;
}

static int really_open(int folder, const char *path, int flags, int mode) {
    return (int)syscall(SYS_openat, folder, path, flags | O_LARGEFILE, mode);
}

static const char *redirect(const char *path, Use use, Copy *copy) {
    if (!name_copy(path, copy)) {
        return path;
    }
    if (syscall(SYS_faccessat, AT_FDCWD, copy->path, F_OK) == 0 || use == REPLACING) {
        return copy->path;
    }
    if (use == READING) {
        return path;
    }
    int from = really_open(AT_FDCWD, path, O_RDONLY | O_NONBLOCK, 0);
    if (from >= 0) {
        int to = really_open(AT_FDCWD, copy->path, O_WRONLY | O_CREAT, 0600);
        while (sendfile(to, from, NULL, INT_MAX) > 0) {
        }
        close(to);
        close(from);
    }
    return copy->path;
}

static bool is_unnamed(int flags) {
    return (flags & O_TMPFILE) == O_TMPFILE;
}

static int open_at(int folder, const char *path, int flags, int mode) {
    Copy copy;

    Use use = (flags & O_ACCMODE) != O_RDONLY || flags & O_CREAT ? CHANGING : READING;
    bool plain = !is_unnamed(flags) && (folder == AT_FDCWD || (path && *path == '/'));
    return really_open(folder, plain ? redirect(path, use, &copy) : path, flags, mode);
}

#define OPEN_HOOK(name, parameters, folder)                                                        \
    HOOK(int, name, parameters) {                                                                  \
        va_list arguments;                                                                         \
        va_start(arguments, flags);                                                                \
        int mode = flags & O_CREAT || is_unnamed(flags) ? va_arg(arguments, int) : 0;              \
        va_end(arguments);                                                                         \
        return open_at(folder, path, flags, mode);                                                 \
    }
OPEN_HOOK(open, (const char *path, int flags, ...), AT_FDCWD)
OPEN_HOOK(open64, (const char *path, int flags, ...), AT_FDCWD)
OPEN_HOOK(openat, (int folder, const char *path, int flags, ...), folder)
OPEN_HOOK(openat64, (int folder, const char *path, int flags, ...), folder)

HOOK(int, creat, (const char *path, int mode)) {
    return hook_open(path, O_WRONLY | O_CREAT | O_TRUNC, mode);
}

HOOK(FILE *, fopen64, (const char *path, const char *mode)) {
    FIND_NEXT(fopen64)
    Copy copy;
    return next(redirect(path, strpbrk(mode, "wa+") ? CHANGING : READING, &copy), mode);
}

HOOK(FILE *, fopen, (const char *path, const char *mode)) {
    return hook_fopen64(path, mode);
}

HOOK(int, rename, (const char *from, const char *to)) {
    FIND_NEXT(rename)
    Copy copies[2];
    return next(redirect(from, CHANGING, &copies[0]), redirect(to, REPLACING, &copies[1]));
}

HOOK(int, unlink, (const char *path)) {
    FIND_NEXT(unlink)
    Copy copy;
    return next(redirect(path, CHANGING, &copy));
}

HOOK(int, remove, (const char *path)) {
    FIND_NEXT(remove)
    Copy copy;
    return next(redirect(path, CHANGING, &copy));
}

/* The copies need no folders. */
HOOK(int, mkdir, (const char *path, unsigned mode)) {
    FIND_NEXT(mkdir)
    Copy copy;
    return name_copy(path, &copy) && access(path, F_OK) != 0 ? 0 : next(path, mode);
}
