#include "host.h"

#include <stdlib.h>
#include <unistd.h>

bool host_make_folder(char *path, size_t size) {
    snprintf(path, size, "/tmp/evenfall-test-XXXXXX");
    return mkdtemp(path) != NULL;
}

void host_remove_folder(const char *path) {
    rmdir(path);
}

void host_set_variable(const char *name, const char *value) {
    setenv(name, value, 1);
}

FILE *memory_file_open(MemoryFile *memory) {
    return memory->file = open_memstream(&memory->text, &memory->size);
}

void memory_file_close(MemoryFile *memory) {
    fclose(memory->file);
}
