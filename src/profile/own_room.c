#include "profile/own_room.h"

#include "formats/level_file.h"

#include <inttypes.h>

#define DRAFT_SIGNATURE "evenfall draft "
#define OUR_FIRST_LINE                                                                             \
    "# The editor's best run, which sets the medals. It is rewritten at each save."

enum { DRAFT_VERSION = 2 };

Path room_part(const char *path, RoomPart part) {
    static const char *const endings[PART_COUNT] = {".inputs", ".draft", "", ".deleted"};
    return path_join(part == PART_RUN ? path_stem(path).text : path, endings[part]);
}

Path room_of_part(const char *file) {
    Path path = strcmp(file_extension(file), ".draft") == 0 ? path_stem(file) : path_join(file, "");
    /* A name that starts with a dot is an editor's or a file manager's. */
    bool is_room = *file_name(file) != '.' && same_word(file_extension(path.text), ".level");
    return is_room ? path : (Path){""};
}

uint64_t own_room_version(const char *path) {
    uint64_t version = 0;
    for (RoomPart part = 0; part < PART_COUNT; part++) {
        version = version * 31 + file_version(room_part(path, part).text);
    }
    return version;
}

Path own_room_unused(const char *stem) {
    for (int number = 1;; number++) {
        Path path = path_join(stem, phrase("-%d.level", number).text);
        if (own_room_version(path.text) == 0 && !file_exists(path.text) &&
            !system_status(path.text).is_link) {
            return path;
        }
    }
}

/* Version 1 has no run, and so no line to end one. */
bool draft_parse(Reader *reader, void *result) {
    Draft *draft = result;
    char *rest = reader->line + strlen(DRAFT_SIGNATURE);
    bool is_draft = reader_next(reader) && strstr(reader->line, DRAFT_SIGNATURE) == reader->line;
    long version = is_draft ? strtol(rest, &rest, 10) : 0;
    if (version < 1 || version > DRAFT_VERSION) {
        return REFUSE(reader, "this is not a draft that this Evenfall can read");
    }
    draft->file_bytes = strtoull(rest, NULL, 16);
    Lines run = {0};
    bool read = true;
    while (version > 1 && read && reader_next(reader) && strcmp(reader->line, "level") != 0) {
        read = lines_add(&run, reader->line, reader->problem);
    }
    read = read && (!run.text || read_bytes(reader->name, run.text, run.length, script_parse,
                                            &draft->run, reader->problem));
    draft->run.def.end_ns = draft->run.log.end_ns;
    free(run.text);
    return read && level_parse(reader, (void *)&draft->level);
}

void draft_write(FILE *file, const void *data) {
    const Draft *draft = data;
    fprintf(file, DRAFT_SIGNATURE "%d %016" PRIx64 "\n", DRAFT_VERSION, draft->file_bytes);
    if (draft->run.log.count > 0) {
        script_write(file, &draft->run);
    }
    fputs("level\n", file);
    fputs(draft->level->source, file);
}

bool run_beats(Script *cut, const Script *run, const Level *level) {
    Script open = *run; /* in a room that has changed, it may take a little longer */
    open.has_end = false;
    bool beats = script_cut_last(cut, &open, run_def_default(level), level) && cut->has_end &&
                 !cut->flaw && level_course(cut->def.level) == level_course(level);
    cut->has_end = beats;
    cut->def.level = level; /* and not the run's copy of it */
    return beats;
}

bool own_room_run(Script *cut, const char *path, const Level *level) {
    Script file = {0};
    Problem unused; /* the game reports it as the room is played */
    bool beats = read_file(room_part(path, PART_RUN).text, script_parse, &file, &unused) &&
                 run_beats(cut, &file, level);
    script_free(&file);
    return beats;
}

bool set_aside_copy(const char *path, const char *what, Phrase *news, Problem *problem) {
    Path kept = path_to_keep(path);
    if (!file_copy(path, kept.text, problem)) {
        return false;
    }
    phrase_add(news, " %s is kept as %s.", what, file_name(kept.text));
    return true;
}

static bool starts_like_ours(Reader *reader, void *result) {
    (void)result;
    return reader_next(reader) && strcmp(reader->line, OUR_FIRST_LINE) == 0;
}

static void write_run(FILE *file, const void *data) {
    fputs(OUR_FIRST_LINE "\n", file);
    script_write(file, data);
}

bool own_room_keep_run(const char *path, const Level *level, const Script *run, Phrase *news,
                       Problem *problem) {
    Script stored = {0};
    bool has_better = own_room_run(&stored, path, level) && stored.def.end_ns <= run->def.end_ns;
    script_free(&stored);
    Path file = room_part(path, PART_RUN);
    return has_better ||
           ((!file_exists(file.text) || system_status(file.text).is_read_only ||
             read_file(file.text, starts_like_ours, NULL, problem) ||
             set_aside_copy(file.text, "The run that was beside it", news, problem)) &&
            file_replace(file.text, write_run, run, problem));
}

bool own_room_offer_run(const char *path, const Script *run, Problem *problem) {
    Level *level = NULL;
    Script cut = {0};
    bool kept = !read_file(path, level_parse, (void *)&level, problem) ||
                !run_beats(&cut, run, level) ||
                own_room_keep_run(path, level, &cut, &(Phrase){""}, problem);
    script_free(&cut);
    level_free(level);
    return kept;
}

bool own_room_delete(const char *path, Problem *problem) {
    return file_replace(room_part(path, PART_DELETED).text, text_write, "", problem);
}

void own_room_bring_back(const char *path) {
    system_remove(room_part(path, PART_DELETED).text);
}

/* The mark goes last, so that a kill leaves no half of a room among the living. */
void own_room_destroy(const char *path) {
    for (RoomPart part = 0; part < PART_COUNT; part++) {
        system_remove(room_part(path, part).text);
    }
}
