/* For `compare`: one run under every method at several frame rates, as a table or a picture. */
#pragma once

#include "run/frames.h"
#include "view/canvas.h"

enum { MAX_ARC_SAMPLES = 512, MAX_PACES = 9 };

/* The first jump as it was drawn. A long one keeps every second frame, or every fourth... */
typedef struct SampledArc {
    Point samples[MAX_ARC_SAMPLES]; /* seconds since take-off, px above it */
    int count;
    int64_t frames, stride;
    bool ended;
} SampledArc;

typedef struct Outcome {
    bool jumped, finished;
    JumpRecord jump; /* the first */
    int deaths;
    SampledArc arc;
} Outcome;

typedef struct ComparedPace {
    char name[40];
    Frames frames;
} ComparedPace;

typedef struct Comparison {
    ComparedPace paces[MAX_PACES];
    int pace_count;
    int first_method, last_method;
    Outcome outcomes[METHOD_COUNT][MAX_PACES];
    Outcome truth; /* under `steady`; errors are measured from it */
    int64_t erratic_ns[256];
} Comparison;

/* Sets up all methods at the usual rates and an erratic series. */
void comparison_start(Comparison *comparison, uint64_t seed);

/* Does nothing for a rate that is there already. */
void comparison_add_pace(Comparison *comparison, const char *name, Frames frames);

/* Call after each frame of a run that keeps at least its first jump. */
void outcome_watch(Outcome *outcome, const Run *run);

void compare_write_table(FILE *file, const Comparison *comparison);
void compare_write_csv(FILE *file, const Comparison *comparison);

/* A plot for each method, with its arcs at every rate overlaid. */
void arc_sheet_draw(Canvas *canvas, const Comparison *comparison);
