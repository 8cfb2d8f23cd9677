/* The made-up clock, and the threads that sleep on it.
 *
 * It moves only when the leader presents, sleeps or spins. Before it moves, every other thread gets
 * to finish what it is doing, and it stops at each sleeper's time to let that thread run. So a game
 * with a timer, a loader or a physics thread does the same thing in every run. */
#include "check/recorder/recorder.h"

#include <dirent.h>
#include <fcntl.h>
#include <linux/futex.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_SLEEPERS = 64, MAX_THREADS = 256, MAX_BUSY = 16, FREE_READS = 100, QUICK_YIELDS = 50 };
enum { VACANT, TAKEN, ASLEEP, WOKEN };

#define GLANCE_NS INT64_C(500000)
#define PATIENCE_NS (3 * SECOND_NS)

/* What a frame costs the processor. The rest of it is spent waiting for the display. */
#define FRAME_WORK_NS MILLISECONDS(1)

typedef struct Sleeper {
    atomic_int state, thread;
    _Atomic int64_t wake_ns;
    pthread_cond_t *condition;
} Sleeper;

static _Atomic int64_t now_ns, processor_ns;
static atomic_int leader; /* 0 for the thread that the process began with */
static atomic_flag moving = ATOMIC_FLAG_INIT;
static int idle_reads;
static Sleeper sleepers[MAX_SLEEPERS];
static pthread_mutex_t conditions = PTHREAD_MUTEX_INITIALIZER; /* a sleeper's outlives its use */
static int busy_threads[MAX_BUSY]; /* those that never rest, and are no longer waited for */

static int this_thread(void) {
    static _Thread_local int thread;
    if (!thread) {
        thread = (int)real_syscall(SYS_gettid, 0, 0, 0, 0, 0, 0);
    }
    return thread;
}

static bool leads(void) {
    if (!leader) {
        leader = getpid();
    }
    return this_thread() == leader;
}

int64_t real_ns(void) {
    struct timespec time;
    real_syscall(SYS_clock_gettime, CLOCK_MONOTONIC, (long)&time, 0, 0, 0, 0);
    return time.tv_sec * SECOND_NS + time.tv_nsec;
}

/* Really sleeps, but no longer than the word keeps its value. */
static void doze(atomic_int *word, int value, int64_t ns) {
    struct timespec span = {ns / SECOND_NS, ns % SECOND_NS};
    real_syscall(SYS_futex, (long)word, FUTEX_WAIT_PRIVATE, value, (long)&span, 0, 0);
}

/* One that waits on a condition takes its bed before it can hear a broadcast, so only the kernel
   can say when it is ready. */
static bool is_asleep(int thread) {
    for (int i = 0; i < MAX_SLEEPERS; i++) {
        if (sleepers[i].state == ASLEEP && sleepers[i].thread == thread && !sleepers[i].condition) {
            return true;
        }
    }
    return false;
}

/* The process's threads, each with its file of status kept open, which is several times quicker. */
static struct {
    pthread_mutex_t lock;
    int threads[MAX_THREADS], files[MAX_THREADS];
    int count;
} census = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void take_census(void) {
    while (census.count > 0) {
        close(census.files[--census.count]);
    }
    DIR *list = opendir("/proc/self/task");
    for (const struct dirent *entry = NULL;
         list && census.count < MAX_THREADS && (entry = readdir(list));) {
        char path[64];
        int thread = (int)strtol(entry->d_name, NULL, 10);
        snprintf(path, sizeof path, "/proc/self/task/%d/stat", thread);
        if (thread) {
            census.threads[census.count] = thread;
            census.files[census.count++] = open(path, O_RDONLY | O_CLOEXEC);
        }
    }
    if (list) {
        closedir(list);
    }
}

/* The kernel's letter for it, or 0 if it has ended. */
static char thread_state(int file) {
    char text[128];
    ssize_t size = pread(file, text, sizeof text - 1, 0);
    text[size > 0 ? size : 0] = '\0';
    const char *name_end = strrchr(text, ')');
    return (char)(name_end ? name_end[2] : 0);
}

static bool is_always_busy(int thread) {
    for (int i = 0; i < MAX_BUSY; i++) {
        if (busy_threads[i] == thread) {
            return thread != leader;
        }
    }
    return false;
}

/* Another thread that has something to do, or 0. */
static int working_thread(void) {
    for (int i = 0; i < MAX_SLEEPERS; i++) {
        if (sleepers[i].state == WOKEN && !sleepers[i].condition) {
            return sleepers[i].thread;
        }
    }
    struct stat tasks = {0};
    int found = 0;
    stat("/proc/self/task", &tasks);
    pthread_mutex_lock(&census.lock);
    if ((int)tasks.st_nlink - 2 != census.count) {
        take_census();
    }
    for (int i = 0, retaken = 0; !found && i < census.count; i++) {
        int thread = census.threads[i];
        bool matters = thread != this_thread() && !is_asleep(thread) && !is_always_busy(thread);
        int state = matters ? thread_state(census.files[i]) : 'S';
        if (!state && !retaken++) {
            take_census();
            i = -1;
        }
        found = state == 'R' || state == 'D' ? thread : 0;
    }
    pthread_mutex_unlock(&census.lock);
    return found;
}

static void let_threads_finish(void) {
    static int busy_count;
    static atomic_int never;
    int64_t began_ns = 0;
    for (int thread = 0; (thread = working_thread());) {
        began_ns = began_ns ? began_ns : real_ns();
        int64_t waited_ns = real_ns() - began_ns;
        if (waited_ns > PATIENCE_NS) {
            busy_threads[busy_count++ % MAX_BUSY] = thread;
            return;
        }
        if (waited_ns < GLANCE_NS / 2) {
            sched_yield();
        } else {
            doze(&never, 0, SDL_min(waited_ns / 4, GLANCE_NS));
        }
    }
}

static Sleeper *first_sleeper(void) {
    Sleeper *first = NULL;
    for (Sleeper *sleeper = sleepers; sleeper < sleepers + MAX_SLEEPERS; sleeper++) {
        if (sleeper->state == ASLEEP && (!first || sleeper->wake_ns < first->wake_ns)) {
            first = sleeper;
        }
    }
    return first;
}

static bool is_due(const Sleeper *sleeper, int64_t by_ns) {
    return sleeper && sleeper->wake_ns <= by_ns;
}

static void wake(Sleeper *sleeper) {
    int expected = ASLEEP;
    pthread_mutex_lock(&conditions);
    if (atomic_compare_exchange_strong(&sleeper->state, &expected, WOKEN)) {
        now_ns = later(now_ns, sleeper->wake_ns);
        if (sleeper->condition) {
            pthread_cond_broadcast(sleeper->condition);
        }
        real_syscall(SYS_futex, (long)&sleeper->state, FUTEX_WAKE_PRIVATE, 1, 0, 0, 0);
    }
    pthread_mutex_unlock(&conditions);
}

static void advance(int64_t to_ns) {
    while (atomic_flag_test_and_set(&moving)) {
        sched_yield();
    }
    for (Sleeper *due = NULL; is_due(due = first_sleeper(), to_ns);) {
        int thread = due->thread;
        int yields = due->condition ? 0 : QUICK_YIELDS;
        wake(due);
        /* Most only do a little, and are soon asleep again. */
        for (int tries = 0; tries < yields && !is_asleep(thread); tries++) {
            sched_yield();
        }
        if (!is_asleep(thread) || !is_due(first_sleeper(), to_ns)) {
            let_threads_finish();
        }
    }
    now_ns = later(now_ns, to_ns);
    atomic_flag_clear(&moving);
    end_run_if_due();
}

/* When the leader is itself waiting for a sleeper, as when it joins a thread, nobody would move the
   clock. So once all the threads have rested for as long as the first sleeper asked, it wakes.
   They may be waiting for another process, which takes no time unless it never ends. */
static void wake_if_all_rest(Sleeper *sleeper, int64_t *resting_since_ns) {
    static bool helper_stays;
    if (first_sleeper() != sleeper || atomic_flag_test_and_set(&moving)) {
        *resting_since_ns = real_ns();
        return;
    }
    bool has_helper = waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0;
    if (working_thread()) {
        *resting_since_ns = real_ns();
    } else if (has_helper && !helper_stays) {
        helper_stays = real_ns() - *resting_since_ns > PATIENCE_NS;
    } else if (real_ns() - *resting_since_ns > later(sleeper->wake_ns - now_ns, 4 * GLANCE_NS)) {
        wake(sleeper);
    }
    atomic_flag_clear(&moving);
}

static Sleeper *take_bed(int64_t wake_ns, pthread_cond_t *condition) {
    for (Sleeper *sleeper = sleepers; sleeper < sleepers + MAX_SLEEPERS; sleeper++) {
        int expected = VACANT;
        if (atomic_compare_exchange_strong(&sleeper->state, &expected, TAKEN)) {
            sleeper->thread = this_thread();
            sleeper->wake_ns = wake_ns;
            sleeper->condition = condition;
            sleeper->state = ASLEEP;
            return sleeper;
        }
    }
    return NULL;
}

static void leave_bed(void *sleeper) {
    pthread_mutex_lock(&conditions);
    ((Sleeper *)sleeper)->state = VACANT;
    pthread_mutex_unlock(&conditions);
}

static bool wait_to_be_woken(Sleeper *sleeper, Attempt attempt, void *user) {
    if (sleeper->condition && attempt) {
        return attempt(user, sleeper->wake_ns - now_ns + MILLISECONDS(100)) &&
               sleeper->state == ASLEEP;
    }
    int64_t resting_since_ns = real_ns();
    while (sleeper->state == ASLEEP) {
        if (!attempt) {
            doze(&sleeper->state, ASLEEP, 4 * GLANCE_NS);
            pthread_testcancel();
        } else if (attempt(user, GLANCE_NS)) {
            return true;
        }
        wake_if_all_rest(sleeper, &resting_since_ns);
    }
    return false;
}

/* The thread may be cancelled as it sleeps. */
static bool sleep_in(Sleeper *sleeper, Attempt attempt, void *user) {
    volatile bool ended = false;
    pthread_cleanup_push(leave_bed, sleeper);
    ended = wait_to_be_woken(sleeper, attempt, user);
    pthread_cleanup_pop(1);
    return ended;
}

bool really_sleep(void *unused, int64_t ns) {
    static atomic_int never;
    (void)unused;
    doze(&never, 0, ns);
    return false;
}

bool clock_wait_until(int64_t wake_ns, Attempt attempt, void *user, pthread_cond_t *condition) {
    int64_t wait_ns = later(wake_ns - now_ns, 0);
    bool leading = leads();
    Sleeper *sleeper = attached() && !leading && wait_ns ? take_bed(wake_ns, condition) : NULL;
    bool ended = false;
    if (sleeper) {
        ended = sleep_in(sleeper, attempt, user);
    } else if (attempt || (wait_ns > 0 && (!attached() || !leading))) {
        /* A launcher or a helper has no frames to keep pace with, so it really waits. So does the
         * leader, unless this is a frame's wait and no thread could end it. */
        bool hopeless = attached() && leading && wait_ns <= MILLISECONDS(100) &&
                        !working_thread() && !is_due(first_sleeper(), wake_ns);
        ended = (attempt ? attempt : really_sleep)(user, hopeless ? 0 : wait_ns);
    }
    if (leading && !ended && wait_ns) {
        if (attached()) {
            let_threads_finish();
        }
        idle_reads = 0;
        advance(wake_ns);
    }
    return ended;
}

void clock_sleep_until(int64_t wake_ns) {
    clock_wait_until(wake_ns, NULL, NULL, NULL);
}

bool clock_is_made_up(void) {
    attach_if_waiting();
    return has_orders() && !orders.recording;
}

int64_t clock_now(void) {
    return now_ns;
}

int64_t clock_read(void) {
    if (leads() && ++idle_reads > FREE_READS) {
        idle_reads = SDL_min(idle_reads, 20 * FREE_READS);
        int64_t spin_ns = idle_reads < 20 * FREE_READS ? 1000 : 20000;
        processor_ns += spin_ns;
        advance(now_ns + spin_ns);
    } else if (!leads() && attached()) {
        /* Another thread that spins on the clock would never let it move. */
        static _Thread_local int reads;
        static _Thread_local int64_t read_ns;
        reads = now_ns == read_ns ? reads + 1 : 0;
        read_ns = now_ns;
        if (reads > 10 * FREE_READS) {
            clock_sleep_until(now_ns + MILLISECONDS(1));
        }
    }
    return now_ns;
}

int64_t clock_processor_time(void) {
    clock_read();
    return processor_ns;
}

void clock_note_work(void) {
    idle_reads = 0;
}

void clock_end_frame(void) {
    leader = this_thread();
    idle_reads = 0;
    processor_ns += FRAME_WORK_NS;
}
