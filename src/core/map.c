#include "evenfall/map.h"

#include "core/sweep.h"

#include <stddef.h>

const char *ef_map_check(const ef_map *map) {
    if (map->tile_at && !is_positive(map->tile_size)) {
        return "tile_size must be a positive number of pixels";
    }
    if (map->platform_count < 0 || (map->platform_count > 0 && !map->platforms)) {
        return "platform_count must be the length of platforms";
    }
    for (int i = 0; i < map->platform_count; i++) {
        const ef_platform *platform = &map->platforms[i];
        if (!is_positive(platform->width) || !is_positive(platform->height)) {
            return "a platform's width and height must be positive";
        }
        if (!is_sane(platform->x) || !is_sane(platform->y) || !is_sane(platform->dx) ||
            !is_sane(platform->dy)) {
            return "a platform's x, y, dx and dy must be numbers of pixels";
        }
    }
    return NULL;
}

static Box by_axis(ef_box box) {
    return (Box){{box.left, box.top}, {box.right, box.bottom}};
}

unsigned ef_map_query(const ef_map *map, ef_box box) {
    Box area = by_axis(box);
    unsigned found = 0;
    if (has_tiles(map)) {
        Cells columns = cells_under(map, &area, AXIS_X);
        Cells rows = cells_under(map, &area, AXIS_Y);
        found |= cells_hold(map, columns, rows, EF_TILE_SOLID) ? EF_FOUND_SOLID_TILE : 0U;
        found |= cells_hold(map, columns, rows, EF_TILE_ONE_WAY) ? EF_FOUND_ONE_WAY_TILE : 0U;
    }
    for (int i = 0; i < map->platform_count; i++) {
        Box platform = platform_box(&map->platforms[i]);
        found |= boxes_overlap(&area, &platform) ? EF_FOUND_PLATFORM : 0U;
    }
    return found;
}

bool ef_box_overlaps(ef_box a, ef_box b) {
    Box first = by_axis(a);
    Box second = by_axis(b);
    return boxes_overlap(&first, &second);
}
