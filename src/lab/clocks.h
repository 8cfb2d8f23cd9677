/* Four ways of turning the same frame times into game time. */
#pragma once

#include "run/frames.h"
#include "sim/stepper.h"

typedef enum Pattern {
    PATTERN_STEADY,
    PATTERN_JITTER,
    PATTERN_HITCH,
    PATTERN_STALL,
    PATTERN_CAPTURE,
    PATTERN_COUNT
} Pattern;

enum { PATTERN_FRAMES = 240, PATTERN_EVENT_FRAME = 80 };

#define HITCH_NS MILLISECONDS(400)
#define FOUR_DAYS_NS (EF_SECOND_NS * 4 * 24 * 60 * 60)

/* For all but a capture. */
void pattern_fill(int64_t frames_ns[PATTERN_FRAMES], Pattern pattern, uint64_t seed);

enum { CLOCK_RAW, CLOCK_DROPPED, CLOCK_CLAMPED, CLOCK_SMOOTHED, CLOCK_COUNT };

typedef struct Clocks {
    ef_clock_def rules[CLOCK_COUNT];
    Smoother smoother;
    double scale;
    double real;               /* s */
    double game[CLOCK_COUNT];  /* s */
    double speed[CLOCK_COUNT]; /* game time over real time, in the latest frame that took any */
} Clocks;

/* The clamp starts out at the stall limit. Both are in seconds. */
Clocks clocks_make(double stall_limit, double scale);
void clocks_clamp_at(Clocks *clocks, double limit);

void clocks_frame(Clocks *clocks, int64_t delta_ns);

/* A whole pattern, in at most CHART_COLUMNS groups of frames. */
enum { CHART_COLUMNS = 240 };

typedef struct Chart {
    int count;
    double longest[CHART_COLUMNS]; /* s, the group's longest frame */
    /* Game time less real time in s, where it is furthest from 0 in the group. */
    double lead[CLOCK_COUNT][CHART_COLUMNS];
} Chart;

void chart_measure(Chart *chart, Clocks clocks, const int64_t *frames_ns, size_t count);
