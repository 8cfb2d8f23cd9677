/* Rows and cells as tools and spreadsheets write them. A separator of 0 means a single column. */
#pragma once

#include "formats/reader.h"

enum { MAX_CELLS = 1024 };

typedef struct Row {
    char *cells[MAX_CELLS];
    int count;
} Row;

/* A comment, which a spreadsheet may have quoted, or an empty row padded with separators. */
bool row_holds_nothing(const char *line);

bool row_starts_quoted(const char *line);

/* Adds lines to the reader's while a quoted cell goes on past a line break. A failure names the
 * file and line.
 */
bool row_gather(Reader *reader, char separator);

/* Cuts the line in place, and takes quotes and padding off each cell. */
void row_split(Row *row, char *line, char separator);

/* "" if the row is too short, or the column is -1. */
const char *row_cell(const Row *row, int column);
