/* What the player has chosen in Options and is kept between sittings. */
#pragma once

#include "profile/progress.h"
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

/* save_format.c: the settings and the progress as versioned `key = value` files. */
enum { SETTINGS_VERSION = 2, PROGRESS_VERSION = 2 };

typedef struct SaveFile {
    void *into;     /* the Settings or the Progress */
    double version; /* from its first line, or 0 */
    bool too_new;   /* it is in a later format, so none of it was read */
} SaveFile;

/* Each _parse is a ParseFunction for a SaveFile. It reads every line that it can, and then fails if
 * there were others. Settings change only where the file gives a value. Progress only gains: it
 * keeps a better time, and its own last room. Each _write is a WriteFunction. */
bool settings_parse(Reader *reader, void *result);
void settings_write(FILE *file, const void *data);
bool progress_parse(Reader *reader, void *result);
void progress_write(FILE *file, const void *data);

bool cap_read(const char *text, const char *what, double *cap, Problem *problem);
