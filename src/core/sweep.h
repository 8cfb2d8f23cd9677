/* Boxes against the map: what one overlaps, and how far it can move along one axis. Every cell on
 * the way is visited, so no speed can tunnel. */
#pragma once

#include "core/range.h"
#include "evenfall/map.h"

/* Faces this close are touching. It absorbs rounding, so that tile seams never snag. */
#define SKIN 1e-6

/* How far a platform may be from where it is expected: one that is kept in floats, or that has been
 * moved for a step which has yet to run. */
#define PLATFORM_SLACK 0.5

enum { AXIS_X, AXIS_Y };
enum { NO_PLATFORM = -1 };

typedef struct Box {
    double low[2], high[2];
} Box;

/* Columns or rows, from first to last. */
typedef struct Cells {
    int first, last;
} Cells;

typedef struct Contact {
    bool hit;
    double face;  /* where the leading edge stops */
    int platform; /* what it met, or NO_PLATFORM for a tile */
} Contact;

static inline bool boxes_overlap_on(const Box *a, const Box *b, int axis) {
    return a->high[axis] > b->low[axis] + SKIN && a->low[axis] < b->high[axis] - SKIN;
}

static inline bool boxes_overlap(const Box *a, const Box *b) {
    return boxes_overlap_on(a, b, AXIS_X) && boxes_overlap_on(a, b, AXIS_Y);
}

static inline Box platform_box(const ef_platform *platform) {
    return (Box){{platform->x, platform->y},
                 {platform->x + platform->width, platform->y + platform->height}};
}

static inline bool has_tiles(const ef_map *map) {
    return map->tile_at && map->tile_size > 0;
}

/* Whether a position in tiles, or NaN, can be the number of a cell. */
static inline bool is_on_grid(double tiles) {
    return fabs(tiles) < 1e9;
}

static inline int cell_of(double tiles) {
    int truncated = (int)tiles;
    return truncated - (tiles < truncated);
}

/* None if there are too many to visit, so that no size of box or tile can hang a step. */
static inline Cells cells_under(const ef_map *map, const Box *box, int axis) {
    double low = (box->low[axis] + SKIN) / map->tile_size;
    double high = (box->high[axis] - SKIN) / map->tile_size;
    bool countable = is_on_grid(low) && fabs(high - low) <= 4096;
    return countable ? (Cells){cell_of(low), cell_of(high)} : (Cells){0, -1};
}

/* Whether any of these cells holds that kind of tile. */
static inline bool cells_hold(const ef_map *map, Cells columns, Cells rows, ef_tile tile) {
    for (int row = rows.first; row <= rows.last; row++) {
        for (int column = columns.first; column <= columns.last; column++) {
            if (map->tile_at(map->user, column, row) == tile) {
                return true;
            }
        }
    }
    return false;
}

/* A distance of zero looks right or down, which is how a box at rest finds its floor. Whatever the
 * box already overlaps is ignored, and so is the platform that is moving it, if `mover` is one. */
Contact ef_internal_sweep(const ef_map *map, const Box *box, int axis, double distance, int mover);
