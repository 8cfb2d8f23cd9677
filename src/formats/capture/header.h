/* Finds and recognises a capture's header row. */
#pragma once

#include "formats/reader.h"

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

/* Leaves the reader on the header, or sets *on_frame and leaves it on the first frame. Its failure
 * is located. */
bool header_find(Reader *reader, Header *header, bool *on_frame);
