/* A game that loads SDL2 itself and calls it through dlsym. It jumps as the toy does with `euler`,
 * and reads the C library's clock. */
#include <SDL.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <time.h>

static void *library;

static void load(const char *name, void *function) {
    void *found = dlsym(library, name);
    memcpy(function, &found, sizeof found);
}

#define LOAD(name)                                                                                 \
    __typeof__(SDL_##name) *(name) = NULL;                                                         \
    load("SDL_" #name, &(name))

static double seconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(void) {
    library = dlopen("libSDL2-2.0.so.0", RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        return 1;
    }
    LOAD(CreateWindow);
    LOAD(GetWindowSurface);
    LOAD(UpdateWindowSurface);
    LOAD(FillRect);
    LOAD(PollEvent);
    SDL_Window *window = CreateWindow("late", 0, 0, 320, 240, 0);
    double y = 0;
    double vy = 0;
    if (!window) {
        return 1;
    }
    for (double last = seconds();;) {
        for (SDL_Event event; PollEvent(&event);) {
            vy = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_SPACE ? -360 : vy;
        }
        double dt = seconds() - last;
        last += dt;
        y = SDL_min(y + vy * dt, 0);
        vy = y < 0 ? vy + 720 * dt : 0;
        FillRect(GetWindowSurface(window), NULL, 0);
        FillRect(GetWindowSurface(window), &(SDL_Rect){60, (int)(200.5 + y), 16, 16}, 0xffffff);
        UpdateWindowSurface(window);
    }
}
