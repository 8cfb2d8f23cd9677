/* The experiments on one scene, once it has been played at each rate. Each further run is made only
 * if something is still in question. */
#pragma once

#include "check/runs/studio.h"

typedef struct Hearing {
    Studio *studio;
    Inquiry inquiry;
    Baseline baseline;
    Take *base, *idle;
    Take *takes[MAX_RATES + 1]; /* for each row of the verdict, or NULL; the base is among them */
    Problem *problem;
} Hearing;

bool hearing_judge(Hearing *hearing);
