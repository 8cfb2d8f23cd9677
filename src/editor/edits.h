/* Changes to a level's text. Each rewrites only the lines that it must, so comments and the rest of
 * the header stay, and then has the text read again. So each returns a new level, for level_free,
 * or NULL and the reason why that would be no level. */
#pragma once

#include "base/problem.h"
#include "sim/level.h"

/* A floor, a start and an exit. */
Level *level_blank(Problem *problem);

/* The cells along a line, or with `box` all that have those two as corners. */
typedef struct Stroke {
    Cell from, to;
    bool box;
} Stroke;

/* The start is never painted over: painting it moves it to the stroke's end. A checkpoint goes when
 * its place does. */
Level *edit_paint(const Level *level, Stroke stroke, Tile tile, Problem *problem);

/* Sets the header's line number `index` of those with this key, or adds one if there are too few.
 * LAST_LINE is the one that counts for a key that does not repeat. No value removes the line. */
enum { LAST_LINE = -1 };
Level *edit_line(const Level *level, const char *key, int index, const char *value,
                 Problem *problem);

/* The values of such lines. */
Phrase field_words(Field field);
Phrase cell_words(Cell cell);
Phrase sign_words(const Sign *sign);

typedef enum Side { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM, SIDE_COUNT } Side;

/* Adds a column or a row, into which rock carries on, or with -1 takes one away. What the header
 * places stays with its tiles. */
Level *edit_resize(const Level *level, Side side, int by, Problem *problem);

static inline bool is_inside(const Level *level, Cell cell) {
    return cell.column >= 0 && cell.column < level->width && cell.row >= 0 &&
           cell.row < level->height;
}

/* The rectangle that has two cells as corners, as a field with no method. */
Field box_between(Cell a, Cell b);
