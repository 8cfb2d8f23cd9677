#include "app/app.h"

static bool measure(Launch *launch, int method, Frames frames, Run *run, Outcome *outcome,
                    Problem *problem) {
    RunDef def = launch->def;
    def.method = method;
    def.keeps_method = true;
    run_start(run, &def);
    launch_keep_jumps(launch, run);
    return run_headless(run, frames, &(Trace){0}, outcome, problem);
}

static bool measure_all(Launch *launch, Comparison *comparison, Problem *problem) {
    bool json = launch->options->given[OPT_JSON];
    const char *joint = "[";
    Run run;
    bool going =
        measure(launch, METHOD_STEADY, (Frames){.fps = 60}, &run, &comparison->truth, problem);
    for (int method = comparison->first_method; method <= comparison->last_method; method++) {
        for (int i = 0; i < comparison->pace_count && going; i++) {
            const ComparedPace *pace = &comparison->paces[i];
            going = measure(launch, method, pace->frames, &run, &comparison->outcomes[method][i],
                            problem);
            if (going && json) {
                bool captured =
                    pace->frames.list_ns && pace->frames.list_ns == launch->capture.frames_ns;
                fputs(joint, stdout);
                report_json(
                    stdout, &run,
                    (Pace){pace->frames.fps, pace->name, captured ? &launch->capture : NULL});
                joint = ",\n ";
            }
        }
    }
    if (*joint != '[') {
        puts("]"); /* also after Ctrl-C, so that what was printed is whole */
    }
    return going;
}

static bool plot(const Comparison *comparison, const char *path, Problem *problem) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 2 * SCREEN_WIDTH, 2 * SCREEN_HEIGHT,
                                                          32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = surface ? SDL_CreateSoftwareRenderer(surface) : NULL;
    Canvas canvas = {0};
    problem_write(problem, "there is not enough memory to draw the plot");
    bool drawn = false;
    if (renderer && load_art(&canvas.art, 0, problem)) {
        canvas_attach(&canvas, renderer);
        drawn = canvas_begin(&canvas);
    }
    if (drawn) {
        arc_sheet_draw(&canvas, comparison);
        canvas_end(&canvas);
        drawn = save_picture(&canvas, path, problem);
    }
    art_free(&canvas.art);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    return drawn;
}

static void choose_rows_and_columns(Launch *launch, Comparison *comparison) {
    const Options *options = launch->options;
    comparison_start(comparison, launch->def.seed);
    if (options->given[OPT_FPS]) {
        comparison_add_pace(comparison, number_plain(options->fps).text,
                            (Frames){.fps = options->fps});
    }
    if (launch->frames.list_ns) {
        comparison_add_pace(comparison, "capture", launch->frames);
    }
    int kept = 0;
    for (const ComparedPace *pace = comparison->paces;
         pace < comparison->paces + comparison->pace_count; pace++) {
        if (frames_mean_play_ns(&pace->frames, launch->def.tuning.clock) > 0) {
            comparison->paces[kept++] = *pace;
        } else {
            remark("compare", "%s fps is left out, since its frames are longer than stall_limit",
                   pace->name);
        }
    }
    comparison->pace_count = kept;
    if (options->given[OPT_METHOD]) {
        comparison->first_method = comparison->last_method = options->method;
    }
}

bool command_compare(Launch *launch, Problem *problem) {
    const char *const *given = launch->options->given;
    Comparison *comparison = calloc(1, sizeof *comparison);
    if (!comparison) {
        return FAIL(problem, "there is not enough memory to start");
    }
    choose_rows_and_columns(launch, comparison);
    bool done = measure_all(launch, comparison, problem);
    if (done && !given[OPT_JSON]) {
        (given[OPT_CSV] ? compare_write_csv : compare_write_table)(stdout, comparison);
    }
    done = done && (!given[OPT_PLOT] || plot(comparison, given[OPT_PLOT], problem));
    free(comparison);
    return done;
}
