/* The example game: its moves, alone and together, against the closed form, and random play. */
#include "stage.h"

#include "../../examples/hills/hills.h"

#include <math.h>

/* A hall 800 px wide, whose floor is at 200 and whose right wall is at 700. */
#define HALL ".......#\n.......#\n########\n"

enum {
    RIGHT = 1 << EF_RIGHT,
    JUMP = 1 << EF_JUMP,
    DASHES = 1 << DASH,
    UPWARD = 1 << UP,
    DOWNWARD = 1 << DOWN
};

typedef struct Trial {
    Hero hero;
    ef_map map;
    ef_box ladder;
    ef_input input;
    double top_y;
    int take_offs;
} Trial;

static Trial trial_at(ef_map map, double x, double y) {
    Trial trial = {.hero.def = round_def(), .map = map, .input = ef_input_make(), .top_y = y};
    trial.hero.player = ef_player_make(&trial.hero.def, &map, x, y);
    trial.hero.can_dash = trial.hero.can_air_jump = true;
    return trial;
}

static void set_buttons(ef_input *input, unsigned buttons) {
    for (int button = 0; button <= UP; button++) {
        ef_input_apply(input, (ef_event){.action = button, .down = buttons >> button & 1U});
    }
}

/* Holds just these buttons for some ticks. */
static const ef_player *hold(Trial *trial, unsigned buttons, int ticks) {
    set_buttons(&trial->input, buttons);
    for (int tick = 0; tick < ticks; tick++) {
        hero_step(&trial->hero, &trial->map, trial->ladder, ef_input_take(&trial->input));
        trial->top_y = fmin(trial->top_y, trial->hero.player.y);
        trial->take_offs += trial->hero.player.jump.took_off;
    }
    return &trial->hero.player;
}

static const ef_player *press_anew(Trial *trial, unsigned buttons, int ticks) {
    set_buttons(&trial->input, 0);
    return hold(trial, buttons, ticks);
}

TEST(a_double_jump_adds_its_height_once_and_coyote_time_does_not_spend_it) {
    Trial trial = trial_at(text_map(100, HALL), 50, 200);
    for (int jump = 0; jump < 3; jump++) {
        press_anew(&trial, JUMP, 250);
    }
    assert_near(trial.top_y, 200 - 50 - 40, 1e-3);
    assert_int_equal(trial.take_offs, 2);

    trial = trial_at(text_map(100, ".\n.\n#\n"), 100, 200);
    hold(&trial, RIGHT, 100); /* 50 ms past the ledge */
    hold(&trial, JUMP, 100);
    assert_true(trial.take_offs == 1 && trial.hero.can_air_jump);
}

TEST(a_wall_jump_leaves_the_wall_that_is_pushed_against_and_a_slide_is_steady) {
    Trial trial = trial_at(text_map(100, HALL), 695, 200);
    /* 25 ms after the top it has fallen 0.5 px, and reached the slide's 40 px/s. */
    assert_near(hold(&trial, RIGHT | JUMP, 775)->y, 150.5 + 40 * 0.5, 2e-3);
    double y = trial.hero.player.y;
    assert_near(press_anew(&trial, RIGHT | JUMP, 150)->x, 695 - 18, 1e-9);
    hold(&trial, JUMP, 200);
    assert_near(trial.top_y, y - 48, 1e-3);
    assert_true(trial.hero.can_air_jump);
}

TEST(a_dash_is_level_and_60_px_long_and_there_is_one_to_a_flight) {
    Trial trial = trial_at(text_map(100, HALL), 50, 200);
    trial.hero.def.run_ramp = 0.1;
    hold(&trial, JUMP, 250);
    assert_near(press_anew(&trial, DASHES, 150)->y, 150, 1e-9);
    for (int press = 0; press < 20; press++) {
        press_anew(&trial, DASHES, 10);
    }
    assert_near(trial.hero.player.x, 50 + 60, 1e-9);
    assert_near(trial.hero.player.y, 150 + 800 * 0.2 * 0.2, 1e-9);
    hold(&trial, 0, 100);
    assert_near(hold(&trial, DASHES, 200)->x, 50 + 120, 1e-9);
}

TEST(a_dash_that_meets_a_wall_falls_at_once) {
    Trial trial = trial_at(text_map(100, HALL), 694.9, 50);
    assert_near(hold(&trial, DASHES, 1 + 100)->y, 50 + 800 * 0.1 * 0.1, 1e-9);
}

TEST(a_dash_interrupts_a_wall_jump) {
    Trial trial = trial_at(text_map(100, HALL), 695, 100);
    hold(&trial, JUMP, 50);
    assert_near(hold(&trial, DASHES, 150)->x, 695 - 6 - 60, 1e-9);
}

TEST(no_button_interrupts_a_knock_back_but_it_interrupts_a_dash) {
    Trial trial = trial_at(text_map(100, HALL), 300, 200);
    double x = hold(&trial, DASHES, 10)->x;
    hero_hurt(&trial.hero, -1);
    for (int press = 0; press < 20; press++) {
        press_anew(&trial, DASHES | JUMP | RIGHT, 10);
    }
    assert_near(trial.hero.player.x, x - 32, 1e-9);
    assert_near(trial.top_y, 200 - 12, 1e-3);
}

TEST(no_press_cuts_a_throw_short_and_the_double_jump_is_still_there_at_its_top) {
    for (int wait = 0; wait < 200; wait += 33) {
        Trial trial = trial_at(text_map(100, HALL), 695, 200);
        hero_throw(&trial.hero, 100);
        hold(&trial, 0, wait);
        hold(&trial, JUMP, 5);
        hold(&trial, 0, 400);
        assert_near(trial.top_y, 100, 1e-3);
    }
    Trial trial = trial_at(text_map(100, HALL), 300, 200);
    hero_throw(&trial.hero, 100);
    hold(&trial, 0, 300);
    hold(&trial, JUMP, 400);
    assert_near(trial.top_y, 200 - 100 - 40, 1e-2);
}

TEST(a_ladder_is_climbed_held_left_at_its_top_and_descended_from_there) {
    Trial trial = trial_at(text_map(50, ".\n=\n.\n#\n"), 25, 150);
    trial.ladder = (ef_box){20, 50, 30, 150};
    assert_near(hold(&trial, UPWARD, 500)->y, 120, 1e-9);
    assert_near(hold(&trial, 0, 500)->y, 120, 1e-9);
    assert_true(hold(&trial, UPWARD, 1500)->on_ground);
    assert_near(trial.top_y, 50, 0.06);
    assert_near(hold(&trial, DOWNWARD, 500)->y, 80, 1e-3);
    assert_near(trial.hero.def.height, 14, 0);
    hold(&trial, JUMP | UPWARD, 250);
    assert_near(trial.top_y, 80 - 50, 1e-3);
    assert_near(hold(&trial, DOWNWARD, 3000)->y, 150, 0);
    assert_int_equal(trial.hero.state, FREE);
}

TEST(a_ladder_draws_the_hero_through_its_hatch_and_lets_a_crouch_pass_its_foot) {
    Trial trial = trial_at(text_map(16, "...\n#=#\n...\n...\n###\n"), 31, 16);
    trial.ladder = (ef_box){20, 16, 28, 64};
    assert_near(hold(&trial, DOWNWARD, 1500)->y, 64, 0);
    assert_near(trial.hero.player.x, 24, 1e-3);
    assert_near(hold(&trial, DOWNWARD | RIGHT, 80)->x, 32, 1e-3);
    assert_near(hold(&trial, UPWARD, 1500)->y, 16, 0);
}

TEST(down_and_jump_drops_through_one_ledge_and_jumps_from_firm_ground) {
    ef_map map = text_map(8, "==#\n==.\n");
    Trial trial = trial_at(map, 6, 0);
    assert_near(hold(&trial, DOWNWARD | JUMP, 300)->y, 8, 0);
    assert_int_equal(trial.take_offs, 0);
    trial = trial_at(map, 12, 0);
    assert_near(hold(&trial, DOWNWARD | JUMP, 250)->y, -50, 1e-9);
}

TEST(a_crouch_lasts_until_there_is_room_to_stand) {
    Trial trial = trial_at(text_map(8, "...##.....\n..........\n##########\n"), 8, 16);
    hold(&trial, RIGHT | DOWNWARD, 200);
    hold(&trial, RIGHT, 160);
    assert_near(trial.hero.def.height, 7, 0);
    assert_near(hold(&trial, RIGHT, 20)->x, 8 + 38, 1e-9);
    assert_near(trial.hero.def.height, 14, 0);
}

TEST(crabs_keep_to_the_ground_over_the_hill_and_turn_at_walls_and_ledges) {
    Valley valley = valley_make();
    valley.hero.player.y = 64;
    valley.hero.player.x = 24;
    double least_x[CRABS] = {999, 999, 999};
    double most_x[CRABS] = {0};
    for (int tick = 0; tick < 35000; tick++) {
        valley_step(&valley, (ef_controls){0});
        for (int i = 0; i < CRABS; i++) {
            assert_true(valley.crabs[i].body.on_ground);
            least_x[i] = fmin(least_x[i], valley.crabs[i].body.x);
            most_x[i] = fmax(most_x[i], valley.crabs[i].body.x);
        }
    }
    assert_near(least_x[0], TILE + 6, 1e-9);
    assert_near(most_x[0], 31 * TILE - 6, 1e-9);
    assert_near(most_x[2], 10 * TILE - 6, 0.04);
}

TEST(a_stomp_or_a_dash_stuns_a_crab_and_a_touch_hurts) {
    const struct {
        double x, y;
        unsigned pressed;
        State state;
    } cases[] = {{152, 250, 0, THROWN}, {110, 272, DASHES, DASHING}, {170, 272, 0, HURT}};
    for (int i = 0; i < COUNT(cases); i++) {
        Valley valley = valley_make();
        valley.hero.player.x = cases[i].x;
        valley.hero.player.y = cases[i].y;
        while (!valley_step(&valley, (ef_controls){.pressed = cases[i].pressed})) {
            assert_true(valley.ticks < 500);
        }
        assert_int_equal(valley.hero.state, cases[i].state);
        assert_int_equal(valley.crabs[0].stunned_ticks > 0, cases[i].state != HURT);
    }
}

/* The next event of a player who has no plan. */
static ef_event random_event(ef_rng *rng, int64_t after_ns) {
    static const int actions[] = {EF_LEFT, EF_RIGHT, EF_JUMP, EF_JUMP, EF_JUMP,
                                  DASH,    UP,       DOWN,    EF_SLOW, EF_STICK};
    ef_event event = {.time_ns = after_ns + MILLISECONDS(ef_rng_next(rng) % 90)};
    event.action = actions[ef_rng_next(rng) % COUNT(actions)];
    event.down = ef_rng_next(rng) % (event.action == EF_SLOW ? 6 : 2) == 0;
    event.value = event.action == EF_STICK ? ef_rng_between(rng, -1, 1) : 0;
    return event;
}

TEST(random_play_reaches_every_state_and_never_the_inside_of_a_rock) {
    unsigned states = 0;
    ef_rng rng = {1};
    ef_input input = ef_input_make();
    Valley valley = valley_make();
    ef_map map = valley_map(&valley);
    ef_event event = {0};
    for (int tick = 0; tick < 200000; tick++) {
        for (; event.time_ns <= MILLISECONDS(tick); event = random_event(&rng, event.time_ns)) {
            ef_input_apply(&input, event);
        }
        valley_step(&valley, ef_input_take(&input));
        ef_box box = ef_player_box(&valley.hero.player, &valley.hero.def);
        assert_false(ef_map_query(&map, box) & EF_FOUND_SOLID);
        states |= 1U << valley.hero.state;
    }
    assert_int_equal(states, (2U << HURT) - 1);
    assert_int_not_equal(valley.gems, 0);
}

TEST(random_play_has_one_hash_at_every_rate_and_its_ghost_ends_on_the_same) {
    static Race race;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        uint64_t hashes[PACE_COUNT];
        FOR_ALL_RATES(rate) {
            ef_rng rng = {seed};
            ef_event event = {0};
            race_start(&race);
            Stage stage = stage_at(rate);
            while (next_frame(&stage, 25000)) {
                for (; event.time_ns <= stage.clock.play_ns;
                     event = random_event(&rng, event.time_ns)) {
                    bool again = event.time_ns >= MILLISECONDS(8000);
                    assert_true(ef_input_push(&race.input, event));
                    assert_true(ef_input_push(&race.input,
                                              (ef_event){event.time_ns, RESTART, .down = again}));
                }
                race.clock = stage.clock;
                race_play_frame(&race);
                stage.clock = race.clock;
            }
            assert_true(race.attempts == 2 && ef_replay_ended(&race.playback));
            assert_int_equal(valley_hash(&race.ghost), race.last_hash);
            hashes[rate] = valley_hash(&race.valley);
            assert_int_equal(hashes[rate], hashes[0]);
            assert_int_not_equal(hashes[rate], race.last_hash);
        }
    }
}

TEST_MAIN(RUN(a_double_jump_adds_its_height_once_and_coyote_time_does_not_spend_it),
          RUN(a_wall_jump_leaves_the_wall_that_is_pushed_against_and_a_slide_is_steady),
          RUN(a_dash_is_level_and_60_px_long_and_there_is_one_to_a_flight),
          RUN(a_dash_that_meets_a_wall_falls_at_once), RUN(a_dash_interrupts_a_wall_jump),
          RUN(no_button_interrupts_a_knock_back_but_it_interrupts_a_dash),
          RUN(no_press_cuts_a_throw_short_and_the_double_jump_is_still_there_at_its_top),
          RUN(a_ladder_is_climbed_held_left_at_its_top_and_descended_from_there),
          RUN(a_ladder_draws_the_hero_through_its_hatch_and_lets_a_crouch_pass_its_foot),
          RUN(down_and_jump_drops_through_one_ledge_and_jumps_from_firm_ground),
          RUN(a_crouch_lasts_until_there_is_room_to_stand),
          RUN(crabs_keep_to_the_ground_over_the_hill_and_turn_at_walls_and_ledges),
          RUN(a_stomp_or_a_dash_stuns_a_crab_and_a_touch_hurts),
          RUN(random_play_reaches_every_state_and_never_the_inside_of_a_rock),
          RUN(random_play_has_one_hash_at_every_rate_and_its_ghost_ends_on_the_same))
