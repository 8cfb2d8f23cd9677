/* Tunings as `key = value` lines. */
#pragma once

#include "formats/reader.h"
#include "sim/tuning.h"

/* Both return the key, or -1. The second reads `key = value`. */
int tuning_read_value(const char *name, const char *text, double *value, Problem *problem);
int tuning_read_setting(char *setting, double *value, Problem *problem);

/* Checks that stall_credit is not above stall_limit, the only rule that involves two keys. */
bool tuning_check(const Tuning *tuning, Problem *problem);

/* A ParseFunction that lays a file over a Tuning. */
bool tuning_parse(Reader *reader, void *result);

/* For file_replace; data is a Tuning. */
void tuning_write(FILE *file, const void *data);
