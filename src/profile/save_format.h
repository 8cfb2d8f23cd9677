/* A player's settings and progress, as versioned `key = value` files. */
#pragma once

#include "formats/reader.h"
#include "profile/progress.h"
#include "profile/settings.h"

enum { SETTINGS_VERSION = 2, PROGRESS_VERSION = 1 };

/* Each _parse is a ParseFunction that changes only the values that the file gives. Each _write is
 * a WriteFunction. */
bool settings_parse(Reader *reader, void *result);
void settings_write(FILE *file, const void *data);
bool progress_parse(Reader *reader, void *result);
void progress_write(FILE *file, const void *data);

bool cap_read(const char *text, const char *what, double *cap, Problem *problem);
