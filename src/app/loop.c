/* The main loop of `play` and `lab`: measure, step, draw, wait. */
#include "app/commands.h"
#include "app/outputs.h"
#include "platform/interrupt.h"
#include "scenes/director.h"

typedef struct Loop {
    Plan *plan;
    Director *director;
    Outputs outputs;
    Events events;
    bool fullscreen;
    int64_t display_due_ns;
} Loop;

static void apply_window_settings(Loop *loop, int64_t now_ns) {
    Shell *shell = &loop->director->shell;
    if (loop->fullscreen != shell->saves.settings.fullscreen) {
        loop->fullscreen = shell->saves.settings.fullscreen;
        window_set_fullscreen(&shell->window, loop->fullscreen);
    }
    window_set_vsync(&shell->window,
                     shell->pacing.cap == CAP_VSYNC && pacing_follows_cap(&shell->pacing));
    if (now_ns >= loop->display_due_ns) { /* the window may have moved to another */
        loop->display_due_ns = now_ns + EF_SECOND_NS;
        pacing_set_refresh_rate(&shell->pacing, window_refresh_rate(&shell->window));
    }
}

/* Draws and presents a frame, and returns when the next should start. */
static int64_t show(Loop *loop, int64_t began_ns) {
    Shell *shell = &loop->director->shell;
    const Timer *timer = &loop->events.timer;
    apply_window_settings(loop, began_ns);
    /* Nobody can see it, or the device is away for a moment. Either way vsync will not block. */
    if (loop->events.minimised || !director_draw(loop->director)) {
        return began_ns + MILLISECONDS(40);
    }
    SDL_RenderFlush(shell->window.renderer);
    FrameTimes times = {began_ns, timer_now(timer), .waited_for_vsync = shell->window.vsync};
    events_pump(&loop->events); /* halves the longest time for which the loop is deaf */
    SDL_RenderPresent(shell->window.renderer);
    times.presented_ns = timer_now(timer);
    return pacing_next_deadline(&shell->pacing, times);
}

static bool is_done(const Loop *loop) {
    const Options *options = loop->plan->options;
    const Shell *shell = &loop->director->shell;
    bool lab_is_done = options->command == COMMAND_LAB && options->given[OPT_DURATION] &&
                       shell->clock.play_ns >= options->duration_ns;
    return shell->quit || interrupted() || loop->director->play.run.over || lab_is_done;
}

static void run_loop(Loop *loop) {
    Director *director = loop->director;
    Events *events = &loop->events;
    const Run *run = &director->play.run;

    /* A picture first: sound and gamepads can take a while to open. Time starts after them. */
    if (director_draw(director)) {
        SDL_RenderPresent(director->shell.window.renderer);
    }
    window_set_icon(&director->shell.window, asset_path("icon.png").text);
    audio_open(&director->shell.audio);
    pads_start();
    *events = (Events){.window = &director->shell.window,
                       .timer = timer_start(),
                       .handle = director_handle,
                       .user = director};

    for (int64_t now_ns = events_wait(events, 0);;
         now_ns = events_wait(events, show(loop, now_ns))) {
        director_frame(director, now_ns, events->minimised || events->blocked);
        events->blocked = false;
        trace_add(&loop->outputs.trace, run);
        recorder_keep_up(&loop->outputs.recorder, run);
        if (is_done(loop)) {
            return;
        }
    }
}

static Director *open_director(Loop *loop, Problem *problem) {
    Plan *plan = loop->plan;
    const Options *options = plan->options;
    bool scripted = options->given[OPT_INPUTS];
    bool lab = options->command == COMMAND_LAB;
    Path folder;
    bool saving = !scripted && save_folder(&folder);
    DirectorDef def = {.run = plan->def,
                       .scripted = scripted,
                       .library = &plan->library,
                       .recorder = &loop->outputs.recorder,
                       .level_path = plan->level_path,
                       .tuning = options->tuning,
                       .save_folder = saving ? folder.text : NULL,
                       .width = options->width,
                       .height = options->height,
                       .lab_page = lab && options->given[OPT_FRAMES] && !options->given[OPT_PAGE]
                                       ? PAGE_TIME
                                       : options->page,
                       .lab_capture = lab ? &plan->capture : NULL};
    Director *director = director_open(&def, problem);
    if (!director) {
        return NULL;
    }
    Shell *shell = &director->shell;
    plan_keep_jumps(plan, &director->play.run);
    shell->scene = lab ? SCENE_LAB : SCENE_PLAY;
    if (options->given[OPT_FPS]) {
        pacing_set_cap(&shell->pacing, options->fps);
    }
    if (!lab) {
        shell->pacing.list = plan->frames;
        shell->pacing.stall_limit = plan->def.tuning.clock.stall_limit;
    }
    if (!scripted && !saving) {
        problem_write(&shell->saves.report, "There is no folder to save in, so nothing will be "
                                            "kept; check HOME and XDG_DATA_HOME.");
    }
    return director;
}

static void print_summary(const Loop *loop) {
    const Pacing *pacing = &loop->director->shell.pacing;
    const Capture *capture = loop->plan->capture.count > 0 ? &loop->plan->capture : NULL;
    Digits name = pacing_name(pacing);
    double fps = pacing_follows_cap(pacing) && pacing->cap > 0 ? pacing->cap : 0;
    report_json(stdout, &loop->director->play.run, (Pace){fps, name.text, capture});
    putchar('\n');
}

bool command_window(Plan *plan, Problem *problem) {
    const Options *options = plan->options;
    const char *screenshot = options->given[OPT_SCREENSHOT];
    Loop loop = {.plan = plan};
    loop.director = open_director(&loop, problem);
    if (!loop.director) {
        return false;
    }
    const Run *run = &loop.director->play.run;
    bool done =
        (canvas_begin(&loop.director->shell.canvas) ||
         FAIL(problem, "cannot make the textures (%s); try a smaller window", SDL_GetError())) &&
        outputs_open(&loop.outputs, plan, problem);
    if (done) {
        run_loop(&loop);
        if (options->given[OPT_JSON]) {
            print_summary(&loop);
        }
    }
    done = outputs_close(&loop.outputs, options, run, problem) && done;
    if (done && screenshot) {
        director_draw(loop.director);
        done = save_picture(&loop.director->shell.canvas, screenshot, problem);
    }
    done = done && plan_check_replay(plan, run, problem);
    director_close(loop.director);
    return done;
}
