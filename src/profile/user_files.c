#include "profile/user_files.h"

#include "formats/capture/capture.h"
#include "formats/level_file.h"
#include "formats/script.h"

/* Stops on the first line that is more than a comment. */
static bool has_a_line(Reader *reader, void *result) {
    (void)result;
    while (reader_next(reader)) {
        if (*without_comment(reader->line)) {
            return true;
        }
    }
    return false;
}

static bool has_signature(Reader *reader, void *kind) {
    char *line = reader->line;
    return has_a_line(reader, NULL) && same_word(next_word(&line), "evenfall") &&
           same_word(next_word(&line), kind);
}

static bool reads(const char *path, ParseFunction parse, void *result) {
    Problem unused;
    return system_status(path).kind == FILE_REGULAR && read_file(path, parse, result, &unused);
}

bool is_recording(const char *path) {
    return reads(path, has_signature, (char[]){"recording"});
}

bool is_capture(const char *path) {
    Capture capture = {0};
    bool read = reads(path, capture_parse, &capture);
    if (read) {
        capture_free(&capture);
    }
    return read;
}

static bool is_level(const char *path) {
    Level *level = NULL;
    bool read = reads(path, level_parse, (void *)&level);
    level_free(level);
    return read || system_status(path).kind == FILE_FOLDER;
}

static bool is_script(const char *path) {
    Script script = {0};
    bool read = reads(path, script_parse, &script) && script.log.count > 0;
    script_free(&script);
    return read;
}

/* A file of comments is a tuning too, but nobody means it as one: it may be a room with a wall on
 * its left. */
static bool is_tuning(const char *path) {
    Tuning tuning = tuning_preset(PRESET_DEFAULT);
    return reads(path, has_a_line, NULL) && reads(path, tuning_parse, &tuning);
}

/* Each of the first lines votes for the kind of file that it looks like a line of. */
static bool count_looks(Reader *reader, void *result) {
    int *votes = result;
    while (reader->number < 200 && reader_next(reader)) {
        char *line = trim(reader->line);
        size_t length = strlen(line);
        bool has_figures = length > 0 && (is_digit(*line) || is_digit(line[length - 1]));
        size_t tiles = 0;
        for (const char *at = line; *at; at++) {
            tiles += strchr("#.@=^ ", *at) != NULL;
        }
        votes[CONTENT_FOREIGN] += length > 0 && !strchr(line, '=');
        if (2 * tiles > length) {
            votes[CONTENT_LEVEL]++;
        } else if (strchr(line, '=')) {
            line[strcspn(line, "=")] = '\0';
            votes[CONTENT_TUNING] += name_index(trim(line), NAMES_IN(tuning_keys)) >= 0;
        } else if (*next_word(&line) && name_index(next_word(&line), NAMES_IN(button_kinds)) >= 0) {
            votes[CONTENT_SCRIPT]++;
        } else {
            votes[CONTENT_CAPTURE] += has_figures;
        }
    }
    return true;
}

/* It is foreign if under a third of its lines look like any of ours. */
static Content content_by_looks(const char *path) {
    static const char *const tables[] = {".csv", ".json", ".hml"};
    int votes[CONTENT_COUNT] = {0};
    Content most = CONTENT_CAPTURE;
    if (is_capture(path) || system_status(path).kind != FILE_REGULAR) {
        return most;
    }
    reads(path, count_looks, votes);
    for (Content kind = CONTENT_LEVEL; kind < CONTENT_CAPTURE; kind++) {
        most = votes[kind] > votes[most] ? kind : most;
    }
    return 3 * votes[most] < votes[CONTENT_FOREIGN] &&
                   name_index(file_extension(path), NAMES(tables)) < 0
               ? CONTENT_FOREIGN
               : most;
}

Content content_of(const char *path) {
    static const struct {
        const char *extension;
        bool (*fits)(const char *path);
    } kinds[CONTENT_CAPTURE] = {[CONTENT_LEVEL] = {".level", is_level},
                                [CONTENT_RECORDING] = {".recording", is_recording},
                                [CONTENT_SCRIPT] = {".inputs", is_script},
                                [CONTENT_TUNING] = {".tuning", is_tuning}};
    if (reads(path, has_signature, (char[]){"backup"})) {
        return CONTENT_BACKUP;
    }
    Content by_name = CONTENT_CAPTURE;
    for (int kind = 0; kind < COUNT(kinds); kind++) {
        if (kinds[kind].fits(path)) {
            return (Content)kind;
        }
        by_name = same_word(file_extension(path), kinds[kind].extension) ? (Content)kind : by_name;
    }
    return by_name == CONTENT_CAPTURE ? content_by_looks(path) : by_name;
}

const char *tuning_source_file(const TuningSource *source) {
    return source->name && name_index(source->name, NAMES(preset_names)) < 0 ? source->name : NULL;
}

bool tuning_load(const TuningSource *source, Tuning *tuning, Problem *problem) {
    const char *path = tuning_source_file(source);
    if (source->name) {
        *tuning =
            tuning_preset(path ? PRESET_DEFAULT : name_index(source->name, NAMES(preset_names)));
    }
    if (path && !read_file(path, tuning_parse, tuning, problem)) {
        return false;
    }
    for (int key = 0; key < TUNING_KEY_COUNT; key++) {
        if (source->given[key]) {
            tuning_set(tuning, key, source->values[key]);
        }
    }
    return true;
}

void watcher_watch(FileWatcher *watcher, const char *path) {
    path = path ? path : "";
    if (strcmp(watcher->path.text, path) != 0) {
        *watcher = (FileWatcher){.path = path_join(path, ""), .version = file_version(path)};
    }
}

bool watcher_saw_a_save(FileWatcher *watcher) {
    /* An editor may remove the file for a moment while it saves. */
    uint64_t version = *watcher->path.text ? file_version(watcher->path.text) : 0;
    if (version == 0 || version == watcher->version) {
        return false;
    }
    watcher->version = version;
    watcher->mistake.text[0] = '\0';
    return true;
}
