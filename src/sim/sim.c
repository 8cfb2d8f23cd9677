#include "sim/sim.h"

Sim sim_make(const Level *level, const Tuning *tuning, int method, uint64_t seed) {
    Sim sim = {.world = world_make(level, &tuning->player, seed), .tuning = *tuning, .seed = seed};
    sim_use_method(&sim, method);
    return sim;
}

void sim_step(Sim *sim, int64_t dt_ns, CueLog *cues) {
    if (sim->world.finished) {
        return;
    }
    sim->before = sim_last_pose(sim);
    sim->game_ns += dt_ns;
    if (cues) {
        cues->game_ns = sim->game_ns;
    }
    world_step(&sim->world, &sim->tuning, sim->controls, dt_ns, cues);
}

void sim_restart(Sim *sim, const Level *level, CueLog *cues) {
    sim->attempts++;
    sim->earlier_hash = sim_hash(sim);
    sim->earlier_deaths = sim_deaths(sim);
    sim->world = world_make(level, &sim->tuning.player, sim->seed);
    sim->before = sim_last_pose(sim);
    cue_add(cues, CUE_SPAWN, sim->before.feet, 0);
}

void sim_use_method(Sim *sim, int method) {
    sim->stepper = (Stepper){.method = method, .fixed_steps = sim->stepper.fixed_steps};
    sim->tuning.player.jump.integrator = methods[method].integrator;
    sim->before = sim_last_pose(sim);
}

Pose sim_last_pose(const Sim *sim) {
    return (Pose){{sim->world.player.x, sim->world.player.y}, sim->world.time_ns, sim->game_ns};
}

static Pose moved_on(Pose from, Point feet, double span_ns) {
    return (Pose){feet, from.world_ns + nearest(span_ns), from.game_ns + nearest(span_ns)};
}

Pose sim_pose(const Sim *sim, double tick_fraction) {
    Pose now = sim_last_pose(sim);
    Stepping stepping = stepper_stepping(&sim->stepper);
    if (stepping == STEP_TICKS && !sim->world.finished) {
        Point feet = world_predict(&sim->world, &sim->tuning.player, sim->controls, tick_fraction);
        return moved_on(now, feet, tick_fraction * EF_TICK_NS);
    }
    /* A respawn puts the world's time back, and is drawn as a cut and not as a streak. */
    int64_t step_ns = now.world_ns - sim->before.world_ns;
    if (stepping == STEP_FIXED && step_ns > 0 && !sim->world.finished) {
        double part = (double)sim->stepper.owed_ns / SIXTIETH_NS;
        Point from = sim->before.feet;
        Point feet = {lerp(from.x, now.feet.x, part), lerp(from.y, now.feet.y, part)};
        return moved_on(sim->before, feet, part * (double)step_ns);
    }
    return now;
}

uint64_t sim_hash(const Sim *sim) {
    return world_hash(&sim->world, sim->earlier_hash);
}

int sim_deaths(const Sim *sim) {
    return sim->earlier_deaths + sim->world.deaths;
}
