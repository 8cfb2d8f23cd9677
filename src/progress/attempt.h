/* The current attempt at a room, kept so that it can become a record and a ghost. */
#pragma once

#include "run/run.h"

enum { MAX_ATTEMPT_EVENTS = 16384 };

typedef struct Attempt {
    const char *void_reason; /* why it cannot set a record, or NULL */
    size_t count;
    ef_event events[MAX_ATTEMPT_EVENTS]; /* buttons only, timed from the attempt's start */
} Attempt;

void attempt_begin(Attempt *attempt, const Run *run);

/* For each event that the run hears. */
void attempt_hear(Attempt *attempt, const Run *run, const ef_event *event);

/* Keeps the first reason. */
void attempt_void(Attempt *attempt, const char *reason);

/* The attempt as a run of its own, which ends at the exit. */
RunDef attempt_as_run(const Attempt *attempt, const Run *run);
