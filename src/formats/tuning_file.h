/* Tunings as `key = value` lines, and as C. */
#pragma once

#include "formats/reader.h"
#include "game/tuning.h"

/* Where a tuning comes from: --tuning, with --set on top. All zero changes nothing. */
typedef struct TuningSource {
    const char *name; /* of a preset or a file */
    bool given[TUNING_KEY_COUNT];
    double values[TUNING_KEY_COUNT];
} TuningSource;

/* NULL if the source names a preset, or nothing. */
const char *tuning_source_file(const TuningSource *source);

/* Replaces *tuning if the source has a name, then applies its values. Check the result. */
bool tuning_load(const TuningSource *source, Tuning *tuning, Problem *problem);

/* Both return the key, or -1. The second reads `key = value`. */
int tuning_read_value(const char *name, const char *text, double *value, Problem *problem);
int tuning_read_setting(char *setting, double *value, Problem *problem);

/* The one rule that spans two keys. */
bool tuning_check(const Tuning *tuning, Problem *problem);

/* A ParseFunction that lays a file over a Tuning. */
bool tuning_parse(Reader *reader, void *result);

/* For file_replace; data is a Tuning. */
void tuning_write(FILE *file, const void *data);

void tuning_as_c(const Tuning *tuning, char *text, size_t size);
