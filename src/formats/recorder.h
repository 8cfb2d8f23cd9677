/* Makes a recording of a run's log, or of one attempt in it. It can keep up with live play, so that
 * a crash keeps what was played. */
#pragma once

#include "formats/script.h"

typedef struct Recorder {
    FILE *file;        /* NULL for none */
    size_t next;       /* the first event of the log that is not written yet */
    long lines;        /* of events */
    int64_t latest_ns; /* of the last line */
    bool full;         /* it ended itself at one of the format's limits */
} Recorder;

/* A WriteFunction for a Script that is a recording with an end. */
void recording_write(FILE *file, const void *data);

/* A WriteFunction for a Script with an end: its events alone, as a plain script. */
void script_write(FILE *file, const void *data);

Recorder recorder_start(FILE *file, const RunDef *def);

/* Call after each live frame. */
void recorder_keep_up(Recorder *recorder, const Run *run);

/* Writes the rest, and the end line. The file is still yours to close. */
void recorder_finish(Recorder *recorder, const Run *run);

/* An attempt of a run as a recording of its own, which borrows its level. It has an end if the
 * attempt reached the exit. `cut` must be zero or a script, which is freed. */
bool script_cut(Script *cut, const Run *run, const Attempt *attempt);

/* Replays a script from `def` on, and cuts out the last attempt that reached the exit of `room`, or
 * of any if that is NULL, or else the last attempt. */
bool script_cut_last(Script *cut, const Script *script, RunDef def, const Level *room);
