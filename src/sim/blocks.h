/* Which tiles are solid right now: blocks that crumble, and blocks that phase on a beat. */
#pragma once

#include "sim/hazards.h"

#define CRUMBLE_HOLD_NS MILLISECONDS(450)
#define CRUMBLE_RETURN_NS MILLISECONDS(2500) /* from the touch */

/* Time since the block was stood on, or -1 if it is whole. */
int64_t crumble_age_ns(const World *world, Cell cell);

/* Starts the blocks underfoot crumbling, and brings back the old ones. */
void crumble_step(World *world, int64_t dt_ns, CueLog *cues);

/* Time until the two sets of beat blocks next swap. */
int64_t beat_left_ns(const World *world);

/* An ef_map's tile_at and slope_at, for a World. */
ef_tile block_at(const void *user, int column, int row);
ef_slope block_slope(const void *user, int column, int row);

/* Where the platforms are after a step of dt_ns, and how far they went. */
void place_platforms(const World *world, int64_t dt_ns, ef_platform platforms[MAX_MOVERS]);

/* The map without its platforms. */
static inline ef_map world_tiles(const World *world) {
    return (ef_map){.tile_size = TILE_SIZE,
                    .tile_at = block_at,
                    .user = world,
                    .hurts = hazards_ahead,
                    .never_overlaps = true,
                    .slope_at = world->level->sloped ? block_slope : NULL};
}

/* The map for a step that has just taken dt_ns. `platforms` is its storage. */
static inline ef_map world_map(const World *world, int64_t dt_ns,
                               ef_platform platforms[MAX_MOVERS]) {
    ef_map map = world_tiles(world);
    if (world->level->platform_count > 0) {
        place_platforms(world, dt_ns, platforms);
        map.platforms = platforms;
        map.platform_count = world->level->platform_count;
    }
    return map;
}
