#include "profile/save_format.h"

#include "formats/number.h"
#include "formats/text.h"
#include "run/cap.h"
#include "run/run.h"

#include <string.h>

typedef bool (*ApplyFunction)(void *result, char *key, char *value, Problem *problem);

bool cap_read(const char *text, const char *what, double *cap, Problem *problem) {
    if (same_word(text, "vsync") || same_word(text, "uncapped")) {
        *cap = same_word(text, "vsync") ? CAP_VSYNC : CAP_NONE;
    } else if (!number_read(text, what, LEAST_CAP, MOST_CAP, cap, problem)) {
        problem_append(problem, "; vsync and uncapped work too");
        return false;
    }
    return true;
}

static bool read_signature(char *line, const char *kind, int newest, Problem *problem) {
    double version = 0;
    if (!same_word(next_word(&line), "evenfall") || !same_word(next_word(&line), kind) ||
        number_scan(trim(line), &version) != NUMBER_WHOLE || version < 1) {
        return FAIL(problem, "it should start with 'evenfall %s %d'", kind, newest);
    }
    return version <= newest || FAIL(problem, "it is in format %g, from a newer Evenfall", version);
}

static bool read_save(Reader *reader, const char *kind, int newest, ApplyFunction apply,
                      void *result) {
    bool has_signature = false;
    while (reader_next(reader)) {
        char *line = without_comment(reader->line);
        char *key = NULL;
        char *value = NULL;
        if (!*line) {
            continue;
        }
        if (has_signature ? !split_setting(line, &key, &value, reader->problem) ||
                                !apply(result, key, value, reader->problem)
                          : !read_signature(line, kind, newest, reader->problem)) {
            return reader_blame(reader);
        }
        has_signature = true;
    }
    if (!reader->failed && !has_signature) {
        problem_write(reader->problem, "it is empty");
        return reader_blame(reader);
    }
    return !reader->failed;
}

static bool read_flag(const char *text, bool *flag, Problem *problem) {
    int index = find_name(text, NAMES(flag_names), "answer", problem);
    *flag = index == 1;
    return index >= 0;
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
        setting_set(settings, setting, (int)value);
    }
    return value >= 0;
}

static bool apply_setting(void *result, char *key, char *value, Problem *problem) {
    Settings *settings = result;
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

bool settings_parse(Reader *reader, void *result) {
    return read_save(reader, "settings", SETTINGS_VERSION, apply_setting, result);
}

void settings_write(FILE *file, const void *data) {
    const Settings *settings = data;
    fprintf(file, "evenfall settings %d\ncap = %s\n", SETTINGS_VERSION,
            cap_name(settings->cap).text);
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingKind *kind = &setting_kinds[setting];
        int value = setting_get(settings, setting);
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

static bool apply_progress(void *result, char *key, char *value, Problem *problem) {
    enum { CLEARED, CRYSTAL, BEST };
    static const char *const names[] = {"cleared", "crystal", "best_ms"};
    char *dot = strrchr(key, '.');
    if (!dot) {
        return FAIL(problem, "'%.60s' should be ROOM.cleared, ROOM.crystal or ROOM.best_ms", key);
    }
    *dot = '\0';
    int index = find_name(dot + 1, NAMES(names), "entry", problem);
    RoomProgress *room = progress_room(result, key);
    if (!room) {
        return FAIL(problem, "it can hold %d rooms, with names under 48 bytes", MAX_SAVED_ROOMS);
    }
    if (index == BEST) {
        double ms = 0;
        bool read = number_read(value, "best_ms", 0, ns_to_ms(LONGEST_RUN_NS), &ms, problem);
        room->best_ns = ms_to_ns(ms);
        return read;
    }
    return index >= 0 &&
           read_flag(value, index == CLEARED ? &room->cleared : &room->crystal, problem);
}

bool progress_parse(Reader *reader, void *result) {
    return read_save(reader, "progress", PROGRESS_VERSION, apply_progress, result);
}

void progress_write(FILE *file, const void *data) {
    const Progress *progress = data;
    fprintf(file, "evenfall progress %d\n", PROGRESS_VERSION);
    for (int i = 0; i < progress->count; i++) {
        const RoomProgress *room = &progress->rooms[i];
        if (room->cleared || room->crystal || room->best_ns > 0) {
            fprintf(file, "%s.cleared = %s\n%s.crystal = %s\n%s.best_ms = %s\n", room->name,
                    flag_names[room->cleared], room->name, flag_names[room->crystal], room->name,
                    number_plain(ns_to_ms(room->best_ns)).text);
        }
    }
}
