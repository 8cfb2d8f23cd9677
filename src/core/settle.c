/* A sweep ignores what a box already overlaps, so a mover that has been placed, grown or built over
 * must first be moved out. */
#include "core/body.h"

enum { MAX_SHIFTS = 24, MAX_TILES_DEEP = 8, MAX_CELLS = 4096 };

/* Distances along one axis that bring a side of the box level with a face. */
typedef struct Shifts {
    double list[MAX_SHIFTS];
    int count;
    double reach;
} Shifts;

static bool are_too_many(Cells columns, Cells rows) {
    return (columns.last - columns.first) * (rows.last - rows.first) >= MAX_CELLS;
}

static inline bool is_in_solid(const ef_map *map, const Box *box, bool moved) {
    if (is_in_platform(map, box, moved)) {
        return true;
    }
    if (!has_tiles(map)) {
        return false;
    }
    Cells columns = cells_under(map, box, AXIS_X);
    Cells rows = cells_under(map, box, AXIS_Y);
    if (are_too_many(columns, rows)) {
        return false;
    }
    for (int row = rows.first; row <= rows.last; row++) {
        for (int column = columns.first; column <= columns.last; column++) {
            if (tile_blocks(map, map->tile_at(map->user, column, row), column, row, box)) {
                return true;
            }
        }
    }
    return false;
}

/* How far the box must rise to be on top of the slopes that it is in. */
static double depth_in_slopes(const ef_map *map, const Box *box) {
    Cells columns = cells_under(map, box, AXIS_X);
    Cells rows = cells_under(map, box, AXIS_Y);
    double depth = 0;
    for (int row = rows.first; row <= rows.last && !are_too_many(columns, rows); row++) {
        for (int column = columns.first; column <= columns.last; column++) {
            if (is_slope(map, map->tile_at(map->user, column, row))) {
                depth = fmax(depth, box->high[AXIS_Y] - slope_top(map, column, row, box));
            }
        }
    }
    return depth;
}

static void add_shift(Shifts *shifts, double distance) {
    if (fabs(distance) <= shifts->reach && is_sane(distance) && shifts->count < MAX_SHIFTS) {
        shifts->list[shifts->count++] = distance;
    }
}

/* An overlap of more than half the box has no near side to move out to. The first shift is 0. */
static Shifts shifts_along(const ef_map *map, const Box *box, int axis, bool moved) {
    Shifts shifts = {.count = 1, .reach = (box->high[axis] - box->low[axis]) / 2};
    for (int i = NO_PLATFORM; (i = ef_internal_next_platform(map, *box, i, NO_PLATFORM)) >= 0;) {
        Box platform = platform_at_start(&map->platforms[i], moved);
        if (i < solid_platform_count(map) && boxes_overlap(box, &platform)) {
            add_shift(&shifts, platform.low[axis] - box->high[axis]);
            add_shift(&shifts, platform.high[axis] - box->low[axis]);
        }
    }
    if (has_tiles(map)) {
        Cells cells = cells_under(map, box, axis);
        for (int deep = 0; deep < MAX_TILES_DEEP && deep <= cells.last - cells.first; deep++) {
            add_shift(&shifts, (cells.last - deep) * map->tile_size - box->high[axis]);
            add_shift(&shifts, (cells.first + 1 + deep) * map->tile_size - box->low[axis]);
        }
        if (axis == AXIS_Y && map->slope_at) {
            /* With the middle of its feet on a slope, a corner is already half its width deep. */
            shifts.reach += (box->high[AXIS_X] - box->low[AXIS_X]) / 2;
            add_shift(&shifts, -depth_in_slopes(map, box));
        }
    }
    return shifts;
}

/* Both axes are tried together, for a box that is in a floor and a wall at once. Returns
   false if there is no way out. */
static bool move_out(Body *body, const Box *box, bool moved) {
    Shifts across = shifts_along(body->map, box, AXIS_X, moved);
    Shifts down = shifts_along(body->map, box, AXIS_Y, moved);
    double x = *body->x;
    double y = *body->y;
    double shortest = DBL_MAX;
    for (int i = 0; i < across.count; i++) {
        for (int j = 0; j < down.count; j++) {
            double dx = across.list[i];
            double dy = down.list[j];
            Box shifted = {{box->low[AXIS_X] + dx, box->low[AXIS_Y] + dy},
                           {box->high[AXIS_X] + dx, box->high[AXIS_Y] + dy}};
            if (fabs(dx) + fabs(dy) < shortest && !is_in_solid(body->map, &shifted, moved)) {
                shortest = fabs(dx) + fabs(dy);
                *body->x = x + dx;
                *body->y = y + dy;
            }
        }
    }
    return shortest < DBL_MAX;
}

/* The widest gap between tiles that is too small for `size`, unless that is under half of it. */
static double gap_under(double size, double tile_size) {
    double gap = (ceil(size / tile_size) - 1) * tile_size;
    return is_within(gap, size / 2, size) ? gap : size;
}

/* Tries the mover lower, then narrower, then both. */
static void squeeze(Body *body, bool moved) {
    enum { LOWER = 1, NARROWER = 2 };
    for (int how = LOWER; how <= (LOWER | NARROWER); how++) {
        Body smaller = *body;
        if (how & LOWER) {
            smaller.height = gap_under(smaller.height, body->map->tile_size);
        }
        if (how & NARROWER) {
            smaller.width = gap_under(smaller.width, body->map->tile_size);
        }
        Box box = box_of(&smaller);
        if (move_out(&smaller, &box, moved)) {
            *body = smaller;
            return;
        }
    }
}

void ef_internal_settle(Body *body, bool moved) {
    Box box = box_of(body);
    /* A platform that leaves no room crushes instead. */
    if (is_in_solid(body->map, &box, moved) && !move_out(body, &box, moved) &&
        !is_in_platform(body->map, &box, moved)) {
        squeeze(body, moved);
    }
}
