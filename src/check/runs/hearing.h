/* The experiments on one scene, once it has been played at each rate. Each further run is made only
 * if something is still in question. */
#pragma once

#include "check/runs/studio.h"

#define DISTINCT 1.1 /* rates that are closer than this show nothing new */

typedef struct Hearing {
    Studio *studio;
    Inquiry inquiry;
    Baseline baseline;
    Take *base, *idle, *by_frame;
    Take *takes[MAX_RATES + 1]; /* for each row of the verdict, or NULL; the base is among them */
    Problem *problem;
} Hearing;

/* The run with the base's keys at the same frames, which is yet to be played. */
Take *by_frame_take(const Hearing *hearing);

bool hearing_judge(Hearing *hearing);
