/* Spikes, saws and bombs. */
#pragma once

#include "sim/world.h"

/* A bomb's life, counted from when it is lit. */
#define BOMB_BLAST_NS MILLISECONDS(900)
#define BOMB_SAFE_NS MILLISECONDS(1050)
#define BOMB_READY_NS MILLISECONDS(1700)

enum { PLAYER_WIDTH = 10, PLAYER_HEIGHT = 14, BLAST_RADIUS = 34, SAW_RADIUS = 6 };

typedef struct Bounds {
    double left, top, right, bottom;
} Bounds;

#define BOUNDS_HAIR 1e-5

/* The player's box, less a hair, so that resting against a cell is not being in it. */
static inline Bounds player_bounds(Point feet) {
    return (Bounds){feet.x - PLAYER_WIDTH / 2.0 + BOUNDS_HAIR, feet.y - PLAYER_HEIGHT + BOUNDS_HAIR,
                    feet.x + PLAYER_WIDTH / 2.0 - BOUNDS_HAIR, feet.y - BOUNDS_HAIR};
}

/* True if the body is in the part of a cell's tile that does something when it is touched. */
static inline bool touches_tile(const Level *level, const Bounds *body, Cell cell) {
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
bool hazards_hit(const World *world, const Bounds *body, int64_t time_ns);

/* An ef_map's hurts, for a World: true if spikes, a saw or a blast would reach the box. */
bool hazards_ahead(const void *user, ef_box box, int64_t ahead_ns);
