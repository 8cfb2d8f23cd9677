/* A box that runs and jumps through your tiles and moving platforms, and never tunnels.
 *
 *     ef_map map = {.tile_size = 16, .tile_at = my_tile_at};
 *     ef_player player = ef_player_make(&def, &map, x, y);
 *     ef_player_step(&player, &def, &map, controls, EF_TICK_NS); */
#ifndef EVENFALL_PLAYER_H
#define EVENFALL_PLAYER_H

#include "evenfall/jump.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum ef_tile { EF_TILE_EMPTY, EF_TILE_SOLID, EF_TILE_ONE_WAY } ef_tile;

/* A solid box that carries, pushes and crushes. Move it before each step. */
typedef struct ef_platform {
    double x, y; /* top left, at the end of the step */
    double width, height;
    double dx, dy; /* how far it moved in the step */
} ef_platform;

typedef struct ef_map {
    double tile_size;
    /* Asked about any cell near the player, also outside your grid. NULL is no tiles. */
    ef_tile (*tile_at)(const void *user, int column, int row);
    const void *user;
    const ef_platform *platforms; /* one carries only while it keeps its index */
    int platform_count;
} ef_map;

typedef struct ef_player_def {
    ef_jump_def jump;
    double width, height;     /* px */
    double run_speed;         /* px/s */
    double run_ramp;          /* s from rest to full speed, and back; 0 is instant */
    double corner_correction; /* px of sideways nudge round a ceiling's corner */
} ef_player_def;

typedef struct ef_player {
    double x, y;    /* the middle of the feet */
    double vx;      /* px/s of running; the vertical speed is jump.velocity */
    double lent_vx; /* px/s of the platform last stood on, kept in the air */
    ef_jump jump;
    int facing;   /* -1 or 1 */
    int platform; /* index of the one underfoot, or -1 */
    bool on_ground;
    bool crushed; /* a platform left no room during the last step */
} ef_player;

ef_player_def ef_player_def_default(void);

/* NULL if def is usable, otherwise a static message that says what to change. */
const char *ef_player_def_check(const ef_player_def *def);

/* At rest with its feet at x, y. It also serves to respawn or teleport. */
ef_player ef_player_make(const ef_player_def *def, const ef_map *map, double x, double y);

void ef_player_step(ef_player *player, const ef_player_def *def, const ef_map *map,
                    ef_controls controls, int64_t dt_ns);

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
