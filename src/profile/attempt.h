/* One go at a room, kept so that it can become a record, a ghost, or a file to send. */
#pragma once

#include "run/run.h"

#include <stdio.h>

enum { MAX_ATTEMPT_EVENTS = 16384 };

/* All zero is none. */
typedef struct Attempt {
    RunDef def;              /* as it began. Its end is set once it has reached the exit. */
    uint64_t hash;           /* at the exit */
    const char *void_reason; /* why it cannot set a record, or NULL */
    bool too_long;           /* some of its events were not kept */
    size_t count;
    ef_event events[MAX_ATTEMPT_EVENTS]; /* timed from its start */
} Attempt;

void attempt_begin(Attempt *attempt, const Run *run);

/* For each event that the run hears. */
void attempt_hear(Attempt *attempt, const Run *run, const ef_event *event);

/* At the exit. Copies it to `finished`. */
void attempt_finish(const Attempt *attempt, const Run *run, Attempt *finished);

/* Keeps the first reason. */
void attempt_void(Attempt *attempt, const char *reason);

/* The attempt as a run of its own, which ends at the exit. */
RunDef attempt_as_run(const Attempt *attempt);

/* A WriteFunction for a finished Attempt, as a recording. */
void attempt_write(FILE *file, const void *data);
