/* A run as it is seen: the camera, the room, the player and the effects. It only reads the run. */
#pragma once

#include "view/effects.h"

/* All zero is ready to use. */
typedef struct Stage {
    double height; /* px of the screen that are the room's, from the top */
    bool lively;   /* shake and flashes */

    Pose pose;
    Point camera;    /* the top left of the view */
    double lead;     /* px by which the camera looks ahead */
    double ground_y; /* the level that it keeps to while the player jumps */
    double shake;    /* px */
    double slow;     /* 0 to 1 */
    int64_t time_ns; /* game time that runs on after the exit */
    int64_t cues_seen;
    const Level *level;
    Effects effects;
} Stage;

/* Call once a frame, with the play time that the frame was worth. */
void stage_update(Stage *stage, const Run *run, int64_t play_dt_ns);

/* What is in view, in the room's coordinates. */
Rect stage_view(const Stage *stage);

/* Between these two calls, draw in the room's coordinates and behind the player. */
void stage_draw_room(Canvas *canvas, const Stage *stage, const Run *run);
void stage_draw_player(Canvas *canvas, const Stage *stage, const Run *run);

/* A curtain across the screen, on its way in from 0 to 1 and on its way out from 1 to 2. */
void curtain_draw(Canvas *canvas, double progress);
