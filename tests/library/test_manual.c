/* Plays the recipes of docs/library.md at all rates, against the closed form. */
#include "stage.h"

#include "recipes.h"

#include <math.h>

/* A hall 800 px wide, whose floor is at 200 and whose right wall is at 700. */
#define HALL ".......#\n.......#\n########\n"

typedef struct Played {
    Hero hero;
    double top_y, least_x;
    int take_offs;
} Played;

typedef void (*Move)(Hero *hero, ef_controls *controls);

static Hero hero_at(const ef_map *map, double x, double y) {
    Hero hero = {.def = round_def(), .map = map};
    hero.player = ef_player_make(&hero.def, map, x, y);
    return hero;
}

static Played play(Hero hero, Move move, ef_input input, int rate, int end_ms) {
    Played played = {hero, hero.player.y, hero.player.x, 0};
    ef_player *player = &played.hero.player;
    for (Stage stage = stage_at(rate); next_frame(&stage, end_ms);) {
        while (ef_input_next_tick(&input, &stage.clock, 1, 1)) {
            ef_controls controls = ef_input_take(&input);
            move(&played.hero, &controls);
            ef_player_step(player, &played.hero.def, hero.map, controls, EF_TICK_NS);
            played.top_y = fmin(played.top_y, player->y);
            played.least_x = fmin(played.least_x, player->x);
            played.take_offs += player->jump.took_off;
        }
    }
    return played;
}

static void usual_moves(Hero *hero, ef_controls *controls) {
    drop_through(hero, controls);
    wall_jump(hero, *controls);
    double_jump(hero, *controls);
    dash(hero, *controls);
    climb(hero, *controls, (ef_box){500, 0, 510, 200});
    spring(hero, (ef_box){600, 195, 610, 200});
}

TEST(a_double_jump_adds_its_height_once_and_can_be_cut) {
    ef_map map = text_map(100, HALL);
    FOR_ALL_RATES(rate) {
        ef_input input = ef_input_make();
        press(&input, EF_JUMP, 0, 250);
        press(&input, EF_JUMP, 250, 500);
        press(&input, EF_JUMP, 510, NEVER);
        Played played = play(hero_at(&map, 50, 200), usual_moves, input, rate, 1000);
        assert_near(played.top_y, 200 - 50 - 40, 1e-3);
        assert_int_equal(played.take_offs, 2);

        input = ef_input_make();
        press(&input, EF_JUMP, 0, 250);
        press(&input, EF_JUMP, 250, 330);
        double speed = sqrt(2 * 1600 * 40);
        double hop = speed * 0.08 - 800 * 0.08 * 0.08 + pow((speed - 1600 * 0.08) / 2, 2) / 3200;
        played = play(hero_at(&map, 50, 200), usual_moves, input, rate, 1000);
        assert_near(played.top_y, 200 - 50 - hop, 1e-3);
    }
}

TEST(a_press_in_coyote_time_keeps_the_second_jump) {
    ef_map map = text_map(100, ".\n.\n#\n");
    ef_input input = ef_input_make();
    press(&input, EF_RIGHT, 0, NEVER);
    press(&input, EF_JUMP, 100, NEVER); /* 50 ms after the ledge */
    Played played = play(hero_at(&map, 100, 200), usual_moves, input, 0, 200);
    assert_int_equal(played.take_offs, 1);
    assert_int_equal(played.hero.air_jumps, 1);
}

TEST(a_wall_jump_leaves_the_wall_that_is_pushed_against_and_a_slide_is_steady) {
    ef_map map = text_map(100, HALL);
    FOR_ALL_RATES(rate) {
        ef_input input = ef_input_make();
        press(&input, EF_RIGHT, 0, NEVER);
        press(&input, EF_JUMP, 0, 250);
        /* 25 ms after the top it has fallen 0.5 px, and reached the slide's 40 px/s. */
        Played played = play(hero_at(&map, 695, 200), usual_moves, input, rate, 775);
        assert_near(played.hero.player.y, 150.5 + 40 * 0.5, 2e-3);

        press(&input, EF_JUMP, 250, NEVER);
        played = play(hero_at(&map, 695, 200), usual_moves, input, rate, 800);
        assert_near(played.least_x, 695 - 18, 1e-9);
        assert_near(played.top_y, 200 - 50 - 48, 1e-3);
        assert_int_equal(played.hero.air_jumps, 1);
    }
}

TEST(a_press_just_before_a_wall_jumps_from_it) {
    ef_map map = text_map(100, HALL);
    ef_input input = ef_input_make();
    press(&input, EF_RIGHT, 0, NEVER);
    press(&input, EF_JUMP, 10, NEVER);
    assert_int_equal(play(hero_at(&map, 690, 50), usual_moves, input, 0, 45).take_offs, 0);
    assert_int_equal(play(hero_at(&map, 690, 50), usual_moves, input, 0, 55).take_offs, 1);
}

TEST(a_dash_is_level_and_60_px_long_even_off_a_ledge) {
    ef_map map = text_map(100, ".\n.\n#\n");
    FOR_ALL_RATES(rate) {
        ef_input input = ef_input_make();
        press(&input, DASH, 13, 13);
        Played played = play(hero_at(&map, 90, 200), usual_moves, input, rate, 13 + 150 + 100);
        assert_near(played.hero.player.x, 150, 1e-9);
        assert_near(played.hero.player.y, 200 + 800 * 0.1 * 0.1, 1e-9);
    }
}

TEST(the_air_has_a_ramp_of_its_own) {
    ef_map map = text_map(100, HALL);
    FOR_ALL_RATES(rate) {
        ef_input input = ef_input_make();
        press(&input, EF_RIGHT, 0, NEVER);
        Hero hero = hero_at(&map, 50, -1000);
        make_floaty(&hero);
        assert_near(play(hero, usual_moves, input, rate, 500).hero.player.x, 50 + 25, 1e-9);
        hero.player = ef_player_make(&hero.def, &map, 50, 200);
        assert_near(play(hero, usual_moves, input, rate, 500).hero.player.x, 50 + 47.5, 1e-9);
    }
}

TEST(down_and_jump_drops_through_one_ledge_and_jumps_from_firm_ground) {
    ef_map map = text_map(8, "==#\n==.\n");
    FOR_ALL_RATES(rate) {
        ef_input input = ef_input_make();
        press(&input, DOWN, 0, NEVER);
        press(&input, EF_JUMP, 20, NEVER);
        assert_near(play(hero_at(&map, 6, 0), usual_moves, input, rate, 70).hero.player.y, 2, 1e-4);
        Played played = play(hero_at(&map, 6, 0), usual_moves, input, rate, 300);
        assert_near(played.hero.player.y, 8, 0);
        assert_int_equal(played.take_offs, 0);
        assert_near(play(hero_at(&map, 12, 0), usual_moves, input, rate, 300).top_y, -50, 1e-9);
    }
}

static void crouching(Hero *hero, ef_controls *controls) {
    crouch(hero, *controls);
}

TEST(a_crouch_lasts_until_there_is_room_to_stand) {
    ef_map map = text_map(8, "...##.....\n..........\n##########\n");
    ef_input input = ef_input_make();
    press(&input, EF_RIGHT, 0, NEVER);
    press(&input, DOWN, 0, 200);
    assert_near(play(hero_at(&map, 8, 16), crouching, input, 0, 360).hero.def.height, 7, 0);
    Played played = play(hero_at(&map, 8, 16), crouching, input, 0, 380);
    assert_near(played.hero.def.height, 14, 0);
    assert_near(played.hero.player.x, 8 + 38, 1e-9);
}

TEST(a_ladder_is_climbed_steadily_and_a_spring_ignores_the_button) {
    ef_map map = text_map(100, HALL);
    FOR_ALL_RATES(rate) {
        ef_input input = ef_input_make();
        press(&input, UP, 0, NEVER);
        assert_near(play(hero_at(&map, 505, 200), usual_moves, input, rate, 500).top_y, 170, 1e-9);
        assert_near(play(hero_at(&map, 605, 200), usual_moves, input, rate, 500).top_y, 100, 1e-3);
    }
}

TEST(a_lift_carries_and_spikes_keep_a_corner_from_being_rounded) {
    ef_platform lift = {0, 100, 50, 8, 0, 0};
    ef_map map = {.platforms = &lift, .platform_count = 1};
    Hero hero = hero_at(&map, 20, 100);
    for (int tick = 0; tick < 500; tick++) {
        move_lift(&lift, -60);
        run_ticks(&hero.player, &hero.def, &map, (ef_controls){0}, 1);
    }
    assert_near(hero.player.y, 70, 1e-9);

    ef_box spikes = {52, 80, 60, 90};
    map = (ef_map){.user = &spikes, .platforms = &lift, .platform_count = 1, .hurts = spikes_hurt};
    lift = (ef_platform){0, 92, 50, 8, 0, 0};
    hero = hero_at(&map, 53, 120);
    ef_jump_launch(&hero.player.jump, 400);
    run_ticks(&hero.player, &hero.def, &map, (ef_controls){.jump_held = true}, 100);
    assert_near(hero.player.x, 53, 0);
}

TEST(two_players_share_the_ticks_and_a_hit_stops_both_for_80_ms) {
    ef_map map = text_map(100, HALL);
    FOR_ALL_RATES(rate) {
        Hero heroes[2] = {hero_at(&map, 50, 200), hero_at(&map, 75.1, 200)};
        ef_input inputs[2] = {ef_input_make(), ef_input_make()};
        press(&inputs[0], DASH, 0, 5);
        press(&inputs[1], EF_RIGHT, 0, NEVER);
        press(&inputs[1], EF_JUMP, 70, NEVER); /* during the freeze */
        for (Stage stage = stage_at(rate); next_frame(&stage, 51 + 80 + 250);) {
            play_frame(heroes, inputs, &stage.clock);
        }
        /* The gap of 15.1 px closes at 0.3 px a tick. */
        assert_near(heroes[0].player.x, 50 + 0.4 * 51, 1e-9);
        assert_near(heroes[1].player.x, 75.1 + 0.1 * (51 + 250), 1e-9);
        assert_near(heroes[1].player.y, 150, 1e-9);
    }
}

TEST(a_dash_that_hits_in_the_air_falls_once_the_freeze_is_over) {
    ef_map map = text_map(100, HALL);
    FOR_ALL_RATES(rate) {
        Hero heroes[2] = {hero_at(&map, 50, 50), hero_at(&map, 70.2, 50)};
        ef_input inputs[2] = {ef_input_make(), ef_input_make()};
        press(&inputs[0], DASH, 0, 5);
        for (Stage stage = stage_at(rate); next_frame(&stage, 26 + 80 + 100);) {
            play_frame(heroes, inputs, &stage.clock);
        }
        assert_near(heroes[0].player.y, 50 + 800 * 0.1 * 0.1, 1e-9);
    }
}

static int ticks, acted_tick;

static void note_action(ef_event event) {
    (void)event;
    acted_tick = ticks;
}

static void count_tick(ef_controls controls) {
    (void)controls;
    ticks++;
}

TEST(an_action_of_your_own_is_not_lost_while_time_stands_still) {
    FOR_ALL_RATES(rate) {
        ef_input input = ef_input_make();
        press(&input, EF_SLOW, 31, NEVER);
        press(&input, EF_FIRST_OWN_ACTION, 42, NEVER);
        ef_input_push(&input, (ef_event){.time_ns = MILLISECONDS(58), .action = EF_SLOW});
        ticks = acted_tick = 0;
        for (Stage stage = stage_at(rate); next_frame(&stage, 1000);) {
            play_with_actions(&input, &stage.clock, 0, note_action, count_tick);
        }
        assert_int_equal(acted_tick, 31);
        assert_int_equal(ticks, 1000 - 27);
    }
}

static ef_tile tile_of_rows(const void *user, int column, int row) {
    const char *const *rows = user;
    int symbol = row >= 0 && row < 3 && column >= 0 && column < 8 ? rows[row][column] : '.';
    return symbol == '.' || symbol == '#' ? (ef_tile)(symbol == '#') : EF_TILE_SLOPE;
}

TEST(the_crab_crosses_a_hill_and_turns_at_a_wall_and_at_a_cliff) {
    static const char *const rows[] = {".../\\...", "#./##\\..", "#######."};
    ef_map map = {.tile_size = 16, .tile_at = tile_of_rows, .user = rows, .slope_at = slope_at};
    Crab crab = {ef_mover_make(&map, 24, 32, 12, 8), 50, 0};
    double least_x = crab.body.x;
    double most_x = crab.body.x;
    for (int tick = 0; tick < 8000; tick++) {
        crab_tick(&crab, &map);
        assert_true(crab.body.on_ground);
        least_x = fmin(least_x, crab.body.x);
        most_x = fmax(most_x, crab.body.x);
    }
    assert_near(least_x, 16 + 6, 1e-9);
    assert_near(most_x, 112 - 6, 0.06);
}

TEST_MAIN(RUN(the_crab_crosses_a_hill_and_turns_at_a_wall_and_at_a_cliff),
          RUN(a_double_jump_adds_its_height_once_and_can_be_cut),
          RUN(a_press_in_coyote_time_keeps_the_second_jump),
          RUN(a_wall_jump_leaves_the_wall_that_is_pushed_against_and_a_slide_is_steady),
          RUN(a_press_just_before_a_wall_jumps_from_it),
          RUN(a_dash_is_level_and_60_px_long_even_off_a_ledge), RUN(the_air_has_a_ramp_of_its_own),
          RUN(down_and_jump_drops_through_one_ledge_and_jumps_from_firm_ground),
          RUN(a_crouch_lasts_until_there_is_room_to_stand),
          RUN(a_ladder_is_climbed_steadily_and_a_spring_ignores_the_button),
          RUN(a_lift_carries_and_spikes_keep_a_corner_from_being_rounded),
          RUN(two_players_share_the_ticks_and_a_hit_stops_both_for_80_ms),
          RUN(a_dash_that_hits_in_the_air_falls_once_the_freeze_is_over),
          RUN(an_action_of_your_own_is_not_lost_while_time_stands_still))
