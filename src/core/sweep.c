#include "core/sweep.h"

/* A sweep that has asked about this many cells stops as if at a wall. */
enum { MAX_SWEPT_CELLS = 65536 };

static bool line_blocks(const ef_map *map, Cells across, int axis, int line, bool downwards) {
    for (int cell = across.first; cell <= across.last; cell++) {
        ef_tile tile = axis == AXIS_X ? map->tile_at(map->user, line, cell)
                                      : map->tile_at(map->user, cell, line);
        if (tile == EF_TILE_SOLID || (tile == EF_TILE_ONE_WAY && downwards)) {
            return true;
        }
    }
    return false;
}

static Contact sweep_tiles(const ef_map *map, const Box *box, int axis, double edge,
                           double distance) {
    bool forwards = distance >= 0;
    int sign = forwards ? 1 : -1;
    Contact clear = {false, edge + distance, NO_PLATFORM};
    double start = (edge - sign * SKIN) / map->tile_size;
    if (!is_on_grid(start)) {
        return clear;
    }
    /* Only cells wholly ahead of the edge are asked, which is all that one-way tiles need. */
    for (int line = cell_of(start) + sign, asked = 0;; line += sign) {
        double face = (line + !forwards) * map->tile_size;
        if (!((face - clear.face) * sign <= SKIN)) {
            return clear;
        }
        Cells across = cells_under(map, box, 1 - axis);
        if (across.last < across.first) {
            return clear;
        }
        asked += across.last - across.first + 1;
        if (asked > MAX_SWEPT_CELLS ||
            line_blocks(map, across, axis, line, forwards && axis == AXIS_Y)) {
            return (Contact){true, face, NO_PLATFORM};
        }
    }
}

Contact ef_internal_sweep(const ef_map *map, const Box *box, int axis, double distance, int mover) {
    bool forwards = distance >= 0;
    int sign = forwards ? 1 : -1;
    double edge = forwards ? box->high[axis] : box->low[axis];
    Contact contact = has_tiles(map) ? sweep_tiles(map, box, axis, edge, distance)
                                     : (Contact){false, edge + distance, NO_PLATFORM};
    for (int i = 0; i < map->platform_count; i++) {
        Box other = platform_box(&map->platforms[i]);
        double face = forwards ? other.low[axis] : other.high[axis];
        /* On a tie the tile wins, so that half a foot on firm ground is not dragged off it. */
        bool nearer = (face - contact.face) * sign < (contact.hit ? -SKIN : SKIN);
        if (i != mover && nearer && (face - edge) * sign >= -SKIN &&
            boxes_overlap_on(box, &other, 1 - axis)) {
            contact = (Contact){.hit = true, .face = face, .platform = i};
        }
    }
    return contact;
}
