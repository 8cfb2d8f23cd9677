#include "scenes/saves.h"

#include "formats/file.h"
#include "formats/recorder.h"

#define SETTINGS_FILE "settings.txt"
#define PROGRESS_FILE "progress.txt"

static void set_aside(Saves *saves, const Path *path, const Problem *problem) {
    for (int copy = 1; copy < 1000; copy++) {
        char suffix[16];
        snprintf(suffix, sizeof suffix, ".kept-%d", copy);
        Path kept = path_join(path->text, suffix);
        if (!file_exists(kept.text) && file_rename(path->text, kept.text)) {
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

static void store(Saves *saves, const char *name, void (*write)(FILE *, const void *),
                  const void *data) {
    Problem problem;
    if (*saves->folder.text &&
        !file_replace(path_join(saves->folder.text, name).text, write, data, &problem)) {
        problem_write(&saves->report, "Not saved. %s.", problem.text);
    }
}

void saves_open(Saves *saves, const char *folder) {
    *saves = (Saves){.settings = settings_default(), .folder = path_join(folder ? folder : "", "")};
    if (!load(saves, PROGRESS_FILE, progress_parse, &saves->progress)) {
        saves->progress = (Progress){0};
    }
    if (!load(saves, SETTINGS_FILE, settings_parse, &saves->settings)) {
        saves->settings = settings_default();
    }
}

/* Both look at the file again first: another Evenfall may have written it since. */
void saves_store_settings(Saves *saves) {
    Settings on_disk = saves->settings;
    load(saves, SETTINGS_FILE, settings_parse, &on_disk);
    store(saves, SETTINGS_FILE, settings_write, &saves->settings);
}

void saves_store_progress(Saves *saves) {
    Progress on_disk = {0};
    bool readable = load(saves, PROGRESS_FILE, progress_parse, &on_disk);
    for (int i = 0; readable && i < on_disk.count; i++) {
        const RoomProgress *theirs = &on_disk.rooms[i];
        RoomProgress *ours = progress_room(&saves->progress, theirs->name);
        if (ours) {
            ours->cleared |= theirs->cleared;
            ours->crystal |= theirs->crystal;
            progress_offer_time(ours, theirs->best_ns);
        }
    }
    store(saves, PROGRESS_FILE, progress_write, &saves->progress);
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

typedef struct BestRun {
    const RunDef *def;
    uint64_t hash;
} BestRun;

static void write_best(FILE *file, const void *data) {
    const BestRun *best = data;
    recording_write(file, best->def, best->def->end_ns, best->hash);
}

void saves_store_best(Saves *saves, const char *room, const RunDef *run, uint64_t hash) {
    Script stored = {0};
    if (!saves_load_best(saves, room, &stored) || run->end_ns < stored.def.end_ns) {
        store(saves, best_name(room).text, write_best, &(BestRun){run, hash});
    }
    script_free(&stored);
}
