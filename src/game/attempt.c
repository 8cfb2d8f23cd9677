#include "game/attempt.h"

void attempt_void(Attempt *attempt, const char *reason) {
    if (!attempt->void_reason) {
        attempt->void_reason = reason;
    }
}

static void check_rules(Attempt *attempt, const RunDef *def) {
    if (def->method != METHOD_STEADY) {
        attempt_void(attempt, "not steady");
    } else if (tuning_match(&def->tuning) != PRESET_DEFAULT) {
        attempt_void(attempt, "not the default feel");
    } else if (def->time_scale != 1) {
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
    check_rules(attempt, &run->def);
    /* The later of left and right must still be the later. */
    int order[] = {EF_LEFT + EF_RIGHT - run->input.latest, run->input.latest, EF_SLOW};
    for (int i = 0; i < COUNT(order); i++) {
        if (run->input.held & 1U << order[i]) {
            add(attempt, 0, order[i], true);
        }
    }
}

void attempt_hear(Attempt *attempt, const Run *run, const ef_event *event) {
    if (event->action == ACTION_RESTART || event->action == ACTION_LEVEL) {
        attempt_begin(attempt, run);
    } else if (!run->world.finished && event->action < BUTTON_COUNT) {
        add(attempt, event->time_ns - run->try_start_ns, event->action, event->down);
    } else if (!run->world.finished) {
        check_rules(attempt, &run->def);
    }
}

RunDef attempt_as_run(const Attempt *attempt, const Run *run) {
    RunDef def = run_def_default(run->def.level);
    def.seed = run->def.seed;
    def.script = attempt->events;
    def.script_count = attempt->count;
    def.end_ns = run->finish_ns - run->try_start_ns;
    def.end_at_exit = true;
    return def;
}
