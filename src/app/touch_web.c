/* On a phone the picture is too small to tap, and upright it is too small to read. So after each
 * frame the scene's controls and words are offered to the page, which shows them at a finger's
 * size: see web/site/offers.js. */
#include "app/app.h"
#include "lab/panel.h"
#include "platform/page.h"

#include <emscripten.h>
#include <stdarg.h>

/* Offers them all, and returns the name of the layout that they need. */
EMSCRIPTEN_KEEPALIVE const char *web_offer(App *app);

/* One has been used. `amount` is 1 or -1, or for a slider its place from 0 to 1. */
EMSCRIPTEN_KEEPALIVE void web_use(App *app, int use, int first, int second, double amount);

/* The text in the editor's field has changed. */
EMSCRIPTEN_KEEPALIVE void web_type(App *app, const char *text);

/* The buttons that are held, by their place in button_kinds. They arrive as a gamepad's, so they
 * are timed as keys are, and work whatever the keys are bound to. */
EMSCRIPTEN_KEEPALIVE void web_hold(App *app, int button, bool down);

/* Prompts name buttons and not keys from web_touch on, until a key is pressed. */
EMSCRIPTEN_KEEPALIVE void web_touch(App *app);
EMSCRIPTEN_KEEPALIVE bool web_is_touched(const App *app);

enum { USE_NOTHING, USE_REQUEST, USE_ROW, USE_BACK, USE_CONTROL, USE_SEEK, USE_ORDER };

static void offer_words(const char *style, const char *text) {
    if (*text) {
        page_offer(style, text, USE_NOTHING, 0, 0);
    }
}

PRINTF_LIKE(1) static Problem words(const char *format, ...) {
    Problem said;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(said.text, sizeof said.text, format, arguments);
    va_end(arguments);
    return said;
}

static void offer_command(const char *style, const char *text, Request request) {
    page_offer(style, text, USE_REQUEST, (int)request.verb, request.value);
}

/* Under the name that prompts give it, with a value or "". */
static void offer_hotkey(Verb verb, const char *value) {
    offer_command("command", words("%s\t%s", hotkeys[verb].touch, value).text, (Request){verb, 1});
}

static void offer_proof(const Proof *proof) {
    Problem line = {"fps"};
    for (int rate = 0; rate < PROOF_RATES; rate++) {
        line = words("%s\t%g", line.text, proof_rates[rate]);
    }
    offer_words("cells", line.text);
    for (int row = 0; row < PROOF_ROWS; row++) {
        line = words("%s", methods[row == 0 ? METHOD_STEADY : proof->faulty].name);
        for (int rate = 0; rate < PROOF_RATES; rate++) {
            double height = proof->rows[row][rate].height;
            line = proof->presses == 0 ? words("%s\t?", line.text)
                   : height > 0        ? words("%s\t%.1f", line.text, height)
                                       : words("%s\tlost", line.text);
        }
        offer_words(row == 0 ? "cells sound" : "cells faulty", line.text);
    }
    offer_words("caption", proof->presses == 0 ? "The same jump at every frame rate"
                                               : "The height of your jump, in px");
}

static void offer_result(const Game *game) {
    const Attempt *attempt = &game->run.finished;
    ResultButton buttons[RESULT_BUTTONS];
    for (int i = hud_result_buttons(game, buttons) - 1; i >= 0; i--) {
        offer_command("command", buttons[i].label, buttons[i].request);
    }
    offer_words("caption", words(KEY("%s") "  " VALUE("%s"), hud_outcome(game).text,
                                 time_text(attempt->end_ns - attempt->start_ns).text)
                               .text);
    offer_words("caption", hud_verdict(game).text);
    offer_words("caption", hud_medal(game).text);
    offer_words("caption", attempt->level->lesson);
}

static void offer_replay(const Game *game) {
    const Run *run = game->shown;
    offer_command("command", words("Speed\t%s", watch_speed(game)).text, (Request){DO_SPEED, 0});
    if (run == &game->replay) {
        offer_command("command", "Stop watching", (Request){DO_WATCH, 0});
    }
    offer_command("transport", "Back", (Request){DO_ADVANCE, -1});
    offer_command("transport", game->paused || run->over ? "Play" : hotkeys[DO_PAUSE].touch,
                  (Request){DO_PAUSE, 0});
    offer_command("transport", hotkeys[DO_ADVANCE].touch, (Request){DO_ADVANCE, 1});
    double part = (double)run->clock.play_ns / (double)watch_length_ns(game);
    page_offer("slider", words("%.4f", part).text, USE_SEEK, 0, 0);
    offer_words("caption", words(VALUE("%s") " of %s", time_text(run->clock.play_ns).text,
                                 time_text(watch_length_ns(game)).text)
                               .text);
}

/* The method is offered only in the playground, so that no stray tap can stop a room's records. */
static void offer_play(const Game *game) {
    const Run *run = &game->run;
    Request unused;
    if (game->room == ROOM_PLAYGROUND) {
        offer_hotkey(DO_METHOD, methods[game_setup(game).method].name);
        offer_hotkey(DO_GO_ON, "");
    } else {
        offer_hotkey(DO_RESTART, "");
    }
    if (game->paused) {
        offer_hotkey(DO_PAUSE, "");
        offer_hotkey(DO_ADVANCE, "");
    } else if (run->waiting && game->ghosts.label) {
        offer_hotkey(DO_WATCH, "");
    }
    bool spoilt = run->attempt.flaw && game->room != ROOM_PLAYGROUND && run->def.time_scale == 1;
    if (!game->paused && (spoilt || game_needs_reset(game))) {
        offer_hotkey(DO_RESET, "");
    }
    offer_words("caption prompt", hud_status(game, &unused).text);
    if (shows_proof(game)) {
        offer_words("caption prompt", hud_prompt(game, &unused).text);
        offer_proof(&game->proof);
    } else {
        offer_words("caption", game_spell(game, run->sim.world.level->hint).text);
    }
}

static const char *offer_game(const Game *game) {
    offer_command("command", is_a_trial(game) ? "Back to the editor" : hotkeys[DO_MENU].touch,
                  (Request){DO_MENU, 0});
    if (shows_result(game)) {
        offer_result(game);
        return "result";
    }
    offer_hotkey(DO_CAP, cap_name(game->pacing->cap).text);
    if (is_watching(game)) {
        offer_replay(game);
        return "replay";
    }
    offer_play(game);
    return "play";
}

static const char *offer_menu(const Menu *menu) {
    offer_words("title", menu->title);
    for (int i = 0; i < menu->count; i++) {
        const Row *row = &menu->rows[i];
        bool chosen = i == menu->row && menu->count > 1;
        page_offer(words("%s%s", row->adjusts ? "stepper" : "row", chosen ? " chosen" : "").text,
                   words("%s\t" KEY("%s") " %s", row->label,
                         row->medal ? medal_names[row->medal] : "", row->value)
                       .text,
                   USE_ROW, i, (int)menu->id);
    }
    offer_words("note", menu->footer);
    if (menu->id != MENU_PAUSE) { /* whose first row is Resume */
        page_offer("command", "Back", USE_BACK, 0, 0);
    }
    return menu->id == MENU_PAUSE ? "menu links" : "menu";
}

static void offer_control(const Lab *lab, const Setup *setup, int id) {
    Control control = control_at(id);
    bool steps = control.count > 0 || control.step > 0;
    const char *label = id == CONTROL_PAUSE && lab->paused ? "go on" : control.label;
    page_offer(steps ? "stepper" : "row",
               words("%s\t%s", label, panel_value(lab, setup, id).text).text, USE_CONTROL, id, 0);
    if (steps && id == lab->focus && id != CONTROL_PAGE) {
        offer_words("note", control.meaning);
    }
}

static const char *offer_lab(const Lab *lab, Setup setup) {
    const Page *page = lab_pages[lab->page];
    page_offer("row", "Back to the game", USE_CONTROL, CONTROL_LEAVE, 0);
    offer_control(lab, &setup, CONTROL_PAGE);
    offer_words("note", page->idea);
    if (lab->helping) {
        for (int i = 0; i < COUNT(page->help); i++) {
            offer_words("note", page->help[i]);
        }
        page_offer("row", "Close the help", USE_CONTROL, CONTROL_HELP, 0);
        return "lab";
    }
    for (int id = 0; id < CONTROL_LEAVE; id++) {
        if (panel_shows(lab, id)) {
            offer_control(lab, &setup, id);
        }
    }
    return lab_is_played(lab) ? "lab links played" : "lab links";
}

static const char *offer_editor(const Editor *editor) {
    Layout layout = editor_layout(editor);
    if (editor->tray == TRAY_WORDS) {
        page_offer("field", editor->words.sign.text, USE_ORDER, EDIT_DONE, 0);
    }
    for (const Button *button = layout.list; button < layout.list + layout.in_tray; button++) {
        page_offer(button->lit ? "row lit" : "row", game_spell(editor->game, button->label).text,
                   USE_ORDER, (int)button->order.verb, button->order.value);
    }
    offer_words("note", editor_status(editor).text);
    bool answered = editor->tray == TRAY_ANSWER && !editor->answer.solver;
    int64_t par_ns = answered ? answer_par_ns(&editor->answer) : 0;
    for (Medal medal = MEDAL_GOLD; medal > NO_MEDAL && par_ns > 0; medal--) {
        offer_words("note", words("%s " VALUE("%s"), medal_names[medal],
                                  time_text(medal_time_ns(par_ns, medal)).text)
                                .text);
    }
    return "editor";
}

const char *web_offer(App *app) {
    if (app->notice.left_ns > 0) {
        offer_words(app->notice.is_trouble ? "notice trouble" : "notice", app->notice.message.text);
    }
    switch (app->scene) {
    case SCENE_GAME:
        return offer_game(&app->game);
    case SCENE_MENU:
        return offer_menu(&app->menu);
    case SCENE_LAB:
        return offer_lab(&app->lab, game_setup(&app->game));
    case SCENE_EDITOR:
        return offer_editor(&app->editor);
    default: /* the ending */
        offer_command("command", "Rooms", (Request){DO_OPEN, MENU_ROOMS});
        return "play";
    }
}

void web_use(App *app, int use, int first, int second, double amount) {
    int64_t time_ns = app->clock.real_ns;
    Request request = NO_REQUEST;
    web_touch(app);
    if (use == USE_REQUEST) {
        request = (Request){(Verb)first, second};
    } else if (use == USE_ROW) {
        request = menu_choose(&app->menu, first, (int)amount);
    } else if (use == USE_BACK) {
        request = menu_back(&app->menu);
    } else if (use == USE_CONTROL) {
        request = app_use_control(app, first, (int)amount, time_ns);
    } else if (use == USE_ORDER) {
        request = editor_carry_out(&app->editor, (Order){(EditVerb)first, second});
    } else if (use == USE_SEEK) {
        app->game.watch.seek_ns = nearest(amount * (double)watch_length_ns(&app->game));
        app->game.paused = true;
    }
    app_request(app, request, time_ns);
    app_play_or_pause(app, time_ns);
}

void web_type(App *app, const char *text) {
    words_replace(&app->editor, text);
}

void web_hold(App *app, int button, bool down) {
    SDL_Keysym key = {.scancode = (SDL_Scancode)button_kinds[button].pad[0]};
    web_touch(app);
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = key}});
}

void web_touch(App *app) {
    app->keys.device = DEVICE_TOUCH;
}

bool web_is_touched(const App *app) {
    return app->keys.device == DEVICE_TOUCH;
}
