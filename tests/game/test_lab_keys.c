/* The lab as a whole, driven by keys, a mouse and a finger. */
#include "rig.h"

#include <string.h>

static Lab *lab;

/* With one control set, unless `setting` is empty. */
static void open_page(const char *name, const char *setting) {
    rig_open(phrase("lab --page %s%s%s", name, *setting ? " --control " : "", setting).text);
    lab = &rig.app->lab;
}

static double jump_height(void) {
    return game_setup(rig.game).tuning.player.jump.height;
}

static uint64_t picture_of(Rect area) {
    uint64_t hash = 0;
    rig_picture();
    for (int y = 2 * (int)area.y; y < 2 * (area.y + area.height); y++) {
        for (int x = 2 * (int)area.x; x < 2 * (area.x + area.width); x++) {
            hash = hash * 1000003 + rig_pixels[y][x];
        }
    }
    return hash;
}

static void assert_runs(bool runs) {
    int64_t before_ns = lab->shown_ns;
    rig_wait(50);
    assert_int_equal(lab->shown_ns - before_ns, runs ? MILLISECONDS(50) : 0);
}

TEST(every_page_that_moves_can_be_paused_and_every_page_has_help) {
    open_page("race", "");
    for (int page = 0; page < PAGE_COUNT; page++) {
        rig_tap((SDL_Scancode)(SDL_SCANCODE_1 + page));
        assert_int_equal(lab->page, page);
        assert_runs(true);
        rig_type("P");
        uint64_t paused = rig_picture();
        assert_runs(rig_widget("pause")->dim);
        rig_type("H");
        assert_int_not_equal(rig_picture(), paused);
        assert_runs(false);
        rig_type("Escape");
        assert_int_equal(rig_picture(), paused);
        rig_type("P");
        assert_runs(true);
    }
    rig_type("Escape");
    assert_int_equal(rig.app->scene, SCENE_GAME);
}

TEST(a_frame_advance_is_a_sixtieth_and_the_mouse_works_the_pause) {
    open_page("spiral", "");
    rig_type("O");
    assert_runs(false);
    assert_int_equal(lab->state.spiral.now_ns, EF_SECOND_NS / 60);
    rig_click_on("pause", 0.5);
    assert_runs(true);
}

TEST(a_page_follows_the_games_method_and_tuning) {
    rig_open("lab --page curves --set jump_height=100");
    lab = &rig.app->lab;
    assert_near(lab->state.curves.height, 100, 1e-6);
    rig_type("1 M");
    assert_int_equal(lab->state.race.lanes[0].follower.run.sim.stepper.method, METHOD_EULER);
}

TEST(the_controls_work_while_a_recording_plays_and_leave_it_alone) {
    rig_open("powder --inputs assets/levels/powder.inputs");
    rig_type("Tab 2 M");
    rig_click_on("jump_height", 1);
    assert_int_equal(rig.app->lab.bench.def.method, METHOD_EULER);
    assert_near(rig.app->lab.bench.def.tuning.player.jump.height, 160, 0);
    assert_true(rig_widget("Try it")->dim);
    assert_has(rig_widget("Try it")->hint, "while a recording plays");
    assert_true(rig.run->sim.stepper.method == METHOD_STEADY && !rig.run->attempt.flaw);
}

TEST(bullet_time_alone_does_not_take_over_the_race) {
    open_page("race", "");
    rig_key(SDL_SCANCODE_LSHIFT, true);
    rig_wait(10);
    assert_int_equal(lab->state.race.act, ACT_FULL_JUMP);
    rig_type("Up");
    rig_wait(10);
    assert_true(lab->state.race.act == ACT_LIVE &&
                lab->state.race.truth.follower.run.sim.controls.slow);
}

TEST(the_input_page_times_your_own_press_inside_one_slow_frame) {
    open_page("input", "");
    const InputPage *page = &lab->state.input;
    rig_pass(110);
    rig_key(SDL_SCANCODE_SPACE, true);
    rig_pass(63);
    rig_key(SDL_SCANCODE_SPACE, false);
    rig_pass(100);
    rig_frame();
    assert_true(page->live && page->hops[READ_POLLING].lost);
    assert_int_equal(page->press.up_ns - page->press.down_ns, MILLISECONDS(63));
    assert_near(page->hops[READ_STAMPS].height, hop_height(&page->jump, 0.063), 1e-3);
    assert_near(page->hops[READ_CALLBACKS].height, 14, 1e-3);
}

TEST(the_clamp_reaches_the_clamped_clock_from_keys_and_the_command_line) {
    open_page("time", "clamp=70");
    rig_type("Down Left Left");
    assert_near(lab->state.time.chart.lead[CLOCK_CLAMPED][PATTERN_FRAMES - 1], 0.05 - 0.4, 1e-9);
}

static void point(EventKind kind, double x, double y) {
    app_handle(rig.app, (Event){.kind = kind, .time_ns = rig.now_ns, .x = 2 * x, .y = 2 * y});
    rig_wait(10);
}

TEST(a_slider_follows_the_mouse_on_its_track_and_not_on_its_name) {
    open_page("curves", "");
    rig_click_on("jump_height", 0.3);
    assert_string_equal(rig_focused()->label, "jump_height");
    assert_near(jump_height(), 56, 0);
    Rect area = rig_focused()->area;
    point(EVENT_MOUSE_DOWN, area.x + area.width - 1, area.y + 5);
    assert_near(jump_height(), 160, 0);
    point(EVENT_MOUSE_MOVE, 0, 200);
    point(EVENT_MOUSE_UP, 0, 200);
    point(EVENT_MOUSE_MOVE, 150, 90);
    assert_near(lab->state.curves.height, 8, 1e-6);
    rig_click_on("Try it", 0.5);
    assert_true(rig.app->scene == SCENE_GAME && jump_height() == 8);
}

TEST(a_slider_never_moves_against_the_key) {
    rig_open("lab --page curves --tuning classic"); /* whose max_fall_speed is past the end */
    rig_click_on("max_fall_speed", 0);
    rig_type("Right");
    assert_near(game_setup(rig.game).tuning.player.jump.max_fall_speed, 10000, 0);
    rig_type("Left");
    assert_near(game_setup(rig.game).tuning.player.jump.max_fall_speed, 1000, 0);
}

TEST(every_control_can_be_stepped_and_every_page_has_figures_for_a_phone) {
    for (int page = 0; page < PAGE_COUNT; page++) {
        open_page(page_names[page], "lanes=methods");
        const Ui *ui = &rig.app->ui;
        int figures = 0;
        rig_wait(2000);
        for (int i = ui->count - 1; i >= 0; i--) {
            const Widget *widget = &ui->list[i];
            Phrase before = phrase("%s", widget->value);
            figures += widget->style && !widget->request.verb &&
                       strpbrk(phrase("%s%s", widget->label, widget->value).text, "0123456789");
            if (widget->kind && widget->request.verb != DO_PAGE && !widget->dim) {
                Request request = widget->request;
                request.step = widget->share < 0.5 ? 1 : -1;
                app_request(rig.app, request, rig.now_ns);
                rig_wait(10);
                assert_string_not_equal(widget->value, before.text);
            }
        }
        assert_true(figures >= 2);
    }
}

static void drop(const char *text) {
    scratch_write("capture.csv", text);
    rig_drop("capture.csv");
    rig_wait(10);
}

static Phrase link;

static void add_to_link(const char *option, const char *value) {
    phrase_add(&link, "%s=%s&", option, value);
}

TEST(a_dropped_capture_is_jumped_on_and_each_of_its_programs_can_be_chosen) {
    open_page("race", "");
    drop("Application,FrameTime\nchat,7\ngame,16\nchat,7\nchat,8\ngame,120\nidle,0\n");
    assert_int_equal(lab->page, PAGE_CAPTURE);
    assert_int_equal(lab->state.capture.hitch.worst_ns, MILLISECONDS(8));
    rig_tap(SDL_SCANCODE_RIGHT);
    assert_int_equal(lab->state.capture.hitch.worst_ns, MILLISECONDS(120));
    assert_true(lab->state.capture.hitch.outcomes[METHOD_EULER].jump.height > 60);
    assert_string_equal(lab->state.capture.played.capture.warning.text, "");
    rig_tap(SDL_SCANCODE_3);
    assert_string_equal(lab->state.time.played.capture.stream, "game");
    rig_tap(SDL_SCANCODE_RIGHT);
    assert_has(lab->state.time.played.capture.warning.text, "0 ms");
    assert_false(lab_link(lab, add_to_link));
}

TEST(a_captures_warning_stays_on_the_page_and_its_verdict_fits) {
    const Rect line = {0, PAGE_TOP + 14, SCREEN_WIDTH, LINE_HEIGHT};
    open_page("race", "");
    drop("16667\n33333\n");
    uint64_t warned = picture_of(line);
    rig.app->notice.left_ns = 0;
    lab->state.capture.played.capture.warning.text[0] = '\0';
    assert_int_not_equal(picture_of(line), warned);

    HitchJump *hitch = &lab->state.capture.hitch;
    hitch->worst_ns = 888800000;
    hitch->worst_at = 8888.8;
    hitch->outcomes[METHOD_SEMI_IMPLICIT].jump.height = 888.8;
    hitch->outcomes[METHOD_STEADY].jump.height = 160;
    assert_near(text_height(&rig.app->canvas, PAGE_RIGHT - PAGE_LEFT, hitch_verdict(hitch).text),
                2 * LINE_HEIGHT, 0);
}

TEST(steady_is_the_name_of_a_method_and_of_no_other_choice) {
    for (int id = 0; id < CONTROL_COUNT; id++) {
        Control control = control_at(id);
        for (int i = 0; control.words && i < control.count; i++) {
            assert_false(strstr(control.words[i], "steady") || strstr(control.titles[i], "steady"));
        }
    }
}

TEST(one_of_anything_is_not_plural) {
    open_page("race", "");
    drop("FrameType,FrameTime\nAMD AFMF,0\nApplication,16\n");
    assert_has(capture_describe(&lab->bench.capture).text,
               "1 frame, longest 16 ms, 1 generated frame left");
}

static bool has_glyph(long code) {
    SDL_Rect cell = glyph_cell(&rig.app->canvas.art.glyphs, code);
    SDL_Rect box = glyph_cell(&rig.app->canvas.art.glyphs, 0xfffd);
    return cell.w > 0 && !SDL_RectEquals(&cell, &box);
}

TEST(a_name_may_be_in_latin_1_greek_or_cyrillic_and_other_letters_are_a_mark) {
    rig_open("");
    static const long ranges[][2] = {{'!', '~'},     {0xa1, 0xff},    {0x388, 0x38a},
                                     {0x38e, 0x3a1}, {0x3a3, 0x3ce},  {0x400, 0x45f},
                                     {0x490, 0x491}, {0x25c0, 0x25c0}};
    for (int i = 0; i < COUNT(ranges); i++) {
        for (long code = ranges[i][0]; code <= ranges[i][1]; code++) {
            assert_true(has_glyph(code));
        }
    }
    assert_false(has_glyph(0x142) || has_glyph(0x3a2) || has_glyph(0x492) || has_glyph(0x65e5));
}

static const char *link_here(void) {
    link = (Phrase){""};
    lab_link(lab, add_to_link);
    return link.text;
}

TEST(every_control_is_set_and_goes_into_a_link) {
    static const char *const settings[][2] = {
        {"race", "lanes=methods"}, {"curves", "rate=240"},  {"time", "frames=stall"},
        {"time", "clamp=250"},     {"time", "scale=0.35"},  {"camera", "show=bombs"},
        {"camera", "p=0.001"},     {"tunnel", "speed=600"}, {"tunnel", "platform=9"},
        {"spiral", "cost=0.9"},    {"judder", "steps=20"},  {"judder", "display=75"},
        {"judder", "slowdown=1"}};
    for (int i = 0; i < COUNT(settings); i++) {
        open_page(settings[i][0], settings[i][1]);
        assert_has(link_here(), settings[i][1]);
        rig_tap(lab->page == PAGE_SPIRAL ? SDL_SCANCODE_1 : SDL_SCANCODE_7);
        assert_null(strstr(link_here(), settings[i][1]));
    }
    open_page("time", "frames=Even");
    assert_has(link_here(), "page=time&control=frames=even&");
}

TEST(a_control_that_cannot_be_set_so_says_what_it_takes) {
    static const char *const cases[][2] = {{"rate=11", "5, 10, 15, 30, 60, 144, 240"},
                                           {"frames=capture", "hitch or stall"},
                                           {"platform=0", "from 1 to 32"},
                                           {"colour=red", "display or slowdown"},
                                           {"clamp", "no '='"}};
    for (int i = 0; i < COUNT(cases); i++) {
        char setting[32];
        snprintf(setting, sizeof setting, "%s", cases[i][0]);
        ControlValues values = {0};
        Problem problem;
        assert_false(control_read(setting, &values, &problem));
        assert_has(problem.text, cases[i][1]);
    }
}

TEST(every_control_says_what_it_does_and_no_text_runs_off_the_page) {
    const Rect margin = {PAGE_RIGHT + 2, 0, SCREEN_WIDTH - PAGE_RIGHT - 2, SCREEN_HEIGHT};
    open_page("race", "");
    uint64_t clear = picture_of((Rect){0, 0, margin.width, margin.height});
    for (int page = 0; page < PAGE_COUNT; page++) {
        open_page(page_names[page], "lanes=methods");
        const Ui *ui = &rig.app->ui;
        double room = rig_widget("copy code")->area.x - PAGE_LEFT;
        for (const Widget *widget = ui->list; widget < ui->list + ui->count; widget++) {
            if (widget->look && widget->request.verb) {
                point(EVENT_MOUSE_MOVE, widget->area.x + 1, widget->area.y + 1);
                assert_string_equal(ui->list[ui->count - 1].label, widget->hint);
                assert_in_range(text_width(ui->canvas, widget->hint), 40,
                                room - text_width(ui->canvas, "↑ ↓ choose   ← → "));
            }
        }
        for (int topic = 0; topic < TOPIC_COUNT; topic++) {
            lab->bench.values[CONTROL_SHOW] = topic;
            assert_int_equal(picture_of(margin), clear);
        }
    }
}

TEST(a_key_is_named_only_where_it_works) {
    open_page("race", "");
    rig_type("R V R");
    assert_true(lab->bench.values[CONTROL_LANES] == 1 && lab->bench.values[CONTROL_RATE] == 15);
    assert_string_equal(rig_widget("compare")->key, "V");
    bindings_assign(&rig.app->saves.settings.bindings, 0, SDL_SCANCODE_V);
    rig_type("V");
    assert_true(lab->bench.values[CONTROL_LANES] == 1 && !rig_widget("compare")->key);
    rig.app->keys.device = DEVICE_TOUCH;
    assert_null(rig_widget("frame rate")->key);
}

TEST_MAIN(RIGGED(every_control_says_what_it_does_and_no_text_runs_off_the_page),
          RIGGED(a_key_is_named_only_where_it_works),
          RIGGED(a_page_follows_the_games_method_and_tuning),
          RIGGED(the_controls_work_while_a_recording_plays_and_leave_it_alone),
          RIGGED(every_control_can_be_stepped_and_every_page_has_figures_for_a_phone),
          RIGGED(a_dropped_capture_is_jumped_on_and_each_of_its_programs_can_be_chosen),
          RIGGED(a_captures_warning_stays_on_the_page_and_its_verdict_fits),
          RIGGED(steady_is_the_name_of_a_method_and_of_no_other_choice),
          RIGGED(one_of_anything_is_not_plural),
          RIGGED(a_name_may_be_in_latin_1_greek_or_cyrillic_and_other_letters_are_a_mark),
          RIGGED(every_page_that_moves_can_be_paused_and_every_page_has_help),
          RIGGED(a_frame_advance_is_a_sixtieth_and_the_mouse_works_the_pause),
          RIGGED(bullet_time_alone_does_not_take_over_the_race),
          RIGGED(the_input_page_times_your_own_press_inside_one_slow_frame),
          RIGGED(the_clamp_reaches_the_clamped_clock_from_keys_and_the_command_line),
          RIGGED(a_slider_follows_the_mouse_on_its_track_and_not_on_its_name),
          RIGGED(a_slider_never_moves_against_the_key),
          RIGGED(every_control_is_set_and_goes_into_a_link),
          RIGGED(a_control_that_cannot_be_set_so_says_what_it_takes))
