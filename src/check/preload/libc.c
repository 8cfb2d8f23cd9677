/* The C library's clocks, sleeps, timed waits and seeds, answered from the made-up clock. SDL's
 * clocks, std::chrono and Python's are all built on these. */
#include "check/preload/preload.h"

#include <errno.h>
#include <poll.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <sys/select.h>
#include <sys/time.h>
#include <time.h>

#define UPTIME_NS (1000 * SECOND_NS)
#define LONGEST_S (INT64_MAX / SECOND_NS / 2)

static int64_t to_ns(const struct timespec *time) {
    return SDL_min(time->tv_sec, LONGEST_S) * SECOND_NS + time->tv_nsec;
}

static struct timespec from_ns(int64_t ns) {
    return (struct timespec){ns / SECOND_NS, ns % SECOND_NS};
}

static int64_t origin_ns(clockid_t clock) {
    bool dated = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE || clock == CLOCK_TAI;
    return dated ? DATE_NS : UPTIME_NS;
}

HOOK(int, clock_gettime, (clockid_t clock, struct timespec *time)) {
    if (!clock_is_made_up()) {
        FIND_NEXT(clock_gettime)
        return next(clock, time);
    }
    *time = from_ns(origin_ns(clock) + clock_read());
    return 0;
}

HOOK(int, gettimeofday, (struct timeval * time, struct timezone *zone)) {
    struct timespec now;
    hook_clock_gettime(CLOCK_REALTIME, &now);
    if (time) {
        *time = (struct timeval){now.tv_sec, now.tv_nsec / 1000};
    }
    if (zone) {
        *zone = (struct timezone){0};
    }
    return 0;
}

HOOK(time_t, time, (time_t * copy)) {
    struct timespec now;
    hook_clock_gettime(CLOCK_REALTIME, &now);
    if (copy) {
        *copy = now.tv_sec;
    }
    return now.tv_sec;
}

HOOK(int, timespec_get, (struct timespec * time, int base)) {
    return hook_clock_gettime(base == TIME_UTC ? CLOCK_REALTIME : CLOCK_MONOTONIC, time) ? 0 : base;
}

HOOK(clock_t, clock, (void)) {
    FIND_NEXT(clock)
    return clock_is_made_up() ? clock_read() / (SECOND_NS / CLOCKS_PER_SEC) : next();
}

/* False if the sleep is for the C library to do. */
static bool slept(int64_t ns) {
    if (!clock_is_made_up()) {
        return false;
    }
    clock_sleep_until(clock_now() + ns);
    return true;
}

HOOK(int, clock_nanosleep,
     (clockid_t clock, int flags, const struct timespec *time, struct timespec *left)) {
    FIND_NEXT(clock_nanosleep)
    int64_t from = flags & TIMER_ABSTIME ? origin_ns(clock) + clock_now() : 0;
    return slept(to_ns(time) - from) ? 0 : next(clock, flags, time, left);
}

HOOK(int, nanosleep, (const struct timespec *span, struct timespec *left)) {
    FIND_NEXT(nanosleep)
    return slept(to_ns(span)) ? 0 : next(span, left);
}

HOOK(int, thrd_sleep, (const struct timespec *span, struct timespec *left)) {
    return hook_nanosleep(span, left);
}

HOOK(int, usleep, (useconds_t microseconds)) {
    FIND_NEXT(usleep)
    return slept(microseconds * INT64_C(1000)) ? 0 : next(microseconds);
}

HOOK(unsigned, sleep, (unsigned seconds)) {
    FIND_NEXT(sleep)
    return slept(seconds * SECOND_NS) ? 0 : next(seconds);
}

/* With no files to watch, these two are sleeps. */
HOOK(int, select, (int count, fd_set *in, fd_set *out, fd_set *errors, struct timeval *span)) {
    FIND_NEXT(select)
    bool sleeps = span && (count == 0 || (!in && !out && !errors));
    return sleeps && slept(to_ns(&(struct timespec){span->tv_sec, span->tv_usec * 1000}))
               ? 0
               : next(count, in, out, errors, span);
}

HOOK(int, poll, (struct pollfd * files, nfds_t count, int ms)) {
    FIND_NEXT(poll)
    return count == 0 && ms > 0 && slept(MILLISECONDS(ms)) ? 0 : next(files, count, ms);
}

/* A deadline was worked out from the made-up clock, and the kernel knows only the real ones. */
typedef struct Wait {
    sem_t *semaphore;
    pthread_cond_t *condition;
    pthread_mutex_t *mutex;
    int error;
} Wait;

static bool attempt_wait(void *user, int64_t real_wait_ns);

static int wait_until(Wait wait, const struct timespec *deadline) {
    /* Which clock a condition variable keeps is hidden, but a date is far larger than an uptime. */
    int64_t deadline_ns = to_ns(deadline);
    deadline_ns -= deadline_ns > DATE_NS / 2 ? DATE_NS : UPTIME_NS;
    bool ended = clock_wait_until(deadline_ns, attempt_wait, &wait, wait.condition);
    return ended ? wait.error : ETIMEDOUT;
}

static int wait_for_semaphore(sem_t *semaphore, const struct timespec *deadline) {
    errno = wait_until((Wait){.semaphore = semaphore}, deadline);
    return errno ? -1 : 0;
}

HOOK(int, sem_timedwait, (sem_t * semaphore, const struct timespec *deadline)) {
    FIND_NEXT(sem_timedwait)
    return (clock_is_made_up() ? wait_for_semaphore : next)(semaphore, deadline);
}

HOOK(int, sem_clockwait, (sem_t * semaphore, clockid_t clock, const struct timespec *deadline)) {
    FIND_NEXT(sem_clockwait)
    return clock_is_made_up() ? wait_for_semaphore(semaphore, deadline)
                              : next(semaphore, clock, deadline);
}

HOOK(int, pthread_cond_timedwait,
     (pthread_cond_t * condition, pthread_mutex_t *mutex, const struct timespec *deadline)) {
    FIND_NEXT(pthread_cond_timedwait)
    return clock_is_made_up() ? wait_until((Wait){NULL, condition, mutex, 0}, deadline)
                              : next(condition, mutex, deadline);
}

HOOK(int, pthread_cond_clockwait,
     (pthread_cond_t * condition, pthread_mutex_t *mutex, clockid_t clock,
      const struct timespec *deadline)) {
    FIND_NEXT(pthread_cond_clockwait)
    return clock_is_made_up() ? wait_until((Wait){NULL, condition, mutex, 0}, deadline)
                              : next(condition, mutex, clock, deadline);
}

static bool attempt_wait(void *user, int64_t real_wait_ns) {
    Wait *wait = user;
    struct timespec deadline = from_ns(real_ns() + real_wait_ns);
    if (wait->semaphore) {
        FIND_NEXT(sem_clockwait)
        wait->error = next(wait->semaphore, CLOCK_MONOTONIC, &deadline) ? errno : 0;
    } else {
        FIND_NEXT(pthread_cond_clockwait)
        wait->error = next(wait->condition, wait->mutex, CLOCK_MONOTONIC, &deadline);
    }
    return wait->error != ETIMEDOUT;
}

/* The same seed in every run, so that a level made at random is one level. */
HOOK(ssize_t, getrandom, (unsigned char *bytes, size_t size, unsigned flags)) {
    static atomic_uint drawn;
    if (!clock_is_made_up()) {
        FIND_NEXT(getrandom)
        return next(bytes, size, flags);
    }
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (unsigned char)(mix(mix(0, drawn++), 0) >> 8);
    }
    return (ssize_t)size;
}

/* std::random_device asks the processor, so it is answered where libstdc++ defines it. */
HOOK(unsigned, _ZNSt13random_device9_M_getvalEv, (void *device)) {
    unsigned value = 0;
    (void)device;
    hook_getrandom((unsigned char *)&value, sizeof value, 0);
    return value;
}
