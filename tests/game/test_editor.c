/* What can be done on the editor's grid, and what it knows of a room. */
#include "editing.h"

#define SMALL "........\n........\n........\n.@....E.\n########\n"

static Tile tile_at(int column, int row) {
    return level_tile(room(), column, row);
}

TEST(the_palette_names_every_tile_and_each_paints_it) {
    edit_text(SMALL);
    for (int tile = TILE_COUNT - 1; tile >= 0; tile--) {
        const ToolKind *kind = tool_kinds;
        while (kind < tool_kinds + TOOL_COUNT - 1 && kind->tool != tile) {
            kind++;
        }
        push(kind->name);
        rig_focused();
        assert_has(editor_status(editor()).text, kind->name);
        dab(tile == TILE_START ? 0 : 3, 1);
        assert_int_equal(tile_at(tile == TILE_START ? 0 : 3, 1), tile);
    }
    assert_string_equal(room()->source, "........\n@.......\n........\n......E.\n########\n");
}

TEST(a_quick_stroke_has_no_gaps_and_is_undone_as_one) {
    edit_text(SMALL);
    drag(2, 0, 5, 3);
    const char *painted = "..#.....\n...#....\n....#...\n.@...#E.\n########\n";
    assert_string_equal(room()->source, painted);
    drag_with(SDL_BUTTON_RIGHT, (Cell){0, 4}, (Cell){7, 4});
    assert_int_equal(tile_at(4, 4), TILE_EMPTY);
    rig_type("Z");
    assert_string_equal(room()->source, painted);
    rig_type("Z");
    assert_string_equal(room()->source, SMALL);
    rig_type("Z");
    assert_has(rig_said(), "nothing to undo");
    rig_type("Y");
    assert_string_equal(room()->source, painted);
}

TEST(keys_alone_paint_a_box_and_erase) {
    edit_text(SMALL);
    rig_type("Tab Right Right Right Right Return F Up Up");
    rig_key(SDL_SCANCODE_SPACE, true);
    rig_type("Right Right Right Up Left");
    rig_key(SDL_SCANCODE_SPACE, false);
    rig_type("X");
    assert_string_equal(room()->source, ".==.....\n.===....\n........\n.@....E.\n########\n");
}

TEST(a_gamepad_chooses_a_tool_paints_and_plays) {
    static const int presses[] = {PAD_Y, PAD_DOWN, PAD_RIGHT, PAD_A, PAD_RIGHT, PAD_A, PAD_BACK};
    edit_text(SMALL);
    for (int i = 0; i < COUNT(presses); i++) {
        app_handle(rig.app, (Event){.kind = EVENT_DOWN, .time_ns = rig.now_ns, .code = presses[i]});
        app_handle(rig.app, (Event){.kind = EVENT_UP, .time_ns = rig.now_ns, .code = presses[i]});
    }
    assert_int_equal(tile_at(2, 3), TILE_SPIKES);
    assert_int_equal(rig.app->scene, SCENE_GAME);
}

TEST(a_change_that_would_be_no_room_is_refused_with_its_reason) {
    edit_text(SMALL);
    dab(1, 3);
    assert_has(rig_said(), "needs its start");
    push("Platform");
    drag(2, 0, 4, 1);
    dab(5, 1);
    assert_has(rig_said(), "not a rectangle");
    assert_int_equal(tile_at(5, 1), TILE_EMPTY);
    drag_with(SDL_BUTTON_RIGHT, (Cell){3, 0}, (Cell){3, 0});
    assert_string_equal(room()->source, SMALL);
}

TEST(a_field_is_dragged_out_and_bends_the_arc_as_the_maths_says) {
    rig_open("edit");
    hover(10, 11);
    assert_near(editor()->jump_height, 56, 0.01);
    push("Lag field");
    drag(20, 2, 2, 11);
    assert_has(room()->source, "field = 2 2 19 10 euler 10\n---\n");
    double gravity = 2 * 56 / (0.35 * 0.35);
    assert_near(editor()->jump_height, 0.4 * (gravity * 0.35 - gravity * 0.1 * 1.5), 0.01);
    push("euler");
    assert_near(editor()->jump_height, 0.3 * (gravity * 0.35 - gravity * 0.1 * 2), 0.01);
    push("Higher rate");
    push("Higher rate");
    push("Lower rate");
    assert_has(room()->source, "semi-implicit 12\n");
    drag(20, 11, 22, 9);
    assert_has(room()->source, "field = 2 2 21 8 semi-implicit 12\n---\n");
    push("Remove");
    assert_int_equal(room()->field_count, 0);
}

TEST(a_checkpoint_falls_to_the_floor_and_goes_with_it) {
    edit_text(SMALL);
    push("Checkpoint");
    dab(4, 0);
    assert_has(room()->source, "checkpoint = 4 3\n");
    drag_with(SDL_BUTTON_RIGHT, (Cell){4, 4}, (Cell){4, 4});
    assert_int_equal(room()->checkpoint_count, 0);
    assert_has(rig_said(), "checkpoint");
    dab(4, 0);
    assert_has(rig_said(), "on rock or a plank");
}

TEST(words_are_typed_mended_and_cancelled) {
    edit_text(SMALL);
    rig_type("N");
    assert_true(SDL_IsTextInputActive());
    type_text("Café #1é");
    rig_type("Backspace Left Left P Space");
    type_text("= ");
    rig_type("Return I");
    type_text("Hold {jump}");
    rig_type("Return N");
    type_text("xyz");
    rig_type("Escape");
    assert_false(SDL_IsTextInputActive());
    push("Sign");
    dab(3, 1);
    type_text("Go");
    push("Done");
    dab(3, 1);
    type_text(" on");
    push("Done");
    assert_string_equal(room()->source,
                        "name = Café = #1\nhint = Hold {jump}\nsign = 3 1 Go on\n---\n" SMALL);
    push("Eraser");
    dab(3, 1);
    assert_int_equal(room()->sign_count, 0);
}

TEST(resizing_carries_rock_on_and_moves_what_the_header_places) {
    edit_text("field = 0 1 2 2 euler 10 # lift\ncheckpoint = 3 1\nsign = 1.5 0 Hi\n---\n\n"
              "..C\n.@..E\n#####\n");
    rig_type("R");
    push("Left " KEY("+"));
    push("Top " KEY("+"));
    push("Bottom " KEY("+"));
    push("Right " KEY("−"));
    assert_string_equal(
        room()->source,
        "field = 1 2 2 2 euler 10 # lift\ncheckpoint = 4 2\nsign = 2.5 1 Hi\n---\n\n"
        ".....\n...C.\n..@..\n#####\n#####\n");
    for (int i = 0; i < 3; i++) {
        push("Left " KEY("−"));
    }
    assert_has(rig_said(), "the start is at that edge");
    assert_has(room()->source, "field = 0 2 1 2 euler");
}

TEST(one_key_plays_from_the_cursor_and_one_returns_with_the_path) {
    rig_open("edit");
    hover(10, 11);
    rig_type("Return");
    rig_wait(20);
    assert_int_equal(rig.app->scene, SCENE_GAME);
    assert_near(rig.run->sim.world.player.x, cell_middle(10), 0);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_wait(500);
    rig_key(SDL_SCANCODE_RIGHT, false);
    rig_type("Escape");
    assert_int_equal(rig.app->scene, SCENE_EDITOR);
    const Trail *path = &editor()->path;
    assert_near(path->dots[0].feet.x, cell_middle(10), 1);
    assert_near(path->dots[path->count - 1].feet.x, rig.run->sim.world.player.x, 6);
    assert_false(document_is_unsaved(&editor()->document));
}

static void run_to_the_exit(const char *key) {
    rig_type(key);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_wait(1500);
    rig_key(SDL_SCANCODE_RIGHT, false);
    assert_int_equal(rig.app->scene, SCENE_EDITOR);
}

TEST(a_jump_key_that_is_still_held_undoes_nothing) {
    edit_text(SMALL);
    dab(0, 0);
    rig_type("P");
    rig_key(SDL_SCANCODE_Z, true);
    rig_type("Escape");
    SDL_Event repeat = key_event(SDL_SCANCODE_Z, true);
    repeat.key.repeat = 1;
    rig_push(repeat);
    rig_wait(10);
    assert_int_equal(tile_at(0, 0), TILE_SOLID);
}

TEST(beating_it_by_hand_is_proof_only_from_the_start) {
    edit_text(SMALL);
    hover(4, 3);
    run_to_the_exit("Return");
    assert_int_equal(par_ns(), 0);
    run_to_the_exit("P");
    assert_has(rig_said(), "You beat it");
    assert_near(ns_to_ms(par_ns()), ns_to_ms(run_attempt_ns(rig.run)), 0);
}

TEST(the_answer_is_a_ghost_that_does_it_and_holds_until_the_room_plays_otherwise) {
    rig_open("edit");
    drag(12, 9, 12, 11);
    have_it_solved();
    assert_has(editor_status(editor()).text, "It can be beaten");
    int64_t time_ns = par_ns();
    rig_wait((int)ns_to_ms(time_ns) + 20);
    assert_true(editor()->answer.ghost.run.sim.world.finished);
    rig_picture();
    rig_type("N");
    type_text("Wall");
    rig_type("Return");
    assert_int_equal(par_ns(), time_ns);
    dab(12, 8);
    assert_int_equal(par_ns(), 0);
    rig_type("Z");
    assert_int_equal(par_ns(), time_ns);
}

TEST(it_claims_no_more_than_it_knows) {
    edit_text(".@..\n####\n");
    have_it_solved();
    assert_has(editor_status(editor()).text, "it has no exit");
    edit_text("#####\n#@#E#\n#####\n");
    have_it_solved();
    assert_has(editor_status(editor()).text, "cannot be beaten");
    edit_text("field = 1 1 1 1 euler 10\n---\n#####\n#@#E#\n#####\n");
    have_it_solved();
    assert_has(editor_status(editor()).text, "cannot be beaten");
    edit_text("...E\n...#\n...#\n...#\n...#\n...#\n@..#\n####\n");
    have_it_solved();
    assert_has(editor_status(editor()).text, "may still be one");
    assert_int_equal(cell_at(editor()->answer.report.furthest.x), 2);
    assert_true(editor()->answer.trail.count > 1);

    rig_picture();
}

TEST(a_long_search_goes_on_between_frames_and_can_be_stopped) {
    edit_text(file_text("assets/levels/midnight.level"));
    rig_type("B");
    int64_t moves = editor()->answer.report.moves;
    rig_wait(30);
    assert_true(editor()->answer.solver && editor()->answer.report.moves > moves);
    assert_has(editor_status(editor()).text, "Looking");
    rig_picture();
    rig_type("Escape");
    assert_null(editor()->answer.solver);
    assert_has(editor_status(editor()).text, "Stopped");
}

static void touch(Uint32 type, Point at) {
    pointer(type, SDL_BUTTON_LEFT, SDL_TOUCH_MOUSEID, at);
}

TEST(one_finger_paints_and_two_scroll) {
    rig_open("edit overshoot");
    touch(SDL_MOUSEBUTTONDOWN, (Point){1, 1});
    touch(SDL_MOUSEBUTTONUP, (Point){1, 1});
    push("Tools");
    push("Spring");
    touch(SDL_MOUSEBUTTONDOWN, on_screen(5, 9));
    touch(SDL_MOUSEBUTTONUP, on_screen(5, 9));
    assert_int_equal(tile_at(5, 9), TILE_SPRING);
    /* A second finger turns the stroke into a scroll. */
    touch(SDL_MOUSEBUTTONDOWN, on_screen(6, 9));
    app_handle(rig.app, (Event){.kind = EVENT_SCROLL, .scroll = {40, 0}, .touch = true});
    assert_int_equal(tile_at(6, 9), TILE_EMPTY);
    assert_near(editor()->camera.x, 40, 0);
}

TEST(no_jumble_of_keys_and_clicks_leaves_a_room_that_undo_cannot_restore) {
    static const char *const keys[] = {"Up", "Down", "Left", "Right", "Space", "X",
                                       "W",  "W",    "Z",    "Y",     "F",     "R",
                                       "N",  "T",    "Tab",  "Delete"};
    ef_rng rng = {7};
    rig_open("edit patchwork");
    const Level *first = level_of(room()->source);
    for (int i = 0; i < 1500; i++) {
        uint32_t pick = ef_rng_next(&rng) % 24;
        Point at = {ef_rng_next(&rng) % SCREEN_WIDTH, BAR_HEIGHT + ef_rng_next(&rng) % 257};
        if (pick < COUNT(keys)) {
            rig_type(keys[pick]);
        } else if (pick == 16) {
            type_text("ж");
        } else {
            pointer(pick < 20   ? SDL_MOUSEMOTION
                    : pick < 22 ? SDL_MOUSEBUTTONDOWN
                                : SDL_MOUSEBUTTONUP,
                    SDL_BUTTON_LEFT, 0, at);
        }
        if (i % 50 == 0) {
            rig_picture();
        }
    }
    assert_true(editor()->document.count > 20);
    while (document_travel(&editor()->document, -1)) {
    }
    assert_string_equal(room()->source, first->source);
}

TEST(a_cancelled_edit_leaves_redo) {
    edit_text(SMALL);
    dab(0, 0);
    rig_type("Z N");
    type_text("x");
    rig_type("Escape Y");
    assert_string_equal(room()->name, "");
    assert_int_equal(tile_at(0, 0), TILE_SOLID);
}

TEST(the_first_version_outlasts_any_number_of_changes) {
    edit_text(SMALL);
    for (int i = 0; i < MAX_VERSIONS + 5; i++) {
        editor_request(editor(), ASK(EDIT_EVENING, 0));
    }
    while (document_travel(&editor()->document, -1)) {
    }
    assert_string_equal(room()->source, SMALL);
}

TEST(playing_the_same_text_again_keeps_no_new_level) {
    edit_text(SMALL);
    hover(4, 3);
    rig_type("P Escape Return Escape");
    const Level *newest = rig.game->rooms->levels;
    rig_type("P Escape Return Escape");
    assert_ptr_equal(rig.game->rooms->levels, newest);
    assert_int_equal(rig.app->scene, SCENE_EDITOR);
}

TEST(words_keep_their_quotes) {
    static const char *const hints[] = {"\"Go\"", "\"\"Go\"\"", "\"a\" \"b\"", "\"\"", "\"", "\"a"};
    for (int i = 0; i < COUNT(hints); i++) {
        edit_text(SMALL);
        rig_type("I");
        type_text(hints[i]);
        rig_type("Return S");
        assert_string_equal(level_of(scratch_text("mine.level"))->hint, hints[i]);
    }
}

TEST(losing_the_only_exit_is_said_and_a_small_room_stays_in_view) {
    edit_text(SMALL);
    drag_with(SDL_BUTTON_RIGHT, (Cell){6, 3}, (Cell){6, 3});
    assert_has(rig_said(), "only exit");
    rig_type("Z R");
    push("Bottom " KEY("+"));
    push("Right " KEY("−"));
    push("Right " KEY("−"));
    assert_has(rig_said(), "only exit");
    rig_type("Left");
    assert_has(editor_status(editor()).text, "no exit");
    assert_true(editor()->camera.x <= 0 && editor()->camera.y <= -BAR_HEIGHT);
    rig_type("S");
    assert_has(rig_said(), "it has no exit");
}

TEST(the_mark_of_a_search_is_at_the_wall_and_not_at_the_spikes_before_it) {
    edit_text("..............#E\n..............##\n..............##\n..............##\n............"
              "..##\n@.........^^..##\n################\n");
    have_it_solved();
    assert_int_equal(cell_at(editor()->answer.report.furthest.x), 13);
    uint64_t marked = rig_picture();
    editor()->answer.report.furthest.x -= 4 * TILE_SIZE;
    assert_int_not_equal(rig_picture(), marked);
}

TEST(a_zoom_makes_tiles_larger_and_a_stroke_lands_under_the_pointer) {
    rig_open("edit overshoot");
    for (int zoom = 2; zoom <= MOST_ZOOM; zoom++) {
        Cell cell = editor()->cursor;
        rig_type("M");
        assert_near(on_screen(cell.column + 1, 0).x - on_screen(cell.column, 0).x, zoom * TILE_SIZE,
                    1e-9);
        rig_picture();
        Point at = on_screen(cell.column + 1, cell.row - 1);
        Uint32 sky = rig_pixels[(int)(2 * at.y)][(int)(2 * at.x)];
        dab(cell.column + 1, cell.row - 1);
        hover(cell.column, cell.row);
        assert_int_equal(tile_at(cell.column + 1, cell.row - 1), TILE_SOLID);
        rig_picture();
        assert_int_not_equal(rig_pixels[(int)(2 * at.y)][(int)(2 * at.x)], sky);
        rig_type("Z");
    }
    app_handle(rig.app, (Event){.kind = EVENT_SCROLL, .spread = -0.17, .touch = true});
    assert_int_equal(editor()->zoom, 1);
}

TEST_MAIN(RIGGED(the_mark_of_a_search_is_at_the_wall_and_not_at_the_spikes_before_it),
          RIGGED(a_zoom_makes_tiles_larger_and_a_stroke_lands_under_the_pointer),
          RIGGED(a_cancelled_edit_leaves_redo),
          RIGGED(the_first_version_outlasts_any_number_of_changes),
          RIGGED(playing_the_same_text_again_keeps_no_new_level), RIGGED(words_keep_their_quotes),
          RIGGED(losing_the_only_exit_is_said_and_a_small_room_stays_in_view),
          RIGGED(the_palette_names_every_tile_and_each_paints_it),
          RIGGED(a_quick_stroke_has_no_gaps_and_is_undone_as_one),
          RIGGED(keys_alone_paint_a_box_and_erase),
          RIGGED(a_gamepad_chooses_a_tool_paints_and_plays),
          RIGGED(a_change_that_would_be_no_room_is_refused_with_its_reason),
          RIGGED(a_field_is_dragged_out_and_bends_the_arc_as_the_maths_says),
          RIGGED(a_checkpoint_falls_to_the_floor_and_goes_with_it),
          RIGGED(words_are_typed_mended_and_cancelled),
          RIGGED(resizing_carries_rock_on_and_moves_what_the_header_places),
          RIGGED(one_key_plays_from_the_cursor_and_one_returns_with_the_path),
          RIGGED(a_jump_key_that_is_still_held_undoes_nothing),
          RIGGED(beating_it_by_hand_is_proof_only_from_the_start),
          RIGGED(the_answer_is_a_ghost_that_does_it_and_holds_until_the_room_plays_otherwise),
          RIGGED(it_claims_no_more_than_it_knows),
          RIGGED(a_long_search_goes_on_between_frames_and_can_be_stopped),
          RIGGED(one_finger_paints_and_two_scroll),
          RIGGED(no_jumble_of_keys_and_clicks_leaves_a_room_that_undo_cannot_restore))
