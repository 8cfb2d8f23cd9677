/* For scripts/bench: steps 1,000 movers at 1 kHz, and prints the share of a core that it takes. */
#include "evenfall/evenfall.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
    MOVERS = 1000,
    SECONDS = 5,
    TILE = 16,
    COLUMNS = 32,
    ROWS = 5,
    PLATFORMS = 200,
    ROOMS = 100
};

static const char hills[ROWS][COLUMNS + 1] = {
    "#..............................#", "#......./#\\..........==........#",
    "#....../###\\.../\\......./##\\...#", "#.../#######\\./##\\../#######\\..#",
    "################################"};

static const char flat[ROWS][COLUMNS + 1] = {
    "#..............................#", "#....................==........#",
    "#..............................#", "#..............#...............#",
    "################################"};

static int symbol_at(const void *user, int column, int row) {
    bool inside = column >= 0 && row >= 0 && row < ROWS;
    return inside ? ((const char *)user)[row * (COLUMNS + 1) + column % COLUMNS] : '#';
}

static ef_tile tile_at(const void *user, int column, int row) {
    static const ef_tile tiles[128] = {['#'] = EF_TILE_SOLID,
                                       ['='] = EF_TILE_ONE_WAY,
                                       ['/'] = EF_TILE_SLOPE,
                                       ['\\'] = EF_TILE_SLOPE};
    return tiles[symbol_at(user, column, row)];
}

static ef_slope slope_at(const void *user, int column, int row) {
    return symbol_at(user, column, row) == '/' ? (ef_slope){0, 1} : (ef_slope){1, 0};
}

/* Each of the rooms, which lie side by side, has a solid ferry and a one-way lift. */
static void move_platforms(ef_map *map, int tick) {
    static ef_platform platforms[PLATFORMS];
    static ef_index index;
    for (int i = 0; i < PLATFORMS; i++) {
        int phase = (tick + 37 * i) % 2000;
        double left = i % ROOMS * COLUMNS * TILE;
        double out = (phase < 1000 ? phase : 2000 - phase) * 0.03;
        double step = phase > 0 && phase <= 1000 ? 0.03 : -0.03;
        platforms[i] = i < ROOMS ? (ef_platform){left + 4 * TILE + out, 3.5 * TILE, 32, 8, step, 0}
                                 : (ef_platform){left + 26 * TILE, 4 * TILE - out, 32, 4, 0, -step};
    }
    map->platforms = platforms;
    map->platform_count = PLATFORMS;
    map->one_way_platform_count = PLATFORMS - ROOMS;
    ef_map_index(map, &index);
}

/* Each walks, falls, turns round at walls, and hops every two seconds. */
static double share_of_a_core(ef_map *map, bool has_platforms) {
    static struct {
        ef_mover mover;
        double vx, vy;
    } crowd[MOVERS];
    ef_rng rng = {1};
    for (int i = 0; i < MOVERS; i++) {
        double x = ef_rng_between(&rng, 2 * TILE, (COLUMNS - 2) * TILE);
        crowd[i].mover = ef_mover_make(map, x + i % ROOMS * COLUMNS * TILE, TILE, 12, 10);
        crowd[i].vx = ef_rng_between(&rng, -120, 120);
        crowd[i].vy = 0;
    }
    const ef_pull gravity = {900, 900, 400};
    clock_t start = clock();
    for (int tick = 0; tick < SECONDS * 1000; tick++) {
        if (has_platforms) {
            move_platforms(map, tick);
        }
        for (int i = 0; i < MOVERS; i++) {
            double dy = ef_integrate(EF_IMPROVED_EULER, gravity, &crowd[i].vy, EF_TICK_NS);
            ef_contacts touched = ef_mover_move(&crowd[i].mover, map, crowd[i].vx / 1000, dy);
            crowd[i].vx *= touched.wall.hit ? -1 : 1;
            if (touched.floor.hit || touched.ceiling.hit) {
                crowd[i].vy = touched.floor.hit && (tick + 2 * i) % 2000 == 0 ? -200 : 0;
            }
        }
    }
    return (double)(clock() - start) / CLOCKS_PER_SEC / SECONDS;
}

int main(int argc, char **argv) {
    bool hilly = argc > 1 && strcmp(argv[1], "hills") == 0;
    ef_map map = {.tile_size = TILE,
                  .tile_at = tile_at,
                  .user = hilly ? hills : flat,
                  .slope_at = hilly ? slope_at : NULL};
    printf("%f\n", share_of_a_core(&map, argc > 1 && strcmp(argv[1], "platforms") == 0));
    return 0;
}
