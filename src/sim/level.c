#include "sim/level.h"

#include <string.h>

/* A hazard's touch box is smaller than its picture, and a reward's is larger. */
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

FieldEffect field_effect(const Field *field) {
    if (methods[field->method].stepping == STEP_PER_FRAME) {
        return field->fps < 60 ? FIELD_SLOWER : FIELD_FASTER;
    }
    ef_integrator integrator = methods[field->method].integrator;
    if (integrator == EF_EXPLICIT_EULER) {
        return FIELD_HIGHER;
    }
    return integrator == EF_SEMI_IMPLICIT_EULER ? FIELD_LOWER : FIELD_COARSE;
}

bool level_plays_like(const Level *a, const Level *b) {
    return level_course(a) == level_course(b) && a->checkpoint_count == b->checkpoint_count &&
           memcmp(a->checkpoints, b->checkpoints, sizeof a->checkpoints) == 0;
}
