/* Keys, commands, pauses and menus inside long frames, through the real event path. */
#include "rig.h"

#define FLOOR "..@\n" HASHES HASHES HASHES HASHES "\n"
#define HASHES "################################"

static const ef_player *player(void) {
    return &rig.run->sim.world.player;
}

static double hop_of(double held) {
    return hop_height(&rig.run->sim.tuning.player.jump, held);
}

static void open_floor(const char *options) {
    scratch_write("floor.level", FLOOR);
    rig_open(repeated("@floor.level --set run_ramp=0 --set run_speed=100 ", "", 0, options));
}

static void hold(SDL_Scancode key, double ms) {
    rig_key(key, true);
    rig_pass(ms);
    rig_key(key, false);
}

static const Script *close_and_read_recording(void) {
    rig_close();
    return script_of(file_text(scratch_path("run.txt").text));
}

TEST(a_hop_inside_one_long_frame_keeps_its_length) {
    open_floor("");
    rig_pass(33);
    hold(SDL_SCANCODE_UP, 80);
    rig_pass(700);
    rig_frame();
    assert_int_equal(rig.run->jumps.latest.start_ns, MILLISECONDS(33));
    assert_near(rig.run->jumps.latest.height, hop_of(0.08), 1e-3);
}

TEST(commands_in_one_frame_act_in_order_and_at_their_keys) {
    open_floor("--record @run.txt");
    rig_pass(20);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_pass(5);
    rig_stroke(SDL_SCANCODE_R);
    rig_pass(175);
    rig_frame();
    assert_near(player()->x, 40 + 17.5, 1e-9);
    rig_pass(50);
    rig_stroke(SDL_SCANCODE_T);
    rig_pass(30);
    rig_stroke(SDL_SCANCODE_M);
    rig_pass(20);
    rig_frame();
    rig_close();
    const char *text = file_text(scratch_path("run.txt").text);
    assert_has(text, "---\n20 right down\n25 restart\n250 set run_speed = 130\n");
    assert_has(text, "\n280 method euler\n300 end ");
}

TEST(a_pause_starts_and_ends_at_its_key) {
    const SDL_Scancode toggles[] = {SDL_SCANCODE_P, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB};
    open_floor("");
    for (int i = 0; i < 2 * COUNT(toggles); i++) {
        int64_t start_ns = rig.run->clock.play_ns;
        rig_pass(15);
        hold(SDL_SCANCODE_UP, 80);
        rig_pass(10);
        rig_stroke(toggles[i / 2]);
        rig_pass(95);
        if (i % 2) { /* and otherwise the pause ends in the frame in which it began */
            rig_frame();
            assert_int_equal(rig.run->clock.play_ns - start_ns, MILLISECONDS(105));
        }
        rig_pass(140);
        rig_stroke(toggles[i / 2]);
        rig_pass(600);
        rig_frame();
        assert_int_equal(rig.run->clock.play_ns - start_ns, MILLISECONDS(705));
        assert_int_equal(rig.run->jumps.count, i + 1);
        assert_near(rig.run->jumps.latest.height, hop_of(0.08), 1e-3);
    }
}

TEST(what_is_held_through_a_menu_is_still_held) {
    const SDL_Scancode toggles[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_H, SDL_SCANCODE_TAB};
    for (int i = 0; i < COUNT(toggles); i++) {
        open_floor("");
        rig_key(SDL_SCANCODE_RIGHT, true);
        rig_key(SDL_SCANCODE_Z, true);
        rig_wait(80);
        rig_tap(toggles[i]);
        rig_wait(300);
        rig_stroke(toggles[i]);
        rig_wait(920);
        assert_near(player()->x, 40 + 100, 1e-9);
        assert_int_equal(rig.run->jumps.count, 1);
        assert_near(rig.run->jumps.latest.height, 56, 1e-9);
    }
}

TEST(a_press_in_a_menu_never_jumps_and_a_direction_that_is_held_runs) {
    open_floor("");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_stroke(SDL_SCANCODE_Z);
    rig_stroke(SDL_SCANCODE_X);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_key(SDL_SCANCODE_LEFT, true);
    rig_key(SDL_SCANCODE_SPACE, true); /* Resume */
    rig_wait(100);
    rig_key(SDL_SCANCODE_LEFT, false);
    rig_wait(300);
    assert_int_equal(rig.run->jumps.count, 0);
    assert_near(player()->x, 40 - 10 + 30, 1e-9);
    rig_key(SDL_SCANCODE_SPACE, false);
    rig_tap(SDL_SCANCODE_SPACE);
    assert_int_equal(rig.run->jumps.count, 1);
}

TEST(after_a_pause_only_what_is_held_counts) {
    open_floor("");
    rig_tap(SDL_SCANCODE_P);
    rig_tap(SDL_SCANCODE_UP);
    rig_tap(SDL_SCANCODE_O);
    assert_int_equal(rig.run->jumps.count, 0);
    rig_key(SDL_SCANCODE_UP, true);
    rig_tap(SDL_SCANCODE_O);
    assert_int_equal(rig.run->jumps.count, 1);
}

TEST(keys_that_come_back_with_the_focus_move_buttons_and_give_no_commands) {
    open_floor("");
    rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_wait(50);
    rig_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig_key(SDL_SCANCODE_TAB, true);
    rig_key(SDL_SCANCODE_UP, true);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_wait(100);
    assert_int_equal(rig.app->scene, SCENE_GAME);
    assert_int_equal(rig.run->jumps.count, 1);
    assert_near(player()->x, 50, 1e-9);
}

TEST(the_lab_lets_go_when_the_focus_does) {
    rig_open("lab");
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_wait(100);
    const Race *race = &rig.app->lab.state.race;
    assert_int_equal(race->truth.follower.run.sim.controls.run, 1);
    rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_wait(100);
    assert_int_equal(race->held, 0);
    assert_int_equal(race->truth.follower.run.sim.controls.run, 0);
}

TEST(a_ghost_that_is_switched_on_late_is_where_it_would_have_been) {
    const int waits_ms[] = {0, 9000}; /* the second is past any stall limit */
    for (int i = 0; i < COUNT(waits_ms); i++) {
        scratch_write("settings.txt", "evenfall settings 1\nghost = best\n");
        rig_open("scaffold");
        rig_wait(70);
        rig_key(SDL_SCANCODE_X, true);
        rig_wait(2000);
        rig_key(SDL_SCANCODE_X, false);
        rig_wait(waits_ms[i]);
        rig_tap(SDL_SCANCODE_G);
        RunDef def = scenario(file_text("assets/levels/scaffold.level"),
                              file_text("assets/levels/scaffold.inputs"), 2.01 + waits_ms[i] / 1e3);
        def.tuning = tuning_preset(PRESET_DEFAULT);
        assert_int_equal(run_hash(&rig.game->ghosts.ghost.run), run_hash(play_at(&def, fps(60))));
    }
}

TEST(an_exit_counts_even_if_a_restart_follows_in_the_same_frame) {
    scratch_write("near.level", "@E\n##\n");
    rig_open("@near.level");
    hold(SDL_SCANCODE_RIGHT, 300);
    rig_stroke(SDL_SCANCODE_R);
    rig_pass(10);
    rig_frame();
    assert_false(rig.run->sim.world.finished);
    /* 3 px from rest, at 130 px/s reached in 0.08 s. */
    assert_int_equal(rig.game->last_run.def.end_ns, MILLISECONDS(61));
}

static int below(ef_rng *rng, int limit) {
    return (int)(ef_rng_next(rng) % (uint32_t)limit);
}

static void do_something(ef_rng *rng, bool down[SDL_NUM_SCANCODES]) {
    static const SDL_Scancode buttons[] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,
                                           SDL_SCANCODE_SPACE, SDL_SCANCODE_LSHIFT};
    static const SDL_Scancode others[] = {
        SDL_SCANCODE_R,      SDL_SCANCODE_R,      SDL_SCANCODE_T,        SDL_SCANCODE_P,
        SDL_SCANCODE_P,      SDL_SCANCODE_O,      SDL_SCANCODE_G,        SDL_SCANCODE_N,
        SDL_SCANCODE_K,      SDL_SCANCODE_B,      SDL_SCANCODE_F,        SDL_SCANCODE_TAB,
        SDL_SCANCODE_H,      SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN,     SDL_SCANCODE_RETURN,
        SDL_SCANCODE_ESCAPE, SDL_SCANCODE_V,      SDL_SCANCODE_BACKSPACE};
    int roll = below(rng, 100);
    if (roll < 70) {
        SDL_Scancode key = buttons[below(rng, COUNT(buttons))];
        down[key] = !down[key];
        rig_key(key, down[key]);
    } else if (roll < 98) {
        rig_stroke(others[below(rng, COUNT(others))]);
    } else {
        rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        SDL_memset(down, 0, SDL_NUM_SCANCODES * sizeof *down);
        rig_pass(below(rng, 50));
        rig_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    }
}

static void play_at_random(ef_rng *rng) {
    bool down[SDL_NUM_SCANCODES] = {false};
    for (int frame = 0; frame < 150 && !rig.done; frame++) {
        double gap_ms = below(rng, 40) ? ef_rng_between(rng, 0, below(rng, 2) ? 8 : 70) : 600;
        for (int events = below(rng, 6); events > 0; events--) {
            rig_pass(ef_rng_between(rng, 0, gap_ms));
            do_something(rng, down);
        }
        rig_pass(gap_ms);
        rig_frame();
        const Bindings *bindings = &rig.app->saves.settings.bindings;
        if (!rig.run->clock.paused && bindings->keys[EF_RIGHT][0] == SDL_SCANCODE_RIGHT) {
            assert_int_equal(rig.game->buttons.held >> EF_RIGHT & 1, down[SDL_SCANCODE_RIGHT]);
        }
    }
}

TEST(whatever_is_pressed_in_whatever_frames_the_recording_replays) {
    enum { CASES = 40 };
    int replayed = 0;
    for (uint64_t seed = 0; seed < CASES; seed++) {
        ef_rng rng = {seed};
        scratch_write("settings.txt", "evenfall settings 1\n");
        rig_open(seed % 2 ? "lifts --record @run.txt"
                          : "powder --time-scale 0.7 --record @run.txt");
        play_at_random(&rng);
        uint64_t hash = run_hash(rig.run);
        /* Under other rules the reader forgives no line that is out of order. */
        const Script *script = close_and_read_recording();
        char *rules = SDL_strstr(file_text(scratch_path("run.txt").text), "rules = ");
        rules[8] = '9';
        script_of(rules - SDL_strlen("evenfall recording 1\n"));
        if (script_is_steady(script, METHOD_STEADY)) { /* Options can change the method */
            RunDef def = replay_of(script);
            assert_int_equal(run_hash(play_at(&def, fps(7))), hash);
            assert_int_equal(run_hash(play_at(&def, fps(240))), hash);
            replayed++;
        }
    }
    assert_true(replayed > CASES * 3 / 4);
}

TEST_MAIN(RIGGED(a_hop_inside_one_long_frame_keeps_its_length),
          RIGGED(commands_in_one_frame_act_in_order_and_at_their_keys),
          RIGGED(a_pause_starts_and_ends_at_its_key),
          RIGGED(what_is_held_through_a_menu_is_still_held),
          RIGGED(a_press_in_a_menu_never_jumps_and_a_direction_that_is_held_runs),
          RIGGED(after_a_pause_only_what_is_held_counts),
          RIGGED(keys_that_come_back_with_the_focus_move_buttons_and_give_no_commands),
          RIGGED(the_lab_lets_go_when_the_focus_does),
          RIGGED(a_ghost_that_is_switched_on_late_is_where_it_would_have_been),
          RIGGED(an_exit_counts_even_if_a_restart_follows_in_the_same_frame),
          RIGGED(whatever_is_pressed_in_whatever_frames_the_recording_replays))
