/* The game in a browser. The page's scripts, in web/, call the functions that are FOR_PAGE,
 * and platform/page.h has the calls that go the other way. Unlike main, web_open returns while the
 * game goes on, so the options and the launch are static. */
#include "app/app.h"

#include "formats/text.h"
#include "platform/page.h"

enum { MAX_WORDS = 200 };

static Options options;
static Launch launch;

static bool parse(char *words, int size, Problem *problem) {
    /* A link comes from a stranger, who must not get to write files. The rest mean nothing here. */
    static const OptionId refused[] = {OPT_RECORD, OPT_TRACE, OPT_SCREENSHOT, OPT_PLOT,
                                       OPT_WINDOW, OPT_HELP,  OPT_VERSION};
    char *argv[MAX_WORDS];
    int argc = 0;
    for (char *word = words; word < words + size; word += strlen(word) + 1) {
        if (argc == MAX_WORDS) {
            return FAIL(problem, "it has too many options; keep to fewer than %d", MAX_WORDS - 2);
        }
        argv[argc++] = word;
    }
    if (!options_parse(&options, argc, argv, problem)) {
        return false;
    }
    for (int i = 0; i < COUNT(refused); i++) {
        if (options.given[refused[i]]) {
            return FAIL(problem, "%s works only in the desktop game; take it out of the link",
                        option_kinds[refused[i]].name);
        }
    }
    return true;
}

static void end(const Problem *problem, bool blame_link) {
    fflush(stdout);
    if (problem) {
        fprintf(stderr, "evenfall: %s\n", problem->text);
    }
    for (Problem said; remark_take(&said);) {
        page_remark(said.text);
    }
    launch_free(&launch);
    if (problem && strstr(problem->text, ASSET_ADVICE)) {
        page_end("The game's files did not arrive whole. Check the connection and reload.", false);
    } else {
        page_end(problem ? problem->text : "", blame_link);
    }
}

FOR_PAGE bool web_is_option(const char *word) {
    return option_find(word, ~(1U << COMMAND_CHECK)) >= 0;
}

/* Runs a command line. Each word ends in a zero byte, and the game keeps using them. Returns the
 * app that the others take, or NULL if the page has already been told of the end. */
FOR_PAGE App *web_open(char *words, int size) {
    Problem problem;
    if (!parse(words, size, &problem) || launch_make(&launch, &options, &problem) != STATUS_OK) {
        end(&problem, true);
        return NULL;
    }
    if (launch.is_new_room && options.level) { /* it would name a file to write */
        problem_write(&problem, "%s: there is no such room; leave it out to edit a new one",
                      options.level);
        end(&problem, true);
        return NULL;
    }
    if (!has_window(options.command)) {
        bool done = options.command == COMMAND_SIMULATE ? command_simulate(&launch, &problem)
                                                        : command_compare(&launch, &problem);
        end(done ? NULL : &problem, true);
        return NULL;
    }
    App *app = app_open(&launch, NULL, &problem);
    if (app) {
        /* A link's settings are only where the visit starts. */
        game_forget_launch(&app->game);
        app->game.stays_open = !options.given[OPT_DURATION] && !options.given[OPT_JSON];
    } else {
        end(&problem, false);
    }
    return app;
}

/* Called at each refresh of the display. False once the app is done, and closed. A page may not
   wait. So a cap below the display's rate lets refreshes go by, a frame starts at whichever is
   nearest to its deadline, and a cap above that rate cannot be reached. */
FOR_PAGE bool web_refresh(App *app) {
    static int64_t last_ns;
    int64_t now_ns = ef_sdl2_wait(app->events.sdl2, 0);
    int64_t refresh_ns = SDL_min(now_ns - last_ns, EF_SECOND_NS / 60);
    last_ns = now_ns;
    if (now_ns + refresh_ns / 2 < app->deadline_ns) {
        return true;
    }
    app->deadline_ns = 0;
    if (!app_frame(app)) {
        Problem problem;
        end(app_close(app, &problem) ? NULL : &problem, false);
        return false;
    }
    Pacing *pacing = &app->pacing;
    if (pacing->cap == CAP_VSYNC && pacing_follows_cap(pacing) &&
        app->deadline_ns - now_ns < EF_SECOND_NS) { /* and no stall was injected */
        pacing->pacer = (ef_pacer){0};
        app->deadline_ns = 0;
    }
    return true;
}

/* An event that is not a key is timed by when it was collected, and a hidden page has no refreshes
 * to do that at. */
FOR_PAGE void web_collect_events(App *app) {
    ef_sdl2_wait(app->events.sdl2, 0);
}

FOR_PAGE void web_drop(const char *path) {
    SDL_Event event = {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    if (event.drop.file && SDL_PushEvent(&event) != 1) {
        SDL_free(event.drop.file);
    }
}

/* A new size wipes the canvas, and at a low cap the next frame is far off. */
FOR_PAGE void web_resize(App *app) {
    if (window_follow_page(&app->window) && !app->unseen && app_draw(app)) {
        SDL_RenderPresent(app->window.renderer);
    }
}

FOR_PAGE void web_note_fullscreen(App *app, bool fullscreen) {
    app->saves.settings.fullscreen = app->window.fullscreen = fullscreen;
    saves_store_settings(&app->saves);
}

/* Nobody can play what they cannot see, so the game waits in its menu. */
FOR_PAGE void web_note_graphics(App *app, bool lost) {
    app->unseen = lost;
    if (lost && app->scene == SCENE_GAME && !is_watching(&app->game)) {
        app_request(app, ASK(DO_MENU, 0), app->clock.real_ns);
        app_play_or_pause(app, app->clock.real_ns);
    } else if (!lost) {
        art_drop_textures(&app->canvas.art);
        app->unseen = !window_renew_renderer(&app->window);
        canvas_attach(&app->canvas, app->window.renderer);
    }
}

/* A key that the browser keeps for itself. */
FOR_PAGE void web_note_kept_key(App *app, const char *name) {
    if (app->scene == SCENE_MENU && app->menu.binding >= 0) {
        notice_say(&app->notice,
                   KEY("%s") " cannot be bound, since the browser keeps it. Press another.", name);
    }
}

/* A key with Ctrl or Cmd. True if the editor has used it, and the browser should not. */
FOR_PAGE bool web_shortcut(App *app, const char *key, bool shifted) {
    static const Verb shortcuts[] = {EDIT_UNDO, EDIT_REDO, EDIT_SAVE};
    for (int i = 0; i < COUNT(shortcuts) && app->scene == SCENE_EDITOR; i++) {
        if (same_word(key, verbs[shortcuts[i]].key)) {
            app_request(app, (Request){shortcuts[i], 0, shifted ? -1 : 1, 0}, app->clock.real_ns);
            return true;
        }
    }
    return false;
}

/* Once the editor has been open, a reload should not go by the address. These give the room that is
 * being edited or played, as "edit NAME" or "play NAME", or "" until then; and go back to it. */
FOR_PAGE const char *web_place(App *app) {
    static Phrase place;
    const Game *game = &app->game;
    const Document *document = &app->editor.document;
    if (app->scene == SCENE_EDITOR && (*document->path.text || *place.text)) {
        place = phrase("edit %s",
                       file_name(*document->path.text ? document->path.text : document->stem.text));
    } else if (app->scene == SCENE_GAME && game->room != NO_ROOM &&
               (*place.text || document->count > 0)) {
        const Room *room = &game->rooms->list[game->room];
        place = room->is_own || game->room < BUILT_IN_ROOMS
                    ? phrase("play %s", room->is_own ? file_name(room->path) : room->key)
                    : (Phrase){""};
    }
    return place.text;
}

FOR_PAGE void web_resume(App *app, const char *place) {
    const char *name = place + strlen("edit ");
    int room = rooms_find_file(app->game.rooms, path_join(app->saves.folder.text, name).text);
    room = room == NO_ROOM || room_is_deleted(app->game.rooms, room)
               ? name_index(name, NAMES(room_names))
               : room;
    Verb verb = *place == 'p' ? DO_ROOM : room == NO_ROOM ? EDIT_NEW : DO_EDIT;
    app_request(app, ASK(verb, SDL_max(room, ROOM_PLAYGROUND)), app->clock.real_ns);
    app_play_or_pause(app, app->clock.real_ns);
}

FOR_PAGE void web_open_send_menu(App *app) {
    app_request(app, ASK(DO_OPEN, MENU_SEND), app->clock.real_ns);
    app_play_or_pause(app, app->clock.real_ns);
}
