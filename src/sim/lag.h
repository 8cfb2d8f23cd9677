/* The player's life inside a lag field, where they are moved only once a field frame, by the
 * field's method, while the room goes on in ticks. Field frames are counted in game time, so a
 * field is the same at every real frame rate. Call lag_pass, and then lag_next_frame until it is
 * false. */
#pragma once

#include "evenfall/input.h"
#include "sim/level.h"

enum { NO_FIELD = -1 };

typedef struct Lag {
    int field;       /* the one that the player is in, or NO_FIELD */
    int64_t owed_ns; /* game time since the player was last moved */
    int run;         /* the direction at the last step, to tell a new press from a held key */
    /* Presses since the last frame. They wait for the next, even if they have been released. */
    int pressed_run;
    bool pressed_jump;
} Lag;

typedef struct FieldFrame {
    int64_t dt_ns;     /* the time that the player is moved by */
    int64_t length_ns; /* the time that passes in the room; it differs only for `per-frame` */
    ef_integrator integrator;
    ef_controls controls;
} FieldFrame;

/* The field that holds the middle of a player with these feet. If fields overlap, it is the one
 * that is listed later. */
int field_at(const Level *level, Point feet);

/* Lets a step's time pass. False if the player is in no field, and should be moved as usual. */
bool lag_pass(Lag *lag, const Level *level, Point feet, ef_controls controls, int64_t dt_ns);

/* Takes the next frame that is due. If the last one carried the player out of the field, the time
 * left over is one more frame, for which frame->integrator is left as it was. */
bool lag_next_frame(Lag *lag, const Level *level, Point feet, ef_controls controls,
                    double bullet_time, FieldFrame *frame);

/* The controls with the presses that were waiting, which this uses up. */
ef_controls lag_take_controls(Lag *lag, ef_controls controls);
