#include "formats/file.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>

typedef struct _stat64 Status;
typedef struct WidePath {
    wchar_t text[MAX_PATH_BYTES];
} WidePath;

static const wchar_t *widen(const char *text, WidePath *wide) {
    wide->text[0] = 0;
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide->text, MAX_PATH_BYTES);
    return wide->text;
}

static FILE *open_path(const char *path, const char *mode) {
    WidePath a;
    WidePath b;
    return _wfopen(widen(path, &a), widen(mode, &b));
}

static bool status_of(const char *path, Status *status) {
    WidePath wide;
    return _wstat64(widen(path, &wide), status) == 0;
}

static void remove_path(const char *path) {
    WidePath wide;
    _wremove(widen(path, &wide));
}

static bool reach_disk(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

bool file_rename(const char *from, const char *to) {
    WidePath a;
    WidePath b;
    return MoveFileExW(widen(from, &a), widen(to, &b), MOVEFILE_REPLACE_EXISTING);
}
#else
#include <unistd.h>

typedef struct stat Status;

static FILE *open_path(const char *path, const char *mode) {
    return fopen(path, mode);
}

static bool status_of(const char *path, Status *status) {
    return stat(path, status) == 0;
}

static void remove_path(const char *path) {
    remove(path);
}

static bool reach_disk(FILE *file) {
    return fsync(fileno(file)) == 0;
}

bool file_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}
#endif

static bool cannot_write(const char *path, Problem *problem) {
    problem_write(problem,
                  "cannot write it (%s); choose a folder that exists, is yours and has room",
                  strerror(errno ? errno : EIO));
    return problem_locate(problem, path, 0);
}

FILE *file_open(const char *path, Problem *problem) {
    FILE *file = open_path(path, "rb");
    if (!file) {
        problem_write(problem, "cannot open it (%s); check the path", strerror(errno));
        problem_locate(problem, path, 0);
    }
    return file;
}

FILE *file_create(const char *path, Problem *problem) {
    FILE *file = open_path(path, "wb");
    if (!file) {
        cannot_write(path, problem);
    }
    return file;
}

bool file_finish(FILE *file, const char *path, Problem *problem) {
    bool failed = ferror(file);
    return (fclose(file) == 0 && !failed) || cannot_write(path, problem);
}

bool file_replace(const char *path, void (*write)(FILE *file, const void *data), const void *data,
                  Problem *problem) {
    char temporary[MAX_PATH_BYTES + 8];
    snprintf(temporary, sizeof temporary, "%s.new", path);
    FILE *file = open_path(temporary, "wb");
    if (!file) {
        return cannot_write(path, problem);
    }
    write(file, data);
    bool stored = fflush(file) == 0 && reach_disk(file);
    if (file_finish(file, path, problem) && stored && file_rename(temporary, path)) {
        return true;
    }
    cannot_write(path, problem);
    remove_path(temporary);
    return false;
}

bool file_check_writable(const char *path, Problem *problem) {
    Status status;
    bool existed = status_of(path, &status);
    if (existed && S_ISFIFO(status.st_mode)) {
        return true; /* opening and closing a pipe would end its reader */
    }
    FILE *file = open_path(path, "ab");
    if (!file) {
        return cannot_write(path, problem);
    }
    fclose(file);
    if (!existed) {
        remove_path(path);
    }
    return true;
}

bool file_exists(const char *path) {
    Status status;
    return status_of(path, &status);
}

static bool folder_status_of(const char *path, Status *status) {
    char folder[MAX_PATH_BYTES];
    snprintf(folder, sizeof folder, "%.*s.", (int)(file_name(path) - path), path);
    return status_of(folder, status);
}

bool file_is_same(const char *a, const char *b) {
    Status first;
    Status second;
    bool exist = status_of(a, &first) && status_of(b, &second);
    /* Files that are yet to be made are the same if their names and folders are. */
    bool known = exist || (strcmp(file_name(a), file_name(b)) == 0 && folder_status_of(a, &first) &&
                           folder_status_of(b, &second));
    if (!known || first.st_ino == 0) {
        return strcmp(a, b) == 0;
    }
    return (!exist || S_ISREG(first.st_mode)) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

uint64_t file_version(const char *path) {
    Status status;
    if (!status_of(path, &status) || !S_ISREG(status.st_mode)) {
        return 0;
    }
    uint64_t saved = (uint64_t)status.st_mtime * 1000000000;
#if defined(__APPLE__)
    saved += (uint64_t)status.st_mtimespec.tv_nsec;
#elif !defined(_WIN32)
    saved += (uint64_t)status.st_mtim.tv_nsec;
#endif
    return (saved * 31 + (uint64_t)status.st_size) * 31 + (uint64_t)status.st_ino;
}

const char *file_name(const char *path) {
    for (const char *c = path; *c; c++) {
        if (*c == '/' || *c == '\\') {
            path = c + 1;
        }
    }
    return path;
}
