#include "run/run.h"

RunDef run_def_default(const Level *level) {
    return (RunDef){.level = level,
                    .tuning = tuning_preset(PRESET_DEFAULT),
                    .method = METHOD_STEADY,
                    .seed = 1,
                    .time_scale = 1,
                    .end_ns = NO_END};
}

void run_start(Run *run, const RunDef *def) {
    *run = (Run){.def = *def,
                 .clock = ef_clock_make(def->tuning.clock),
                 .sim = sim_make(def->level, &def->tuning, def->method, def->seed),
                 .command_ns = -1};
    timeline_start(&run->timeline, def->script, def->script_count);
}

void run_measure(Run *run, int64_t now_ns) {
    if (!run->over) {
        run->frames += run->clock.started;
        ef_clock_begin_frame(&run->clock, now_ns);
    }
}

bool run_send(Run *run, int64_t real_ns, ef_event event) {
    event.time_ns = ef_clock_stamp(&run->clock, real_ns);
    run->command_ns = is_button(&event) ? run->command_ns : event.time_ns;
    return timeline_push(&run->timeline, event);
}

static bool is_polled(const Run *run) {
    return stepper_stepping(&run->sim.stepper) != STEP_TICKS;
}

/* Applies the next event that is at or before until_ns, if there is one. */
static bool apply_next(Run *run, int64_t until_ns) {
    Sim *sim = &run->sim;
    ef_event event;
    if (!timeline_next(&run->timeline, until_ns, &event)) {
        return false;
    }
    if (begins_attempt(&event)) {
        sim_restart(sim, event.action == ACTION_LEVEL ? event.data : sim->world.level, &run->cues);
        timeline_press_again(&run->timeline);
        run->attempt_start_ns = run->set_off_ns = event.time_ns;
        run->jumps.in_air = false;
        /* A slow tick may have run past the event. A replay that ended inside it would miss it. */
        run->earliest_end_ns = later(run->earliest_end_ns, run->clock.tick_start_ns);
        ef_clock_start_tick_at(&run->clock, event.time_ns);
    } else if (event.action == ACTION_METHOD) {
        sim_use_method(sim, (int)event.value);
    } else if (event.action == ACTION_SET) {
        tuning_apply(&sim->tuning, &event);
        run->clock.def = sim->tuning.clock;
    }
    if (run->listener.heard) {
        run->listener.heard(run->listener.user, &event);
    }
    return true;
}

/* Polling sees only how the buttons stand at the end of the frame, and so misses a tap inside it. A
   press that it did see waits for a step. */
static void poll(Run *run) {
    ef_input *input = &run->timeline.input;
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

/* Applies the events that the next step should know of. One of them may change the method. */
static void apply_due(Run *run) {
    bool polled = false;
    do {
        polled = is_polled(run);
        if (polled) {
            poll(run);
        }
        while (!polled && apply_next(run, run->clock.tick_start_ns)) {
        }
    } while (polled != is_polled(run));
}

static bool ends_here(const Run *run, int64_t end_ns) {
    const ef_player *player = &run->sim.world.player;
    if (run->sim.world.finished) {
        return run->def.end_at_exit && run_is_finished(run);
    }
    /* A press that is buffered, or waits for a field's frame, has not acted yet. */
    return run->def.end_on_ground && run->timeline.next == run->timeline.count &&
           end_ns >= run->earliest_end_ns && player->on_ground && player->jump.buffer_ns == 0 &&
           !run->sim.world.lag.pressed_jump;
}

/* One step of dt_ns game time, which stands for start_ns to end_ns of play time. */
static void step(Run *run, int64_t dt_ns, int64_t start_ns, int64_t end_ns) {
    Sim *sim = &run->sim;
    sim->controls = ef_input_take(&run->timeline.input);
    if (sim->world.finished) {
        return;
    }
    ef_player before = sim->world.player;
    sim_step(sim, dt_ns, &run->cues);
    jump_log_watch(&run->jumps, &before, &sim->world, &sim->tuning.player.jump, start_ns, end_ns,
                   dt_ns);
    if (sim->world.time_ns == 0 && sim->world.checkpoints_passed == 0) {
        run->set_off_ns = end_ns;
    }
    if (run->listener.stepped) {
        run->listener.stepped(run->listener.user, dt_ns);
    }
    if (sim->world.finished) {
        run->finish_ns = end_ns;
        if (run->listener.reached_exit) {
            run->listener.reached_exit(run->listener.user);
        }
    }
    if (ends_here(run, end_ns)) {
        run->over = true;
        ef_clock_cut_frame(&run->clock, later(end_ns, run->earliest_end_ns));
    }
}

/* Plays the rest of the frame as one delta, as every method but `steady` does. */
static void step_by_delta(Run *run) {
    Stepper *stepper = &run->sim.stepper;
    int64_t start_ns = run->clock.tick_start_ns;
    int64_t frame_end_ns = run->clock.play_ns;
    if (run->clock.skipped && start_ns == frame_end_ns) {
        return;
    }
    double scale = run_scale(run);
    ef_clock_start_tick_at(&run->clock, frame_end_ns);
    stepper_add_delta(stepper, frame_end_ns - start_ns, scale);
    for (int64_t dt_ns = 0; !run->over && (dt_ns = stepper_next(stepper)) > 0;) {
        int64_t end_ns = frame_end_ns - nearest((double)stepper->owed_ns / scale);
        bool fixed = stepper_stepping(stepper) == STEP_FIXED;
        step(run, dt_ns, fixed ? end_ns - nearest((double)dt_ns / scale) : start_ns, end_ns);
    }
}

static void spend_frame(Run *run) {
    /* The last frame is shortened only now, so that the stall rule has seen its full length. */
    bool last = run->clock.play_ns >= run->def.end_ns;
    if (last) {
        ef_clock_cut_frame(&run->clock, run->def.end_ns);
    }
    while (!run->over) {
        apply_due(run);
        int64_t start_ns = run->clock.tick_start_ns;
        if (is_polled(run)) {
            step_by_delta(run);
            break;
        }
        if (!ef_input_next_tick(&run->timeline.input, &run->clock, run->def.time_scale,
                                sim_slow_scale(&run->sim))) {
            break;
        }
        step(run, EF_TICK_NS, start_ns, run->clock.tick_start_ns);
    }
    run->over |= last;
}

void run_step(Run *run) {
    if (run->over || run->frames == 0) {
        return;
    }
    spend_frame(run);
    /* A command acts between two ticks. One given during a pause should show at once, so the tick
       that the pause interrupted is played to its end. */
    while (run->clock.paused && run->clock.tick_start_ns < run->command_ns && !run->over) {
        ef_clock_add_time(&run->clock, EF_TICK_NS);
        spend_frame(run);
    }
    run->sim.controls = ef_input_peek(&run->timeline.input);
}

void run_frame(Run *run, int64_t now_ns) {
    run_measure(run, now_ns);
    run_step(run);
}

Pose run_pose(const Run *run) {
    bool interpolated = stepper_stepping(&run->sim.stepper) == STEP_FIXED;
    return run->over && interpolated ? sim_last_pose(&run->sim)
                                     : sim_pose(&run->sim, run->clock.tick_fraction);
}

double run_scale(const Run *run) {
    bool slow = ef_input_peek(&run->timeline.input).slow;
    return run->def.time_scale * (slow ? sim_slow_scale(&run->sim) : 1);
}

int64_t run_play_ns(const Run *run) {
    return run->sim.world.finished ? run->finish_ns : run->clock.play_ns;
}

uint64_t run_hash(const Run *run) {
    return sim_hash(&run->sim);
}

bool run_is_finished(const Run *run) {
    return run->sim.world.finished && run->timeline.next >= run->timeline.attempts_end;
}
