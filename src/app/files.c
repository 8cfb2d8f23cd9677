#include "app/app.h"

#include "formats/level_file.h"

#include <ctype.h>

static Request go_to(App *app, int room, const Problem *problem) {
    if (room == NO_ROOM) {
        notice_complain(&app->notice, problem);
        return NO_REQUEST;
    }
    return ASK(DO_ROOM, room);
}

/* `level` is for a script, which has no room of its own; NULL for a recording. */
static Request open_race(App *app, const char *path, const Level *level) {
    Game *game = &app->game;
    Problem problem;
    game->ghosts.friend_hidden = true; /* nothing may read the old run while it is replaced */
    game_load_ghost(game);
    level = friend_read(&game->ghosts.friend, path, level, game->rooms, &problem);
    game->ghosts.friend_hidden = false;
    game_load_ghost(game);
    return go_to(app, level ? rooms_match(game->rooms, level, &problem) : NO_ROOM, &problem);
}

static bool use_tuning(App *app, const TuningSource *source, int64_t time_ns, Problem *problem) {
    Setup setup = game_setup(&app->game);
    if (!tuning_load(source, &setup.tuning, problem) || !tuning_check(&setup.tuning, problem)) {
        return false;
    }
    app->game.usual.tuning = setup.tuning;
    game_change_setup(&app->game, &setup, time_ns);
    return true;
}

static Request open_tuning(App *app, const char *path, int64_t time_ns) {
    Problem problem;
    if (!use_tuning(app, &(TuningSource){.name = path}, time_ns, &problem)) {
        return go_to(app, NO_ROOM, &problem);
    }
    watcher_watch(&app->tuning_file, path);
    app->tuning_file.mistake.text[0] = '\0';
    app->tuning_source = (TuningSource){0};
    app_request(app, ASK(DO_RESUME, 0), time_ns);
    notice_say(&app->notice, "Playing with the tuning in " KEY("%s"), file_name(path));
    return NO_REQUEST;
}

static Request open_capture(App *app, const char *path) {
    Capture capture = {0};
    Problem problem;
    if (!read_file(path, capture_parse, &capture, &problem)) {
        return go_to(app, NO_ROOM, &problem);
    }
    if (*capture.warning.text) {
        notice_complain(&app->notice, &capture.warning);
    }
    lab_take_capture(&app->lab, &capture);
    return ASK(app->scene == SCENE_LAB ? DO_NOTHING : DO_LAB, 0);
}

/* The words of a room's name, between hyphens: any system takes that as a file's name. */
Path stem_for(const char *name) {
    Path stem = {""};
    size_t length = 0;
    for (bool gap = false; *name; name++) {
        bool kept = (unsigned char)*name >= 0x80 || isalnum((unsigned char)*name);
        if (kept && gap && length > 0) {
            stem.text[length++] = '-';
        }
        if (kept) {
            stem.text[length++] = (char)lower_case(*name);
        }
        gap = !kept;
    }
    return length > 0 ? stem : path_join("room", "");
}

int keep_room(App *app, const Level *level, const char *run_path) {
    Rooms *rooms = app->game.rooms;
    const char *folder = app->saves.folder.text;
    Script file = {0};
    Problem problem;
    bool has_run = read_file(run_path, script_parse, &file, &problem);
    rooms_list_own(rooms, folder);
    intptr_t lock = system_lock(folder);
    Path path = own_room_unused(path_join(folder, stem_for(level->name).text).text);
    for (const Room *room = rooms->list; room < rooms->list + rooms->count; room++) {
        if (room->is_own && !room->is_only_a_draft &&
            strcmp(room->level->source, level->source) == 0) {
            path = path_join(room->path, "");
        }
    }
    own_room_bring_back(path.text);
    bool kept =
        (file_exists(path.text) || file_replace(path.text, text_write, level->source, &problem)) &&
        (!has_run || own_room_offer_run(path.text, &file, &problem));
    system_unlock(lock);
    script_free(&file);
    rooms_list_own(rooms, folder);
    game_find_room(&app->game);
    if (kept) {
        notice_say(&app->notice, "It is under Rooms, in " KEY("My rooms"));
    } else {
        notice_complain(&app->notice, &problem);
    }
    return rooms_find_file(rooms, path.text);
}

void delete_room(App *app, const char *path, bool for_good) {
    Problem problem;
    intptr_t lock = system_lock(app->saves.folder.text);
    bool was_deleted = file_exists(room_part(path, PART_DELETED).text);
    if (was_deleted) {
        (for_good ? own_room_destroy : own_room_bring_back)(path);
        notice_say(&app->notice, for_good ? "It is gone" : "It is back in " KEY("My rooms"));
    } else if (for_good || own_room_version(path) == 0) { /* another window has been quicker */
        notice_clear(&app->notice);
    } else if (own_room_delete(path, &problem)) {
        notice_say(
            &app->notice,
            "It is in " KEY("Deleted rooms") ", until you bring it back or delete it for good.");
    } else {
        notice_complain(&app->notice, &problem);
    }
    system_unlock(lock);
}

/* Only the save folder outlasts a page, so there a room joins the player's own. */
static Request open_level(App *app, const char *path) {
    Rooms *rooms = app->game.rooms;
    Problem problem;
    Level *level = NULL;
    app->level_file.mistake.text[0] = '\0';
    int room = IN_BROWSER && read_file(path, level_parse, (void *)&level, &problem)
                   ? keep_room(app, level, room_part(path, PART_RUN).text)
                   : NO_ROOM;
    level_free(level);
    room = room == NO_ROOM ? rooms_open(rooms, path, &problem) : room;
    game_find_room(&app->game);
    return app->scene == SCENE_EDITOR && room != NO_ROOM ? ASK(DO_EDIT, room)
                                                         : go_to(app, room, &problem);
}

static Request open_backup(App *app, const char *path) {
    Problem problem;
    int added = 0;
    bool whole = backup_restore(&app->saves, path, &added, &problem);
    if (whole || added > 0) {
        app_request(app, ASK(EDIT_ROOMS, 0), app->clock.real_ns);
    }
    notice_say(&app->notice,
               added == 0 ? "The backup's records are back. You had all its rooms"
                          : "The backup's records are back, with %d room%s that you did not have",
               added, plural_s(added));
    return whole ? NO_REQUEST : go_to(app, NO_ROOM, &problem);
}

Request open_dropped(App *app, const char *path, int64_t time_ns) {
    Content content = content_of(path);
    Problem problem;
    problem_write(&problem, "A recording is playing, so nothing else can be opened; %s",
                  IN_BROWSER ? "choose Quit, then Play from the start" : "start Evenfall alone");
    notice_clear(&app->notice);
    if (content == CONTENT_FOREIGN) {
        FAIL_AT(&problem, file_name(path), 0, FOREIGN_ADVICE);
        return go_to(app, NO_ROOM, &problem);
    }
    if (content == CONTENT_CAPTURE) {
        return open_capture(app, path);
    }
    if (app->launch->options->given[OPT_INPUTS]) {
        return go_to(app, NO_ROOM, &problem);
    }
    if (content == CONTENT_TUNING) {
        return open_tuning(app, path, time_ns);
    }
    if (content == CONTENT_BACKUP) {
        return open_backup(app, path);
    }
    if (content == CONTENT_LEVEL) {
        return open_level(app, path);
    }
    return open_race(app, path, content == CONTENT_SCRIPT ? app->game.run.sim.world.level : NULL);
}

Request follow_edits(App *app, int64_t time_ns) {
    if (app->scene == SCENE_EDITOR) { /* which follows its own file */
        watcher_watch(&app->level_file, NULL);
    }
    /* A page has only a copy of a file, which changes only by being opened again. */
    if (IN_BROWSER || app->launch->options->given[OPT_INPUTS] || app->scene == SCENE_EDITOR) {
        return NO_REQUEST;
    }
    FileWatcher *watcher = &app->tuning_file;
    TuningSource source = app->tuning_source;
    source.name = watcher->path.text;
    if (watcher_saw_a_save(watcher) && use_tuning(app, &source, time_ns, &watcher->mistake)) {
        notice_say(&app->notice, "Tuning reloaded");
    }
    Rooms *rooms = app->game.rooms;
    int room = app->game.room;
    watcher = &app->level_file;
    watcher_watch(watcher, room == NO_ROOM ? NULL : rooms->list[room].path);
    if (!watcher_saw_a_save(watcher) || !room_reload(rooms, room, &watcher->mistake)) {
        return NO_REQUEST;
    }
    notice_say(&app->notice, "Level reloaded");
    return ASK(DO_ROOM, room);
}

void tell_saved(App *app, const Path *path, const Problem *problem, const char *before,
                const char *after) {
    if (problem) {
        notice_complain(&app->notice, problem);
    } else {
        const char *where = IN_BROWSER ? ", as a download" : ", where Evenfall was started";
        notice_say(&app->notice, "%s " KEY("%s") "%s.%s", before, path->text,
                   file_name(path->text) == path->text ? where : "", after);
    }
}

static void send_as(App *app, const Script *run, const char *which) {
    const char *room = *run->def.level->name ? run->def.level->name : "an untitled room";
    send_recording(app, run,
                   phrase("%s of %s, %s", which, room, time_text(run->def.end_ns).text).text);
}

void send_run(App *app, int room) {
    if (room == NO_ROOM) {
        send_as(app, &app->game.last_run, "last run");
        return;
    }
    const Room *entry = &app->game.rooms->list[room];
    Script stored = {0};
    Script run = {0}; /* played again, so that it has today's hash */
    if (entry->level && saves_load_best(&app->saves, entry->key, entry->level, &stored) &&
        script_cut_last(&run, &stored, stored.def, NULL) && run.has_end) {
        send_as(app, &run, "best run");
    } else {
        notice_say(&app->notice,
                   "The time is kept, but its run is not. Finish the room again to send one.");
    }
    script_free(&run);
    script_free(&stored);
}

void save_tuning(App *app) {
    Tuning tuning = game_setup(&app->game).tuning;
    Path path = saves_new_file(&app->saves, "evenfall", "tuning");
    Problem problem;
    tell_saved(app, &path,
               file_replace(path.text, tuning_write, &tuning, &problem) ? NULL : &problem, "Saved",
               " " HOW_TO_OPEN " to play with it.");
}

void save_backup(App *app) {
    Path path = saves_new_file(&app->saves, "evenfall", "backup");
    Problem problem;
    bool whole = editor_keep(&app->editor);
    bool written = backup_write(&app->saves, path.text, &problem);
    tell_saved(app, &path, written ? NULL : &problem, "Your rooms and records are in",
               *problem.text ? phrase(" It lacks %s", problem.text).text
               : whole       ? " " HOW_TO_OPEN " to bring them back."
                       : " It lacks your last changes in the editor, which could not be kept.");
}

void save_screenshot(App *app) {
    Path path = saves_new_file(&app->saves, "evenfall", "png");
    Problem problem;
    tell_saved(app, &path, save_picture(&app->canvas, path.text, &problem) ? NULL : &problem,
               "Saved", "");
}

bool load_art(Art *art, double evening, Problem *problem) {
    return art_load(art, asset_path("").text, hour_of(evening)) ||
           FAIL(problem, "%s; " ASSET_ADVICE, SDL_GetError());
}

bool save_picture(Canvas *canvas, const char *path, Problem *problem) {
    Png png = canvas_make_png(canvas);
    if (png.size == 0) {
        FAIL_AT(problem, path, 0, "cannot make the picture (%s); try a smaller window",
                SDL_GetError());
    }
    bool saved = png.size > 0 && file_replace(path, png_write, &png, problem);
    SDL_free(png.bytes);
    return saved;
}
