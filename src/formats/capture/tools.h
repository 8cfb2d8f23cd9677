/* The tools whose tables are understood. To add one, add a row in tools.c. */
#pragma once

#include "formats/capture/row.h"

/* What the number in a row's time column is. */
typedef enum Timing {
    TIMING_FRAME,    /* ms that the game's own frame took */
    TIMING_PRESENT,  /* ms since the row before, which may be a generated frame */
    TIMING_ELAPSED,  /* ms since the capture began */
    TIMING_MS_OR_US, /* a frame's time, in the unit that fits the fps column */
    TIMING_SAMPLED   /* a reading now and then, which is no list of frames */
} Timing;

/* Column names are in lower case, with no spaces or brackets. A | separates names that are tried in
 * turn, and a * stands for any ending. */
typedef struct Tool {
    const char *name;
    Timing timing;
    const char *mark; /* a column that tells this tool from the later ones, if it needs one */
    const char *time;
    const char *plus; /* a column to add to the time, if it is kept in two parts */
} Tool;

/* The first tool that has all its columns in this row, or NULL. */
const Tool *tool_recognise(const Row *row);

/* The column that has one of the names, or -1. */
int column_named(const Row *row, const char *names);

/* True if the column that column_named finds has a name that a later column has too. */
bool column_is_repeated(const Row *row, const char *names);
