#include "sim/level.h"

#include "evenfall/clock.h"

#define AS_ROW(tile, mark, ...) {mark, {__VA_ARGS__}},
const TileKind tile_kinds[TILE_COUNT] = {TILES(AS_ROW)};

static int64_t whole_ticks(double seconds) {
    return (int64_t)(seconds * 1000 + 0.5) * EF_TICK_NS;
}

void mover_schedule(Mover *mover, double offset, double speed, double rest) {
    mover->travel_ns = whole_ticks(mover->length / speed);
    mover->rest_ns = whole_ticks(rest);
    mover->phase_ns = offset > 0 ? mover->rest_ns + whole_ticks(offset / speed) : 0;
}

int cell_index(const Cell *cells, int count, Cell cell) {
    int index = 0;
    while (index < count && !same_cell(cells[index], cell)) {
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

bool level_depends_on_rules(const Level *level) {
    for (int i = 0; i < level->field_count && level->platform_count > 0; i++) {
        if (methods[level->fields[i].method].stepping == STEP_PER_FRAME) {
            return true;
        }
    }
    return level->checkpoint_count > 0;
}

bool level_plays_like(const Level *a, const Level *b) {
    return level_course(a) == level_course(b) && a->rules == b->rules &&
           a->checkpoint_count == b->checkpoint_count &&
           memcmp(a->checkpoints, b->checkpoints, (size_t)a->checkpoint_count * sizeof(Cell)) == 0;
}

bool level_has_exit(const Level *level) {
    for (const TileRow *row = level->rows; row < level->rows + level->height; row++) {
        for (int column = 0; column < row->length; column++) {
            if (row->tiles[column] == TILE_EXIT) {
                return true;
            }
        }
    }
    return false;
}
