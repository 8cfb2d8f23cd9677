/* What a check found: for people, as JSON, and as a picture. */
#pragma once

#include "check/examine.h"

void report_for_people(FILE *file, const Examination *examination);

/* `reason` is NULL unless it could not tell. */
void report_as_json(FILE *file, const Examination *examination, const Tally *tally,
                    const char *reason);

bool report_as_plot(const char *path, const Examination *examination, Problem *problem);
