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

void script_free(Script *script);
