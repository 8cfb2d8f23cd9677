/* A game with the fault that its argument names. The line that is marked with a fault is the one
 * that the fault's cure replaces. cure.py, cure.lua and cure.js are the same game. */
#ifdef WITH_SDL3
#include <SDL3/SDL.h>
#define OPEN(...) (SDL_CreateWindowAndRenderer("cure", __VA_ARGS__))
#define FILL SDL_RenderFillRect
#define IS_JUMP(event) ((event).type == SDL_EVENT_KEY_DOWN && (event).key.scancode == JUMP_KEY)
#else
#include <SDL.h>
#define OPEN(...) (SDL_CreateWindowAndRenderer(__VA_ARGS__) == 0)
#define FILL SDL_RenderFillRectF
#define IS_JUMP(event) ((event).type == SDL_KEYDOWN && (event).key.keysym.scancode == JUMP_KEY)
#endif
#include <math.h>
#include <stdbool.h>
#include <string.h>

#define JUMP_KEY SDL_SCANCODE_SPACE
#define STEP (1.0 / 60)

static const char *fault;
static const double gravity = 800, k = 6.3;
static double x = 20, y = 200, vx, vy, unspent, mean = STEP, ball = -200, ball_speed = 300;
static bool jump_pressed;
static SDL_Rect rect = {20, 0, 12, 16};

static bool has(const char *name) {
    return strcmp(fault, name) == 0;
}

static void update(double dt) {
    bool runs = SDL_GetKeyboardState(NULL)[SDL_SCANCODE_RIGHT];
    vy = jump_pressed && y == 200 ? -360 : vy;
    jump_pressed = false;
    if (has("euler")) {
        y += vy * dt, vy += gravity * dt; /* euler */
    } else if (has("semi-implicit")) {
        vy += gravity * dt, y += vy * dt; /* semi-implicit */
    } else {
        y += (vy + gravity * dt / 2) * dt, vy += gravity * dt;
    }
    vy = y < 200 ? vy : 0;
    y = fmin(y, 200);
    vx = runs ? 100 * (1 + 2 * has("damping")) : has("damping") ? vx : 0;
    ball += ball_speed * dt;
    ball_speed = fabs(x - 60) < 8 && fabs(ball - y + 10) < 10 ? -300 : ball_speed;
    if (has("truncation")) {
        rect.x += (int)(vx * dt); /* truncation */
        return;
    }
    if (has("damping") && !runs) {
        x += vx * dt, vx *= exp(-k * STEP); /* damping */
    } else {
        x += vx * dt * (1 - 2 * dt * has("other"));
    }
    rect.x = (int)lround(x);
}

static void frame(Uint64 now, Uint64 last) {
    double dt = (double)(now - last) / (double)SDL_GetPerformanceFrequency();
    if (has("smoothed") && dt < 1) {
        dt = mean += (dt - mean) * fmin(1, 4 * mean); /* smoothed */
    }
    if (has("no-stall-rule")) {
        unspent = 0; /* no-stall-rule */
    } else if (dt > 1) {
        dt = 0;
    }
    if (has("per-frame")) {
        update(STEP); /* per-frame */
    } else if (has("clamped")) {
        update(fmin(dt, 2 * STEP)); /* clamped */
    } else {
        update(dt); /* other, tunnelling */
    }
}

int main(int argc, char **argv) {
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    fault = argv[argc - 1];
    SDL_Init(SDL_INIT_VIDEO);
    if (!OPEN(1200, 240, 0, &window, &renderer)) {
        return 1;
    }
    for (Uint64 last = SDL_GetPerformanceCounter(), now;; last = now) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            jump_pressed |= !has("lost-tap") && IS_JUMP(event);
            jump_pressed |= false; /* lost-tap */
        }
        jump_pressed |= has("lost-tap") && SDL_GetKeyboardState(NULL)[JUMP_KEY];
        frame(now = SDL_GetPerformanceCounter(), last);
        SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
        FILL(renderer, &(SDL_FRect){(float)rect.x, (float)y - 16, 12, 16});
        if (has("tunnelling")) {
            FILL(renderer, &(SDL_FRect){64, (float)ball, 4, 4});
        }
        SDL_RenderPresent(renderer);
    }
}
