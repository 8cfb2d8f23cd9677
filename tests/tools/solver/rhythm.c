#include "rhythm.h"

#include "sim/hazards.h"

enum { NEAR_TILES = 6 };

#define NEVER_REPEATS 0
#define LONGEST_PERIOD_NS (30 * EF_SECOND_NS)

static int64_t periods_ns[MAX_LEVEL_SIDE]; /* for each column; 1 where nothing moves */

static int64_t common_period(int64_t a_ns, int64_t b_ns) {
    if (a_ns == NEVER_REPEATS || b_ns == NEVER_REPEATS) {
        return NEVER_REPEATS;
    }
    int64_t divisor = a_ns;
    for (int64_t rest = b_ns; rest != 0;) {
        int64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    return a_ns / divisor > LONGEST_PERIOD_NS / b_ns ? NEVER_REPEATS : a_ns / divisor * b_ns;
}

static void add(int first, int last, int64_t period_ns) {
    for (int column = first - NEAR_TILES; column <= last + NEAR_TILES; column++) {
        if (column >= 0 && column < MAX_LEVEL_SIDE) {
            periods_ns[column] = common_period(periods_ns[column], period_ns);
        }
    }
}

void rhythm_measure(const Level *level) {
    for (int column = 0; column < MAX_LEVEL_SIDE; column++) {
        periods_ns[column] = 1;
    }
    for (int i = 0; i < level->platform_count + level->saw_count; i++) {
        const Mover *mover =
            i < level->saw_count ? &level->saws[i] : &level->platforms[i - level->saw_count];
        double right = mover->low_end.x + mover->width + (mover->upright ? 0 : mover->length);
        add(cell_at(mover->low_end.x), cell_at(right),
            later(2 * (mover->travel_ns + mover->rest_ns), 1));
    }
    /* A bomb that lights again at once goes round almost like a clock. */
    int64_t bomb_ns = level->bomb_rate < 50
                          ? NEVER_REPEATS
                          : BOMB_READY_NS + ef_seconds_to_ns(1 / level->bomb_rate);
    for (int i = 0; i < level->width * level->height; i++) {
        int column = i % level->width;
        if (level_tile(level, i % level->width, i / level->width) == TILE_BEAT_ONE ||
            level_tile(level, i % level->width, i / level->width) == TILE_BEAT_TWO) {
            add(column, column, 2 * ef_seconds_to_ns(level->beat));
        } else if (level_tile(level, i % level->width, i / level->width) == TILE_BOMB) {
            add(column, column, bomb_ns);
        }
    }
}

int64_t rhythm_phase_ns(const World *world) {
    int64_t period_ns = periods_ns[(int)clamp(cell_at(world->player.x), 0, MAX_LEVEL_SIDE - 1)];
    return period_ns == NEVER_REPEATS ? world->time_ns : world->time_ns % period_ns;
}
