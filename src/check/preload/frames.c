/* What a present does: it writes the frame to the trace, and moves the clock to the next one. */
#include "check/preload/preload.h"

#include <dlfcn.h>
#include <unistd.h>

enum { MAX_THINGS = 20000 };

#define LONGEST_LOAD_NS (120 * SECOND_NS)
#define LONGEST_SILENCE_NS (10 * SECOND_NS)

typedef struct Things {
    Thing list[MAX_THINGS];
    int count;
} Things;

static Things frames[2];
static Things *frame = frames;
static int64_t first_present_ns = -1;
static double shown_ns; /* when the latest frame appeared; its fraction keeps the rate exact */
static int64_t presented_ns, listened_ns;

int64_t run_time_ns(void) {
    int64_t now_ns = orders.recording ? real_ns() : clock_now();
    return first_present_ns < 0 ? -1 : now_ns - first_present_ns;
}

void frame_add(Thing thing) {
    if (frame->count < MAX_THINGS) {
        frame->list[frame->count++] = thing;
    }
}

void note_listening(void) {
    listened_ns = run_time_ns();
}

/* A run ends at a present, unless the game presents only when something has changed. */
void end_run_if_due(void) {
    int64_t time_ns = run_time_ns();
    if (!attached() || (time_ns < 0 ? clock_now() < LONGEST_LOAD_NS : time_ns < orders.end_ns)) {
        return;
    }
    if (listened_ns > later(orders.end_ns, presented_ns) + SECOND_NS) {
        end_run();
    }
    if (time_ns < 0 || time_ns > later(orders.end_ns, presented_ns) + LONGEST_SILENCE_NS) {
        trace_write((Record){.type = RECORD_STUCK, .time_ns = presented_ns}, NULL);
        end_run();
    }
}

/* What the game has printed is matched to its frames by how long the file is at each. */
static int64_t flush_output(void) {
    static void *cout;
    static void *(*flush)(void *);
    if (run_time_ns() == 0) {
        void *found = dlsym(RTLD_DEFAULT, "_ZNSo5flushEv");
        memcpy(&flush, &found, sizeof found);
        cout = dlsym(RTLD_DEFAULT, "_ZSt4cout");
    }
    if (flush && cout && *(void **)cout) {
        flush(cout);
    }
    fflush(stdout);
    return lseek(STDOUT_FILENO, 0, SEEK_CUR);
}

static void write_frame(void) {
    Things *before = frame == frames ? frames + 1 : frames;
    bool same = frame->count == before->count &&
                memcmp(frame->list, before->list, (size_t)frame->count * sizeof(Thing)) == 0;
    trace_write((Record){same ? RECORD_SAME_FRAME : RECORD_FRAME, frame->count, run_time_ns(),
                         flush_output()},
                same ? NULL : frame->list);
    frame = before;
    frame->count = 0;
}

/* A game that was drawing nothing when its first key came draws only what has changed. Its last
   picture is written again at each key, to show where things stood until then. */
void note_key(bool first) {
    static bool draws_on_change;
    bool silent = (double)(run_time_ns() - presented_ns) / 1e9 > LONGEST_BLINK + 1 / orders.fps;
    draws_on_change |= first && silent;
    if (draws_on_change && silent) {
        presented_ns = run_time_ns();
        trace_write((Record){RECORD_SAME_FRAME, 0, presented_ns, flush_output()}, NULL);
    }
}

static void wait_for_display(void) {
    double fps = presented_ns < orders.lead_in_ns ? orders.lead_in_fps : orders.fps;
    shown_ns = SDL_max(shown_ns + 1e9 / fps, (double)presented_ns);
    if (orders.hitch_ns > 0 && presented_ns >= orders.hitch_at_ns) {
        shown_ns = (double)(presented_ns + orders.hitch_ns);
        orders.hitch_ns = 0;
    }
    clock_sleep_until(first_present_ns + nearest(shown_ns));
}

static void present(void) {
    if (first_present_ns < 0 && orders.recording) {
        first_present_ns = real_ns();
        keyboard_record();
    }
    if (orders.recording || !attached()) {
        return;
    }
    clock_take_lead();
    clock_note_work();
    first_present_ns = first_present_ns < 0 ? clock_now() : first_present_ns;
    presented_ns = run_time_ns();
    pixels_add_to_frame();
    write_frame();
    if (presented_ns >= orders.end_ns) {
        end_run();
    }
    calls_begin_frame();
    wait_for_display();
}

static void render_present(SDL_Renderer *renderer) {
    if (orders.recording) {
        sdl.RenderPresent(renderer);
    } else if (sdl.RenderFlush) {
        sdl.RenderFlush(renderer);
    }
    present();
}

static int update_window_surface_rects(SDL_Window *window, const SDL_Rect *rects, int count) {
    int result = 0;
    if (orders.recording) {
        result = rects ? sdl.UpdateWindowSurfaceRects(window, rects, count)
                       : sdl.UpdateWindowSurface(window);
    } else {
        pixels_see_surface(sdl.GetWindowSurface(window));
    }
    present();
    return result;
}

static int update_window_surface(SDL_Window *window) {
    return update_window_surface_rects(window, NULL, 0);
}

static void gl_swap_window(SDL_Window *window) {
    pixels_see_gl(window);
    sdl.GL_SwapWindow(window);
    present();
}

void hook_presents(SdlFunctions *table) {
    table->RenderPresent = render_present;
    table->UpdateWindowSurface = update_window_surface;
    table->UpdateWindowSurfaceRects = update_window_surface_rects;
    table->GL_SwapWindow = gl_swap_window;
}
