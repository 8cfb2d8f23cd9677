#include "support.h"

#include <math.h>

/* The next frame's delta, cut so that the frames add up to total_ns; -1 after that. */
static int64_t next_delta(Frames *frames, int64_t total_ns) {
    int64_t start_ns = frames->end_ns;
    if (start_ns >= total_ns) {
        return -1;
    }
    int64_t end_ns = frames_next(frames);
    return (end_ns < total_ns ? end_ns : total_ns) - start_ns;
}

#define EACH_DELTA(rate, total_ns)                                                                 \
    Frames frames = pace_at(rate);                                                                 \
    for (int64_t dt_ns = next_delta(&frames, total_ns); dt_ns >= 0;                                \
         dt_ns = next_delta(&frames, total_ns))

TEST(two_events_a_second_are_2000_in_1000_seconds) {
    FOR_ALL_RATES(rate) {
        ef_rng rng = {1};
        int events = 0;
        EACH_DELTA(rate, 1000 * EF_SECOND_NS) {
            events += ef_chance(&rng, 2, dt_ns);
        }
        assert_near(events, 2000, 134);
    }
}

TEST(a_long_step_has_a_poisson_chance_of_none_and_an_empty_one_rolls_nothing) {
    ef_rng rng = {2};
    int quiet = 0;
    for (int i = 0; i < 10000; i++) {
        quiet += ef_chance(&rng, 1, EF_SECOND_NS) == 0;
    }
    assert_near(quiet, 10000 * exp(-1), 3 * 48.2);
    uint64_t before = rng.state;
    assert_int_equal(ef_chance(&rng, 1e9, 0) + ef_chance(&rng, 0, EF_SECOND_NS), 0);
    assert_int_equal(rng.state, before);
}

TEST(damping_leaves_the_same_gap_and_never_overshoots) {
    FOR_ALL_RATES(rate) {
        double camera = 500;
        EACH_DELTA(rate, MILLISECONDS(500)) {
            camera = ef_damp(camera, 0, 6, dt_ns);
            assert_true(camera > 0);
        }
        assert_near(camera, 500 * exp(-3), 1e-9);
    }
}

TEST(an_emitter_gives_100_evenly_spaced_births) {
    FOR_ALL_RATES(rate) {
        ef_emitter emitter = {0};
        int64_t now_ns = 0;
        int64_t age_ns = 0;
        int births = 0;
        EACH_DELTA(rate, 2 * EF_SECOND_NS) {
            now_ns += dt_ns;
            emitter.elapsed_ns += dt_ns;
            while (ef_emitter_next(&emitter, 50, &age_ns)) {
                births++;
                assert_int_equal(now_ns - age_ns, MILLISECONDS(20) * births);
            }
        }
        assert_int_equal(births, 100);
    }
}

TEST(a_50_ms_animation_advances_200_times_in_10_seconds) {
    FOR_ALL_RATES(rate) {
        int64_t now_ns = 0;
        int shown = 0;
        int advances = 0;
        EACH_DELTA(rate, 10 * EF_SECOND_NS) {
            now_ns += dt_ns;
            int frame = ef_animation_frame(now_ns, 20, 128);
            advances += wrap(frame - shown, 128);
            shown = frame;
        }
        assert_int_equal(advances, 200);
    }
}

TEST_MAIN(RUN(two_events_a_second_are_2000_in_1000_seconds),
          RUN(a_long_step_has_a_poisson_chance_of_none_and_an_empty_one_rolls_nothing),
          RUN(damping_leaves_the_same_gap_and_never_overshoots),
          RUN(an_emitter_gives_100_evenly_spaced_births),
          RUN(a_50_ms_animation_advances_200_times_in_10_seconds))
