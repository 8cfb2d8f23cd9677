/* Measures each jump of a run. It watches the state and is no part of it. */
#pragma once

#include "sim/world.h"

typedef struct JumpRecord {
    Point start;
    double distance;  /* px sideways, so far */
    double height;    /* px: the highest simulated point above take-off */
    int64_t start_ns; /* play time, like the next two */
    int64_t rise_ns;
    int64_t air_ns; /* -1 until it lands */
    bool full;      /* held to the top, with no ceiling or lift to change it */
} JumpRecord;

typedef struct JumpLog {
    JumpRecord latest;
    int64_t count;
    bool in_air;       /* the latest is still under way */
    JumpRecord *first; /* the caller's room for the first `capacity` jumps; may be NULL */
    int capacity;
} JumpLog;

/* Call after each step, with the player as they were before it and the step's span in play time. */
void jump_log_watch(JumpLog *log, const ef_player *before, const World *world,
                    const ef_jump_def *def, int64_t start_ns, int64_t end_ns, int64_t dt_ns);
