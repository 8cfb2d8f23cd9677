/* A game that is only a function, and a recorder that films it in this process. So a whole check,
 * from scouting to the verdict, takes milliseconds.
 *
 * The words choose its rules; puppet.c lists them. With none it is right: Space jumps 90 px in
 * 0.5 s, and Left and Right run at 180 px/s. */
#pragma once

#include "check/runs/examine.h"

typedef struct Puppet {
    const char *words;
    int runs_left; /* before it is interrupted; 0 for no end */
} Puppet;

/* A Play, for a studio whose recorder is a Puppet. */
bool puppet_play(void *recorder, Take *const *takes, int count, const char *doing,
                 Problem *problem);
