/* Your tiles, platforms and hazards, as the library sees them, and questions to ask of them.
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

/* Solid up to the line that the map's slope_at gives. It is outside the enum so that a switch over
 * the other three stays complete. To give it a case, switch on (int)tile. */
#define EF_TILE_SLOPE ((ef_tile)3)

/* The height of a slope at each side of its cell, in tiles from 0 to 1. {0, 1} rises to the right
 * at 45°, {0, 0.5} and then {0.5, 1} rise half as steeply, and {0.5, 0.5} is half a block. */
typedef struct ef_slope {
    double left, right;
} ef_slope;

typedef struct ef_box {
    double left, top, right, bottom;
} ef_box;

/* A solid box that carries, pushes and crushes. Move it before each step. */
typedef struct ef_platform {
    double x, y; /* top left, at the end of the step */
    double width, height;
    double dx, dy; /* how far it moved in the step */
} ef_platform;

/* Where the platforms are, so that a move need not look at all of them: see ef_map_index. */
typedef struct ef_index {
    double scale;
    uint64_t cells[2048];
} ef_index;

typedef struct ef_point {
    double x, y;
} ef_point;

/* The way that the middle of the feet went in one move: its start, each turn, and its end. Set the
 * first two. A move needs about two points for each tile that it crosses, and a dozen more. */
typedef struct ef_path {
    ef_point *points;
    int capacity, count;
    bool full; /* there was no room for the last turns, so it goes straight to the end */
} ef_path;

typedef struct ef_map {
    double tile_size; /* px; unless it is positive, there are no tiles */
    /* Asked about any cell near the player, also outside your grid. NULL is no tiles. */
    ef_tile (*tile_at)(const void *user, int column, int row);
    const void *user;
    const ef_platform *platforms; /* in any order, which may change between steps */
    int platform_count;
    /* Whether a player in `box` would be hurt, ahead_ns after this step. Corner correction asks, so
     * as not to steer into a hazard. Your game applies the damage. Leave it NULL if there are no
     * hazards. */
    bool (*hurts)(const void *user, ef_box box, int64_t ahead_ns);
    /* Set this only if nothing ever puts the player inside a solid between steps. Steps then skip
     * that check, which matters only if you take millions of them, as a search does. */
    bool never_overlaps;
    /* Asked about each EF_TILE_SLOPE. While it is NULL they are empty, and slopes cost nothing. */
    ef_slope (*slope_at)(const void *user, int column, int row);
    /* The last this many of `platforms` are one-way: they carry what lands on them, let everything
     * else through, and never crush. */
    int one_way_platform_count;
    const ef_index *index; /* set by ef_map_index */
    /* If this is set, each move or step writes its path there. Look along it for what a long move
     * has touched. */
    ef_path *path;
} ef_map;

/* Makes moves, casts and queries look only at the platforms that are near, which is much quicker if
 * there are dozens. The results are the same. Call it again whenever a platform has moved or
 * changed. The index must last as long as the map is used. */
void ef_map_index(ef_map *map, ef_index *index);

/* NULL if map is usable, otherwise a static message that says what to change. */
const char *ef_map_check(const ef_map *map);

enum {
    EF_FOUND_SOLID_TILE = 1, /* or the solid part of a slope */
    EF_FOUND_ONE_WAY_TILE = 2,
    EF_FOUND_PLATFORM = 4,
    EF_FOUND_ONE_WAY_PLATFORM = 8,
    EF_FOUND_SOLID = EF_FOUND_SOLID_TILE | EF_FOUND_PLATFORM,
    EF_FOUND_GROUND = EF_FOUND_SOLID | EF_FOUND_ONE_WAY_TILE | EF_FOUND_ONE_WAY_PLATFORM
};

/* An EF_FOUND_ bit for each kind of thing that the box overlaps. Resting against something is not
 * overlapping it. A box more than 4096 tiles across finds no tiles. */
unsigned ef_map_query(const ef_map *map, ef_box box);

/* By the same rule: boxes that only touch do not overlap. */
bool ef_box_overlaps(ef_box a, ef_box b);

/* Something that was touched. Unless `hit` is set, `platform` is -1 and the rest is zero. */
typedef struct ef_contact {
    bool hit;
    double normal_x, normal_y; /* of length 1, out of the surface: a flat floor's is 0, -1 */
    int platform;              /* its index, or -1 for a tile */
    int column, row;           /* the tile's cell; one of them, if several are touched at once */
} ef_contact;

typedef struct ef_cast {
    double fraction; /* how much of the way was clear, from 0 to 1 */
    double x, y;     /* where the ray, or the middle of the box's feet, got to */
    ef_contact contact;
} ef_cast;

/* The first thing in the way of a box that goes straight by dx, dy. `kinds` is the EF_FOUND_ bits
 * that count: EF_FOUND_SOLID for a shot, EF_FOUND_GROUND for anything that can be stood on. What is
 * one-way is met only from above. Sliding along a surface, or leaving it, is no hit. A start inside
 * something solid is a hit at fraction 0, with a normal of 0, 0. */
ef_cast ef_map_cast_box(const ef_map *map, ef_box box, double dx, double dy, unsigned kinds);

/* The same for a point. It cannot slip between two tiles, so a ray that runs exactly along a wall
 * or a ceiling may hit it. One that runs along a floor does not. */
ef_cast ef_map_cast_ray(const ef_map *map, double x, double y, double dx, double dy,
                        unsigned kinds);

#ifdef __cplusplus
}
#endif

#endif
