/* One frame of the game: measure, handle the keys at their own times, step, draw. The loop that
 * waits between frames is at the bottom. A browser's loop is in loop_web.c. */
#include "app/app.h"
#include "app/commands.h"
#include "platform/console.h"

static bool is_done(const App *app) {
    const Options *options = app->plan->options;
    const Director *director = &app->director;
    bool lab_is_done = options->command == COMMAND_LAB && options->given[OPT_DURATION] &&
                       director->shared.clock.play_ns >= options->duration_ns;
    return director->quit || director->play.run.over || lab_is_done || interrupted();
}

bool app_step(App *app, int64_t now_ns) {
    Director *director = &app->director;

    /* Measure the frame, and drop it if it was a stall: ef_clock_begin_frame. */
    director_measure(director, now_ns);

    /* Put each key on the timeline, at the time when it moved. */
    for (Event event; events_next(&app->events, &event);) {
        if (event.kind == EVENT_TEXTURES_LOST) {
            art_drop_textures(&app->canvas.art);
        }
        director_handle(director, event);
    }

    /* Step the game in 1 ms ticks. The time scale sets how many fit in the frame: run_step. */
    director_step(director);

    trace_add(&app->outputs.trace, &director->play.run);
    recorder_keep_up(&app->outputs.recorder, &director->play.run);
    return !is_done(app);
}

static void follow_settings(App *app, int64_t now_ns) {
    Shared *shared = &app->director.shared;
    Pacing *pacing = &shared->pacing;
    shared->key_times = ef_sdl2_key_times(app->events.sdl2);
    window_set_fullscreen(&app->window, shared->saves.settings.fullscreen);
    window_set_vsync(&app->window, pacing->cap == CAP_VSYNC && pacing_follows_cap(pacing));
    if (now_ns >= app->display_due_ns) { /* the window may have moved to another */
        app->display_due_ns = now_ns + EF_SECOND_NS;
        pacing_set_refresh_rate(pacing, window_refresh_rate(&app->window));
    }
}

void app_draw(App *app, int64_t began_ns) {
    ef_sdl2 *sdl2 = app->events.sdl2;
    Pacing *pacing = &app->director.shared.pacing;
    follow_settings(app, began_ns);
    /* Nobody can see it, or the device is away for a moment. Either way vsync will not block. */
    if (app->director.hidden || !director_draw(&app->director, &app->canvas)) {
        app->deadline_ns = began_ns + MILLISECONDS(40);
        return;
    }
    /* Some renderers wait for the display in the flush, so it must not count as drawing. */
    FrameTimes times = {began_ns, ef_sdl2_now(sdl2), .waited_for_vsync = app->window.vsync};
    SDL_RenderFlush(app->window.renderer);
    ef_sdl2_wait(sdl2, 0); /* halves the longest time for which nothing is pumped */
    SDL_RenderPresent(app->window.renderer);
    do {
        times.presented_ns = ef_sdl2_now(sdl2);
    } while (pacing->busy && times.presented_ns - began_ns < BUSY_FRAME_NS);
    app->deadline_ns = pacing_next_deadline(pacing, times);
}

bool app_frame(App *app, int64_t now_ns) {
    bool going = app_step(app, now_ns);
    if (going) {
        app_draw(app, now_ns);
    }
    return going;
}

/* Returns the one counter reading that ends a frame and starts the next. */
static int64_t wait_for_frame(const App *app) {
    /* A long wait, such as an injected stall, is cut into parts so that Ctrl-C can end it. */
    int64_t now_ns = 0;
    int64_t until_ns = 0;
    do {
        int64_t soon_ns = ef_sdl2_now(app->events.sdl2) + MILLISECONDS(250);
        until_ns = app->deadline_ns - soon_ns > MILLISECONDS(50) ? soon_ns : app->deadline_ns;
        now_ns = ef_sdl2_wait(app->events.sdl2, until_ns); /* early, if the window is closed */
    } while (now_ns >= until_ns && now_ns < app->deadline_ns && !interrupted());
    return now_ns;
}

bool command_window(Plan *plan, Problem *problem) {
    App *app = app_open(plan, NULL, problem);
    while (app && app_frame(app, wait_for_frame(app))) {
    }
    return app && app_close(app, problem);
}
