#include "scenes/director.h"

#include "scenes/hotkeys.h"
#include "view/text.h"

#include <stdlib.h>

typedef struct ArtJob {
    Art *art;
    bool loaded;
    Problem problem;
} ArtJob;

static int run_art_job(void *user) {
    ArtJob *job = user;
    job->loaded = load_art(job->art, &job->problem);
    return 0;
}

/* Opening a window is mostly waiting, so the pictures are decoded meanwhile. */
static bool open_window_and_art(Shell *shell, const DirectorDef *def, Problem *problem) {
    ArtJob job = {.art = &shell->canvas.art};
    SDL_Thread *thread = SDL_CreateThread(run_art_job, "art", &job);
    bool opened =
        window_open(&shell->window, def->width, def->height, SCREEN_WIDTH, SCREEN_HEIGHT) ||
        FAIL(problem, "%s", SDL_GetError());
    if (thread) {
        SDL_WaitThread(thread, NULL);
    } else {
        run_art_job(&job);
    }
    if (!opened || !job.loaded) {
        *problem = opened ? job.problem : *problem;
        return false;
    }
    canvas_attach(&shell->canvas, shell->window.renderer);
    return true;
}

Director *director_open(const DirectorDef *def, Problem *problem) {
    Director *director = calloc(1, sizeof *director);
    problem_write(problem, "there is not enough memory to start");
    if (!director) {
        return NULL;
    }
    Shell *shell = &director->shell;
    Play *play = director->menu.play = director->lab.play = &director->play;
    if (!open_window_and_art(shell, def, problem) ||
        !lab_start(&director->lab, &def->run, def->lab_page, def->lab_capture)) {
        director_close(director);
        return NULL;
    }
    saves_open(&shell->saves, def->save_folder);
    shell->clock = ef_clock_make(ef_clock_def_default());
    pacing_set_refresh_rate(&shell->pacing, window_refresh_rate(&shell->window));
    pacing_set_cap(&shell->pacing, shell->saves.settings.cap);
    play->shell = shell;
    play->library = def->library;
    play->recorder = def->recorder;
    play->scripted = def->scripted;
    workshop_start(&play->workshop, def->level_path, &def->tuning);
    play_start(play, &def->run);
    return director;
}

void director_close(Director *director) {
    play_free(&director->play);
    lab_free(&director->lab);
    audio_close(&director->shell.audio);
    art_free(&director->shell.canvas.art);
    window_close(&director->shell.window);
    free(director);
}

static void release_keys(Director *director) {
    buttons_release_all(&director->play.buttons);
    buttons_release_all(&director->lab.buttons);
    director->lab.ui.mouse_down = false;
}

static void handle_control(Director *director, const Event *event) {
    Shell *shell = &director->shell;
    Play *play = &director->play;
    const Bindings *bindings = &shell->saves.settings.bindings;
    const Hotkey *hotkey = button_of(bindings, event->code) < 0 ? hotkey_of(event) : NULL;
    bool pressed = hotkey && (event->kind == EVENT_DOWN ||
                              (event->kind == EVENT_REPEAT && hotkey->symbol == SDLK_o));
    if (pressed &&
        (shell->scene == SCENE_PLAY || (hotkey->everywhere && !director->menu.awaiting_key))) {
        hotkey->act(play);
    } else if (shell->scene == SCENE_MENU) {
        menu_handle(&director->menu, event);
    } else if (shell->scene == SCENE_LAB) {
        lab_handle(&director->lab, event);
    } else if (!play->scripted) {
        buttons_handle(&play->buttons, bindings, event, &play->run.input);
    }
}

void director_handle(void *user, const Event *event) {
    Director *director = user;
    Shell *shell = &director->shell;
    Scene before = shell->scene;
    if (event->kind == EVENT_QUIT) {
        shell->quit = true;
    } else if (event->kind == EVENT_TEXTURES_LOST) {
        art_drop_textures(&shell->canvas.art);
    } else if (event->kind == EVENT_FOCUS_LOST || event->kind == EVENT_FOCUS_GAINED) {
        shell->unfocused = event->kind == EVENT_FOCUS_LOST && !director->play.scripted;
        if (shell->unfocused) {
            release_keys(director);
        }
    } else if (event->kind == EVENT_DROP) {
        lab_load_capture(&director->lab, event->path);
    } else {
        handle_control(director, event);
    }
    if (shell->scene != before) {
        director->menu = (Menu){.play = &director->play};
        shell_dismiss_notice(shell);
        release_keys(director);
    }
}

void director_frame(Director *director, int64_t now_ns, bool hold) {
    Shell *shell = &director->shell;
    Play *play = &director->play;
    ef_clock_begin_frame(&shell->clock, now_ns);
    play_frame(play, now_ns,
               shell->scene != SCENE_PLAY || shell->unfocused || (hold && !play->scripted));
    if (play->ending_due) {
        play->ending_due = false;
        shell_open_menu(shell, MENU_ENDING);
        release_keys(director);
    }
    if (shell->scene == SCENE_LAB) {
        lab_frame(&director->lab);
    } else {
        director->lab.stale = true; /* so that it does not replay the time spent away */
    }
    if (*shell->saves.report.text) {
        shell_complain(shell, &shell->saves.report);
        shell->saves.report.text[0] = '\0';
    }
}

static void take_screenshot(Shell *shell) {
    Path path = shell_new_file(shell, "png");
    Problem problem;
    shell->screenshot_wanted = false;
    if (save_picture(&shell->canvas, path.text, &problem)) {
        shell_notify(shell, "Saved " KEY("%s"), path.text);
    } else {
        shell_complain(shell, &problem);
    }
}

bool director_draw(Director *director) {
    Shell *shell = &director->shell;
    if (!canvas_begin(&shell->canvas)) {
        return false;
    }
    if (shell->scene == SCENE_LAB) {
        lab_draw(&director->lab);
    } else {
        play_draw(&director->play);
    }
    if (shell->scene == SCENE_MENU) {
        menu_draw(&director->menu);
    }
    if (shell->screenshot_wanted) {
        take_screenshot(shell);
    }
    shell_draw_notice(shell);
    return true;
}
