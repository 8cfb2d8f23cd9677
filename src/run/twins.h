/* Copies of the player that get the same input under other methods and frame rates. */
#pragma once

#include "run/follower.h"

enum { MAX_TWINS = 3 };

typedef struct Twins {
    Follower list[MAX_TWINS];
    int count;
} Twins;

/* Puts `count` twins where the player is. */
void twins_gather(Twins *twins, const Run *run, int count);

void twins_hear(Twins *twins, const ef_event *event);

/* Runs their frames as far as the player's input is known. */
void twins_catch_up(Twins *twins, const Run *run);
