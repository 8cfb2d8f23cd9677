/* The faults and risks that a check can name, and what it says of each. */
#pragma once

#include "base/problem.h"

typedef enum NoteKind {
    FINDING_EULER,
    FINDING_SEMI_IMPLICIT,
    FINDING_PER_FRAME,
    FINDING_DAMPING,
    FINDING_TRUNCATION,
    FINDING_CLAMPED,
    FINDING_OTHER,
    WARNING_NO_STALL_RULE,
    WARNING_SMOOTHED,
    WARNING_LOST_TAP,
    NOTE_KIND_COUNT,
    FIRST_WARNING = WARNING_NO_STALL_RULE
} NoteKind;

typedef struct Advice {
    const char *name, *cause, *fix, *lab_page;
} Advice;

extern const Advice advice[NOTE_KIND_COUNT];

/* For each kind, the figures that show it, or no text if it was not found. */
typedef struct Notes {
    Problem seen[NOTE_KIND_COUNT];
    bool untried[NOTE_KIND_COUNT]; /* the keys or the place gave no way to look for this risk */
} Notes;

/* How many were found from one kind up to, but not including, another. */
int notes_count(const Notes *notes, NoteKind from, NoteKind to);

typedef struct Figure {
    char text[32];
} Figure;

/* To a tenth, or more finely if it is small, as it is for a game that prints metres. */
Figure figure(double value);
