/* Copies of the player that get the same input under other methods and frame rates. */
#pragma once

#include "game/frames.h"
#include "game/run.h"

enum { MAX_TWINS = 3 };

typedef struct Twin {
    Run run;
    Frames frames;
    int64_t start_ns; /* the play time from which its frames count */
} Twin;

typedef struct Twins {
    Twin list[MAX_TWINS];
    int count;
} Twins;

/* Puts `count` twins where the player is. */
void twins_gather(Twins *twins, const Run *run, int count);

void twins_hear(Twins *twins, const ef_event *event);

/* Runs their frames as far as the player's input is known. */
void twins_keep_up(Twins *twins, const Run *run);
