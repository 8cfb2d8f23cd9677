/* What the tests need that each system does its own way, in host_posix.c and host_windows.c. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Makes an empty folder with a name of its own, and writes its path. */
bool host_make_folder(char *path, size_t size);
void host_remove_folder(const char *path);

/* Sets an environment variable for every reader. On Windows, getenv misses what SDL_setenv sets. */
void host_set_variable(const char *name, const char *value);

/* A file that is text once it has been closed. The caller frees the text. */
typedef struct MemoryFile {
    FILE *file;
    char *text;
    size_t size;
} MemoryFile;

FILE *memory_file_open(MemoryFile *memory);
void memory_file_close(MemoryFile *memory);
