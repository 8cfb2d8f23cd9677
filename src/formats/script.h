/* Scripts, and recordings: scripts under a header that holds all that the run depended on.
 * See docs/formats.md. */
#pragma once

#include "formats/reader.h"
#include "run/run.h"

enum { RECORDING_VERSION = 2, MAX_EVENTS = 1000000 };

#define LEAST_TIME_SCALE 0.01
#define MOST_TIME_SCALE 4.0

/* The word for an action in a script. */
const char *action_name(int action);

typedef struct Script {
    Log log;
    Level *levels; /* all that it holds */

    bool is_recording; /* the rest is for recordings */
    int rules;
    RunDef def; /* from the header and the end line; the log is not attached */
    bool has_end;
    uint64_t hash;
    const char *flaw; /* of the attempt that it was cut from */
} Script;

/* A ParseFunction for a zeroed Script, which needs script_free either way. */
bool script_parse(Reader *reader, void *result);

bool script_add(Script *script, ef_event event, Problem *problem);

/* `def` with the script as its log. */
RunDef script_attach(const Script *script, RunDef def);

/* True if every part of the run uses `steady`, given the method it starts with. */
bool script_is_steady(const Script *script, int method);

/* Whether it is a recording that may have met a fault which has been mended since. */
bool script_was_mended(const Script *script);
#define MENDED_SINCE "was made before a fault in the physics was mended, and now plays differently"

void script_free(Script *script);

/* recorder.c: makes a recording of a run's log, or of one attempt in it. It can keep up with live
 * play, so that a crash keeps what was played. */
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

/* Whether a recording, played again, reaches the exit at the time that it gives. */
bool script_ends_at_exit(const Script *script);
