/* A whole platformer. Left and Right run, Up jumps, Shift is bullet time, and F switches between
 * 10 and 60 fps without changing the jump, whose height is printed. An argument is seconds to run.
 */
#include <evenfall/evenfall.h>
#include <evenfall/sdl2.h>
#include <stdio.h>

enum { TILE = 16, ZOOM = 3, COLUMNS = 20, ROWS = 10 };

static const char *const rows[ROWS] = {
    "....................", "....................", "..............###...", "....................",
    "........====........", "....................", "...###..............", "..............#.....",
    "........#.....#.....", "####################",
};

static ef_tile tile_at(const void *user, int column, int row) {
    (void)user;
    if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) {
        return EF_TILE_SOLID;
    }
    ef_tile open = rows[row][column] == '=' ? EF_TILE_ONE_WAY : EF_TILE_EMPTY;
    return rows[row][column] == '#' ? EF_TILE_SOLID : open;
}

/* Queues a key at the time when it really moved, however long ago in the frame that was. */
static void push_key(ef_input *input, const SDL_KeyboardEvent *key, int64_t time_ns) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,
                                        SDL_SCANCODE_LSHIFT};
    for (int button = EF_LEFT; button <= EF_SLOW; button++) {
        if (key->keysym.scancode == keys[button]) {
            ef_input_push_live(input, time_ns, button, key->type == SDL_KEYDOWN);
        }
    }
}

static double measure_rise(double so_far, double step) {
    if (step <= 0 && so_far > 0) {
        printf("jumped %.3f px\n", so_far);
    }
    return step > 0 ? so_far + step : 0;
}

static void fill(SDL_Renderer *renderer, Uint8 grey, double x, double y, double width,
                 double height) {
    SDL_SetRenderDrawColor(renderer, grey, grey, grey, 255);
    SDL_RenderFillRect(renderer, &(SDL_Rect){(int)(x * ZOOM), (int)(y * ZOOM), (int)(width * ZOOM),
                                             (int)(height * ZOOM)});
}

static void draw(SDL_Renderer *renderer, const ef_player_def *def, ef_player player) {
    fill(renderer, 24, 0, 0, COLUMNS * TILE, ROWS * TILE);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            if (rows[row][column] != '.') {
                int height = rows[row][column] == '#' ? TILE : 3;
                fill(renderer, 110, column * TILE, row * TILE, TILE, height);
            }
        }
    }
    fill(renderer, 255, player.x - def->width / 2, player.y - def->height, def->width, def->height);
    SDL_RenderPresent(renderer);
}

int main(int argc, char **argv) {
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_CreateWindowAndRenderer(COLUMNS * TILE * ZOOM, ROWS * TILE * ZOOM, 0, &window, &renderer);
    ef_sdl2 *sdl2 = renderer ? ef_sdl2_open(window, ef_sdl2_def_default()) : NULL;
    if (!sdl2) {
        SDL_Log("no window: %s", SDL_GetError());
        return 1;
    }
    ef_player_def def = ef_player_def_default();
    ef_map map = {.tile_size = TILE, .tile_at = tile_at};
    ef_player player = ef_player_make(&def, &map, 24, 9 * TILE);
    ef_clock clock = ef_clock_make(ef_clock_def_default());
    ef_input input = ef_input_make();
    ef_pacer pacer = {0};
    bool choppy = false;
    double rise = 0;
    int64_t end_ns = argc > 1 ? ef_seconds_to_ns(SDL_atof(argv[1])) : INT64_MAX;

    while (clock.play_ns < end_ns) {
        int64_t time_ns = ef_pacer_next(&pacer, ef_sdl2_now(sdl2), 1.0 / (choppy ? 10 : 60));
        ef_clock_begin_frame(&clock, ef_sdl2_wait(sdl2, time_ns));
        for (SDL_Event event; ef_sdl2_poll(sdl2, &event, &time_ns);) {
            end_ns = event.type == SDL_QUIT ? 0 : end_ns;
            if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && !event.key.repeat) {
                push_key(&input, &event.key, time_ns);
                choppy ^= event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_f;
            }
        }
        while (ef_input_next_tick(&input, &clock, 1.0, 0.25)) {
            double y = player.y;
            ef_player_step(&player, &def, &map, ef_input_take(&input), EF_TICK_NS);
            rise = measure_rise(rise, y - player.y);
        }
        draw(renderer, &def,
             ef_player_predict(&player, &def, &map, ef_input_peek(&input), clock.tick_fraction));
    }
    printf("ended at x %.1f, y %.1f\n", player.x, player.y);
    ef_sdl2_close(sdl2);
    SDL_Quit();
    return 0;
}
