/* The C library's calls that take a path, sent to the run's copies. These stand in every process of
 * a run, from its start. The library's calls to itself can't be caught, so each variant is here. */
#include "check/preload/copies.h"
#include "check/preload/preload.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#define AT(folder, path, use) redirect(folder, path, use, &(Copy){""})
#define HERE(path, use) AT(AT_FDCWD, path, use)
#define FOLLOWING(flags, use) ((flags)&AT_SYMLINK_NOFOLLOW ? use##_NAME : (use))

/* A hook that only passes other arguments on. */
#define PASS(type, name, parameters, ...)                                                          \
    HOOK(type, name, parameters) {                                                                 \
        FIND_NEXT(name)                                                                            \
        return next(__VA_ARGS__);                                                                  \
    }
#define PASS_AND_64(type, name, parameters, ...)                                                   \
    PASS(type, name, parameters, __VA_ARGS__) PASS(type, name##64, parameters, __VA_ARGS__)

/* Opening */

static Use use_of_flags(int flags) {
    if (flags & O_CREAT && flags & O_EXCL) {
        return MAKE_NAME;
    }
    if (flags & O_TRUNC) {
        return REPLACE;
    }
    if ((flags & O_ACCMODE) != O_RDONLY || flags & O_CREAT) {
        return CHANGE;
    }
    return flags & O_NOFOLLOW ? READ_NAME : READ;
}

static Use use_of_mode(const char *mode) {
    if (strchr(mode, 'x')) {
        return MAKE_NAME;
    }
    if (*mode == 'w') {
        return REPLACE;
    }
    return *mode == 'a' || strchr(mode, '+') ? CHANGE : READ;
}

/* An allocator may open a file as it starts, when dlsym can't yet be called. */
static int open_at(int folder, const char *path, int flags, int mode) {
    return (int)syscall(SYS_openat, folder, AT(folder, path, use_of_flags(flags)),
                        flags | O_LARGEFILE, mode);
}

/* The second is what _FORTIFY_SOURCE calls when the flags are not a constant. */
#define OPEN_HOOKS(name, folder, ...)                                                              \
    HOOK(int, name, (__VA_ARGS__, int flags, ...)) {                                               \
        va_list arguments;                                                                         \
        va_start(arguments, flags);                                                                \
        bool creates = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE;                        \
        int mode = creates ? va_arg(arguments, int) : 0;                                           \
        va_end(arguments);                                                                         \
        return open_at(folder, path, flags, mode);                                                 \
    }                                                                                              \
    HOOK(int, __##name##_2, (__VA_ARGS__, int flags)) {                                            \
        return open_at(folder, path, flags, 0);                                                    \
    }
OPEN_HOOKS(open, AT_FDCWD, const char *path)
OPEN_HOOKS(open64, AT_FDCWD, const char *path)
OPEN_HOOKS(openat, folder, int folder, const char *path)
OPEN_HOOKS(openat64, folder, int folder, const char *path)

/* clang-format off */
PASS_AND_64(int, creat, (const char *path, mode_t mode), HERE(path, REPLACE), mode)
PASS_AND_64(FILE *, fopen, (const char *path, const char *mode), HERE(path, use_of_mode(mode)), mode)
PASS_AND_64(FILE *, freopen, (const char *path, const char *mode, FILE *file),
            HERE(path, use_of_mode(mode)), mode, file)

/* Looking */

PASS_AND_64(int, stat, (const char *path, void *status), HERE(path, READ), status)
PASS_AND_64(int, lstat, (const char *path, void *status), HERE(path, READ_NAME), status)
PASS_AND_64(int, fstatat, (int folder, const char *path, void *status, int flags),
            folder, AT(folder, path, FOLLOWING(flags, READ)), status, flags)
PASS(int, statx, (int folder, const char *path, int flags, unsigned mask, void *status),
     folder, AT(folder, path, FOLLOWING(flags, READ)), flags, mask, status)
/* A program built before glibc 2.33 has these for stat. */
PASS_AND_64(int, __xstat, (int version, const char *path, void *status),
            version, HERE(path, READ), status)
PASS_AND_64(int, __lxstat, (int version, const char *path, void *status),
            version, HERE(path, READ_NAME), status)
PASS_AND_64(int, __fxstatat, (int version, int folder, const char *path, void *status, int flags),
            version, folder, AT(folder, path, FOLLOWING(flags, READ)), status, flags)
PASS_AND_64(int, statvfs, (const char *path, void *status), HERE(path, READ), status)
PASS(int, access, (const char *path, int mode), HERE(path, READ), mode)
PASS(int, eaccess, (const char *path, int mode), HERE(path, READ), mode)
PASS(int, euidaccess, (const char *path, int mode), HERE(path, READ), mode)
PASS(int, faccessat, (int folder, const char *path, int mode, int flags),
     folder, AT(folder, path, FOLLOWING(flags, READ)), mode, flags)
PASS(ssize_t, readlinkat, (int folder, const char *path, char *text, size_t size),
     folder, AT(folder, path, READ_NAME), text, size)
PASS(void *, opendir, (const char *path), HERE(path, READ))
PASS_AND_64(int, scandir, (const char *path, void *list, void (*keep)(void), void (*order)(void)),
            HERE(path, READ), list, keep, order)
PASS(int, execv, (const char *path, char *const *words), HERE(path, READ), words)
PASS(int, execve, (const char *path, char *const *words, char *const *variables),
     HERE(path, READ), words, variables)

/* Changing */

PASS(int, truncate, (const char *path, long size), HERE(path, CHANGE), size)
PASS(int, truncate64, (const char *path, int64_t size), HERE(path, CHANGE), size)
PASS(int, chmod, (const char *path, mode_t mode), HERE(path, CHANGE), mode & 0777)
PASS(int, fchmodat, (int folder, const char *path, mode_t mode, int flags),
     folder, AT(folder, path, FOLLOWING(flags, CHANGE)), mode & 0777, flags)
PASS(int, chown, (const char *path, uid_t user, gid_t group), HERE(path, CHANGE), user, group)
PASS(int, lchown, (const char *path, uid_t user, gid_t group), HERE(path, CHANGE_NAME), user, group)
PASS(int, fchownat, (int folder, const char *path, uid_t user, gid_t group, int flags),
     folder, AT(folder, path, FOLLOWING(flags, CHANGE)), user, group, flags)
PASS(int, utime, (const char *path, const void *times), HERE(path, CHANGE), times)
PASS(int, utimes, (const char *path, const void *times), HERE(path, CHANGE), times)
PASS(int, utimensat, (int folder, const char *path, const void *times, int flags),
     folder, AT(folder, path, FOLLOWING(flags, CHANGE)), times, flags)
PASS(int, setxattr, (const char *path, const char *name, const void *value, size_t size, int flags),
     HERE(path, CHANGE), name, value, size, flags)
PASS(int, removexattr, (const char *path, const char *name), HERE(path, CHANGE), name)

/* Making and removing names */

PASS(int, mkdir, (const char *path, mode_t mode), HERE(path, MAKE_NAME), mode & 0777)
PASS(int, mkdirat, (int folder, const char *path, mode_t mode),
     folder, AT(folder, path, MAKE_NAME), mode & 0777)
PASS(int, mkfifo, (const char *path, mode_t mode), HERE(path, MAKE_NAME), mode)
PASS(int, symlink, (const char *target, const char *path), target, HERE(path, MAKE_NAME))
PASS(int, symlinkat, (const char *target, int folder, const char *path),
     target, folder, AT(folder, path, MAKE_NAME))
PASS(int, link, (const char *from, const char *to), HERE(from, CHANGE_NAME), HERE(to, MAKE_NAME))
PASS(int, linkat, (int from_folder, const char *from, int to_folder, const char *to, int flags),
     from_folder, AT(from_folder, from, flags & AT_SYMLINK_FOLLOW ? CHANGE : CHANGE_NAME),
     to_folder, AT(to_folder, to, MAKE_NAME), flags)
PASS(int, remove, (const char *path), HERE(path, REPLACE_NAME))
PASS(int, rmdir, (const char *path), HERE(path, REPLACE_NAME))
PASS(int, unlink, (const char *path), HERE(path, REPLACE_NAME))
PASS(int, unlinkat, (int folder, const char *path, int flags),
     folder, AT(folder, path, REPLACE_NAME), flags)
/* clang-format on */

/* An allocator may call this as it starts, too. */
HOOK(ssize_t, readlink, (const char *path, char *text, size_t size)) {
    return syscall(SYS_readlinkat, AT_FDCWD, HERE(path, READ_NAME), text, size);
}

HOOK(int, renameat2,
     (int from_folder, const char *from, int to_folder, const char *to, unsigned flags)) {
    from = AT(from_folder, from, CHANGE_NAME);
    to = AT(to_folder, to, flags & RENAME_EXCHANGE ? CHANGE_NAME : REPLACE_NAME);
    /* Its stand-ins would lose their originals. This error tells a program to copy and remove. */
    if (original_of(from) != from && is_real_folder(original_of(from))) {
        errno = EXDEV;
        return -1;
    }
    return (int)syscall(SYS_renameat2, from_folder, from, to_folder, to, flags);
}

HOOK(int, renameat, (int from_folder, const char *from, int to_folder, const char *to)) {
    return hook_renameat2(from_folder, from, to_folder, to, 0);
}

HOOK(int, rename, (const char *from, const char *to)) {
    return hook_renameat2(AT_FDCWD, from, AT_FDCWD, to, 0);
}

/* These fill in the last part of the name, which the caller then needs. */
static void take_name(char *pattern, const char *made) {
    const char *slash = strrchr(made, '/');
    const char *name = slash ? slash + 1 : made;
    size_t length = strlen(name);
    if (length <= strlen(pattern)) {
        memmove(pattern + strlen(pattern) - length, name, length + 1);
    }
}

static Copy place_pattern(const char *pattern) {
    Copy made;
    snprintf(made.path, sizeof made.path, "%s", HERE(pattern, REPLACE_NAME));
    return made;
}

HOOK(char *, mkdtemp, (char *pattern)) {
    FIND_NEXT(mkdtemp)
    Copy made = place_pattern(pattern);
    bool done = next(made.path) != NULL;
    take_name(pattern, made.path);
    return done ? pattern : NULL;
}

HOOK(int, mkostemps64, (char *pattern, int suffix, int flags)) {
    FIND_NEXT(mkostemps64)
    Copy made = place_pattern(pattern);
    int file = next(made.path, suffix, flags);
    take_name(pattern, made.path);
    return file;
}

#define TEMPORARY_HOOK(name, parameters, suffix, flags)                                            \
    HOOK(int, name, parameters) {                                                                  \
        return hook_mkostemps64(pattern, suffix, flags);                                           \
    }
TEMPORARY_HOOK(mkstemp, (char *pattern), 0, 0)
TEMPORARY_HOOK(mkstemp64, (char *pattern), 0, 0)
TEMPORARY_HOOK(mkstemps, (char *pattern, int suffix), suffix, 0)
TEMPORARY_HOOK(mkstemps64, (char *pattern, int suffix), suffix, 0)
TEMPORARY_HOOK(mkostemp, (char *pattern, int flags), 0, flags)
TEMPORARY_HOOK(mkostemp64, (char *pattern, int flags), 0, flags)
TEMPORARY_HOOK(mkostemps, (char *pattern, int suffix, int flags), suffix, flags)

/* The real folder if there is one, as the loader finds libraries from it without our hooks. */
HOOK(int, chdir, (const char *path)) {
    FIND_NEXT(chdir)
    path = HERE(path, READ);
    return next(is_real_folder(original_of(path)) ? original_of(path) : path);
}

HOOK(char *, realpath, (const char *path, char *room)) {
    char *found = canonicalize_file_name(HERE(path, READ));
    if (!found) {
        return NULL;
    }
    const char *original = *original_of(found) ? original_of(found) : "/";
    room = room ? memcpy(room, original, strlen(original) + 1) : strdup(original);
    free(found);
    return room;
}

HOOK(char *, __realpath_chk, (const char *path, char *room, size_t size)) {
    (void)size;
    return hook_realpath(path, room);
}
