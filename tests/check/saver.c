/* Changes files in each of the C library's ways, before any SDL call, and checks that it sees what
 * it did. The working folder has the files a to h, each of which holds "mine". */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MUST(condition)                                                                            \
    if (!(condition)) {                                                                            \
        perror(#condition);                                                                        \
        exit(1);                                                                                   \
    }

int fortified_open(const char *path, int flags) __asm__("__open_2");

static long size_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (long)status.st_size : -1;
}

static int put(int file) {
    return write(file, "spoilt", 6) == 6 && close(file) == 0;
}

int main(void) {
    MUST(remove("a") == 0 && size_of("a") == -1 && remove("a") != 0 && errno == ENOENT)
    MUST(put(fortified_open("b", O_WRONLY | O_APPEND)) && size_of("b") == 11)
    MUST(freopen("c", "w", stdin) && size_of("./c") == 0)
    MUST(truncate("d", 2) == 0 && size_of("d") == 2)

    int here = open(".", O_RDONLY);
    MUST(unlinkat(here, "e", 0) == 0 && access("e", F_OK) != 0)
    MUST(renameat(here, "f", here, "moved") == 0 && size_of("f") == -1 && size_of("moved") == 5)

    char temporary[] = "saveXXXXXX";
    MUST(put(mkstemp(temporary)) && rename(temporary, "g") == 0 && size_of("g") == 6)

    char full[4096];
    MUST(realpath("g", full))
    full[strlen(full) - 1] = 'h';
    MUST(put(creat(full, 0600)) && size_of("h") == 6)

    MUST(mkdir("made", 0700) == 0 && put(creat("made/ini", 0600)) && access("made/ini", R_OK) == 0)
    MUST(mkdir("made", 0700) != 0 && errno == EEXIST && creat("unmade/ini", 0600) < 0)
    MUST(chdir("made") == 0 && size_of("ini") == 6 && size_of("../d") == 2)
    return 0;
}
