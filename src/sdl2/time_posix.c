#include "sdl2/key_times.h"

#include <time.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

int ef_internal_read_posix_clocks(int64_t now_ns[MAX_SYSTEM_CLOCKS]) {
    /* X servers and most compositors count the first, and a nested Weston the second. */
    static const clockid_t clocks[MAX_SYSTEM_CLOCKS] = {CLOCK_MONOTONIC, CLOCK_REALTIME};
    for (int i = 0; i < MAX_SYSTEM_CLOCKS; i++) {
        struct timespec time;
        clock_gettime(clocks[i], &time);
        now_ns[i] = time.tv_sec * EF_SECOND_NS + time.tv_nsec;
    }
    return MAX_SYSTEM_CLOCKS;
}

void ef_internal_sleep(void *user, int64_t ns) {
    (void)user;
    if (ns > 0) {
        nanosleep(&(struct timespec){(time_t)(ns / EF_SECOND_NS), (long)(ns % EF_SECOND_NS)}, NULL);
    }
}

void ef_internal_sharpen_sleep(void) {
#ifdef __linux__
    /* By default Linux may end each sleep 50 µs late. */
    prctl(PR_SET_TIMERSLACK, 1UL, 0UL, 0UL, 0UL);
#endif
}
