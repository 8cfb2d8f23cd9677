#include "sim/level.h"

#include <string.h>

/* Hazards touch less than they show, and rewards more. */
const TileKind tile_kinds[TILE_COUNT] = {
    [TILE_EMPTY] = {.symbol = '.'},         [TILE_SOLID] = {.symbol = '#'},
    [TILE_START] = {.symbol = '@'},         [TILE_ONE_WAY] = {.symbol = '='},
    [TILE_SPIKES] = {'^', {2, 11, 14, 16}}, [TILE_HANGING_SPIKES] = {'v', {2, 0, 14, 5}},
    [TILE_EXIT] = {'E', {0, 0, 16, 16}},    [TILE_CRYSTAL] = {'C', {0, 0, 16, 16}},
    [TILE_SPRING] = {'S', {0, 10, 16, 16}}, [TILE_CRUMBLE] = {.symbol = '%'},
    [TILE_BEAT_ONE] = {.symbol = '1'},      [TILE_BEAT_TWO] = {.symbol = '2'},
    [TILE_BOMB] = {.symbol = 'B'},          [TILE_PLATFORM] = {.symbol = 'M'},
    [TILE_SAW] = {.symbol = '*'},           [TILE_RAIL_ACROSS] = {.symbol = '~'},
    [TILE_RAIL_UPRIGHT] = {.symbol = '|'},
};

int level_crystal_index(const Level *level, Cell cell) {
    int index = 0;
    while (index < level->crystal_count - 1 && (level->crystals[index].column != cell.column ||
                                                level->crystals[index].row != cell.row)) {
        index++;
    }
    return index;
}

bool level_plays_like(const Level *a, const Level *b) {
    return a->width == b->width && a->height == b->height &&
           memcmp(a->tiles, b->tiles, (size_t)a->width * (size_t)a->height) == 0 &&
           a->platform_speed == b->platform_speed && a->saw_speed == b->saw_speed &&
           a->platform_rest == b->platform_rest && a->beat == b->beat &&
           a->bomb_rate == b->bomb_rate && a->spring_height == b->spring_height;
}
