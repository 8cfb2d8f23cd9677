#include "profile/settings.h"

#include "formats/text.h"
#include "run/pacing.h"

typedef bool (*ApplyFunction)(SaveFile *file, char *key, char *value, Reader *reader);

bool cap_read(const char *text, const char *what, double *cap, Problem *problem) {
    if (same_word(text, "vsync") || same_word(text, "uncapped")) {
        *cap = same_word(text, "vsync") ? CAP_VSYNC : CAP_NONE;
    } else if (!number_read(text, what, LEAST_CAP, MOST_CAP, cap, problem)) {
        problem_append(problem, "; vsync and uncapped work too");
        return false;
    }
    return true;
}

/* The version in `evenfall KIND VERSION`, or 0. */
static double version_in(const char *text, const char *kind) {
    char copy[64];
    char *line = copy;
    copy_label(copy, sizeof copy, text);
    double version = 0;
    bool named = same_word(next_word(&line), "evenfall") && same_word(next_word(&line), kind);
    return named && number_scan(trim(line), &version) == NUMBER_WHOLE ? version : 0;
}

typedef struct Damage {
    long lines;
    Problem first;
} Damage;

static void note_damage(Damage *damage, const Reader *reader) {
    if (damage->lines++ == 0) {
        damage->first = *reader->problem;
    }
}

/* The next line with something on it, or NULL. It reads on past the zeros that a crash can leave in
 * a file, and past a line that is too long. */
static char *next_entry(Reader *reader, Damage *damage) {
    for (bool in_rubble = false;;) {
        if (reader_next(reader)) {
            char *line = without_comment(reader->line);
            if (*line) {
                return line;
            }
        } else if (!reader->failed) {
            return NULL;
        } else if (!in_rubble) {
            note_damage(damage, reader);
        }
        in_rubble = reader->failed;
        reader->failed = false;
    }
}

static bool read_save(Reader *reader, const char *kind, int newest, ApplyFunction apply,
                      SaveFile *file) {
    Damage damage = {0};
    char *line = next_entry(reader, &damage);
    file->version = line ? version_in(line, kind) : 0;
    file->too_new = file->version > newest;
    if (file->too_new) {
        return REFUSE(reader, "it is in format %g, from a newer Evenfall", file->version);
    }
    if (file->version < 1) {
        problem_write(reader->problem, "it %sshould start with 'evenfall %s %d'",
                      line ? "" : "is empty, and ", kind, newest);
        reader_blame(reader);
        note_damage(&damage, reader);
    }
    if (line && !strchr(line, '=')) {
        line = next_entry(reader, &damage);
    }
    for (; line; line = next_entry(reader, &damage)) {
        char *key = NULL;
        char *value = NULL;
        if (!split_setting(line, &key, &value, reader->problem) ||
            !apply(file, key, value, reader)) {
            reader_blame(reader);
            note_damage(&damage, reader);
        }
    }
    *reader->problem = damage.first;
    if (damage.lines > 1) {
        problem_append(reader->problem, " (the first of %ld damaged lines)", damage.lines);
    }
    return damage.lines == 0;
}

static bool read_keys(char *text, int keys[KEYS_PER_BUTTON], Problem *problem) {
    for (int i = 0; i < KEYS_PER_BUTTON; i++) {
        const char *word = next_word(&text);
        double code = 0;
        if ((*word || i == 0) && !number_read(word, "a key's number", 1, 511, &code, problem)) {
            return false;
        }
        keys[i] = (int)code;
    }
    return !*trim(text) || FAIL(problem, "an action can have at most %d keys", KEYS_PER_BUTTON);
}

static bool read_setting(Settings *settings, int setting, const char *text, Problem *problem) {
    const SettingKind *kind = &setting_kinds[setting];
    double value = -1;
    if (kind->words) {
        value = find_name(text, (Names){kind->words, sizeof *kind->words, kind->count}, kind->name,
                          problem);
    } else {
        number_read(text, kind->name, 0, kind->count - 1, &value, problem);
    }
    if (value >= 0) {
        settings->values[setting] = (int)value;
    }
    return value >= 0;
}

static bool read_any_setting(Settings *settings, const char *key, char *value, Problem *problem) {
    int button = name_index(key, NAMES_IN(button_kinds));
    if (button >= 0) {
        return read_keys(value, settings->bindings.keys[button], problem);
    }
    if (same_word(key, "cap")) {
        return cap_read(value, key, &settings->cap, problem);
    }
    int setting = find_name(key, NAMES_IN(setting_kinds), "setting", problem);
    if (setting < 0) {
        problem_append(problem, ", or cap, or the name of a button");
    }
    return setting >= 0 && read_setting(settings, setting, value, problem);
}

static bool apply_setting(SaveFile *file, char *key, char *value, Reader *reader) {
    Settings *settings = file->into;
    Settings changed = *settings;
    bool read = read_any_setting(&changed, key, value, reader->problem);
    if (read) {
        *settings = changed;
    }
    return read;
}

bool settings_parse(Reader *reader, void *result) {
    Settings *settings = ((SaveFile *)result)->into;
    Bindings before = settings->bindings;
    bool read = read_save(reader, "settings", SETTINGS_VERSION, apply_setting, result);
    /* A button whose line is lost keeps its keys, and the file may have given one to another. */
    if (!read && bindings_clash(&settings->bindings)) {
        settings->bindings = before;
        problem_append(reader->problem, "; the keys were reset, since the others clashed");
    }
    return read;
}

void settings_write(FILE *file, const void *data) {
    const Settings *settings = data;
    fprintf(file, "evenfall settings %d\ncap = %s\n", SETTINGS_VERSION,
            cap_name(settings->cap).text);
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingKind *kind = &setting_kinds[setting];
        int value = settings->values[setting];
        Digits digits = number_plain(value);
        fprintf(file, "%s = %s\n", kind->name, kind->words ? kind->words[value] : digits.text);
    }
    for (int button = 0; button < BUTTON_COUNT; button++) {
        fprintf(file, "%s =", button_kinds[button].name);
        for (int i = 0; i < KEYS_PER_BUTTON; i++) {
            if (settings->bindings.keys[button][i]) {
                fprintf(file, " %d", settings->bindings.keys[button][i]);
            }
        }
        fputc('\n', file);
    }
}

static bool check_name(const char *name, Problem *problem) {
    return (*name && strlen(name) < ROOM_KEY_BYTES) ||
           FAIL(problem, "a room's name must have 1 to %d bytes", ROOM_KEY_BYTES - 1);
}

static bool apply_progress(SaveFile *file, char *key, char *value, Reader *reader) {
    enum { CLEARED, CRYSTAL, BEST };
    static const char *const names[] = {"cleared", "crystal", "best_ms"};
    Progress *progress = file->into;
    Problem *problem = reader->problem;
    if (same_word(key, "last_room")) {
        bool named = check_name(value, problem) &&
                     ((lower_case(*value) >= 'a' && lower_case(*value) <= 'z') ||
                      FAIL(problem, "last_room should be a room's name, such as first-light"));
        if (named && !*progress->last_room) {
            copy_label(progress->last_room, ROOM_KEY_BYTES, value);
        }
        return named;
    }
    char *dot = strrchr(key, '.');
    if (!dot) {
        return FAIL(problem, "'%.60s' should be ROOM.cleared, ROOM.crystal or ROOM.best_ms", key);
    }
    *dot = '\0';
    int entry = check_name(key, problem) ? find_name(dot + 1, NAMES(names), "entry", problem) : -1;
    int flag = 0;
    double ms = 0;
    /* The start of a time would be a record that nobody can beat. Format 2 never ends on one. */
    if (entry == BEST && !reader->terminated && file->version >= 2) {
        return FAIL(problem, "the file ends in the middle of this time");
    }
    if (entry == CLEARED || entry == CRYSTAL) {
        flag = find_name(value, NAMES(flag_names), "answer", problem);
    }
    if (entry < 0 || flag < 0 ||
        (entry == BEST &&
         !number_read(value, "best_ms", 0, ns_to_ms(LONGEST_RUN_NS), &ms, problem))) {
        return false;
    }
    RoomProgress *room = progress_room(progress, key);
    if (!room) {
        return FAIL(problem, OUT_OF_MEMORY);
    }
    /* A time or a crystal shows that the room was cleared, even if that line is lost. */
    room->cleared |= flag || ms > 0;
    room->crystal |= flag && entry == CRYSTAL;
    progress_offer_time(room, ms_to_ns(ms));
    return true;
}

bool progress_parse(Reader *reader, void *result) {
    return read_save(reader, "progress", PROGRESS_VERSION, apply_progress, result);
}

void progress_write(FILE *file, const void *data) {
    const Progress *progress = data;
    fprintf(file, "evenfall progress %d\n", PROGRESS_VERSION);
    if (*progress->last_room) {
        fprintf(file, "last_room = %s\n", progress->last_room);
    }
    for (size_t i = 0; i < progress->count; i++) {
        const RoomProgress *room = &progress->rooms[i];
        if (room->cleared || room->crystal || room->best_ns > 0) {
            fprintf(file, "%s.best_ms = %s\n%s.cleared = %s\n%s.crystal = %s\n", room->name,
                    number_plain(ns_to_ms(room->best_ns)).text, room->name,
                    flag_names[room->cleared], room->name, flag_names[room->crystal]);
        }
    }
}
