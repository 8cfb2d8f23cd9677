#include "lab/curves.h"

#include "run/follower.h"

#include <math.h>

Motion true_motion(const ef_jump_def *jump, double time) {
    double gravity = ef_jump_gravity(jump);
    double since_top = time - jump->duration;
    if (since_top >= 0) {
        gravity *= jump->fall_gravity;
    }
    double terminal_at = jump->max_fall_speed / gravity;
    if (since_top > terminal_at) {
        double fallen = jump->max_fall_speed * (since_top - terminal_at / 2);
        return (Motion){time, jump->height - fallen, -jump->max_fall_speed, 0};
    }
    return (Motion){time, jump->height - gravity * since_top * since_top / 2, -gravity * since_top,
                    -gravity};
}

double true_air_time(const ef_jump_def *jump) {
    double gravity = ef_jump_gravity(jump) * jump->fall_gravity;
    double free_fall = sqrt(2 * jump->height / gravity);
    double terminal_at = jump->max_fall_speed / gravity;
    return jump->duration + (free_fall <= terminal_at
                                 ? free_fall
                                 : jump->height / jump->max_fall_speed + terminal_at / 2);
}

static double gravity_at(const ef_jump_def *jump, double velocity) {
    if (velocity <= -jump->max_fall_speed) {
        return 0;
    }
    return -ef_jump_gravity(jump) * (velocity > 0 ? 1 : jump->fall_gravity);
}

static double step_length(Stepping stepping, double fps) {
    if (stepping == STEP_TICKS) {
        return ef_ns_to_seconds(EF_TICK_NS);
    }
    return stepping == STEP_FIXED || stepping == STEP_PER_FRAME ? 1.0 / 60 : 1 / fps;
}

/* A held jump takes the same steps however they are grouped, so a frame a step shows them all. */
static void measure_steps(Curves *curves, const RunDef *held, double fps) {
    Follower follower;
    follower_start(&follower, held, fps, 0);
    const Run *run = &follower.run;
    double floor_y = run->sim.world.player.y;
    curves->steps[0] = curves->top = (Point){0, 0};
    curves->step_count = 1;
    while (curves->step_count < MAX_CURVE_STEPS && follower_next_frame(&follower, held->end_ns) &&
           run->jumps.in_air) {
        Point now = {ef_ns_to_seconds(run->sim.game_ns), floor_y - run->sim.world.player.y};
        curves->steps[curves->step_count++] = now;
        curves->top = now.y > curves->top.y + 1e-6 ? now : curves->top;
    }
}

void curves_measure(Curves *curves, const RunDef *def, double fps) {
    static const ef_event press = {.action = EF_JUMP, .down = true};
    RunDef held = run_def_default(def->level);
    held.tuning.player = def->tuning.player;
    held.method = def->method;
    held.script = &press;
    held.script_count = 1;
    held.end_on_ground = true;
    held.end_ns = 120 * EF_SECOND_NS;
    const ef_jump_def *jump = &held.tuning.player.jump;

    Follower follower;
    follower_start(&follower, &held, fps, 0);
    const Run *run = &follower.run;
    double floor_y = run->sim.world.player.y;
    Motion before = true_motion(jump, 0);
    curves->samples[0] = before;
    curves->count = 1;
    while (follower_next_frame(&follower, held.end_ns + EF_SECOND_NS)) {
        Motion now = {ef_ns_to_seconds(run->sim.game_ns), floor_y - run->sim.world.player.y,
                      -run->sim.world.player.jump.velocity, 0};
        if (now.time > before.time && run->jumps.in_air && curves->count < MAX_CURVE_SAMPLES) {
            now.acceleration = gravity_at(jump, now.velocity);
            curves->samples[curves->count++] = before = now;
        }
    }

    /* Even a perfect integrator only visits the true curve once a step. */
    double step = step_length(methods[def->method].stepping, fps);
    measure_steps(curves, &held, 1 / step);
    double last_before_top = floor(jump->duration / step) * step;
    double best_visit = fmax(true_motion(jump, last_before_top).height,
                             true_motion(jump, last_before_top + step).height);
    curves->height = run->jumps.latest.height;
    curves->missed_top = best_visit - jump->height;
    curves->integrator_error = curves->height - best_visit;
}
