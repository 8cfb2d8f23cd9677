/* An ordinary variable-delta loop, with Evenfall's clock and jump added at the lines marked NEW.
 * It keeps its own polling, running and collision. Space jumps, and each height is logged.
 * With an argument, it quits after that many seconds. */
#include <SDL.h>
#include <evenfall/jump.h>

int main(int argc, char **argv) {
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_CreateWindowAndRenderer(640, 360, 0, &window, &renderer)) {
        SDL_Log("no window: %s", SDL_GetError());
        return 1;
    }
    const double floor_y = 300;
    double x = 100;
    double y = floor_y;
    double top = floor_y;
    bool was_held = false;

    ef_clock clock = ef_clock_make(ef_clock_def_default()); /* NEW */
    ef_jump jump = {0};                                     /* NEW */
    ef_jump_def def = ef_jump_def_default();                /* NEW */
    def.height = 120;
    def.duration = 0.4;
    def.max_fall_speed = 900;

    while (!SDL_QuitRequested() &&
           (argc < 2 || ef_ns_to_seconds(clock.play_ns) < SDL_atof(argv[1]))) {
        SDL_FlushEvents(SDL_KEYDOWN, SDL_LASTEVENT);
        const Uint8 *keys = SDL_GetKeyboardState(NULL);
        bool held = keys[SDL_SCANCODE_SPACE];

        /* NEW: the delta comes from the clock, so a stall is worth nothing. */
        ef_clock_begin_frame(&clock, ef_counter_to_ns(0, SDL_GetPerformanceCounter(),
                                                      SDL_GetPerformanceFrequency()));
        double dt = ef_ns_to_seconds(ef_clock_elapsed_ns(&clock));
        x += (keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]) * 200 * dt;

        /* NEW: in place of `y += vy * dt; vy += gravity * dt`. */
        while (ef_clock_next_tick(&clock, 1.0)) {
            ef_controls controls = {.jump_held = held, .jump_pressed = held && !was_held};
            was_held = held;
            y += ef_jump_step(&jump, &def, controls, y == floor_y, EF_TICK_NS);
            top = SDL_min(top, y);
            if (y >= floor_y) {
                y = floor_y;
                ef_jump_set_velocity(&jump, 0);
            }
        }
        if (y == floor_y && top < floor_y) {
            SDL_Log("jumped %.2f px", floor_y - top);
            top = floor_y;
        }

        SDL_SetRenderDrawColor(renderer, 24, 24, 24, 255);
        SDL_RenderClear(renderer);
        SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
        SDL_RenderFillRect(renderer, &(SDL_Rect){(int)x - 10, (int)y - 28, 20, 28});
        SDL_RenderFillRect(renderer, &(SDL_Rect){0, (int)floor_y, 640, 2});
        SDL_RenderPresent(renderer);
        SDL_Delay(16); /* any delay gives the same height */
    }
    SDL_Quit();
    return 0;
}
