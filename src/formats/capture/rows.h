/* The two ways in which a capture's frames are stored. Both add to `streams`, and set the
 * capture's format, column and warning. */
#pragma once

#include "formats/capture/streams.h"

/* A list or a table, a frame a line. */
bool capture_read_rows(Reader *reader, Streams *streams, Capture *capture);

/* CapFrameX's JSON. */
bool capture_read_json(Reader *reader, Streams *streams, Capture *capture);
