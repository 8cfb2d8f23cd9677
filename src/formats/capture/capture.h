/* Frame times: a list of milliseconds, or a capture from PresentMon, CapFrameX, OCAT, FrameView,
 * MangoHud or FRAPS. One pass; eight bytes are kept for each frame. */
#pragma once

#include "formats/reader.h"

enum { MAX_CAPTURE_FRAMES = 5000000 };

typedef struct Capture {
    const char *process; /* set before parsing to choose a stream by name or PID */

    int64_t *frames_ns;
    size_t count;
    size_t generated; /* frames that a driver made and the game never simulated; not in `count` */
    double total_ms, longest_ms;
    const char *format;
    char column[136];       /* "" for a list */
    char stream[200];       /* "" if the format has none */
    struct Stream *streams; /* all that have frames, the busiest first */
    size_t stream_count, chosen;
    size_t file_warning_length; /* the part of the warning that is about every stream */
    Problem warning;            /* "" if there is none */
} Capture;

/* A ParseFunction for a Capture, which needs capture_free if it succeeds. */
bool capture_parse(Reader *reader, void *result);

/* Makes the frames and their figures those of another stream. A copy of a capture can do this too,
 * and shares the original's memory. */
void capture_choose(Capture *capture, size_t stream);

/* The name of a stream's program, or a stand-in. */
const char *capture_program(const Capture *capture, size_t stream);

/* One line on what was read and from where. */
Phrase capture_describe(const Capture *capture);

void capture_free(Capture *capture);
