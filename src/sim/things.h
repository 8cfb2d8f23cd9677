/* The things in a room, and what they do to the player. hazards.c has spikes, saws and bombs. */
#pragma once

#include "sim/world.h"

/* A bomb's life, counted from when it is lit. */
#define BOMB_BLAST_NS MILLISECONDS(900)
#define BOMB_SAFE_NS MILLISECONDS(1050)
#define BOMB_READY_NS MILLISECONDS(1700)

enum { PLAYER_WIDTH = 10, PLAYER_HEIGHT = 14, BLAST_RADIUS = 34, SAW_RADIUS = 6 };

#define BOUNDS_HAIR 1e-5

/* The player's box, less a hair, so that resting against a cell is not being in it. */
static inline ef_box player_bounds(Point feet) {
    return (ef_box){feet.x - PLAYER_WIDTH / 2.0 + BOUNDS_HAIR, feet.y - PLAYER_HEIGHT + BOUNDS_HAIR,
                    feet.x + PLAYER_WIDTH / 2.0 - BOUNDS_HAIR, feet.y - BOUNDS_HAIR};
}

/* True if the body is in the part of a cell's tile that does something when it is touched. */
static inline bool touches_tile(const Level *level, const ef_box *body, Cell cell) {
    const TileKind *kind = &tile_kinds[level_tile(level, cell.column, cell.row)];
    double x = (double)cell.column * TILE_SIZE;
    double y = (double)cell.row * TILE_SIZE;
    return kind->touch.right > 0 && body->right > x + kind->touch.left &&
           body->left < x + kind->touch.right && body->bottom > y + kind->touch.top &&
           body->top < y + kind->touch.bottom;
}

/* Time since the bomb was lit, or -1. */
int64_t bomb_age_ns(const World *world, int bomb);

void bombs_step(World *world, int64_t dt_ns, CueLog *cues);

/* True if a saw or a blast reaches the body at time_ns. */
bool hazards_hit(const World *world, const ef_box *body, int64_t time_ns);

/* An ef_map's hurts, for a World: true if spikes, a saw or a blast would reach the box. */
bool hazards_ahead(const void *user, ef_box box, int64_t ahead_ns);

/* blocks.c: which tiles are solid right now: blocks that crumble, and blocks that phase on a beat.
 */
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

/* touch.c: what happens to the player on the way from one place to where they are now. */
static inline Point feet_of(const World *world) {
    return (Point){world->player.x, world->player.y};
}

static inline bool is_in_play(const World *world) {
    return world->dead_ns == 0 && !world->finished;
}

void die(World *world, Point at, CueLog *cues);

/* Spikes, saws, blasts, springs, crystals, checkpoints and the exit, over a step that has just
 * taken dt_ns. The map has its path, which this uses up. */
void touch_along(World *world, const ef_player_def *def, const ef_map *map, int64_t dt_ns,
                 CueLog *cues);

/* Rules 2 looked for checkpoints once, after the whole step, and only rock hid one. */
void pass_checkpoints_by_rules_2(World *world, Point from, CueLog *cues);
