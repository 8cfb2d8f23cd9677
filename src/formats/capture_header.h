/* Recognises a capture's header row, and cuts rows into cells. */
#pragma once

#include "formats/problem.h"

enum { MAX_CELLS = 1024 };

typedef struct Row {
    char *cells[MAX_CELLS];
    int count;
} Row;

/* Cuts the line in place, and takes quotes and padding off each cell. */
void row_split(Row *row, char *line, char separator);

/* Whether the line ends inside a quoted cell, given whether it starts inside one. */
bool row_ends_quoted(const char *line, char separator, bool quoted);

/* "" if the row is too short, or the column is -1. */
const char *row_cell(const Row *row, int column);

typedef enum Layout { LAYOUT_LIST, LAYOUT_PRESENTS, LAYOUT_MANGOHUD, LAYOUT_FRAPS } Layout;

typedef struct Header {
    Layout layout;
    const char *format;
    char separator; /* 0 for a single column */
    int width;
    int time, application, pid, chain, fps, elapsed, frame; /* columns, or -1 */
    char time_name[64];
    bool ambiguous; /* two columns have the frame time's name */
} Header;

/* False if the line names no column of frame times. */
bool header_read(Header *header, const char *line);

Header header_of_list(void);
