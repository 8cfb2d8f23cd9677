#include "profile/settings.h"

#include "run/pacing.h"

const char *const ghost_names[GHOST_CHOICES] = {"best", "shipped", "off"};
static const char *const scaling_names[SCALING_CHOICES] = {"fit", "whole"};
const char *const flag_names[2] = {"no", "yes"};

const SettingKind setting_kinds[SETTING_COUNT] = {
    {"volume", MAX_VOLUME + 1, NULL}, {"music", MAX_VOLUME + 1, NULL},
    {"fullscreen", 2, flag_names},    {"scaling", SCALING_CHOICES, scaling_names},
    {"effects", 2, flag_names},       {"ghost", GHOST_CHOICES, ghost_names},
};

Settings settings_default(void) {
    return (Settings){
        .cap = CAP_VSYNC, .volume = 7, .music = 5, .effects = 1, .bindings = bindings_default()};
}

bool bindings_clash(const Bindings *bindings) {
    for (int button = 0; button < BUTTON_COUNT; button++) {
        for (int i = 0; i < KEYS_PER_BUTTON; i++) {
            int key = bindings->keys[button][i];
            if (key && button_of(bindings, key) != button) {
                return true;
            }
        }
    }
    return false;
}

static bool merge_bindings(Bindings *stored, const Bindings *before, const Bindings *after) {
    bool changed = false;
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (memcmp(before->keys[button], after->keys[button], sizeof after->keys[button]) != 0) {
            memcpy(stored->keys[button], after->keys[button], sizeof after->keys[button]);
            changed = true;
        }
    }
    /* Two copies of the game gave one key to different buttons. The one that saves later wins. */
    if (changed && bindings_clash(stored)) {
        *stored = *after;
    }
    return changed;
}

bool settings_merge(Settings *stored, const Settings *before, const Settings *after) {
    bool changed = merge_bindings(&stored->bindings, &before->bindings, &after->bindings);
    if (after->cap != before->cap) {
        stored->cap = after->cap;
        changed = true;
    }
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        if (after->values[setting] != before->values[setting]) {
            stored->values[setting] = after->values[setting];
            changed = true;
        }
    }
    return changed;
}
