#include "run/frames.h"

int64_t frames_peek(const Frames *frames) {
    if (frames->list_ns) {
        /* A list with a very long frame soon makes this wrap round, which the clock allows. */
        int64_t delta_ns = frames->list_ns[(uint64_t)frames->index % frames->list_count];
        return (int64_t)((uint64_t)frames->end_ns + (uint64_t)delta_ns);
    }
    return (int64_t)((double)(frames->index + 1) * 1e9 / frames->fps + 0.5);
}

int64_t frames_next(Frames *frames) {
    frames->end_ns = frames_peek(frames);
    frames->index++;
    return frames->end_ns;
}

double frames_mean_play_ns(const Frames *frames, ef_clock_def def) {
    Frames copy = *frames;
    size_t count = frames->list_ns ? frames->list_count : 3;
    ef_clock clock = ef_clock_make(def);
    ef_clock_begin_frame(&clock, copy.end_ns);
    for (size_t i = 0; i < count; i++) {
        ef_clock_begin_frame(&clock, frames_next(&copy));
    }
    return (double)clock.play_ns / (double)count;
}

int64_t erratic_frame_ns(ef_rng *rng, double lowest_fps, double highest_fps) {
    return ef_seconds_to_ns(1 / ef_rng_between(rng, lowest_fps, highest_fps));
}

void follower_start(Follower *follower, const RunDef *def, double fps) {
    *follower = (Follower){.frames.fps = fps};
    run_start(&follower->run, def);
    run_frame(&follower->run, 0);
}

void follower_fork(Follower *follower, const Run *leader, int method, double fps) {
    Run *run = &follower->run;
    *follower = (Follower){*leader, {.fps = fps}, leader->clock.tick_start_ns};
    run->def.keeps_method = true;
    run->jumps = (JumpLog){0};
    run->clock.paused = false;
    ef_clock_cut_frame(&run->clock, follower->origin_ns);
    sim_use_method(&run->sim, method);
}

/* The real clock stands still, so the stall rule never acts. */
static void play_until(Run *run, int64_t play_ns) {
    run_begin_frame(run, run->clock.real_ns);
    ef_clock_add_time(&run->clock, play_ns - run->clock.play_ns);
    run_play_frame(run);
}

bool follower_next_frame(Follower *follower, int64_t until_ns) {
    Run *run = &follower->run;
    Frames *frames = &follower->frames;
    int64_t end_ns = frames->fps > 0 ? follower->origin_ns + frames_peek(frames) : until_ns;
    if (run->over || end_ns > until_ns || end_ns <= run->clock.play_ns) {
        return false;
    }
    if (frames->fps > 0) {
        frames_next(frames);
    }
    play_until(run, end_ns);
    return true;
}

void follower_catch_up(Follower *follower, int64_t until_ns) {
    while (follower_next_frame(follower, until_ns)) {
    }
}

void run_seek(Run *run, int64_t play_ns, double fps) {
    Run before = *run;
    if (play_ns < run->clock.play_ns) {
        run_start(run, &before.def);
        run->jumps = (JumpLog){.first = before.jumps.first, .capacity = before.jumps.capacity};
        run_frame(run, before.clock.real_ns);
        run->clock.paused = before.clock.paused;
        run->clock.stalls = before.clock.stalls;
    }
    while (!run->over && run->clock.play_ns < play_ns) {
        int64_t end_ns = run->clock.play_ns + ef_seconds_to_ns(1 / fps);
        play_until(run, end_ns < play_ns ? end_ns : play_ns);
    }
    run->frames = before.frames;
    run->clock.delta_ns = before.clock.delta_ns;
}
