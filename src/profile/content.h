/* What kind of file something is, for one that is dropped on the window or named without an option.
 */
#pragma once

#include <stdbool.h>

typedef enum Content {
    CONTENT_LEVEL, /* or a folder of them */
    CONTENT_RECORDING,
    CONTENT_SCRIPT,
    CONTENT_TUNING,
    CONTENT_CAPTURE
} Content;

/* Decides by the file's first line. A pipe is never read, and counts as not a recording. */
bool is_recording(const char *path);

/* True if the whole file reads as frame times. */
bool is_capture(const char *path);

/* Decides by what is in the file. If no parser accepts it, its extension decides, so that the right
 * parser gets to say what is wrong. */
Content content_of(const char *path);
