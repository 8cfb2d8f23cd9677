/* The first screen: each jump as its own proof, the prompts, and the way out of what was tried. */
#include "rig.h"

#include <math.h>

static const Proof *proof(void) {
    return &rig.game->proof;
}

static void jump_for(int ms) {
    rig_key(SDL_SCANCODE_UP, true);
    rig_wait(ms);
    rig_key(SDL_SCANCODE_UP, false);
    rig_wait(900);
}

/* What n steps of a method that samples a held jump once a frame rise to, from the closed form. */
static double sampled_height(double fps, int method) {
    const ef_jump_def *jump = &rig.run->sim.tuning.player.jump;
    double gravity = 2 * jump->height / (jump->duration * jump->duration);
    double most = 0;
    for (int n = 1; n < 1000; n++) {
        double lag = (method == METHOD_EULER ? n - 1 : n + 1) / fps / 2;
        most = fmax(most, n / fps * gravity * (jump->duration - lag));
    }
    return most;
}

TEST(a_tap_of_any_length_is_replayed_and_only_the_steady_row_agrees) {
    const int lengths_ms[] = {10, 80, 130, 290};
    rig_open("");
    for (int i = 0; i < COUNT(lengths_ms); i++) {
        jump_for(lengths_ms[i]);
        double height = hop_height(&rig.run->sim.tuning.player.jump, lengths_ms[i] / 1e3);
        assert_int_equal(proof()->press.held_ns, MILLISECONDS(lengths_ms[i]));
        for (int rate = 0; rate < PROOF_RATES; rate++) {
            assert_near(proof()->rows[0][rate].height, height, 1e-3);
            assert_true(proof()->rows[0][rate].dot_count > 2);
        }
        assert_true(proof_spread(proof(), 1) > 3);
        char label[64];
        snprintf(label, sizeof label, "%.1f px, held %d ms", height, lengths_ms[i]);
        assert_string_equal(arc_label(&rig.game->arcs.list[SDL_min(i, MAX_ARCS - 1)], 0).text,
                            label);
    }
}

TEST(the_method_key_changes_the_faulty_row_and_leaves_the_other) {
    rig_open("");
    jump_for(600);
    const int faulty[] = {METHOD_EULER, METHOD_SEMI_IMPLICIT};
    for (int i = 0; i < COUNT(faulty); i++) {
        for (int rate = 0; rate < PROOF_RATES; rate++) {
            assert_near(proof()->rows[0][rate].height, 56, 1e-9);
            assert_near(proof()->rows[1][rate].height, sampled_height(proof_rates[rate], faulty[i]),
                        1e-4);
        }
        uint64_t picture = rig_picture();
        rig_type("M M");
        assert_int_not_equal(rig_picture(), picture);
    }
}

TEST(a_tap_that_a_slow_frame_loses_is_shown_to_be_lost) {
    rig_open("--method euler");
    rig_pass(20);
    rig_key(SDL_SCANCODE_UP, true);
    rig_pass(40);
    rig_key(SDL_SCANCODE_UP, false);
    rig_pass(40);
    rig_frame();
    assert_int_equal(rig.run->jumps.count, 0);
    assert_near(proof()->rows[1][0].height, 0, 0);
    assert_near(proof()->rows[0][0].height, hop_height(&rig.run->sim.tuning.player.jump, 0.04),
                1e-3);
}

static void assert_prompt(const char *words) {
    Request unused;
    assert_has(hud_prompt(rig.game, &unused).text, words);
}

TEST(one_prompt_at_a_time_leads_to_the_rooms) {
    rig_open("");
    assert_prompt(KEY("↑") " to jump");
    jump_for(100);
    assert_prompt(KEY("F"));
    rig_tap(SDL_SCANCODE_F);
    assert_near(rig.app->pacing.cap, 10, 0);
    assert_prompt("jump again");
    jump_for(100);
    assert_prompt(KEY("M"));
    rig_click(240, 174); /* the prompt itself */
    assert_prompt("Jump again");
    jump_for(200);
    assert_prompt(KEY("Backspace") " to go back to steady");
    rig_tap(SDL_SCANCODE_BACKSPACE);
    assert_false(game_needs_reset(rig.game));
    assert_prompt("rooms are to the right");
    rig_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(rig.game->room, 1);
}

TEST(an_arc_is_labelled_with_the_rate_that_was_reached) {
    rig_open("--fps 240");
    jump_for(600); /* in frames of 10 ms */
    assert_string_equal(arc_label(rig.game->arcs.list, 1).text, "100 fps, steady");
}

static int columns_inked(Ink ink) {
    int columns = 0;
    for (int x = 0; x < 960; x++) {
        bool inked = false;
        for (int y = 250; y < 280; y++) { /* under the labels, and over the grass */
            inked |= rig_pixels[y][x] == (ink_argb(ink) & 0xffffff);
        }
        columns += inked && x > 300;
    }
    return columns;
}

TEST(standing_jumps_move_aside_for_the_next) {
    rig_open("");
    jump_for(600);
    Ink first = rig.game->arcs.list[0].ink;
    rig_picture();
    assert_int_equal(columns_inked(first), 0);
    jump_for(600);
    rig_picture();
    assert_true(columns_inked(first) > 4);
}

TEST(whatever_is_tried_in_the_playground_stays_behind) {
    rig_open("");
    rig_type("F M T E");
    rig_enter(1);
    assert_has(rig_said(), "stays behind");
    assert_false(game_needs_reset(rig.game));
    assert_null(rig.run->attempt.flaw);
    rig_type("M");
    rig_enter(2); /* what is chosen in a room stays */
    assert_int_equal(rig.run->sim.stepper.method, METHOD_EULER);

    rig_open("--tuning floaty --fps 30"); /* and so does what the command line asked for */
    rig_type("F T Return");
    assert_string_equal(tuning_name(&rig.run->sim.tuning), "floaty");
    assert_near(rig.app->pacing.cap, 30, 0);
}

TEST(shift_steps_backwards_and_one_key_resets_anywhere) {
    rig_open("");
    rig_key(SDL_SCANCODE_LSHIFT, true);
    rig_type("F M T");
    rig_key(SDL_SCANCODE_LSHIFT, false);
    assert_near(rig.app->pacing.cap, CAP_NONE, 0);
    assert_int_equal(rig.run->sim.stepper.method, METHOD_COUNT - 1);
    rig_type("Escape Backspace");
    assert_near(rig.app->pacing.cap, CAP_VSYNC, 0);
    assert_int_equal(rig.run->sim.stepper.method, METHOD_STEADY);
    assert_int_equal(tuning_match(&rig.run->sim.tuning), PRESET_DEFAULT);
}

TEST(the_lab_follows_a_tuning_that_is_chosen_or_reloaded_after_it_first_opened) {
    scratch_write("my.tuning", "jump_height = 20\n");
    rig_open("--tuning @my.tuning");
    rig_type("Tab 2");
    scratch_write("my.tuning", "jump_height = 100\n");
    rig_wait(300);
    assert_near(rig.app->lab.state.curves.height, 100, 1e-6);
    rig_type("Tab T Tab");
    assert_near(rig.app->lab.state.curves.height, 56, 1e-6);
}

TEST(every_key_that_is_named_follows_the_bindings_and_the_device) {
    Bindings bindings = bindings_default();
    bindings_assign(&bindings, EF_JUMP, SDL_SCANCODE_W);
    rig_open("");
    const char *text = "{Press} {jump} or {R}, {x}";
    assert_string_equal(spell_keys(text, &bindings, DEVICE_KEYBOARD).text,
                        "Press " KEY("W") " or " KEY("R") ", " KEY("x"));
    assert_string_equal(spell_keys(text, &bindings, DEVICE_GAMEPAD).text,
                        "Press " KEY("A") " or " KEY("Y") ", " KEY("x"));
    assert_string_equal(spell_keys(text, &bindings, DEVICE_TOUCH).text,
                        "Tap " KEY("Jump") " or " KEY("Restart") ", " KEY("x"));
}

TEST(a_jump_that_a_roof_cuts_short_says_so) {
    scratch_write("low.level", "#\n.\n@\n#\n");
    rig_open("@low.level");
    jump_for(600);
    assert_string_equal(arc_label(rig.game->arcs.list, 0).text, "18.0 px, hit the roof");
}

TEST(the_words_agree_with_the_figures_under_every_method) {
    rig_open("--method fixed-60");
    jump_for(600);
    jump_for(600);
    assert_near(proof_spread(proof(), 1), 0, 1e-9);
    assert_prompt("the same at each rate");
    rig_open("--method per-frame");
    jump_for(600);
    jump_for(600);
    assert_near(proof_spread(proof(), 1), 0, 1e-9);
    assert_near(proof()->rows[1][0].air_s / proof()->rows[1][3].air_s, 24, 1e-3);
    assert_has(proof_verdict(proof(), 1).text, "s in the air");
    assert_has(proof_verdict(proof(), 0).text, "The same at every rate");
    assert_prompt("the frame rate changes your jump");
}

TEST(reset_forgets_what_the_command_line_gave_wherever_it_is_pressed) {
    static const char *const ways[] = {"Tab Backspace Tab Return", "Backspace Return",
                                       "Escape Backspace Escape Return"};
    for (int i = 0; i < COUNT(ways); i++) {
        rig_open("--method euler --fps 10 --set jump_height=120");
        rig_type(ways[i]);
        assert_true(rig.game->room == 1 && !rig.run->attempt.flaw);
        assert_near(rig.app->pacing.cap, CAP_VSYNC, 0);
    }
    rig_type("Escape Backspace Escape");
    rig_open("--set jump_height=120");
    rig_type("Backspace");
    rig_key(SDL_SCANCODE_LSHIFT, true);
    rig_type("T");
    assert_near(rig.run->sim.tuning.player.jump.height, 120, 0);
}

TEST_MAIN(RIGGED(the_words_agree_with_the_figures_under_every_method),
          RIGGED(reset_forgets_what_the_command_line_gave_wherever_it_is_pressed),
          RIGGED(a_jump_that_a_roof_cuts_short_says_so),
          RIGGED(a_tap_of_any_length_is_replayed_and_only_the_steady_row_agrees),
          RIGGED(the_method_key_changes_the_faulty_row_and_leaves_the_other),
          RIGGED(a_tap_that_a_slow_frame_loses_is_shown_to_be_lost),
          RIGGED(one_prompt_at_a_time_leads_to_the_rooms),
          RIGGED(an_arc_is_labelled_with_the_rate_that_was_reached),
          RIGGED(standing_jumps_move_aside_for_the_next),
          RIGGED(whatever_is_tried_in_the_playground_stays_behind),
          RIGGED(shift_steps_backwards_and_one_key_resets_anywhere),
          RIGGED(the_lab_follows_a_tuning_that_is_chosen_or_reloaded_after_it_first_opened),
          RIGGED(every_key_that_is_named_follows_the_bindings_and_the_device))
