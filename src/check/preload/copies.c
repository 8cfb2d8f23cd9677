/* The copy of /a/b is COPIES_FOLDER/a/b in the run's folder. Before anything in a folder changes,
 * the folder is copied with an empty stand-in for each entry, so that the kernel itself lists it,
 * remembers what was removed and gives the right errors. A stand-in has the sticky bit, and means
 * that the real file or folder is still the one to read. */
#include "check/preload/copies.h"

#include "check/preload/preload.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

/* Our own calls go through the hooks too, though the compiler is told that they never come back. */
static _Thread_local volatile bool busy;

/* What follows `folder` in `path`, or NULL if the path is neither that folder nor in it. */
static const char *after(const char *path, const char *folder) {
    size_t length = strlen(folder);
    bool inside = strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/');
    return inside ? path + length : NULL;
}

const char *original_of(const char *path) {
    const char *in_run = run_folder() ? after(path, run_folder()) : NULL;
    const char *original = in_run ? after(in_run, "/" COPIES_FOLDER) : NULL;
    return original ? original : path;
}

bool is_real_folder(const char *path) {
    bool was_busy = busy;
    busy = true;
    struct stat status;
    bool found = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    busy = was_busy;
    return found;
}

/* Moves a path to its folder, and returns where to put the slash back. */
static char *cut_name(char *path) {
    char *slash = strrchr(path, '/');
    *slash = '\0';
    return slash;
}

/* The copy if it, or its absence, is what the game should see, and otherwise the original. */
static const char *current(const Copy *copy) {
    Copy nearest_copy = *copy;
    struct stat status = {.st_mode = S_ISVTX};
    while (lstat(nearest_copy.path, &status) != 0 && *original_of(nearest_copy.path)) {
        cut_name(nearest_copy.path);
    }
    return status.st_mode & S_ISVTX ? original_of(copy->path) : copy->path;
}

static bool append(Copy *to, const char *name, size_t length) {
    size_t used = strlen(to->path);
    size_t room = sizeof to->path - used;
    return (size_t)snprintf(to->path + used, room, "/%.*s", (int)length, name) < room;
}

static bool read_link(const char *path, Copy *target) {
    ssize_t length = readlink(path, target->path, sizeof target->path - 1);
    target->path[length > 0 ? length : 0] = '\0';
    return length > 0;
}

static bool make_full(int folder, const char *path, Copy *full) {
    char link[32];
    snprintf(link, sizeof link, "/proc/self/fd/%d", folder);
    *full->path = '\0';
    if (*path == '/') {
        return append(full, path + 1, strlen(path + 1));
    }
    return read_link(folder == AT_FDCWD ? "/proc/self/cwd" : link, full) &&
           append(full, path, strlen(path));
}

static bool is_system(const char *path) {
    return after(path, "/dev") || after(path, "/proc") || after(path, "/sys");
}

/* Adds a path to `copy`, without dots or links, so that a file has one copy however it is named.
 * False if it leads to nothing that is ever copied. */
static bool resolve(Copy *path, bool follow_last, Copy *copy) {
    size_t root = strlen(copy->path);
    char *original = copy->path + root;
    const char *rest = original_of(path->path);
    for (int links = 0; *(rest += strspn(rest, "/"));) {
        const char *name = rest;
        size_t length = strcspn(name, "/");
        rest += length;
        Copy target;
        if (length <= 2 && strspn(name, ".") == length) {
            if (length == 2 && *original) {
                cut_name(original);
            }
        } else if (!append(copy, name, length) || is_system(original) || links > MAX_LINKS) {
            return false;
        } else if ((*rest || follow_last) && read_link(current(copy), &target)) {
            if (*rest && !append(&target, rest + 1, strlen(rest + 1))) {
                return false;
            }
            cut_name(original);
            if (*target.path == '/') {
                *original = '\0';
            }
            *path = target;
            rest = original_of(path->path);
            links++;
        }
    }
    return true;
}

static void make_stand_in(const Copy *copy, bool folder) {
    Copy target;
    if (folder) {
        syscall(SYS_mkdirat, AT_FDCWD, copy->path, S_ISVTX | 0700); /* the hook drops that bit */
    } else if (read_link(original_of(copy->path), &target)) {
        (void)!symlink(target.path, copy->path);
    } else {
        close(open(copy->path, O_WRONLY | O_CREAT | O_EXCL, S_ISVTX | 0600));
    }
}

/* Does nothing unless it is a real folder that has no copy yet. */
static void copy_folder(Copy *copy) {
    const char *original = original_of(copy->path);
    DIR *real = current(copy) == original ? opendir(*original ? original : "/") : NULL;
    if (!real) {
        return;
    }
    for (char *at = strchr(copy->path + (original - copy->path), '/'); at;
         at = strchr(at + 1, '/')) {
        *at = '\0';
        make_stand_in(copy, true);
        *at = '/';
    }
    make_stand_in(copy, true);
    for (const struct dirent *entry = readdir(real); entry; entry = readdir(real)) {
        Copy inner = *copy;
        struct stat status;
        if (append(&inner, entry->d_name, strlen(entry->d_name)) &&
            lstat(original_of(inner.path), &status) == 0) {
            make_stand_in(&inner, S_ISDIR(status.st_mode));
        }
    }
    closedir(real);
    chmod(copy->path, 0700);
}

static void copy_file(const Copy *copy, const struct stat *real, bool with_contents) {
    int from = with_contents ? open(original_of(copy->path), O_RDONLY | O_CLOEXEC) : -1;
    int to = open(copy->path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    while (from >= 0 && sendfile(to, from, NULL, INT_MAX) > 0) {
    }
    fchmod(to, real->st_mode & 0777);
    futimens(to, (struct timespec[]){real->st_atim, real->st_mtim});
    close(to);
    if (from >= 0) {
        close(from);
    }
}

static const char *prepare_change(Copy *copy, Use use) {
    const char *original = original_of(copy->path);
    if (*original) {
        char *slash = cut_name(copy->path);
        copy_folder(copy);
        *slash = '/';
    }
    struct stat real;
    if (current(copy) != original || lstat(original, &real) != 0) {
        return copy->path;
    }
    if (S_ISDIR(real.st_mode)) {
        copy_folder(copy);
    } else if (!S_ISREG(real.st_mode)) {
        return use == CHANGE || use == REPLACE ? original : copy->path; /* a pipe or a device */
    } else if (use != REPLACE_NAME) {
        copy_file(copy, &real, use != REPLACE);
    }
    return copy->path;
}

static const char *choose(int folder, const char *path, Use use, Copy *copy) {
    bool reading = use == READ || use == READ_NAME;
    snprintf(copy->path, sizeof copy->path, "%s/" COPIES_FOLDER, run_folder());
    if (reading && access(copy->path, F_OK) != 0) {
        return path; /* nothing has been changed yet */
    }
    Copy full;
    if (!make_full(folder, path, &full) ||
        !resolve(&full, use == READ || use == CHANGE || use == REPLACE, copy)) {
        return path;
    }
    const char *original = original_of(copy->path);
    if (after(original, run_folder())) {
        return original;
    }
    struct stat status;
    reading |= use == MAKE_NAME && lstat(current(copy), &status) == 0; /* the call will fail */
    const char *chosen = reading ? current(copy) : prepare_change(copy, use);
    return *chosen ? chosen : "/";
}

const char *redirect(int folder, const char *path, Use use, Copy *copy) {
    if (busy || !path || !*path) {
        return path;
    }
    int error = errno;
    busy = true;
    const char *chosen = run_folder() ? choose(folder, path, use, copy) : path;
    busy = false;
    errno = error;
    return chosen;
}
