/* What goes in a link. Its options are the command line's, and its files are ordinary ones. */
#include "app/app.h"
#include "formats/level_file.h"
#include "platform/page.h"

static bool add_file(App *app, const char *name, WriteFunction write, const void *data) {
    const char *path = "/tmp/link";
    Problem problem;
    if (!file_replace(path, write, data, &problem)) {
        notice_complain(&app->notice, &problem);
        return false;
    }
    page_link_file(name, path);
    return true;
}

static void add_tuning(const Tuning *tuning) {
    Tuning usual = tuning_preset(PRESET_DEFAULT);
    for (int i = 0; i < TUNING_KEY_COUNT; i++) {
        double value = tuning_get(tuning, i);
        if (value != tuning_get(&usual, i)) {
            page_link_option("set",
                             phrase("%s=%s", tuning_keys[i].name, number_exact(value).text).text);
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
        page_link_option("seed", phrase("%llu", (unsigned long long)def->seed).text);
    }
    if (def->time_scale != 1) {
        page_link_option("time-scale", number_exact(def->time_scale).text);
    }
    add_tuning(&def->tuning);
}

static void copy_with_room(App *app, const Level *level, const Script *run) {
    if (add_file(app, "room", text_write, level->source) &&
        (!run || add_file(app, "medals", script_write, run))) {
        page_link_copy(run ? "The link holds the room and its medals."
                           : "The link holds the room, which has no medals.");
    }
}

/* Copies a link to the room or the lab page that is showing. */
FOR_PAGE void web_share_place(App *app) {
    if (app->scene == SCENE_GAME && is_a_trial(&app->game)) { /* whose start may have been moved */
        app_request(app, ASK(DO_EDIT, NO_ROOM), app->clock.real_ns);
    }
    if (app->scene == SCENE_EDITOR) {
        app_request(app, ASK(EDIT_SEND, 0), app->clock.real_ns);
        return;
    }
    page_link_start();
    if (app->scene == SCENE_LAB) {
        bool whole = lab_link(&app->lab, page_link_option);
        add_settings(&app->lab.bench.def, app->pacing.cap);
        page_link_copy(
            whole
                ? "The link opens this page of the lab, with these settings."
                : "The link opens this page of the lab, but not your capture: send that file too.");
        return;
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
    if (built_in) {
        page_link_copy("The link opens this room, with these settings.");
    } else {
        const Level *level = game->run.sim.world.level;
        Script run = {0};
        copy_with_room(
            app, level,
            game->room != NO_ROOM &&
                    own_room_run(&run, room_level_path(game->rooms, game->room).text, level)
                ? &run
                : NULL);
        script_free(&run);
    }
}

void send_room(App *app, const Level *level, const Script *run) {
    page_link_start();
    copy_with_room(app, level, run);
}

void send_recording(App *app, const Script *run, const char *title) {
    page_link_start();
    if (add_file(app, "run", recording_write, run)) {
        page_link_copy(phrase("Whoever opens the link races your %s.", title).text);
    }
}
