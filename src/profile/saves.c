#include "profile/saves.h"

#include "formats/level_file.h"
#include "profile/rooms.h"

#include <errno.h>

#define SETTINGS_FILE "settings.txt"

typedef enum Found {
    FOUND_NOTHING, /* or a file that has been moved aside */
    FOUND_GOOD,
    FOUND_DAMAGED,
    FOUND_STUCK, /* it can be neither read nor moved, so it must not be written for now */
} Found;

static Path path_of(const Saves *saves, const char *name) {
    return path_join(saves->folder.text, name);
}

/* Adds a sentence to the report, unless it is there already. */
static void tell(Saves *saves, const char *sentence) {
    if (!strstr(saves->report.text, sentence)) {
        problem_append(&saves->report, "%s%s", *saves->report.text ? " " : "", sentence);
    }
}

/* Tells a problem with a file, without the folder before it. The advice after it goes too, since
 * that is for someone who has chosen a file. */
static void tell_problem(Saves *saves, const char *lead, const Problem *problem, const char *name) {
    const char *text = strstr(problem->text, path_join(name, ":").text);
    text = text ? text : problem->text;
    const char *advice = strstr(text, "); ");
    Phrase said =
        phrase("%s%.*s.", lead, advice ? (int)(advice + 1 - text) : (int)strlen(text), text);
    tell(saves, said.text);
}

static void tell_kept(Saves *saves, const char *what, const Path *kept) {
    tell(saves, phrase("%s was kept as %s.", what, file_name(kept->text)).text);
}

static Found set_aside(Saves *saves, const char *name) {
    Path path = path_of(saves, name);
    Path kept = path_to_keep(path.text);
    if (!system_rename(path.text, kept.text)) {
        tell(saves, "It cannot be moved aside, so nothing is saved in it.");
        return FOUND_STUCK;
    }
    tell_kept(saves, "It", &kept);
    return FOUND_NOTHING;
}

static Found load(Saves *saves, const char *name, ParseFunction parse, void *result) {
    Path path = path_of(saves, name);
    FileStatus status = system_status(path.text);
    Problem problem;
    if (!*saves->folder.text || (status.kind == FILE_MISSING && !status.is_link)) {
        return FOUND_NOTHING;
    }
    if (status.kind != FILE_REGULAR) {
        tell(saves, phrase("%s is %s.", name,
                           status.kind == FILE_MISSING ? "a link to a missing file" : "not a file")
                        .text);
        return status.kind == FILE_MISSING ? FOUND_NOTHING : set_aside(saves, name);
    }
    /* A virus scanner may hold a good file for a moment. While we have it open, none can start. */
    FILE *held = system_open(path.text, "rb");
    bool forbidden = !held && errno == EACCES;
    bool read = held && read_file(path.text, parse, result, &problem);
    if (held) {
        fclose(held);
    } else {
        problem_write(&problem, "%s: %s", name,
                      errno == EBUSY ? "another program has it open" : strerror(errno));
    }
    if (read) {
        return FOUND_GOOD;
    }
    tell_problem(saves, held ? "" : "Cannot read ", &problem, name);
    return held ? FOUND_DAMAGED : forbidden ? set_aside(saves, name) : FOUND_STUCK;
}

/* Reads all that can be read of the settings or the progress. */
static Found load_lines(Saves *saves, const char *name, ParseFunction parse, void *into) {
    SaveFile file = {.into = into};
    Found found = load(saves, name, parse, &file);
    return file.too_new ? set_aside(saves, name) : found;
}

/* A damaged file is copied and not moved, so that a link stays a link, and so that its good lines
 * are in their place at every moment. */
static bool store(Saves *saves, const char *name, Found found, WriteFunction write,
                  const void *data) {
    if (!*saves->folder.text || found == FOUND_STUCK) {
        return false;
    }
    Path path = path_of(saves, name);
    Path kept = path_to_keep(path.text);
    Problem problem;
    bool damaged = found == FOUND_DAMAGED;
    if (damaged && !file_copy(path.text, kept.text, &problem)) {
        tell_problem(saves, "Not saved: ", &problem, file_name(kept.text));
        return false;
    }
    bool stored = file_replace(path.text, write, data, &problem);
    if (!stored) {
        tell_problem(saves, "Not saved: ", &problem, name);
    }
    if (damaged && stored) {
        tell_kept(saves, "Any other lines were read, and the old file", &kept);
    } else if (damaged) {
        system_remove(kept.text);
    }
    return stored;
}

static void store_progress(Saves *saves) {
    intptr_t lock = system_lock(saves->folder.text);
    Found found = load_lines(saves, PROGRESS_FILE, progress_parse, &saves->progress);
    saves->progress_unsaved = !store(saves, PROGRESS_FILE, found, progress_write, &saves->progress);
    system_unlock(lock);
}

void saves_refresh(Saves *saves) {
    load_lines(saves, PROGRESS_FILE, progress_parse, &saves->progress);
}

bool saves_add_progress(Saves *saves, const char *text, Problem *problem) {
    SaveFile file = {.into = &saves->progress};
    bool read = read_bytes(PROGRESS_FILE, text, strlen(text), progress_parse, &file, problem);
    store_progress(saves);
    return read;
}

void saves_open(Saves *saves, const char *folder) {
    *saves = (Saves){.settings = settings_default(), .folder = path_join(folder ? folder : "", "")};
    intptr_t lock = system_lock(saves->folder.text);
    if (*saves->folder.text && lock != NOT_LOCKED) {
        file_remove_leftovers(saves->folder.text);
    }
    if (load_lines(saves, PROGRESS_FILE, progress_parse, &saves->progress) == FOUND_DAMAGED) {
        store(saves, PROGRESS_FILE, FOUND_DAMAGED, progress_write, &saves->progress);
    }
    if (load_lines(saves, SETTINGS_FILE, settings_parse, &saves->settings) == FOUND_DAMAGED) {
        store(saves, SETTINGS_FILE, FOUND_DAMAGED, settings_write, &saves->settings);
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
    Found found = load_lines(saves, SETTINGS_FILE, settings_parse, &stored);
    settings_merge(&stored, &saves->settings_saved, &saves->settings);
    if (store(saves, SETTINGS_FILE, found, settings_write, &stored)) {
        saves->settings_saved = saves->settings;
    }
    system_unlock(lock);
}

void saves_enter_room(Saves *saves, int room) {
    char *last_room = saves->progress.last_room;
    if (room <= ROOM_PLAYGROUND || room >= BUILT_IN_ROOMS ||
        same_word(last_room, room_names[room])) {
        return;
    }
    copy_label(last_room, ROOM_KEY_BYTES, room_names[room]);
    /* After a failure it waits for the next finish, so that not every room opens on a complaint. */
    if (!saves->progress_unsaved) {
        store_progress(saves);
    }
}

typedef struct BestFile {
    Script *script;
    const Level *level;
} BestFile;

static bool parse_best(Reader *reader, void *result) {
    const BestFile *best = result;
    const Script *script = best->script;
    if (!script_parse(reader, best->script)) {
        return false;
    }
    if (!script->has_end) {
        return REFUSE_FILE(reader, "it is not a whole recording");
    }
    if (level_course(script->def.level) != level_course(best->level)) {
        return REFUSE_FILE(reader, "it is a run of another room");
    }
    return script_was_mended(script) || script_ends_at_exit(script) ||
           REFUSE_FILE(reader, "it does not reach the exit at the time that it gives");
}

/* A run that is faster than the record has outlived its line of the progress, and puts it back. */
static Found load_best(Saves *saves, const char *key, const Level *level, Script *script) {
    Path name = path_join(key, ".best");
    Found found = load(saves, name.text, parse_best, &(BestFile){script, level});
    RoomProgress *room = found == FOUND_GOOD ? progress_room(&saves->progress, key) : NULL;
    if (room && progress_offer_time(room, script->def.end_ns)) {
        room->cleared = true;
        saves->progress_unsaved = true;
    }
    return found == FOUND_DAMAGED ? set_aside(saves, name.text) : found;
}

/* The copy has a level of its own. It needs script_free either way. */
static bool copy_run(Script *copy, const Script *run) {
    Problem unused; /* only memory can run out */
    *copy = *run;
    copy->log = (Log){0};
    copy->def.level = copy->levels = level_copy(run->def.level, &unused);
    bool copied = copy->levels != NULL;
    for (size_t i = 0; copied && i < run->log.count; i++) {
        copied = script_add(copy, run->log.events[i], &unused);
    }
    return copied;
}

static void drop_run(Script **run) {
    if (*run) {
        script_free(*run);
    }
    free(*run);
    *run = NULL;
}

static bool add_unsaved(RoomProgress *room, const Script *run) {
    Script *copy = calloc(1, sizeof *copy);
    bool copied = copy && copy_run(copy, run);
    if (copied && (!room->unsaved || run->def.end_ns < room->unsaved->def.end_ns)) {
        drop_run(&room->unsaved);
        room->unsaved = copy;
    } else {
        drop_run(&copy);
    }
    return copied;
}

/* Each run replaces the stored one if that is missing, unreadable or slower. */
static void store_runs(Saves *saves) {
    Progress *progress = &saves->progress;
    for (RoomProgress *room = progress->rooms; room < progress->rooms + progress->count; room++) {
        const Script *run = room->unsaved;
        Script stored = {0};
        Found found = run ? load_best(saves, room->name, run->def.level, &stored) : FOUND_STUCK;
        if ((found == FOUND_GOOD && stored.def.end_ns <= run->def.end_ns) ||
            store(saves, path_join(room->name, ".best").text, found, recording_write, run)) {
            drop_run(&room->unsaved);
        }
        script_free(&stored);
    }
}

Standing saves_finish_room(Saves *saves, const char *key, const Script *run, bool crystal) {
    intptr_t lock = system_lock(saves->folder.text);
    RoomProgress *room = progress_room(&saves->progress, key);
    bool kept = room && (!run || add_unsaved(room, run));
    /* The run goes first, since it can put the record back if the game is killed in between. */
    store_runs(saves);
    Found found = load_lines(saves, PROGRESS_FILE, progress_parse, &saves->progress);
    room = progress_room(&saves->progress, key); /* which may have moved */
    Standing standing = {0};
    if (room) {
        standing.to_beat_ns = room->best_ns;
        standing.record = run && progress_offer_time(room, run->def.end_ns);
        room->cleared = true;
        room->crystal |= run && crystal;
    }
    if (!kept) {
        tell(saves, "Not saved: there is not enough memory to keep this run.");
    }
    saves->progress_unsaved = !store(saves, PROGRESS_FILE, found, progress_write, &saves->progress);
    system_unlock(lock);
    return standing;
}

bool saves_load_best(Saves *saves, const char *key, const Level *level, Script *script) {
    intptr_t lock = system_lock(saves->folder.text);
    Found found = load_best(saves, key, level, script);
    system_unlock(lock);
    RoomProgress *room =
        progress_of(&saves->progress, key).best_ns ? progress_room(&saves->progress, key) : NULL;
    if (!room || (found == FOUND_GOOD && script->def.end_ns == room->best_ns)) {
        if (room && !room->told_of_its_run && script_was_mended(script) &&
            !script_ends_at_exit(script)) {
            tell(saves, "Your best run here " MENDED_SINCE ". Its time is kept.");
            room->told_of_its_run = true;
        }
        return room != NULL;
    }
    script_free(script);
    const Script *unsaved = room->unsaved;
    if (unsaved && unsaved->def.end_ns == room->best_ns && copy_run(script, unsaved)) {
        return true;
    }
    if (!room->told_of_its_run && found != FOUND_STUCK) {
        tell(saves, "The run that set this room's record is lost, so it has no ghost until you "
                    "match that time.");
        room->told_of_its_run = true;
    }
    return false;
}

void saves_close(Saves *saves) {
    saves_store_settings(saves);
    intptr_t lock = system_lock(saves->folder.text);
    store_runs(saves);
    system_unlock(lock);
    if (saves->progress_unsaved) {
        store_progress(saves);
    }
    for (size_t i = 0; i < saves->progress.count; i++) {
        drop_run(&saves->progress.rooms[i].unsaved);
    }
    progress_free(&saves->progress);
    saves->progress_unsaved = false;
}

Path saves_new_file(const Saves *saves, const char *stem, const char *extension) {
    Path ending = path_join(".", extension);
    Path here = path_unused(stem, ending.text);
    Problem unused;
    return file_check_writable(here.text, &unused)
               ? here
               : path_unused(path_of(saves, stem).text, ending.text);
}
