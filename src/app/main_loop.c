/* The main loop. app_frame, below, is the whole design: measure, clamp, scale, step, draw. */
#include "app/app.h"

/* The only clock that the game has. */
static int64_t read_counter(void *user) {
    static Uint64 start;
    (void)user;
    start = start ? start : SDL_GetPerformanceCounter();
    return ef_counter_to_ns(start, SDL_GetPerformanceCounter(), SDL_GetPerformanceFrequency());
}

ef_sdl2_def app_real_clock(void) {
    ef_sdl2_def def = ef_sdl2_def_default();
    def.now_ns = read_counter;
    return def;
}

/* Keys are collected, with their times, while it waits. */
static int64_t read_counter_at_deadline(const App *app) {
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

static bool is_done(const App *app) {
    const Options *options = app->launch->options;
    bool time_is_up = options->command != COMMAND_PLAY && options->given[OPT_DURATION] &&
                      app->clock.play_ns >= options->duration_ns;
    bool run_is_done = app->game.run.over && !app->game.stays_open && app->game.linger_ns <= 0;
    return app->quit || run_is_done || time_is_up || interrupted();
}

/* Returns the time at which the next frame should start. */
static int64_t draw_and_present(App *app, int64_t began_ns) {
    ef_sdl2 *sdl2 = app->events.sdl2;
    Pacing *pacing = &app->pacing;
    window_set_fullscreen(&app->window, app->saves.settings.fullscreen);
    window_set_vsync(&app->window, pacing->cap == CAP_VSYNC && pacing_follows_cap(pacing));
    /* Nobody can see it, or the device is away for a moment. Either way vsync will not block. */
    if (app->hidden || app->unseen || !app_draw(app)) {
        return began_ns + MILLISECONDS(40);
    }
    /* Some renderers wait for the display in the flush, so it must not count as drawing. */
    FrameTimes times = {began_ns, ef_sdl2_now(sdl2), .waited_for_vsync = app->window.vsync};
    SDL_RenderFlush(app->window.renderer);
    ef_sdl2_wait(sdl2, 0); /* halves the longest time for which nothing is pumped */
    SDL_RenderPresent(app->window.renderer);
    do {
        times.presented_ns = ef_sdl2_now(sdl2);
    } while (pacing->busy && times.presented_ns - began_ns < BUSY_FRAME_NS);
    return pacing_next_deadline(pacing, times);
}

bool app_frame(App *app) {
    Game *game = &app->game;

    /* MEASURE. One reading of SDL_GetPerformanceCounter ends the last frame and begins this one. */
    int64_t now_ns = read_counter_at_deadline(app);

    /* CLAMP. Each clock takes the delta since its last reading, unless that was a stall. */
    ef_clock_begin_frame(&app->clock, now_ns);
    game_begin_frame(game, now_ns);
    ef_clock_begin_frame(&app->lab.clock, now_ns);

    /* Each key goes into the run's log at the time when it moved, however early in the frame. */
    for (Event event; events_next(&app->events, &event);) {
        app_handle(app, event);
    }
    app_play_or_pause(app, now_ns);

    /* SCALE. Bullet time makes a tick cost more of the frame. A tick is always 1 ms long. */
    for (Step step; run_scale_next_step(game->shown, &step);) {
        /* STEP. This is sim_step, then world_step, then ef_player_step. */
        run_step(game->shown, &step);
    }
    app_update(app);
    if (is_done(app)) {
        return false;
    }

    /* DRAW the present: the last tick, carried forward by what is left of the frame. */
    app->deadline_ns = draw_and_present(app, now_ns);
    return true;
}

bool command_window(Launch *launch, Problem *problem) {
    App *app = app_open(launch, NULL, problem);
    while (app && app_frame(app)) {
    }
    return app && app_close(app, problem);
}
