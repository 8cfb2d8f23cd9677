/* A box that goes through the map and never tunnels: an enemy, a crate, a coin. It keeps no speed.
 * You say how far it goes, and it says what it touched. The player is one too.
 *
 *     ef_mover crab = ef_mover_make(&map, x, y, 12, 8);
 *     ef_contacts touched = ef_mover_move(&crab, &map, vx * dt, vy * dt);
 *     if (touched.wall.hit) { vx = -vx; }
 *     if (touched.floor.hit) { vy = 0; } */
#ifndef EVENFALL_MOVER_H
#define EVENFALL_MOVER_H

#include "evenfall/map.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The first five are yours to change between moves. */
typedef struct ef_mover {
    double x, y; /* the middle of the feet */
    double width, height;
    double step_height; /* px; on the ground, a step this low is walked up and down. 0 is off. */
    int platform;       /* index of the one underfoot, or -1 */
    bool on_ground;
    bool crushed; /* a platform left no room during the last move */
} ef_mover;

/* What a move ran into, or ended on. A slope is a floor, and the place where it leaves no room
 * under a roof is a wall. */
typedef struct ef_contacts {
    ef_contact floor, wall, ceiling;
} ef_contacts;

/* With its feet at x, y, or beside that if it is a little inside something solid. So x, y may be
 * a point on a slope. */
ef_mover ef_mover_make(const ef_map *map, double x, double y, double width, double height);

/* Lets the platforms carry, push and crush it, then goes across by dx, then up or down by dy. Call
 * it once each time that the platforms move, even with nowhere to go.
 *
 * A slope takes nothing from dx, and nothing slides on one. Unless dy is upward, a mover on the
 * ground follows it up and down, however long the move. What a slope lifts counts towards an upward
 * dy. For a straight line that ends at the first touch, use ef_map_cast_box. */
ef_contacts ef_mover_move(ef_mover *mover, const ef_map *map, double dx, double dy);

ef_box ef_mover_box(const ef_mover *mover);

#ifdef __cplusplus
}
#endif

#endif
