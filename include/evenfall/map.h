/* Your tiles, platforms and hazards, as the library sees them.
 *
 *     ef_map map = {.tile_size = 16, .tile_at = my_tile_at};
 *     if (ef_map_query(&map, bullet) & EF_FOUND_SOLID) { burst(); } */
#ifndef EVENFALL_MAP_H
#define EVENFALL_MAP_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum ef_tile { EF_TILE_EMPTY, EF_TILE_SOLID, EF_TILE_ONE_WAY } ef_tile;

typedef struct ef_box {
    double left, top, right, bottom;
} ef_box;

/* A solid box that carries, pushes and crushes. Move it before each step. */
typedef struct ef_platform {
    double x, y; /* top left, at the end of the step */
    double width, height;
    double dx, dy; /* how far it moved in the step */
} ef_platform;

typedef struct ef_map {
    double tile_size; /* px; unless it is positive, there are no tiles */
    /* Asked about any cell near the player, also outside your grid. NULL is no tiles. */
    ef_tile (*tile_at)(const void *user, int column, int row);
    const void *user;
    const ef_platform *platforms; /* keep each at the same index, or it drops its rider */
    int platform_count;
    /* Whether a player in `box` would be hurt, ahead_ns after this step. Corner correction asks, so
     * as not to steer into a hazard. Your game applies the damage. Leave it NULL if there are no
     * hazards. */
    bool (*hurts)(const void *user, ef_box box, int64_t ahead_ns);
    /* Set this only if nothing ever puts the player inside a solid between steps. Steps then skip
     * that check, which matters only if you take millions of them, as a search does. */
    bool never_overlaps;
} ef_map;

/* NULL if map is usable, otherwise a static message that says what to change. */
const char *ef_map_check(const ef_map *map);

enum {
    EF_FOUND_SOLID_TILE = 1,
    EF_FOUND_ONE_WAY_TILE = 2,
    EF_FOUND_PLATFORM = 4,
    EF_FOUND_SOLID = EF_FOUND_SOLID_TILE | EF_FOUND_PLATFORM
};

/* An EF_FOUND_ bit for each kind of thing that the box overlaps. Resting against something is not
 * overlapping it. A box more than 4096 tiles across finds no tiles. */
unsigned ef_map_query(const ef_map *map, ef_box box);

/* By the same rule: boxes that only touch do not overlap. */
bool ef_box_overlaps(ef_box a, ef_box b);

#ifdef __cplusplus
}
#endif

#endif
