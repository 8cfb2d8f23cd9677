/* What the toy asks of the machine, with `machine`: each answer must be what a real one would give.
 * With `kernel-timer` it sets a timer that cannot be made up. */
#include "toy.h"

#include <linux/futex.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/select.h>
#include <sys/syscall.h>
#include <sys/timerfd.h>
#include <sys/times.h>
#include <sys/wait.h>
#include <threads.h>
#include <time.h>
#include <unistd.h>

#define MUST(condition)                                                                            \
    if (!(condition)) {                                                                            \
        fputs("untrue: " #condition "\n", stderr);                                                 \
        exit(9);                                                                                   \
    }

static struct timespec in_20_ms(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    time.tv_nsec += 20000000;
    return (struct timespec){time.tv_sec + time.tv_nsec / 1000000000, time.tv_nsec % 1000000000};
}

static bool took_20_ms(void) {
    static Uint64 last;
    Uint64 before = last;
    last = SDL_GetPerformanceCounter();
    return fabs((double)(last - before) / (double)SDL_GetPerformanceFrequency() - 0.02) < 1e-6;
}

static void try_waits(void) {
    int ends[2];
    int word = 0;
    fd_set set;
    mtx_t mutex;
    cnd_t condition;
    MUST(pipe(ends) == 0 && mtx_init(&mutex, mtx_plain) == thrd_success &&
         cnd_init(&condition) == thrd_success && mtx_lock(&mutex) == thrd_success)
    struct pollfd file = {*ends, POLLIN, 0};
    FD_ZERO(&set);
    FD_SET(*ends, &set);
    clock_t worked = clock();
    clock_t ticks = times(&(struct tms){0});
    took_20_ms();
    MUST(poll(&file, 1, 20) == 0 && took_20_ms())
    MUST(select(*ends + 1, &set, NULL, NULL, &(struct timeval){0, 20000}) == 0 && took_20_ms())
    MUST(epoll_wait(epoll_create1(0), &(struct epoll_event){0}, 1, 20) == 0 && took_20_ms())
    struct timespec deadline = in_20_ms(CLOCK_REALTIME);
    int result = thrd_success;
    while (result == thrd_success) {
        result = cnd_timedwait(&condition, &mutex, &deadline);
    }
    MUST(result == thrd_timedout && took_20_ms())
    deadline = in_20_ms(CLOCK_MONOTONIC);
    MUST(syscall(SYS_futex, &word, FUTEX_WAIT_BITSET, 0, &deadline, NULL, -1) < 0 && took_20_ms())
    MUST(clock() == worked && times(&(struct tms){0}) - ticks == sysconf(_SC_CLK_TCK) / 10)
    MUST(write(ends[1], "", 1) == 1 && poll(&file, 1, 20) == 1 && !took_20_ms())
}

static int doze(void *unused) {
    (void)unused;
    SDL_Delay(2);
    return 0;
}

/* Another process takes no time, though a thread sleeps meanwhile, as the sound's does. */
static void try_helpers(void) {
    SDL_Thread *sleeper = SDL_CreateThread(doze, "sleeper", NULL);
    Uint64 before = SDL_GetPerformanceCounter();
    for (int asks = 0; asks < 2; asks++) {
        pid_t helper = fork();
        if (helper == 0) {
            _exit((int)syscall(SYS_nanosleep, &(struct timespec){0, 10000000}, NULL));
        }
        MUST(waitpid(helper, NULL, asks ? WNOHANG : 0) == helper)
        MUST(SDL_GetPerformanceCounter() == before)
    }
    SDL_WaitThread(sleeper, NULL);
}

static void try_display(void) {
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_RendererInfo info;
    SDL_DisplayMode mode;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    MUST(SDL_CreateWindowAndRenderer(64, 64, 0, &window, &renderer) == 0)
    MUST(SDL_GetRendererInfo(renderer, &info) == 0 && info.flags & SDL_RENDERER_PRESENTVSYNC)
    MUST(SDL_GetKeyboardFocus() == window && SDL_GetCurrentDisplayMode(0, &mode) == 0)
    SDL_RenderPresent(renderer);
    Uint64 before = SDL_GetPerformanceCounter();
    SDL_RenderPresent(renderer);
    double fps =
        (double)SDL_GetPerformanceFrequency() / (double)(SDL_GetPerformanceCounter() - before);
    MUST(mode.refresh_rate == (int)fmax(60, round(fps)))
    SDL_DestroyWindow(window);
}

double try_machine(void) {
    if (chosen("kernel-timer")) {
        timerfd_settime(timerfd_create(CLOCK_MONOTONIC, 0), 0, &(struct itimerspec){{1, 0}, {1, 0}},
                        NULL);
    }
    if (!chosen("machine")) {
        return 0;
    }
    unsigned char entropy = 0;
    MUST(tmpfile() && getentropy(&entropy, 1) == 0)
    try_display();
    try_waits();
    try_helpers();
    return entropy % 16;
}
