#include "editor/document.h"

#include "editor/edits.h"
#include "formats/level_file.h"

/* The oldest versions but the first are forgotten, to keep a large room's texts within this. */
enum { MOST_TEXT_BYTES = 16 << 20 };

struct KnownRun {
    Script script;
    KnownRun *next;
};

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

static void forget_from(Document *document, int first) {
    while (document->count > first) {
        level_free(document->versions[--document->count].level);
    }
}

static const Version *latest(const Document *document) {
    return document->step.level ? &document->step : document_base(document);
}

/* Takes over the run, and leaves it empty. */
static const Script *remember(Document *document, Script *run) {
    KnownRun *known = malloc(sizeof *known);
    if (!known) {
        return NULL;
    }
    *known = (KnownRun){*run, document->runs};
    *run = (Script){0};
    document->runs = known;
    return &known->script;
}

bool document_offer_run(Document *document, const Script *run) {
    Version *version = &document->versions[document->current];
    Script cut = {0};
    bool better = run && (run != version->run || version->par_ns == 0) &&
                  run_beats(&cut, run, version->level) &&
                  (version->par_ns == 0 || cut.def.end_ns < version->par_ns);
    if (better && (run != version->run || cut.def.end_ns != run->def.end_ns)) {
        version->run = remember(document, &cut);
    }
    version->par_ns = better && version->run ? version->run->def.end_ns : version->par_ns;
    script_free(&cut);
    return better;
}

void document_cancel_step(Document *document) {
    level_free(document->step.level);
    document->step.level = NULL;
}

void document_change(Document *document, Level *level) {
    document_cancel_step(document);
    document->step = (Version){level, text_hash(level), document_base(document)->run, 0};
    if (document->count > 0 && document->step.text == document_base(document)->text) {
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
    for (int i = 0; i < document->count; i++) { /* it may have been changed back by hand */
        bool was_beaten = versions[i].text == document->step.text && versions[i].par_ns > 0;
        document->step.run = was_beaten ? versions[i].run : document->step.run;
    }
    document->current = document->count++;
    versions[document->current] = document->step;
    document->step.level = NULL;
    document_offer_run(document, document_base(document)->run);
}

bool document_travel(Document *document, int direction) {
    document_end_step(document);
    const Script *run = document_run(document);
    int version = document->current + direction;
    bool exists = version >= 0 && version < document->count;
    document->current = exists ? version : document->current;
    document_offer_run(document, run);
    return exists;
}

static bool differs(const Version *a, const Version *b) {
    return a->text != b->text || a->par_ns != b->par_ns;
}

/* A saved room's run goes straight into its own file. */
bool document_is_unsaved(const Document *document) {
    return document->count > 0 &&
           (document->saved_bytes ? latest(document)->text != document->saved.text
                                  : differs(latest(document), &document->saved));
}

bool document_is_due(const Document *document) {
    return document->count > 0 && differs(latest(document), &document->kept);
}

void document_move(Document *document, const char *stem) {
    document->stem = path_join(stem, "");
    document->path.text[0] = '\0';
    document->saved = document->kept = (Version){0};
    document->saved_bytes = document->base_bytes = document->draft_bytes = 0;
}

static bool has_foreign_draft(const Document *document) {
    uint64_t bytes =
        *document->path.text ? file_hash(room_part(document->path.text, PART_DRAFT).text) : 0;
    return bytes != 0 && bytes != document->draft_bytes;
}

static bool keep_in_draft(Document *document, Problem *problem) {
    bool is_foreign = has_foreign_draft(document);
    if (is_foreign || !document_is_unsaved(document)) { /* then another has been saved over it */
        if (!is_foreign) {
            system_remove(room_part(document->path.text, PART_DRAFT).text);
        }
        phrase_add(&document->news,
                   " Another window has changed this room too, so your work goes on in a copy.");
        document_move(document, path_stem(document->path.text).text);
    }
    if (!*document->path.text) {
        document->path = own_room_unused(document->stem.text);
    }
    Path path = room_part(document->path.text, PART_DRAFT);
    const Version *version = latest(document);
    Draft draft = {document->base_bytes, version->level, .run.has_end = false};
    draft.run = version->run ? *version->run : draft.run;
    bool kept = file_replace(path.text, draft_write, &draft, problem);
    document->draft_bytes = kept ? file_hash(path.text) : document->draft_bytes;
    return kept;
}

/* The run goes first, so that it is always in one file or the other. */
static bool keep_as_saved(Document *document, Problem *problem) {
    const char *path = document->path.text;
    document->base_bytes = document->saved_bytes;
    if (document->saved_bytes && latest(document)->par_ns > 0 &&
        !own_room_keep_run(path, document_level(document), latest(document)->run, &document->news,
                           problem)) {
        return false;
    }
    if (*path && !has_foreign_draft(document)) {
        system_remove(room_part(path, PART_DRAFT).text);
        document->draft_bytes = 0;
    }
    return true;
}

bool document_keep(Document *document, Problem *problem) {
    if (!document_is_due(document)) {
        return true;
    }
    bool is_saved =
        !document_is_unsaved(document) &&
        (!document->saved_bytes || file_hash(document->path.text) == document->saved_bytes);
    if (!(is_saved ? keep_as_saved : keep_in_draft)(document, problem)) {
        return false;
    }
    if (*document->path.text) {
        own_room_bring_back(document->path.text);
    }
    document->kept = *latest(document);
    return true;
}

static void take_saved_run(Document *document, const Level *saved) {
    Script run = {0};
    if (saved && own_room_run(&run, document->path.text, saved) &&
        !document_offer_run(document, &run) && !document_base(document)->run) {
        document->versions[document->current].run = remember(document, &run);
    }
    script_free(&run);
}

static void read_draft(Document *document, Draft *draft, Problem *problem) {
    Path path = room_part(document->path.text, PART_DRAFT);
    Problem mistake;
    if (file_exists(path.text) && !read_file(path.text, draft_parse, draft, &mistake)) {
        Path kept = path_to_keep(path.text);
        *problem = mistake;
        if (system_rename(path.text, kept.text)) {
            problem_append(problem, ". It was kept as %s", file_name(kept.text));
        }
    }
    document->draft_bytes = file_hash(path.text);
}

/* A draft starts the history afresh: no Undo may take away more than one stroke of it. */
static void take_stored(Document *document, Problem *problem) {
    const char *path = document->path.text;
    Level *saved = NULL;
    Draft draft = {0};
    problem->text[0] = '\0';
    document->seen = own_room_version(path);
    if (system_status(path).size > 0) {
        read_file(path, level_parse, (void *)&saved, problem);
    }
    read_draft(document, &draft, problem);
    const Level *level = draft.level ? draft.level : saved;
    Level *copy = level ? level_copy(level, problem) : NULL;
    if (copy) {
        document_change(document, copy);
        if (draft.level && document->step.level) {
            forget_from(document, document->current = 0);
        }
        document_end_step(document);
        take_saved_run(document, saved);
        if (draft.run.log.count > 0 && !document_offer_run(document, &draft.run) &&
            !document_run(document)) {
            document->versions[document->current].run = remember(document, &draft.run);
        }
        document->saved = (Version){.text = saved ? text_hash(saved) : 0};
        document->saved_bytes = file_hash(path);
        document->base_bytes =
            document_is_unsaved(document) ? draft.file_bytes : document->saved_bytes;
        /* A draft that is no different was left by a save that was cut off, which is now ended. */
        document->kept =
            draft.level && !document_is_unsaved(document) ? (Version){0} : *latest(document);
    } else if (!file_exists(path)) {
        document->saved_bytes = document->base_bytes = 0;
    }
    level_free(saved);
    level_free(draft.level);
    script_free(&draft.run);
}

bool document_begin(Document *document, const char *stem, const Level *level, const Script *run,
                    Problem *problem) {
    Level *first = level ? level_copy(level, problem) : level_blank(problem);
    if (first) {
        document_change(document, first);
        document_end_step(document);
        document_offer_run(document, run);
        document->saved = document->kept = *latest(document);
        document->stem = path_join(stem, "");
    }
    return first != NULL;
}

bool document_open(Document *document, const char *path, Problem *problem) {
    document->path = path_join(path, "");
    for (RoomPart part = 0; part < PART_COUNT; part++) {
        file_remove_leftovers(room_part(path, part).text);
    }
    take_stored(document, problem);
    if (document->count == 0 && system_status(path).size == 0) {
        document->base_bytes = file_hash(path);
        return document_begin(document, "", NULL, NULL, problem);
    }
    return document->count > 0;
}

void document_close(Document *document) {
    document_cancel_step(document);
    forget_from(document, 0);
    while (document->runs) {
        KnownRun *next = document->runs->next;
        script_free(&document->runs->script);
        free(document->runs);
        document->runs = next;
    }
    memset(document, 0, sizeof *document);
}

bool document_follow(Document *document, Problem *problem) {
    uint64_t text = latest(document)->text;
    problem->text[0] = '\0';
    if (*document->path.text && !document_is_due(document) && !document->step.level &&
        own_room_version(document->path.text) != document->seen) {
        take_stored(document, problem);
    }
    return latest(document)->text != text;
}

bool document_revert(Document *document, Problem *problem) {
    Level *saved = NULL;
    if (!read_file(document->path.text, level_parse, (void *)&saved, problem)) {
        return false;
    }
    document_change(document, saved);
    document_end_step(document);
    take_saved_run(document, document_level(document));
    return true;
}

static bool is_not_utf8(Reader *reader, void *result) {
    (void)result;
    while (reader_character(reader) >= 0) {
    }
    return reader->saw_latin1;
}

bool document_save(Document *document, const char *stem, Problem *problem) {
    document_end_step(document);
    document_keep(document, problem); /* so that a kill cannot leave an older draft over it */
    Path path = document->path;
    uint64_t bytes = file_hash(path.text);
    bool clashes = !stem && bytes != 0 && bytes != document->base_bytes;
    if (stem || clashes || !*path.text) {
        path = own_room_unused(stem      ? stem
                               : clashes ? path_stem(path.text).text
                                         : document->stem.text);
    }
    bool is_there = !document_is_unsaved(document) && system_status(path.text).size > 0;
    if (!is_there &&
        ((read_file(path.text, is_not_utf8, NULL, problem) &&
          !set_aside_copy(path.text, "It was not UTF-8, so its words may be garbled; the original",
                          &document->news, problem)) ||
         !file_replace(path.text, text_write, document_level(document)->source, problem))) {
        return false;
    }
    phrase_add(&document->news, "%s",
               clashes ? " The saved room had been changed elsewhere, so this is a new one." : "");
    Path old_draft = room_part(document->path.text, PART_DRAFT);
    bool moves = *document->path.text && !has_foreign_draft(document) &&
                 strcmp(path.text, document->path.text) != 0;
    document->path = path;
    document->saved = *latest(document);
    document->saved_bytes = document->base_bytes = file_hash(path.text);
    document->kept = (Version){0};
    bool kept = document_keep(document, problem);
    if (kept && moves) {
        system_remove(old_draft.text);
    }
    return kept;
}
