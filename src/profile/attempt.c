#include "profile/attempt.h"

#include "formats/recorder.h"

#include <string.h>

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

static void add(Attempt *attempt, ef_event event) {
    if (attempt->count == MAX_ATTEMPT_EVENTS) {
        attempt->too_long = true;
        attempt_void(attempt, "too long");
        return;
    }
    attempt->events[attempt->count++] = event;
}

void attempt_begin(Attempt *attempt, const Run *run) {
    attempt->def = run_def_default(run->sim.world.level);
    attempt->def.tuning = run->sim.tuning;
    attempt->def.method = run->sim.stepper.method;
    attempt->def.seed = run->sim.seed;
    attempt->def.time_scale = run->def.time_scale;
    attempt->void_reason = NULL;
    attempt->too_long = false;
    attempt->count = 0;
    check_rules(attempt, run);
    const ef_input *input = &run->timeline.input;
    for (int i = 0; i < BUTTON_COUNT; i++) {
        /* If left and right are both held, they must stay in the order in which they were pressed.
         */
        int button = i <= EF_RIGHT && input->latest == EF_LEFT ? EF_RIGHT - i : i;
        if (input->held & 1U << button) {
            add(attempt, (ef_event){.action = button, .down = true});
        }
    }
}

void attempt_hear(Attempt *attempt, const Run *run, const ef_event *event) {
    if (begins_attempt(event)) {
        attempt_begin(attempt, run);
    } else if (!run->sim.world.finished && event->action != ACTION_WAIT) {
        ef_event own = *event;
        own.time_ns -= run->attempt_start_ns;
        add(attempt, own);
        check_rules(attempt, run);
    }
}

void attempt_finish(const Attempt *attempt, const Run *run, Attempt *finished) {
    memcpy(finished, attempt, offsetof(Attempt, events) + attempt->count * sizeof(ef_event));
    finished->def.end_ns = run->finish_ns - run->attempt_start_ns;
    finished->hash = world_hash(&run->sim.world, 0);
}

RunDef attempt_as_run(const Attempt *attempt) {
    RunDef def = attempt->def;
    def.script = attempt->events;
    def.script_count = attempt->count;
    def.end_at_exit = true;
    return def;
}

void attempt_write(FILE *file, const void *data) {
    const Attempt *attempt = data;
    RunDef def = attempt_as_run(attempt);
    recording_write(file, &def, def.end_ns, attempt->hash);
}
