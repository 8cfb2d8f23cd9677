/* The lab as a whole, driven by keys, a mouse and a finger, and drawn in memory. */
#include "host.h"
#include "lab/panel.h"
#include "support.h"

#include <string.h>

static Lab lab;
static Setup setup;
static Keys keys;
static Bindings bindings;
static int64_t now_ns;

static void frame(int ms) {
    now_ns += MILLISECONDS(ms);
    lab_measure(&lab, now_ns);
    lab_step(&lab, &setup);
}

/* With one control set, unless `setting` is empty. */
static void open_page(const char *name, const char *setting) {
    RunDef def = run_def_default(NULL);
    ControlValues values = {0};
    Problem problem;
    char copy[64];
    lab_free(&lab);
    memset(&lab, 0, sizeof lab);
    keys = (Keys){0};
    bindings = bindings_default();
    setup = (Setup){METHOD_STEADY, def.tuning};
    assert_true(lab_start(&lab, &def, &keys, &bindings));
    snprintf(copy, sizeof copy, "%s", setting);
    assert_true(!*copy || control_read(copy, &values, &problem));
    controls_apply(&values, &lab);
    assert_true(page_read(name, &problem) >= 0);
    lab_turn_to(&lab, page_read(name, &problem));
    frame(0);
}

static LabRequest key_at(int64_t time_ns, int code, bool down) {
    bool letter = code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_Z;
    SDL_Keycode other = code == SDL_SCANCODE_ESCAPE ? SDLK_ESCAPE : 0;
    (down ? keys_press : keys_release)(&keys, code);
    return lab_handle(&lab, &setup,
                      &(Event){.kind = down ? EVENT_DOWN : EVENT_UP,
                               .time_ns = time_ns,
                               .code = code,
                               .symbol = letter ? 'a' + code - SDL_SCANCODE_A : other});
}

static LabRequest tap(int code) {
    LabRequest request = key_at(now_ns, code, true);
    key_at(now_ns, code, false);
    frame(0);
    return request;
}

static LabRequest point(EventKind kind, double x, double y, bool touch) {
    LabRequest request = lab_handle(
        &lab, &setup, &(Event){.kind = kind, .time_ns = now_ns, .x = x, .y = y, .touch = touch});
    frame(0);
    return request;
}

/* `across` is 0 at the control's left end, and 1 at its right. */
static LabRequest click(int control, double across) {
    Rect area = panel_area(&lab, control);
    return point(EVENT_MOUSE_DOWN, area.x + across * (area.width - 1), area.y + 5, false);
}

static SDL_Surface *surface;
static SDL_Renderer *renderer;
static Canvas canvas;

static int open_canvas(void **state) {
    (void)state;
    surface =
        SDL_CreateRGBSurfaceWithFormat(0, SCREEN_WIDTH, SCREEN_HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    renderer = SDL_CreateSoftwareRenderer(surface);
    canvas = (Canvas){0};
    assert_true(art_load(&canvas.art, "assets/", (Hour)0));
    canvas_attach(&canvas, renderer);
    return 0;
}

static int close_canvas(void **state) {
    (void)state;
    art_free(&canvas.art);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    SDL_Quit();
    return 0;
}

#define DRAWN(name) cmocka_unit_test_setup_teardown(name, open_canvas, close_canvas)

/* Draws the lab, and returns a hash of the pixels in an area. */
static uint64_t picture_of(Rect area) {
    assert_true(canvas_begin(&canvas));
    lab_draw(&lab, &setup, &canvas);
    canvas_end(&canvas);
    SDL_RenderFlush(renderer);
    uint64_t hash = 0;
    for (int y = (int)area.y; y < area.y + area.height; y++) {
        for (int x = (int)area.x; x < area.x + area.width; x++) {
            hash = hash * 1000003 + ((const Uint32 *)surface->pixels)[y * SCREEN_WIDTH + x];
        }
    }
    return hash;
}

static uint64_t picture(void) {
    return picture_of(WHOLE_SCREEN);
}

static void assert_runs(bool runs) {
    int64_t before_ns = lab.shown_ns;
    frame(50);
    assert_int_equal(lab.shown_ns - before_ns, runs ? MILLISECONDS(50) : 0);
}

TEST(every_page_that_moves_can_be_paused_and_every_page_has_help) {
    open_page("race", "");
    for (int page = 0; page < PAGE_COUNT; page++) {
        tap(SDL_SCANCODE_1 + page);
        assert_int_equal(lab.page, page);
        assert_runs(true);
        lab_toggle_pause(&lab, now_ns);
        uint64_t paused = picture();
        assert_runs(!panel_shows(&lab, CONTROL_PAUSE));
        lab_toggle_help(&lab, now_ns);
        assert_int_not_equal(picture(), paused);
        assert_runs(false);
        assert_int_equal(tap(SDL_SCANCODE_ESCAPE), LAB_NO_REQUEST);
        assert_int_equal(picture(), paused);
        lab_toggle_pause(&lab, now_ns);
        assert_runs(true);
    }
    assert_int_equal(tap(SDL_SCANCODE_ESCAPE), LAB_LEAVE);
}

TEST(a_frame_advance_is_a_sixtieth_and_the_mouse_works_the_pause) {
    open_page("spiral", "");
    lab_advance_frame(&lab, now_ns);
    lab_step(&lab, &setup);
    assert_runs(false);
    assert_int_equal(lab.spiral.now_ns, EF_SECOND_NS / 60);
    click(CONTROL_PAUSE, 0.5);
    assert_runs(true);
}

TEST(a_page_follows_the_callers_method_and_tuning) {
    open_page("curves", "");
    setup.tuning.player.jump.height = 100;
    frame(10);
    assert_near(lab.curves.height, 100, 1e-6);
    tap(SDL_SCANCODE_1);
    setup.method = METHOD_RK4;
    frame(10);
    assert_int_equal(lab.race.lanes[0].follower.run.sim.stepper.method, METHOD_RK4);
}

TEST(the_apps_hotkeys_mean_nothing_to_the_lab) {
    const int codes[] = {SDL_SCANCODE_M, SDL_SCANCODE_P, SDL_SCANCODE_O, SDL_SCANCODE_H,
                         SDL_SCANCODE_F};
    open_page("race", "");
    for (int i = 0; i < COUNT(codes); i++) {
        assert_int_equal(tap(codes[i]), LAB_NO_REQUEST);
        assert_true(setup.method == METHOD_STEADY && !lab.paused && !lab.helping);
    }
}

TEST(bullet_time_alone_does_not_take_over_the_race) {
    open_page("race", "");
    key_at(now_ns, SDL_SCANCODE_LSHIFT, true);
    frame(10);
    assert_int_equal(lab.race.act, ACT_FULL_JUMP);
    tap(SDL_SCANCODE_UP);
    frame(10);
    assert_true(lab.race.act == ACT_LIVE && lab.race.truth.follower.run.sim.controls.slow);
}

TEST(the_input_page_times_your_own_press_inside_one_slow_frame) {
    const InputPage *page = &lab.input;
    open_page("input", "");
    lab_measure(&lab, now_ns + MILLISECONDS(273));
    key_at(now_ns + MILLISECONDS(110), SDL_SCANCODE_SPACE, true);
    key_at(now_ns + MILLISECONDS(173), SDL_SCANCODE_SPACE, false);
    assert_true(page->live && page->hops[READ_POLLING].lost);
    assert_int_equal(page->press.up_ns - page->press.down_ns, MILLISECONDS(63));
    assert_near(page->hops[READ_STAMPS].height, hop_height(&page->jump, 0.063), 1e-3);
    assert_near(page->hops[READ_CALLBACKS].height, 14, 1e-3);
}

TEST(the_clamp_reaches_the_clamped_clock_from_keys_and_the_command_line) {
    open_page("time", "clamp=70");
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_LEFT);
    tap(SDL_SCANCODE_LEFT);
    assert_near(lab.time.chart.lead[CLOCK_CLAMPED][PATTERN_FRAMES - 1], 0.05 - 0.4, 1e-9);
}

TEST(a_slider_follows_the_mouse_on_its_track_and_not_on_its_name) {
    const int control = CONTROL_TUNING + KEY_JUMP_HEIGHT;
    open_page("curves", "");
    click(control, 0.3);
    point(EVENT_MOUSE_MOVE, 150, 90, false);
    assert_int_equal(lab.focus, control);
    assert_near(setup.tuning.player.jump.height, 56, 0);
    click(control, 1);
    assert_near(setup.tuning.player.jump.height, 160, 0);
    point(EVENT_MOUSE_MOVE, 0, 200, false);
    point(EVENT_MOUSE_UP, 0, 200, false);
    point(EVENT_MOUSE_MOVE, 150, 90, false);
    assert_near(lab.curves.height, 8, 1e-6);
    click(CONTROL_METHOD, 0.1);
    assert_int_equal(setup.method, METHOD_STEADY);
    assert_int_equal(click(CONTROL_TRY, 0.5), LAB_TRY_TUNING);
}

TEST(a_slider_never_moves_against_the_key) {
    open_page("curves", "");
    click(CONTROL_PRESET, 1); /* classic's max_fall_speed is past the slider's end */
    click(CONTROL_TUNING + KEY_MAX_FALL_SPEED, 0);
    tap(SDL_SCANCODE_RIGHT);
    assert_near(setup.tuning.player.jump.max_fall_speed, 10000, 0);
    tap(SDL_SCANCODE_LEFT);
    assert_near(setup.tuning.player.jump.max_fall_speed, 1000, 0);
}

TEST(every_control_can_be_used_from_a_button_elsewhere) {
    for (int page = 0; page < PAGE_COUNT; page++) {
        for (int id = 0; id < CONTROL_COUNT; id++) {
            open_page(page_names[page], "lanes=methods");
            if (!panel_shows(&lab, id)) {
                continue;
            }
            Bench before = lab.bench;
            bool acted = lab_use(&lab, &setup, id, 1, now_ns) != LAB_NO_REQUEST;
            assert_true(acted || lab.paused || lab.helping || lab.page != page ||
                        setup.method != METHOD_STEADY ||
                        !tuning_equal(&setup.tuning, &before.def.tuning) ||
                        lab.bench.values[id] != before.values[id]);
        }
    }
}

static void drop(const char *text) {
    Capture capture = {0};
    Problem problem;
    assert_true(read_bytes("capture", text, strlen(text), capture_parse, &capture, &problem));
    lab_take_capture(&lab, &capture);
    frame(0);
}

TEST(a_dropped_capture_is_jumped_on_and_each_of_its_programs_can_be_chosen) {
    open_page("race", "");
    drop("Application,FrameTime\nchat,7\ngame,16\nchat,7\nchat,8\ngame,120\nidle,0\n");
    assert_int_equal(lab.page, PAGE_CAPTURE);
    assert_int_equal(lab.capture.hitch.worst_ns, MILLISECONDS(8));
    tap(SDL_SCANCODE_RIGHT);
    assert_int_equal(lab.capture.hitch.worst_ns, MILLISECONDS(120));
    assert_true(lab.capture.hitch.outcomes[METHOD_EULER].jump.height > 60);
    assert_string_equal(lab.capture.played.capture.warning.text, "");
    tap(SDL_SCANCODE_3);
    assert_string_equal(lab.time.played.capture.stream, "game");
    tap(SDL_SCANCODE_RIGHT);
    assert_has(lab.time.played.capture.warning.text, "0 ms");
}

TEST(a_captures_warning_stays_on_the_page_and_its_verdict_fits) {
    const Rect line = {0, PAGE_TOP + 14, SCREEN_WIDTH, LINE_HEIGHT};
    open_page("race", "");
    drop("16667\n33333\n");
    uint64_t warned = picture_of(line);
    lab.capture.played.capture.warning.text[0] = '\0';
    assert_int_not_equal(picture_of(line), warned);

    HitchJump *hitch = &lab.capture.hitch;
    hitch->worst_ns = 888800000;
    hitch->worst_at = 8888.8;
    hitch->outcomes[METHOD_SEMI_IMPLICIT].jump.height = 888.8;
    hitch->outcomes[METHOD_STEADY].jump.height = 160;
    assert_near(text_wrapped(&canvas, (Rect){0, 0, PAGE_RIGHT - PAGE_LEFT, 0}, INK_MIST,
                             hitch_verdict(hitch, 160).text),
                2 * LINE_HEIGHT, 0);
}

TEST(every_control_says_what_it_does_and_no_text_runs_off_the_page) {
    const Rect margin = {PAGE_RIGHT + 2, 0, SCREEN_WIDTH - PAGE_RIGHT - 2, SCREEN_HEIGHT};
    open_page("race", "");
    uint64_t clear = picture_of((Rect){0, 0, margin.width, margin.height});
    for (int page = 0; page < PAGE_COUNT; page++) {
        open_page(page_names[page], "lanes=methods");
        Rect bar = panel_area(&lab, CONTROL_COPY);
        bar = (Rect){0, bar.y, bar.x, bar.height};
        uint64_t said = 0;
        for (int id = 0; id < CONTROL_COUNT; id++) {
            if (panel_shows(&lab, id)) {
                Rect area = panel_area(&lab, id);
                point(EVENT_MOUSE_MOVE, area.x + 1, area.y + 1, false);
                assert_int_not_equal(picture_of(bar), said);
                said = picture_of(bar);
                assert_in_range(text_width(&canvas, control_at(id).meaning), 40,
                                bar.width - PAGE_LEFT - text_width(&canvas, "↑ ↓ choose   ← → "));
            }
        }
        for (int topic = 0; topic < TOPIC_COUNT; topic++) {
            lab.bench.values[CONTROL_SHOW] = topic;
            assert_int_equal(picture_of(margin), clear);
        }
    }
}

TEST(a_key_is_named_only_where_it_works) {
    static const int codes[][2] = {{CONTROL_LANES, SDL_SCANCODE_V},
                                   {CONTROL_RATE, SDL_SCANCODE_R},
                                   {CONTROL_COPY, SDL_SCANCODE_C}};
    for (int page = 0; page < PAGE_COUNT; page++) {
        for (int i = 0; i < COUNT(codes); i++) {
            open_page(page_names[page], "");
            double before = lab.bench.values[codes[i][0]];
            bool acted = tap(codes[i][1]) == LAB_COPY_CODE;
            assert_int_equal(acted || lab.bench.values[codes[i][0]] != before,
                             panel_shows(&lab, codes[i][0]));
        }
    }
    host_set_variable("SDL_VIDEODRIVER", "dummy");
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_VIDEO), 0); /* for the keyboard's layout */
    open_page("race", "");
    Rect label = panel_area(&lab, CONTROL_LANES);
    uint64_t keyed = picture_of(label);
    bindings_assign(&bindings, 0, SDL_SCANCODE_V);
    uint64_t bare = picture_of(label);
    assert_int_not_equal(bare, keyed);
    bindings = bindings_default();
    lab.touch = true;
    assert_int_equal(picture_of(label), bare);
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
    assert_has(capture_describe(&lab.bench.capture).text,
               "1 frame, longest 16 ms, 1 generated frame left");
}

static bool has_glyph(long code) {
    SDL_Rect cell = glyph_cell(&canvas.art.glyphs, code);
    SDL_Rect box = glyph_cell(&canvas.art.glyphs, 0xfffd);
    return cell.w > 0 && !SDL_RectEquals(&cell, &box);
}

TEST(a_name_may_be_in_latin_1_greek_or_cyrillic_and_other_letters_are_a_mark) {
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

static Problem link;

static void add_to_link(const char *option, const char *value) {
    problem_append(&link, "%s=%s&", option, value);
}

static const char *link_here(void) {
    link = (Problem){""};
    lab_link(&lab, add_to_link);
    return link.text;
}

TEST(every_control_of_release_1_1_is_set_and_goes_into_a_link) {
    static const char *const settings[][2] = {
        {"race", "lanes=methods"}, {"curves", "rate=240"},  {"time", "frames=stall"},
        {"time", "clamp=250"},     {"time", "scale=0.35"},  {"chance", "show=bombs"},
        {"chance", "p=0.001"},     {"tunnel", "speed=600"}, {"tunnel", "platform=9"},
        {"spiral", "cost=0.9"},    {"judder", "steps=20"},  {"judder", "display=75"},
        {"judder", "slowdown=1"}};
    for (int i = 0; i < COUNT(settings); i++) {
        open_page(settings[i][0], settings[i][1]);
        assert_has(link_here(), settings[i][1]);
        tap(lab.page == PAGE_SPIRAL ? SDL_SCANCODE_1 : SDL_SCANCODE_7);
        assert_null(strstr(link_here(), settings[i][1]));
    }
    open_page("time", "frames=Steady");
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

TEST_MAIN(RUN(a_dropped_capture_is_jumped_on_and_each_of_its_programs_can_be_chosen),
          DRAWN(a_captures_warning_stays_on_the_page_and_its_verdict_fits),
          DRAWN(every_control_says_what_it_does_and_no_text_runs_off_the_page),
          DRAWN(a_key_is_named_only_where_it_works),
          RUN(steady_is_the_name_of_a_method_and_of_no_other_choice),
          RUN(one_of_anything_is_not_plural),
          DRAWN(a_name_may_be_in_latin_1_greek_or_cyrillic_and_other_letters_are_a_mark),
          DRAWN(every_page_that_moves_can_be_paused_and_every_page_has_help),
          RUN(a_frame_advance_is_a_sixtieth_and_the_mouse_works_the_pause),
          RUN(a_page_follows_the_callers_method_and_tuning),
          RUN(the_apps_hotkeys_mean_nothing_to_the_lab),
          RUN(bullet_time_alone_does_not_take_over_the_race),
          RUN(the_input_page_times_your_own_press_inside_one_slow_frame),
          RUN(the_clamp_reaches_the_clamped_clock_from_keys_and_the_command_line),
          RUN(a_slider_follows_the_mouse_on_its_track_and_not_on_its_name),
          RUN(a_slider_never_moves_against_the_key),
          RUN(every_control_can_be_used_from_a_button_elsewhere),
          RUN(every_control_of_release_1_1_is_set_and_goes_into_a_link),
          RUN(a_control_that_cannot_be_set_so_says_what_it_takes))
