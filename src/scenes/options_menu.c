#include "run/twins.h"
#include "scenes/hotkeys.h"
#include "scenes/menu.h"
#include "view/key_names.h"
#include "view/text.h"

enum { NOT_A_SETTING = -1 };
enum {
    ROW_CAP,
    ROW_VOLUME,
    ROW_METHOD = SETTING_COUNT + 1,
    ROW_TUNING,
    ROW_TWINS,
    FIRST_BUTTON_ROW
};
enum { ROW_RESET = FIRST_BUTTON_ROW + BUTTON_COUNT };

static const struct {
    const char *label;
    int setting;
} rows[FIRST_BUTTON_ROW] = {{"Frame cap", NOT_A_SETTING}, {"Sound", SETTING_VOLUME},
                            {"Music", SETTING_MUSIC},     {"Fullscreen", SETTING_FULLSCREEN},
                            {"Scaling", SETTING_SCALING}, {"Shake and flashes", SETTING_EFFECTS},
                            {"Ghost", SETTING_GHOST},     {"Method", NOT_A_SETTING},
                            {"Tuning", NOT_A_SETTING},    {"Twins", NOT_A_SETTING}};

static const List list = {"Options",
                          KEY("← →") " change   " KEY("Enter") " rebind   " KEY("Esc") " back",
                          ROW_RESET + 1, 240, 22};

static KeyNames value_of(const Shared *shared, int row) {
    const Settings *settings = &shared->saves.settings;
    if (row >= FIRST_BUTTON_ROW) {
        return row == ROW_RESET
                   ? (KeyNames){""}
                   : key_names(&settings->bindings, row - FIRST_BUTTON_ROW, KEYS_PER_BUTTON);
    }
    Digits digits =
        row == ROW_CAP ? pacing_name(&shared->pacing) : number_plain(shared->setup.twins);
    const char *word = digits.text;
    if (rows[row].setting != NOT_A_SETTING) {
        const char *const *words = setting_kinds[rows[row].setting].words;
        int value = setting_get(settings, rows[row].setting);
        digits = number_plain(value);
        word = words ? words[value] : digits.text;
    } else if (row == ROW_METHOD) {
        word = methods[shared->setup.method].name;
    } else if (row == ROW_TUNING) {
        word = tuning_name(&shared->setup.tuning);
    }
    KeyNames value;
    snprintf(value.text, sizeof value.text, "◀ " VALUE("%s") " ▶", word);
    return value;
}

static void change(Shared *shared, int row, int direction) {
    Settings *settings = &shared->saves.settings;
    Choices *setup = &shared->setup;
    if (row == ROW_RESET) {
        settings->bindings = bindings_default();
    } else if (row == ROW_CAP) {
        settings->cap = cap_step(shared->pacing.cap, direction);
        pacing_set_cap(&shared->pacing, settings->cap);
        setup->usual_cap = 0;
    } else if (row == ROW_METHOD) {
        setup->method = wrap(setup->method + direction, METHOD_COUNT);
    } else if (row == ROW_TUNING) {
        setup->tuning = tuning_step(&setup->tunings, &setup->tuning, direction);
    } else if (row == ROW_TWINS) {
        setup->twins = wrap(setup->twins + direction, MAX_TWINS + 1);
    } else {
        /* Words go round, and a number stops at its ends. */
        const SettingKind *kind = &setting_kinds[rows[row].setting];
        int value = setting_get(settings, rows[row].setting) + direction;
        setting_set(settings, rows[row].setting,
                    kind->words ? wrap(value, kind->count) : SDL_clamp(value, 0, kind->count - 1));
    }
    if (row == ROW_VOLUME) {
        sound_play(&shared->sound, CUE_JUMP, 1);
    }
    saves_store_settings(&shared->saves);
}

/* Returns false if the key is taken by something else. */
static bool bind_key(Shared *shared, int button, const Event *key) {
    HotkeyId taken = hotkey_on(key);
    if (taken != NO_HOTKEY) {
        notice_say(&shared->notice, "That key is for: %s. Press another.", hotkeys[taken].help);
        return false;
    }
    Bindings *bindings = &shared->saves.settings.bindings;
    int owner = button_of(bindings, key->code);
    bindings_assign(bindings, button, key->code);
    notice_dismiss(&shared->notice);
    if (owner >= 0 && owner != button) {
        notice_say(&shared->notice, "That key was in use, so %s is now " KEY("%s"),
                   button_kinds[owner].label, key_names(bindings, owner, KEYS_PER_BUTTON).text);
    }
    saves_store_settings(&shared->saves);
    return true;
}

static bool is_on_left_arrow(const Shared *shared, int row, double x) {
    Rect area = list_row(&list, row);
    double arrow = area.x + area.width - text_width(shared->canvas, value_of(shared, row).text);
    return x > arrow - 16 && x < arrow + 4;
}

static Transition handle(Menu *menu, Shared *shared, const Event *event) {
    if (menu->awaiting_key) {
        if (event->kind == EVENT_DOWN) {
            menu->awaiting_key = !navigation_of(event).back && event->code < FIRST_PAD_CODE &&
                                 !bind_key(shared, menu->row - FIRST_BUTTON_ROW, event);
        } else if (event->kind == EVENT_MOUSE_DOWN) { /* a touch screen has no key to give */
            menu->awaiting_key = false;
        }
        return STAY;
    }
    Navigation navigation = list_handle(&list, menu, event);
    if (navigation.confirm && menu->row >= FIRST_BUTTON_ROW && menu->row < ROW_RESET) {
        menu->awaiting_key = true;
    } else if (navigation.confirm) {
        bool backwards = is_mouse(event) && is_on_left_arrow(shared, menu->row, event->x);
        change(shared, menu->row, backwards ? -1 : 1);
    } else if (navigation.adjust && menu->row < FIRST_BUTTON_ROW) {
        change(shared, menu->row, navigation.adjust);
    }
    return navigation.back ? GO_TO(SCENE_BACK) : STAY;
}

static const char *label_of(int row) {
    if (row < FIRST_BUTTON_ROW) {
        return rows[row].label;
    }
    return row == ROW_RESET ? "Reset keys" : button_kinds[row - FIRST_BUTTON_ROW].label;
}

static void draw(const Menu *menu, const Shared *shared, Canvas *canvas) {
    list_draw(&list, menu, canvas);
    for (int row = 0; row < list.rows; row++) {
        Rect area = list_row(&list, row);
        bool chosen = row == menu->row;
        text_left(canvas, area.x + 7, area.y + 1, list_ink(menu, row), "%s", label_of(row));
        text_right(canvas, area.x + area.width - 5, area.y + 1, chosen ? INK_EMBER : INK_MIST, "%s",
                   chosen && menu->awaiting_key ? "press a key…" : value_of(shared, row).text);
    }
}

const MenuScene options_menu = {NULL, handle, draw, false};
