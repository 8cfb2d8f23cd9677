/* The C library's clocks, sleeps and timed waits, answered from the made-up clock. SDL's
 * clocks, std::chrono and Python's are all built on these. */
#include "check/recorder/recorder.h"

#include <errno.h>
#include <linux/futex.h>
#include <poll.h>
#include <semaphore.h>
#include <stdarg.h>
#include <sys/epoll.h>
#include <sys/select.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/times.h>
#include <sys/wait.h>
#include <threads.h>
#include <time.h>
#include <unistd.h>

#define DATE_NS (1700000000 * SECOND_NS)
#define UPTIME_NS (1000 * SECOND_NS)
#define HELPERS_MS 250 /* in a whole run, since some never end */
#define LONGEST_S (INT64_MAX / SECOND_NS / 2)

static int64_t to_ns(const struct timespec *time) {
    return SDL_min(time->tv_sec, LONGEST_S) * SECOND_NS + time->tv_nsec;
}

static struct timespec from_ns(int64_t ns) {
    return (struct timespec){ns / SECOND_NS, ns % SECOND_NS};
}

/* Games seed their chance from the clock, so each seed has a date and an uptime of its own. */
static int64_t origin_ns(clockid_t clock) {
    bool dated = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE || clock == CLOCK_TAI;
    return (dated ? DATE_NS : UPTIME_NS) + orders.seed * (1009 * SECOND_NS + MILLISECONDS(dated));
}

int64_t date_at_start_ns(void) {
    return origin_ns(CLOCK_REALTIME);
}

static int64_t read_processor_time(void) {
    if (attached() && is_filming() && frames_shown() > 1) {
        reel_clue(&reel, CLUE_PROCESSOR_TIME);
    }
    return clock_processor_time();
}

HOOK(int, clock_gettime, (clockid_t clock, struct timespec *time)) {
    if (!clock_is_made_up()) {
        FIND_NEXT(clock_gettime)
        return next(clock, time);
    }
    bool counts_work =
        clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID || clock < 0;
    *time = from_ns(counts_work ? read_processor_time() : origin_ns(clock) + clock_read());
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
    return clock_is_made_up() ? (clock_t)(read_processor_time() / (SECOND_NS / CLOCKS_PER_SEC))
                              : next();
}

HOOK(clock_t, times, (struct tms * used)) {
    FIND_NEXT(times)
    if (!clock_is_made_up()) {
        return next(used);
    }
    int64_t tick_ns = SECOND_NS / sysconf(_SC_CLK_TCK);
    if (used) {
        *used = (struct tms){.tms_utime = (clock_t)(clock_processor_time() / tick_ns)};
    }
    return (clock_t)((origin_ns(CLOCK_MONOTONIC) + clock_read()) / tick_ns);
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

/* A game may ask whether a helper has ended, and sleep if not, as pygame does to list the fonts.
   How often would depend on the real machine, so helpers are given a while to end in no time. */
HOOK(pid_t, waitpid, (pid_t process, int *status, int options)) {
    FIND_NEXT(waitpid)
    static int waited_ms;
    pid_t result = next(process, status, options);
    while (result == 0 && process > 0 && waited_ms < HELPERS_MS && clock_is_made_up() &&
           attached()) {
        really_sleep(NULL, MILLISECONDS(1));
        waited_ms++;
        result = next(process, status, options);
    }
    return result;
}

/* A wait for files: one of poll's lists, select's sets, or an epoll. */
typedef struct FileWait {
    struct pollfd *files;
    fd_set *sets[3];
    struct epoll_event *events;
    int epoll, count, result;
    const sigset_t *mask;
} FileWait;

static bool attempt_files(void *user, int64_t real_wait_ns);

/* With no end, it is the kernel's to do. */
static bool is_timed(int64_t ns) {
    return ns > 0 && clock_is_made_up() && attached();
}

static int wait_for_files(FileWait wait, int64_t ns) {
    if (!clock_wait_until(clock_now() + ns, wait.count > 0 ? attempt_files : NULL, &wait, NULL)) {
        for (int i = 0; i < COUNT(wait.sets); i++) {
            if (wait.sets[i]) {
                memset(wait.sets[i], 0, (size_t)(wait.count + 7) / 8);
            }
        }
    }
    return wait.result;
}

HOOK(int, ppoll,
     (struct pollfd * files, nfds_t count, const struct timespec *span, const sigset_t *mask)) {
    FIND_NEXT(ppoll)
    return span && is_timed(to_ns(span))
               ? wait_for_files((FileWait){.files = files, .count = (int)count, .mask = mask},
                                to_ns(span))
               : next(files, count, span, mask);
}

HOOK(int, poll, (struct pollfd * files, nfds_t count, int ms)) {
    struct timespec span = from_ns(MILLISECONDS(ms));
    return hook_ppoll(files, count, ms < 0 ? NULL : &span, NULL);
}

/* What _FORTIFY_SOURCE makes of those two. */
HOOK(int, __ppoll_chk,
     (struct pollfd * files, nfds_t count, const struct timespec *span, const sigset_t *mask)) {
    return hook_ppoll(files, count, span, mask);
}

HOOK(int, __poll_chk, (struct pollfd * files, nfds_t count, int ms)) {
    return hook_poll(files, count, ms);
}

HOOK(int, pselect,
     (int count, fd_set *in, fd_set *out, fd_set *errors, const struct timespec *span,
      const sigset_t *mask)) {
    FIND_NEXT(pselect)
    FileWait wait = {
        .sets = {in, out, errors}, .count = in || out || errors ? count : 0, .mask = mask};
    return span && count <= FD_SETSIZE && is_timed(to_ns(span))
               ? wait_for_files(wait, to_ns(span))
               : next(count, in, out, errors, span, mask);
}

HOOK(int, select, (int count, fd_set *in, fd_set *out, fd_set *errors, struct timeval *span)) {
    FIND_NEXT(select)
    struct timespec fine = {span ? span->tv_sec : 0, span ? span->tv_usec * 1000 : 0};
    return is_timed(to_ns(&fine)) ? hook_pselect(count, in, out, errors, &fine, NULL)
                                  : next(count, in, out, errors, span);
}

HOOK(int, epoll_pwait,
     (int epoll, struct epoll_event *events, int count, int ms, const sigset_t *mask)) {
    FIND_NEXT(epoll_pwait)
    FileWait wait = {.events = events, .epoll = epoll, .count = count, .mask = mask};
    return is_timed(ms) ? wait_for_files(wait, MILLISECONDS(ms))
                        : next(epoll, events, count, ms, mask);
}

HOOK(int, epoll_wait, (int epoll, struct epoll_event *events, int count, int ms)) {
    return hook_epoll_pwait(epoll, events, count, ms, NULL);
}

static bool attempt_files(void *user, int64_t real_wait_ns) {
    FileWait *wait = user;
    struct timespec span = from_ns(real_wait_ns);
    if (wait->files) {
        FIND_NEXT(ppoll)
        wait->result = next(wait->files, (nfds_t)wait->count, &span, wait->mask);
    } else if (wait->events) {
        FIND_NEXT(epoll_pwait)
        int ms = (int)((real_wait_ns + MILLISECONDS(1) - 1) / MILLISECONDS(1));
        wait->result = next(wait->epoll, wait->events, wait->count, ms, wait->mask);
    } else {
        /* The sets must outlast an attempt that finds nothing. */
        FIND_NEXT(pselect)
        fd_set copies[3] = {0};
        size_t size = (size_t)(wait->count + 7) / 8;
        for (int i = 0; i < COUNT(copies); i++) {
            memmove(&copies[i], wait->sets[i] ? wait->sets[i] : &copies[i], size);
        }
        wait->result = next(wait->count, copies, copies + 1, copies + 2, &span, wait->mask);
        for (int i = 0; wait->result > 0 && i < COUNT(copies); i++) {
            memmove(wait->sets[i] ? wait->sets[i] : &copies[i], &copies[i], size);
        }
    }
    return wait->result != 0;
}

/* A deadline was worked out from the made-up clock, and the kernel knows only the real ones. */
typedef struct Wait {
    sem_t *semaphore;
    pthread_cond_t *condition;
    pthread_mutex_t *mutex;
    int error;
    const long *futex; /* the arguments of that system call */
} Wait;

static bool attempt_wait(void *user, int64_t real_wait_ns);

static int wait_until(Wait wait, const struct timespec *deadline) {
    /* Which clock a condition variable keeps is hidden, but a date is far larger than an uptime. */
    int64_t deadline_ns = to_ns(deadline);
    deadline_ns -= origin_ns(deadline_ns > DATE_NS / 2 ? CLOCK_REALTIME : CLOCK_MONOTONIC);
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
    return clock_is_made_up() ? wait_until((Wait){.condition = condition, .mutex = mutex}, deadline)
                              : next(condition, mutex, deadline);
}

HOOK(int, pthread_cond_clockwait,
     (pthread_cond_t * condition, pthread_mutex_t *mutex, clockid_t clock,
      const struct timespec *deadline)) {
    FIND_NEXT(pthread_cond_clockwait)
    return clock_is_made_up() ? wait_until((Wait){.condition = condition, .mutex = mutex}, deadline)
                              : next(condition, mutex, clock, deadline);
}

/* C11's are the same objects as POSIX's. */
HOOK(int, cnd_timedwait,
     (pthread_cond_t * condition, pthread_mutex_t *mutex, const struct timespec *deadline)) {
    int error = hook_pthread_cond_timedwait(condition, mutex, deadline);
    if (error == ETIMEDOUT) {
        return thrd_timedout;
    }
    return error ? thrd_error : thrd_success;
}

/* C++'s futures and Rust's standard library go to the kernel through this. */
HOOK(long, syscall, (long number, ...)) {
    union {
        long numbers[6];
        void *pointers[6];
    } given;
    va_list list;
    va_start(list, number);
    for (int i = 0; i < COUNT(given.numbers); i++) {
        given.numbers[i] = va_arg(list, long);
    }
    va_end(list);
    const long *a = given.numbers;
    const struct timespec *time = given.pointers[3];
    long operation = a[1] & FUTEX_CMD_MASK;
    if (number == SYS_futex && (operation == FUTEX_WAIT || operation == FUTEX_WAIT_BITSET) &&
        time && clock_is_made_up()) {
        int64_t from_now_ns =
            operation == FUTEX_WAIT ? origin_ns(CLOCK_MONOTONIC) + clock_now() : 0;
        struct timespec deadline = from_ns(from_now_ns + to_ns(time));
        errno = wait_until((Wait){.futex = a}, &deadline);
        return errno ? -1 : 0;
    }
    if (number == SYS_clock_gettime && clock_is_made_up()) {
        return hook_clock_gettime((clockid_t)a[0], given.pointers[1]);
    }
    if (number == SYS_getrandom && clock_is_made_up()) {
        fill_at_random(given.pointers[0], (size_t)a[1]);
        return a[1];
    }
    return real_syscall(number, a[0], a[1], a[2], a[3], a[4], a[5]);
}

long real_syscall(long number, long a, long b, long c, long d, long e, long f) {
    FIND_NEXT(syscall)
    return next(number, a, b, c, d, e, f);
}

static bool attempt_wait(void *user, int64_t real_wait_ns) {
    Wait *wait = user;
    struct timespec deadline = from_ns(real_ns() + real_wait_ns);
    if (wait->futex) {
        const long *a = wait->futex;
        long bits = (a[1] & FUTEX_CMD_MASK) == FUTEX_WAIT ? -1 : a[5];
        long operation = FUTEX_WAIT_BITSET | (a[1] & FUTEX_PRIVATE_FLAG);
        bool failed = real_syscall(SYS_futex, a[0], operation, a[2], (long)&deadline, 0, bits) != 0;
        wait->error = failed ? errno : 0;
    } else if (wait->semaphore) {
        FIND_NEXT(sem_clockwait)
        wait->error = next(wait->semaphore, CLOCK_MONOTONIC, &deadline) ? errno : 0;
    } else {
        FIND_NEXT(pthread_cond_clockwait)
        wait->error = next(wait->condition, wait->mutex, CLOCK_MONOTONIC, &deadline);
    }
    return wait->error != ETIMEDOUT;
}

/* These keep real time whatever we do, so a game that uses one cannot be judged. The names with 64
   are those of a 32-bit program with a 64-bit time_t. */
#define NOTICED(name)                                                                              \
    HOOK(long, name, (long a, long b, long c, long d)) {                                           \
        FIND_NEXT(name)                                                                            \
        if (clock_is_made_up() && attached()) {                                                    \
            end_run(CLUE_KERNEL_TIMER);                                                            \
        }                                                                                          \
        return next(a, b, c, d);                                                                   \
    }
NOTICED(timerfd_settime)
NOTICED(timer_settime)
NOTICED(setitimer)
NOTICED(__clock_gettime64)
NOTICED(__gettimeofday64)
