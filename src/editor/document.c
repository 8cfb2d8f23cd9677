#include "editor/document.h"

#include "editor/edits.h"
#include "evenfall/replay.h"
#include "formats/level_file.h"
#include "platform/file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define DRAFT ".draft"
#define DRAFT_SIGNATURE "evenfall draft 1 "

/* The oldest versions but the first are forgotten, to keep a large room's texts within this. */
enum { MOST_TEXT_BYTES = 16 << 20 };

static uint64_t text_hash(const Level *level) {
    uint64_t hash = EF_HASH_START;
    size_t length = strlen(level->source);
    for (size_t at = 0; at < length; at += sizeof(int64_t)) {
        int64_t bytes = 0;
        memcpy(&bytes, level->source + at, length - at < sizeof bytes ? length - at : sizeof bytes);
        ef_hash_int(&hash, bytes);
    }
    return hash;
}

/* By its bytes, because a file's time is lost in a browser, and too coarse on some disks. */
static uint64_t file_hash(const char *path) {
    FILE *file = system_open(path, "rb");
    if (!file) {
        return file_exists(path);
    }
    uint64_t hash = EF_HASH_START;
    for (int byte = 0; (byte = getc(file)) != EOF;) {
        ef_hash_int(&hash, byte);
    }
    fclose(file);
    return hash;
}

static void forget_from(Document *document, int first) {
    while (document->count > first) {
        level_free(document->versions[--document->count].level);
    }
}

static const Version *latest(const Document *document) {
    return document->step.level ? &document->step : &document->versions[document->current];
}

void document_cancel_step(Document *document) {
    level_free(document->step.level);
    document->step.level = NULL;
}

void document_change(Document *document, Level *level) {
    document_cancel_step(document);
    document->step = (Version){level, text_hash(level), latest(document)->file_bytes};
    if (strcmp(level->source, document_base(document)->source) == 0) {
        document_cancel_step(document);
    }
}

void document_end_step(Document *document) {
    if (!document->step.level) {
        return;
    }
    forget_from(document, document->current + 1);
    Version *versions = document->versions;
    size_t most = 3 + MOST_TEXT_BYTES / strlen(document->step.level->source);
    while (document->count == MAX_VERSIONS || (size_t)document->count >= most) {
        level_free(versions[1].level);
        memmove(versions + 1, versions + 2, (size_t)(--document->count - 1) * sizeof *versions);
    }
    document->current = document->count++;
    versions[document->current] = document->step;
    document->step.level = NULL;
}

bool document_travel(Document *document, int direction) {
    document_end_step(document);
    int version = document->current + direction;
    bool exists = version >= 0 && version < document->count;
    document->current = exists ? version : document->current;
    return exists;
}

bool document_is_unsaved(const Document *document) {
    return document->count > 0 && latest(document)->text != document->saved_text;
}

bool document_file_has_changed(const Document *document) {
    uint64_t bytes = file_hash(document->file.path.text);
    return bytes != 0 && bytes != latest(document)->file_bytes;
}

/* The file holds the latest version, so any version may now be saved over it. */
static void agree_with_file(Document *document, const char *path) {
    uint64_t bytes = file_hash(path);
    document_end_step(document);
    document->saved_text = latest(document)->text;
    for (int i = 0; i < document->count; i++) {
        document->versions[i].file_bytes = bytes;
    }
}

bool document_set_aside(Document *document, const char *path, const char *what, Problem *problem) {
    Path kept = path_unused(path_join(path, ".kept").text, "");
    if (!file_copy(path, kept.text, problem)) {
        return false;
    }
    problem_append(&document->kept, " %s is kept as %s.", what, file_name(kept.text));
    return true;
}

Path draft_path(const char *path) {
    return path_join(path, DRAFT);
}

typedef struct Draft {
    uint64_t file_bytes;
    Level *level;
} Draft;

static bool parse_draft(Reader *reader, void *result) {
    Draft *draft = result;
    size_t length = strlen(DRAFT_SIGNATURE);
    if (!reader_next(reader) || strncmp(reader->line, DRAFT_SIGNATURE, length) != 0) {
        problem_write(reader->problem, "this is not a draft that this Evenfall can read");
        return reader_blame(reader);
    }
    draft->file_bytes = strtoull(reader->line + length, NULL, 16);
    return level_parse(reader, (void *)&draft->level);
}

static void write_draft(FILE *file, const void *data) {
    const Document *document = data;
    fprintf(file, DRAFT_SIGNATURE "%016" PRIx64 "\n", latest(document)->file_bytes);
    level_write(file, document_level(document));
}

static void recover_draft(Document *document, Problem *problem) {
    Path path = draft_path(document->file.path.text);
    Draft draft = {0};
    if (!file_exists(path.text)) {
        return;
    }
    if (!read_file(path.text, parse_draft, &draft, problem)) {
        Path kept = path_unused(path_join(path.text, ".kept").text, "");
        if (system_rename(path.text, kept.text)) {
            problem_append(problem, ". It was kept as %s", file_name(kept.text));
        }
        return;
    }
    document->draft_text = text_hash(draft.level);
    document->draft_bytes = file_hash(path.text);
    document_change(document, draft.level);
    document->step.file_bytes = draft.file_bytes;
    document_end_step(document);
}

bool document_open(Document *document, const char *path, const Level *otherwise, Problem *problem) {
    Path own = path_join(path, ""); /* which may be the document's */
    uint64_t bytes = file_hash(path);
    Level *level = NULL;
    Problem broken = {""};
    if (system_status(path).size > 0 && !read_file(path, level_parse, (void *)&level, problem)) {
        if (!file_exists(draft_path(path).text)) {
            return false;
        }
        problem_write(&broken, "%s. That file is left as it is, and your unsaved work is back",
                      problem->text);
        bytes = 0;
    }
    if (!level) {
        level = otherwise ? level_copy(otherwise, problem) : level_blank(problem);
    }
    if (!level) {
        return false;
    }
    document_close(document);
    document->versions[document->count++] = (Version){level, text_hash(level), bytes};
    document->saved_text = text_hash(level);
    watcher_watch(&document->file, own.text);
    *problem = broken;
    recover_draft(document, problem);
    return true;
}

void document_close(Document *document) {
    document_cancel_step(document);
    forget_from(document, 0);
    memset(document, 0, sizeof *document);
}

static uint64_t text_to_draft(const Document *document) {
    return document_is_unsaved(document) ? latest(document)->text : 0;
}

bool document_draft_is_due(const Document *document) {
    return text_to_draft(document) != document->draft_text ||
           (document->draft_text != 0 && !file_exists(draft_path(document->file.path.text).text));
}

bool document_keep_draft(Document *document, Problem *problem) {
    if (!document_draft_is_due(document)) {
        return true;
    }
    Path path = draft_path(document->file.path.text);
    uint64_t text = text_to_draft(document);
    uint64_t bytes = file_hash(path.text);
    if (bytes != 0 && bytes != document->draft_bytes &&
        !document_set_aside(document, path.text, "Another editor's unsaved work", problem)) {
        return false;
    }
    document->draft_bytes = bytes;
    if (text == 0) {
        system_remove(path.text);
    } else if (!file_replace(path.text, write_draft, document, problem)) {
        return false;
    }
    document->draft_text = text;
    document->draft_bytes = file_hash(path.text);
    return true;
}

static bool is_not_utf8(Reader *reader, void *result) {
    (void)result;
    while (reader_character(reader) >= 0) {
    }
    return reader->saw_latin1;
}

bool document_save_as(Document *document, const char *path, Problem *problem) {
    if ((read_file(path, is_not_utf8, NULL, problem) &&
         !document_set_aside(document, path,
                             "It was not UTF-8, so its words may be garbled; the original",
                             problem)) ||
        !file_replace(path, level_write, document_level(document), problem)) {
        return false;
    }
    agree_with_file(document, path);
    document_keep_draft(document, problem);
    watcher_watch(&document->file, path);
    return true;
}

bool document_follow_file(Document *document) {
    FileWatcher *file = &document->file;
    Level *level = NULL;
    if (!watcher_saw_a_save(file) || document_is_unsaved(document) ||
        !document_file_has_changed(document) ||
        !read_file(file->path.text, level_parse, (void *)&level, &file->mistake)) {
        return false;
    }
    document_end_step(document);
    document_change(document, level);
    agree_with_file(document, file->path.text);
    return true;
}

typedef struct Newest {
    const char *folder;
    Path path;
    uint64_t saved_ns;
} Newest;

static void note_draft(void *user, const char *name) {
    Newest *newest = user;
    Path path = path_join(newest->folder, name);
    if (strcmp(file_extension(name), DRAFT) == 0 &&
        system_status(path.text).saved_ns >= newest->saved_ns) {
        newest->saved_ns = system_status(path.text).saved_ns;
        path.text[strlen(path.text) - strlen(DRAFT)] = '\0';
        newest->path = path;
    }
}

Path document_newest_draft(const char *folder) {
    Newest newest = {.folder = folder};
    system_list(folder, note_draft, &newest);
    return newest.path;
}
