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
    const Row *row = &menu()->rows[menu()->row];
    assert_has(row->label, "Overshoot");
    assert_has(row->value, time_text(time_ns).text);
    assert_int_equal(row->medal, MEDAL_GOLD);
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
        rig_type(menu()->row == menu()->count - 1 ? "Right" : "Down");
        rig_picture();
        rig_type("Return");
    }
}

TEST(a_long_chapter_scrolls_to_keep_the_chosen_room_in_sight) {
    for (int i = 0; i < 40; i++) {
        scratch_write(repeated(number_plain(i).text, "", 0, ".level"), "@E\n##\n");
    }
    rig_open("@");
    rig_choose("Rooms");
    rig_type("Up Up");
    assert_has(menu()->rows[menu()->row].label, "39.level");
    rig_click(100, 238); /* the lowest row that is shown */
    assert_int_equal(rig.game->room, BUILT_IN_ROOMS + 39);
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
    assert_string_equal(menu()->rows[menu()->row].label, "Options");
    int y = highlight_y();
    assert_int_equal(y, first_y + 14 * menu()->row);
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
    assert_string_equal(menu()->rows[menu()->row].label, "Options");
    rig_click(10, 100);
    assert_int_equal(rig.app->scene, SCENE_GAME);
}

TEST(each_option_is_kept_unless_it_says_that_it_is_not) {
    static Row changed[MAX_ROOMS];
    rig_open("");
    rig_choose("Options");
    int count = 0;
    for (; menu()->rows[count].adjusts; count++) {
        Row was = menu()->rows[count];
        rig_type("Right Down");
        changed[count] = menu()->rows[count];
        assert_string_not_equal(changed[count].value, was.value);
    }
    assert_int_equal(count, SETTING_COUNT + 4);
    rig_open("");
    rig_choose("Options");
    for (int i = 0; i < count; i++) {
        bool kept = SDL_strcmp(menu()->rows[i].value, changed[i].value) == 0;
        assert_int_equal(kept, !SDL_strstr(changed[i].label, "until you quit"));
    }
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
    assert_string_equal(menu()->rows[menu()->row].value, "W");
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
    assert_int_equal(menu()->count, 0);
    assert_has(menu()->footer, "None yet");
    rig_open("ferry");
    rig_play_room(room_called("ferry"), "assets/levels");
    int64_t best_ns = run_attempt_ns(rig.run);
    rig_open("lifts");
    rig_play_room(room_called("lifts"), "assets/levels");
    rig_choose("Send");
    assert_int_equal(menu()->count, 3);
    assert_string_equal(menu()->rows[0].label, "Last run: Lifts");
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

TEST_MAIN(RIGGED(enter_and_the_menu_continue_at_the_room_that_was_played_last),
          RIGGED(medals_are_set_by_the_shipped_run_which_earns_gold),
          RIGGED(the_room_list_reaches_every_room_and_the_sun_sinks_through_them),
          RIGGED(a_long_chapter_scrolls_to_keep_the_chosen_room_in_sight),
          RIGGED(the_row_that_is_lit_is_the_one_that_a_click_there_chooses),
          RIGGED(each_option_is_kept_unless_it_says_that_it_is_not),
          RIGGED(a_key_that_cannot_be_bound_says_so_and_one_that_can_is_kept),
          RIGGED(the_runs_to_send_are_named_and_none_is_from_the_playground),
          RIGGED(the_keys_page_opens_and_closes_with_its_key_and_shows_the_bindings))
