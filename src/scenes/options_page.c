#include "scenes/options_page.h"

#include "scenes/hotkeys.h"
#include "view/text.h"

const char *const option_labels[OPTION_COUNT] = {
    "Frame cap", "Volume",      "Fullscreen", "Shake and flashes", "Ghost",
    "Method",    "Feel",        "Twins",      "Run left",          "Run right",
    "Jump",      "Bullet time", "Reset keys"};

KeyNames option_value(const Play *play, int option) {
    const Settings *settings = &play->shell->saves.settings;
    if (option >= OPTION_FIRST_BUTTON) {
        return option == OPTION_RESET_KEYS
                   ? (KeyNames){""}
                   : key_names(&settings->bindings, option - OPTION_FIRST_BUTTON, KEYS_PER_BUTTON);
    }
    Digits cap = pacing_name(&play->shell->pacing);
    Digits number = number_plain(option == OPTION_VOLUME ? settings->volume : play->twins.count);
    const char *const values[] = {[OPTION_CAP] = cap.text,
                                  [OPTION_VOLUME] = number.text,
                                  [OPTION_FULLSCREEN] = settings->fullscreen ? "on" : "off",
                                  [OPTION_EFFECTS] = settings->effects ? "on" : "off",
                                  [OPTION_GHOST] = ghost_names[settings->ghost],
                                  [OPTION_METHOD] = methods[play->method].name,
                                  [OPTION_FEEL] = tuning_name(&play->tuning),
                                  [OPTION_TWINS] = number.text};
    KeyNames value;
    snprintf(value.text, sizeof value.text, "◀ " VALUE("%s") " ▶", values[option]);
    return value;
}

void option_change(Play *play, int option, int direction) {
    Shell *shell = play->shell;
    Settings *settings = &shell->saves.settings;
    switch (option) {
    case OPTION_CAP:
        settings->cap = cap_step(shell->pacing.cap, direction);
        pacing_set_cap(&shell->pacing, settings->cap);
        break;
    case OPTION_VOLUME:
        settings->volume = (int)clamp(settings->volume + direction, 0, MAX_VOLUME);
        audio_play(&shell->audio, CUE_JUMP, 1);
        break;
    case OPTION_EFFECTS:
        settings->effects = !settings->effects;
        break;
    case OPTION_RESET_KEYS:
        settings->bindings = settings_default().bindings;
        break;
    case OPTION_FULLSCREEN:
        shell_toggle_fullscreen(shell);
        return;
    case OPTION_GHOST:
        play_step_ghost(play, direction);
        return;
    case OPTION_METHOD:
        play_set_method(play, wrap(play->method + direction, METHOD_COUNT));
        return;
    case OPTION_FEEL:
        play_step_feel(play, direction);
        return;
    default:
        play_step_twins(play, direction);
        return;
    }
    saves_store_settings(&shell->saves);
}

bool option_bind(Play *play, int button, const Event *key) {
    const Hotkey *taken = hotkey_of(key);
    if (taken) {
        shell_notify(play->shell, "That key is for: %s. Press another.", taken->help);
        return false;
    }
    Bindings *bindings = &play->shell->saves.settings.bindings;
    int owner = button_of(bindings, key->code);
    bindings_assign(bindings, button, key->code);
    shell_dismiss_notice(play->shell);
    if (owner >= 0 && owner != button) {
        shell_notify(play->shell, "That key was in use, so %s is now " KEY("%s"),
                     option_labels[OPTION_FIRST_BUTTON + owner],
                     key_names(bindings, owner, KEYS_PER_BUTTON).text);
    }
    saves_store_settings(&play->shell->saves);
    return true;
}
