/* Measures key times on slow frames, for docs/ports.md. A thread taps a key with SendInput, and
 * each hold as evenfall::sdl2 reports it is compared with the time between the two calls. */
#include "base/util.h"
#include "evenfall/sdl2.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

enum { TAPS = 40, HOLD_MS = 80, FRAME_MS = 95, SCAN_Z = 0x2c };

static double move_key(bool down) {
    DWORD flags = KEYEVENTF_SCANCODE | (down ? 0 : KEYEVENTF_KEYUP);
    INPUT input = {INPUT_KEYBOARD, .ki = {.wScan = SCAN_Z, .dwFlags = flags}};
    double now_ms =
        1000 * (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
    SendInput(1, &input, sizeof input);
    return now_ms;
}

static int tap(void *user) {
    double *held_ms = user;
    for (int i = 0; i < TAPS; i++) {
        Sleep((DWORD)(40 + i * 37 % FRAME_MS)); /* so that taps fall all over the frame */
        double down_ms = move_key(true);
        Sleep(HOLD_MS);
        held_ms[i] = move_key(false) - down_ms;
    }
    return 0;
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool measure(SDL_Window *window, bool system_key_times) {
    ef_sdl2_def def = ef_sdl2_def_default();
    def.system_key_times = system_key_times;
    ef_sdl2 *sdl2 = ef_sdl2_open(window, def);
    double held_ms[TAPS];
    double ms[TAPS];
    int count = 0;
    int64_t down_ns = 0;
    ef_sdl2_wait(sdl2, EF_SECOND_NS / 2);
    SDL_Thread *tapper = SDL_CreateThread(tap, "taps", held_ms);
    while (count < TAPS && ef_sdl2_wait(sdl2, 0) < 30 * EF_SECOND_NS) {
        SDL_Event event;
        for (int64_t time_ns = 0; count < TAPS && ef_sdl2_poll(sdl2, &event, &time_ns);) {
            if (event.type == SDL_KEYDOWN) {
                down_ns = time_ns;
            } else if (event.type == SDL_KEYUP) {
                ms[count++] = ns_to_ms(time_ns - down_ns);
            }
        }
        Sleep(FRAME_MS);
    }
    SDL_WaitThread(tapper, NULL);
    if (count == TAPS) {
        for (int i = 0; i < TAPS; i++) {
            ms[i] = fabs(ms[i] - held_ms[i]);
        }
        qsort(ms, TAPS, sizeof *ms, by_size);
        printf("%-8s hold error: median %.1f ms, 90th percentile %.1f ms, worst %.1f ms\n",
               ef_sdl2_key_times(sdl2), ms[TAPS / 2], ms[TAPS * 9 / 10], ms[TAPS - 1]);
    } else {
        fprintf(stderr, "only %d of %d taps arrived; leave the window in focus\n", count, TAPS);
    }
    ef_sdl2_close(sdl2);
    return count == TAPS;
}

int main(void) {
    SDL_Window *window =
        SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_CreateWindow("Holds", 0, 0, 320, 180, 0) : NULL;
    if (!window) {
        fprintf(stderr, "cannot open a window: %s\n", SDL_GetError());
        return 1;
    }
    SDL_RaiseWindow(window);
    bool measured = measure(window, true) && measure(window, false);
    SDL_Quit();
    return !measured;
}
