/* Lanes that take the same input, each with its own method and frame rate. */
#pragma once

#include "run/follower.h"

enum { RACE_RATE_COUNT = 7, MAX_LANES = METHOD_COUNT, MAX_LANE_DOTS = 1024 };

extern const double race_rates[RACE_RATE_COUNT];

typedef enum Act { ACT_FULL_JUMP, ACT_SHORT_HOP, ACT_RUNNING_JUMP, ACT_LIVE } Act;

#define RACE_HOP_NS MILLISECONDS(80)

typedef struct Lane {
    Follower follower;
    Point feet;                /* as its latest frame drew them */
    Point dots[MAX_LANE_DOTS]; /* the latest jump, a dot a frame: s since take-off, px above it */
    int dot_count;
    int64_t jumps_drawn;
    int64_t jumps_before; /* its count when the true jump took off */
} Lane;

typedef struct Race {
    Lane lanes[MAX_LANES];
    int lane_count;
    Lane truth; /* `steady`, kept up to date; errors are measured from it */
    int64_t now_ns;
    Act act;
    int64_t next_act_ns;
    unsigned held; /* live buttons */
} Race;

/* One method at every rate or, if fps is not 0, every method at that rate. */
void race_start(Race *race, const RunDef *def, double fps);

/* A live button, which stops the loop of jumps until a while after the last release. The stamp
 * must not be before race->now_ns. */
void race_press(Race *race, int64_t stamp_ns, int action, bool down);

void race_advance(Race *race, int64_t now_ns);

typedef enum LaneState { LANE_WAITING, LANE_IN_AIR, LANE_LANDED, LANE_LOST } LaneState;

/* How the lane stands with the latest true jump. */
LaneState lane_state(const Race *race, const Lane *lane);
