/* Which tiles are solid right now: blocks that crumble, and blocks that phase on a beat. */
#pragma once

#include "sim/world.h"

#define CRUMBLE_HOLD_NS MILLISECONDS(450)
#define CRUMBLE_RETURN_NS MILLISECONDS(2500) /* from the touch */

/* Time since the block was stood on, or -1 if it is whole. */
int64_t crumble_age_ns(const World *world, Cell cell);

/* Starts the blocks underfoot crumbling, and brings back the old ones. */
void crumble_step(World *world, int64_t dt_ns, CueLog *cues);

/* Time until the two sets of beat blocks next swap. */
int64_t beat_left_ns(const World *world);

/* An ef_map's tile_at, for a World. */
ef_tile block_at(const void *user, int column, int row);

/* The map without its platforms. */
ef_map world_tiles(const World *world);

/* The map for a step that has just taken dt_ns. `platforms` is its storage. */
ef_map world_map(const World *world, int64_t dt_ns, ef_platform platforms[MAX_MOVERS]);
