#define _DEFAULT_SOURCE /* NOLINT: the name by which the C library offers flock */

#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

intptr_t system_lock(const char *folder) {
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    for (int ms = 0;
         ms < 1000 && lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         ms++) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return lock;
}

void system_unlock(intptr_t lock) {
    if (lock >= 0) {
        close((int)lock);
    }
}
