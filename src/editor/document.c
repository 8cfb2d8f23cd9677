#include "editor/document.h"

#include "editor/edits.h"
#include "formats/level_file.h"
#include "platform/file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define DRAFT ".draft"
#define DRAFT_SIGNATURE "evenfall draft 1 "

/* The oldest versions of a very large room are forgotten, to keep their texts within this. */
enum { MOST_TEXT_BYTES = 16 << 20 };

#define EMPTY_HASH UINT64_C(0xcbf29ce484222325)

static uint64_t hash_byte(uint64_t hash, int byte) {
    return (hash ^ (unsigned char)byte) * UINT64_C(0x100000001b3);
}

static uint64_t text_hash(const Level *level) {
    uint64_t hash = EMPTY_HASH;
    for (const char *at = level->source; *at; at++) {
        hash = hash_byte(hash, *at);
    }
    return hash;
}

/* By its bytes, because a file's time is lost in a browser, and too coarse on some disks. */
static uint64_t file_hash(const char *path) {
    FILE *file = system_open(path, "rb");
    if (!file) {
        return file_exists(path);
    }
    uint64_t hash = EMPTY_HASH;
    for (int byte = 0; (byte = getc(file)) != EOF;) {
        hash = hash_byte(hash, byte);
    }
    fclose(file);
    return hash;
}

static void forget_from(Document *document, int first) {
    while (document->count > first) {
        level_free(document->versions[--document->count].level);
    }
}

void document_cancel_step(Document *document) {
    if (document->gathering) {
        forget_from(document, document->current--);
        document->gathering = false;
    }
}

void document_change(Document *document, Level *level) {
    document_cancel_step(document);
    if (strcmp(level->source, document_level(document)->source) == 0) {
        level_free(level);
        return;
    }
    forget_from(document, document->current + 1);
    size_t most = 2 + MOST_TEXT_BYTES / strlen(level->source);
    while (document->count == MAX_VERSIONS || (size_t)document->count >= most) {
        level_free(document->versions[0].level);
        document->count--;
        for (int i = 0; i < document->count; i++) {
            document->versions[i] = document->versions[i + 1];
        }
    }
    document->current = document->count++;
    document->versions[document->current] = (Version){level, text_hash(level)};
    document->gathering = true;
}

void document_end_step(Document *document) {
    document->gathering = false;
}

bool document_travel(Document *document, int direction) {
    int version = document->current + direction;
    bool exists = version >= 0 && version < document->count;
    document->gathering = false;
    document->current = exists ? version : document->current;
    return exists;
}

bool document_is_unsaved(const Document *document) {
    return document->count > 0 &&
           document->versions[document->current].text != document->saved_text;
}

bool document_file_has_changed(const Document *document) {
    uint64_t bytes = file_hash(document->file.path.text);
    return bytes != 0 && bytes != document->file_bytes;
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
    fprintf(file, DRAFT_SIGNATURE "%016" PRIx64 "\n", document->file_bytes);
    level_write(file, document_level(document));
}

static void recover_draft(Document *document, Problem *problem) {
    Path path = path_join(document->file.path.text, DRAFT);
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
    document_change(document, draft.level);
    document_end_step(document);
    document->file_bytes = document_is_unsaved(document) ? draft.file_bytes : document->file_bytes;
}

bool document_open(Document *document, const char *path, const Level *otherwise, Problem *problem) {
    Path own = path_join(path, ""); /* which may be the document's */
    uint64_t bytes = file_hash(path);
    Level *level = NULL;
    if (system_status(path).size > 0) {
        read_file(path, level_parse, (void *)&level, problem);
    } else {
        level = otherwise ? level_copy(otherwise, problem) : level_blank(problem);
    }
    if (!level) {
        return false;
    }
    document_close(document);
    document->versions[document->count++] = (Version){level, text_hash(level)};
    document->file_bytes = bytes;
    document->saved_text = text_hash(level);
    watcher_watch(&document->file, own.text);
    problem->text[0] = '\0';
    recover_draft(document, problem);
    return true;
}

void document_close(Document *document) {
    forget_from(document, 0);
    memset(document, 0, sizeof *document);
}

static uint64_t text_to_draft(const Document *document) {
    return document_is_unsaved(document) ? document->versions[document->current].text : 0;
}

bool document_draft_is_due(const Document *document) {
    return text_to_draft(document) != document->draft_text;
}

bool document_keep_draft(Document *document, Problem *problem) {
    uint64_t text = text_to_draft(document);
    if (text == document->draft_text) {
        return true;
    }
    Path path = path_join(document->file.path.text, DRAFT);
    document->draft_text = text;
    if (text == 0) {
        system_remove(path.text);
    }
    return text == 0 || file_replace(path.text, write_draft, document, problem);
}

bool document_save_as(Document *document, const char *path, Problem *problem) {
    const Level *level = document_level(document);
    if (!file_replace(path, level_write, level, problem)) {
        return false;
    }
    document->gathering = false;
    document->saved_text = text_hash(level);
    document_keep_draft(document, problem);
    document->file_bytes = file_hash(path);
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
    document->file_bytes = file_hash(file->path.text);
    document->saved_text = text_hash(level);
    document_end_step(document);
    document_change(document, level);
    document_end_step(document);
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
