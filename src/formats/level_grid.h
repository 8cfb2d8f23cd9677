/* A level's grid: its tiles, and the things that they place. */
#pragma once

#include "base/problem.h"
#include "sim/level.h"

/* Every line of text ends in a newline. *line is the first one's number; on failure it becomes
 * that of the line at fault, or 0. */
bool grid_read(Level *level, const char *text, long *line, Problem *problem);
