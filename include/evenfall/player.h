/* A mover (mover.h) that runs and jumps as the controls say.
 *
 *     ef_map map = {.tile_size = 16, .tile_at = my_tile_at};
 *     ef_player player = ef_player_make(&def, &map, x, y);
 *     ef_player_step(&player, &def, &map, controls, EF_TICK_NS); */
#ifndef EVENFALL_PLAYER_H
#define EVENFALL_PLAYER_H

#include "evenfall/jump.h"
#include "evenfall/mover.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ef_player_def {
    ef_jump_def jump;
    double width, height;     /* px */
    double run_speed;         /* px/s */
    double run_ramp;          /* s from rest to full speed, and back; 0 is instant */
    double corner_correction; /* px of sideways nudge round a ceiling's corner */
    double extra_air_ramp;    /* s added to run_ramp in the air; infinity is no air control */
    double step_height;       /* px; a ledge this low is walked up and down, as by a mover */
} ef_player_def;

typedef struct ef_player {
    double x, y;    /* the middle of the feet */
    double vx;      /* px/s of running; the vertical speed is jump.velocity */
    double lent_vx; /* px/s of the platform last stood on, kept in the air */
    ef_jump jump;
    int facing;   /* -1 or 1 */
    int platform; /* index of the one underfoot, or -1 */
    bool on_ground;
    bool crushed;    /* a platform left no room during the last step */
    int64_t hold_ns; /* what is left of ef_player_hold_vx */
} ef_player;

ef_player_def ef_player_def_default(void);

/* NULL if def is usable, otherwise a static message that says what to change. */
const char *ef_player_def_check(const ef_player_def *def);

/* At rest with its feet at x, y. It also serves to respawn or teleport. */
ef_player ef_player_make(const ef_player_def *def, const ef_map *map, double x, double y);

/* A player who is inside something solid, by up to half of their size, is first moved out to the
 * near side. So you may move them, change their size, or change the tiles between steps. One who
 * is too big for a gap between tiles, by up to a tile, moves as if they just fitted it. */
void ef_player_step(ef_player *player, const ef_player_def *def, const ef_map *map,
                    ef_controls controls, int64_t dt_ns);

/* Keeps a horizontal speed for a time, whatever the buttons say: for a dash, a wall jump or a
 * knock-back. Then running takes over from that speed, at its ramp. A wall ends it early. */
void ef_player_hold_vx(ef_player *player, double vx, int64_t duration_ns);

/* Lets go of the one-way tile or platform underfoot. Returns false, and does nothing, if the player
 * is in the air or stands on anything else. */
bool ef_player_drop(ef_player *player, const ef_player_def *def, const ef_map *map);

/* The side on which a wall touches the player: -1, 1, or 0 for none. With a wall on both sides, it
 * is the side that the player faces. A platform counts from half a pixel away, so that it may
 * already have moved for the next step. Where a slope meets a roof, there is no wall to jump from.
 */
int ef_player_wall(const ef_player *player, const ef_player_def *def, const ef_map *map);
bool ef_player_at_ceiling(const ef_player *player, const ef_player_def *def, const ef_map *map);

/* What the player stands on, with its normal. It is no hit in the air. */
ef_contact ef_player_floor(const ef_player *player, const ef_player_def *def, const ef_map *map);

ef_box ef_player_box(const ef_player *player, const ef_player_def *def);

/* Only lets the platforms carry, push and crush, as the start of a step does. It is for a tick in
 * which they move and the player does not. */
void ef_player_ride(ef_player *player, const ef_player_def *def, const ef_map *map);

/* A copy to draw: the player carried forward by `fraction` of a tick (the clock's tick_fraction),
 * which keeps slow motion smooth. Platforms count as standing still. */
ef_player ef_player_predict(const ef_player *player, const ef_player_def *def, const ef_map *map,
                            ef_controls controls, double fraction);

#ifdef __cplusplus
}
#endif

#endif
