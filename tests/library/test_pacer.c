#include "evenfall/pacer.h"
#include "support.h"

TEST(a_cap_gives_its_exact_rate_even_if_every_sleep_ends_late) {
    const double rates[] = {30, 59.94, 60, 144, 240};
    for (int i = 0; i < COUNT(rates); i++) {
        ef_pacer pacer = {0};
        int frames = 0;
        for (int64_t now_ns = ef_pacer_next(&pacer, 0, 1 / rates[i]);
             now_ns <= 10 * EF_SECOND_NS + 10; frames++) {
            now_ns = ef_pacer_next(&pacer, now_ns + MILLISECONDS(2), 1 / rates[i]);
        }
        assert_int_equal(frames, (int)(10 * rates[i]));
    }
}

TEST(a_late_frame_waits_for_nothing_and_no_burst_follows) {
    ef_pacer pacer = {0};
    int64_t late_ns = ef_pacer_next(&pacer, 0, 0.01) + MILLISECONDS(95);
    assert_int_equal(ef_pacer_next(&pacer, late_ns, 0.01), late_ns);
    assert_int_equal(ef_pacer_next(&pacer, late_ns + MILLISECONDS(1), 0.01),
                     late_ns + MILLISECONDS(10));
}

/* A display whose present blocks until the first refresh that the GPU is ready for. */
typedef struct Display {
    double hz; /* 0 if it never blocks */
    int64_t draw_ns, gpu_ns;
    int64_t now_ns, deaf_ns;
} Display;

static void run_frames(Display *display, ef_vsync *vsync, int frames) {
    display->deaf_ns = 0;
    for (int i = 0; i < frames; i++) {
        int64_t drawn_ns = display->now_ns + display->draw_ns;
        int64_t shown_ns = drawn_ns + display->gpu_ns;
        if (display->hz > 0) {
            shown_ns = ef_seconds_to_ns(
                (double)((int64_t)(ef_ns_to_seconds(shown_ns) * display->hz) + 1) / display->hz);
        }
        display->deaf_ns += (shown_ns - display->now_ns) / frames;
        int64_t deadline_ns = ef_vsync_next(vsync, display->now_ns, drawn_ns, shown_ns);
        display->now_ns = deadline_ns > shown_ns ? deadline_ns : shown_ns;
    }
}

TEST(under_vsync_the_loop_is_deaf_for_under_a_third_of_a_frame_and_misses_none) {
    const double claims[][2] = {{60, 60}, {59.94, 59}, {59.94, 60}, {60.05, 0}};
    for (int i = 0; i < COUNT(claims); i++) {
        Display display = {.hz = claims[i][0], .draw_ns = MILLISECONDS(2), .gpu_ns = 500000};
        ef_vsync vsync = ef_vsync_make(claims[i][1]);
        run_frames(&display, &vsync, 2);
        int64_t start_ns = display.now_ns;
        run_frames(&display, &vsync, 6000);
        assert_near(ef_ns_to_seconds(display.now_ns - start_ns) * display.hz, 6000, 0.5);
        assert_true(display.deaf_ns < EF_SECOND_NS / 60 / 3);
    }
}

TEST(the_margin_widens_until_refreshes_are_met_and_narrows_again) {
    Display display = {.hz = 60, .draw_ns = MILLISECONDS(1), .gpu_ns = MILLISECONDS(6)};
    ef_vsync vsync = ef_vsync_make(60);
    run_frames(&display, &vsync, 20);
    int64_t misses = vsync.misses;
    assert_true(misses > 0 && vsync.margin_ns >= display.gpu_ns);
    run_frames(&display, &vsync, 600);
    assert_true(vsync.misses <= misses + 1);
    display.gpu_ns = 0;
    run_frames(&display, &vsync, 6000);
    assert_true(vsync.margin_ns <= MILLISECONDS(2));
}

TEST(vsync_that_does_not_block_is_still_capped) {
    Display display = {.draw_ns = 100000};
    ef_vsync vsync = ef_vsync_make(60);
    run_frames(&display, &vsync, 6000);
    assert_near(6000 / ef_ns_to_seconds(display.now_ns), 60 / 0.98, 0.05);
    display = (Display){.draw_ns = 100000, .gpu_ns = MILLISECONDS(5)};
    vsync = ef_vsync_make(60);
    run_frames(&display, &vsync, 6000);
    assert_near(6000 / ef_ns_to_seconds(display.now_ns), 60, 1.3);
}

TEST_MAIN(RUN(a_cap_gives_its_exact_rate_even_if_every_sleep_ends_late),
          RUN(a_late_frame_waits_for_nothing_and_no_burst_follows),
          RUN(under_vsync_the_loop_is_deaf_for_under_a_third_of_a_frame_and_misses_none),
          RUN(the_margin_widens_until_refreshes_are_met_and_narrows_again),
          RUN(vsync_that_does_not_block_is_still_capped))
