/* Finding the platforms that are nearby. The index is a grid that wraps round, so it covers any
 * map.
 */
#include "core/sweep.h"

enum { SIDE = sizeof((ef_index *)0)->cells[0] / sizeof(uint64_t) };

/* The lines of the grid that an area is in along one axis; all of them, if it is huge or NaN. */
static inline Cells lines_of(const ef_index *index, const Box *area, int axis) {
    double low = (area->low[axis] - HAIR) * index->scale;
    double high = (area->high[axis] + HAIR) * index->scale;
    return is_on_grid(low) && is_within(high - low, 0, SIDE) ? (Cells){cell_of(low), cell_of(high)}
                                                             : (Cells){0, SIDE - 1};
}

static inline Box covered_by(const ef_platform *platform) {
    return swept(platform_box(platform), -platform->dx, -platform->dy);
}

void ef_map_index(ef_map *map, ef_index *index) {
    *index = (ef_index){0};
    double sizes = 0;
    for (int i = 0; i < map->platform_count; i++) {
        sizes += map->platforms[i].width + map->platforms[i].height;
    }
    index->scale = map->platform_count / (sizes + SKIN); /* a cell is about a platform across */
    for (int i = 0; i < map->platform_count; i++) {
        Box area = covered_by(&map->platforms[i]);
        Cells columns = lines_of(index, &area, AXIS_X);
        Cells rows = lines_of(index, &area, AXIS_Y);
        for (int row = rows.first; row <= rows.last; row++) {
            for (int column = columns.first; column <= columns.last; column++) {
                index->cells[row & (SIDE - 1)][column & (SIDE - 1)] |= UINT64_C(1) << i % 64;
            }
        }
    }
    map->index = index;
}

uint64_t ef_internal_look_up(const ef_index *index, const Box *area) {
    Cells columns = lines_of(index, area, AXIS_X);
    Cells rows = lines_of(index, area, AXIS_Y);
    uint64_t bits = 0;
    for (int row = rows.first; row <= rows.last; row++) {
        for (int column = columns.first; column <= columns.last; column++) {
            bits |= index->cells[row & (SIDE - 1)][column & (SIDE - 1)];
        }
    }
    return bits;
}

bool ef_internal_comes_before(const ef_map *map, int a, int b) {
    if (a == NO_PLATFORM || b == NO_PLATFORM) {
        return a < b;
    }
    const ef_platform *p = &map->platforms[a];
    const ef_platform *q = &map->platforms[b];
    const double differences[] = {
        p->y - q->y,   p->x - q->x, p->width - q->width, p->height - q->height, p->dx - q->dx,
        p->dy - q->dy, a - b};
    int i = 0;
    while (i < 6 && differences[i] == 0) {
        i++;
    }
    return differences[i] < 0;
}

int ef_internal_next_platform(const ef_map *map, Box area, int last, int ignored) {
    int next = NO_PLATFORM;
    area = swept(swept(area, HAIR, HAIR), -HAIR, -HAIR);
    for (Near nearby = near_to(map, area); next_near(&nearby, map->platform_count);) {
        Box covered = covered_by(&map->platforms[nearby.i]);
        if (nearby.i != ignored && boxes_overlap(&area, &covered) &&
            ef_internal_comes_before(map, last, nearby.i) &&
            (next == NO_PLATFORM || ef_internal_comes_before(map, nearby.i, next))) {
            next = nearby.i;
        }
    }
    return next;
}
