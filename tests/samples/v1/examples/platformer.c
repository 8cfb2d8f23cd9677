/* A whole platformer. Left and Right run, Up jumps, Shift is bullet time, and F switches between
 * 10 and 60 fps without changing the jump. With an argument, it quits after that many seconds. */
#include <SDL.h>
#include <evenfall/evenfall.h>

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
    if (rows[row][column] == '=') {
        return EF_TILE_ONE_WAY;
    }
    return rows[row][column] == '#' ? EF_TILE_SOLID : EF_TILE_EMPTY;
}

static int64_t now_ns(void) {
    return ef_counter_to_ns(0, SDL_GetPerformanceCounter(), SDL_GetPerformanceFrequency());
}

/* Stamps each key as it is seen. Returns false when the window is closed. */
static bool pump(ef_input *input, double *fps) {
    static const SDL_Scancode keys[] = {[EF_LEFT] = SDL_SCANCODE_LEFT,
                                        [EF_RIGHT] = SDL_SCANCODE_RIGHT,
                                        [EF_JUMP] = SDL_SCANCODE_UP,
                                        [EF_SLOW] = SDL_SCANCODE_LSHIFT};
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT) {
            return false;
        }
        bool down = event.type == SDL_KEYDOWN;
        for (int action = EF_LEFT; action <= EF_SLOW && (down || event.type == SDL_KEYUP);
             action++) {
            if (event.key.keysym.scancode == keys[action]) {
                ef_input_push_live(input, now_ns(), action, down);
            }
        }
        if (down && !event.key.repeat && event.key.keysym.sym == SDLK_f) {
            *fps = *fps == 60 ? 10 : 60;
        }
    }
    return true;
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
            ef_tile tile = tile_at(NULL, column, row);
            if (tile != EF_TILE_EMPTY) {
                fill(renderer, 110, column * TILE, row * TILE, TILE,
                     tile == EF_TILE_SOLID ? TILE : 3);
            }
        }
    }
    fill(renderer, 255, player.x - def->width / 2, player.y - def->height, def->width, def->height);
    SDL_RenderPresent(renderer);
}

int main(int argc, char **argv) {
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_CreateWindowAndRenderer(COLUMNS * TILE * ZOOM, ROWS * TILE * ZOOM, 0, &window,
                                    &renderer)) {
        SDL_Log("no window: %s", SDL_GetError());
        return 1;
    }
    ef_player_def def = ef_player_def_default();
    ef_map map = {.tile_size = TILE, .tile_at = tile_at};
    ef_player player = ef_player_make(&def, &map, 24, 9 * TILE);
    ef_clock clock = ef_clock_make(ef_clock_def_default());
    ef_input input = ef_input_make();
    ef_pacer pacer = {0};
    double fps = 60;

    bool open = true;
    while (open && (argc < 2 || ef_ns_to_seconds(clock.play_ns) < SDL_atof(argv[1]))) {
        ef_clock_begin_frame(&clock, now_ns());
        while (ef_input_next_tick(&input, &clock, 1.0, 0.25)) {
            ef_player_step(&player, &def, &map, ef_input_take(&input), EF_TICK_NS);
        }
        draw(renderer, &def,
             ef_player_predict(&player, &def, &map, ef_input_peek(&input), clock.tick_fraction));

        /* Keep listening while waiting, or a 10 fps frame would not know when a key moved. */
        int64_t deadline_ns = ef_pacer_next(&pacer, now_ns(), 1 / fps);
        while ((open = pump(&input, &fps)) && now_ns() < deadline_ns) {
            SDL_Delay(1);
        }
    }
    SDL_Log("ended at x %.1f, y %.1f", player.x, player.y);
    SDL_Quit();
    return 0;
}
