#include "sim/things.h"

int64_t crumble_age_ns(const World *world, Cell cell) {
    for (int i = 0; i < world->crumbling_count; i++) {
        const Crumbling *block = &world->crumbling[i];
        if (same_cell(block->cell, cell)) {
            return world->time_ns - block->touched_ns;
        }
    }
    return -1;
}

static void restore_oldest(World *world) {
    world->crumbling_count--;
    memmove(world->crumbling, world->crumbling + 1,
            (size_t)world->crumbling_count * sizeof(Crumbling));
}

void crumble_step(World *world, int64_t dt_ns, CueLog *cues) {
    for (int i = 0; i < world->crumbling_count; i++) {
        const Crumbling *block = &world->crumbling[i];
        int64_t gone_ns = world->time_ns - block->touched_ns - CRUMBLE_HOLD_NS;
        if (gone_ns >= 0 && gone_ns < dt_ns) {
            cue_add(cues, CUE_CRUMBLE, middle_of(block->cell), 0);
        }
    }
    while (world->crumbling_count > 0 &&
           world->time_ns - world->crumbling[0].touched_ns >= CRUMBLE_RETURN_NS) {
        restore_oldest(world);
    }
    if (!world->player.on_ground || world->player.platform >= 0) {
        return;
    }
    ef_box body = player_bounds((Point){world->player.x, world->player.y});
    for (int column = cell_at(body.left); column <= cell_at(body.right); column++) {
        Cell cell = {column, cell_at(world->player.y + 1)};
        if (level_tile(world->level, column, cell.row) == TILE_CRUMBLE &&
            !is_slope(level_tile(world->level, column, cell.row - 1)) &&
            crumble_age_ns(world, cell) < 0) {
            if (world->crumbling_count == MAX_CRUMBLING) {
                restore_oldest(world);
            }
            world->crumbling[world->crumbling_count++] = (Crumbling){cell, world->time_ns};
        }
    }
}

int64_t beat_left_ns(const World *world) {
    int64_t beat_ns = ef_seconds_to_ns(world->level->beat);
    return beat_ns - world->time_ns % beat_ns;
}

static bool is_due(const World *world, Tile tile, Cell cell) {
    if (tile == TILE_CRUMBLE) {
        return crumble_age_ns(world, cell) < CRUMBLE_HOLD_NS;
    }
    bool odd_beat = world->time_ns / ef_seconds_to_ns(world->level->beat) % 2;
    return odd_beat == (tile == TILE_BEAT_TWO);
}

/* A block never appears round the player: it waits until they have left. */
static bool is_there(const World *world, Tile tile, Cell cell) {
    ef_box body = player_bounds((Point){world->player.x, world->player.y});
    bool occupied = cell.column >= cell_at(body.left) && cell.column <= cell_at(body.right) &&
                    cell.row >= cell_at(body.top) && cell.row <= cell_at(body.bottom);
    return !occupied && is_due(world, tile, cell);
}

ef_tile block_at(const void *user, int column, int row) {
    static const ef_tile fixed[TILE_COUNT] = {[TILE_SOLID] = EF_TILE_SOLID,
                                              [TILE_ONE_WAY] = EF_TILE_ONE_WAY,
                                              [TILE_SLOPE_UP] = EF_TILE_SLOPE,
                                              [TILE_SLOPE_DOWN] = EF_TILE_SLOPE};
    const World *world = user;
    Tile tile = level_tile(world->level, column, row);
    if (tile == TILE_CRUMBLE || tile == TILE_BEAT_ONE || tile == TILE_BEAT_TWO) {
        return is_there(world, tile, (Cell){column, row}) ? EF_TILE_SOLID : EF_TILE_EMPTY;
    }
    return fixed[tile];
}

ef_slope block_slope(const void *user, int column, int row) {
    const World *world = user;
    bool up = level_tile(world->level, column, row) == TILE_SLOPE_UP;
    return (ef_slope){!up, up};
}

void place_platforms(const World *world, int64_t dt_ns, ef_platform platforms[MAX_MOVERS]) {
    const Level *level = world->level;
    for (int i = 0; i < level->platform_count; i++) {
        const Mover *mover = &level->platforms[i];
        Point was = mover_position(mover, world->time_ns - dt_ns);
        Point is = mover_position(mover, world->time_ns);
        platforms[i] =
            (ef_platform){is.x, is.y, mover->width, mover->height, is.x - was.x, is.y - was.y};
    }
}
