#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

typedef struct WidePath {
    wchar_t text[MAX_PATH_BYTES];
} WidePath;

static WidePath widen(const char *text) {
    WidePath wide = {{0}};
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, MAX_PATH_BYTES);
    return wide;
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

FileStatus system_status(const char *path) {
    /* With no access asked for, this opens folders, and files that are in use. */
    HANDLE file =
        CreateFileW(widen(path).text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return (FileStatus){.kind = FILE_MISSING};
    }
    FileStatus status = {.kind = GetFileType(file) == FILE_TYPE_PIPE ? FILE_PIPE : FILE_OTHER};
    BY_HANDLE_FILE_INFORMATION info;
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &info)) {
        status = (FileStatus){
            .kind = info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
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
    return _wfopen(widen(path).text, widen(mode).text);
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

bool system_rename(const char *from, const char *to) {
    if (MoveFileExW(widen(from).text, widen(to).text, MOVEFILE_REPLACE_EXISTING)) {
        return true;
    }
    static const struct {
        DWORD windows;
        int cause;
    } causes[] = {{ERROR_ACCESS_DENIED, EACCES},  {ERROR_SHARING_VIOLATION, EBUSY},
                  {ERROR_FILE_NOT_FOUND, ENOENT}, {ERROR_PATH_NOT_FOUND, ENOENT},
                  {ERROR_DISK_FULL, ENOSPC},      {ERROR_WRITE_PROTECT, EROFS},
                  {ERROR_INVALID_NAME, EINVAL},   {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG}};
    errno = EIO;
    for (size_t i = 0; i < sizeof causes / sizeof causes[0]; i++) {
        errno = causes[i].windows == GetLastError() ? causes[i].cause : errno;
    }
    return false;
}

void system_remove(const char *path) {
    _wremove(widen(path).text);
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
    if (lock) {
        WaitForSingleObject(lock, 1000);
    }
    return (intptr_t)lock;
}

void system_unlock(intptr_t lock) {
    if (lock) {
        ReleaseMutex((HANDLE)lock);
        CloseHandle((HANDLE)lock);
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

void system_drop_empty_variable(const char *name) {
    (void)name;
}
