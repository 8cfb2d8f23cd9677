#include "scenes/hotkeys.h"

#include "view/text.h"

static void next_cap(Play *play) {
    Shell *shell = play->shell;
    pacing_set_cap(&shell->pacing, cap_step(shell->pacing.cap, 1));
    if (shell->scene == SCENE_LAB) {
        shell_notify(shell, "This window's frame cap: " KEY("%s"),
                     pacing_name(&shell->pacing).text);
    }
}

static void next_method(Play *play) {
    int method = wrap(play->method + 1, METHOD_COUNT);
    shell_notify(play->shell, KEY("%s") ": %s", methods[method].name, methods[method].summary);
    play_set_method(play, method);
}

static void next_feel(Play *play) {
    play_step_feel(play, 1);
    const ef_jump_def *jump = &play->tuning.player.jump;
    if (!play->scripted) {
        shell_notify(play->shell, KEY("%s") ": %g px in %g s", tuning_name(&play->tuning),
                     jump->height, jump->duration);
    }
}

static void inject_stall(Play *play) {
    play->shell->pacing.stall_wanted = true;
    attempt_void(&play->attempt, "injected stall");
    shell_notify(play->shell, "One frame of " KEY("2 s") ": a stall");
}

static void toggle_erratic(Play *play) {
    play->shell->pacing.erratic = !play->shell->pacing.erratic;
}

static void toggle_pause(Play *play) {
    play->frozen = !play->frozen;
}

static void advance_frame(Play *play) {
    play->step_wanted = play->frozen;
    play->frozen = true;
}

static void clear_arcs(Play *play) {
    arcs_clear(&play->arcs);
    instruments_forget_jumps(&play->instruments);
}

static void toggle_instruments(Play *play) {
    play->show_instruments = !play->show_instruments;
}

static void next_ghost(Play *play) {
    static const char *const choices[GHOST_CHOICES] = {"your best run", "the room's shipped run",
                                                       "off"};
    play_step_ghost(play, 1);
    GhostChoice choice = play->shell->saves.settings.ghost;
    shell_notify(play->shell, "Ghost: " KEY("%s") "%s", choices[choice],
                 choice != GHOST_OFF && !play->ghost.label ? " (there is none here yet)" : "");
}

static void add_twin(Play *play) {
    play_step_twins(play, 1);
}

static void open_lab(Play *play) {
    play->shell->scene = SCENE_LAB;
}

static void open_menu(Play *play) {
    shell_open_menu(play->shell, MENU_PAUSE);
}

static void open_help(Play *play) {
    shell_open_menu(play->shell, MENU_HELP);
}

static void toggle_fullscreen(Play *play) {
    shell_toggle_fullscreen(play->shell);
}

static void take_screenshot(Play *play) {
    play->shell->screenshot_wanted = true;
}

const Hotkey hotkeys[HOTKEY_COUNT] = {
    {"F", "next frame cap", next_cap, SDLK_f, 0, PAD_CODE(PAD_BACK), true},
    {"M", "next method", next_method, SDLK_m, 0, 0, false},
    {"T", "next feel", next_feel, SDLK_t, 0, 0, false},
    {"N", "add a twin", add_twin, SDLK_n, 0, 0, false},
    {"E", "erratic 20–60 fps", toggle_erratic, SDLK_e, 0, 0, false},
    {"K", "inject a 2 s stall", inject_stall, SDLK_k, 0, 0, false},
    {"P", "pause", toggle_pause, SDLK_p, SDLK_PAUSE, 0, false},
    {"O", "advance one frame", advance_frame, SDLK_o, SDLK_PERIOD, 0, false},
    {"R", "restart the room", play_restart, SDLK_r, 0, PAD_CODE(PAD_Y), false},
    {"G", "ghost: best, shipped, off", next_ghost, SDLK_g, 0, 0, false},
    {"I", "instruments and arcs", toggle_instruments, SDLK_i, 0, 0, false},
    {"C", "clear the arcs", clear_arcs, SDLK_c, 0, 0, false},
    {"Tab", "the lab", open_lab, SDLK_TAB, SDLK_l, 0, false},
    {"Esc", "menu", open_menu, SDLK_ESCAPE, 0, PAD_CODE(PAD_START), false},
    {"H", "this help", open_help, SDLK_h, SDLK_F1, 0, false},
    {"F11", "fullscreen", toggle_fullscreen, SDLK_F11, 0, 0, true},
    {"F12", "save a screenshot", take_screenshot, SDLK_F12, 0, 0, true},
};

const Hotkey *hotkey_of(const Event *event) {
    for (const Hotkey *hotkey = hotkeys; hotkey < hotkeys + HOTKEY_COUNT; hotkey++) {
        if (event->symbol ? event->symbol == hotkey->symbol || event->symbol == hotkey->other_symbol
                          : event->code > 0 && event->code == hotkey->pad) {
            return hotkey;
        }
    }
    return NULL;
}
