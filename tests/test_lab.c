/* Each page's figures, against the closed forms. */
#include "lab/chance.h"
#include "lab/clocks.h"
#include "lab/curves.h"
#include "lab/race.h"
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
    chart_measure(&chart, clocks_make(1, scale), frames_ns, PATTERN_FRAMES);
    return &chart;
}

TEST(each_clock_treats_four_days_as_its_rule_says) {
    const Chart *chart = chart_of(PATTERN_STALL, 1);
    assert_near(chart->longest[PATTERN_EVENT_FRAME], 345600, 0);
    assert_near(chart->lead[CLOCK_RAW][PATTERN_FRAMES - 1], 0, 1e-6);
    assert_near(chart->lead[CLOCK_DROPPED][PATTERN_FRAMES - 1], -345600, 1e-6);
    assert_near(chart->lead[CLOCK_CLAMPED][PATTERN_FRAMES - 1], -345599, 1e-6);
    assert_near(chart_of(PATTERN_STEADY, 0.25)->lead[CLOCK_DROPPED][PATTERN_FRAMES - 1], -3, 1e-6);
}

TEST(smoothing_pays_a_hitch_back_over_30_frames) {
    const Chart *chart = chart_of(PATTERN_HITCH, 1);
    for (int after = 0; after < 40; after++) {
        double owed = (0.4 - 1 / 60.0) * fmax(0, 29 - after) / 30;
        assert_near(chart->lead[CLOCK_SMOOTHED][PATTERN_EVENT_FRAME + after], -owed, 1e-6);
        assert_near(chart->lead[CLOCK_DROPPED][PATTERN_EVENT_FRAME + after], 0, 1e-9);
    }
}

TEST(per_frame_follows_the_rate_and_per_second_does_not) {
    static Chance chance;
    chance_start(&chance, 1);
    chance_advance(&chance, 500 * EF_SECOND_NS);
    for (const ChanceLane *lane = chance.lanes; lane < chance.lanes + CHANCE_RATE_COUNT; lane++) {
        double rate = lane->frames.fps;
        const double want[TOPIC_COUNT][WAY_COUNT] = {
            {10 * rate, 600},
            {500 * rate / 6, 5000},
            {100 * pow(0.95, rate / 2), 100 * pow(0.95, 30)}};
        for (int way = 0; way < WAY_COUNT; way++) {
            const double slack[TOPIC_COUNT] = {3.5 * sqrt(want[TOPIC_BOMBS][way]), 0.99, 1e-6};
            for (int topic = 0; topic < TOPIC_COUNT; topic++) {
                assert_near(chance_expected(lane, (Topic)topic, (Way)way), want[topic][way], 1e-6);
                assert_near(lane->measured[topic][way], want[topic][way], slack[topic]);
            }
        }
    }
}

TEST_MAIN(RUN(race_lanes_spread_under_euler),
          RUN(race_lanes_agree_under_steady_through_all_three_jumps),
          RUN(running_on_past_the_landing_does_not_lengthen_a_slow_lanes_jump),
          RUN(a_live_tap_between_frames_is_lost_by_every_lane_but_steady),
          RUN(curves_tell_the_integrators_error_from_a_missed_top),
          RUN(steadys_samples_lie_on_the_true_curve_for_every_preset),
          RUN(each_clock_treats_four_days_as_its_rule_says),
          RUN(smoothing_pays_a_hitch_back_over_30_frames),
          RUN(per_frame_follows_the_rate_and_per_second_does_not))
