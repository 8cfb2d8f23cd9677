/* A whole check: scout the game, play it at each rate, compare, name what differs, and make sure
 * that it would happen again. */
#pragma once

#include "check/diagnose.h"

typedef struct Examination {
    Scouting scouting;
    Evidence evidence; /* its count, and each rate's fps, are yours to set */
    Notes notes;
} Examination;

/* False, with the reason and what to try, if it cannot tell. */
bool examine(Examination *examination, Problem *problem);

/* The greatest height above the start, and the distance to the right of it at the end. */
double rate_rise(const Rate *rate);
double rate_travel(const Rate *rate);
