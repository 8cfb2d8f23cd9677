/* Finds and recognises a capture's header row. */
#pragma once

#include "formats/capture/tools.h"

typedef struct Header {
    const Tool *tool; /* NULL for a list with no header */
    char separator;   /* 0 for a single column */
    int width;
    /* Columns, or -1. */
    int time, plus, application, pid, chain, frame_type, multiplier, fps, elapsed, frame;
    char time_name[64], plus_name[64];
    bool ambiguous; /* two columns have the frame time's name */
} Header;

/* Whether the line is a comment or is empty. A spreadsheet puts quotes round a comment that it
 * saves, so a quoted # is one too, unless the row has a frame time. */
bool header_passes_over(const Header *header, const char *line);

/* Leaves the reader on the header, or sets *on_frame and leaves it on the first frame. A failure
 * names the file and line. */
bool header_find(Reader *reader, Header *header, bool *on_frame);
