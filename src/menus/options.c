#include "menus/menu.h"

static Widget *add_choice(Ui *ui, Request request, const char *label, const char *value) {
    Widget *choice = ui_add(ui, request, "%s\t%s", label, value);
    choice->kind = WIDGET_CHOICE;
    choice->repeats = true;
    choice->key = NULL;
    return choice;
}

static void fill(Menu *menu, Ui *ui) {
    static const char *const labels[SETTING_COUNT] = {
        "Sound", "Music", "Fullscreen", "Scaling", "Shake and flashes", "Ghost"};
    const Game *game = menu->game;
    const Settings *settings = &game->saves->settings;
    menu->title = "Options";
    menu->footer = menu->binding >= 0 ? "Press the new key." : "";
    add_choice(ui, ASK(DO_USUAL_CAP, 0), "Frame cap", cap_name(game->pacing->cap).text);
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        const char *const *words = setting_kinds[setting].words;
        int value = settings->values[setting];
        Digits digits = number_plain(value);
        add_choice(ui, ASK(DO_SETTING, setting), labels[setting],
                   words ? words[value] : digits.text)
            ->repeats = !words;
    }
    Setup setup = game_setup(game);
    bool touch = game->keys->device == DEVICE_TOUCH;
    if ((!touch || game->room == ROOM_PLAYGROUND) && !is_watching(game)) {
        /* A stray tap must not stop the records. */
        add_choice(ui, ASK(DO_METHOD, 0), "Method (until you quit)", methods[setup.method].name);
        add_choice(ui, ASK(DO_TUNING, 0), "Tuning (until you quit)", tuning_name(&setup.tuning));
    }
    add_choice(ui, ASK(DO_TWINS, 0), "Twins (until you quit)",
               number_plain(game->ghosts.twin_count).text);
    for (int button = 0; button < BUTTON_COUNT && !touch; button++) {
        Phrase keys = key_names(&settings->bindings, button, KEYS_PER_BUTTON);
        ui_add(ui, ASK(DO_BIND, button), "%s\t%s", button_kinds[button].label,
               button == menu->binding ? "press a key…" : keys.text);
    }
    if (!touch) {
        ui_add(ui, ASK(DO_RESET_KEYS, 0), "Reset keys");
    }
}

static void step_setting(Game *game, int setting, int direction) {
    /* Words go round, and a number stops at its ends. */
    const SettingKind *kind = &setting_kinds[setting];
    Settings *settings = &game->saves->settings;
    int *value = &settings->values[setting];
    *value = kind->words ? wrap(*value + direction, kind->count)
                         : SDL_clamp(*value + direction, 0, kind->count - 1);
    if (value == &settings->volume) {
        sound_play(game->sound, CUE_JUMP, 1);
    } else if (value == &settings->ghost) {
        game_load_ghost(game);
    }
}

void options_request(Menu *menu, Request request) {
    Game *game = menu->game;
    if (request.verb == DO_BIND) {
        menu->binding = request.value;
    } else if (request.verb == DO_RESET_KEYS) {
        game->saves->settings.bindings = bindings_default();
    } else if (request.verb == DO_USUAL_CAP) {
        pacing_choose_cap(game->pacing, cap_step(game->pacing->cap, request.step));
        game->saves->settings.cap = game->pacing->cap;
    } else {
        step_setting(game, request.value, request.step);
    }
    saves_store_settings(game->saves);
}

/* Returns false if the key is taken by something else. */
static bool bind(Game *game, int button, const Event *key) {
    Bindings *bindings = &game->saves->settings.bindings;
    Verb taken = hotkey_on(key, ANYWHERE);
    if (taken) {
        notice_say(game->notice, KEY("%s") " cannot be bound, since it is for: %s. Press another.",
                   SDL_GetKeyName(key->symbol), verbs[taken].help);
        return false;
    }
    int owner = button_of(bindings, key->code);
    bindings_assign(bindings, button, key->code);
    notice_clear(game->notice);
    if (owner >= 0 && owner != button) {
        notice_say(game->notice, "That key was in use, so %s is now " KEY("%s"),
                   button_kinds[owner].label, key_names(bindings, owner, KEYS_PER_BUTTON).text);
    }
    saves_store_settings(game->saves);
    return true;
}

void options_bind(Menu *menu, const Event *event) {
    if (event->kind == EVENT_DOWN && event->code >= FIRST_PAD_CODE) {
        notice_say(menu->game->notice, "Only keys can be bound. A gamepad's controls are fixed.");
        menu->binding = -1;
    } else if (event->kind == EVENT_MOUSE_DOWN || navigation_of(event).back ||
               (event->kind == EVENT_DOWN && bind(menu->game, menu->binding, event))) {
        menu->binding = -1;
    }
}

const MenuKind options_menu = {fill, NULL, 240, 22, 0};
