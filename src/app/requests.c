/* The one place where a request is carried out, and where the scene changes. */
#include "app/app.h"

static void enter(App *app, SceneId scene) {
    if (scene != app->scene) {
        app->ui.held = app->ui.focus = NO_REQUEST;
        if (!app->notice.is_trouble) { /* it was about the last scene */
            notice_clear(&app->notice);
        }
    }
    if (app->scene == SCENE_EDITOR) {
        app->editor.keep_failed = false; /* so that a failure is said again */
        editor_tend_files(&app->editor);
    }
    app->scene = scene;
    app->entered_ns = app->clock.play_ns;
}

/* Another copy of the game may have changed the player's rooms. */
static void list_rooms(App *app) {
    saves_refresh(&app->saves);
    rooms_list_own(app->game.rooms, app->saves.folder.text);
    game_find_room(&app->game);
}

static void open_menu(App *app, MenuId id) {
    bool over = app->scene == SCENE_MENU;
    app->under_menu = over ? app->under_menu : app->scene;
    enter(app, SCENE_MENU);
    if (id == MENU_ROOMS) {
        list_rooms(app);
    }
    menu_open(&app->menu, &app->ui, id, over);
}

static void open_own_rooms(App *app) {
    const Rooms *rooms = app->game.rooms;
    open_menu(app, MENU_ROOMS);
    rooms_turn_to(&app->menu, &app->ui, rooms->own_chapter,
                  rooms_find_file(rooms, app->editor.document.path.text));
}

static void go_back(App *app) {
    if (!menu_back(&app->menu, &app->ui)) {
        bool edits = app->under_menu == SCENE_EDITOR && app->editor.document.count > 0;
        enter(app, edits ? SCENE_EDITOR : SCENE_GAME);
        app->game.paused = false;
    }
}

static void open_editor(App *app, Request request) {
    Editor *editor = &app->editor;
    SceneId before = app->scene;
    enter(app, SCENE_EDITOR);
    if (request.verb == EDIT_NEW) {
        editor_new(editor);
    } else if (request.value == NO_ROOM && is_a_trial(&app->game) && before == SCENE_GAME) {
        editor_end_trial(editor);
    } else {
        if (request.value == NO_ROOM) {
            list_rooms(app);
        }
        editor_open(editor, request.value, NULL);
    }
    if (editor->document.count == 0) {
        app->scene = before == SCENE_EDITOR ? SCENE_GAME : before;
    }
}

static void try_room(App *app, bool from_cursor, int64_t time_ns) {
    const Level *level = editor_trial(&app->editor, from_cursor);
    if (level) {
        enter(app, SCENE_GAME);
        game_try(&app->game, level, time_ns);
    }
}

static void delete_picked(App *app, bool for_good) {
    bool is_open = strcmp(app->editor.document.path.text, app->menu.room.text) == 0;
    if (is_open && is_a_trial(&app->game)) {
        game_request(&app->game, ASK(DO_ROOM, ROOM_PLAYGROUND), app->clock.real_ns);
    }
    bool kept = !is_open || editor_close(&app->editor);
    delete_room(app, app->menu.room.text, for_good);
    phrase_add(&app->notice.message, "%s", kept ? "" : " Its last changes could not be kept.");
    list_rooms(app);
    if (for_good) {
        go_back(app);
    }
}

static void change_frames(App *app, Request request) {
    Pacing *pacing = &app->pacing;
    if (request.verb == DO_CAP) {
        pacing_set_cap(pacing, cap_step(pacing->cap, request.step));
        notice_clear(&app->notice);
        if (pacing->cap == CAP_VSYNC) {
            notice_say(&app->notice, "A frame for each refresh of the display: " KEY("vsync"));
        } else if (app->scene != SCENE_GAME) {
            notice_say(&app->notice, "This window's frame cap: " KEY("%s"),
                       cap_name(pacing->cap).text);
        }
    } else if (request.verb == DO_ERRATIC) {
        pacing->erratic = !pacing->erratic;
    } else if (request.verb == DO_BUSY) {
        pacing->busy = !pacing->busy;
        notice_say(&app->notice, "%s",
                   pacing->busy ? "Each frame is now busy for 95 ms, and reads no key meanwhile. "
                                  "Try a short hop."
                                : "Frames are light again");
    } else if (request.verb == DO_STALL) {
        pacing->stall_wanted = true;
        notice_say(&app->notice, "One frame of " KEY("2 s") ": a stall, which is dropped");
    }
}

static void copy_code(App *app) {
    char code[MAX_CODE_BYTES];
    page_write_code(app->lab.page, &app->lab.bench.def.tuning, code, sizeof code);
    bool copied = window_copy_text(code);
    if (!IN_BROWSER) { /* where the page says how that went */
        notice_say(&app->notice,
                   copied ? "Copied to the clipboard as C" : "There is no clipboard here.");
    }
}

/* The lab has a pause, a step and a help of its own, and its reset leaves the room alone. */
static bool ask_lab(App *app, Request request, int64_t time_ns) {
    Setup setup = game_setup(&app->game);
    bool is_its = lab_request(&app->lab, request, &setup, time_ns);
    game_change_setup(&app->game, &setup, time_ns);
    if (request.verb == DO_RESET) {
        game_reset(&app->game, time_ns);
    }
    return is_its || request.verb == DO_RESET;
}

/* Those that lead to another scene, or another menu. False for any other. */
static bool change_scene(App *app, Request request, int64_t time_ns) {
    Rooms *rooms = app->game.rooms;
    switch (request.verb) {
    case DO_LAB:
        enter(app, app->scene == SCENE_LAB ? SCENE_GAME : SCENE_LAB);
        lab_turn_to(&app->lab, app->lab.page);
        return true;
    case DO_HELP:
    case DO_BACK:
        if (request.verb == DO_BACK || (app->scene == SCENE_MENU && app->menu.id == MENU_KEYS)) {
            go_back(app);
        } else {
            open_menu(app, MENU_KEYS);
        }
        return true;
    case DO_MENU:
    case DO_OPEN:
        open_menu(app, request.verb == DO_MENU ? MENU_PAUSE : (MenuId)request.value);
        return true;
    case DO_CHAPTER:
        rooms_turn_to(&app->menu, &app->ui,
                      request.value != ANY_NEXT
                          ? request.value
                          : wrap(app->menu.chapter + request.step, rooms->chapter_count),
                      request.value != ANY_NEXT ? rooms->chapters[request.value].first : NO_ROOM);
        return true;
    case DO_PICK:
        app->menu.room = path_join(rooms->list[request.value].path, "");
        open_menu(app, MENU_ROOM);
        return true;
    case DO_ENDING:
        enter(app, SCENE_ENDING);
        return true;
    case DO_EDIT:
    case EDIT_NEW:
        open_editor(app, request);
        return true;
    case EDIT_PLAY:
    case EDIT_PLAY_HERE:
        try_room(app, request.verb == EDIT_PLAY_HERE, time_ns);
        return true;
    case EDIT_ROOMS:
        open_own_rooms(app);
        return true;
    case EDIT_DELETE:
        app->menu.room = app->editor.document.path;
        open_own_rooms(app);
        open_menu(app, MENU_ROOM);
        delete_picked(app, false);
        return true;
    default:
        return false;
    }
}

void app_request(App *app, Request request, int64_t time_ns) {
    Game *game = &app->game;
    if (app->scene == SCENE_EDITOR && request.verb >= EDIT_TOOL) {
        request = editor_request(&app->editor, request);
    }
    if (is_a_trial(game) && app->scene == SCENE_GAME &&
        (request.verb == DO_MENU || request.verb == DO_GO_ON)) {
        request = ASK(DO_EDIT, NO_ROOM);
    }
    if (!request.verb || (app->scene == SCENE_LAB && ask_lab(app, request, time_ns)) ||
        change_scene(app, request, time_ns)) {
        return;
    }
    bool leaves_work = app->scene == SCENE_EDITOR && request.verb == DO_ROOM &&
                       document_is_unsaved(&app->editor.document) && !app->editor.keep_failed;
    switch (request.verb) {
    case DO_RESUME:
    case DO_RESTART:
    case DO_ROOM:
    case DO_WATCH:
        enter(app, SCENE_GAME);
        break;
    case DO_SETTING:
    case DO_USUAL_CAP:
    case DO_BIND:
    case DO_RESET_KEYS:
        options_request(&app->menu, request);
        break;
    case DO_KEEP:
        keep_room(app, game->rooms->list[request.value].level,
                  room_shipped_run_path(game->rooms, request.value).text);
        break;
    case DO_DOOM:
        app->menu.is_doomed = !app->menu.is_doomed;
        break;
    case DO_DELETE:
    case DO_DESTROY:
        app->menu.is_doomed = false;
        delete_picked(app, request.verb == DO_DESTROY);
        break;
    case DO_BACK_UP:
        save_backup(app);
        break;
    case EDIT_SEND:
        send_room(app, editor_level(&app->editor), document_run(&app->editor.document));
        break;
    case DO_SEND:
        send_run(app, request.value);
        break;
    case DO_SAVE_TUNING:
        save_tuning(app);
        break;
    case DO_COPY_CODE:
        copy_code(app);
        break;
    case DO_FULLSCREEN:
        app->saves.settings.fullscreen = !app->saves.settings.fullscreen;
        saves_store_settings(&app->saves);
        break;
    case DO_SCREENSHOT:
        app->screenshot_wanted = true;
        break;
    case DO_QUIT:
        app->quit = true;
        break;
    default:
        change_frames(app, request);
    }
    game_request(game, request, time_ns);
    /* Whoever takes the controls of a recording is not thrown out at its end. */
    game->stays_open |=
        is_watching(game) &&
        (request.verb == DO_PAUSE || request.verb == DO_ADVANCE || request.verb == DO_SPEED ||
         request.verb == DO_RESTART || request.verb == DO_SEEK);
    if (leaves_work) {
        notice_say(&app->notice, editor_is_on_own_room(&app->editor)
                                     ? WORK_IS_WAITING
                                     : "Your unsaved work is back when you next edit that file");
    }
}
