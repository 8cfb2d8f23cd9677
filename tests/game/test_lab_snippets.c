/* The code that the lab shows and does not run itself, compiled as written and held to the game. */
#include "lab/pages.h"
#include "lab/snippets.h"
#include "support.h"

#include <math.h>

/* Uneven, so that the methods differ, and ending clear of a fixed step's edge. */
static const int64_t frames_ns[] = {7300000, 41000000, 16000000, 90000000, 3000000, 55200000};

/* The snippet and the method must rise by as much over the same frames. */
#define CHECK_METHOD(snippet, method)                                                              \
    do {                                                                                           \
        double y = 0;                                                                              \
        double v = -64;                                                                            \
        for (int i = 0; i < COUNT(frames_ns); i++) {                                               \
            frame_s = ef_ns_to_seconds(frames_ns[i]);                                              \
            snippet(AS_CODE)                                                                       \
        }                                                                                          \
        assert_near(y, risen(method), 1e-6);                                                       \
        acc_s = 0;                                                                                 \
    } while (0)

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

TEST(each_methods_snippet_moves_as_the_method_does) {
    double g = 64;
    double dt_s = 0;
    double frame_s = 0;
    double acc_s = 0;
    double sum_s = 0;
    double last_s[30] = {0};
    int n = 0;
    /* NOLINTBEGIN(cert-flp30-c,clang-analyzer-security.FloatLoopCounter): an accumulator is one */
    CHECK_METHOD(CODE_STEADY, METHOD_STEADY);
    CHECK_METHOD(CODE_EULER, METHOD_EULER);
    CHECK_METHOD(CODE_SEMI_IMPLICIT, METHOD_SEMI_IMPLICIT);
    CHECK_METHOD(CODE_VERLET, METHOD_VERLET);
    CHECK_METHOD(CODE_RK4, METHOD_RK4);
    CHECK_METHOD(CODE_FIXED_60, METHOD_FIXED_60);
    CHECK_METHOD(CODE_SMOOTHED, METHOD_SMOOTHED);
    CHECK_METHOD(CODE_PER_FRAME, METHOD_PER_FRAME);
    /* NOLINTEND(cert-flp30-c,clang-analyzer-security.FloatLoopCounter) */
}

TEST(the_library_calls_take_nanoseconds_and_match_the_formulas) {
    double k = 3.08;
    int64_t dt_ns = MILLISECONDS(100);
    double x = 0;
    double target = 100;
    CODE_LIBRARY_CAMERA(AS_CODE)
    assert_near(x, 100 * (1 - exp(-0.308)), 1e-9);

    ef_rng rng = {1};
    int count = 0;
    for (int bomb = 0; bomb < 10000; bomb++) {
        bool blown = false;
        CODE_LIBRARY_BOMB(AS_CODE)
        count += blown;
    }
    assert_near(count, 10000 * (1 - exp(-0.308)), 150);

    int64_t elapsed_ns = MILLISECONDS(760);
    int sprite = 0;
    count = 6;
    CODE_LIBRARY_SPRITE(AS_CODE)
    assert_int_equal(sprite, 9 % 6);
}

TEST(the_sweep_lands_on_the_frame_that_the_games_does) {
    Drop drop;
    drop_measure(&drop, (DropDef){.speed = 600, .thickness = 1, .fps = 15, .swept = true}, 0.5);
    double y = drop.y[0];
    double v = 600;
    double dt_s = 1.0 / 15;
    double top = DROP_PLATFORM_Y;
    for (int frame = 1; frame < drop.count + 2; frame++) {
        bool landed = false;
        CODE_SWEEP(AS_CODE)
        assert_int_equal(landed, frame == drop.count - 1);
    }
}

TEST(each_guard_owes_what_the_clock_does) {
    static Spiral spiral;
    for (int guard = 0; guard < GUARD_COUNT; guard++) {
        double acc_s = 0;
        spiral_measure(&spiral, (Guard)guard, 1.3);
        for (int n = 0; n + 1 < spiral.count; n++) {
            double frame_s = ef_ns_to_seconds(spiral.frames[n].end_ns - spiral.frames[n].start_ns);
            if (guard == GUARD_NONE) {
                CODE_OWE_ALL(AS_CODE)
            } else if (guard == GUARD_CLAMP) {
                CODE_OWE_CLAMPED(AS_CODE)
            } else {
                CODE_OWE_UNLESS_STALLED(AS_CODE)
            }
            assert_near(acc_s, ef_ns_to_seconds(spiral.frames[n + 1].game_ns), 0.001);
        }
    }
}

TEST_MAIN(RUN(each_methods_snippet_moves_as_the_method_does),
          RUN(the_library_calls_take_nanoseconds_and_match_the_formulas),
          RUN(the_sweep_lands_on_the_frame_that_the_games_does),
          RUN(each_guard_owes_what_the_clock_does))
