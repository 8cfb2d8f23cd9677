/* before.c, mended at the lines marked NEW, so that it passes `evenfall check --strict`. Its update
 * is as it was, but is now called for each millisecond, with the keys as they were then. */
#include <SDL.h>
#include <evenfall/sdl2.h> /* NEW */
#include <stdbool.h>

typedef struct Hero {
    double x, y, vy;
    bool was_jumping;
} Hero;

static const double FLOOR = 320;

static void update(Hero *hero, const Uint8 *keys, double dt) {
    if (keys[SDL_SCANCODE_SPACE] && !hero->was_jumping && hero->y == FLOOR) {
        hero->vy = -720;
    }
    hero->was_jumping = keys[SDL_SCANCODE_SPACE];
    hero->vy += 1600 * dt;
    hero->y += hero->vy * dt;
    hero->x += (keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]) * 200 * dt;
    if (hero->y >= FLOOR) {
        hero->y = FLOOR;
        hero->vy = 0;
    }
}

static void draw(SDL_Renderer *renderer, const Hero *hero) {
    SDL_SetRenderDrawColor(renderer, 24, 24, 24, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
    SDL_RenderFillRectF(renderer, &(SDL_FRect){(float)hero->x - 10, (float)hero->y - 28, 20, 28});
    SDL_RenderFillRectF(renderer, &(SDL_FRect){0, (float)FLOOR, 640, 2});
    SDL_RenderPresent(renderer);
}

int main(int argc, char **argv) {
    (void)argc;
    (void)argv;
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_CreateWindowAndRenderer(640, 360, 0, &window, &renderer)) {
        SDL_Log("no window: %s", SDL_GetError());
        return 1;
    }
    Hero hero = {.x = 100, .y = FLOOR};
    ef_loop *loop = ef_loop_open(window); /* NEW */
    for (bool running = loop != NULL; running;) {
        for (SDL_Event event; ef_loop_poll(loop, &event);) { /* NEW */
            running = running && event.type != SDL_QUIT;
        }
        while (ef_loop_tick(loop, 1.0)) {                  /* NEW */
            update(&hero, ef_loop_keys(loop), EF_LOOP_DT); /* NEW */
        }
        draw(renderer, &hero);
    }
    ef_loop_close(loop); /* NEW */
    SDL_Quit();
    return 0;
}
