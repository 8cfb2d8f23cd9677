/* Finding one's way: from the playground to the rooms, back to them, and through their list. */
#include "profile/rooms.h"
#include "rig.h"

static const char *said(void) {
    return rig.shared->notice.message.text;
}

TEST(leaving_the_playground_puts_the_method_and_cap_back_and_says_so) {
    rig_open("");
    rig_type("F F M");
    assert_near(rig.shared->pacing.cap, 10, 0);
    rig_enter(1);
    assert_int_equal(rig.run->sim.stepper.method, METHOD_STEADY);
    assert_near(rig.shared->pacing.cap, CAP_VSYNC, 0);
    assert_has(said(), "Put back");
    assert_null(rig.shared->journey.attempt.void_reason);
    rig_type("M");
    rig_enter(2); /* what is chosen in a room stays */
    assert_int_equal(rig.run->sim.stepper.method, METHOD_EULER);
}

TEST(shift_steps_backwards_and_one_key_resets_both_anywhere) {
    rig_open("");
    rig_key(SDL_SCANCODE_LSHIFT, true);
    rig_type("F M");
    rig_key(SDL_SCANCODE_LSHIFT, false);
    assert_near(rig.shared->pacing.cap, 240, 0);
    assert_int_equal(rig.run->sim.stepper.method, METHOD_COUNT - 1);
    rig_type("Escape Backspace");
    assert_near(rig.shared->pacing.cap, CAP_VSYNC, 0);
    assert_int_equal(rig.run->sim.stepper.method, METHOD_STEADY);
}

TEST(enter_and_the_menu_continue_only_when_there_is_progress) {
    rig_open("");
    rig_type("Return");
    assert_int_equal(rig.shared->journey.room, ROOM_PLAYGROUND);
    scratch_write("progress.txt", "evenfall progress 1\nfirst-light.cleared = yes\n");
    const char *const ways[] = {"Return", "Escape Down Down Return"};
    for (int i = 0; i < COUNT(ways); i++) {
        rig_open("");
        assert_int_equal(rig.shared->journey.room, ROOM_PLAYGROUND);
        rig_type(ways[i]);
        assert_int_equal(rig.shared->journey.room, 2);
    }
}

static uint64_t picture_after_a_while(const char *hint, const char *field) {
    scratch_write("my.level", repeated(hint, field, 1, "---\n@...\n####\n"));
    rig_open("@my.level");
    rig_wait(8000);
    return rig_picture();
}

TEST(a_hint_goes_away_unless_the_room_has_fields) {
    const char *hint = "hint = Think\n";
    const char *field = "field = 2 0 1 1 euler 10\n";
    assert_int_equal(picture_after_a_while(hint, ""), picture_after_a_while("", ""));
    assert_int_not_equal(picture_after_a_while(hint, field), picture_after_a_while("", field));
}

TEST(medals_are_set_by_the_shipped_run_which_earns_gold) {
    const int64_t par_ns = MILLISECONDS(10100);
    assert_int_equal(medal_for(par_ns, MILLISECONDS(12000)), MEDAL_GOLD); /* 11.615 s, rounded up */
    assert_int_equal(medal_for(par_ns, MILLISECONDS(12001)), MEDAL_SILVER);
    assert_int_equal(medal_for(par_ns, MILLISECONDS(16501)), MEDAL_BRONZE);
    assert_int_equal(medal_for(par_ns, MILLISECONDS(25501)), NO_MEDAL);
    assert_int_equal(medal_for(par_ns, 0), NO_MEDAL);
    rig_open("overshoot");
    rig_play_room(3, "assets/levels");
    const Result *result = &rig.shared->journey.latest;
    assert_int_equal(result->par_ns, result->time_ns);
    Tally tally = chapter_tally(rig.shared->rooms, 0, &rig.shared->saves.progress);
    assert_true(tally.rooms == 8 && tally.timed == 1 && tally.best_ns == result->time_ns);
}

TEST(the_room_list_reaches_every_room_and_the_sun_sinks_through_them) {
    rig_open("");
    double evening = -1;
    for (int room = 0; room < BUILT_IN_ROOMS; room++) {
        assert_int_equal(rig.shared->journey.room, room);
        const Level *level = rig.run->sim.world.level;
        assert_true(level->evening > evening);
        assert_int_equal(hour_of(level->evening), rig.shared->rooms->list[room].chapter);
        assert_int_equal(level->field_count > 0, *level->lesson != 0);
        evening = level->evening;
        rig_type("Escape Down Down Return Down");
        assert_int_equal(rig.director->scene, SCENE_ROOMS);
        if (rig.director->menus[SCENE_ROOMS].row < room) {
            rig_type("Right"); /* Down went round to the top of this chapter */
        }
        rig_picture();
        rig_type("Return");
    }
}

TEST_MAIN(RIGGED(leaving_the_playground_puts_the_method_and_cap_back_and_says_so),
          RIGGED(shift_steps_backwards_and_one_key_resets_both_anywhere),
          RIGGED(enter_and_the_menu_continue_only_when_there_is_progress),
          RIGGED(a_hint_goes_away_unless_the_room_has_fields),
          RIGGED(medals_are_set_by_the_shipped_run_which_earns_gold),
          RIGGED(the_room_list_reaches_every_room_and_the_sun_sinks_through_them))
