/* Names the mistake behind a difference, by how the first jump and the first run change with the
 * length of a frame. What fits no mistake is called `other`. */
#pragma once

#include "check/compare.h"
#include "check/note.h"

enum { MAX_RATES = 8 };

typedef struct Evidence {
    Rate rates[MAX_RATES];                         /* from the slowest to the fastest */
    Difference differences[MAX_RATES][AXIS_COUNT]; /* of each from the fastest */
    int count;
} Evidence;

bool rate_differs(const Evidence *evidence, int rate);

/* Replaces the findings. */
void diagnose(const Scouting *scouting, const Evidence *evidence, Notes *notes);
