#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <windows.h>

typedef struct WidePath {
    wchar_t text[MAX_PATH_BYTES];
} WidePath;

static WidePath widen(const char *text) {
    WidePath wide = {{0}};
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, MAX_PATH_BYTES)) {
        wide.text[0] = 0; /* the start of a path that is too long could name another file */
    }
    return wide;
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

/* It opens folders too, and keeps no other program out. */
static HANDLE open_handle(const char *path, DWORD access) {
    return CreateFileW(widen(path).text, access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static bool is_link(const char *path) {
    DWORD attributes = GetFileAttributesW(widen(path).text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT);
}

FileStatus system_status(const char *path) {
    HANDLE file = open_handle(path, 0); /* asking for no access works on a file that is in use */
    if (file == INVALID_HANDLE_VALUE) {
        return (FileStatus){.kind = FILE_MISSING};
    }
    FileStatus status = {.kind = GetFileType(file) == FILE_TYPE_PIPE ? FILE_PIPE : FILE_OTHER};
    BY_HANDLE_FILE_INFORMATION info;
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &info)) {
        status = (FileStatus){
            .kind = info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
            .is_link = is_link(path),
            .is_read_only = info.dwFileAttributes & FILE_ATTRIBUTE_READONLY,
            .device = info.dwVolumeSerialNumber,
            .id = joined(info.nFileIndexHigh, info.nFileIndexLow),
            .saved_ns =
                joined(info.ftLastWriteTime.dwHighDateTime, info.ftLastWriteTime.dwLowDateTime) *
                100,
            .size = joined(info.nFileSizeHigh, info.nFileSizeLow)};
    }
    CloseHandle(file);
    return status;
}

FILE *system_open(const char *path, const char *mode) {
    _doserrno = 0;
    FILE *file = _wfopen(widen(path).text, widen(mode).text);
    if (!file && _doserrno == ERROR_SHARING_VIOLATION) {
        errno = EBUSY;
    } else if (!file && errno == EACCES) {
        errno = system_status(path).kind == FILE_FOLDER ? EISDIR : EACCES;
    }
    return file;
}

bool system_follow_links(const char *path, char target[MAX_PATH_BYTES]) {
    snprintf(target, MAX_PATH_BYTES, "%s", path);
    HANDLE file = is_link(path) ? open_handle(path, 0) : INVALID_HANDLE_VALUE;
    if (file == INVALID_HANDLE_VALUE) {
        return true;
    }
    WidePath wide;
    DWORD length = GetFinalPathNameByHandleW(file, wide.text, MAX_PATH_BYTES, 0);
    CloseHandle(file);
    /* If the name cannot be had, the link itself is replaced, which loses nothing. */
    if (length == 0 || length >= MAX_PATH_BYTES ||
        !WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, target, MAX_PATH_BYTES, NULL, NULL)) {
        snprintf(target, MAX_PATH_BYTES, "%s", path);
    }
    return true;
}

FILE *system_create_new(const char *path, const char *like) {
    (void)like; /* a new file takes its permissions from its folder */
    int file =
        _wopen(widen(path).text, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return file < 0 ? NULL : _fdopen(file, "wb");
}

bool system_sync(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

/* True if the file could not be replaced only because a program has it open. */
static bool is_held(const char *path) {
    HANDLE file = open_handle(path, DELETE);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(file);
    return false;
}

static int errno_of(DWORD error) {
    switch (error) {
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
        return EBUSY;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_INVALID_NAME:
        return EINVAL;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    default:
        return EIO;
    }
}

bool system_rename(const char *from, const char *to) {
    if (MoveFileExW(widen(from).text, widen(to).text,
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        return true;
    }
    /* Windows says "access denied" both for a file that is protected and for one that is open. */
    int cause = errno_of(GetLastError());
    errno = cause == EACCES && is_held(to) ? EBUSY : cause;
    return false;
}

void system_remove(const char *path) {
    _wremove(widen(path).text);
}

bool system_names_match(const char *a, const char *b) {
    return CompareStringOrdinal(widen(a).text, -1, widen(b).text, -1, TRUE) == CSTR_EQUAL;
}

void system_list(const char *folder, void (*visit)(void *user, const char *name), void *user) {
    char text[MAX_PATH_BYTES];
    WIN32_FIND_DATAW entry;
    snprintf(text, sizeof text, "%s\\*", folder);
    HANDLE listing = FindFirstFileW(widen(text).text, &entry);
    if (listing != INVALID_HANDLE_VALUE) {
        do {
            WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, text, MAX_PATH_BYTES, NULL, NULL);
            visit(user, text);
        } while (FindNextFileW(listing, &entry));
        FindClose(listing);
    }
}

intptr_t system_lock(const char *folder) {
    (void)folder; /* a user has one */
    HANDLE lock = CreateMutexW(NULL, FALSE, L"Local\\EvenfallSaves");
    if (lock && WaitForSingleObject(lock, 1000) == WAIT_TIMEOUT) {
        CloseHandle(lock);
        return NOT_LOCKED;
    }
    return lock ? (intptr_t)lock : NOT_LOCKED;
}

void system_unlock(intptr_t lock) {
    if (lock != NOT_LOCKED) {
        HANDLE mutex = (HANDLE)lock; /* NOLINT(performance-no-int-to-ptr): it began as one */
        ReleaseMutex(mutex);
        CloseHandle(mutex);
    }
}

int system_mute_errors(void) {
    return -1;
}

void system_unmute_errors(int muted) {
    (void)muted;
}

bool system_lacks_gpu(void) {
    return false;
}

const char *system_variable(const char *name) {
    static char text[3 * MAX_PATH_BYTES];
    WidePath value;
    DWORD length = GetEnvironmentVariableW(widen(name).text, value.text, MAX_PATH_BYTES);
    bool found = length > 0 && length < MAX_PATH_BYTES &&
                 WideCharToMultiByte(CP_UTF8, 0, value.text, -1, text, sizeof text, NULL, NULL);
    return found ? text : NULL;
}

void system_drop_empty_variable(const char *name) {
    (void)name;
}
