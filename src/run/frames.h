/* Made-up frames, at a fixed rate or from a list of frame times on repeat, and runs that are played
 * on them. */
#pragma once

#include "run/run.h"

typedef struct Frames {
    double fps; /* used if there is no list */
    const int64_t *list_ns;
    size_t list_count;
    int64_t index, end_ns; /* of the latest frame */
} Frames;

/* The time at which the next frame ends, without moving on to it. */
int64_t frames_peek(const Frames *frames);

/* Moves on to the next frame, and returns the time at which it ends. */
int64_t frames_next(Frames *frames);

/* The play time that a frame is worth on average under a stall rule. */
double frames_mean_play_ns(const Frames *frames, ef_clock_def def);

/* A frame time from a machine that wanders between two rates. */
int64_t erratic_frame_ns(ef_rng *rng, double lowest_fps, double highest_fps);

enum { ERRATIC_LOWEST_FPS = 20, ERRATIC_HIGHEST_FPS = 60 };

/* A run that keeps up with another's play time: a ghost, a twin, a replay or a lane in the lab. The
 * leader's clock has dealt with stalls and pauses, so a follower has none of its own. */
typedef struct Follower {
    Run run;
    Frames frames;     /* with an fps of 0, its frames end when the leader's do */
    int64_t origin_ns; /* the play time at which its first frame began */
} Follower;

void follower_start(Follower *follower, const RunDef *def, double fps);

/* Starts as a copy of the leader as it is now, which reads on in its log under another method. */
void follower_fork(Follower *follower, const Run *leader, int method, double fps);

/* Plays the next frame and returns true, if that frame ends by this play time. */
bool follower_next_frame(Follower *follower, int64_t until_ns);

/* Plays all such frames. */
void follower_catch_up(Follower *follower, int64_t until_ns);

/* Puts a run at any play time, earlier or later, by replaying its log. The rate matters only to a
 * method that depends on it. */
void run_seek(Run *run, int64_t play_ns, double fps);
