/* The table of scenes, and what each frame and each event is given to. */
#include "app/app.h"

typedef struct Scene {
    unsigned place; /* for hotkeys */
    void (*describe)(App *app);
    Request (*handle)(App *app, const Event *event);
    void (*update)(App *app); /* may be NULL */
    void (*draw)(App *app);
} Scene;

static void describe_game(App *app) {
    const char *mistake = app->level_file.mistake.text;
    game_describe(&app->game, &app->ui, *mistake ? mistake : app->tuning_file.mistake.text);
}

static Request handle_game(App *app, const Event *event) {
    Request request = game_handle(&app->game, event);
    return request.verb ? request : ui_handle(&app->ui, event);
}

static void draw_room(App *app) {
    game_draw(&app->canvas, &app->game);
    if (app->game.instruments) {
        instruments_draw(&app->canvas, &app->game,
                         app->events.sdl2 ? ef_sdl2_key_times(app->events.sdl2) : "");
    }
}

static void draw_game(App *app) {
    draw_room(app);
    ui_draw(&app->ui, &app->canvas);
    curtain_draw(&app->canvas, app->game.curtain);
}

static void describe_lab(App *app) {
    Setup setup = game_setup(&app->game);
    lab_describe(&app->lab, &setup, !is_scripted(&app->game), &app->ui);
}

static Request handle_lab(App *app, const Event *event) {
    return lab_handle(&app->lab, &app->ui, event);
}

static void update_lab(App *app) {
    app_describe(app);
    lab_step(&app->lab);
}

static void draw_lab(App *app) {
    lab_draw(&app->lab, &app->ui, &app->canvas);
}

static void describe_menu(App *app) {
    menu_describe(&app->menu, &app->ui);
}

static Request handle_menu(App *app, const Event *event) {
    return menu_handle(&app->menu, &app->ui, event);
}

static void draw_menu(App *app) {
    draw_room(app);
    menu_draw(&app->canvas, &app->menu, &app->ui);
}

static double seconds_in_scene(const App *app) {
    return ef_ns_to_seconds(app->clock.play_ns - app->entered_ns);
}

static void describe_ending(App *app) {
    app->ui.layout = "play";
    SET_PEN(&app->ui, .style = "command");
    ui_add(&app->ui, ASK(DO_OPEN, MENU_ROOMS), "Rooms");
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
    return ASK(goes_on || navigation.back ? DO_OPEN : DO_NOTHING, MENU_ROOMS);
}

static void draw_ending(App *app) {
    ending_draw(&app->canvas, &app->game, seconds_in_scene(app));
}

static void describe_editor(App *app) {
    editor_describe(&app->editor, &app->ui);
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
        answer_work(answer, &app->editor.document);
    }
    editor_update(&app->editor, ef_clock_elapsed_ns(&app->clock));
}

static void draw_editor(App *app) {
    editor_draw(&app->canvas, &app->editor);
}

static const Scene scenes[SCENE_COUNT] = {
    [SCENE_GAME] = {IN_GAME, describe_game, handle_game, NULL, draw_game},
    [SCENE_LAB] = {IN_LAB, describe_lab, handle_lab, update_lab, draw_lab},
    [SCENE_MENU] = {IN_MENUS, describe_menu, handle_menu, NULL, draw_menu},
    [SCENE_ENDING] = {IN_MENUS, describe_ending, handle_ending, NULL, draw_ending},
    [SCENE_EDITOR] = {IN_EDITOR, describe_editor, handle_editor, update_editor, draw_editor},
};

void app_describe(App *app) {
    /* Where the buttons are played with, a letter that has been bound to one is that button. */
    static const Bindings none;
    bool edits = app->scene == SCENE_EDITOR;
    bool played = !edits && (app->scene != SCENE_LAB || lab_is_played(&app->lab));
    ui_begin(&app->ui, edits ? ON_GRID : scenes[app->scene].place,
             played ? &app->saves.settings.bindings : &none);
    scenes[app->scene].describe(app);
}

void app_play_or_pause(App *app, int64_t time_ns) {
    bool away =
        is_watching(&app->game) ? app->ui.held.verb == DO_SEEK : app->unfocused || app->hidden;
    game_play_or_pause(&app->game, app->scene == SCENE_GAME && !away, time_ns);
}

/* Keeps track of the keys, the focus and the window, whichever scene is showing. */
static Request note(App *app, const Event *event) {
    Keys *keys = &app->keys;
    if (event->kind == EVENT_UP || event->kind == EVENT_MOUSE_UP ||
        event->kind == EVENT_FOCUS_LOST) {
        app->ui.held = NO_REQUEST;
    }
    EventKind kind = event->kind;
    if (kind == EVENT_DOWN || kind == EVENT_FOUND_DOWN) {
        keys_press(keys, event->code);
    } else if (kind == EVENT_REPEAT || kind == EVENT_UP) {
        (kind == EVENT_UP ? keys_release : keys_find_down)(keys, event->code);
    } else if (kind == EVENT_MOUSE_DOWN && event->touch) {
        keys->device = DEVICE_TOUCH;
    } else if (kind == EVENT_FOCUS_LOST) {
        app->unfocused = true;
        for (int code = 0; code < FIRST_PAD_CODE; code++) {
            keys_release(keys, code); /* their releases will go to another window */
        }
    } else if (kind == EVENT_FOCUS_GAINED) {
        app->unfocused = app->hidden = false;
    } else if (kind == EVENT_HIDDEN || kind == EVENT_SHOWN) {
        app->hidden = kind == EVENT_HIDDEN;
    } else if (kind == EVENT_TEXTURES_LOST) {
        art_drop_textures(&app->canvas.art);
    }
    return kind == EVENT_DROP ? open_dropped(app, event->path, event->time_ns)
                              : ASK(kind == EVENT_QUIT ? DO_QUIT : DO_NOTHING, 0);
}

void app_handle(App *app, Event event) {
    Point mouse = canvas_from_window(&app->canvas, event.x, event.y);
    event.x = mouse.x;
    event.y = mouse.y;
    Request request = note(app, &event);
    app_describe(app);
    bool binding = app->scene == SCENE_MENU && app->menu.binding >= 0;
    request = request.verb || binding
                  ? request
                  : hotkey_pressed(&event, scenes[app->scene].place, &app->keys, app->ui.bindings);
    request = request.verb ? request : scenes[app->scene].handle(app, &event);
    app_request(app, request, event.time_ns);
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
    app_request(app, ui_repeat(&app->ui, ef_clock_elapsed_ns(&app->clock)), now_ns);
    app_request(app, game_update(&app->game), now_ns);
    trace_add(&app->outputs.trace, &app->game.run);
    recorder_keep_up(&app->outputs.recorder, &app->game.run);
    if (now_ns - app->polled_ns >= MILLISECONDS(200)) {
        app->polled_ns = now_ns;
        pacing_set_refresh_rate(&app->pacing, window_refresh_rate(&app->window));
        game_request(&app->game, follow_edits(app, now_ns), now_ns);
        if (app->editor.keep_failed && app->scene != SCENE_EDITOR) {
            editor_keep(&app->editor);
        }
    }
    if (scenes[app->scene].update) {
        scenes[app->scene].update(app);
    }
    bool typing = app->scene == SCENE_EDITOR && app->editor.tray == TRAY_WORDS;
    if (typing != SDL_IsTextInputActive()) {
        (typing ? SDL_StartTextInput : SDL_StopTextInput)();
    }
    show_reports(app);
}

bool app_draw(App *app) {
    Canvas *canvas = &app->canvas;
    canvas->whole_scale_only = app->saves.settings.scaling == SCALING_WHOLE;
    if (!canvas_begin(canvas)) {
        return false;
    }
    app_describe(app);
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
