/* A comparison as an aligned table, and as CSV. */
#pragma once

#include "lab/comparison.h"

#include <stdio.h>

void compare_write_table(FILE *file, const Comparison *comparison);
void compare_write_csv(FILE *file, const Comparison *comparison);
