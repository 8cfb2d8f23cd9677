/* A whole check: scouting, each scene at each rate, and then the risks. */
#pragma once

#include "check/runs/scout.h"

/* False if it can't tell. Either way the verdict has all that was learnt, and is freed with
 * pool_empty. If something was found before a failure, it is true, and `cut_short` is set. */
bool examine(Studio *studio, const Wishes *wishes, Verdict *verdict, Problem *problem);

/* risks.c: a stall and a hitch while the hero runs, and a quick tap of its jump. Each routine is a
 * scene up to that key's press, or has no keys. `idle` has been played, with no keys after the
 * titles. */
bool look_for_risks(Studio *studio, const Routine *run, const Routine *jump, Take *idle,
                    Verdict *verdict, Problem *problem);

/* tunnel.c: a ball that passes through a paddle. */
typedef struct Paddle {
    Thing thing; /* as a scene starts */
    Channel channel;
    double velocity; /* while its key is held */
    int key;
} Paddle;

/* What the scenes have shown of how to play ball. All zero is nothing. */
typedef struct Court {
    Paddle *paddles;
    int paddle_count;
    KeyMove serve; /* its key is 0 if none is needed */
} Court;

void court_note_key(Pool *pool, Court *court, const KeyMove *press, const Leg *answer);

bool look_for_tunnels(Studio *studio, const Court *court, Take *idle, Verdict *verdict,
                      Problem *problem);
