/* A way of playing a room in strides: equal spans of game time, in which the buttons stay put. */
#pragma once

#include "sim/world.h"

typedef struct Move {
    signed char run;
    bool jump, slow;
} Move;

/* A world, and the buttons that it was last stepped with. */
typedef struct Place {
    World world;
    Move move;
} Place;

static inline Point place_feet(const Place *place) {
    return (Point){place->world.player.x, place->world.player.y};
}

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

/* The play time at which a path has come to a game time. */
int64_t path_play_ns(const WayThrough *path, const Tuning *tuning, int64_t game_ns);

/* Writes the presses and releases that play a path, and returns how many there are. With `events`
 * NULL it only counts them. */
size_t path_events(const WayThrough *path, const Tuning *tuning, ef_event *events);
