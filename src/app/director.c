#include "app/director.h"

#include "app/picture.h"
#include "profile/content.h"
#include "scenes/hotkeys.h"
#include "scenes/sharing.h"
#include "view/text.h"

static const MenuScene *const menu_scenes[SCENE_COUNT] = {[SCENE_PAUSE] = &pause_menu,
                                                          [SCENE_ROOMS] = &room_menu,
                                                          [SCENE_OPTIONS] = &options_menu,
                                                          [SCENE_HELP] = &help_page,
                                                          [SCENE_ENDING] = &ending_scene};

static bool start_lab(Director *director, Plan *plan) {
    const Options *options = plan->options;
    Lab *lab = &director->lab;
    if (!lab_start(lab, &plan->def, &director->shared.keys,
                   &director->shared.saves.settings.bindings)) {
        return false;
    }
    if (options->command == COMMAND_LAB) {
        if (plan->capture.count > 0) {
            lab_take_capture(lab, &plan->capture);
        }
        controls_apply(&options->controls, lab);
        lab_turn_to(lab, options->given[OPT_PAGE] ? options->page : lab->page);
        lab_scene_step(lab, &director->shared);
        director->scene = SCENE_LAB;
    }
    return true;
}

bool director_start(Director *director, Plan *plan, const Canvas *canvas, Recorder *recorder,
                    const char *save_folder) {
    const Options *options = plan->options;
    Shared *shared = &director->shared;
    shared->clock = ef_clock_make(ef_clock_def_default());
    shared->setup = (Choices){.method = plan->def.method,
                              .tuning = plan->def.tuning,
                              .usual_method = plan->def.method,
                              .usual_cap = options->fps};
    shared->rooms = &plan->rooms;
    shared->rival = &plan->rival;
    shared->tuning_source = options->tuning;
    shared->canvas = canvas;
    shared->key_times = "";
    saves_open(&shared->saves, save_folder);
    pacing_set_cap(&shared->pacing,
                   options->given[OPT_FPS] ? options->fps : shared->saves.settings.cap);
    if (options->command == COMMAND_PLAY) {
        shared->pacing.list = plan->frames;
        shared->pacing.stall_limit = plan->def.tuning.clock.stall_limit;
    }
    director->scene = SCENE_PLAY;
    watcher_watch(&shared->tuning_file, tuning_source_file(&options->tuning));
    play_start(&director->play, shared, recorder, &plan->def, options->given[OPT_INPUTS]);
    plan_keep_jumps(plan, &director->play.run);
    bool started = start_lab(director, plan);
    play_follow(&director->play, director->scene == SCENE_PLAY, 0);
    return started;
}

void director_free(Director *director) {
    saves_close(&director->shared.saves);
    if (*director->shared.saves.report.text) {
        remark("saves", "%s", director->shared.saves.report.text);
    }
    play_free(&director->play);
    lab_free(&director->lab);
    sound_close(&director->shared.sound);
}

void director_measure(Director *director, int64_t now_ns) {
    Shared *shared = &director->shared;
    ef_clock_begin_frame(&shared->clock, now_ns);
    shared->notice.left_ns -= ef_clock_elapsed_ns(&shared->clock);
    run_measure(&director->play.run, now_ns);
    lab_measure(&director->lab, now_ns);
}

static void change_scene(Director *director, Scene to) {
    Scene from = director->scene;
    bool back = to == SCENE_BACK;
    if (back) {
        to = director->from_pause ? SCENE_PAUSE : SCENE_PLAY;
    }
    director->scene = to;
    director->from_pause = from == SCENE_PAUSE;
    director->play.behind_the_ending = to == SCENE_ENDING;
    if (to == SCENE_LAB) {
        lab_turn_to(&director->lab, director->lab.page);
    } else if (menu_scenes[to] && !back) {
        director->menus[to] = (Menu){0};
        if (menu_scenes[to]->open) {
            menu_scenes[to]->open(&director->menus[to], &director->shared);
        }
    }
}

/* Makes a transition, and brings the game up to date with whatever has changed. */
static void follow(Director *director, Transition transition, int64_t time_ns) {
    Play *play = &director->play;
    if (transition.to == SCENE_QUIT) {
        director->quit = true;
    } else if (transition.to != SCENE_SAME && transition.to != director->scene) {
        change_scene(director, transition.to);
    }
    bool away = (director->unfocused || director->hidden) && !play->controller.scripted;
    play_enter(play, transition, time_ns);
    play_follow(play, director->scene == SCENE_PLAY && !away, time_ns);
}

/* Keeps track of the keys, the focus and the window, whichever scene is showing. */
static void note(Director *director, const Event *event) {
    Keys *keys = &director->shared.keys;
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
    case EVENT_FOCUS_LOST:
        director->unfocused = true;
        for (int code = 0; code < FIRST_PAD_CODE; code++) {
            keys_release(keys, code); /* their releases will go to another window */
        }
        break;
    case EVENT_FOCUS_GAINED:
        director->unfocused = director->hidden = false;
        break;
    case EVENT_HIDDEN:
    case EVENT_SHOWN:
        director->hidden = event->kind == EVENT_HIDDEN;
        break;
    default:
        break;
    }
}

static Transition open_dropped(Director *director, const char *path) {
    Shared *shared = &director->shared;
    switch (content_of(path)) {
    case CONTENT_LEVEL:
        return open_level(shared, path);
    case CONTENT_RECORDING:
        return open_rival(shared, path, NULL);
    case CONTENT_SCRIPT:
        return open_rival(shared, path, director->play.run.sim.world.level);
    case CONTENT_TUNING:
        return open_tuning(shared, path);
    case CONTENT_CAPTURE:
        break;
    }
    return lab_scene_load(&director->lab, shared, path);
}

static Transition dispatch(Director *director, const Event *event) {
    Shared *shared = &director->shared;
    Menu *menu = &director->menus[director->scene];
    HotkeyId hotkey = hotkey_pressed(event, &shared->saves.settings.bindings);
    if (event->kind == EVENT_QUIT) {
        return GO_TO(SCENE_QUIT);
    }
    if (event->kind == EVENT_DROP) {
        return open_dropped(director, event->path);
    }
    if (hotkey != NO_HOTKEY && hotkeys[hotkey].everywhere && !menu->awaiting_key) {
        hotkey_apply(hotkey, shared);
        director->screenshot_wanted |= hotkey == HOTKEY_SCREENSHOT;
        if (hotkey == HOTKEY_CAP && director->scene == SCENE_LAB) {
            notice_say(&shared->notice, "This window's frame cap: " KEY("%s"),
                       pacing_name(&shared->pacing).text);
        }
        return STAY;
    }
    if (director->scene == SCENE_LAB) {
        return lab_scene_handle(&director->lab, shared, event);
    }
    return director->scene == SCENE_PLAY
               ? play_handle(&director->play, event)
               : menu_scenes[director->scene]->handle(menu, shared, event);
}

void director_handle(Director *director, Event event) {
    Point mouse = canvas_from_window(director->shared.canvas, event.x, event.y);
    event.x = mouse.x;
    event.y = mouse.y;
    note(director, &event);
    Scene before = director->scene;
    Notice *notice = &director->shared.notice;
    int64_t left_ns = notice->left_ns;
    follow(director, dispatch(director, &event), event.time_ns);
    if (director->scene != before && notice->left_ns == left_ns) { /* it is about the last scene */
        notice_dismiss(notice);
    }
}

void director_step(Director *director) {
    Shared *shared = &director->shared;
    int64_t now_ns = shared->clock.real_ns;
    bool watching = now_ns >= director->watch_due_ns && !director->play.controller.scripted;
    director->watch_due_ns = watching ? now_ns + MILLISECONDS(200) : director->watch_due_ns;
    follow(director, watching ? follow_edits(shared) : STAY, now_ns);
    Transition transition = play_step(&director->play);
    if (transition.entry != ENTRY_AS_IT_WAS) {
        follow(director, transition, now_ns);
    }
    if (director->scene == SCENE_LAB) {
        lab_scene_step(&director->lab, shared);
    }
    if (*shared->saves.report.text) {
        notice_complain(&shared->notice, &shared->saves.report);
        shared->saves.report.text[0] = '\0';
    }
}

static void take_screenshot(Shared *shared, Canvas *canvas) {
    Path path = saves_new_file(&shared->saves, "png");
    Problem problem;
    if (save_picture(canvas, path.text, &problem)) {
        notice_say(&shared->notice, "Saved " KEY("%s"), path.text);
    } else {
        notice_complain(&shared->notice, &problem);
    }
}

bool director_draw(Director *director, Canvas *canvas) {
    Shared *shared = &director->shared;
    Scene scene = director->scene;
    const char *mistake = shared->level_file.mistake.text;
    mistake = *mistake ? mistake : shared->tuning_file.mistake.text;
    canvas->whole_scale_only = shared->saves.settings.scaling == SCALING_WHOLE;
    if (!canvas_begin(canvas)) {
        return false;
    }
    if (scene == SCENE_LAB) {
        lab_draw(&director->lab, &(Setup){shared->setup.method, shared->setup.tuning}, canvas);
    } else if (!menu_scenes[scene]) {
        play_draw(&director->play, canvas);
    } else if (!menu_scenes[scene]->hides_game) {
        play_draw(&director->play, canvas);
        canvas_tint(canvas, WHOLE_SCREEN, INK_NIGHT, 0.6);
    }
    if (menu_scenes[scene]) {
        menu_scenes[scene]->draw(&director->menus[scene], shared, canvas);
    } else if (scene == SCENE_PLAY && *mistake) {
        strip_draw(canvas, 0, INK_MAUVE, INK_CREAM, mistake);
    } else if (scene == SCENE_PLAY && !director->play.controller.attended) {
        strip_draw(canvas, 0, INK_PLUM, INK_CREAM, "Paused until the window has the focus");
    }
    if (!director->screenshot_wanted) {
        /* It covers the top bar in the game, and the bottom line elsewhere. */
        notice_draw(canvas, &shared->notice, scene == SCENE_PLAY ? 0 : SCREEN_HEIGHT);
    }
    canvas_end(canvas);
    if (director->screenshot_wanted) {
        director->screenshot_wanted = false;
        take_screenshot(shared, canvas);
    }
    return true;
}
