/* The lab as a whole, driven by keys and the mouse. */
#include "rig.h"

static const Lab *open_lab(const char *command_line) {
    rig_open(command_line);
    return &rig.director->lab;
}

static void assert_runs(const Lab *lab, bool runs) {
    int64_t before_ns = lab->shown_ns;
    rig_wait(50);
    assert_int_equal(lab->shown_ns - before_ns, runs ? MILLISECONDS(50) : 0);
}

TEST(p_pauses_and_h_helps_on_every_page) {
    const Lab *lab = open_lab("lab --window 480x270");
    for (int page = 0; page < PAGE_COUNT; page++) {
        rig_tap((SDL_Scancode)(SDL_SCANCODE_1 + page));
        assert_int_equal(lab->page, page);
        assert_runs(lab, true);
        rig_tap(SDL_SCANCODE_P);
        uint64_t paused = rig_picture();
        assert_runs(lab, false);
        rig_tap(SDL_SCANCODE_H);
        assert_int_not_equal(rig_picture(), paused);
        rig_tap(SDL_SCANCODE_ESCAPE);
        assert_int_equal(rig_picture(), paused);
        rig_tap(SDL_SCANCODE_P);
        assert_runs(lab, true);
        rig_tap(SDL_SCANCODE_H);
        assert_runs(lab, false);
    }
}

TEST(o_goes_on_by_a_sixtieth_and_the_mouse_works_the_pause) {
    const Lab *lab = open_lab("lab --page spiral");
    rig_click(410, 263);
    int64_t before_ns = lab->spiral.now_ns;
    rig_tap(SDL_SCANCODE_O);
    assert_runs(lab, false);
    assert_int_equal(lab->spiral.now_ns - before_ns, EF_SECOND_NS / 60);
    rig_click(410, 263);
    assert_runs(lab, true);
}

TEST(shift_m_steps_back_without_taking_over_the_race_and_backspace_resets) {
    const Lab *lab = open_lab("lab");
    rig_key(SDL_SCANCODE_LSHIFT, true);
    rig_tap(SDL_SCANCODE_M);
    assert_int_equal(lab->race.race.lanes[0].follower.run.def.method, METHOD_COUNT - 1);
    assert_int_equal(lab->race.race.act, ACT_FULL_JUMP);
    rig_tap(SDL_SCANCODE_UP);
    assert_true(lab->race.race.truth.follower.run.sim.controls.slow);
    rig_tap(SDL_SCANCODE_BACKSPACE);
    assert_int_equal(lab->race.race.lanes[0].follower.run.def.method, METHOD_STEADY);
}

TEST(the_input_page_times_your_own_press_inside_one_slow_frame) {
    const InputPage *page = &open_lab("lab --page input")->input;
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

TEST(the_clamp_slider_reaches_the_clamped_clock) {
    const Lab *lab = open_lab("lab --page time");
    rig_tap(SDL_SCANCODE_DOWN);
    for (int step = 0; step < 5; step++) {
        rig_tap(SDL_SCANCODE_LEFT);
    }
    assert_near(lab->time.chart.lead[CLOCK_CLAMPED][PATTERN_FRAMES - 1], 0.05 - 0.4, 1e-9);
}

TEST(the_command_line_sets_a_pages_controls) {
    const Lab *lab = open_lab("lab --page time --control clamp=50 --control frames=Jitter");
    assert_int_equal(lab->time.pattern, PATTERN_JITTER);
    lab = open_lab("lab --page time --control clamp=50");
    assert_near(lab->time.chart.lead[CLOCK_CLAMPED][PATTERN_FRAMES - 1], 0.05 - 0.4, 1e-9);
    lab = open_lab("lab --page input --control rate=144");
    assert_near(lab->input.fps, 144, 0);
}

TEST(every_control_reads_back_as_it_was_set) {
    static const char *const settings[CONTROL_COUNT][3] = {
        {"race", "lanes", "methods"}, {"curves", "rate", "240"},  {"time", "frames", "stall"},
        {"time", "clamp", "250"},     {"time", "scale", "0.35"},  {"chance", "show", "bombs"},
        {"chance", "p", "0.001"},     {"tunnel", "speed", "600"}, {"tunnel", "platform", "9"},
        {"spiral", "cost", "0.9"},    {"judder", "steps", "20"},  {"judder", "display", "75"},
        {"judder", "slowdown", "1"}};
    for (int i = 0; i < CONTROL_COUNT; i++) {
        char command[80];
        snprintf(command, sizeof command, "lab --page %s --control %s=%s", settings[i][0],
                 settings[i][1], settings[i][2]);
        const Lab *lab = open_lab(command);
        assert_string_equal(control_value(lab, i).text, settings[i][2]);
        rig_tap(lab->page == PAGE_SPIRAL ? SDL_SCANCODE_1 : SDL_SCANCODE_7);
        assert_string_equal(control_value(lab, i).text, "");
    }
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

TEST_MAIN(RIGGED(p_pauses_and_h_helps_on_every_page),
          RIGGED(o_goes_on_by_a_sixtieth_and_the_mouse_works_the_pause),
          RIGGED(shift_m_steps_back_without_taking_over_the_race_and_backspace_resets),
          RIGGED(the_input_page_times_your_own_press_inside_one_slow_frame),
          RIGGED(the_clamp_slider_reaches_the_clamped_clock),
          RIGGED(the_command_line_sets_a_pages_controls),
          RIGGED(every_control_reads_back_as_it_was_set),
          RIGGED(a_control_that_cannot_be_set_so_says_what_it_takes))
