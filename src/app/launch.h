/* What a command is launched with: the options, and the files that they name, as a run. Every input
 * is checked here, before any output is touched. */
#pragma once

#include "app/options.h"
#include "formats/report.h"
#include "lab/comparison.h"
#include "profile/rooms.h"

typedef enum Status { STATUS_OK, STATUS_FAILED, STATUS_MISUSED, STATUS_UNSOLVED } Status;

typedef struct Launch {
    const Options *options;
    RunDef def;
    Frames frames; /* for a run with no display */
    Capture capture;
    Script script;
    Rooms rooms;
    Script friend;     /* from --ghost */
    bool watched;      /* a recording was named, and nothing else */
    bool is_new_room;  /* `edit` was given a file that has nothing in it yet */
    bool hash_applies; /* nothing that the recording's hash depends on has changed */
    JumpRecord jumps[MAX_REPORTED_JUMPS];
} Launch;

/* The launch must start zeroed, and needs launch_free either way. A recording that is named in
 * place of the level becomes the options' --inputs. */
Status launch_make(Launch *launch, Options *options, Problem *problem);
void launch_free(Launch *launch);

/* Gives a run that has just started the launch's room for its jumps. */
void launch_keep_jumps(Launch *launch, Run *run);

/* False if the run repeated a recording to its end, and ended on another hash. */
bool launch_check_replay(const Launch *launch, const Run *run, Problem *problem);

/* outputs.c: the files that a run writes. All zero writes nothing. */
typedef struct Outputs {
    Recorder recorder;
    Trace trace;
} Outputs;

/* Makes sure that every output can be written and would destroy no input. It changes nothing. */
Status outputs_check(const Launch *launch, Problem *problem);

/* They must be closed even if this fails. */
bool outputs_open(Outputs *outputs, const Launch *launch, Problem *problem);

/* Ends the recording with the run. Leaves *problem alone if all is well. */
bool outputs_close(Outputs *outputs, const Options *options, const Run *run, Problem *problem);

/* The commands. Each returns false with a problem if it failed. */
bool command_window(Launch *launch, Problem *problem); /* play, lab and edit */
bool command_simulate(Launch *launch, Problem *problem);
bool command_compare(Launch *launch, Problem *problem);
Status command_solve(const Launch *launch, Problem *problem);

/* Plays a run to its end on a fake clock. The outcome may be NULL. */
bool run_headless(Run *run, Frames frames, Trace *trace, Outcome *outcome, Problem *problem);
