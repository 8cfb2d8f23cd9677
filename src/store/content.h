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

/* By its first line. A pipe is never read, and is no recording. */
bool is_recording(const char *path);

/* By what is in it, or if it reads as nothing, by its name, so that the right reader says why. */
Content content_of(const char *path);
