/* The other runners in a room: a ghost to race, and twins who get the player's own input under
 * faulty methods. */
#pragma once

#include "profile/rooms.h"
#include "profile/saves.h"
#include "run/frames.h"
#include "view/canvas.h"

enum { MAX_TWINS = 3 };

/* All zero is nobody. */
typedef struct Ghosts {
    Script friend; /* someone else's run; it has no level while there is none */
    bool friend_hidden;

    const char *label;    /* the ghost's, or NULL if there is none here */
    const Script *script; /* `friend` or `own` */
    Script own;           /* the player's best run, or the room's shipped one */
    Follower ghost;

    int twin_count; /* yours to set */
    int twins_gathered;
    Follower twins[MAX_TWINS];
} Ghosts;

/* Takes a recording's last attempt that reached an exit, or else its last, as the friend's. It runs
 * in `level`, or if that is NULL in its own room, which a plain script does not have. Returns the
 * level that it runs in, which is kept with the rooms, or NULL. */
const Level *friend_read(Script *friend, const char *path, const Level *level, Rooms *rooms,
                         Problem *problem);

/* Loads the ghost for a room: a friend's if there is one, or else as the settings say. False if
 * the shipped run's file has a mistake. */
bool ghosts_load(Ghosts *ghosts, Rooms *rooms, Saves *saves, int room, const Level *level,
                 Problem *mistake);

static inline bool is_a_race(const Ghosts *ghosts) {
    return ghosts->label && ghosts->script == &ghosts->friend;
}

/* Call after each frame. The ghost sets off when the player's timer does, and the twins start
 * again from the player whenever that one `spawned`. */
void ghosts_keep_up(Ghosts *ghosts, const Run *player, bool spawned);

/* In the room's coordinates. */
void ghosts_draw(Canvas *canvas, const Ghosts *ghosts);
void twins_draw_legend(Canvas *canvas, const Ghosts *ghosts, double top);
