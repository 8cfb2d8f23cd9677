#include "app/app.h"

#include "platform/page.h"

typedef struct ArtJob {
    Art *art;
    double evening;
    int width;
    bool loaded;
    Problem problem;
} ArtJob;

static int run_art_job(void *user) {
    ArtJob *job = user;
    job->loaded = load_art(job->art, job->evening, &job->problem);
    if (job->loaded) {
        backdrop_prepare(job->art, job->evening, job->width);
    }
    return 0;
}

/* Opening a window is mostly waiting, so the pictures are decoded meanwhile. */
static bool open_window_and_art(App *app, Problem *problem) {
    const Options *options = app->launch->options;
    ArtJob job = {.art = &app->canvas.art,
                  .width = options->width,
                  .evening = app->launch->def.level->evening};
    SDL_Thread *thread = SDL_CreateThread(run_art_job, "art", &job);
    bool opened = window_open(&app->window, options->width, options->height,
                              (SDL_Point){SCREEN_WIDTH, SCREEN_HEIGHT}, problem);
    if (thread) {
        SDL_WaitThread(thread, NULL);
    } else {
        run_art_job(&job);
    }
    if (opened) {
        canvas_attach(&app->canvas, app->window.renderer);
    }
    return opened && (job.loaded || FAIL(problem, "%s", job.problem.text));
}

static void start_game(App *app) {
    Launch *launch = app->launch;
    const Options *options = launch->options;
    app->clock = ef_clock_make(ef_clock_def_default());
    pacing_choose_cap(&app->pacing,
                      options->given[OPT_FPS] ? options->fps : app->saves.settings.cap);
    pacing_set_refresh_rate(&app->pacing, window_refresh_rate(&app->window));
    if (options->command == COMMAND_PLAY) {
        app->pacing.list = launch->frames;
        app->pacing.stall_limit = launch->def.tuning.clock.stall_limit;
    }
    app->polled_ns = -EF_SECOND_NS;
    app->tuning_source = options->tuning;
    watcher_watch(&app->tuning_file, tuning_source_file(&options->tuning));

    Game *game = app->menu.game = app->editor.game = &app->game;
    app->keys.device = IN_BROWSER && page_is_touched() ? DEVICE_TOUCH : DEVICE_KEYBOARD;
    game->keys = &app->keys;
    game->rooms = &launch->rooms;
    game->saves = &app->saves;
    game->pacing = &app->pacing;
    game->notice = &app->notice;
    game->sound = &app->sound;
    app->editor.ui = &app->ui;
    app->ui.canvas = &app->canvas;
    app->ui.keys = &app->keys;
    app->ui.pointer = (Point){-1, -1};
    game->linger_ns = launch->watched ? 5 * EF_SECOND_NS : 0;
    game->ghosts.friend = launch->friend;
    launch->friend = (Script){0};
    game_start(game, &launch->def, options->given[OPT_INPUTS]);
    launch_keep_jumps(launch, &game->run);
}

static bool start_scenes(App *app, const AppStandIns *stand_ins, Problem *problem) {
    Launch *launch = app->launch;
    const Options *options = launch->options;
    bool scripted = options->given[OPT_INPUTS];
    Path folder = path_join(stand_ins ? stand_ins->save_folder : "", "");
    bool saving = !scripted && (stand_ins || save_folder(&folder));
    saves_open(&app->saves, saving ? folder.text : NULL);
    if (!scripted && !saving) {
        problem_write(&app->saves.report, "There is no folder to save in, so nothing will be "
                                          "kept; check HOME and XDG_DATA_HOME.");
    }
    rooms_list_own(&launch->rooms, app->saves.folder.text);
    start_game(app);
    Lab *lab = &app->lab;
    if (!lab_start(lab, &launch->def, &app->keys, &app->saves.settings.bindings)) {
        return FAIL(problem, "there is not enough memory to start");
    }
    if (options->command == COMMAND_LAB) {
        if (launch->capture.count > 0) {
            lab_take_capture(lab, &launch->capture);
        }
        controls_apply(&options->controls, lab);
        lab_turn_to(lab, options->given[OPT_PAGE] ? options->page : lab->page);
        app->scene = SCENE_LAB;
    }
    app->scene = options->command == COMMAND_EDIT ? SCENE_EDITOR : app->scene;
    int edited = options->level && !launch->is_new_room ? app->game.room : NO_ROOM;
    if (app->scene == SCENE_EDITOR && !editor_open(&app->editor, edited, options->level)) {
        return FAIL(problem, "%s", app->notice.message.text);
    }
    if (*newest_draft(&launch->rooms, "").text && app->scene == SCENE_GAME &&
        app->notice.left_ns <= 0) {
        notice_say(&app->notice, WORK_IS_WAITING);
    }
    app_play_or_pause(app, 0);
    return true;
}

/* A picture first: sound and gamepads can take a while to open. Time starts after them. */
static bool start_devices(App *app, const AppStandIns *stand_ins, Problem *problem) {
    if (!app_draw(app)) {
        return FAIL(problem, "cannot make the textures (%s); try a smaller window", SDL_GetError());
    }
    SDL_RenderPresent(app->window.renderer);
    window_finish_opening(&app->window, asset_path("icon.png").text);
    sound_open(&app->sound);
    pads_start();
    app->events.window = &app->window;
    app->events.sdl2 =
        ef_sdl2_open(app->window.handle, stand_ins ? stand_ins->events : app_real_clock());
    return app->events.sdl2 || FAIL(problem, "there is not enough memory to start");
}

static void app_free(App *app) {
    editor_close(&app->editor);
    saves_close(&app->saves);
    if (*app->saves.report.text) {
        remark("saves", "%s", app->saves.report.text);
    }
    game_free(&app->game);
    lab_free(&app->lab);
    sound_close(&app->sound);
    ef_sdl2_close(app->events.sdl2);
    art_free(&app->canvas.art);
    window_close(&app->window);
    free(app);
}

App *app_open(Launch *launch, const AppStandIns *stand_ins, Problem *problem) {
    App *app = calloc(1, sizeof *app);
    if (!app) {
        problem_write(problem, "there is not enough memory to start");
        return NULL;
    }
    app->launch = launch;
    if (open_window_and_art(app, problem) && start_scenes(app, stand_ins, problem) &&
        start_devices(app, stand_ins, problem) && outputs_open(&app->outputs, launch, problem)) {
        return app;
    }
    outputs_close(&app->outputs, launch->options, &app->game.run, problem);
    app_free(app);
    return NULL;
}

static void print_summary(const App *app) {
    const Pacing *pacing = &app->pacing;
    const Capture *capture = app->launch->capture.count > 0 ? &app->launch->capture : NULL;
    Digits name = pacing_name(pacing);
    double fps = pacing_follows_cap(pacing) && pacing->cap > 0 ? pacing->cap : 0;
    report_json(stdout, &app->game.run, (Pace){fps, name.text, capture});
    putchar('\n');
}

bool app_close(App *app, Problem *problem) {
    const Options *options = app->launch->options;
    Run *run = &app->game.run;
    if (run->clock.play_ns < app->outputs.recorder.latest_ns) { /* a replay was dragged back */
        run_seek(run, app->outputs.recorder.latest_ns, pacing_fps(&app->pacing));
    }
    if (options->given[OPT_JSON]) {
        print_summary(app);
    }
    bool done = outputs_close(&app->outputs, options, run, problem);
    if (done && options->given[OPT_SCREENSHOT]) {
        app_draw(app);
        done = save_picture(&app->canvas, options->given[OPT_SCREENSHOT], problem);
    }
    done = done && launch_check_replay(app->launch, run, problem);
    app_free(app);
    return done;
}
