/* The figures of the Input, Tunnel, Spiral and Judder pages, against the closed forms. */
#include "lab/pages.h"
#include "support.h"

#include <math.h>

static Hop hop_of(Reading reading, int down_ms, int up_ms, double rate) {
    ef_jump_def def = ef_jump_def_default();
    Hop hop;
    hop_measure(&hop, reading, (Press){MILLISECONDS(down_ms), MILLISECONDS(up_ms)}, rate, &def);
    return hop;
}

TEST(a_tap_is_whole_frames_or_nothing_unless_it_is_stamped) {
    ef_jump_def def = ef_jump_def_default();
    for (int down = 1; down <= 100; down++) {
        bool inside = down + 80 <= 100;
        double framed = hop_height(&def, inside ? 0 : 0.1);
        assert_int_equal(hop_of(READ_POLLING, down, down + 80, 10).lost, inside);
        assert_near(hop_of(READ_POLLING, down, down + 80, 10).height, inside ? 0 : framed, 1e-3);
        assert_near(hop_of(READ_CALLBACKS, down, down + 80, 10).height, framed, 1e-3);
        assert_near(hop_of(READ_STAMPS, down, down + 80, 10).height, 31.006, 1e-3);
        assert_near(hop_of(READ_STAMPS, down, down + 80, 144).height, 31.006, 1e-3);
    }
}

TEST(the_pages_polling_hears_what_the_games_polled_methods_do) {
    RunDef def = scenario(NULL, "130 jump down\n310 jump up", 2);
    def.method = METHOD_VERLET;
    make_snappy(&def);
    Hop hop = hop_of(READ_POLLING, 130, 310, 10);
    assert_int_equal(hop.heard.down_ns, play_at(&def, fps(10))->jumps.latest.start_ns);
    assert_int_equal(hop.heard.up_ns, MILLISECONDS(300));
}

TEST(a_key_that_is_still_down_gives_the_whole_arc) {
    ef_jump_def def = ef_jump_def_default();
    Hop hop;
    hop_measure(&hop, READ_POLLING, (Press){MILLISECONDS(5), STILL_DOWN}, 30, &def);
    assert_near(hop.height, 56, 1e-6);
    assert_true(hop.air_ns < (HOP_SAMPLES - 1) * hop.sample_ns);
    for (int i = 0; i * hop.sample_ns < MILLISECONDS(350); i++) {
        assert_near(hop.path[i], 56 * (1 - pow(ns_to_ms(i * hop.sample_ns) / 350 - 1, 2)), 1e-6);
    }
}

TEST(overlap_misses_one_less_reach_over_step_and_a_sweep_never_does) {
    const double rates[] = {5, 10, 15, 30, 60};
    for (int i = 0; i < COUNT(rates); i++) {
        for (int speed = 120; speed <= 1200; speed += 360) {
            for (int thickness = 1; thickness <= 32; thickness += 15) {
                DropDef def = {speed, thickness, rates[i], false};
                assert_near(drop_share_through(def),
                            fmax(0, 1 - (14 + thickness) * rates[i] / speed), 0.0051);
                def.swept = true;
                assert_near(drop_share_through(def), 0, 0);
            }
        }
    }
}

static Spiral spiral;

static double frame_ms(int frame) {
    return ns_to_ms(spiral.frames[frame].end_ns - spiral.frames[frame].start_ns);
}

TEST(unguarded_frames_are_a_geometric_series) {
    const double costs[] = {0.1, 0.5, 0.9, 1.2, 1.6};
    for (int i = 0; i < COUNT(costs); i++) {
        double cost = costs[i];
        spiral_measure(&spiral, GUARD_NONE, cost);
        for (int n = 0; n < spiral.count; n++) {
            /* Less than a tick is ever left over, and that too is multiplied. */
            assert_near(frame_ms(n), 10 * (pow(cost, n + 1) - 1) / (cost - 1),
                        2 * fmax(1, pow(cost, n)));
        }
        assert_true(spiral.frames[spiral.count - 1].end_ns >= MILLISECONDS(SPIRAL_MS));
    }
}

TEST(a_clamp_holds_the_frame_and_the_stall_rule_starts_it_again) {
    spiral_measure(&spiral, GUARD_CLAMP, 1.2);
    assert_near(frame_ms(spiral.count - 1), 10 + 1.2 * 100, 1e-9);
    spiral_measure(&spiral, GUARD_STALL_RULE, 1.2);
    int stalls = 0;
    for (int n = 1; n < spiral.count; n++) {
        stalls += frame_ms(n - 1) > 1000;
        assert_near(frame_ms(n), frame_ms(n - 1) > 1000 ? 10 : 10 + 1.2 * frame_ms(n - 1), 1.2);
    }
    assert_int_equal(stalls, 1);
}

TEST(the_latest_step_judders_and_interpolation_is_one_step_late) {
    static Judder judder;
    const int pairs[][2] = {{50, 60}, {60, 144}, {20, 75}, {50, 30}, {60, 60}, {30, 240}};
    for (int i = 0; i < COUNT(pairs); i++) {
        int steps = pairs[i][0];
        int rate = pairs[i][1];
        double stride = (double)JUDDER_SPEED / steps;
        judder_measure(&judder, steps, rate);
        assert_int_equal(judder.count, rate * JUDDER_MS / 1000 + 1);
        for (int n = 0; n < judder.count; n++) {
            int taken = n * steps / rate;
            double truth = (double)JUDDER_SPEED * n / rate;
            assert_near(judder.drawn[DRAW_LATEST][n], taken * stride, 1e-5);
            assert_near(judder.drawn[DRAW_BETWEEN][n], truth - stride, 1e-5);
            assert_near(judder.drawn[DRAW_AHEAD][n], truth, 1e-5);
        }
        assert_near(judder.moved[DRAW_LATEST].low, floor((double)steps / rate) * stride, 1e-5);
        assert_near(judder.moved[DRAW_LATEST].high, ceil((double)steps / rate) * stride, 1e-5);
        assert_near(judder.late[DRAW_BETWEEN].low, 1000.0 / steps, 1e-5);
    }
}

TEST_MAIN(RUN(a_tap_is_whole_frames_or_nothing_unless_it_is_stamped),
          RUN(the_pages_polling_hears_what_the_games_polled_methods_do),
          RUN(a_key_that_is_still_down_gives_the_whole_arc),
          RUN(overlap_misses_one_less_reach_over_step_and_a_sweep_never_does),
          RUN(unguarded_frames_are_a_geometric_series),
          RUN(a_clamp_holds_the_frame_and_the_stall_rule_starts_it_again),
          RUN(the_latest_step_judders_and_interpolation_is_one_step_late))
