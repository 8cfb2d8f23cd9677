/* The whole simulated state of a room, and the step that advances it. It is a plain value: a copy
 * can be stepped to look ahead or to search. */
#pragma once

#include "evenfall/rate.h"
#include "sim/cue.h"
#include "sim/lag.h"
#include "sim/tuning.h"

#define RESPAWN_NS MILLISECONDS(400)

enum { MAX_CRUMBLING = 48 };

typedef struct Crumbling {
    Cell cell;
    int64_t touched_ns;
} Crumbling;

typedef struct World {
    const Level *level;
    ef_player player;
    int64_t time_ns; /* game time since the last spawn: each life meets the same rhythm */
    int64_t dead_ns; /* time until the respawn; 0 while alive */
    ef_rng rng;
    int64_t lit_ns[MAX_BOMBS]; /* when each bomb was lit, or -1 */
    Crumbling crumbling[MAX_CRUMBLING];
    int crumbling_count;
    uint32_t crystals; /* a bit for each one carried; dying puts them back */
    int deaths;
    Lag lag;
    int checkpoints_passed; /* these are lit, and a respawn is at the last of them */
    uint32_t kept_crystals; /* those carried at the latest touch of any checkpoint */
    bool jump_waits;        /* it was pressed just before the respawn, and is still held */
    /* A digest of every take-off, landing and death, so that the hash depends on the route too. */
    uint64_t trail;
    bool finished;
} World;

World world_make(const Level *level, const ef_player_def *def, uint64_t seed);

/* cues may be NULL. */
void world_step(World *world, const Tuning *tuning, ef_controls controls, int64_t dt_ns,
                CueLog *cues);

/* Where the player's feet will be after a fraction of a tick. */
Point world_predict(const World *world, const ef_player_def *def, ef_controls controls,
                    double fraction);

int world_crystal_count(const World *world);

/* Covers every field in a fixed byte order, on top of `earlier`. */
uint64_t world_hash(const World *world, uint64_t earlier);
