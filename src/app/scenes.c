/* The table of scenes, and the one place where a request is carried out or the scene changes. */
#include "app/app.h"

typedef struct Scene {
    unsigned place; /* for hotkeys */
    Request (*handle)(App *app, const Event *event);
    void (*update)(App *app); /* may be NULL */
    void (*draw)(App *app);
} Scene;

static Request handle_game(App *app, const Event *event) {
    return game_handle(&app->game, event);
}

static void draw_game(App *app) {
    const char *mistake = app->level_file.mistake.text;
    game_draw(&app->canvas, &app->game, *mistake ? mistake : app->tuning_file.mistake.text);
    if (app->game.instruments) {
        instruments_draw(&app->canvas, &app->game,
                         app->events.sdl2 ? ef_sdl2_key_times(app->events.sdl2) : "");
    }
    if (app->scene == SCENE_GAME && !app->game.in_front) {
        strip_draw(&app->canvas, BAR_HEIGHT, false, INK_PLUM,
                   "Paused until the window has the focus");
    }
}

static Request obey_lab(App *app, LabRequest request, const Setup *setup, int64_t time_ns) {
    game_change_setup(&app->game, setup, time_ns);
    if (request == LAB_SAVE_TUNING) {
        save_tuning(app);
    } else if (request == LAB_COPY_CODE && IN_BROWSER) {
        window_copy_text(app->lab.code); /* the page says how that went */
    } else if (request == LAB_COPY_CODE) {
        notice_say(&app->notice, "%s",
                   window_copy_text(app->lab.code) ? "Copied to the clipboard as C"
                                                   : "There is no clipboard here.");
    }
    return request == LAB_TRY_TUNING ? (Request){DO_ROOM, ROOM_PLAYGROUND}
                                     : (Request){request == LAB_LEAVE ? DO_LAB : DO_NOTHING, 0};
}

static Request handle_lab(App *app, const Event *event) {
    Setup setup = game_setup(&app->game);
    return obey_lab(app, lab_handle(&app->lab, &setup, event), &setup, event->time_ns);
}

Request app_use_control(App *app, int control, int direction, int64_t time_ns) {
    Setup setup = game_setup(&app->game);
    return obey_lab(app, lab_use(&app->lab, &setup, control, direction, time_ns), &setup, time_ns);
}

static void update_lab(App *app) {
    Setup setup = game_setup(&app->game);
    app->lab.touch |= app->keys.device == DEVICE_TOUCH;
    lab_step(&app->lab, &setup);
}

static void draw_lab(App *app) {
    Setup setup = game_setup(&app->game);
    lab_draw(&app->lab, &setup, &app->canvas);
}

static Request handle_menu(App *app, const Event *event) {
    return menu_handle(&app->menu, event);
}

static void draw_menu(App *app) {
    draw_game(app);
    menu_draw(&app->canvas, &app->menu);
}

static double seconds_in_scene(const App *app) {
    return ef_ns_to_seconds(app->clock.play_ns - app->entered_ns);
}

static Request handle_ending(App *app, const Event *event) {
    Navigation navigation = navigation_of(event);
    bool goes_on = navigation.confirm || event->kind == EVENT_MOUSE_DOWN ||
                   (event->kind == EVENT_DOWN &&
                    button_of(&app->saves.settings.bindings, event->code) == EF_JUMP);
    if (goes_on && seconds_in_scene(app) < ENDING_SECONDS) {
        /* A jump that was meant for the last room should not skip it all. */
        app->entered_ns -= seconds_in_scene(app) > 1 ? ef_seconds_to_ns(ENDING_SECONDS) : 0;
        return NO_REQUEST;
    }
    return (Request){goes_on || navigation.back ? DO_OPEN : DO_NOTHING, MENU_ROOMS};
}

static void draw_ending(App *app) {
    ending_draw(&app->canvas, &app->game, seconds_in_scene(app));
}

static Request handle_editor(App *app, const Event *event) {
    return editor_handle(&app->editor, event);
}

/* The solver gets most of each frame, and so never keeps a key waiting for long. */
static void update_editor(App *app) {
    Answer *answer = &app->editor.answer;
    int ms = (int)clamp(750 / pacing_fps(&app->pacing), 10, 50);
    int64_t until_ns = ef_sdl2_now(app->events.sdl2) + MILLISECONDS(ms);
    for (int slice = 0;
         answer->solver && slice < 2 * ms && ef_sdl2_now(app->events.sdl2) < until_ns; slice++) {
        answer_work(answer);
    }
    editor_update(&app->editor, ef_clock_elapsed_ns(&app->clock));
}

static void draw_editor(App *app) {
    editor_draw(&app->canvas, &app->editor);
}

static const Scene scenes[SCENE_COUNT] = {
    [SCENE_GAME] = {IN_GAME, handle_game, NULL, draw_game},
    [SCENE_LAB] = {IN_LAB, handle_lab, update_lab, draw_lab},
    [SCENE_MENU] = {IN_MENUS, handle_menu, NULL, draw_menu},
    [SCENE_ENDING] = {IN_MENUS, handle_ending, NULL, draw_ending},
    [SCENE_EDITOR] = {IN_EDITOR, handle_editor, update_editor, draw_editor},
};

static void enter(App *app, SceneId scene) {
    if (scene != app->scene && !app->notice.is_trouble) { /* it was about the last scene */
        notice_clear(&app->notice);
    }
    if (app->scene == SCENE_EDITOR) {
        editor_tend_files(&app->editor);
    }
    app->scene = scene;
    app->entered_ns = app->clock.play_ns;
}

static void open_menu(App *app, MenuId id) {
    menu_open(&app->menu, id, app->scene == SCENE_MENU && app->menu.id == MENU_PAUSE);
    enter(app, SCENE_MENU);
}

static void open_editor(App *app, int room) {
    SceneId before = app->scene;
    enter(app, SCENE_EDITOR);
    if (room == NO_ROOM && is_a_trial(&app->game)) {
        editor_end_trial(&app->editor);
    } else if (!editor_open(&app->editor, room, NULL)) {
        app->scene = before;
    }
}

static void try_room(App *app, bool from_cursor, int64_t time_ns) {
    const Level *level = editor_trial(&app->editor, from_cursor);
    if (level) {
        enter(app, SCENE_GAME);
        game_try(&app->game, level, time_ns);
    }
}

static void change_frames(App *app, Request request) {
    Pacing *pacing = &app->pacing;
    if (request.verb == DO_CAP) {
        pacing_set_cap(pacing, cap_step(pacing->cap, request.value));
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

/* The lab has a pause, a frame advance and a help page of its own, and its reset leaves the
   sliders and the room alone. */
static bool ask_lab(App *app, Verb verb, int64_t time_ns) {
    switch (verb) {
    case DO_PAUSE:
        lab_toggle_pause(&app->lab, time_ns);
        return true;
    case DO_ADVANCE:
        lab_advance_frame(&app->lab, time_ns);
        return true;
    case DO_HELP:
        lab_toggle_help(&app->lab, time_ns);
        return true;
    case DO_RESET:
        pacing_set_cap(&app->pacing, app->saves.settings.cap);
        game_change_setup(&app->game, &(Setup){METHOD_STEADY, game_setup(&app->game).tuning},
                          time_ns);
        notice_say(&app->notice, "Back to " KEY("steady") " and the usual frame rate");
        return true;
    default:
        return false;
    }
}

void app_request(App *app, Request request, int64_t time_ns) {
    if (!request.verb || (app->scene == SCENE_LAB && ask_lab(app, request.verb, time_ns))) {
        return;
    }
    if (is_a_trial(&app->game) && (request.verb == DO_MENU || request.verb == DO_GO_ON)) {
        request = (Request){DO_EDIT, NO_ROOM};
    }
    bool leaves_work = app->scene == SCENE_EDITOR && request.verb == DO_ROOM &&
                       document_is_unsaved(&app->editor.document);
    switch (request.verb) {
    case DO_RESUME:
    case DO_RESTART:
    case DO_ROOM:
    case DO_WATCH:
        enter(app, SCENE_GAME);
        break;
    case DO_LAB:
        enter(app, app->scene == SCENE_LAB ? SCENE_GAME : SCENE_LAB);
        lab_turn_to(&app->lab, app->lab.page);
        break;
    case DO_HELP:
        if (app->scene == SCENE_MENU && app->menu.id == MENU_KEYS) {
            enter(app, menu_back(&app->menu).verb ? SCENE_GAME : SCENE_MENU);
        } else {
            open_menu(app, MENU_KEYS);
        }
        break;
    case DO_MENU:
    case DO_OPEN:
        open_menu(app, request.verb == DO_MENU ? MENU_PAUSE : (MenuId)request.value);
        break;
    case DO_ENDING:
        enter(app, SCENE_ENDING);
        break;
    case DO_EDIT:
        open_editor(app, request.value);
        break;
    case DO_TRY:
        try_room(app, request.value, time_ns);
        break;
    case DO_SEND_ROOM:
        send_room(app, request.value);
        break;
    case DO_SEND:
        send_run(app, request.value);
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
    game_request(&app->game, request, time_ns);
    if (leaves_work) {
        notice_say(&app->notice, WORK_IS_WAITING);
    }
    if (app->scene == SCENE_MENU) {
        menu_refresh(&app->menu);
    }
}

void app_play_or_pause(App *app, int64_t time_ns) {
    bool away = (app->unfocused || app->hidden) && !is_watching(&app->game);
    game_play_or_pause(&app->game, app->scene == SCENE_GAME && !away, time_ns);
}

/* Keeps track of the keys, the focus and the window, whichever scene is showing. */
static Request note(App *app, const Event *event) {
    Keys *keys = &app->keys;
    switch (event->kind) {
    case EVENT_DOWN:
    case EVENT_FOUND_DOWN:
        keys_press(keys, event->code);
        break;
    case EVENT_REPEAT:
        keys_find_down(keys, event->code);
        break;
    case EVENT_UP:
        keys_release(keys, event->code);
        break;
    case EVENT_MOUSE_DOWN:
        keys->device = event->touch ? DEVICE_TOUCH : keys->device;
        break;
    case EVENT_FOCUS_LOST:
        app->unfocused = true;
        for (int code = 0; code < FIRST_PAD_CODE; code++) {
            keys_release(keys, code); /* their releases will go to another window */
        }
        break;
    case EVENT_FOCUS_GAINED:
        app->unfocused = app->hidden = false;
        break;
    case EVENT_HIDDEN:
    case EVENT_SHOWN:
        app->hidden = event->kind == EVENT_HIDDEN;
        break;
    case EVENT_TEXTURES_LOST:
        art_drop_textures(&app->canvas.art);
        break;
    case EVENT_DROP:
        return open_dropped(app, event->path, event->time_ns);
    case EVENT_QUIT:
        return (Request){DO_QUIT, 0};
    default:
        break;
    }
    return NO_REQUEST;
}

static Request hotkey_of(const App *app, const Event *event) {
    /* Where the buttons are played with, a letter that has been bound to one is that button. */
    bool played = app->scene != SCENE_LAB || lab_is_played(&app->lab);
    bool binding = app->scene == SCENE_MENU && app->menu.binding >= 0;
    return hotkey_pressed(event, binding ? 0 : scenes[app->scene].place, &app->keys,
                          played ? &app->saves.settings.bindings : &(Bindings){0});
}

void app_handle(App *app, Event event) {
    Point mouse = canvas_from_window(&app->canvas, event.x, event.y);
    event.x = mouse.x;
    event.y = mouse.y;
    Request request = note(app, &event);
    request = request.verb ? request : hotkey_of(app, &event);
    request = request.verb ? request : scenes[app->scene].handle(app, &event);
    app_request(app, request, event.time_ns);
    /* Whoever takes the controls of a recording is not thrown out at its end. */
    app->game.stays_open |=
        is_watching(&app->game) &&
        (request.verb == DO_PAUSE || request.verb == DO_ADVANCE || request.verb == DO_SPEED ||
         request.verb == DO_RESTART || app->game.watch.dragging);
    app_play_or_pause(app, event.time_ns);
}

/* What went wrong out of sight is shown as soon as the line is free. */
static void show_reports(App *app) {
    Problem report;
    if (*app->saves.report.text) {
        notice_complain(&app->notice, &app->saves.report);
        app->saves.report.text[0] = '\0';
    } else if (app->notice.left_ns <= 0 && remark_take(&report)) {
        notice_say(&app->notice, "%s", report.text);
    }
}

void app_update(App *app) {
    int64_t now_ns = app->clock.real_ns;
    app->notice.left_ns -= ef_clock_elapsed_ns(&app->clock);
    app->game.linger_ns -= app->game.run.over ? ef_clock_elapsed_ns(&app->clock) : 0;
    pacing_count_frame(&app->pacing, app->clock.delta_ns);
    app_request(app, game_update(&app->game), now_ns);
    trace_add(&app->outputs.trace, &app->game.run);
    recorder_keep_up(&app->outputs.recorder, &app->game.run);
    if (now_ns - app->polled_ns >= MILLISECONDS(200)) {
        app->polled_ns = now_ns;
        pacing_set_refresh_rate(&app->pacing, window_refresh_rate(&app->window));
        game_request(&app->game, follow_edits(app, now_ns), now_ns);
    }
    if (scenes[app->scene].update) {
        scenes[app->scene].update(app);
    }
    const Editor *editor = &app->editor;
    bool typing = app->scene == SCENE_EDITOR && editor->tray == TRAY_WORDS;
    window_take_text(&app->window, typing ? editor->words.key : NULL, editor->words.sign.text);
    show_reports(app);
}

bool app_draw(App *app) {
    Canvas *canvas = &app->canvas;
    canvas->whole_scale_only = app->saves.settings.scaling == SCALING_WHOLE;
    if (!canvas_begin(canvas)) {
        return false;
    }
    scenes[app->scene].draw(app);
    if (app->notice.left_ns > 0 && !app->screenshot_wanted) {
        /* Under the bar in a room, over the playground's prompt, and at the bottom elsewhere. */
        bool in_game = app->scene == SCENE_GAME;
        bool hangs = (in_game && !shows_proof(&app->game)) || app->scene == SCENE_EDITOR;
        double top = in_game ? app->game.strips_end : BAR_HEIGHT;
        double bottom = in_game ? app->game.view.height - BAR_HEIGHT : SCREEN_HEIGHT;
        strip_draw(canvas, hangs ? top : bottom, !hangs,
                   app->notice.is_trouble ? INK_MAUVE : INK_DUSK, app->notice.message.text);
    }
    canvas_end(canvas);
    if (app->screenshot_wanted) {
        app->screenshot_wanted = false;
        save_screenshot(app);
    }
    return true;
}
