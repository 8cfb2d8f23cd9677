#include "platform/timer.h"

#include "evenfall/clock.h"

#include <SDL.h>
#include <time.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

Timer timer_start(void) {
#ifdef __linux__
    /* By default Linux may end each sleep 50 µs late. */
    prctl(PR_SET_TIMERSLACK, 1UL, 0UL, 0UL, 0UL);
#endif
    return (Timer){SDL_GetPerformanceCounter(), SDL_GetPerformanceFrequency()};
}

int64_t timer_now(const Timer *timer) {
    return ef_counter_to_ns(timer->start, SDL_GetPerformanceCounter(), timer->frequency);
}

void timer_sleep_until(const Timer *timer, int64_t wake_ns) {
    int64_t left_ns = wake_ns - timer_now(timer);
    if (left_ns <= 0) {
        return;
    }
#ifdef _WIN32
    /* Whole milliseconds are all there is; the caller spins through the rest. */
    SDL_Delay((Uint32)(left_ns / 1000000));
#else
    struct timespec span = {(time_t)(left_ns / EF_SECOND_NS), (long)(left_ns % EF_SECOND_NS)};
    nanosleep(&span, NULL);
#endif
}
