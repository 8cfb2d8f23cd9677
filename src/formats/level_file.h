/* Levels as text: an optional header, a --- line, and a grid. See docs/levels.md. */
#pragma once

#include "formats/reader.h"
#include "formats/text.h"
#include "sim/level.h"

enum { MAX_HEADER_LINE = 4096 };

/* Collects a level's lines, and refuses early what could never be one. All zero is empty. */
typedef struct LevelText {
    Lines lines;
    long first_line;    /* its number in the file */
    size_t filled;      /* bytes, not counting line breaks */
    int recorded_rules; /* of the recording that it is in, or 0: the level is played by those */
} LevelText;

bool level_text_add(LevelText *text, const char *line, long number, Problem *problem);

/* Frees the text. Returns NULL if it is not a valid level. */
Level *level_from_text(LevelText *text, const char *name, Problem *problem);

/* A ParseFunction; result is a Level **. */
bool level_parse(Reader *reader, void *result);

/* NULL only if memory runs out. */
Level *level_copy(const Level *level, Problem *problem);

/* Of a level's source: the length of its header with the --- line, or 0 for a bare grid. */
size_t level_header_length(const char *text);

/* An empty floor as wide as a level can be, for runs that name none. */
Level *level_flat(void);

/* Frees the level and those linked after it. */
void level_free(Level *level);

/* level_header.c and level_grid.c fill in a level whose lists have room for all that the limits
 * allow. */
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
