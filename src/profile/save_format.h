/* A player's settings and progress, as versioned `key = value` files. */
#pragma once

#include "profile/progress.h"
#include "profile/settings.h"

enum { SETTINGS_VERSION = 2, PROGRESS_VERSION = 2 };

typedef struct SaveFile {
    void *into;     /* the Settings or the Progress */
    double version; /* from its first line, or 0 */
    bool too_new;   /* it is in a later format, so none of it was read */
} SaveFile;

/* Each _parse is a ParseFunction for a SaveFile. It reads every line that it can, and then fails if
 * there were others. Settings change only where the file gives a value. Progress only gains: it
 * keeps a better time, and its own last room. Each _write is a WriteFunction. */
bool settings_parse(Reader *reader, void *result);
void settings_write(FILE *file, const void *data);
bool progress_parse(Reader *reader, void *result);
void progress_write(FILE *file, const void *data);

bool cap_read(const char *text, const char *what, double *cap, Problem *problem);
