/* The menus, by keys and by mouse. */
#include "platform/file.h"
#include "rig.h"

static const Menu *menu(void) {
    return &rig.app->menu;
}

TEST(enter_and_the_menu_continue_at_the_room_that_was_played_last) {
    rig_open("ferry");
    for (int way = 0; way < 2; way++) {
        rig_open("");
        assert_int_equal(rig.game->room, ROOM_PLAYGROUND);
        if (way) {
            rig_choose("Continue");
        } else {
            rig_type("Return");
        }
        assert_int_equal(rig.game->room, room_called("ferry"));
    }
}

TEST(medals_are_set_by_the_shipped_run_which_earns_gold) {
    const int64_t par_ns = MILLISECONDS(10100);
    assert_int_equal(medal_for(par_ns, MILLISECONDS(12000)), MEDAL_GOLD); /* 11.615 s, rounded up */
    assert_int_equal(medal_for(par_ns, MILLISECONDS(12001)), MEDAL_SILVER);
    assert_int_equal(medal_for(par_ns, MILLISECONDS(16501)), MEDAL_BRONZE);
    assert_int_equal(medal_for(par_ns, MILLISECONDS(25501)), NO_MEDAL);
    assert_int_equal(medal_for(par_ns, 0), NO_MEDAL);
    rig_open("overshoot");
    rig_play_room(room_called("overshoot"), "assets/levels");
    int64_t time_ns = run_attempt_ns(rig.run);
    assert_int_equal(rig.game->result.par_ns, time_ns);
    rig_choose("Rooms");
    const Widget *row = rig_focused();
    assert_has(row->label, "Overshoot");
    assert_has(row->value, time_text(time_ns).text);
    assert_int_equal(row->which, MEDAL_GOLD);
    Tally tally = chapter_tally(rig.game->rooms, 0, &rig.app->saves.progress);
    assert_true(tally.timed == 1 && tally.best_ns == time_ns);
}

TEST(the_room_list_reaches_every_room_and_the_sun_sinks_through_them) {
    rig_open("");
    double evening = -1;
    for (int room = 0; room < BUILT_IN_ROOMS; room++) {
        assert_int_equal(rig.game->room, room);
        const Level *level = rig.run->sim.world.level;
        assert_true(level->evening > evening);
        assert_int_equal(hour_of(level->evening), rig.game->rooms->list[room].chapter);
        assert_true(level->field_count == 0 || *level->lesson);
        assert_true(room != 3 || level->field_count > 0);
        evening = level->evening;
        rig_choose("Rooms");
        const Rooms *rooms = rig.game->rooms;
        rig_type(rooms->list[room + 1].chapter != rooms->list[room].chapter ? "Right" : "Down");
        rig_picture();
        rig_type("Return");
    }
}

/* The top of the chosen row's gold edge. */
static int highlight_y(void) {
    rig_picture();
    for (int y = 0; y < 540 - 28; y++) {
        for (int x = 0; x < 480; x++) {
            Uint32 gold = ink_argb(INK_GOLD) & 0xffffff;
            if (rig_pixels[y][x] == gold && rig_pixels[y + 27][x + 3] == gold &&
                rig_pixels[y + 14][x + 5] == (ink_argb(INK_PLUM) & 0xffffff)) {
                return y / 2;
            }
        }
    }
    return -1;
}

TEST(the_row_that_is_lit_is_the_one_that_a_click_there_chooses) {
    rig_open("");
    rig_type("Escape");
    int first_y = highlight_y();
    rig_type("Up Up Up");
    assert_string_equal(rig_focused()->label, "Options");
    int y = highlight_y();
    assert_int_equal(y - first_y, rig_focused()->area.y - rig_widget("Resume")->area.y);
    rig_type("Down");
    rig_click(240, y + 7);
    assert_int_equal(menu()->id, MENU_OPTIONS);
    rig_type("Down");
    y = highlight_y();
    rig_click(340, y + 7);
    assert_int_equal(rig.app->saves.settings.volume, settings_default().volume + 1);
    rig_click(264, y + 7); /* the left arrow */
    assert_int_equal(rig.app->saves.settings.volume, settings_default().volume);
    rig_click(10, 100);
    assert_string_equal(rig_focused()->label, "Options");
    rig_click(10, 100);
    assert_int_equal(rig.app->scene, SCENE_GAME);
}

TEST(a_key_that_cannot_be_bound_says_so_and_one_that_can_is_kept) {
    rig_open("");
    rig_choose("Options");
    rig_choose("Jump");
    rig_type("Return");
    assert_has(rig_said(), "Return" MARKUP_END " cannot be bound");
    rig_type("F");
    assert_has(rig_said(), "next frame rate");
    assert_near(rig.app->pacing.cap, CAP_VSYNC, 0);
    rig_type("W");
    assert_string_equal(rig_focused()->value, "W");
    rig_open("");
    rig_type("Up");
    assert_int_equal(rig.run->jumps.count, 0);
    rig_type("W");
    assert_int_equal(rig.run->jumps.count, 1);
    rig_choose("Options");
    rig_choose("Reset keys");
    assert_int_equal(button_of(&rig.app->saves.settings.bindings, SDL_SCANCODE_UP), EF_JUMP);
}

TEST(the_runs_to_send_are_named_and_none_is_from_the_playground) {
    rig_open("");
    rig_play_room(ROOM_PLAYGROUND, "assets/levels");
    rig_choose("Send");
    assert_null(rig_focused());
    assert_has(menu()->footer, "None yet");
    rig_open("ferry");
    rig_play_room(room_called("ferry"), "assets/levels");
    int64_t best_ns = run_attempt_ns(rig.run);
    rig_open("lifts");
    rig_play_room(room_called("lifts"), "assets/levels");
    rig_choose("Send");
    assert_non_null(rig_widget("Best: Lifts"));
    assert_string_equal(rig_focused()->label, "Last run: Lifts");
    rig_in_scratch_folder(true);
    rig_choose("Best: Ferry");
    rig_in_scratch_folder(false);
    assert_has(rig_said(), "best run of Ferry");
    const Script *sent = script_of(file_text(scratch_path("evenfall-1.recording").text));
    RunDef def = replay_of(sent);
    assert_int_equal(def.end_ns, best_ns);
    assert_int_equal(run_hash(play_at(&def, fps(11))), sent->hash);
}

TEST(the_keys_page_opens_and_closes_with_its_key_and_shows_the_bindings) {
    rig_open("");
    rig_type("H");
    assert_true(rig.app->scene == SCENE_MENU && menu()->id == MENU_KEYS);
    uint64_t picture = rig_picture();
    bindings_assign(&rig.app->saves.settings.bindings, EF_SLOW, SDL_SCANCODE_Q);
    assert_int_not_equal(rig_picture(), picture);
    rig_type("H");
    assert_int_equal(rig.app->scene, SCENE_GAME);
    rig_choose("Quit");
    assert_true(rig.done);
}

TEST(a_long_chapter_scrolls_by_keys_and_by_the_wheel) {
    for (int i = 0; i < 40; i++) {
        scratch_write(phrase("%d.level", i).text, "@E\n##\n");
    }
    rig_open("");
    rig_choose("Rooms");
    rig_choose("My rooms");
    assert_int_equal(rig_widget("20")->look, LOOK_NONE);
    for (int i = 0; i < 5; i++) {
        rig_push((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
        rig_wait(10);
    }
    assert_true(rig_widget("20")->look && !rig_widget("8")->look);
    rig_type("Left Right Up Up Up Up");
    assert_string_equal(rig_focused()->label, "39");
    rig_click_on("38", 0.5);
    rig_choose("Play");
    assert_has(rig.game->rooms->list[rig.game->room].path, "38.level");
}

TEST(each_option_is_kept_unless_it_says_that_it_is_not) {
    Phrase changed[SETTING_COUNT + 4];
    rig_open("");
    rig_choose("Options");
    for (int i = 0; i < COUNT(changed); i++) {
        Phrase was = phrase("%s", rig_focused()->value);
        rig_type("Right");
        changed[i] = phrase("%s", rig_focused()->value);
        assert_string_not_equal(changed[i].text, was.text);
        rig_type("Down");
    }
    assert_int_equal(rig_focused()->kind, WIDGET_BUTTON);
    rig_open("");
    rig_choose("Options");
    for (int i = 0; i < COUNT(changed); i++) {
        bool kept = SDL_strcmp(rig_focused()->value, changed[i].text) == 0;
        assert_int_equal(kept, !SDL_strstr(rig_focused()->label, "until you quit"));
        rig_type("Down");
    }
}

/* No other widget may have come to the place of the one that was used. */
static void click_again_and_again(const char *words, int times) {
    Widget first = *rig_widget(words);
    for (int i = 0; i < times; i++) {
        rig_click(first.area.x + first.area.width - 3, first.area.y + first.area.height / 2);
        rig_focused();
        const Widget *now = ui_pointed(&rig.app->ui);
        assert_true(now && now->request.verb == first.request.verb &&
                    now->request.value == first.request.value);
    }
}

TEST(a_widget_keeps_its_place_while_it_is_used) {
    rig_open("");
    click_again_and_again("Rate", 3);
    assert_near(rig.app->pacing.cap, 30, 0);
    click_again_and_again("Method", METHOD_COUNT + 2);
    assert_int_equal(rig.run->sim.stepper.method, 2);
    click_again_and_again("Reset", 2);
    rig_type("F Escape");
    click_again_and_again("Reset", 2);
    assert_false(game_needs_reset(rig.game));
    rig_choose("Rooms");
    click_again_and_again("Dusk", 5);
    rig_open("lab --page race");
    click_again_and_again("compare", 3);
    rig_open("edit");
    rig_type("R");
    click_again_and_again("Right " KEY("+"), 3);
    assert_int_equal(editor_level(&rig.app->editor)->width, 33);
}

TEST(a_held_arrow_repeats_until_it_is_let_go) {
    const int *music = NULL;
    rig_open("");
    rig_choose("Options");
    music = &rig.app->saves.settings.music;
    Rect field = field_of(rig_widget("Music"));
    SDL_Event button = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                   .button = SDL_BUTTON_LEFT,
                                   .x = (int)(2 * field.x + 8),
                                   .y = (int)(2 * field.y + 8)}};
    rig_picture();
    rig_push(button);
    rig_wait(300);
    assert_int_equal(*music, settings_default().music - 1);
    rig_wait(200);
    assert_int_equal(*music, settings_default().music - 3);
    button.type = SDL_MOUSEBUTTONUP;
    rig_push(button);
    rig_wait(500);
    assert_int_equal(*music, settings_default().music - 3);
    app_handle(rig.app, (Event){.kind = EVENT_DOWN, .time_ns = rig.now_ns, .code = PAD_RIGHT});
    rig_wait(2000);
    assert_int_equal(*music, MAX_VOLUME);
}

TEST_MAIN(RIGGED(a_long_chapter_scrolls_by_keys_and_by_the_wheel),
          RIGGED(each_option_is_kept_unless_it_says_that_it_is_not),
          RIGGED(a_widget_keeps_its_place_while_it_is_used),
          RIGGED(a_held_arrow_repeats_until_it_is_let_go),
          RIGGED(enter_and_the_menu_continue_at_the_room_that_was_played_last),
          RIGGED(medals_are_set_by_the_shipped_run_which_earns_gold),
          RIGGED(the_room_list_reaches_every_room_and_the_sun_sinks_through_them),
          RIGGED(the_row_that_is_lit_is_the_one_that_a_click_there_chooses),
          RIGGED(a_key_that_cannot_be_bound_says_so_and_one_that_can_is_kept),
          RIGGED(the_runs_to_send_are_named_and_none_is_from_the_playground),
          RIGGED(the_keys_page_opens_and_closes_with_its_key_and_shows_the_bindings))
