/* Boxes against the map: what one overlaps, and how far it can move along one axis. Every cell on
 * the way is visited, so no speed can tunnel. */
#pragma once

#include "core/range.h"
#include "evenfall/map.h"

/* For the few functions that are most of a step, and are much cheaper once their axis is known. */
#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define lowest_bit __builtin_ctzll
#else
#define ALWAYS_INLINE inline
#define lowest_bit(bits) ilogb((double)((bits) & (~(bits) + 1)))
#endif

/* Faces this close are touching. It absorbs rounding, so that tile seams never snag. */
#define SKIN 1e-6

/* The least that counts as being inside something. */
#define HAIR (4 * SKIN)

/* A sweep that has asked about this many cells stops there. */
enum { MAX_SWEPT_CELLS = 65536 };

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
    double face;  /* where the leading edge stops */
    int platform; /* what it met, or NO_PLATFORM for a tile */
    int column, row;
    bool hit;
} Contact;

static inline Contact no_contact(double face) {
    return (Contact){.face = face, .platform = NO_PLATFORM};
}

static inline Box by_axis(ef_box box) {
    return (Box){{box.left, box.top}, {box.right, box.bottom}};
}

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

/* The platforms from this index on are one-way. */
static inline int solid_platform_count(const ef_map *map) {
    int one_way = map->one_way_platform_count;
    return one_way > 0 && map->platform_count > 0 ? map->platform_count - one_way
                                                  : map->platform_count;
}

/* The smallest box that holds both. */
static inline Box span_of(const Box *a, const Box *b) {
    Box span = *a;
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        span.low[axis] = b->low[axis] < a->low[axis] ? b->low[axis] : a->low[axis];
        span.high[axis] = b->high[axis] > a->high[axis] ? b->high[axis] : a->high[axis];
    }
    return span;
}

/* All that a box covers while it moves. */
static inline Box swept(Box box, double dx, double dy) {
    *(dx < 0 ? &box.low[AXIS_X] : &box.high[AXIS_X]) += dx;
    *(dy < 0 ? &box.low[AXIS_Y] : &box.high[AXIS_Y]) += dy;
    return box;
}

/* index.c. For `for (Near nearby = near_to(map, area); next_near(&nearby, count);)`, which gives
 * each of the first `count` platforms that may have met the area in this step. */
typedef struct Near {
    uint64_t bits; /* bit n stands for platforms n, n + 64, and so on */
    int i;
} Near;

uint64_t ef_internal_look_up(const ef_index *index, const Box *area);

static inline Near near_to(const ef_map *map, Box area) {
    return (Near){map->index ? ef_internal_look_up(map->index, &area) : UINT64_MAX, -1};
}

static inline bool next_near(Near *nearby, int count) {
    int at = ++nearby->i % 64;
    if (nearby->bits != UINT64_MAX && nearby->bits != 0) {
        nearby->i += lowest_bit(nearby->bits >> at | nearby->bits << (64 - at) % 64);
    }
    return nearby->bits != 0 && nearby->i < count;
}

/* Ties are settled by the platforms' places and sizes, so that their order in the array changes
 * nothing. Every platform comes after NO_PLATFORM. */
bool ef_internal_comes_before(const ef_map *map, int a, int b);

/* In that order, the platform after `last` among those that have met the area in this step. */
int ef_internal_next_platform(const ef_map *map, Box area, int last, int ignored);

static inline bool has_tiles(const ef_map *map) {
    return map->tile_at && map->tile_size > 0;
}

/* Whether a position in tiles, or NaN, can be the number of a cell. */
static inline bool is_on_grid(double tiles) {
    return fabs(tiles) < 1e9;
}

static inline int cell_of(double tiles) {
    int truncated = (int)tiles;
    return tiles >= 0 ? truncated : truncated - (tiles < truncated);
}

/* None if there are too many to visit, so that no size of box or tile can hang a step. */
static inline Cells cells_under(const ef_map *map, const Box *box, int axis) {
    double low = (box->low[axis] + SKIN) / map->tile_size;
    double high = (box->high[axis] - SKIN) / map->tile_size;
    bool countable = is_on_grid(low) && fabs(high - low) <= 4096;
    return countable ? (Cells){cell_of(low), cell_of(high)} : (Cells){0, -1};
}

static inline bool is_slope(const ef_map *map, ef_tile tile) {
    return tile == EF_TILE_SLOPE && map->slope_at;
}

/* A slope's surface, in px. */
typedef struct Surface {
    double left, right; /* the sides of its cell */
    double left_y;
    double gradient; /* the change in y for each px to the right, from -1 to 1 */
} Surface;

static inline Surface slope_surface(const ef_map *map, int column, int row) {
    ef_slope slope = map->slope_at(map->user, column, row);
    double left = clamped(slope.left, 0, 1);
    double size = map->tile_size;
    return (Surface){column * size, (column + 1) * size, (row + 1 - left) * size,
                     left - clamped(slope.right, 0, 1)};
}

/* The x of the box's uphill corner, which is the one that rests on the slope. */
static inline double uphill_corner(const Surface *surface, const Box *box) {
    return surface->gradient < 0 ? box->high[AXIS_X] : box->low[AXIS_X];
}

/* The highest point of the surface that is under the box. */
static inline double surface_top(const Surface *surface, const Box *box) {
    double x = clamped(uphill_corner(surface, box), surface->left, surface->right);
    return surface->left_y + surface->gradient * (x - surface->left);
}

static inline double slope_top(const ef_map *map, int column, int row, const Box *box) {
    Surface surface = slope_surface(map, column, row);
    return surface_top(&surface, box);
}

/* Whether a box that reaches into this cell's row is in the solid part of it. */
static inline bool tile_blocks(const ef_map *map, ef_tile tile, int column, int row,
                               const Box *box) {
    return tile == EF_TILE_SOLID ||
           (is_slope(map, tile) && slope_top(map, column, row, box) < box->high[AXIS_Y] - SKIN);
}

Contact ef_internal_sweep_left(const ef_map *map, const Box *box, double distance, int ignored);
Contact ef_internal_sweep_right(const ef_map *map, const Box *box, double distance, int ignored);
Contact ef_internal_sweep_up(const ef_map *map, const Box *box, double distance, int ignored);
Contact ef_internal_sweep_down(const ef_map *map, const Box *box, double distance, int ignored);

/* A distance of zero looks right or down, which is how a box at rest finds its floor. Whatever the
 * box already overlaps is ignored, and so is the platform `ignored`. Across, a slope stops the box
 * only at the side of its cell: following its surface is ef_internal_walk's job. */
static inline Contact sweep(const ef_map *map, const Box *box, int axis, double distance,
                            int ignored) {
    if (axis == AXIS_X) {
        return distance >= 0 ? ef_internal_sweep_right(map, box, distance, ignored)
                             : ef_internal_sweep_left(map, box, distance, ignored);
    }
    return distance >= 0 ? ef_internal_sweep_down(map, box, distance, ignored)
                         : ef_internal_sweep_up(map, box, distance, ignored);
}

/* The highest ground that is under a box or up to `reach` px above its feet, and that it has the
 * headroom to stand on. */
static inline Contact ground_within(const ef_map *map, const Box *box, double reach, int ignored) {
    Box raised = *box;
    double headroom = box->low[AXIS_Y] - sweep(map, box, AXIS_Y, -reach, ignored).face;
    raised.high[AXIS_Y] -= clamped(headroom, 0, reach);
    return sweep(map, &raised, AXIS_Y, clamped(headroom, 0, reach), ignored);
}

/* The public form of a hit, by a box that now touches it while going `sign` along `axis`. */
ef_contact ef_internal_describe(const ef_map *map, const Box *box, const Contact *contact, int axis,
                                int sign);

static inline void set_slope_normal(ef_contact *contact, const Surface *surface) {
    double length = sqrt(1 + surface->gradient * surface->gradient);
    contact->normal_x = surface->gradient / length;
    contact->normal_y = -1 / length;
}
