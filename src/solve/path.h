/* A way of playing a room in strides: equal spans of game time, in which the buttons stay put. */
#pragma once

#include "run/log.h"
#include "sim/things.h"

typedef struct Move {
    signed char run;
    bool jump, slow;
} Move;

/* A world, and the buttons that it was last stepped with. */
typedef struct Place {
    World world;
    Move move;
} Place;

static inline bool place_is_idle(const Place *place) {
    return place->world.player.on_ground && place->move.run == 0 && !place->move.jump;
}

/* It stops at a death or the exit, and returns how many ticks it played. */
int place_play(Place *place, const Tuning *tuning, Move move, int ticks);

/* All zero is empty. */
typedef struct WayThrough {
    Move *moves; /* yours to free */
    int count;
    int stride_ticks;
} WayThrough;

/* Adds the presses and releases that play a path to an empty log, which then ends as the path comes
 * to a game time. False if there is no memory. */
bool path_log(const WayThrough *path, const Tuning *tuning, int64_t game_ns, Log *log);

/* likeness.c: which places a search treats as the same. */
typedef struct Grain {
    int stride_ticks; /* the finer the stride, the less two places may differ */
    int near_tiles;   /* what moves further away than this is ignored, so waiting there is idle */
    bool crystals;    /* whether it matters which are carried */
} Grain;

/* Hashes of a place, from the finest to the coarsest. */
typedef struct Likeness {
    uint64_t state;  /* about the same position and speed, with all that is near in step */
    uint64_t moment; /* the same tile, with all that is near roughly in step */
    uint64_t spot;   /* the same tile */
} Likeness;

Likeness likeness_of(const Place *place, Grain grain);
