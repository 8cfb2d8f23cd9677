/* The figures of the Race, Curves, Time, Camera and Capture pages, against the closed forms. */
#include "lab/pages.h"
#include "support.h"

#include <math.h>

static Race race;

static void run_race_to_the_end_of(Act act) {
    while (race.act != act || race.now_ns < race.next_act_ns - MILLISECONDS(20)) {
        race_advance(&race, race.now_ns + 16666667);
    }
}

/* The highest of n·dt·(launch − gravity·dt·(n + shift)/2): explicit Euler has a shift of -1. */
static double euler_top(double height, double duration, double dt, int shift) {
    double gravity = 2 * height / (duration * duration);
    double top = 0;
    for (int n = 0; n < 1000; n++) {
        top = fmax(top, n * dt * (gravity * duration - gravity * dt * (n + shift) / 2));
    }
    return top;
}

TEST(race_lanes_spread_under_euler) {
    RunDef def = scenario(NULL, "", 1000);
    make_snappy(&def);
    def.method = METHOD_EULER;
    race_start(&race, &def, 0);
    run_race_to_the_end_of(ACT_FULL_JUMP);
    for (int i = 0; i < race.lane_count; i++) {
        assert_int_equal(lane_state(&race, &race.lanes[i]), LANE_LANDED);
        assert_near(race.lanes[i].follower.run.jumps.latest.height,
                    euler_top(56, 0.35, 1 / race_rates[i], -1), 1e-4);
    }
}

TEST(race_lanes_agree_under_steady_through_all_three_jumps) {
    RunDef def = scenario(NULL, "", 1000);
    make_snappy(&def);
    race_start(&race, &def, 0);
    for (int act = ACT_FULL_JUMP; act <= ACT_RUNNING_JUMP; act++) {
        run_race_to_the_end_of((Act)act);
        for (const Lane *lane = race.lanes; lane < race.lanes + race.lane_count; lane++) {
            double height = act == ACT_SHORT_HOP ? hop_height(&def.tuning.player.jump, 0.08) : 56;
            assert_int_equal(lane_state(&race, lane), LANE_LANDED);
            assert_near(lane->follower.run.jumps.latest.height, height, 1e-3);
            assert_near(lane->follower.run.jumps.latest.distance, act == ACT_RUNNING_JUMP ? 70 : 0,
                        1e-6);
        }
    }
}

TEST(a_jump_keeps_its_label_until_the_next_takes_off) {
    RunDef def = scenario(NULL, "", 1000);
    race_start(&race, &def, 0);
    run_race_to_the_end_of(ACT_FULL_JUMP);
    race_advance(&race, race.now_ns + MILLISECONDS(200));
    assert_true(race.act == ACT_SHORT_HOP && race.shown_act == ACT_FULL_JUMP);
    race_advance(&race, race.now_ns + MILLISECONDS(400));
    assert_int_equal(race.shown_act, ACT_SHORT_HOP);
}

TEST(the_race_waits_for_a_slow_fall_and_for_its_slowest_lane) {
    const int tried[] = {METHOD_STEADY, METHOD_PER_FRAME};
    for (int i = 0; i < COUNT(tried); i++) {
        RunDef def = scenario(NULL, "", 1000);
        def.tuning.player.jump.max_fall_speed = 5;
        def.method = tried[i];
        race_start(&race, &def, 0);
        run_race_to_the_end_of(ACT_FULL_JUMP);
        for (const Lane *lane = race.lanes; lane < race.lanes + race.lane_count; lane++) {
            assert_int_equal(lane_state(&race, lane), LANE_LANDED);
        }
    }
}

TEST(running_on_past_the_landing_does_not_lengthen_a_slow_lanes_jump) {
    RunDef def = scenario(NULL, "", 1000);
    race_start(&race, &def, 0);
    race_press(&race, 0, EF_RIGHT, true);
    race_press(&race, MILLISECONDS(33), EF_JUMP, true);
    race_advance(&race, MILLISECONDS(3000));
    for (int i = 0; i < race.lane_count; i++) {
        assert_near(race.lanes[i].follower.run.jumps.latest.distance, 200, 1e-6);
    }
}

TEST(a_live_tap_between_frames_is_lost_by_every_lane_but_steady) {
    RunDef def = scenario(NULL, "", 1000);
    race_start(&race, &def, 10);
    race_advance(&race, MILLISECONDS(5));
    race_press(&race, MILLISECONDS(110), EF_JUMP, true);
    race_press(&race, MILLISECONDS(150), EF_JUMP, false);
    race_advance(&race, MILLISECONDS(3000));
    for (int i = 0; i < race.lane_count; i++) {
        assert_int_equal(lane_state(&race, &race.lanes[i]),
                         i == METHOD_STEADY ? LANE_LANDED : LANE_LOST);
    }
    race_advance(&race, MILLISECONDS(5200));
    assert_int_equal(race.act, ACT_FULL_JUMP);
}

TEST(curves_tell_the_integrators_error_from_a_missed_top) {
    static Curves curves;
    RunDef def = scenario(NULL, "", 1);
    make_snappy(&def);
    double missed = -56 * pow(0.05 / 0.35, 2); /* at 10 fps the nearest frames are 50 ms off */
    def.method = METHOD_VERLET;
    curves_measure(&curves, &def, 10);
    assert_near(curves.missed_top, missed, 1e-9);
    assert_near(curves.integrator_error, 0, 1e-9);
    def.method = METHOD_SEMI_IMPLICIT;
    curves_measure(&curves, &def, 10);
    assert_near(curves.integrator_error, euler_top(56, 0.35, 0.1, 1) - 56 - missed, 1e-9);
    assert_near(curves.samples[1].acceleration, -2 * 56 / 0.35 / 0.35, 1e-6);
}

TEST(steadys_samples_lie_on_the_true_curve_for_every_preset) {
    static Curves curves;
    RunDef def = scenario(NULL, "", 1);
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        def.tuning = tuning_preset(preset);
        const ef_jump_def *jump = &def.tuning.player.jump;
        curves_measure(&curves, &def, 240);
        for (const Motion *sample = curves.samples; sample < curves.samples + curves.count;
             sample++) {
            assert_near(sample->height, true_motion(jump, sample->time).height, 1e-3);
            assert_near(sample->velocity, true_motion(jump, sample->time).velocity, 1e-6);
        }
        assert_near(true_motion(jump, true_air_time(jump)).height, 0, 1e-9);
        assert_near(curves.samples[curves.count - 1].time, true_air_time(jump), 0.006);
    }
}

static const Chart *chart_of(Pattern pattern, double scale) {
    static Chart chart;
    int64_t frames_ns[PATTERN_FRAMES];
    pattern_fill(frames_ns, pattern, 1);
    chart_measure(&chart, clocks_make(1, 1, scale), frames_ns, PATTERN_FRAMES);
    return &chart;
}

TEST(each_clock_treats_four_days_as_its_rule_says) {
    const Chart *chart = chart_of(PATTERN_STALL, 1);
    assert_near(chart->longest[PATTERN_EVENT_FRAME], 345600, 0);
    assert_near(chart->lead[CLOCK_RAW][PATTERN_FRAMES - 1], 0, 1e-6);
    assert_near(chart->lead[CLOCK_DROPPED][PATTERN_FRAMES - 1], -345600, 1e-6);
    assert_near(chart->lead[CLOCK_CLAMPED][PATTERN_FRAMES - 1], -345599, 1e-6);
    assert_near(chart_of(PATTERN_EVEN, 0.25)->lead[CLOCK_DROPPED][PATTERN_FRAMES - 1], -3, 1e-6);
}

TEST(smoothing_pays_a_hitch_back_over_30_frames) {
    const Chart *chart = chart_of(PATTERN_HITCH, 1);
    for (int after = 0; after < 40; after++) {
        double owed = (0.4 - 1 / 60.0) * fmax(0, 29 - after) / 30;
        assert_near(chart->lead[CLOCK_SMOOTHED][PATTERN_EVENT_FRAME + after], -owed, 1e-6);
        assert_near(chart->lead[CLOCK_DROPPED][PATTERN_EVENT_FRAME + after], 0, 1e-9);
    }
}

TEST(a_clamp_loses_what_a_hitch_has_over_it) {
    static Chart chart;
    int64_t frames_ns[PATTERN_FRAMES];
    pattern_fill(frames_ns, PATTERN_HITCH, 1);
    for (int clamp_ms = 50; clamp_ms <= 500; clamp_ms += 50) {
        Clocks clocks = clocks_make(1, clamp_ms / 1000.0, 1);
        chart_measure(&chart, clocks, frames_ns, PATTERN_FRAMES);
        assert_near(chart.lead[CLOCK_CLAMPED][PATTERN_FRAMES - 1], fmin(0, clamp_ms / 1000.0 - 0.4),
                    1e-9);
        assert_near(chart.lead[CLOCK_DROPPED][PATTERN_FRAMES - 1], 0, 1e-9);
    }
}

TEST(steady_and_verlet_share_their_frames_and_differ_in_the_steps_between) {
    static Curves curves;
    RunDef def = scenario(NULL, "", 1);
    make_snappy(&def);
    const struct {
        int method;
        double step, top_time;
    } cases[] = {{METHOD_STEADY, 0.001, 0.35}, {METHOD_VERLET, 0.1, 0.3}};
    for (int i = 0; i < COUNT(cases); i++) {
        def.method = cases[i].method;
        curves_measure(&curves, &def, 10);
        assert_near(curves.samples[3].height, 56 - 56 / 49.0, 1e-9);
        assert_near(curves.step_count * cases[i].step, 0.7, 1.01 * cases[i].step);
        for (int n = 0; n < curves.step_count; n++) {
            assert_near(curves.steps[n].x, n * cases[i].step, 1e-9);
            assert_near(curves.steps[n].y, 56 * (1 - pow(n * cases[i].step / 0.35 - 1, 2)), 1e-6);
        }
        assert_near(curves.top.x, cases[i].top_time, 1e-9);
    }
    for (def.method = 0; def.method < METHOD_COUNT; def.method++) {
        curves_measure(&curves, &def, 15);
        assert_near(curves.top.y, curves.height, 1e-5);
    }
}

TEST(only_per_second_is_the_same_at_every_rate) {
    static Chance chance;
    enum { SECONDS = 10 };
    const double sprites_by_timer[CHANCE_RATE_COUNT] = {10, 10, 12, 12, 12};
    chance_start(&chance, 0.05, 1);
    assert_near(chance.k, 3.08, 0.005);
    chance_advance(&chance, SECONDS * EF_SECOND_NS);
    for (int i = 0; i < CHANCE_RATE_COUNT; i++) {
        double rate = chance.lanes[i].frames.fps;
        const double left[WAY_COUNT] = {pow(0.95, rate / 2), pow(1 - chance.k / rate, rate / 2),
                                        pow(0.95, 30)};
        const double sprites[WAY_COUNT] = {rate / 5, sprites_by_timer[i], 12};
        for (int way = 0; way < WAY_COUNT; way++) {
            double spread = 100 * sqrt(left[way] * (1 - left[way]) / (SECONDS * CHANCE_BOMBS));
            const double want[TOPIC_COUNT] = {100 * left[way], 100 - 100 * left[way], sprites[way]};
            const double slack[TOPIC_COUNT] = {1e-5, 3.5 * spread, 0.99 / SECONDS};
            for (int topic = 0; topic < TOPIC_COUNT; topic++) {
                assert_near(chance_expected(&chance, rate, (Topic)topic, (Way)way), want[topic],
                            1e-6);
                assert_near(chance.lanes[i].trials[way].measured[topic], want[topic], slack[topic]);
            }
        }
    }
}

TEST(the_half_fix_overshoots_once_k_dt_passes_one) {
    static Chance chance;
    chance_start(&chance, 0.2, 1);
    chance_advance(&chance, MILLISECONDS(100));
    assert_near(chance.lanes[0].trials[HALF_FIX].camera, -600 * log(0.8), 1e-9);
    assert_near(chance.lanes[0].trials[PER_SECOND].camera, 100 - 100 * pow(0.8, 6), 1e-9);
}

static HitchJump hitch;

static void jump_on(int64_t *frames_ns, size_t count) {
    RunDef def = scenario(NULL, "", 1000);
    hitch_measure(&hitch, &def, &(Capture){.frames_ns = frames_ns, .count = count});
}

TEST(a_captures_worst_hitch_meets_a_jump_on_its_way_up_under_every_method) {
    int64_t frames_ns[200];
    for (int i = 0; i < COUNT(frames_ns); i++) {
        frames_ns[i] = MILLISECONDS(i == 100 ? 400 : 10);
    }
    frames_ns[0] = MILLISECONDS(3000); /* a stall, which is no hitch */
    jump_on(frames_ns, COUNT(frames_ns));
    assert_true(hitch.worst == 100 && hitch.stalls == 1);
    assert_int_equal(hitch.lead_ns, MILLISECONDS(250));
    /* A step of Euler's errs by g·dt²/2, and the other 0.6 s of the rise is 60 short ones. */
    double error = 64 * (0.4 * 0.4 + 60 * 0.01 * 0.01) / 2;
    assert_near(hitch.outcomes[METHOD_STEADY].jump.height, 32, 1e-6);
    assert_near(hitch.outcomes[METHOD_VERLET].jump.height, 32, 1e-6);
    assert_near(hitch.outcomes[METHOD_EULER].jump.height, 32 + error, 1e-6);
    assert_near(hitch.outcomes[METHOD_SEMI_IMPLICIT].jump.height, 32 - error, 1e-6);
    Phrase verdict = hitch_verdict(&hitch);
    assert_has(verdict.text, "takes 400 ms, 4.0 s in");
    /* On even frames of 10 ms it errs by 0.32 px already, which is not the hitch's doing. */
    assert_near(hitch.even_heights[METHOD_EULER], 32 + 64 * 100 * 0.01 * 0.01 / 2, 1e-6);
    assert_has(verdict.text, "even frames of 10 ms");
    assert_has(verdict.text, ": 5.0 px");
    for (int i = 0; i < COUNT(frames_ns); i++) {
        frames_ns[i] = MILLISECONDS(50);
    }
    jump_on(frames_ns, COUNT(frames_ns));
    assert_near(hitch.outcomes[METHOD_EULER].jump.height, 32 * 1.05, 1e-6);
    assert_has(hitch_verdict(&hitch).text, "under no method");
}

TEST(any_frame_that_can_be_played_gives_a_jump_and_none_gives_a_reason) {
    int64_t lists[][2] = {{MILLISECONDS(1000), 0}, {16666667, MILLISECONDS(9000)}, {33333, 34000}};
    for (int i = 0; i < COUNT(lists); i++) {
        jump_on(lists[i], 2);
        assert_near(hitch.outcomes[METHOD_STEADY].jump.height, 32, 1e-6);
    }
    jump_on((int64_t[]){100, 200}, 2);
    assert_has(hitch_verdict(&hitch).text, "No jump can be made");
    jump_on((int64_t[]){0, MILLISECONDS(16667)}, 2);
    assert_has(hitch_verdict(&hitch).text, "No jump can be made");
}

TEST_MAIN(RUN(a_captures_worst_hitch_meets_a_jump_on_its_way_up_under_every_method),
          RUN(any_frame_that_can_be_played_gives_a_jump_and_none_gives_a_reason),
          RUN(a_jump_keeps_its_label_until_the_next_takes_off),
          RUN(the_race_waits_for_a_slow_fall_and_for_its_slowest_lane),
          RUN(race_lanes_spread_under_euler),
          RUN(race_lanes_agree_under_steady_through_all_three_jumps),
          RUN(running_on_past_the_landing_does_not_lengthen_a_slow_lanes_jump),
          RUN(a_live_tap_between_frames_is_lost_by_every_lane_but_steady),
          RUN(curves_tell_the_integrators_error_from_a_missed_top),
          RUN(steadys_samples_lie_on_the_true_curve_for_every_preset),
          RUN(each_clock_treats_four_days_as_its_rule_says),
          RUN(smoothing_pays_a_hitch_back_over_30_frames),
          RUN(a_clamp_loses_what_a_hitch_has_over_it),
          RUN(steady_and_verlet_share_their_frames_and_differ_in_the_steps_between),
          RUN(only_per_second_is_the_same_at_every_rate),
          RUN(the_half_fix_overshoots_once_k_dt_passes_one))
