/* Whole checks of the puppet, whose right values come from its rules. */
#include "puppet.h"
#include "support.h"

#include "check/report/report.h"

#include <math.h>

enum { E = 8, Q = 20, W = 26, SPACE = 44, RIGHT = 79 };

static Verdict verdict;
static Problem problem;
static Wishes wishes;
static Studio studio;

static void begin_wishes(void) {
    pool_empty(&studio.pool);
    studio = (Studio){.play = puppet_play};
    wishes = (Wishes){.rates = {10, 30, 60, 144, 240, 360}, .rate_count = 6};
}

/* The findings and warnings, as "kind thing" with commas between; or "can't tell". */
static const char *check_as_wished(Puppet puppet) {
    static Phrase found;
    found = (Phrase){""};
    studio.recorder = &puppet;
    studio.takes = 0;
    if (!examine(&studio, &wishes, &verdict, &problem)) {
        return "can't tell";
    }
    for (const Finding *finding = verdict.findings; finding < verdict.findings + verdict.count;
         finding++) {
        phrase_add(&found, "%s%s %s", *found.text ? ", " : "", advice[finding->kind].name,
                   finding->seen.thing.text);
    }
    return found.text;
}

static void compare(const char *words, const char *found, const char *wanted) {
    if (strcmp(found, wanted) != 0) {
        fail_msg("'%s' gives '%s', not '%s'. %s", words, found, wanted,
                 verdict.count ? what_was_seen(verdict.findings).text : problem.text);
    }
}

static void expect(const char *words, const char *wanted) {
    begin_wishes();
    compare(words, check_as_wished((Puppet){words, 0}), wanted);
}

#define HERO " 10x14@60,146"

TEST(a_right_game_is_the_same_and_its_figures_are_exact) {
    expect("", "");
    for (int i = 0; i < verdict.rate_count; i++) {
        assert_near(verdict.rates[i].rise, 90, 0.5);
        assert_near(verdict.rates[i].travel, 1.5 * 180, 0.5);
        assert_true(i == verdict.base || verdict.rates[i].compared > 0);
    }
}

TEST(what_is_harmless_raises_no_alarm) {
    static const char *const games[] = {"fixed",
                                        "coarse",
                                        "friction cut",
                                        "dash",
                                        "enemy ball",
                                        "gun",
                                        "flak",
                                        "torch bar hopper block",
                                        "rain",
                                        "rain easing",
                                        "sparks counter layers",
                                        "sleet",
                                        "score",
                                        "strobe",
                                        "own-strobe",
                                        "tiles rigid enemy",
                                        "tiles eased",
                                        "tiles plainly-eased foot",
                                        "painted enemy sparks",
                                        "fixed euler damping frame-enemy frame-torch frame-rain",
                                        "fixed sloppy-gun half-eased"};
    for (int i = 0; i < COUNT(games); i++) {
        expect(games[i], "");
    }
}

/* Either Euler misses by half a frame at 360 px/s. */
TEST(an_integrator_is_named_with_its_error) {
    for (int sign = -1; sign <= 1; sign += 2) {
        expect(sign > 0 ? "euler" : "semi-implicit sparks",
               sign > 0 ? "euler" HERO : "semi-implicit" HERO);
        for (int i = 0; i < verdict.rate_count; i++) {
            assert_near(verdict.rates[i].rise, 90 + sign * 180 / verdict.rates[i].fps, 0.6);
        }
    }
    expect("euler painted", "euler" HERO);
    expect("euler tiles rigid", "euler" HERO);
}

TEST(the_other_known_causes_are_named) {
    expect("per-frame", "per-frame" HERO);
    assert_near(verdict.rates[0].travel, 270.0 / 6, 0.5);
    expect("frame-speed", "per-frame" HERO);
    expect("damping", "damping" HERO);
    expect("truncation", "truncation" HERO);
    expect("clamped", "clamped" HERO);
    assert_near(verdict.findings->clamp_fps, 1 / 0.04, 1.5);
}

TEST(all_that_is_shown_is_judged) {
    expect("frame-enemy", "per-frame 14x10@201,150");
    assert_near(verdict.findings->seen.base_value, 60, 1);
    assert_near(verdict.findings->seen.value, verdict.findings->seen.fps, 2);
    expect("tracker", "per-frame 24x4@0,70");
    expect("frame-torch", "per-frame 8x12@200,40");
    assert_near(verdict.findings->seen.base_value, 8, 0.2);
    expect("frame-score", "per-frame 40x8@10,10");
    expect("frame-bar", "per-frame 290x4@10,4");
    expect("frame-fall", "per-frame 3x5");
    /* Drops fall 70 px in each 60 frames. */
    for (const Curve *curve = verdict.findings->graph.curves;
         curve < verdict.findings->graph.curves + 3; curve++) {
        const Point *end = &curve->points[curve->count - 1];
        assert_near((end->y - end[-20].y) / (end->x - end[-20].x), 70 * curve->fps / 60, 4);
    }
    expect("frame-gun", "per-frame 4x2");
    expect("frame-flak", "per-frame 10x12");
    assert_near(verdict.findings->seen.base_value, 60.0 / 15, 0.01);
    expect("frame-foot", "per-frame 4x3@60,160");
    expect("frame-rain", "per-frame 3x5");
    expect("frame-enemy painted", "per-frame 14x10@201,150");
}

TEST(a_cause_that_was_not_shown_is_not_named) {
    expect("drifting", "other" HERO);
    assert_near(verdict.findings->seen.value, 180 * 0.94, 1.5);
    expect("whole-ms", "other" HERO);
    expect("touchy", "other" HERO);
    expect("wary", "other" HERO);
    expect("touchy title", "other" HERO);
    expect("frame-dash", "other" HERO);
    assert_near(verdict.findings->seen.base_value, 80, 1);
    expect("tiles half-eased", "other camera");
    expect("tiles frame-eased", "other camera");
    expect("sloppy-gun", "other 4x2");
    expect("lazy-flak", "other 10x12");
    assert_near(verdict.findings->seen.value, 1 / 0.3, 0.01);
    expect("sloppy-hopper", "other 10x10@0,20");
    expect("slow-block", "other 10x10@150,0");
    assert_near(verdict.findings->seen.value, 0.7, 0.02);
    expect("creeper", "other 6x6@20,60");
    expect("chaser", "other 4x24@300,0");
    assert_near(verdict.findings->seen.value, 200.0 / 10, 0.5);
}

/* Left alone, the paddle misses the ball at every rate. */
TEST(a_paddle_is_steered_into_a_ball_that_may_pass_through_it) {
    expect("paddle rally", "tunnelling 4x4@315,105");
    assert_near(verdict.findings->seen.value, 200.0 / 10, 0.5);
    /* Enter is taken for the end of a title, so the ball is named a little way into its flight. */
    expect("paddle rally served", "tunnelling 4x4@272,107");
    expect("paddle rally swept", "");
    expect("paddle rally swept lively", "");
    expect("paddle rally served swept", "");
    expect("paddle rally fixed", "");
    expect("paddle moth", "");
}

TEST(both_of_two_faults_are_found) {
    expect("euler frame-enemy", "per-frame 14x10@201,150, euler" HERO);
    expect("semi-implicit damping", "semi-implicit" HERO ", damping" HERO);
    expect("euler thin-floor", "euler" HERO ", other" HERO);
    expect("euler clamped", "clamped" HERO ", euler" HERO);
    expect("semi-implicit tiles half-eased", "semi-implicit" HERO ", other camera");
}

TEST(the_way_into_a_game_is_found) {
    static const char *const games[] = {"euler title",       "euler z-title",
                                        "euler menu",        "euler cursor",
                                        "euler short-lived", "euler title countdown short-lived"};
    for (int i = 0; i < COUNT(games); i++) {
        expect(games[i], "euler" HERO);
    }
    assert_int_equal(verdict.keys->role, ROLE_STARTS);
    expect("numb pointing pausable enemy", "");
    assert_int_equal(verdict.key_count, 1);
    assert_int_equal(verdict.keys->key, RIGHT);
    expect("paddle second-key", "truncation" HERO);
    expect("paddle per-frame", "per-frame" HERO);
    assert_int_equal(verdict.keys[verdict.key_count - 1].role, ROLE_MOVES);
}

TEST(a_stream_of_shots_is_no_camera) {
    expect("flak bare", "");
    assert_int_equal(verdict.other_count, 1);
    assert_string_equal(verdict.others->text, "10x12");
}

TEST(things_that_cannot_be_told_apart_raise_no_alarm) {
    expect("road", "");
    assert_true(verdict.muddled);
    expect("road euler", "euler" HERO);
    expect("road drifting", "other" HERO);
}

TEST(a_games_own_keys_can_be_named) {
    expect("odd-keys truncation", "");
    wishes.keys[0] = Q;
    wishes.keys[1] = E;
    wishes.key_count = 2;
    assert_string_equal(check_as_wished((Puppet){"odd-keys truncation", 0}), "truncation" HERO);
}

TEST(a_title_that_wants_one_of_the_named_keys_is_passed) {
    expect("euler q-title", "can't tell");
    wishes.keys[0] = SPACE;
    wishes.keys[1] = E;
    wishes.keys[2] = Q;
    wishes.keys[3] = RIGHT;
    wishes.key_count = 4;
    assert_string_equal(check_as_wished((Puppet){"euler q-title", 0}), "euler" HERO);
    assert_int_equal(verdict.keys->key, Q);
    assert_int_equal(verdict.keys->role, ROLE_STARTS);
    assert_string_equal(check_as_wished((Puppet){"euler q-title countdown", 0}), "euler" HERO);
    assert_string_equal(check_as_wished((Puppet){"q-title enemy", 0}), "");
    assert_near(verdict.rates->rise, 90, 0.5);
    wishes.keys[2] = W;
    assert_string_equal(check_as_wished((Puppet){"euler enemy shop", 0}), "euler" HERO);
}

TEST(keys_between_frames_raise_no_alarm) {
    static const char *const games[] = {"cut", "cut fixed", "cut coarse friction enemy"};
    for (int i = 0; i < COUNT(games); i++) {
        begin_wishes();
        keys_hold(&studio.pool, &wishes.inputs, 0.937, RIGHT, 0.851);
        keys_hold(&studio.pool, &wishes.inputs, 1.013, SPACE, 0.158);
        keys_hold(&studio.pool, &wishes.inputs, 2.215, RIGHT, 0.045);
        keys_hold(&studio.pool, &wishes.inputs, 2.491, SPACE, 0.028);
        compare(games[i], check_as_wished((Puppet){games[i], 0}), "");
    }
}

TEST(things_can_be_left_out_by_their_names) {
    const char *names[] = {"14x10@201,150", "8x12"};
    begin_wishes();
    studio.focus = (Focus){NULL, names, 2};
    assert_string_equal(check_as_wished((Puppet){"frame-enemy frame-torch euler", 0}),
                        "euler" HERO);
    studio.focus = (Focus){"8x12", NULL, 0};
    assert_string_equal(check_as_wished((Puppet){"frame-enemy frame-torch euler", 0}),
                        "per-frame 8x12@200,40");
    studio.focus = (Focus){"9x9", NULL, 0};
    assert_string_equal(check_as_wished((Puppet){"", 0}), "can't tell");
    assert_has(problem.text, "nothing named 9x9");
}

TEST(rates_above_a_games_own_cap_are_not_played) {
    expect("", "");
    int uncapped = studio.takes;
    expect("capped", "");
    assert_int_equal(studio.takes, uncapped - 6);
    assert_near(verdict.rates[5].reached_fps, 40, 0.01);
    expect("crawling per-frame", "per-frame" HERO);
    assert_near(verdict.rates->fps, 4, 0);
}

/* The first key goes down in the 30th frame. */
TEST(a_delay_says_what_it_is_counted_from) {
    expect("fuse", "per-frame 8x8@280,10");
    assert_has(what_was_seen(verdict.findings).text, "0.17 s after the start at 120 fps, and 0.33");
    assert_has(what_causes_it(&verdict, KIND_PER_FRAME).text, "120 fps was an extra run");
    expect("long-fuse", "per-frame 8x8@280,10");
    assert_has(what_was_seen(verdict.findings).text, "0.17 s after a key's last press");
}

TEST(each_risk_is_a_warning) {
    expect("stall-played", "no-stall-rule" HERO);
    expect("stall-played walled", "");
    assert_true(verdict.untried[KIND_NO_STALL_RULE]);
    expect("walled", "");
    assert_false(verdict.untried[KIND_NO_STALL_RULE]);
    expect("stall-played tiles rigid", "no-stall-rule" HERO);
    expect("smoothed", "smoothed" HERO);
    expect("polled", "lost-tap" HERO);
}

TEST(pixels_in_which_nothing_can_be_followed_are_judged) {
    static const char *const games[][2] = {{"noise", ""},
                                           {"noise comets", ""},
                                           {"noise per-frame", "per-frame picture"},
                                           {"noise euler", "other picture"}};
    for (int i = 0; i < COUNT(games); i++) {
        begin_wishes();
        keys_hold(&studio.pool, &wishes.inputs, 0.5, SPACE, 0.5);
        wishes = (Wishes){wishes.inputs, .duration = 5, .rates = {10, 60}, .rate_count = 2};
        compare(games[i][0], check_as_wished((Puppet){games[i][0], 0}), games[i][1]);
        assert_int_equal(verdict.is_patchy, strstr(games[i][0], "comets") != NULL);
    }
    expect("noise comets euler", "other picture");
}

TEST(a_crowd_is_thinned_but_nothing_is_dropped_in_silence) {
    begin_wishes();
    keys_hold(&studio.pool, &wishes.inputs, 0.3, SPACE, 0.7);
    wishes = (Wishes){wishes.inputs, .duration = 1.4, .rates = {10, 20}, .rate_count = 2};
    assert_string_equal(check_as_wished((Puppet){"mob euler", 0}), "euler" HERO);
    assert_true(verdict.clues[CLUE_THINNED]);
    assert_string_equal(check_as_wished((Puppet){"zoo", 0}), "can't tell");
    assert_has(problem.text, "over 4096 things");
}

TEST(what_cannot_be_judged_is_never_the_same) {
    expect("numb enemy", "can't tell");
    assert_has(problem.text, "--keys");
    expect("counts-to-quit", "can't tell");
    assert_has(problem.text, "lasts longer at some rates");
    expect("unrepeatable", "can't tell");
    assert_has(problem.text, "did not agree");
}

TEST(an_interrupted_check_tells_what_it_knows) {
    expect("euler", "euler" HERO);
    int runs = studio.takes;
    assert_string_equal(check_as_wished((Puppet){"euler", runs - 6}), "euler" HERO);
    assert_true(verdict.cut_short);
    assert_string_equal(check_as_wished((Puppet){"", runs - 6}), "can't tell");
    begin_wishes();
    pool_empty(&verdict.pool);
}

TEST_MAIN(
    RUN(a_right_game_is_the_same_and_its_figures_are_exact), RUN(what_is_harmless_raises_no_alarm),
    RUN(an_integrator_is_named_with_its_error), RUN(the_other_known_causes_are_named),
    RUN(all_that_is_shown_is_judged), RUN(a_cause_that_was_not_shown_is_not_named),
    RUN(a_paddle_is_steered_into_a_ball_that_may_pass_through_it),
    RUN(both_of_two_faults_are_found), RUN(the_way_into_a_game_is_found),
    RUN(a_stream_of_shots_is_no_camera), RUN(things_that_cannot_be_told_apart_raise_no_alarm),
    RUN(a_games_own_keys_can_be_named), RUN(a_title_that_wants_one_of_the_named_keys_is_passed),
    RUN(keys_between_frames_raise_no_alarm), RUN(things_can_be_left_out_by_their_names),
    RUN(rates_above_a_games_own_cap_are_not_played), RUN(a_delay_says_what_it_is_counted_from),
    RUN(each_risk_is_a_warning), RUN(pixels_in_which_nothing_can_be_followed_are_judged),
    RUN(a_crowd_is_thinned_but_nothing_is_dropped_in_silence),
    RUN(what_cannot_be_judged_is_never_the_same), RUN(an_interrupted_check_tells_what_it_knows))
