#include "progress/attempt.h"

void attempt_void(Attempt *attempt, const char *reason) {
    if (!attempt->void_reason) {
        attempt->void_reason = reason;
    }
}

static void check_rules(Attempt *attempt, const Run *run) {
    if (run->sim.stepper.method != METHOD_STEADY) {
        attempt_void(attempt, "not steady");
    } else if (tuning_match(&run->sim.tuning) != PRESET_DEFAULT) {
        attempt_void(attempt, "not the default tuning");
    } else if (run->def.time_scale != 1) {
        attempt_void(attempt, "time scale");
    }
}

static void add(Attempt *attempt, int64_t time_ns, int action, bool down) {
    if (attempt->count == MAX_ATTEMPT_EVENTS) {
        attempt_void(attempt, "too long");
        return;
    }
    attempt->events[attempt->count++] =
        (ef_event){.time_ns = time_ns, .action = action, .down = down};
}

void attempt_begin(Attempt *attempt, const Run *run) {
    attempt->void_reason = NULL;
    attempt->count = 0;
    check_rules(attempt, run);
    const ef_input *input = &run->timeline.input;
    for (int i = 0; i < BUTTON_COUNT; i++) {
        /* The later of left and right must still be the later. */
        int button = i <= EF_RIGHT && input->latest == EF_LEFT ? EF_RIGHT - i : i;
        if (input->held & 1U << button) {
            add(attempt, 0, button, true);
        }
    }
}

void attempt_hear(Attempt *attempt, const Run *run, const ef_event *event) {
    if (begins_attempt(event)) {
        attempt_begin(attempt, run);
    } else if (!run->sim.world.finished && is_button(event)) {
        add(attempt, event->time_ns - run->attempt_start_ns, event->action, event->down);
    } else if (!run->sim.world.finished) {
        check_rules(attempt, run);
    }
}

RunDef attempt_as_run(const Attempt *attempt, const Run *run) {
    RunDef def = run_def_default(run->sim.world.level);
    def.seed = run->sim.seed;
    def.script = attempt->events;
    def.script_count = attempt->count;
    def.end_ns = run->finish_ns - run->attempt_start_ns;
    def.end_at_exit = true;
    return def;
}
