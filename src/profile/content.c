#include "profile/content.h"

#include "formats/capture/capture.h"
#include "formats/level_file.h"
#include "formats/script.h"
#include "formats/tuning_file.h"
#include "platform/file.h"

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

static bool has_signature(Reader *reader, void *result) {
    char *line = reader->line;
    return has_a_line(reader, result) && same_word(next_word(&line), "evenfall") &&
           same_word(next_word(&line), "recording");
}

static bool reads(const char *path, ParseFunction parse, void *result) {
    Problem unused;
    return system_status(path).kind == FILE_REGULAR && read_file(path, parse, result, &unused);
}

bool is_recording(const char *path) {
    return reads(path, has_signature, NULL);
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
    bool read = reads(path, script_parse, &script) && script.count > 0;
    script_free(&script);
    return read;
}

/* A file of comments is a tuning too, but nobody means it as one: it may be a room with a wall on
 * its left. */
static bool is_tuning(const char *path) {
    Tuning tuning = tuning_preset(PRESET_DEFAULT);
    return reads(path, has_a_line, NULL) && reads(path, tuning_parse, &tuning);
}

Content content_of(const char *path) {
    static const struct {
        const char *extension;
        bool (*fits)(const char *path);
    } kinds[CONTENT_CAPTURE] = {[CONTENT_LEVEL] = {".level", is_level},
                                [CONTENT_RECORDING] = {".recording", is_recording},
                                [CONTENT_SCRIPT] = {".inputs", is_script},
                                [CONTENT_TUNING] = {".tuning", is_tuning}};
    Content by_name = CONTENT_CAPTURE;
    for (int kind = 0; kind < COUNT(kinds); kind++) {
        if (kinds[kind].fits(path)) {
            return (Content)kind;
        }
        by_name = same_word(file_extension(path), kinds[kind].extension) ? (Content)kind : by_name;
    }
    return by_name;
}
