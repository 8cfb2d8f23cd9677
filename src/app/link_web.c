/* What goes in a link. Its options are the command line's, and its files are ordinary ones. */
#include "app/app.h"
#include "formats/number.h"
#include "platform/file.h"
#include "platform/page.h"

#include <emscripten.h>

/* Each describes a link to the page, and returns NULL, or else why there is none. */
EMSCRIPTEN_KEEPALIVE const char *web_link_here(const App *app);
EMSCRIPTEN_KEEPALIVE const char *web_link_run(const App *app);

static const char *add_file(const char *name, WriteFunction write, const void *data) {
    static Problem problem;
    const char *path = "/tmp/link";
    if (!file_replace(path, write, data, &problem)) {
        return problem.text;
    }
    page_link_file(name, path);
    return NULL;
}

static void write_level(FILE *file, const void *data) {
    const Level *level = data;
    fputs(level->source, file);
}

static void add_tuning(const Tuning *tuning) {
    Tuning usual = tuning_preset(PRESET_DEFAULT);
    for (int i = 0; i < TUNING_KEY_COUNT; i++) {
        double value = tuning_get(tuning, i);
        if (value != tuning_get(&usual, i)) {
            char setting[128];
            snprintf(setting, sizeof setting, "%s=%s", tuning_keys[i].name,
                     number_exact(value).text);
            page_link_option("set", setting);
        }
    }
}

static void add_settings(const RunDef *def, double cap) {
    if (cap != settings_default().cap) {
        page_link_option("fps", cap_name(cap).text);
    }
    if (def->method != METHOD_STEADY) {
        page_link_option("method", methods[def->method].name);
    }
    if (def->seed != run_def_default(NULL).seed) {
        char seed[24];
        snprintf(seed, sizeof seed, "%llu", (unsigned long long)def->seed);
        page_link_option("seed", seed);
    }
    if (def->time_scale != 1) {
        page_link_option("time-scale", number_exact(def->time_scale).text);
    }
    add_tuning(&def->tuning);
}

const char *web_link_here(const App *app) {
    if (app->scene == SCENE_LAB) {
        lab_link(&app->lab, page_link_option);
        add_settings(&app->lab.bench.def, app->pacing.cap);
        return NULL;
    }
    const Game *game = &app->game;
    RunDef def = game->run.def;
    def.method = game_setup(game).method;
    def.tuning = game_setup(game).tuning;
    bool built_in = game->room != NO_ROOM && game->room < BUILT_IN_ROOMS;
    if (built_in) {
        page_link_option("level", room_names[game->room]);
    }
    add_settings(&def, app->pacing.cap);
    return built_in ? NULL : add_file("room", write_level, game->run.sim.world.level);
}

const char *web_link_run(const App *app) {
    const Script *run = &app->game.last_run;
    return run->def.level ? add_file("run", recording_write, run)
                          : "There is no run to send yet. Reach a room's exit first.";
}
