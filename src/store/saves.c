#include "store/saves.h"

#include "formats/recorder.h"
#include "platform/file.h"
#include "store/read_file.h"

#define SETTINGS_FILE "settings.txt"
#define PROGRESS_FILE "progress.txt"

static void set_aside(Saves *saves, const Path *path, const Problem *problem) {
    for (int copy = 1; copy < 1000; copy++) {
        char suffix[16];
        snprintf(suffix, sizeof suffix, ".kept-%d", copy);
        Path kept = path_join(path->text, suffix);
        if (!file_exists(kept.text) && system_rename(path->text, kept.text)) {
            problem_append(&saves->report, "%s. It was kept as %s. ", problem->text,
                           file_name(kept.text));
            return;
        }
    }
    problem_append(&saves->report, "%s. It cannot be moved aside, so nothing will be saved. ",
                   problem->text);
    saves->folder.text[0] = '\0';
}

/* False only for a file that is there and cannot be read. */
static bool load(Saves *saves, const char *name, ParseFunction parse, void *result) {
    Path path = path_join(saves->folder.text, name);
    Problem problem;
    if (!*saves->folder.text || !file_exists(path.text) ||
        read_file(path.text, parse, result, &problem)) {
        return true;
    }
    set_aside(saves, &path, &problem);
    return false;
}

static bool store(Saves *saves, const char *name, WriteFunction write, const void *data) {
    Problem problem;
    return !*saves->folder.text ||
           file_replace(path_join(saves->folder.text, name).text, write, data, &problem) ||
           FAIL(&saves->report, "Not saved. %s.", problem.text);
}

void saves_open(Saves *saves, const char *folder) {
    *saves = (Saves){.settings = settings_default(), .folder = path_join(folder ? folder : "", "")};
    if (!load(saves, PROGRESS_FILE, progress_parse, &saves->progress)) {
        saves->progress.count = 0;
    }
    if (!load(saves, SETTINGS_FILE, settings_parse, &saves->settings)) {
        saves->settings = settings_default();
    }
    saves->settings_saved = saves->settings;
}

void saves_store_settings(Saves *saves) {
    Settings stored = saves->settings_saved;
    if (!settings_merge(&stored, &saves->settings_saved, &saves->settings)) {
        return;
    }
    intptr_t lock = system_lock(saves->folder.text);
    if (!load(saves, SETTINGS_FILE, settings_parse, &stored)) {
        stored = saves->settings;
    }
    settings_merge(&stored, &saves->settings_saved, &saves->settings);
    if (store(saves, SETTINGS_FILE, settings_write, &stored)) {
        saves->settings_saved = saves->settings;
    }
    system_unlock(lock);
}

void saves_store_progress(Saves *saves) {
    static Progress stored; /* too large for some stacks */
    stored.count = 0;
    intptr_t lock = system_lock(saves->folder.text);
    if (load(saves, PROGRESS_FILE, progress_parse, &stored)) {
        progress_merge(&saves->progress, &stored);
    }
    store(saves, PROGRESS_FILE, progress_write, &saves->progress);
    system_unlock(lock);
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
    return load(saves, best_name(room).text, parse_whole_recording, script) && script->has_end;
}

void attempt_write(FILE *file, const void *data) {
    const Attempt *attempt = data;
    RunDef def = attempt_as_run(attempt);
    recording_write(file, &def, def.end_ns, attempt->hash);
}

void saves_store_best(Saves *saves, const char *room, const Attempt *attempt) {
    Script stored = {0};
    intptr_t lock = system_lock(saves->folder.text);
    if (!saves_load_best(saves, room, &stored) || attempt->def.end_ns < stored.def.end_ns) {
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
