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
