#include "core/sweep.h"

/* Makes a contact of the first tile that blocks the way into a column or a row. */
static ALWAYS_INLINE bool line_blocks(const ef_map *map, const Box *box, Cells across, int axis,
                                      int line, bool downwards, Contact *contact) {
    for (int cell = across.first; cell <= across.last; cell++) {
        int column = axis == AXIS_X ? line : cell;
        int row = axis == AXIS_X ? cell : line;
        ef_tile tile = map->tile_at(map->user, column, row);
        if (downwards ? tile == EF_TILE_SOLID || tile == EF_TILE_ONE_WAY
                      : tile_blocks(map, tile, column, row, box)) {
            contact->column = column;
            contact->row = row;
            return true;
        }
    }
    return false;
}

static ALWAYS_INLINE void sweep_tiles(const ef_map *map, const Box *box, int axis, double edge,
                                      int sign, Contact *contact) {
    double start = (edge - sign * SKIN) / map->tile_size;
    if (!is_on_grid(start)) {
        return;
    }
    /* Only cells wholly ahead of the edge are asked, which is all that one-way tiles need. */
    for (int line = cell_of(start) + sign, asked = 0;; line += sign) {
        double face = (line + (sign < 0)) * map->tile_size;
        if (!((face - contact->face) * sign <= SKIN)) {
            return;
        }
        Cells across = cells_under(map, box, 1 - axis);
        if (across.last < across.first) {
            return;
        }
        asked += across.last - across.first + 1;
        if (asked > MAX_SWEPT_CELLS ||
            line_blocks(map, box, across, axis, line, sign > 0 && axis == AXIS_Y, contact)) {
            contact->hit = true;
            contact->face = face;
            return;
        }
    }
}

/* Cuts a fall short at the first slope. The feet may already be in its cell. */
static void land_on_slopes(const ef_map *map, const Box *box, Contact *contact) {
    double feet = box->high[AXIS_Y];
    double start = (feet - HAIR) / map->tile_size;
    Cells columns = cells_under(map, box, AXIS_X);
    if (!is_on_grid(start) || columns.last < columns.first) {
        return;
    }
    for (int row = cell_of(start); row * map->tile_size < contact->face + (contact->hit ? 0 : SKIN);
         row++) {
        for (int column = columns.first; column <= columns.last; column++) {
            if (map->tile_at(map->user, column, row) != EF_TILE_SLOPE) {
                continue;
            }
            double top = slope_top(map, column, row, box);
            if (top >= feet - HAIR && top < contact->face + (contact->hit ? 0 : SKIN)) {
                *contact = (Contact){top, NO_PLATFORM, column, row, true};
            }
        }
    }
}

static ALWAYS_INLINE void sweep_platforms(const ef_map *map, const Box *box, int axis, int sign,
                                          int ignored, Contact *contact) {
    int count = sign > 0 && axis == AXIS_Y ? map->platform_count : solid_platform_count(map);
    double edge = sign > 0 ? box->high[axis] : box->low[axis];
    /* On a tie the tile wins, so that half a foot on firm ground is not dragged off it. */
    double limit = contact->hit ? -SKIN : SKIN;
    Box ahead = *box;
    *(sign > 0 ? &ahead.high[axis] : &ahead.low[axis]) = contact->face;
    for (Near nearby = near_to(map, ahead); next_near(&nearby, count);) {
        Box other = platform_box(&map->platforms[nearby.i]);
        double face = sign > 0 ? other.low[axis] : other.high[axis];
        double gain = (face - contact->face) * sign;
        if (boxes_overlap_on(box, &other, 1 - axis) && (face - edge) * sign >= -SKIN &&
            nearby.i != ignored &&
            (gain < limit ||
             (gain == 0 && ef_internal_comes_before(map, nearby.i, contact->platform)))) {
            *contact = (Contact){.face = face, .platform = nearby.i, .hit = true};
            limit = 0;
        }
    }
}

static ALWAYS_INLINE Contact sweep_towards(const ef_map *map, const Box *box, int axis,
                                           bool forwards, double distance, int ignored) {
    bool downwards = forwards && axis == AXIS_Y;
    int sign = forwards ? 1 : -1;
    double edge = forwards ? box->high[axis] : box->low[axis];
    Contact contact = no_contact(edge + distance);
    if (has_tiles(map)) {
        sweep_tiles(map, box, axis, edge, sign, &contact);
        if (downwards && map->slope_at) {
            land_on_slopes(map, box, &contact);
        }
    }
    if (map->platform_count > 0) {
        sweep_platforms(map, box, axis, sign, ignored, &contact);
    }
    return contact;
}

#define SWEEP(way, axis, forwards)                                                                 \
    Contact ef_internal_sweep_##way(const ef_map *map, const Box *box, double distance,            \
                                    int ignored) {                                                 \
        return sweep_towards(map, box, axis, forwards, distance, ignored);                         \
    }
SWEEP(left, AXIS_X, false)
SWEEP(right, AXIS_X, true)
SWEEP(up, AXIS_Y, false)
SWEEP(down, AXIS_Y, true)

ef_contact ef_internal_describe(const ef_map *map, const Box *box, const Contact *contact, int axis,
                                int sign) {
    if (!contact->hit) {
        return (ef_contact){.platform = NO_PLATFORM};
    }
    ef_contact described = {true, 0, 0, contact->platform, contact->column, contact->row};
    *(axis == AXIS_X ? &described.normal_x : &described.normal_y) = -sign;
    if (axis == AXIS_Y && sign > 0 && map->slope_at && contact->platform == NO_PLATFORM &&
        map->tile_at(map->user, contact->column, contact->row) == EF_TILE_SLOPE) {
        /* A box that is across the top of a slope rests level on its peak. */
        Surface surface = slope_surface(map, contact->column, contact->row);
        if (is_within(uphill_corner(&surface, box), surface.left - HAIR, surface.right + HAIR)) {
            set_slope_normal(&described, &surface);
        }
    }
    return described;
}
