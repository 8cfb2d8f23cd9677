/* The files that a run writes. */
#pragma once

#include "app/plan.h"
#include "formats/recorder.h"

/* All zero writes nothing. */
typedef struct Outputs {
    Recorder recorder;
    Trace trace;
} Outputs;

/* Makes sure that every output can be written and would destroy no input. It changes nothing. */
Status outputs_check(const Options *options, Problem *problem);

/* They must be closed even if this fails. */
bool outputs_open(Outputs *outputs, const Plan *plan, Problem *problem);

/* Ends the recording with the run. Leaves *problem alone if all is well. */
bool outputs_close(Outputs *outputs, const Options *options, const Run *run, Problem *problem);
