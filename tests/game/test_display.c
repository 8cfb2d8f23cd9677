/* The real frame against a fake 60 Hz display, whose functions stand in for SDL's. */
#include "rig.h"

#define REFRESH_NS (EF_SECOND_NS / 60)

static bool waits_in_flush;
static int presents;

static void wait_for_refresh(void) {
    rig.now_ns = (rig.now_ns / REFRESH_NS + 1) * REFRESH_NS;
}

int SDL_RenderSetVSync(SDL_Renderer *renderer, int vsync) {
    (void)renderer, (void)vsync;
    return 0;
}

int SDL_RenderFlush(SDL_Renderer *renderer) {
    (void)renderer;
    if (waits_in_flush && rig.app->window.vsync) {
        wait_for_refresh();
    }
    return 0;
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
    (void)renderer;
    presents++;
    if (!waits_in_flush && rig.app && rig.app->window.vsync) {
        wait_for_refresh();
    }
}

/* Returns the mean time for which a frame kept the loop from waiting. */
static double run_frames(int count) {
    int64_t busy_ns = 0;
    rig.app->deadline_ns = rig.app->unseen ? 0 : rig.app->deadline_ns;
    rig.app->unseen = false;
    for (int frame = 0; frame < count; frame++) {
        assert_true(app_frame(rig.app));
        busy_ns += ef_sdl2_now(rig.app->events.sdl2) - rig.app->clock.real_ns;
    }
    return ns_to_ms(busy_ns) / count;
}

TEST(frames_start_late_whether_vsync_blocks_in_the_present_or_in_the_flush) {
    for (int i = 0; i < 2; i++) {
        waits_in_flush = i;
        rig_open("--window 480x270");
        rig.app->window.software = false;
        run_frames(5);
        int64_t start_ns = rig.now_ns;
        assert_near(run_frames(60), 2, 0.5); /* the least margin */
        assert_near(ns_to_ms(rig.now_ns - start_ns), 1000, 0.1);
    }
}

TEST(a_busy_frame_takes_95_ms) {
    rig_open("--window 480x270");
    rig.reading_cost_ns = 10000;
    rig_stroke(SDL_SCANCODE_B);
    assert_near(run_frames(3), 95, 0.1);
    rig_stroke(SDL_SCANCODE_B);
    assert_near(run_frames(3), 0, 0.5);
}

TEST(minimised_nothing_is_presented_and_frames_are_far_apart) {
    rig_open("--fps uncapped");
    rig_window_event(SDL_WINDOWEVENT_MINIMIZED);
    presents = 0;
    run_frames(26);
    assert_int_equal(presents, 0);
    assert_near(ns_to_ms(rig.now_ns), 1000, 0.1);
}

TEST_MAIN(RIGGED(frames_start_late_whether_vsync_blocks_in_the_present_or_in_the_flush),
          RIGGED(a_busy_frame_takes_95_ms),
          RIGGED(minimised_nothing_is_presented_and_frames_are_far_apart))
