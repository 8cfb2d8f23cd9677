/* A tuning as the command line gives it. */
#pragma once

#include "formats/tuning_file.h"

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
