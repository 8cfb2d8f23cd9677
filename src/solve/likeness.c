#include "solve/path.h"

/* How much later, and how much further along its rail, makes another moment. */
#define MOMENT_NS MILLISECONDS(400)
#define MOMENT_PX 32.0

static void mix(uint64_t *hash, double value) {
    *hash = (*hash ^ (uint64_t)(int64_t)floor(value)) * UINT64_C(0x9e3779b97f4a7c15);
    *hash = (*hash ^ *hash >> 32) + 1;
}

static void mix_phase(Likeness *likeness, Grain grain, int64_t phase_ns) {
    mix(&likeness->state, ns_to_ms(phase_ns) / grain.stride_ticks);
    mix(&likeness->moment, (double)phase_ns / (double)MOMENT_NS);
}

static bool is_near(Cell cell, Cell first, Cell last, int tiles) {
    return cell.column >= first.column - tiles && cell.column <= last.column + tiles &&
           cell.row >= first.row - tiles && cell.row <= last.row + tiles;
}

/* Whether a mover is near when its top left is anywhere from `low` to `length` px further on. */
static bool is_near_mover(Cell cell, const Mover *mover, Point low, double length, int tiles) {
    Cell last = {cell_at(low.x + mover->width + (mover->upright ? 0 : length)),
                 cell_at(low.y + mover->height + (mover->upright ? length : 0))};
    return is_near(cell, (Cell){cell_at(low.x), cell_at(low.y)}, last, tiles);
}

static bool is_near_beat(const Level *level, Cell cell, int tiles) {
    for (int row = cell.row - tiles; row <= cell.row + tiles; row++) {
        for (int column = cell.column - tiles; column <= cell.column + tiles; column++) {
            Tile tile = level_tile(level, column, row);
            if (tile == TILE_BEAT_ONE || tile == TILE_BEAT_TWO) {
                return true;
            }
        }
    }
    return false;
}

/* A mover matters while it is near. To one who stands and waits by a rail they all do, since the
   wait may be for two of them to meet. */
static void mix_movers(Likeness *likeness, const Place *place, Cell cell, Grain grain) {
    const Level *level = place->world.level;
    int count = level->saw_count + level->platform_count;
    bool waits = false;
    for (int i = 0; i < count && place_is_idle(place); i++) {
        const Mover *mover = level_mover(level, i);
        waits |= is_near_mover(cell, mover, mover->low_end, mover->length, grain.near_tiles);
    }
    for (int i = 0; i < count; i++) {
        const Mover *mover = level_mover(level, i);
        Point now = mover_position(mover, place->world.time_ns);
        bool is_close = is_near_mover(cell, mover, now, 0, grain.near_tiles);
        if (mover->travel_ns > 0 && (is_close || waits)) {
            int64_t phase_ns = place->world.time_ns % (2 * (mover->travel_ns + mover->rest_ns));
            mix(&likeness->state, ns_to_ms(phase_ns) / grain.stride_ticks);
        }
        if (is_close) {
            mix(&likeness->moment, (now.x + now.y) / MOMENT_PX);
        }
    }
}

static void mix_beat_and_bombs(Likeness *likeness, const World *world, Cell cell, Grain grain) {
    const Level *level = world->level;
    if (is_near_beat(level, cell, grain.near_tiles)) {
        mix_phase(likeness, grain, world->time_ns % (2 * ef_seconds_to_ns(level->beat)));
    }
    for (int i = 0; i < level->bomb_count; i++) {
        if (is_near(cell, level->bombs[i], level->bombs[i], grain.near_tiles)) {
            /* Bombs that light again at once go round almost like a clock. Others never repeat. */
            mix_phase(likeness, grain,
                      level->bomb_rate < 50
                          ? world->time_ns
                          : world->time_ns %
                                (BOMB_READY_NS + ef_seconds_to_ns(1 / level->bomb_rate)));
            break;
        }
    }
}

/* Standing on a block changes nothing but how soon it goes, and one that has gone may open a way
   down. */
static void mix_crumbling(Likeness *likeness, const World *world, Cell cell, Grain grain) {
    for (int i = world->crumbling_count - 1; i >= 0; i--) {
        const Crumbling *block = &world->crumbling[i];
        if (is_near(cell, block->cell, block->cell, 1)) {
            int64_t age_ns = world->time_ns - block->touched_ns;
            mix_phase(likeness, grain, age_ns < CRUMBLE_HOLD_NS ? age_ns : CRUMBLE_RETURN_NS);
            break;
        }
    }
}

Likeness likeness_of(const Place *place, Grain grain) {
    const World *world = &place->world;
    const ef_player *player = &world->player;
    Cell cell = {cell_at(player->x), cell_at(player->y - 1)};
    uint64_t spot = 1;
    mix(&spot, cell.column);
    mix(&spot, cell.row);
    mix(&spot, player->on_ground ? 2 + (player->platform >= 0) : player->jump.velocity < 0);
    mix(&spot, grain.crystals ? world->crystals : 0);

    Likeness likeness = {spot, ~spot, spot};
    double ticks = grain.stride_ticks;
    const double parts[] = {player->x * 25 / ticks,
                            player->y * 25 / ticks,
                            player->jump.velocity * 1.25 / ticks,
                            player->vx / 90 + 0.5,
                            player->lent_vx / 30 + 0.5,
                            place->move.jump + 2 * (player->jump.coyote_ns > 0),
                            2 * ns_to_ms(world->lag.owed_ns) / ticks};
    for (int i = 0; i < COUNT(parts); i++) {
        mix(&likeness.state, parts[i]);
    }
    /* Of the time, only how far each nearby thing is through its cycle matters. Otherwise a search
       would try every wait in every corner. */
    mix_movers(&likeness, place, cell, grain);
    mix_beat_and_bombs(&likeness, world, cell, grain);
    mix_crumbling(&likeness, world, cell, grain);
    return likeness;
}
