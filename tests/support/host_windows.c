#include "host.h"

#include <stdlib.h>
#include <windows.h>

static void temporary_path(char *path, size_t size, const char *extension) {
    static int count;
    char folder[MAX_PATH + 1];
    GetTempPathA(sizeof folder, folder);
    if (snprintf(path, size, "%sevenfall-test-%lu-%d%s", folder, GetCurrentProcessId(), count++,
                 extension) >= (int)size) {
        abort();
    }
}

bool host_make_folder(char *path, size_t size) {
    do {
        temporary_path(path, size, "");
    } while (GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES);
    return CreateDirectoryA(path, NULL);
}

void host_remove_folder(const char *path) {
    RemoveDirectoryA(path);
}

void host_set_variable(const char *name, const char *value) {
    _putenv_s(name, value);
}

FILE *memory_file_open(MemoryFile *memory) {
    char path[2 * MAX_PATH];
    temporary_path(path, sizeof path, ".txt");
    return memory->file = fopen(path, "w+bTD"); /* kept in memory, and deleted when it is closed */
}

void memory_file_close(MemoryFile *memory) {
    memory->size = (size_t)ftell(memory->file);
    memory->text = calloc(memory->size + 1, 1);
    rewind(memory->file);
    if (!memory->text || fread(memory->text, 1, memory->size, memory->file) != memory->size) {
        abort();
    }
    fclose(memory->file);
}
