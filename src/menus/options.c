#include "menus/menu.h"

/* The value of a row with no verb: a setting, or one of these. */
enum { ROW_CAP = SETTING_COUNT, ROW_RESET_KEYS, FIRST_BUTTON_ROW };

static void add_choice(Menu *menu, Request request, const char *label, const char *value) {
    Row *row = menu_add(menu, request, "%s", label);
    row->adjusts = true;
    snprintf(row->value, sizeof row->value, "%s", value);
}

static void fill(Menu *menu) {
    static const char *const labels[SETTING_COUNT] = {
        "Sound", "Music", "Fullscreen", "Scaling", "Shake and flashes", "Ghost"};
    const Game *game = menu->game;
    const Settings *settings = &game->saves->settings;
    menu->title = "Options";
    menu->footer = menu->binding >= 0 ? "Press the new key.   " : "";
    add_choice(menu, (Request){DO_NOTHING, ROW_CAP}, "Frame cap", cap_name(settings->cap).text);
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        const char *const *words = setting_kinds[setting].words;
        int value = setting_get(settings, setting);
        Digits digits = number_plain(value);
        add_choice(menu, (Request){DO_NOTHING, setting}, labels[setting],
                   words ? words[value] : digits.text);
    }
    Setup setup = game_setup(game);
    bool touch = game->keys->device == DEVICE_TOUCH;
    if (!touch || game->room == ROOM_PLAYGROUND) { /* a stray tap must not stop the records */
        add_choice(menu, (Request){DO_METHOD, 1}, "Method (until you quit)",
                   methods[setup.method].name);
        add_choice(menu, (Request){DO_TUNING, 1}, "Tuning (until you quit)",
                   tuning_name(&setup.tuning));
    }
    add_choice(menu, (Request){DO_TWINS, 1}, "Twins (until you quit)",
               number_plain(game->ghosts.twin_count).text);
    if (touch) {
        return;
    }
    for (int button = 0; button < BUTTON_COUNT; button++) {
        Row *row = menu_add(menu, (Request){DO_NOTHING, FIRST_BUTTON_ROW + button}, "%s",
                            button_kinds[button].label);
        SDL_strlcpy(row->value,
                    button == menu->binding
                        ? "press a key…"
                        : key_names(&settings->bindings, button, KEYS_PER_BUTTON).text,
                    sizeof row->value);
    }
    menu_add(menu, (Request){DO_NOTHING, ROW_RESET_KEYS}, "Reset keys");
}

static void choose(Menu *menu, int row, int direction) {
    Game *game = menu->game;
    Settings *settings = &game->saves->settings;
    if (row >= FIRST_BUTTON_ROW) {
        menu->binding = row - FIRST_BUTTON_ROW;
    } else if (row == ROW_RESET_KEYS) {
        settings->bindings = bindings_default();
    } else if (row == ROW_CAP) {
        settings->cap = cap_step(settings->cap, direction);
        pacing_set_cap(game->pacing, settings->cap);
        game->usual_cap = 0;
    } else {
        /* Words go round, and a number stops at its ends. */
        const SettingKind *kind = &setting_kinds[row];
        int value = setting_get(settings, row) + direction;
        setting_set(settings, row,
                    kind->words ? wrap(value, kind->count) : SDL_clamp(value, 0, kind->count - 1));
    }
    if (row == SETTING_VOLUME) {
        sound_play(game->sound, CUE_JUMP, 1);
    } else if (row == SETTING_GHOST) {
        game_load_ghost(game);
    }
    saves_store_settings(game->saves);
}

/* Returns false if the key is taken by something else. */
static bool bind(Game *game, int button, const Event *key) {
    Bindings *bindings = &game->saves->settings.bindings;
    Verb taken = hotkey_on(key);
    if (taken) {
        notice_say(game->notice, KEY("%s") " cannot be bound, since it is for: %s. Press another.",
                   SDL_GetKeyName(key->symbol), hotkeys[taken].help);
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
    menu_refresh(menu);
}

const MenuKind options_menu = {fill, choose, NULL, 240, 22, 0};
