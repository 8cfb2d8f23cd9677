#include "formats/save.h"

#include "formats/script.h"
#include "formats/text.h"
#include "game/cap.h"

#include <string.h>

const char *const ghost_names[GHOST_CHOICES] = {"best", "shipped", "off"};

static const char *const flag_names[] = {"no", "yes"};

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

Digits cap_name(double cap) {
    if (cap > 0) {
        return number_plain(cap);
    }
    return cap == CAP_VSYNC ? (Digits){"vsync"} : (Digits){"uncapped"};
}

Settings settings_default(void) {
    enum { X = 27, Z = 29, SPACE = 44, RIGHT = 79, LEFT = 80, UP = 82, SHIFT = 225, R_SHIFT = 229 };
    return (Settings){.cap = CAP_VSYNC,
                      .volume = 7,
                      .effects = true,
                      .bindings = {{{LEFT}, {RIGHT}, {UP, SPACE, Z}, {SHIFT, X, R_SHIFT}}}};
}

static bool read_signature(char *line, const char *kind, Problem *problem) {
    double version = 0;
    if (!same_word(next_word(&line), "evenfall") || !same_word(next_word(&line), kind) ||
        number_scan(trim(line), &version) != NUMBER_WHOLE || version < 1) {
        return FAIL(problem, "it should start with 'evenfall %s %d'", kind, SAVE_VERSION);
    }
    return version <= SAVE_VERSION ||
           FAIL(problem, "it is in format %g, from a newer Evenfall", version);
}

static bool read_save(Reader *reader, const char *kind, ApplyFunction apply, void *result) {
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
                          : !read_signature(line, kind, reader->problem)) {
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

static bool apply_setting(void *result, char *key, char *value, Problem *problem) {
    enum { CAP = BUTTON_COUNT, VOLUME, FULLSCREEN, EFFECTS, GHOST };
    static const char *const names[] = {"left",   "right",      "jump",    "slow", "cap",
                                        "volume", "fullscreen", "effects", "ghost"};
    Settings *settings = result;
    int index = find_name(key, NAMES(names), "setting", problem);
    if (index < BUTTON_COUNT) {
        return index >= 0 && read_keys(value, settings->bindings.keys[index], problem);
    }
    if (index == CAP) {
        return cap_read(value, key, &settings->cap, problem);
    }
    if (index == VOLUME) {
        double volume = 0;
        bool read = number_read(value, key, 0, MAX_VOLUME, &volume, problem);
        settings->volume = (int)volume;
        return read;
    }
    if (index == GHOST) {
        int choice = find_name(value, NAMES(ghost_names), "ghost", problem);
        settings->ghost = choice < 0 ? GHOST_BEST : (GhostChoice)choice;
        return choice >= 0;
    }
    return read_flag(value, index == EFFECTS ? &settings->effects : &settings->fullscreen, problem);
}

bool settings_parse(Reader *reader, void *result) {
    return read_save(reader, "settings", apply_setting, result);
}

void settings_write(FILE *file, const void *data) {
    const Settings *settings = data;
    fprintf(file, "evenfall settings %d\ncap = %s\nvolume = %d\n", SAVE_VERSION,
            cap_name(settings->cap).text, settings->volume);
    fprintf(file, "fullscreen = %s\neffects = %s\nghost = %s\n", flag_names[settings->fullscreen],
            flag_names[settings->effects], ghost_names[settings->ghost]);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        fprintf(file, "%s =", event_words[button]);
        for (int i = 0; i < KEYS_PER_BUTTON; i++) {
            if (settings->bindings.keys[button][i]) {
                fprintf(file, " %d", settings->bindings.keys[button][i]);
            }
        }
        fputc('\n', file);
    }
}

int progress_find(const Progress *progress, const char *name) {
    for (int i = 0; i < progress->count; i++) {
        if (same_word(progress->rooms[i].name, name)) {
            return i;
        }
    }
    return -1;
}

RoomProgress *progress_room(Progress *progress, const char *name) {
    int index = progress_find(progress, name);
    if (index >= 0) {
        return &progress->rooms[index];
    }
    if (progress->count == MAX_SAVED_ROOMS || strlen(name) >= sizeof progress->rooms[0].name) {
        return NULL;
    }
    RoomProgress *room = &progress->rooms[progress->count++];
    copy_label(room->name, sizeof room->name, name);
    return room;
}

bool progress_offer_time(RoomProgress *room, int64_t time_ns) {
    bool better =
        time_ns > 0 && time_ns <= LONGEST_RUN_NS && (room->best_ns == 0 || time_ns < room->best_ns);
    room->best_ns = better ? time_ns : room->best_ns;
    return better;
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
    return read_save(reader, "progress", apply_progress, result);
}

void progress_write(FILE *file, const void *data) {
    const Progress *progress = data;
    fprintf(file, "evenfall progress %d\n", SAVE_VERSION);
    for (int i = 0; i < progress->count; i++) {
        const RoomProgress *room = &progress->rooms[i];
        if (room->cleared || room->crystal || room->best_ns > 0) {
            fprintf(file, "%s.cleared = %s\n%s.crystal = %s\n%s.best_ms = %s\n", room->name,
                    flag_names[room->cleared], room->name, flag_names[room->crystal], room->name,
                    number_plain(ns_to_ms(room->best_ns)).text);
        }
    }
}
