/* Keys, pads and the window's life, through SDL's own event queue. */
#include "rig.h"
#include "view/sprites.h"

static const ef_player *player(void) {
    return &rig.run->sim.world.player;
}

static void assert_comes_to_rest(void) {
    rig_wait(200);
    assert_int_equal(rig.run->input.held, 0);
    assert_near(player()->vx, 0, 0);
}

TEST(two_keys_for_one_action_do_not_release_each_other) {
    rig_open("");
    rig_key(SDL_SCANCODE_UP, true);
    rig_wait(30);
    rig_tap(SDL_SCANCODE_SPACE);
    rig_wait(700);
    assert_int_equal(rig.run->jumps.count, 1);
    assert_near(rig.run->jumps.latest.height, 56, 1e-9);
    assert_int_equal(rig.game->arcs.count, 1);
}

TEST(losing_the_focus_pauses_and_leaves_no_key_stuck) {
    rig_open("");
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_wait(100);
    rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_wait(500);
    assert_int_equal(rig.run->clock.play_ns, MILLISECONDS(100));
    rig_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    assert_comes_to_rest();
}

TEST(a_pause_the_menu_and_the_lab_leave_no_key_stuck) {
    const SDL_Scancode toggles[] = {SDL_SCANCODE_P, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB};
    rig_open("");
    for (int i = 0; i < COUNT(toggles); i++) {
        rig_key(SDL_SCANCODE_RIGHT, true);
        rig_wait(100);
        rig_tap(toggles[i]);
        double x = player()->x;
        rig_wait(100);
        rig_key(SDL_SCANCODE_RIGHT, false);
        assert_near(player()->x, x, 0);
        rig_tap(toggles[i]);
        assert_comes_to_rest();
    }
}

TEST(no_release_is_lost_however_many_keys_move_in_one_frame) {
    rig_open("");
    for (int i = 0; i <= EF_INPUT_CAPACITY / 2; i++) {
        rig_key(SDL_SCANCODE_LEFT, true);
        rig_key(SDL_SCANCODE_X, i == 0);
        rig_key(SDL_SCANCODE_RIGHT, i % 2);
        rig_key(SDL_SCANCODE_LEFT, false);
    }
    assert_comes_to_rest();
}

TEST(minimised_the_game_stands_still) {
    rig_open("");
    rig_window_event(SDL_WINDOWEVENT_MINIMIZED);
    rig_wait(300);
    assert_true(rig.app->hidden);
    rig_window_event(SDL_WINDOWEVENT_RESTORED);
    rig_wait(50);
    assert_int_equal(rig.run->clock.play_ns, MILLISECONDS(50));
}

TEST(a_virtual_gamepad_plays_and_can_be_pulled_out) {
    rig_open("");
    /* A virtual pad has no labels, so this is all that can be seen of a Nintendo pad's jump. */
    assert_false(SDL_GetHintBoolean("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", SDL_TRUE));
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    rig_wait(20);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    rig_wait(80);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 0);
    rig_wait(600);
    assert_near(rig.run->jumps.latest.height, hop_height(&rig.run->sim.tuning.player.jump, 0.08),
                1e-3);

    const int tilts[][2] = {{7000, 0}, {9000, 0}, {20000, 1}, {9000, 1}, {7000, 0}, {-32768, -1}};
    for (int i = 0; i < COUNT(tilts); i++) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)tilts[i][0]);
        rig_wait(20);
        assert_int_equal(rig.run->sim.controls.run, tilts[i][1]);
    }
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    rig_wait(20);
    assert_int_equal(rig.run->sim.controls.run, -1);

    const int presses[][2] = {{SDL_CONTROLLER_BUTTON_START, SCENE_MENU},
                              {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SCENE_MENU},
                              {SDL_CONTROLLER_BUTTON_A, SCENE_GAME}};
    for (int i = 0; i < 2 * COUNT(presses); i++) {
        SDL_JoystickSetVirtualButton(pad, presses[i / 2][0], i % 2 == 0);
        rig_wait(20);
        assert_int_equal(rig.app->scene, presses[i / 2][1]);
    }
    assert_true(rig.run->attempt.start_ns > 0); /* that was Restart, and A did not also jump */
    assert_int_equal(rig.run->jumps.count, 1);

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 1);
    rig_wait(50);
    assert_true(player()->vx > 0);
    SDL_JoystickDetachVirtual(device);
    assert_comes_to_rest();
}

TEST(a_lost_device_or_a_resize_keeps_the_picture) {
    rig_open("");
    uint64_t picture = rig_picture();
    rig_push((SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    rig_frame();
    assert_null(rig.app->canvas.art.frame);
    assert_int_equal(rig_picture(), picture);
    SDL_SetWindowSize(rig.app->window.handle, 1500, 900);
    assert_true(app_draw(rig.app));
    SDL_SetWindowSize(rig.app->window.handle, 960, 540);
    assert_int_equal(rig_picture(), picture);
}

static void assert_shown(int width, int height, SDL_Rect want) {
    SDL_SetWindowSize(rig.app->window.handle, width, height);
    assert_true(app_draw(rig.app));
    assert_memory_equal(&rig.app->canvas.shown, &want, sizeof want);
    Point corner = canvas_from_window(&rig.app->canvas, want.x + want.w, want.y + want.h);
    assert_near(corner.x, SCREEN_WIDTH, 1e-9);
    assert_near(corner.y, SCREEN_HEIGHT, 1e-9);
}

TEST(the_picture_fills_the_window_unless_whole_scales_are_asked_for) {
    rig_open("");
    assert_shown(1360, 765, (SDL_Rect){0, 0, 1360, 765});
    assert_shown(944, 601, (SDL_Rect){0, 35, 944, 531});
    rig.app->saves.settings.scaling = SCALING_WHOLE;
    assert_shown(1500, 900, (SDL_Rect){30, 45, 1440, 810});
}

TEST(effects_and_drawing_never_touch_the_state) {
    RunDef def = scenario(file_text("assets/levels/playground.level"),
                          "0 right down\n0 slow down\n0 jump down\n", 1);
    def.tuning = tuning_preset(PRESET_DEFAULT);
    rig_open("");
    rig_key(SDL_SCANCODE_N, true);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_key(SDL_SCANCODE_X, true);
    rig_key(SDL_SCANCODE_Z, true);
    for (int frame = 0; frame < 20; frame++) {
        rig_wait(50);
        app_draw(rig.app);
    }
    assert_int_equal(run_hash(rig.run), run_hash(play_at(&def, fps(7))));
}

TEST(keys_step_the_cap_the_method_and_single_frames) {
    const double order[] = {10, 15, 30, 60, 120, 144, 240, CAP_NONE, CAP_VSYNC};
    rig_open("");
    for (int i = 0; i < COUNT(order); i++) {
        rig_tap(SDL_SCANCODE_F);
        assert_near(rig.app->pacing.cap, order[i], 0);
    }
    rig_tap(SDL_SCANCODE_P);
    int64_t paused_ns = rig.run->clock.play_ns;
    rig_tap(SDL_SCANCODE_PERIOD);
    assert_near(ns_to_ms(rig.run->clock.play_ns - paused_ns), 1000 / 60.0, 1e-6);
    assert_has(rig.run->attempt.flaw, "a frame at a time");
    rig_tap(SDL_SCANCODE_M);
    rig_tap(SDL_SCANCODE_T);
    assert_int_equal(rig.run->sim.stepper.method, METHOD_EULER);
    assert_string_equal(tuning_name(&rig.run->sim.tuning), "classic");
}

TEST(a_saved_level_is_reloaded_and_a_mistake_keeps_the_last_good_one) {
    scratch_write("my.level", "@\n#\n");
    rig_open("@my.level");
    scratch_write("my.level", "..@\n###\n");
    rig_wait(300);
    assert_near(player()->x, 40, 0);
    scratch_write("my.level", "..@\n#?###\n");
    rig_wait(300);
    assert_has(rig.app->level_file.mistake.text, "my.level:2: unknown tile '?'");
    assert_int_equal(rig.run->sim.world.level->width, 3);
    rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST); /* the editor has it */
    scratch_write("my.level", ".@\n##\n");
    rig_wait(300);
    assert_near(player()->x, 24, 0);
    assert_string_equal(rig.app->level_file.mistake.text, "");
}

TEST(a_saved_tuning_is_reloaded_under_the_set_options) {
    scratch_write("my.tuning", "");
    rig_open("--tuning @my.tuning --set jump_cut=0.1");
    scratch_write("my.tuning", "jump_height = 80\njump_cut = 1\n");
    rig_wait(300);
    scratch_write("my.tuning", "\njump_height = tall\n");
    rig_wait(300);
    assert_near(rig.run->sim.tuning.player.jump.height, 80, 0);
    assert_near(rig.run->sim.tuning.player.jump.cut, 0.1, 0);
    assert_has(rig.app->tuning_file.mistake.text, "my.tuning:2");
}

TEST(the_lab_takes_the_mouse_a_dropped_capture_and_hands_its_tuning_to_the_game) {
    rig_open("");
    const Lab *lab = &rig.app->lab;
    scratch_write("frames.csv", "FrameTime\n10\n250\n");
    rig_drop("frames.csv");
    rig_tap(SDL_SCANCODE_DOWN);
    assert_int_equal(lab->page, PAGE_CAPTURE);
    assert_int_equal(lab->state.capture.hitch.worst_ns, MILLISECONDS(250));
    rig_tap(SDL_SCANCODE_2); /* Curves */
    rig_click(159, 90);      /* the right end of jump_height */
    rig_tap(SDL_SCANCODE_LEFT);
    assert_near(lab->state.curves.height, 160, 1.01);
    rig_tap(SDL_SCANCODE_TAB);
    assert_near(rig.run->sim.tuning.player.jump.height, 159, 0);
    rig_tap(SDL_SCANCODE_TAB);
    rig_click(30, 247); /* Try it */
    assert_int_equal(rig.app->scene, SCENE_GAME);
    assert_near(rig.run->sim.tuning.player.jump.height, 159, 0);
}

TEST(a_letter_key_goes_by_its_place_only_in_another_script) {
    const SDL_Keycode letters[] = {0x131 /* Turkish ı */, 0x11f /* ğ */, 0x43a /* Cyrillic ka */};
    rig_open("");
    for (int i = 0; i < COUNT(letters); i++) {
        SDL_Event event = key_event(SDL_SCANCODE_R, true);
        event.key.keysym.sym = letters[i];
        rig_push(event);
        rig_wait(10);
        assert_int_equal(rig.run->sim.attempts, i == 2);
    }
}

TEST(twins_get_the_same_input_and_their_own_methods_error) {
    scratch_write("floor.level", "@\n#\n");
    rig_open("@floor.level --tuning classic");
    rig_type("N N N");
    rig_key(SDL_SCANCODE_UP, true);
    rig_wait(3000);
    const double errors[MAX_TWINS] = {32 / 10.0, -32 / 15.0, -32 / 60.0};
    for (int i = 0; i < MAX_TWINS; i++) {
        assert_near(rig.game->ghosts.twins[i].run.jumps.latest.height, 32 + errors[i], 1e-5);
    }
}

/* SDL's software renderer can stand in for a GPU, since it takes the same calls. */
TEST(our_own_drawing_gives_the_picture_that_textures_do) {
    static Uint32 ours[540][960];
    static const char *const rooms[] = {"playground", "treacle", "midnight", "lab"};
    for (int i = 0; i < COUNT(rooms); i++) {
        rig_open(rooms[i]);
        rig_type("Up Escape Escape");
        rig_wait(600);
        rig_picture();
        SDL_memcpy(ours, rig_pixels, sizeof ours);
        art_drop_textures(&rig.app->canvas.art);
        rig.app->canvas.software = false;
        rig_picture();
        int unlike =
            0; /* blending rounds a little differently, and so does a clipped sprite's edge */
        for (size_t byte = 0; byte < sizeof ours; byte++) {
            unlike += SDL_abs(((Uint8 *)ours)[byte] - ((Uint8 *)rig_pixels)[byte]) > 8;
        }
        assert_in_range(unlike, 0, 300);
    }
}

TEST(tiles_meet_at_a_scale_that_is_not_whole) {
    static Uint32 pixels[768][1365];
    rig_open("--window 1366x768");
    Canvas *canvas = &rig.app->canvas;
    assert_true(canvas_begin(canvas));
    canvas_fill(canvas, WHOLE_SCREEN, INK_RED);
    canvas_look_at(canvas, (Point){3.3, 7.7});
    for (int row = 0; row < 19; row++) {
        for (int column = 0; column < 32; column++) {
            Point middle = {cell_middle(column), cell_middle(row)};
            if (row % 3) {
                sprite_draw(canvas, SPRITE_ROCK, middle);
            } else {
                canvas_fill(canvas, (Rect){middle.x - 8, middle.y - 8, 16, 16}, INK_NIGHT);
            }
        }
    }
    canvas_end(canvas);
    SDL_RenderReadPixels(canvas->renderer, &canvas->shown, SDL_PIXELFORMAT_RGB888, pixels,
                         sizeof *pixels);
    int gaps = 0;
    for (int i = 0; i < 768 * 1365; i++) {
        gaps += (pixels[i / 1365][i % 1365] | 0xff000000) == ink_argb(INK_RED);
    }
    assert_int_equal(gaps, 0);
}

TEST_MAIN(RIGGED(our_own_drawing_gives_the_picture_that_textures_do),
          RIGGED(tiles_meet_at_a_scale_that_is_not_whole),
          RIGGED(twins_get_the_same_input_and_their_own_methods_error),
          RIGGED(a_letter_key_goes_by_its_place_only_in_another_script),
          RIGGED(two_keys_for_one_action_do_not_release_each_other),
          RIGGED(losing_the_focus_pauses_and_leaves_no_key_stuck),
          RIGGED(a_pause_the_menu_and_the_lab_leave_no_key_stuck),
          RIGGED(no_release_is_lost_however_many_keys_move_in_one_frame),
          RIGGED(minimised_the_game_stands_still),
          RIGGED(a_virtual_gamepad_plays_and_can_be_pulled_out),
          RIGGED(a_lost_device_or_a_resize_keeps_the_picture),
          RIGGED(the_picture_fills_the_window_unless_whole_scales_are_asked_for),
          RIGGED(effects_and_drawing_never_touch_the_state),
          RIGGED(keys_step_the_cap_the_method_and_single_frames),
          RIGGED(a_saved_level_is_reloaded_and_a_mistake_keeps_the_last_good_one),
          RIGGED(a_saved_tuning_is_reloaded_under_the_set_options),
          RIGGED(the_lab_takes_the_mouse_a_dropped_capture_and_hands_its_tuning_to_the_game))
