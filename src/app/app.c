#include "app/app.h"

#include "app/picture.h"

#include <stdlib.h>

typedef struct ArtJob {
    Art *art;
    double evening;
    bool loaded;
    Problem problem;
} ArtJob;

static int run_art_job(void *user) {
    ArtJob *job = user;
    job->loaded = load_art(job->art, job->evening, &job->problem);
    return 0;
}

/* Opening a window is mostly waiting, so the pictures are decoded meanwhile. */
static bool open_window_and_art(App *app, Problem *problem) {
    const Options *options = app->plan->options;
    ArtJob job = {.art = &app->canvas.art, .evening = app->plan->def.level->evening};
    SDL_Thread *thread = SDL_CreateThread(run_art_job, "art", &job);
    bool opened =
        window_open(&app->window, options->width, options->height, SCREEN_WIDTH, SCREEN_HEIGHT) ||
        FAIL(problem, "%s", SDL_GetError());
    if (thread) {
        SDL_WaitThread(thread, NULL);
    } else {
        run_art_job(&job);
    }
    if (!opened || !job.loaded) {
        *problem = opened ? job.problem : *problem;
        return false;
    }
    canvas_attach(&app->canvas, app->window.renderer);
    return true;
}

static bool start_director(App *app, const AppStandIns *stand_ins, Problem *problem) {
    bool scripted = app->plan->options->given[OPT_INPUTS];
    Path folder = path_join(stand_ins ? stand_ins->save_folder : "", "");
    bool saving = !scripted && (stand_ins || save_folder(&folder));
    if (!director_start(&app->director, app->plan, &app->canvas, &app->outputs.recorder,
                        saving ? folder.text : NULL)) {
        return FAIL(problem, "there is not enough memory to start");
    }
    Shared *shared = &app->director.shared;
    pacing_set_refresh_rate(&shared->pacing, window_refresh_rate(&app->window));
    if (!scripted && !saving) {
        problem_write(&shared->saves.report, "There is no folder to save in, so nothing will be "
                                             "kept; check HOME and XDG_DATA_HOME.");
    }
    return true;
}

/* A picture first: sound and gamepads can take a while to open. Time starts after them. */
static bool start_devices(App *app, const AppStandIns *stand_ins, Problem *problem) {
    if (!director_draw(&app->director, &app->canvas)) {
        return FAIL(problem, "cannot make the textures (%s); try a smaller window", SDL_GetError());
    }
    SDL_RenderPresent(app->window.renderer);
    window_set_icon(&app->window, asset_path("icon.png").text);
    sound_open(&app->director.shared.sound);
    pads_start();
    app->events.window = &app->window;
    app->events.sdl2 =
        ef_sdl2_open(app->window.handle, stand_ins ? stand_ins->events : ef_sdl2_def_default());
    return app->events.sdl2 || FAIL(problem, "there is not enough memory to start");
}

static void app_free(App *app) {
    director_free(&app->director);
    ef_sdl2_close(app->events.sdl2);
    art_free(&app->canvas.art);
    window_close(&app->window);
    free(app);
}

App *app_open(Plan *plan, const AppStandIns *stand_ins, Problem *problem) {
    App *app = calloc(1, sizeof *app);
    if (!app) {
        problem_write(problem, "there is not enough memory to start");
        return NULL;
    }
    app->plan = plan;
    if (open_window_and_art(app, problem) && start_director(app, stand_ins, problem) &&
        start_devices(app, stand_ins, problem) && outputs_open(&app->outputs, plan, problem)) {
        return app;
    }
    outputs_close(&app->outputs, plan->options, &app->director.play.run, problem);
    app_free(app);
    return NULL;
}

static void print_summary(const App *app) {
    const Pacing *pacing = &app->director.shared.pacing;
    const Capture *capture = app->plan->capture.count > 0 ? &app->plan->capture : NULL;
    Digits name = pacing_name(pacing);
    double fps = pacing_follows_cap(pacing) && pacing->cap > 0 ? pacing->cap : 0;
    report_json(stdout, &app->director.play.run, (Pace){fps, name.text, capture});
    putchar('\n');
}

bool app_close(App *app, Problem *problem) {
    const Options *options = app->plan->options;
    const Run *run = &app->director.play.run;
    if (options->given[OPT_JSON]) {
        print_summary(app);
    }
    bool done = outputs_close(&app->outputs, options, run, problem);
    if (done && options->given[OPT_SCREENSHOT]) {
        director_draw(&app->director, &app->canvas);
        done = save_picture(&app->canvas, options->given[OPT_SCREENSHOT], problem);
    }
    done = done && plan_check_replay(app->plan, run, problem);
    app_free(app);
    return done;
}
