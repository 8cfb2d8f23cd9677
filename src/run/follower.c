#include "run/follower.h"

void follower_start(Follower *follower, const RunDef *def, double fps, int64_t start_ns) {
    run_start(&follower->run, def);
    run_frame(&follower->run, 0);
    follower->frames = (Frames){.fps = fps};
    follower->start_ns = start_ns;
}

void follower_fork(Follower *follower, const Run *leader, int method, double fps) {
    RunDef def = run_def_default(leader->sim.world.level);
    def.time_scale = leader->def.time_scale;
    follower_start(follower, &def, fps, leader->clock.tick_start_ns);
    Run *run = &follower->run;
    run->sim = leader->sim;
    run->timeline.input.held = leader->timeline.input.held;
    run->timeline.input.latest = leader->timeline.input.latest;
    sim_use_method(&run->sim, method);
}

void follower_hear(Follower *follower, ef_event event) {
    event.time_ns -= follower->start_ns;
    timeline_push(&follower->run.timeline, event);
}

bool follower_next_frame(Follower *follower, int64_t leader_ns) {
    Run *run = &follower->run;
    int64_t own_ns = leader_ns - follower->start_ns;
    int64_t end_ns = follower->frames.fps > 0 ? frames_peek(&follower->frames) : own_ns;
    if (run->over || end_ns > own_ns || end_ns <= run->clock.play_ns) {
        return false;
    }
    if (follower->frames.fps > 0) {
        frames_next(&follower->frames);
    }
    run_measure(run, 0); /* its real clock stands still, so the stall rule never acts */
    ef_clock_add_time(&run->clock, end_ns - run->clock.play_ns);
    run_step(run);
    return true;
}

void follower_catch_up(Follower *follower, int64_t leader_ns) {
    while (follower_next_frame(follower, leader_ns)) {
    }
}
