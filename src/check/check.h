/* `evenfall check`: whether another game depends on the frame rate. docs/architecture.md has how
 * its folders fit together. */
#pragma once

#include "base/problem.h"

#define USUAL_RATES "10,30,60,144,240,360"
#define USUAL_TIMEOUT "15"

enum { MAX_IGNORED = 32 };

/* The command line, as it was typed. What was not given is NULL. */
typedef struct CheckRequest {
    char *const *command;
    const char *inputs, *record, *keys, *rates, *duration, *follow, *plot, *timeout, *report;
    const char *const *ignored;
    int ignored_count;
    bool strict, json, online;
} CheckRequest;

typedef enum CheckStatus {
    CHECK_SAME,
    CHECK_CANNOT_TELL,
    CHECK_MISUSED,
    CHECK_DEPENDS
} CheckStatus;

/* Prints the report. The two middle statuses come with a problem. */
CheckStatus check_game(const CheckRequest *request, Problem *problem);
