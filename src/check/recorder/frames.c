/* What a present does: it puts the frame on the film, and moves the clock to the next one. */
#include "check/recorder/recorder.h"

#define LONGEST_LOAD_NS (120 * SECOND_NS)
#define LONGEST_SILENCE_NS (10 * SECOND_NS)
#define LONGEST_BLINK_NS MILLISECONDS(300) /* for which a game that draws every frame may not */
#define ROUNDING_NS 1000

static int64_t first_present_ns = -1;
static double shown_ns; /* when the latest frame appeared; its fraction keeps the rate exact */
static int64_t frame, presented_ns, listened_ns, next_shot_ns;
static bool filming, filmed;

int64_t run_time_ns(void) {
    int64_t now_ns = orders.recording ? real_ns() : clock_now();
    return first_present_ns < 0 ? -1 : now_ns - first_present_ns;
}

int64_t frames_shown(void) {
    return frame;
}

bool is_filming(void) {
    return frame == 0 ? orders.lead_in_ns == 0 : filming;
}

void note_listening(void) {
    listened_ns = run_time_ns();
}

/* Some games draw only when something has changed. The last picture is filmed again when such a
   silence is broken, to show where things stood until then. */
static void film_silence(void) {
    int64_t time_ns = run_time_ns();
    if (filmed && time_ns - presented_ns > LONGEST_BLINK_NS + nearest(1e9 / orders.fps) &&
        time_ns > nearest(shown_ns) + ROUNDING_NS) {
        reel_write(&reel, (Record){RECORD_SAME_FRAME, 0, frame - 1, time_ns}, NULL, 0);
    }
}

void note_key(void) {
    film_silence();
}

/* A run ends at a present, unless the game is silent. */
void end_run_if_due(void) {
    int64_t time_ns = run_time_ns();
    if (!attached() || (time_ns < 0 ? clock_now() < LONGEST_LOAD_NS : time_ns < orders.end_ns)) {
        return;
    }
    if (listened_ns > later(orders.end_ns, presented_ns) + SECOND_NS) {
        film_silence();
        end_run(CLUE_ENDED);
    }
    if (time_ns < 0 || time_ns > later(orders.end_ns, presented_ns) + LONGEST_SILENCE_NS) {
        end_run(CLUE_STUCK);
    }
}

/* The next frame is filmed if the clock has reached the next shot by the time that it begins. Since
   a game may then wait for a cap of its own, the last frame's length is added. */
static void wait_for_display(int64_t own_wait_ns) {
    double fps = presented_ns + ROUNDING_NS < orders.lead_in_ns ? orders.lead_in_fps : orders.fps;
    shown_ns = SDL_max(shown_ns + 1e9 / fps, (double)presented_ns);
    if (orders.hitch_ns > 0 && presented_ns >= orders.hitch_at_ns) {
        shown_ns = (double)(presented_ns + orders.hitch_ns);
        orders.hitch_ns = 0;
    }
    next_shot_ns = later(next_shot_ns, orders.lead_in_ns);
    int64_t expected_ns = later(nearest(shown_ns), presented_ns + own_wait_ns) + ROUNDING_NS;
    /* After a silence there may be no other frame to film. */
    filming = expected_ns >= next_shot_ns || own_wait_ns > LONGEST_BLINK_NS;
    if (expected_ns >= next_shot_ns) {
        next_shot_ns = later(next_shot_ns + orders.shot_gap_ns, expected_ns - orders.shot_gap_ns);
    }
    clock_sleep_until(first_present_ns + nearest(shown_ns));
}

static bool is_last_frame(void) {
    return run_time_ns() >= orders.end_ns || (orders.end_frame > 0 && frame >= orders.end_frame);
}

static bool snapshot_is_due(void) {
    return orders.snapshot &&
           (is_last_frame() || run_time_ns() + ROUNDING_NS >= orders.snapshot_from_ns);
}

static void present(Image window) {
    static int64_t began_ns;
    if (first_present_ns < 0 && orders.recording) {
        first_present_ns = real_ns();
        keyboard_record();
    }
    if (orders.recording || !attached()) {
        return;
    }
    clock_end_frame();
    first_present_ns = first_present_ns < 0 ? clock_now() : first_present_ns;
    presented_ns = run_time_ns();
    end_strokes();
    film_printed_lines();
    if (is_filming()) {
        reel_end_frame(&reel, frame, presented_ns);
        filmed = true;
    }
    if (snapshot_is_due()) {
        reel_add_snapshot(&reel, window, false, presented_ns);
        orders.snapshot_from_ns = presented_ns + orders.snapshot_gap_ns;
    }
    if (is_last_frame()) {
        end_run(CLUE_ENDED);
    }
    wait_for_display(presented_ns - began_ns);
    began_ns = run_time_ns();
    frame++;
    begin_surfaces();
}

static void render_present(SDL_Renderer *renderer) {
    if (orders.recording) {
        sdl.RenderPresent(renderer);
    }
    present(orders.recording ? (Image){0} : finish_renderer(renderer, snapshot_is_due()));
}

static int update_window_surface_rects(SDL_Window *window, const SDL_Rect *rects, int count) {
    int result = 0;
    if (orders.recording) {
        result = rects ? sdl.UpdateWindowSurfaceRects(window, rects, count)
                       : sdl.UpdateWindowSurface(window);
    }
    present(orders.recording ? (Image){0} : finish_surface(sdl.GetWindowSurface(window)));
    return result;
}

static int update_window_surface(SDL_Window *window) {
    return update_window_surface_rects(window, NULL, 0);
}

static void gl_swap_window(SDL_Window *window) {
    if (orders.recording) {
        sdl.GL_SwapWindow(window);
    }
    present(orders.recording ? (Image){0} : finish_opengl(window, snapshot_is_due()));
}

void hook_presents(SdlFunctions *table) {
    table->RenderPresent = render_present;
    table->UpdateWindowSurface = update_window_surface;
    table->UpdateWindowSurfaceRects = update_window_surface_rects;
    table->GL_SwapWindow = gl_swap_window;
}
