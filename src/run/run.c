#include "run/run.h"

RunDef run_def_default(const Level *level) {
    static const Log empty;
    return (RunDef){.level = level,
                    .tuning = tuning_preset(PRESET_DEFAULT),
                    .method = METHOD_STEADY,
                    .seed = 1,
                    .time_scale = 1,
                    .log = &empty,
                    .end_ns = NO_END};
}

/* Keeps the first flaw that is found. */
static void judge_attempt(Run *run) {
    const char *flaw = run->spoiled;
    if (run->def.time_scale != 1) {
        flaw = "the game's speed was changed";
    } else if (run->sim.stepper.method != METHOD_STEADY) {
        flaw = "the method was not steady";
    } else if (tuning_match(&run->sim.tuning) != PRESET_DEFAULT) {
        flaw = "the jump was tuned differently";
    }
    run->attempt.flaw = run->attempt.flaw && !run->waiting ? run->attempt.flaw : flaw;
}

static void begin_attempt(Run *run, int64_t start_ns) {
    run->waiting = false;
    run->attempt = (Attempt){.level = run->sim.world.level,
                             .setup = run_setup(run),
                             .held = run->input.held,
                             .latest = run->input.latest,
                             .first = run->next,
                             .start_ns = start_ns};
    judge_attempt(run);
}

static void finish_attempt(Run *run, int64_t end_ns) {
    Attempt *attempt = &run->attempt;
    attempt->end = run->next;
    attempt->end_ns = end_ns;
    attempt->hash = world_hash(&run->sim.world, 0);
    attempt->deaths = run->sim.world.deaths;
    attempt->crystals = world_crystal_count(&run->sim.world);
    run->finished = *attempt;
    run->exits++;
}

void run_start(Run *run, const RunDef *def) {
    *run = (Run){.def = *def,
                 .clock = ef_clock_make(def->tuning.clock),
                 .input = ef_input_make(),
                 .sim = sim_make(def->level, &def->tuning, def->method, def->seed),
                 .command_ns = -1};
    begin_attempt(run, 0);
}

void run_begin_frame(Run *run, int64_t now_ns) {
    run->frames += run->clock.started && !run->over;
    run->clock.paused |= run->over;
    run->delta_due = true;
    ef_clock_begin_frame(&run->clock, now_ns);
}

bool run_send(Run *run, Log *log, int64_t real_ns, ef_event event) {
    event.time_ns = ef_clock_stamp(&run->clock, real_ns);
    run->command_ns = is_button(&event) ? run->command_ns : event.time_ns;
    return log_add(log, event);
}

static bool is_polled(const Run *run) {
    return stepper_stepping(&run->sim.stepper) != STEP_TICKS;
}

/* Each held button counts as just pressed, except that one that fires, like jump, is released. The
   attempt then starts exactly as a new run does, and can be kept as a recording of its own. */
static void restart(Run *run, const Level *level, int64_t time_ns) {
    sim_restart(&run->sim, level, &run->cues);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        run->input.held &= button_kinds[button].fires ? ~(1U << button) : ~0U;
    }
    run->input.pressed = run->input.held;
    run->jumps.in_air = false;
    run->field_arc = (FieldArc){0};
    run->spoiled = NULL;
    /* A slow tick may have run past the event. */
    run->earliest_end_ns = later(run->earliest_end_ns, run->clock.tick_start_ns);
    ef_clock_start_tick_at(&run->clock, time_ns);
    begin_attempt(run, time_ns);
}

/* Applies the next event that is at or before until_ns, if there is one. */
static bool apply_next(Run *run, int64_t until_ns) {
    size_t next = run->next;
    const ef_event *due = ef_replay_next(run->def.log, &next, until_ns);
    if (!due) {
        return false;
    }
    ef_event event = *due;
    if (run->waiting && is_button(&event) && event.down) {
        begin_attempt(run, run->clock.tick_start_ns);
    }
    run->next = next;
    if (is_button(&event)) {
        ef_input_apply(&run->input, event);
        return true;
    }
    if (begins_attempt(&event)) {
        restart(run, event.action == ACTION_LEVEL ? event.data : run->sim.world.level,
                event.time_ns);
    } else if (event.action == ACTION_READY) {
        run->waiting |= event.time_ns == run->attempt.start_ns && !run->input.held;
    } else if (event.action == ACTION_METHOD && !run->def.keeps_method) {
        sim_use_method(&run->sim, (int)event.value);
    } else if (event.action == ACTION_SET) {
        tuning_apply(&run->sim.tuning, &event);
        run->clock.def = run->sim.tuning.clock;
    }
    if (!run->sim.world.finished) {
        run->spoiled = event.action == ACTION_WAIT && event.data ? event.data : run->spoiled;
        judge_attempt(run);
    }
    return true;
}

/* Polling sees only how the buttons stand at the end of the frame, and so misses a tap inside it. A
   press that it did see waits for a step. */
static void poll(Run *run) {
    ef_input *input = &run->input;
    unsigned was_held = input->held;
    unsigned waiting = input->pressed;
    int attempts = run->sim.attempts;
    while (is_polled(run) && apply_next(run, run->clock.play_ns)) {
    }
    if (is_polled(run)) {
        bool restarted = run->sim.attempts != attempts;
        input->pressed = restarted ? input->held : waiting | (input->held & ~was_held);
    }
}

static void apply_due_events(Run *run) {
    /* The last frame is shortened only now, so that the stall rule has seen its full length. */
    if (run->clock.play_ns > run->def.end_ns) {
        ef_clock_cut_frame(&run->clock, run->def.end_ns);
    }
    bool polled = false;
    do { /* an event may change the method */
        polled = is_polled(run);
        if (polled) {
            poll(run);
        }
        while (!polled && apply_next(run, run->clock.tick_start_ns)) {
        }
    } while (polled != is_polled(run));
}

double run_scale(const Run *run) {
    bool slow = (run->input.held | run->input.pressed) & 1U << EF_SLOW;
    /* Bullet time does not stretch the wait for a respawn. */
    return run->def.time_scale *
           (slow && run->sim.world.dead_ns <= 0 ? run->sim.tuning.bullet_time : 1);
}

/* `steady` cuts the frame into ticks. */
static bool next_tick(Run *run, double scale, Step *step) {
    *step = (Step){EF_TICK_NS, run->clock.tick_start_ns, 0};
    bool due = ef_clock_next_tick(&run->clock, scale);
    step->end_ns = run->clock.tick_start_ns;
    return due;
}

/* Every other method takes what is left of the frame as one delta. */
static bool next_delta(Run *run, double scale, Step *step) {
    ef_clock *clock = &run->clock;
    Stepper *stepper = &run->sim.stepper;
    int64_t start_ns = clock->tick_start_ns;
    if (start_ns < clock->play_ns || (run->delta_due && !clock->skipped)) {
        stepper_add_delta(stepper, clock->play_ns - start_ns, scale);
        ef_clock_start_tick_at(clock, clock->play_ns);
    }
    run->delta_due = false;
    step->dt_ns = stepper_next(stepper);
    step->end_ns = clock->play_ns - nearest((double)stepper->owed_ns / scale);
    bool fixed = stepper_stepping(stepper) == STEP_FIXED;
    step->start_ns = fixed ? step->end_ns - nearest((double)step->dt_ns / scale) : start_ns;
    return step->dt_ns > 0;
}

bool run_scale_next_step(Run *run, Step *step) {
    ef_clock *clock = &run->clock;
    if (run->over || run->frames == 0) {
        return false;
    }
    /* Most ticks have nothing to apply. */
    const Log *log = run->def.log;
    if ((run->next < log->count && log->events[run->next].time_ns <= clock->play_ns) ||
        clock->play_ns > run->def.end_ns) {
        apply_due_events(run);
    }
    double scale = run_scale(run);
    while (!(is_polled(run) ? next_delta(run, scale, step) : next_tick(run, scale, step))) {
        run->over = clock->play_ns >= run->def.end_ns;
        /* A command acts between two ticks. One that is given while time stands still, in a pause
           or in stalls, must still act, so the tick that is under way is played to its end. */
        if (run->over || !(clock->paused || clock->skipped) ||
            clock->tick_start_ns >= run->command_ns) {
            run->sim.controls = ef_input_peek(&run->input);
            return false;
        }
        ef_clock_add_time(clock, EF_TICK_NS);
    }
    return true;
}

static bool ends_here(const Run *run, int64_t end_ns) {
    const ef_player *player = &run->sim.world.player;
    if (run->sim.world.finished) {
        return run->def.end_at_exit && run_is_finished(run);
    }
    /* A press that is buffered, or waits for a field's frame, has not acted yet. */
    return run->def.end_on_ground && run->next == run->def.log->count &&
           end_ns >= run->earliest_end_ns && player->on_ground && player->jump.buffer_ns == 0 &&
           !run->sim.world.lag.pressed_jump;
}

void run_step(Run *run, const Step *step) {
    Sim *sim = &run->sim;
    sim->controls = ef_input_take(&run->input);
    if (sim->world.finished) {
        return;
    }
    if (run->waiting) {
        sim->game_ns += step->dt_ns; /* which is all that animation needs */
        return;
    }
    ef_player before = sim->world.player;
    sim_step(sim, step->dt_ns, &run->cues);
    jump_log_watch(&run->jumps, &before, sim, step);
    field_arc_watch(&run->field_arc, sim, step->dt_ns);
    if (sim->world.finished) {
        finish_attempt(run, step->end_ns);
    }
    if (ends_here(run, step->end_ns)) {
        run->over = true;
        ef_clock_cut_frame(&run->clock, later(step->end_ns, run->earliest_end_ns));
    }
}

void run_play_frame(Run *run) {
    for (Step step; run_scale_next_step(run, &step);) {
        run_step(run, &step);
    }
}

void run_frame(Run *run, int64_t now_ns) {
    run_begin_frame(run, now_ns);
    run_play_frame(run);
}

Pose run_pose(const Run *run) {
    bool interpolated = stepper_stepping(&run->sim.stepper) == STEP_FIXED;
    return run->waiting || (run->over && interpolated)
               ? sim_last_pose(&run->sim)
               : sim_pose(&run->sim, run->clock.tick_fraction);
}

Setup run_setup(const Run *run) {
    return (Setup){run->sim.stepper.method, run->sim.tuning};
}

int64_t run_play_ns(const Run *run) {
    return run->sim.world.finished ? run->attempt.end_ns : run->clock.play_ns;
}

int64_t run_attempt_ns(const Run *run) {
    return run->waiting ? 0 : later(run_play_ns(run) - run->attempt.start_ns, 0);
}

uint64_t run_hash(const Run *run) {
    return sim_hash(&run->sim);
}

bool run_is_finished(const Run *run) {
    const Log *log = run->def.log;
    bool finished = run->sim.world.finished;
    for (size_t i = run->next; finished && i < log->count; i++) {
        finished = !begins_attempt(&log->events[i]);
    }
    return finished;
}
