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
    if (map->one_way_platform_count < 0 || map->one_way_platform_count > map->platform_count) {
        return "one_way_platform_count must be from 0 to platform_count";
    }
    if (map->path && (map->path->capacity < 2 || !map->path->points)) {
        return "path needs room for at least two points";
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

static unsigned tiles_in(const ef_map *map, const Box *area) {
    Cells columns = cells_under(map, area, AXIS_X);
    Cells rows = cells_under(map, area, AXIS_Y);
    unsigned found = 0;
    for (int row = rows.first; row <= rows.last; row++) {
        for (int column = columns.first; column <= columns.last; column++) {
            ef_tile tile = map->tile_at(map->user, column, row);
            found |= tile_blocks(map, tile, column, row, area) ? EF_FOUND_SOLID_TILE : 0U;
            found |= tile == EF_TILE_ONE_WAY ? EF_FOUND_ONE_WAY_TILE : 0U;
        }
    }
    return found;
}

unsigned ef_map_query(const ef_map *map, ef_box box) {
    Box area = by_axis(box);
    unsigned found = has_tiles(map) ? tiles_in(map, &area) : 0;
    for (Near nearby = near_to(map, area); next_near(&nearby, map->platform_count);) {
        Box platform = platform_box(&map->platforms[nearby.i]);
        if (boxes_overlap(&area, &platform)) {
            found |= nearby.i < solid_platform_count(map) ? EF_FOUND_PLATFORM
                                                          : EF_FOUND_ONE_WAY_PLATFORM;
        }
    }
    return found;
}

bool ef_box_overlaps(ef_box a, ef_box b) {
    Box first = by_axis(a);
    Box second = by_axis(b);
    return boxes_overlap(&first, &second);
}
