/* Preloaded by the benchmark, so that the game and the baselines are measured by the same means.
 * At exit it writes to $PROBE_FILE the peak memory in KiB, then a line for each frame:
 *
 *     began_ns presented_ns waiting_cpu_ns longest_deaf_ns allocations textures
 *
 * A frame begins with its first drawing call. Allocations are the main thread's, by anyone, from
 * one present to the next; those inside a present or a pump are the window system's, and left out.
 * With $PROBE_PRESENT_MS set, each present takes that much longer, as on a slow machine. */
#define _GNU_SOURCE /* NOLINT: the name that the C library asks for */

#include <dlfcn.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* NOLINTBEGIN: these names are glibc's and SDL's. */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
int SDL_RenderClear(void *renderer);
int SDL_LockTexture(void *texture, const void *area, void **pixels, int *pitch);
void SDL_RenderPresent(void *renderer);
void SDL_PumpEvents(void);
void *SDL_CreateTexture(void *renderer, uint32_t format, int access, int width, int height);

static _Thread_local long allocations __attribute__((tls_model("initial-exec")));

void *malloc(size_t size) {
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *memory, size_t size) {
    allocations++;
    return __libc_realloc(memory, size);
}
/* NOLINTEND */

typedef struct Frame {
    long began_ns, presented_ns, waiting_cpu_ns, deaf_ns, allocations, textures;
} Frame;

enum { MAX_FRAMES = 100000 };

static Frame frames[MAX_FRAMES];
static Frame current;
static int count;
static long presented_cpu_ns, pumped_ns;

static long read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * 1000000000 + time.tv_nsec;
}

/* Declares `real`, the function that this one stands in front of. */
#define REAL(function)                                                                             \
    static __typeof__(function) *real;                                                             \
    if (!real) {                                                                                   \
        void *address = dlsym(RTLD_NEXT, #function);                                               \
        memcpy((void *)&real, (void *)&address, sizeof address);                                   \
    }

static void begin_frame(void) {
    if (current.began_ns == 0) {
        current.began_ns = read_clock(CLOCK_MONOTONIC);
        current.waiting_cpu_ns = read_clock(CLOCK_THREAD_CPUTIME_ID) - presented_cpu_ns;
    }
}

int SDL_RenderClear(void *renderer) {
    REAL(SDL_RenderClear)
    begin_frame();
    return real(renderer);
}

int SDL_LockTexture(void *texture, const void *area, void **pixels, int *pitch) {
    REAL(SDL_LockTexture)
    begin_frame();
    return real(texture, area, pixels, pitch);
}

void *SDL_CreateTexture(void *renderer, uint32_t format, int access, int width, int height) {
    REAL(SDL_CreateTexture)
    current.textures++;
    return real(renderer, format, access, width, height);
}

void SDL_PumpEvents(void) {
    REAL(SDL_PumpEvents)
    long before = allocations;
    long now_ns = read_clock(CLOCK_MONOTONIC);
    if (pumped_ns > 0 && now_ns - pumped_ns > current.deaf_ns) {
        current.deaf_ns = now_ns - pumped_ns;
    }
    pumped_ns = now_ns;
    real();
    allocations = before;
}

void SDL_RenderPresent(void *renderer) {
    REAL(SDL_RenderPresent)
    current.allocations = allocations;
    real(renderer);
    const char *slow_ms = getenv("PROBE_PRESENT_MS");
    if (slow_ms) {
        nanosleep(&(struct timespec){.tv_nsec = strtol(slow_ms, NULL, 10) * 1000000}, NULL);
    }
    allocations = 0;
    current.presented_ns = read_clock(CLOCK_MONOTONIC);
    presented_cpu_ns = read_clock(CLOCK_THREAD_CPUTIME_ID);
    if (count < MAX_FRAMES) {
        frames[count++] = current;
    }
    current = (Frame){0};
}

static long peak_kib(void) {
    char line[256];
    long kib = 0;
    FILE *status = fopen("/proc/self/status", "r");
    while (status && fgets(line, sizeof line, status)) {
        kib = strncmp(line, "VmHWM:", 6) == 0 ? strtol(line + 6, NULL, 10) : kib;
    }
    if (status) {
        fclose(status);
    }
    return kib - (long)sizeof(Frame) * count / 1024; /* less what this file has used */
}

__attribute__((destructor)) static void report(void) {
    const char *path = getenv("PROBE_FILE");
    FILE *file = path ? fopen(path, "w") : NULL;
    if (file) {
        fprintf(file, "%ld\n", peak_kib());
        for (const Frame *frame = frames; frame < frames + count; frame++) {
            fprintf(file, "%ld %ld %ld %ld %ld %ld\n", frame->began_ns, frame->presented_ns,
                    frame->waiting_cpu_ns, frame->deaf_ns, frame->allocations, frame->textures);
        }
        fclose(file);
    }
}
