#include "host.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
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

bool host_fill_the_disk(bool full) {
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    if (getrlimit(RLIMIT_FSIZE, &limit) != 0) {
        abort();
    }
    limit.rlim_cur = full ? 16 : limit.rlim_max;
    if (setrlimit(RLIMIT_FSIZE, &limit) != 0) {
        abort();
    }
    return true;
}

FILE *memory_file_open(MemoryFile *memory) {
    return memory->file = open_memstream(&memory->text, &memory->size);
}

void memory_file_close(MemoryFile *memory) {
    fclose(memory->file);
}
