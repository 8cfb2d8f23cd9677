/* The usual ways of doing things, for the benchmark to measure beside the game.
 *
 *     evenfall_baseline bare|delay|poll FPS SECONDS [WIDTH HEIGHT]
 *
 * bare   clears, copies a 480 × 270 texture to fill the window (960 × 540) and presents, uncapped.
 * delay  the same, capped by SDL_Delay for the rest of the frame.
 * poll   the same, reads the Up key once a frame, jumps with Evenfall's own controller and exact
 *        integrator, and prints each jump's height. */
#include "evenfall/jump.h"

#include <SDL.h>
#include <stdio.h>

typedef struct Jumper {
    ef_jump jump;
    double y, top;
    bool held;
} Jumper;

static void poll_and_step(Jumper *jumper, int64_t delta_ns) {
    ef_jump_def def = ef_jump_def_default();
    bool held = SDL_GetKeyboardState(NULL)[SDL_SCANCODE_UP];
    ef_controls controls = {.jump_held = held, .jump_pressed = held && !jumper->held};
    jumper->held = held;
    /* In ticks, so that all of the error is the polling's. */
    for (; delta_ns > 0; delta_ns -= EF_TICK_NS, controls.jump_pressed = false) {
        jumper->y += ef_jump_step(&jumper->jump, &def, controls, jumper->y == 0,
                                  SDL_min(delta_ns, EF_TICK_NS));
        jumper->top = SDL_min(jumper->top, jumper->y);
        if (jumper->y >= 0) {
            if (jumper->top < 0) {
                printf("%f\n", -jumper->top);
            }
            jumper->y = jumper->top = 0;
            ef_jump_set_velocity(&jumper->jump, 0);
        }
    }
}

int main(int argc, char **argv) {
    static Uint32 pixels[480 * 270];
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_Point size = {argc > 5 ? SDL_atoi(argv[4]) : 960, argc > 5 ? SDL_atoi(argv[5]) : 540};
    if (argc < 4 || SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(size.x, size.y, 0, &window, &renderer) != 0) {
        fprintf(stderr, "usage: evenfall_baseline bare|delay|poll FPS SECONDS, with a display\n");
        return 2;
    }
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STATIC, 480, 270);
    SDL_UpdateTexture(texture, NULL, pixels, 480 * 4);
    Uint32 budget_ms = SDL_strcmp(argv[1], "bare") == 0 ? 0 : (Uint32)(1000 / SDL_atof(argv[2]));
    Uint64 start = SDL_GetPerformanceCounter();
    Jumper jumper = {0};
    for (int64_t before_ns = 0; before_ns < ef_seconds_to_ns(SDL_atof(argv[3]));) {
        Uint32 began_ms = SDL_GetTicks();
        int64_t now_ns =
            ef_counter_to_ns(start, SDL_GetPerformanceCounter(), SDL_GetPerformanceFrequency());
        SDL_PumpEvents();
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        if (SDL_strcmp(argv[1], "poll") == 0) {
            poll_and_step(&jumper, now_ns - before_ns);
        }
        before_ns = now_ns;
        SDL_RenderClear(renderer);
        SDL_RenderCopy(renderer, texture, NULL, NULL);
        SDL_RenderPresent(renderer);
        Uint32 spent_ms = SDL_GetTicks() - began_ms;
        if (spent_ms < budget_ms) {
            SDL_Delay(budget_ms - spent_ms);
        }
    }
    SDL_Quit();
    return 0;
}
