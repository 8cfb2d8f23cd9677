/* Turns the options and the files that they name into a run. Every input is checked here, before
 * any output is touched. */
#pragma once

#include "app/options.h"
#include "formats/report.h"
#include "formats/script.h"
#include "profile/rival.h"
#include "run/frames.h"

typedef enum Status { STATUS_OK, STATUS_FAILED, STATUS_MISUSED } Status;

typedef struct Plan {
    const Options *options;
    RunDef def;
    Frames frames; /* for a run with no display */
    Capture capture;
    Script script;
    Rooms rooms;
    Rival rival;
    bool hash_applies; /* nothing that the recording's hash depends on has changed */
    JumpRecord jumps[MAX_REPORTED_JUMPS];
} Plan;

/* The plan must start zeroed, and needs plan_free either way. A recording that is named in place of
 * the level becomes the options' --inputs. */
Status plan_make(Plan *plan, Options *options, Problem *problem);
void plan_free(Plan *plan);

/* Gives a run that has just started the plan's room for its jumps. */
void plan_keep_jumps(Plan *plan, Run *run);

/* False if the run repeated a recording to its end, and ended on another hash. */
bool plan_check_replay(const Plan *plan, const Run *run, Problem *problem);
