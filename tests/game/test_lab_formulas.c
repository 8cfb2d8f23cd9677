/* The code that the lab shows and does not run itself, held to the game. */
#include "lab/formulas.h"
#include "lab/pages.h"
#include "support.h"

#include <math.h>

/* Uneven, so that the methods differ, and ending clear of a fixed step's edge. */
static const int64_t frames_ns[] = {7300000, 41000000, 16000000, 90000000, 3000000, 55200000};

static double risen(int method) {
    RunDef def = scenario(NULL, "0 jump down", 10);
    def.method = method;
    Run *run = begin(&def);
    Frames frames = {.list_ns = frames_ns, .list_count = COUNT(frames_ns)};
    double floor_y = run->sim.world.player.y;
    for (int i = 0; i < COUNT(frames_ns); i++) {
        run_frame(run, frames_next(&frames));
    }
    return run->sim.world.player.y - floor_y;
}

TEST(each_methods_formula_moves_as_the_method_does) {
    static Body (*const steps[METHOD_COUNT])(double, double, double, double) = {
        step_steady, step_euler,    step_semi_implicit, step_verlet,
        step_rk4,    step_fixed_60, step_smoothed,      step_per_frame};
    assert_int_equal(FORMULA_step_per_frame - FORMULA_step_steady, METHOD_PER_FRAME);
    for (int method = 0; method < METHOD_COUNT; method++) {
        Body body = {0, -jump_launch_speed(jump_gravity(32, 1), 1)};
        for (int i = 0; i < COUNT(frames_ns); i++) {
            body =
                steps[method](body.y, body.v, jump_gravity(32, 1), ef_ns_to_seconds(frames_ns[i]));
        }
        assert_near(body.y, risen(method), 1e-6);
    }
}

TEST(the_library_calls_take_nanoseconds_and_match_the_formulas) {
    assert_near(camera_by_library(0, 100, 3.08, MILLISECONDS(100)), 100 * (1 - exp(-0.308)), 1e-9);
    ef_rng rng = {1};
    int count = 0;
    for (int bomb = 0; bomb < 10000; bomb++) {
        count += bomb_by_library(&rng, 3.08, MILLISECONDS(100));
    }
    assert_near(count, 10000 * (1 - exp(-0.308)), 150);
    assert_int_equal(sprite_by_library(MILLISECONDS(760), 6), 9 % 6);
}

TEST(the_sweep_lands_on_the_frame_that_the_games_does) {
    Drop drop;
    drop_measure(&drop, (DropDef){.speed = 600, .thickness = 1, .fps = 15, .swept = true}, 0.5);
    for (int frame = 1; frame < drop.count + 2; frame++) {
        double y = drop.y[0] + (frame - 1) * 600.0 / 15;
        assert_int_equal(lands_by_sweep(y, 600, 1.0 / 15, DROP_PLATFORM_Y),
                         frame == drop.count - 1);
    }
}

TEST(each_guard_owes_what_the_clock_does) {
    static double (*const owe[GUARD_COUNT])(double, double) = {owe_all, owe_clamped,
                                                               owe_unless_stalled};
    static Spiral spiral;
    for (int guard = 0; guard < GUARD_COUNT; guard++) {
        double owed_s = 0;
        spiral_measure(&spiral, (Guard)guard, 1.3);
        for (const SpiralFrame *frame = spiral.frames; frame + 1 < spiral.frames + spiral.count;
             frame++) {
            owed_s = owe[guard](owed_s, ef_ns_to_seconds(frame->end_ns - frame->start_ns));
            assert_near(owed_s, ef_ns_to_seconds(frame[1].game_ns), 0.001);
        }
    }
}

TEST_MAIN(RUN(each_methods_formula_moves_as_the_method_does),
          RUN(the_library_calls_take_nanoseconds_and_match_the_formulas),
          RUN(the_sweep_lands_on_the_frame_that_the_games_does),
          RUN(each_guard_owes_what_the_clock_does))
