#include "profile/saves.h"

#include "formats/recorder.h"
#include "platform/file.h"
#include "platform/read_file.h"

#include <errno.h>

#define SETTINGS_FILE "settings.txt"
#define PROGRESS_FILE "progress.txt"

typedef enum Found {
    FOUND_GOOD,    /* or no file at all */
    FOUND_DAMAGED, /* and moved aside, so that a new one can be written */
    FOUND_STUCK,   /* it can be neither read nor moved, so it must not be written for now */
} Found;

static Found set_aside(Saves *saves, const Path *path, const Problem *problem) {
    for (int copy = 1; copy < 1000; copy++) {
        char suffix[16];
        snprintf(suffix, sizeof suffix, ".kept-%d", copy);
        Path kept = path_join(path->text, suffix);
        if (!file_exists(kept.text) && system_rename(path->text, kept.text)) {
            problem_append(&saves->report, "%s. It was kept as %s. ", problem->text,
                           file_name(kept.text));
            return FOUND_DAMAGED;
        }
    }
    problem_append(&saves->report, "%s. It cannot be moved aside, so nothing is saved in it. ",
                   problem->text);
    return FOUND_STUCK;
}

static Found load(Saves *saves, const char *name, ParseFunction parse, void *result) {
    Path path = path_join(saves->folder.text, name);
    if (!*saves->folder.text || !file_exists(path.text)) {
        return FOUND_GOOD;
    }
    /* A virus scanner may hold a good file for a moment. While we have it open, none can start. */
    FILE *held = system_open(path.text, "rb");
    if (!held && errno == EBUSY) {
        problem_append(&saves->report, "Another program has %s open, so it is left for later. ",
                       name);
        return FOUND_STUCK;
    }
    Problem problem;
    bool read = read_file(path.text, parse, result, &problem);
    if (held) {
        fclose(held);
    }
    return read ? FOUND_GOOD : set_aside(saves, &path, &problem);
}

static bool store(Saves *saves, const char *name, WriteFunction write, const void *data) {
    Problem problem;
    return !*saves->folder.text ||
           file_replace(path_join(saves->folder.text, name).text, write, data, &problem) ||
           FAIL(&saves->report, "Not saved. %s.", problem.text);
}

void saves_open(Saves *saves, const char *folder) {
    *saves = (Saves){.settings = settings_default(), .folder = path_join(folder ? folder : "", "")};
    intptr_t lock = system_lock(saves->folder.text);
    if (load(saves, PROGRESS_FILE, progress_parse, &saves->progress) != FOUND_GOOD) {
        saves->progress.count = 0;
    }
    if (load(saves, SETTINGS_FILE, settings_parse, &saves->settings) != FOUND_GOOD) {
        saves->settings = settings_default();
    }
    system_unlock(lock);
    saves->settings_saved = saves->settings;
}

void saves_store_settings(Saves *saves) {
    Settings stored = saves->settings_saved;
    if (!settings_merge(&stored, &saves->settings_saved, &saves->settings)) {
        return;
    }
    intptr_t lock = system_lock(saves->folder.text);
    Found found = load(saves, SETTINGS_FILE, settings_parse, &stored);
    stored = found == FOUND_GOOD ? stored : saves->settings;
    settings_merge(&stored, &saves->settings_saved, &saves->settings);
    saves->settings_owed =
        found == FOUND_STUCK || !store(saves, SETTINGS_FILE, settings_write, &stored);
    if (!saves->settings_owed) {
        saves->settings_saved = saves->settings;
    }
    system_unlock(lock);
}

void saves_store_progress(Saves *saves) {
    static Progress stored; /* too large for some stacks */
    stored.count = 0;
    intptr_t lock = system_lock(saves->folder.text);
    Found found = load(saves, PROGRESS_FILE, progress_parse, &stored);
    if (found == FOUND_GOOD) {
        progress_merge(&saves->progress, &stored);
    }
    saves->progress_owed =
        found == FOUND_STUCK || !store(saves, PROGRESS_FILE, progress_write, &saves->progress);
    system_unlock(lock);
}

void saves_close(Saves *saves) {
    if (saves->settings_owed) {
        saves_store_settings(saves);
    }
    if (saves->progress_owed) {
        saves_store_progress(saves);
    }
}

static Path best_name(const char *room) {
    return path_join(room, ".best");
}

static bool parse_whole_recording(Reader *reader, void *result) {
    const Script *script = result;
    if (!script_parse(reader, result)) {
        return false;
    }
    problem_write(reader->problem, "it is not a whole recording");
    return script->has_end || reader_blame(reader);
}

bool saves_load_best(Saves *saves, const char *room, Script *script) {
    return load(saves, best_name(room).text, parse_whole_recording, script) == FOUND_GOOD &&
           script->has_end;
}

void attempt_write(FILE *file, const void *data) {
    const Attempt *attempt = data;
    RunDef def = attempt_as_run(attempt);
    recording_write(file, &def, def.end_ns, attempt->hash);
}

void saves_store_best(Saves *saves, const char *room, const Attempt *attempt) {
    Script stored = {0};
    intptr_t lock = system_lock(saves->folder.text);
    Found found = load(saves, best_name(room).text, parse_whole_recording, &stored);
    bool faster = !stored.has_end || attempt->def.end_ns < stored.def.end_ns;
    if (found == FOUND_DAMAGED || (found == FOUND_GOOD && faster)) {
        store(saves, best_name(room).text, attempt_write, attempt);
    }
    system_unlock(lock);
    script_free(&stored);
}

static Path unused_name(const char *folder, const char *extension) {
    for (int number = 1;; number++) {
        char name[48];
        snprintf(name, sizeof name, "evenfall-%d.%s", number, extension);
        Path path = path_join(folder, name);
        if (!file_exists(path.text)) {
            return path;
        }
    }
}

Path saves_new_file(const Saves *saves, const char *extension) {
    Path here = unused_name("", extension);
    Problem unused;
    return file_check_writable(here.text, &unused) ? here
                                                   : unused_name(saves->folder.text, extension);
}
