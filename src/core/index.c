/* Finding the platforms that are near. The cells of a grid share a table, so it covers any map. */
#include "core/sweep.h"

#include <stddef.h>

enum { SLOTS = sizeof((ef_index *)0)->cells / sizeof(uint64_t), ROW_STRIDE = 181 };

/* Sets `bit` in the slot of each cell that an area is in, unless `cells` is NULL, and returns all
 * that those slots held. An area that is huge, or NaN, is in every slot. */
static inline uint64_t visit(const ef_index *index, const Box *area, uint64_t *cells,
                             uint64_t bit) {
    double left = (area->low[AXIS_X] - HAIR) * index->scale;
    double right = (area->high[AXIS_X] + HAIR) * index->scale;
    double top = (area->low[AXIS_Y] - HAIR) * index->scale;
    double bottom = (area->high[AXIS_Y] + HAIR) * index->scale;
    bool fits = is_on_grid(left) && is_on_grid(top) && right >= left && bottom >= top &&
                (right - left + 1) * (bottom - top + 1) < SLOTS;
    Cells columns = fits ? (Cells){cell_of(left), cell_of(right)} : (Cells){0, SLOTS - 1};
    Cells rows = fits ? (Cells){cell_of(top), cell_of(bottom)} : (Cells){0, 0};
    uint64_t bits = 0;
    for (int row = rows.first; row <= rows.last; row++) {
        for (int column = columns.first; column <= columns.last; column++) {
            unsigned slot = ((unsigned)column + ROW_STRIDE * (unsigned)row) % SLOTS;
            bits |= cells ? cells[slot] |= bit : index->cells[slot];
        }
    }
    return bits;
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
        visit(index, &area, index->cells, UINT64_C(1) << i % 64);
    }
    map->index = index;
}

uint64_t ef_internal_look_up(const ef_index *index, const Box *area) {
    return visit(index, area, NULL, 0);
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
