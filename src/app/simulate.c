#include "app/launch.h"
#include "formats/text.h"

bool run_headless(Run *run, Frames frames, Trace *trace, Outcome *outcome, Problem *problem) {
    size_t idle_frames = 0;
    run_frame(run, 0);
    while (!run->over) {
        if (interrupted()) {
            return FAIL(problem, "interrupted after %s ms of play",
                        number_plain(ns_to_ms(run->clock.play_ns)).text);
        }
        run_frame(run, frames_next(&frames));
        trace_add(trace, run);
        if (outcome) {
            outcome_watch(outcome, run);
        }
        /* The frames were checked beforehand, but a script can lower the limit. */
        idle_frames = ef_clock_elapsed_ns(&run->clock) > 0 ? 0 : idle_frames + 1;
        if (idle_frames > frames.list_count + 3) {
            return FAIL(problem,
                        "every frame is longer than stall_limit (%g s), so no time would pass; "
                        "raise it, or the frame rate",
                        run->clock.def.stall_limit);
        }
    }
    return true;
}

bool command_simulate(Launch *launch, Problem *problem) {
    const Options *options = launch->options;
    Outputs outputs = {0};
    Run run;
    run_start(&run, &launch->def);
    launch_keep_jumps(launch, &run);
    bool ran = outputs_open(&outputs, launch, problem) &&
               run_headless(&run, launch->frames, &outputs.trace, NULL, problem);
    if (!outputs_close(&outputs, options, &run, problem) || !ran) {
        return false;
    }
    Digits rate = number_plain(launch->frames.fps);
    Pace pace = launch->frames.list_ns ? (Pace){0, "capture", &launch->capture}
                                       : (Pace){launch->frames.fps, rate.text, NULL};
    if (options->given[OPT_JSON]) {
        report_json(stdout, &run, pace);
        putchar('\n');
    } else {
        report_text(stdout, &run, pace);
    }
    return launch_check_replay(launch, &run, problem);
}
