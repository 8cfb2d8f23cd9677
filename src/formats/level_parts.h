/* The two parts of a level's text, for level_file.c: the `key = value` lines of its header, and its
 * grid. Both fill in a level whose lists have room for as much as the limits allow. */
#pragma once

#include "base/problem.h"
#include "sim/level.h"

/* The header's texts, and where the things that it places were written, to blame them later. */
typedef struct LevelHeader {
    char name[MAX_LABEL], hint[MAX_LABEL], lesson[MAX_LABEL];
    long field_lines[MAX_FIELDS], checkpoint_lines[MAX_CHECKPOINTS];
} LevelHeader;

void level_header_defaults(Level *level, LevelHeader *header);

/* Reads a line that is neither blank nor a comment. */
bool level_header_read(Level *level, char *text, long line, LevelHeader *header, Problem *problem);

/* Checks the header against the grid. On failure *line is the one at fault. */
bool level_header_check(const Level *level, const LevelHeader *header, long *line,
                        Problem *problem);

/* Every line of text ends in a newline, and `tiles` has as many bytes as the text. *line is the
 * first line's number; on failure it becomes that of the line at fault, or 0. */
bool level_grid_read(Level *level, const char *text, uint8_t *tiles, long *line, Problem *problem);
