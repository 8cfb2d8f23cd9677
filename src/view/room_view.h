/* A run as it is seen: the camera, the room, the player and the effects. It only reads the run. */
#pragma once

#include "view/scenery.h"

/* All zero is ready to use. */
typedef struct RoomView {
    double height; /* px of the screen that are the room's, from the top */
    bool lively;   /* shake and flashes */
    int closer; /* 1 doubles its size, and the canvas's scale with it, which is yours to put back */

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
} RoomView;

/* Call once a frame, with the play time that the frame was worth. Returns true if the player was
 * put somewhere new. */
bool room_view_update(RoomView *view, const Run *run, int64_t play_dt_ns);

/* Shows another run, or another moment of this one, with nothing in between. */
void room_view_jump_to(RoomView *view, const Run *run);

/* What is in view, in the room's coordinates. */
Rect room_view_area(const RoomView *view);

/* Between these two calls, draw in the room's coordinates and behind the player. */
void room_view_draw_room(Canvas *canvas, const RoomView *view, const Run *run);
void room_view_draw_player(Canvas *canvas, const RoomView *view, const Run *run);

/* A curtain across the screen, on its way in from 0 to 1 and on its way out from 1 to 2. */
void curtain_draw(Canvas *canvas, double progress);
