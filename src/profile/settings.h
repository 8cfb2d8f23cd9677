/* What the player has chosen in Options and is kept between sittings. */
#pragma once

#include "run/buttons.h"

enum { SETTING_COUNT = 6, MAX_VOLUME = 10 };
enum { SCALING_FIT, SCALING_WHOLE, SCALING_CHOICES };
enum { GHOST_BEST, GHOST_SHIPPED, GHOST_OFF, GHOST_CHOICES };

extern const char *const ghost_names[GHOST_CHOICES];

typedef struct Settings {
    double cap;
    union {
        struct {
            int volume, music, fullscreen, scaling, effects /* shake and flashes */, ghost;
        };
        int values[SETTING_COUNT];
    };
    Bindings bindings;
} Settings;

/* A setting that is a whole number from 0 to count - 1. */
typedef struct SettingKind {
    const char *name;

    int count;
    const char *const *words; /* for each value in a file, or NULL for digits */
} SettingKind;

extern const SettingKind setting_kinds[SETTING_COUNT];
extern const char *const flag_names[2];

Settings settings_default(void);

/* True if one key is bound to two buttons. */
bool bindings_clash(const Bindings *bindings);

/* Makes in `stored` the changes that led from `before` to `after`, and no others. Returns false if
 * there were none. */
bool settings_merge(Settings *stored, const Settings *before, const Settings *after);
