/* The `key = value` lines above a level's grid. */
#pragma once

#include "base/problem.h"
#include "sim/level.h"

/* Where the things that are placed by column and row were written, to blame them later. */
typedef struct HeaderLines {
    long fields[MAX_FIELDS], checkpoints[MAX_CHECKPOINTS];
} HeaderLines;

void level_header_defaults(Level *level);

/* Reads a line that is neither blank nor a comment. */
bool level_header_read(Level *level, char *text, long line, HeaderLines *lines, Problem *problem);

/* Checks the header against the grid. On failure *line is the one at fault. */
bool level_header_check(const Level *level, const HeaderLines *lines, long *line, Problem *problem);
