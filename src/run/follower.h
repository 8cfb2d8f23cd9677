/* A second run that keeps in step with a leader's play time: a ghost, a twin, or a lane in the lab.
 * The leader's clock has dealt with stalls and pauses, so a follower has none of its own. */
#pragma once

#include "run/frames.h"
#include "run/run.h"

typedef struct Follower {
    Run run;
    Frames frames;    /* with an fps of 0, its frames end when the leader's do */
    int64_t start_ns; /* the leader's time at which its own is 0 */
} Follower;

void follower_start(Follower *follower, const RunDef *def, double fps, int64_t start_ns);

/* Starts as a copy of the leader as it is now, under another method. */
void follower_fork(Follower *follower, const Run *leader, int method, double fps);

/* Queues an event that has the leader's time on it. */
void follower_hear(Follower *follower, ef_event event);

/* Plays the next frame and returns true, if that frame has ended by the leader's time. */
bool follower_next_frame(Follower *follower, int64_t leader_ns);

/* Plays all such frames. */
void follower_catch_up(Follower *follower, int64_t leader_ns);
