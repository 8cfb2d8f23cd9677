#include "solve/search.h"
#include "solve/solver.h"
#include "support.h"

#include <stdlib.h>

#define TOO_HIGH "....E\n....#\n....#\n....#\n....#\n....#\n@...#\n#####\n"

typedef struct Answer {
    SolverReport report;
    int slices;
    int64_t end_ns;
    const Run *replay; /* of its run, through the clock and the input queue */
} Answer;

typedef enum Until { FIRST_WAY, THE_END } Until;

static Answer ask_with(const char *text, Tuning tuning, Until until, int most_slices) {
    RunDef def = scenario(text, "", 0);
    def.tuning = tuning;
    Solver *solver = solver_start(def.level, &tuning, def.seed);
    Answer answer = {0};
    SolverReport *report = &answer.report;
    while (!report->done && answer.slices < most_slices &&
           (until == THE_END || report->verdict != VERDICT_FOUND)) {
        SolverReport before = *report;
        *report = solver_work(solver);
        answer.slices++;
        assert_true(report->progress >= before.progress && report->progress <= 1);
        assert_in_range(report->moves - before.moves, 0, 250);
    }
    def.log = solver_run(solver);
    def.end_ns = answer.end_ns = def.log->end_ns;
    answer.replay = play_at(&def, fps(7));
    solver_free(solver);
    assert_int_equal(answer.replay->sim.world.deaths, 0);
    assert_int_equal(answer.replay->sim.world.finished, report->verdict == VERDICT_FOUND);
    return answer;
}

static Answer ask(const char *text, Until until) {
    return ask_with(text, tuning_preset(PRESET_DEFAULT), until, 100000);
}

/* Work is counted in moves, so that a search which has become wasteful fails on any machine. */
TEST(rooms_of_every_kind_are_beaten_with_little_work) {
    static const char *const names[] = {"beat-tower",   "hills",     "long-jump",    "lure",
                                        "minefield",    "slow-lift", "spring-chain", "trapdoor",
                                        "three-fields", "wrong-way"};
    for (int i = 0; i < COUNT(names); i++) {
        char path[64];
        snprintf(path, sizeof path, "tests/rooms/%s.level", names[i]);
        Answer answer = ask(file_text(path), FIRST_WAY);
        assert_int_equal(answer.report.verdict, VERDICT_FOUND);
        assert_in_range(answer.report.moves, 1, 50000);
    }
}

TEST(a_straight_run_takes_the_time_that_the_maths_gives) {
    /* From the middle of one tile until the box meets the eighth, less half of the ramp. */
    double seconds = (8 * TILE_SIZE - 8 - 5) / 130.0 + 0.08 / 2;
    Answer answer = ask("@.......E\n#########\n", THE_END);
    assert_true(answer.report.done && answer.report.progress == 1);
    assert_near(ef_ns_to_seconds(answer.end_ns), seconds, 0.001);
}

TEST(going_on_after_the_first_way_finds_a_quicker_one) {
    const char *room = file_text("assets/levels/sandstone.level");
    assert_true(ask(room, THE_END).end_ns < ask(room, FIRST_WAY).end_ns);
}

TEST(bullet_time_is_used_where_it_is_needed_at_any_strength) {
    /* Semi-implicit Euler at 10 fps rises 41 px, and the wall is 48. */
    const char *room = "field = 0 0 6 6 semi-implicit 10\n---\n"
                       "......\n.....E\n...###\n...###\n@..###\n######\n";
    Tuning tuning = tuning_preset(PRESET_DEFAULT);
    tuning.bullet_time = 0.3; /* a tick is then no whole number of ms */
    Answer answer = ask_with(room, tuning, FIRST_WAY, 100000);
    assert_int_equal(answer.report.verdict, VERDICT_FOUND);
    assert_true(answer.end_ns > answer.replay->sim.world.time_ns);
}

TEST(a_hop_that_is_too_short_for_the_first_search_is_found_by_a_finer_one) {
    /* The spikes overhead leave 29 px, and a press of 100 ms rises further. */
    Tuning tuning = tuning_preset(PRESET_DEFAULT);
    assert_true(hop_height(&tuning.player.jump, 0.1) > 29);
    const char *room = "#########\n#vvvvvvv#\n#.......#\n#@..^..E#\n#########\n";
    assert_int_equal(ask(room, FIRST_WAY).report.verdict, VERDICT_FOUND);
}

TEST(no_way_is_claimed_only_with_a_proof_and_needs_no_search) {
    static const struct {
        const char *room;
        SolverState verdict;
    } rooms[] = {
        {".@.\n###\n", VERDICT_NO_EXIT},
        {"#######\n#..#..#\n#@.#.E#\n#######\n", VERDICT_WALLED_OFF},
        {"#####\n##.E#\n#@###\n#####\n", VERDICT_WALLED_OFF}, /* they meet at a corner */
        {"rules = 2\nfield = 0 0 4 1 euler 5\ncheckpoint = 2 2\n---\n@...\n####\n#E.#\n####\n",
         VERDICT_FOUND_NONE},
        {"field = 0 0 3 3 euler 5\n---\n#####\n##E##\n#@###\n#####\n", VERDICT_WALLED_OFF}};
    for (int i = 0; i < COUNT(rooms); i++) {
        SolverReport report = ask(rooms[i].room, THE_END).report;
        assert_int_equal(report.verdict, rooms[i].verdict);
        assert_int_equal(report.moves, 0);
    }
    /* The top is open, so a wall that reaches it can be jumped. */
    assert_int_equal(ask("@#E\n###\n", THE_END).report.verdict, VERDICT_FOUND);
}

TEST(a_search_that_fails_claims_nothing_and_shows_how_far_it_got) {
    Answer answer = ask(".E\n.#\n.#\n.#\n.#\n.#\n@#\n##\n", THE_END);
    const ef_player *player = &answer.replay->sim.world.player;
    assert_true(answer.report.done && answer.report.verdict == VERDICT_FOUND_NONE);
    assert_near(player->x, answer.report.furthest.x, 0);
    assert_near(player->y, answer.report.furthest.y, 0);
    assert_true(player->y < 7 * TILE_SIZE - 48);
}

TEST(it_can_be_stopped_at_any_slice_with_a_run_to_show) {
    for (int slices = 0; slices < 8; slices++) {
        Answer answer = ask_with(TOO_HIGH, tuning_preset(PRESET_DEFAULT), THE_END, slices);
        assert_false(answer.report.done);
        assert_int_equal(answer.end_ns > 0, answer.report.moves > 0);
    }
}

static double never_there(const void *user, const Place *from, const Place *to) {
    (void)user, (void)from, (void)to;
    return 1;
}

static SearchState search_within(int most_places, int most_waiting) {
    Tuning tuning = tuning_preset(PRESET_DEFAULT);
    Place start = {.world = world_make(level_of(TOO_HIGH), &tuning.player, 1)};
    SearchPlan plan = {&tuning, never_there, NULL,        {100, 4, false},
                       1,       0,           most_places, most_waiting};
    Search *search = search_start(&start, &plan);
    SearchState state = SEARCH_GOING;
    while (state == SEARCH_GOING) {
        state = search_step(search);
    }
    search_free(search);
    return state;
}

TEST(a_search_that_is_short_of_memory_does_not_claim_to_have_tried_everything) {
    assert_int_equal(search_within(20000, 2000), SEARCH_EXHAUSTED);
    assert_int_equal(search_within(20000, 8), SEARCH_GAVE_UP);
    assert_int_equal(search_within(50, 2000), SEARCH_GAVE_UP);
}

TEST_MAIN(RUN(rooms_of_every_kind_are_beaten_with_little_work),
          RUN(a_straight_run_takes_the_time_that_the_maths_gives),
          RUN(going_on_after_the_first_way_finds_a_quicker_one),
          RUN(bullet_time_is_used_where_it_is_needed_at_any_strength),
          RUN(a_hop_that_is_too_short_for_the_first_search_is_found_by_a_finer_one),
          RUN(no_way_is_claimed_only_with_a_proof_and_needs_no_search),
          RUN(a_search_that_fails_claims_nothing_and_shows_how_far_it_got),
          RUN(it_can_be_stopped_at_any_slice_with_a_run_to_show),
          RUN(a_search_that_is_short_of_memory_does_not_claim_to_have_tried_everything))
