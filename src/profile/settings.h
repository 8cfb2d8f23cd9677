/* What the player has chosen in Options and is kept between sittings. */
#pragma once

#include "run/buttons.h"

enum { MAX_VOLUME = 10 };
enum { SCALING_FIT, SCALING_WHOLE, SCALING_CHOICES };
enum { GHOST_BEST, GHOST_SHIPPED, GHOST_OFF, GHOST_CHOICES };

extern const char *const ghost_names[GHOST_CHOICES];

typedef struct Settings {
    double cap;
    int volume, music;
    int fullscreen;
    int scaling;
    int effects; /* shake and flashes */
    int ghost;
    Bindings bindings;
} Settings;

/* A setting that is a whole number from 0 to count - 1. */
typedef struct SettingKind {
    const char *name;
    size_t offset;
    int count;
    const char *const *words; /* for each value in a file, or NULL for digits */
} SettingKind;

enum {
    SETTING_VOLUME,
    SETTING_MUSIC,
    SETTING_FULLSCREEN,
    SETTING_SCALING,
    SETTING_EFFECTS,
    SETTING_GHOST,
    SETTING_COUNT
};

extern const SettingKind setting_kinds[SETTING_COUNT];
extern const char *const flag_names[2];

Settings settings_default(void);
int setting_get(const Settings *settings, int setting);
void setting_set(Settings *settings, int setting, int value);

/* True if one key is bound to two buttons. */
bool bindings_clash(const Bindings *bindings);

/* Makes in `stored` the changes that led from `before` to `after`, and no others. Returns false if
 * there were none. */
bool settings_merge(Settings *stored, const Settings *before, const Settings *after);
