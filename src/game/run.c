#include "game/run.h"

#define SIXTIETH_NS (1e9 / 60)

RunDef run_def_default(const Level *level) {
    return (RunDef){.level = level,
                    .tuning = tuning_preset(PRESET_DEFAULT),
                    .method = METHOD_STEADY,
                    .seed = 1,
                    .time_scale = 1,
                    .end_ns = NO_END};
}

static Stepping stepping_of(const Run *run) {
    return methods[run->def.method].stepping;
}

static int64_t later(int64_t a_ns, int64_t b_ns) {
    return a_ns > b_ns ? a_ns : b_ns;
}

static Pose pose_of(const Run *run) {
    return (Pose){{run->world.player.x, run->world.player.y}, run->world.time_ns, run->game_ns};
}

static void use_method(Run *run, int method) {
    run->def.method = method;
    run->def.tuning.player.jump.integrator = methods[method].integrator;
    run->smoother = (Smoother){0};
    run->fixed_unspent_ns = 0;
    run->fixed_before = pose_of(run);
}

void run_start(Run *run, const RunDef *def) {
    *run = (Run){.def = *def,
                 .clock = ef_clock_make(def->tuning.clock),
                 .input = ef_input_make(),
                 .world = world_make(def->level, &def->tuning.player, def->seed)};
    use_method(run, def->method);
    for (size_t i = 0; i < def->script_count; i++) {
        if (def->script[i].action == ACTION_RESTART || def->script[i].action == ACTION_LEVEL) {
            run->script_tries_end = i + 1;
        }
    }
}

void run_fork(Run *copy, const Run *run, int method) {
    *copy = *run;
    copy->def.script_count = 0;
    copy->def.end_on_ground = false;
    copy->listener = (RunListener){0};
    copy->jumps = (JumpLog){0};
    copy->clock.paused = false;
    copy->clock.real_ns = copy->clock.play_ns = run->clock.tick_start_ns;
    copy->input = ef_input_make();
    copy->input.held = run->input.held;
    copy->input.latest = run->input.latest;
    use_method(copy, method);
}

/* A new try is exactly a new run whose held buttons were pressed at time 0, so that it can be
   kept as a recording of its own. Jump is let go, or it would fire by itself. */
static void begin_try(Run *run, int64_t start_ns) {
    run->earlier_hash = run_hash(run);
    run->earlier_deaths = run_deaths(run);
    run->world = world_make(run->def.level, &run->def.tuning.player, run->def.seed);
    run->tries++;
    run->try_start_ns = start_ns;
    /* A slow tick may have run past start_ns. A replay that ended inside it would miss this try. */
    run->earliest_end_ns = later(run->earliest_end_ns, run->clock.tick_start_ns);
    run->clock.tick_start_ns = start_ns;
    run->input.held &= ~(1U << EF_JUMP);
    run->input.pressed = run->input.held;
    run->jumps.in_air = false;
    run->fixed_before = pose_of(run);
    cue_add(&run->cues, CUE_SPAWN, run->fixed_before.feet, 0);
}

/* Applies the next event stamped at or before until_ns, if there is one. */
static bool apply_next(Run *run, int64_t until_ns) {
    const RunDef *def = &run->def;
    if (run->script_next < def->script_count && def->script[run->script_next].time_ns <= until_ns &&
        ef_input_push(&run->input, def->script[run->script_next])) {
        run->script_next++;
    }
    ef_event event;
    if (!ef_input_pop(&run->input, until_ns, &event)) {
        return false;
    }
    if (event.action == ACTION_RESTART || event.action == ACTION_LEVEL) {
        run->def.level = event.action == ACTION_LEVEL ? event.data : def->level;
        begin_try(run, event.time_ns);
    } else if (event.action == ACTION_METHOD) {
        use_method(run, (int)event.value);
    } else if (event.action >= ACTION_SET) {
        tuning_set(&run->def.tuning, event.action - ACTION_SET, event.value);
        run->clock.def = def->tuning.clock;
    }
    if (run->listener.heard) {
        run->listener.heard(run->listener.user, &event);
    }
    return true;
}

static bool has_reached_its_end(const Run *run, int64_t end_ns) {
    const World *world = &run->world;
    if (world->finished) {
        return run->def.end_at_exit && run->script_next >= run->script_tries_end;
    }
    /* A buffered press has not acted yet. */
    return run->def.end_on_ground && run->script_next == run->def.script_count &&
           end_ns >= run->earliest_end_ns && world->player.on_ground &&
           world->player.jump.buffer_ns == 0;
}

/* One step of dt_ns game time, which stands for start_ns to end_ns of play time. */
static void step(Run *run, int64_t dt_ns, int64_t start_ns, int64_t end_ns) {
    ef_controls controls = ef_input_take(&run->input);
    if (run->world.finished) {
        return;
    }
    const ef_player_def *def = &run->def.tuning.player;
    ef_player before = run->world.player;
    run->game_ns += dt_ns;
    run->cues.game_ns = run->game_ns;
    world_step(&run->world, def, controls, dt_ns, &run->cues);
    jump_log_watch(&run->jumps, &before, &run->world, &def->jump, start_ns, end_ns, dt_ns);
    if (run->world.finished) {
        run->finish_ns = end_ns;
    }
    if (has_reached_its_end(run, end_ns)) {
        run->over = true;
        run->clock.play_ns = later(end_ns, run->earliest_end_ns);
        run->clock.tick_fraction = 0;
    }
}

double run_scale(const Run *run) {
    /* Bullet time does not stretch the wait for a respawn. */
    bool slow = ef_input_peek(&run->input).slow && run->world.dead_ns == 0;
    return slow ? run->def.time_scale * run->def.tuning.bullet_time : run->def.time_scale;
}

/* Both advance functions return false if an event handed the frame to the other. */
static bool advance_by_ticks(Run *run) {
    while (!run->over) {
        while (apply_next(run, run->clock.tick_start_ns)) {
        }
        if (stepping_of(run) != STEP_TICKS) {
            return false;
        }
        int64_t start_ns = run->clock.tick_start_ns;
        if (!ef_clock_next_tick(&run->clock, run_scale(run))) {
            break;
        }
        step(run, EF_TICK_NS, start_ns, run->clock.tick_start_ns);
    }
    return true;
}

static int64_t nearest(double value) {
    return (int64_t)(value + 0.5);
}

static int64_t next_fixed_step_ns(const Run *run) {
    /* Rounded as a sum, so that sixty steps make one second exactly. */
    return nearest((double)(run->fixed_steps + 1) * SIXTIETH_NS) -
           nearest((double)run->fixed_steps * SIXTIETH_NS);
}

static void spend_accumulator(Run *run, double scale) {
    int64_t frame_end_ns = run->clock.play_ns;
    for (int64_t dt_ns = next_fixed_step_ns(run); run->fixed_unspent_ns >= dt_ns && !run->over;
         dt_ns = next_fixed_step_ns(run)) {
        run->fixed_unspent_ns -= dt_ns;
        run->fixed_steps++;
        run->fixed_before = pose_of(run);
        int64_t end_ns = frame_end_ns - nearest((double)run->fixed_unspent_ns / scale);
        step(run, dt_ns, end_ns - nearest((double)dt_ns / scale), end_ns);
    }
}

static bool advance_by_polling(Run *run) {
    ef_input *input = &run->input;
    unsigned was_held = input->held;
    unsigned unused_presses = input->pressed;
    int tries = run->tries;
    while (apply_next(run, run->clock.play_ns)) {
        if (stepping_of(run) == STEP_TICKS) {
            return false;
        }
    }
    if (run->tries != tries) {
        was_held = unused_presses = 0;
    }
    /* Polling sees only the end of the frame. A press that it saw does wait for a step. */
    input->pressed = unused_presses | (input->held & ~was_held);

    int64_t start_ns = run->clock.tick_start_ns;
    int64_t end_ns = run->clock.play_ns;
    int64_t delta_ns = end_ns - start_ns;
    run->clock.tick_start_ns = end_ns;
    if (run->clock.skipped && delta_ns == 0) {
        return true;
    }
    double scale = run_scale(run);
    if (stepping_of(run) == STEP_SMOOTHED) {
        delta_ns = smoother_add(&run->smoother, delta_ns);
    }
    int64_t dt_ns =
        nearest((stepping_of(run) == STEP_PER_FRAME ? SIXTIETH_NS : (double)delta_ns) * scale);
    if (stepping_of(run) == STEP_FIXED) {
        run->fixed_unspent_ns += dt_ns;
        spend_accumulator(run, scale);
    } else if (dt_ns > 0) {
        step(run, dt_ns, start_ns, end_ns);
    }
    return true;
}

static void advance(Run *run) {
    /* Cut only now: the stall rule has judged the frame whole. */
    bool last = run->clock.play_ns >= run->def.end_ns;
    if (last) {
        run->clock.play_ns = run->def.end_ns;
    }
    while (!(stepping_of(run) == STEP_TICKS ? advance_by_ticks(run) : advance_by_polling(run))) {
    }
    run->over |= last;
}

void run_frame(Run *run, int64_t now_ns) {
    if (run->over) {
        return;
    }
    bool first = !run->clock.started;
    ef_clock_begin_frame(&run->clock, now_ns);
    ef_input_stamp(&run->input, &run->clock);
    if (!first) {
        run->frames++;
        advance(run);
    }
}

void run_advance_paused(Run *run, int64_t delta_ns) {
    if (!run->over) {
        run->clock.play_ns += delta_ns;
        advance(run);
    }
}

static Pose between(Pose from, Pose to, double fraction) {
    if (to.world_ns <= from.world_ns) {
        return from; /* a respawn is a cut, not a streak */
    }
    int64_t span_ns = nearest((double)(to.world_ns - from.world_ns) * fraction);
    return (Pose){{lerp(from.feet.x, to.feet.x, fraction), lerp(from.feet.y, to.feet.y, fraction)},
                  from.world_ns + span_ns,
                  from.game_ns + span_ns};
}

Pose run_pose(const Run *run) {
    Pose now = pose_of(run);
    if (stepping_of(run) == STEP_TICKS) {
        /* The next tick is tried on a copy, so what is drawn stops at walls and stays on lifts. */
        World next = run->world;
        world_step(&next, &run->def.tuning.player, ef_input_peek(&run->input), EF_TICK_NS, NULL);
        Pose ahead = {.feet = {next.player.x, next.player.y}, .world_ns = next.time_ns};
        return between(now, ahead, run->clock.tick_fraction);
    }
    if (stepping_of(run) == STEP_FIXED && !run->over && now.world_ns > run->fixed_before.world_ns) {
        return between(run->fixed_before, now, (double)run->fixed_unspent_ns / SIXTIETH_NS);
    }
    return now;
}

int64_t run_play_ns(const Run *run) {
    return run->world.finished ? run->finish_ns : run->clock.play_ns;
}

uint64_t run_hash(const Run *run) {
    return world_hash(&run->world, run->earlier_hash);
}

int run_deaths(const Run *run) {
    return run->earlier_deaths + run->world.deaths;
}
