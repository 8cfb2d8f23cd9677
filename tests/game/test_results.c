/* Attempts, and what the player is told of them: results, races, replays and stoppages. */
#include "platform/file.h"
#include "rig.h"

#define ROOM "name = Mine\n---\n@.C.E\n#####\n"

static void open_room(const char *options) {
    scratch_write("mine.level", ROOM);
    rig_open(repeated("@mine.level ", options, 1, ""));
}

static void walk_to_the_exit(void) {
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_wait(700);
    rig_key(SDL_SCANCODE_RIGHT, false);
    assert_true(rig.run->sim.world.finished);
}

static const char *status(void) {
    static Phrase words;
    Request unused;
    words = hud_status(rig.game, &unused);
    return words.text;
}

TEST(a_timer_waits_for_the_first_press_so_that_the_same_play_ties) {
    scratch_write("friend.txt", "4700 right down\n");
    open_room("--ghost @friend.txt");
    rig_wait(2000);
    assert_int_equal(run_attempt_ns(rig.run), 0);
    assert_has(status(), "start the race");
    walk_to_the_exit();
    assert_has(hud_verdict(rig.game).text, "A tie");
    rig_wait(5000);
    assert_true(rig.run->sim.world.finished); /* a race does not start again by itself */

    int64_t time_ns = run_attempt_ns(rig.run);
    rig_type("R X"); /* bullet time starts the timer too */
    rig_wait(490);
    walk_to_the_exit();
    char words[128];
    snprintf(words, sizeof words, "Your friend won by %.3f s: your %s to their %s",
             ef_ns_to_seconds(run_attempt_ns(rig.run) - time_ns),
             time_text(run_attempt_ns(rig.run)).text, time_text(time_ns).text);
    assert_near(ns_to_ms(run_attempt_ns(rig.run) - time_ns), 500, 1);
    assert_string_equal(hud_verdict(rig.game).text, words);
}

TEST(a_friends_wait_is_kept_if_the_run_needs_it) {
    scratch_write("gate.level", "beat = 2\n---\n######\n@.1.E#\n######\n");
    scratch_write("friend.txt", "1990 right down\n");
    rig_open("@gate.level --ghost @friend.txt");
    assert_true(rig.game->ghosts.friend.def.end_ns > MILLISECONDS(2000));
}

TEST(an_attempt_that_stops_counting_says_why_at_once_and_one_key_starts_a_clean_one) {
    static const char *const cases[][2] = {{"M", "the method was not steady"},
                                           {"T", "the jump was tuned differently"},
                                           {"K", "a stall was injected"},
                                           {"P O P", "a frame at a time"}};
    for (int i = 0; i < COUNT(cases); i++) {
        open_room("");
        rig_type("Left");
        rig_type(cases[i][0]);
        assert_has(status(), cases[i][1]);
        assert_has(status(), KEY("Backspace"));
        if (i % 2) {
            rig_click(240, 18); /* on those words */
        } else {
            rig_type("Backspace");
        }
        assert_true(rig.run->waiting && !rig.run->attempt.flaw);
        assert_string_equal(status(), "");
    }
    rig_type("M");
    walk_to_the_exit();
    assert_has(hud_verdict(rig.game).text, "No record or crystal is kept: the method");
    assert_false(
        progress_of(&rig.app->saves.progress, rig.game->rooms->list[rig.game->room].key).crystal);
}

TEST(the_menus_restart_is_the_keys) {
    for (int menu = 0; menu < 2; menu++) {
        open_room("");
        rig_type("Left K P");
        if (menu) {
            rig_choose("Restart");
        } else {
            rig_type("R");
        }
        rig_wait(10);
        assert_true(rig.run->waiting && !rig.run->clock.paused && !rig.run->attempt.flaw);
    }
}

TEST(a_stall_that_follows_a_restart_in_one_frame_spoils_the_new_attempt) {
    open_room("");
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_wait(50);
    rig_stroke(SDL_SCANCODE_R);
    rig_stroke(SDL_SCANCODE_K);
    rig_wait(700);
    assert_true(rig.run->sim.world.finished);
    assert_false(rig.game->result.counts);
}

TEST(the_ghost_keeps_to_the_timer_when_the_player_dies) {
    scratch_write("spiked.level",
                  "^@..............................E\n#################################\n");
    scratch_write("friend.txt", "0 right down\n");
    rig_open("@spiked.level --ghost @friend.txt");
    rig_key(SDL_SCANCODE_LEFT, true);
    rig_wait(2000);
    assert_true(rig.run->sim.world.deaths > 1);
    assert_int_equal(rig.game->ghosts.ghost.run.clock.play_ns, MILLISECONDS(2000));
}

TEST(a_recording_that_goes_on_past_the_exit_gives_a_room_its_medals) {
    open_room("--record @mine.inputs");
    rig_wait(300);
    walk_to_the_exit();
    int64_t time_ns = run_attempt_ns(rig.run);
    rig_tap(SDL_SCANCODE_RETURN);
    rig_wait(3000);
    open_room("");
    assert_int_equal(room_par_ns(rig.game->rooms, rig.game->room), time_ns);
}

static void frames_at_ten_a_second(void) {
    for (int frame = 0; frame < 10; frame++) {
        rig_pass(100);
        rig_frame();
    }
}

TEST(a_stall_limit_that_stops_time_says_so_and_can_be_raised_again) {
    scratch_write("my.tuning", "");
    rig_open("--tuning @my.tuning --fps 10");
    rig_pass(0.4); /* so that no frame ends on a tick */
    scratch_write("my.tuning", "stall_limit = 0.05\n");
    frames_at_ten_a_second();
    assert_has(status(), "no time passes");
    int64_t play_ns = rig.run->clock.play_ns;
    scratch_write("my.tuning", "stall_limit = 1\n");
    frames_at_ten_a_second();
    assert_true(rig.run->clock.play_ns > play_ns + MILLISECONDS(500));
    assert_string_equal(status(), "");
}

static uint64_t hash_of_shipped_run_at(double seconds) {
    RunDef def = scenario(file_text("assets/levels/ferry.level"),
                          file_text("assets/levels/ferry.inputs"), seconds);
    def.tuning = tuning_preset(PRESET_DEFAULT);
    return run_hash(play_at(&def, fps(60)));
}

TEST(a_recording_can_be_paused_stepped_slowed_and_dragged) {
    rig_open("ferry --inputs assets/levels/ferry.inputs --fps 20 --duration 4");
    rig_wait(1000);
    rig_type("Space");
    rig_wait(500);
    rig_type("Left Left Right Left");
    assert_int_equal(run_hash(rig.run), hash_of_shipped_run_at(0.9));
    rig_type("Down Down Space");
    rig_wait(790);
    assert_near(ns_to_ms(rig.run->clock.play_ns), 900 + 800 / 4.0, 10);
    rig_type("Space");
    Rect track = {62, 249, SCREEN_WIDTH - 166, 0};
    rig_click(track.x + track.width * 0.75, track.y);
    assert_int_equal(run_hash(rig.run), hash_of_shipped_run_at(3));
    rig_click(track.x + track.width, track.y);
    assert_true(rig.run->over && !rig.done);
    rig_type("Space");
    assert_true(rig.run->clock.play_ns < MILLISECONDS(100) && !rig.run->over);
}

TEST(the_bar_lights_the_keys_that_are_down) {
    scratch_write("hold.txt", "500 slow down\n2000 wait\n");
    open_room("--inputs @hold.txt");
    for (int i = 0; i < 2; i++) {
        int lit = 0;
        rig_wait(400);
        rig_picture();
        for (int x = 0; x < 400; x++) {
            lit += rig_pixels[515][x] == (ink_argb(INK_TEAL) & 0xffffff);
        }
        assert_int_equal(lit > 20, i);
    }
}

TEST(watching_the_ghost_leaves_the_players_own_run_where_it_was) {
    scratch_write("settings.txt", "evenfall settings 2\nghost = shipped\n");
    rig_open("ferry");
    rig_type("Left");
    rig_wait(300);
    uint64_t hash = run_hash(rig.run);
    rig_stroke(SDL_SCANCODE_V);
    rig_wait(2010);
    assert_int_equal(run_hash(rig.game->shown), hash_of_shipped_run_at(2));
    rig_type("Up Left Space");
    rig_wait(60000);
    assert_true(rig.game->shown->sim.world.finished && !rig.done);
    assert_int_equal(run_hash(rig.run), hash);
    rig_type("V");
    assert_false(is_watching(rig.game) || rig.run->clock.paused || rig.run->attempt.flaw);
    assert_false(progress_of(&rig.app->saves.progress, "ferry").cleared);
}

TEST(what_is_wrong_with_a_file_that_opens_is_said_on_screen) {
    scratch_write("closed.level", "@..\n###\n");
    scratch_write("cut.txt", "evenfall recording 1\nrules = 3\nlevel\n|@.E\n|###\n---\n0 left do");
    scratch_write("faulty.txt", "#####\n#@?E#\n#####\n");
    rig_open("");
    rig_drop("faulty.txt");
    assert_has(rig_said(), "faulty.txt:2: unknown tile '?'");
    rig_drop("cut.txt");
    rig_wait(10);
    assert_has(rig_said(), "cut.txt: the recording was cut off");
    rig_drop("closed.level");
    rig_wait(10);
    assert_has(rig_said(), "no exit");
    rig_drop("faulty.txt");
    scratch_write("faulty.txt", ROOM);
    rig_drop("faulty.txt");
    assert_string_equal(rig_said(), "");
}

TEST(a_run_that_no_longer_beats_its_room_is_said_to_be_stale) {
    scratch_write("mine.inputs", "0 right down\n");
    scratch_write("mine.level", "@...E\n#####\n");
    rig_open("@./mine.level");
    rig_wait(100);
    assert_string_equal(rig_said(), "");
    scratch_write("mine.level", "@.#.E\n#####\n");
    rig_drop("./mine.level");
    rig_wait(2500); /* for the notice that it was reloaded */
    assert_has(rig_said(), "mine.inputs: the run for its medals no longer");
}

TEST(a_faulty_file_is_taken_for_what_its_lines_look_like) {
    static const struct {
        const char *text;
        Content content;
    } files[] = {
        {"name = Mine\n---\n@..?\n####\n", CONTENT_LEVEL},
        {"jump_height = tall\n", CONTENT_TUNING},
        {"0 right down\n5 jump dwon\n", CONTENT_SCRIPT},
        {"16.6\nsoon\n16.7\n", CONTENT_CAPTURE},
        {"# Notes\n\nNothing here is a room.\nIt is version 2\nof my notes.\n", CONTENT_FOREIGN}};
    for (int i = 0; i < COUNT(files); i++) {
        scratch_write("file.txt", files[i].text);
        assert_int_equal(content_of(scratch_path("file.txt").text), files[i].content);
    }
}

TEST(a_key_that_is_let_go_in_the_menu_does_not_start_the_next_timer) {
    open_room("");
    rig_key(SDL_SCANCODE_LEFT, true);
    rig_type("Escape");
    rig_key(SDL_SCANCODE_LEFT, false);
    rig_choose("Restart");
    rig_wait(100);
    assert_true(rig.run->waiting);
}

TEST(requests_in_one_frame_see_what_the_earlier_ones_did) {
    rig_open("");
    rig_stroke(SDL_SCANCODE_RETURN);
    rig_tap(SDL_SCANCODE_R);
    assert_true(rig.game->room == 1 && rig.run->waiting);
    rig_stroke(SDL_SCANCODE_K);
    rig_tap(SDL_SCANCODE_RIGHT);
    assert_non_null(rig.run->attempt.flaw);
    rig_play_room(1, "assets/levels");
    rig_wait(1000);
    rig_stroke(SDL_SCANCODE_R);
    rig_stroke(SDL_SCANCODE_UP);
    rig_wait(1000);
    assert_true(rig.game->room == 1 && rig.run->jumps.latest.start_ns == rig.run->attempt.start_ns);
}

TEST(a_friend_who_changed_the_rules_on_the_way_does_not_win) {
    scratch_write("friend.txt", "0 right down\n1 set run_speed = 900\n");
    open_room("--ghost @friend.txt");
    walk_to_the_exit();
    assert_has(hud_verdict(rig.game).text, "No contest");
}

TEST(another_rooms_exit_sets_no_medals) {
    scratch_write("mine.inputs", "0 level\n|@E\n|##\n0 right down\n");
    open_room("");
    assert_int_equal(room_par_ns(rig.game->rooms, rig.game->room), 0);
}

TEST(nothing_done_while_watching_stops_or_spoils_the_players_own_run) {
    scratch_write("friend.txt", "0 right down\n");
    open_room("--ghost @friend.txt");
    rig_type("Left V M T K");
    rig_push((SDL_Event){
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 300, .y = 498}});
    rig_wait(10);
    assert_int_equal(rig.app->ui.held.verb, DO_SEEK);
    rig_choose("Stop watching");
    assert_false(rig.run->clock.paused || rig.run->attempt.flaw);
}

TEST(a_replay_that_is_recorded_and_moved_back_still_leaves_a_whole_recording) {
    rig_open("ferry --inputs assets/levels/ferry.inputs --record @again.txt");
    rig_wait(3000);
    rig_type("R");
    rig_close();
    const Script *script = script_of(file_text(scratch_path("again.txt").text));
    RunDef def = replay_of(script);
    assert_int_equal(run_hash(play_at(&def, fps(60))), script->hash);
}

TEST(a_recording_that_is_named_alone_says_when_it_will_close) {
    scratch_write("run.txt", file_text("tests/samples/v1/first-light.best"));
    rig_open("@run.txt");
    while (!rig.run->over) {
        rig_wait(100);
    }
    rig_wait(4000);
    assert_has(status(), "closes in 1 s");
    assert_false(rig.done);
    rig_wait(1000);
    assert_true(rig.done);
}

TEST(the_lab_says_when_it_spoils_a_run_and_never_restarts_one) {
    open_room("--set jump_height=56");
    rig_type("Left Tab M");
    assert_has(rig_said(), "sets no record");
    rig_type("Backspace");
    assert_true(rig.run->sim.stepper.method == METHOD_STEADY && rig.run->sim.attempts == 0);
}

TEST(a_result_stays_until_it_is_asked_to_go) {
    for (int way = 0; way < 3; way++) {
        rig_open("first-light");
        rig_play_room(1, "assets/levels");
        rig_tap(SDL_SCANCODE_UP); /* too soon to have been meant for the result */
        rig_wait(20000);
        rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        rig_wait(10);
        assert_int_equal(rig_widget("Try again")->look, LOOK_FACE);
        rig_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
        rig_click(40, 200); /* which brought the focus back */
        rig_wait(1000);
        assert_true(rig.run->sim.world.finished);
        if (way == 2) {
            rig_click_on("Go on", 0.5);
        } else {
            rig_tap(way ? SDL_SCANCODE_UP : SDL_SCANCODE_RETURN);
        }
        rig_wait(1000);
        assert_true(rig.game->room == 2 && rig.run->waiting && rig.game->curtain == 0);
    }
}

TEST(a_race_leaves_the_players_place_alone_and_leads_back_to_it) {
    rig_open("lifts");
    rig_open("ferry --ghost assets/levels/ferry.inputs");
    assert_string_equal(rig.app->saves.progress.last_room, "lifts");
    rig_play_room(room_called("ferry"), "assets/levels");
    rig_click_on("Go on", 0.5);
    rig_wait(1000);
    assert_int_equal(rig.game->room, room_called("lifts"));
}

TEST(a_run_that_cannot_count_is_not_sent) {
    open_room("");
    rig_type("Left P O P");
    walk_to_the_exit();
    assert_true(rig_widget("Send it")->dim);
    rig_choose("Send my run");
    assert_string_equal(rig_widget("Last run")->value, "does not count");
    assert_null(rig_focused());
}

TEST(stepping_a_replay_keeps_its_arc) {
    scratch_write("jump.inputs", "100 jump down\n3000 wait\n");
    rig_open("--inputs @jump.inputs --fps 20");
    rig_wait(1000);
    rig_type("Space");
    for (int i = 0; i < 2; i++) {
        rig_type(i ? "Left Left" : "Right");
        assert_int_equal(rig.game->arcs.count, 1);
        assert_near(rig.game->arcs.list->jump.height, 56, 1e-6);
    }
}

TEST(a_readme_is_said_to_be_no_file_of_ours) {
    scratch_write("README.md", file_text("README.md"));
    rig_open("");
    rig_drop("README.md");
    assert_has(rig_said(), "README.md: this is no file of Evenfall's");
}

TEST_MAIN(RIGGED(a_result_stays_until_it_is_asked_to_go),
          RIGGED(a_race_leaves_the_players_place_alone_and_leads_back_to_it),
          RIGGED(a_run_that_cannot_count_is_not_sent), RIGGED(stepping_a_replay_keeps_its_arc),
          RIGGED(a_readme_is_said_to_be_no_file_of_ours),
          RIGGED(a_key_that_is_let_go_in_the_menu_does_not_start_the_next_timer),
          RIGGED(requests_in_one_frame_see_what_the_earlier_ones_did),
          RIGGED(a_friend_who_changed_the_rules_on_the_way_does_not_win),
          RIGGED(another_rooms_exit_sets_no_medals),
          RIGGED(nothing_done_while_watching_stops_or_spoils_the_players_own_run),
          RIGGED(a_replay_that_is_recorded_and_moved_back_still_leaves_a_whole_recording),
          RIGGED(a_recording_that_is_named_alone_says_when_it_will_close),
          RIGGED(the_lab_says_when_it_spoils_a_run_and_never_restarts_one),
          RIGGED(a_timer_waits_for_the_first_press_so_that_the_same_play_ties),
          RIGGED(a_friends_wait_is_kept_if_the_run_needs_it),
          RIGGED(an_attempt_that_stops_counting_says_why_at_once_and_one_key_starts_a_clean_one),
          RIGGED(the_menus_restart_is_the_keys),
          RIGGED(a_stall_that_follows_a_restart_in_one_frame_spoils_the_new_attempt),
          RIGGED(the_ghost_keeps_to_the_timer_when_the_player_dies),
          RIGGED(a_recording_that_goes_on_past_the_exit_gives_a_room_its_medals),
          RIGGED(a_stall_limit_that_stops_time_says_so_and_can_be_raised_again),
          RIGGED(a_recording_can_be_paused_stepped_slowed_and_dragged),
          RIGGED(the_bar_lights_the_keys_that_are_down),
          RIGGED(watching_the_ghost_leaves_the_players_own_run_where_it_was),
          RIGGED(what_is_wrong_with_a_file_that_opens_is_said_on_screen),
          RIGGED(a_run_that_no_longer_beats_its_room_is_said_to_be_stale),
          RIGGED(a_faulty_file_is_taken_for_what_its_lines_look_like))
