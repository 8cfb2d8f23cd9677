/* A sweep ignores what a box already overlaps, so a player who has been placed, grown or built over
 * must first be moved out. */
#include "core/body.h"

enum { MAX_SHIFTS = 24, MAX_TILES_DEEP = 8, MAX_CELLS = 4096 };

/* Distances along one axis that bring a side of the box level with a face. */
typedef struct Shifts {
    double list[MAX_SHIFTS];
    int count;
    double reach;
} Shifts;

static Box platform_at_start(const ef_platform *platform, bool moved) {
    ef_platform start = *platform;
    start.x -= moved ? start.dx : 0;
    start.y -= moved ? start.dy : 0;
    return platform_box(&start);
}

static inline bool is_in_platform(const ef_map *map, const Box *box, bool moved) {
    for (int i = 0; i < map->platform_count; i++) {
        Box platform = platform_at_start(&map->platforms[i], moved);
        if (boxes_overlap(box, &platform)) {
            return true;
        }
    }
    return false;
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
    return (columns.last - columns.first) * (rows.last - rows.first) < MAX_CELLS &&
           cells_hold(map, columns, rows, EF_TILE_SOLID);
}

static void add_shift(Shifts *shifts, double distance) {
    if (fabs(distance) <= shifts->reach && is_sane(distance) && shifts->count < MAX_SHIFTS) {
        shifts->list[shifts->count++] = distance;
    }
}

/* An overlap of more than half the box has no near side to move out to. The first shift is 0. */
static Shifts shifts_along(const ef_map *map, const Box *box, int axis, bool moved) {
    Shifts shifts = {.count = 1, .reach = (box->high[axis] - box->low[axis]) / 2};
    for (int i = 0; i < map->platform_count; i++) {
        Box platform = platform_at_start(&map->platforms[i], moved);
        if (boxes_overlap(box, &platform)) {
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
    }
    return shifts;
}

/* Both axes are tried together, for a player who is in a floor and a wall at once. Returns
   false if there is no way out. */
static bool move_out(const Body *body, const Box *box, bool moved) {
    Shifts across = shifts_along(body->map, box, AXIS_X, moved);
    Shifts down = shifts_along(body->map, box, AXIS_Y, moved);
    double x = body->player->x;
    double y = body->player->y;
    double shortest = DBL_MAX;
    for (int i = 0; i < across.count; i++) {
        for (int j = 0; j < down.count; j++) {
            double dx = across.list[i];
            double dy = down.list[j];
            Box shifted = {{box->low[AXIS_X] + dx, box->low[AXIS_Y] + dy},
                           {box->high[AXIS_X] + dx, box->high[AXIS_Y] + dy}};
            if (fabs(dx) + fabs(dy) < shortest && !is_in_solid(body->map, &shifted, moved)) {
                shortest = fabs(dx) + fabs(dy);
                body->player->x = x + dx;
                body->player->y = y + dy;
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

/* Tries the player lower, then narrower, then both. */
static bool squeeze(const Body *body, bool moved, ef_player_def *squeezed) {
    enum { LOWER = 1, NARROWER = 2 };
    const Body smaller = {body->player, squeezed, body->map};
    for (int how = LOWER; how <= (LOWER | NARROWER); how++) {
        *squeezed = *body->def;
        if (how & LOWER) {
            squeezed->height = gap_under(squeezed->height, body->map->tile_size);
        }
        if (how & NARROWER) {
            squeezed->width = gap_under(squeezed->width, body->map->tile_size);
        }
        Box box = box_of(&smaller);
        if (move_out(&smaller, &box, moved)) {
            return true;
        }
    }
    return false;
}

void ef_internal_settle(Body *body, bool moved, ef_player_def *squeezed) {
    Box box = box_of(body);
    if (!is_in_solid(body->map, &box, moved) || move_out(body, &box, moved)) {
        return;
    }
    /* A platform that leaves no room crushes instead. */
    if (!is_in_platform(body->map, &box, moved) && squeeze(body, moved, squeezed)) {
        body->def = squeezed;
    }
}
