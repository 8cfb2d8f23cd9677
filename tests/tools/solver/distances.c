#include "distances.h"

#include "search.h"

#include <math.h>

/* The strides that a tile takes at a run, and in a jump or a fall. */
#define ACROSS 1.23F
#define UPRIGHT 0.7F
#define FAR 1e5F

static float *to_exit, *by_crystal;

/* Lets each cell take a neighbour's distance and a step, until nothing changes. */
static void spread(const Level *level, float *distances) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < 2 * level->width * level->height; i++) {
            int cells = level->width * level->height;
            int at = i < cells ? i : 2 * cells - 1 - i; /* forwards, then backwards */
            for (int way = 0;
                 way < 9 && level_tile(level, at % level->width, at / level->width) != TILE_SOLID;
                 way++) {
                int column = at % level->width + way % 3 - 1;
                int row = at / level->width + way / 3 - 1;
                bool inside =
                    column >= 0 && column < level->width && row >= 0 && row < level->height;
                float there = inside ? distances[row * level->width + column] : FAR;
                there += way % 3 == 1 ? UPRIGHT : ACROSS;
                if (there < distances[at]) {
                    distances[at] = there;
                    changed = true;
                }
            }
        }
    }
}

void distances_measure(const Level *level) {
    int cells = level->width * level->height;
    to_exit = allocate((size_t)cells, sizeof *to_exit);
    by_crystal = allocate((size_t)cells, sizeof *by_crystal);
    for (int i = 0; i < cells; i++) {
        to_exit[i] = level_tile(level, i % level->width, i / level->width) == TILE_EXIT ? 0 : FAR;
    }
    spread(level, to_exit);
    for (int i = 0; i < cells; i++) {
        by_crystal[i] = level_tile(level, i % level->width, i / level->width) == TILE_CRYSTAL
                            ? to_exit[i]
                            : FAR;
    }
    spread(level, by_crystal);
}

double strides_left(const World *world, int crystals) {
    const Level *level = world->level;
    int column = (int)clamp(cell_at(world->player.x), 0, level->width - 1);
    int row = (int)clamp(cell_at(world->player.y - 1), 0, level->height - 1);
    int missing = crystals - world_crystal_count(world);
    const float *distances = missing > 0 ? by_crystal : to_exit;
    /* Without the last term, each crystal that is picked up would make the rest look further. */
    return fmin((double)distances[row * level->width + column], 1000) + 100 * fmax(missing - 1, 0);
}
