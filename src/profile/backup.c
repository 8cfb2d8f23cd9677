#include "profile/saves.h"

#include "formats/text.h"
#include "profile/own_room.h"

#define SIGNATURE "evenfall backup 1"
#define FILE_WORD "file "

typedef struct Packing {
    const char *folder;
    FILE *file;
    Problem *problem;
} Packing;

static bool is_packed(const char *name) {
    static const char *const endings[] = {".level", ".inputs", ".draft", ".deleted", ".best"};
    return (name_index(file_extension(name), NAMES(endings)) >= 0 ||
            strcmp(name, PROGRESS_FILE) == 0) &&
           *name != '.' && file_name(name) == name && !strpbrk(name, ":\r\n");
}

static bool gather(Reader *reader, void *lines) {
    while (reader_next(reader) && lines_add(lines, reader->line, reader->problem)) {
    }
    return !reader->failed;
}

static void pack_file(void *user, const char *name) {
    Packing *packing = user;
    Lines lines = {0};
    Problem problem;
    if (is_packed(name) &&
        read_file(path_join(packing->folder, name).text, gather, &lines, &problem)) {
        fprintf(packing->file, FILE_WORD "%s\n", name);
        for (const char *line = lines.text; line && *line; line = strchr(line, '\n') + 1) {
            fprintf(packing->file, "|%.*s\n", (int)strcspn(line, "\n"), line);
        }
    } else if (is_packed(name)) {
        problem_write(packing->problem, "%s, which cannot be read.", name);
    }
    free(lines.text);
}

static void pack(FILE *file, const void *data) {
    Packing packing = *(const Packing *)data;
    packing.file = file;
    fputs(SIGNATURE "\n", file);
    system_list(packing.folder, pack_file, &packing);
    fputs("end\n", file);
}

bool backup_write(const Saves *saves, const char *path, Problem *problem) {
    problem->text[0] = '\0';
    intptr_t lock = system_lock(saves->folder.text);
    bool written = file_replace(path, pack, &(Packing){saves->folder.text, NULL, problem}, problem);
    system_unlock(lock);
    return written;
}

typedef struct PackedFile {
    char name[256];
    Lines lines;
    struct PackedFile *next;
} PackedFile;

static bool unpack(Reader *reader, void *result) {
    PackedFile **files = result;
    if (!reader_next(reader) || !same_word(reader->line, SIGNATURE)) {
        return REFUSE(reader, "this is not a backup that this Evenfall can read");
    }
    while (reader_next(reader) && !same_word(reader->line, "end")) {
        const char *name = reader->line + strlen(FILE_WORD);
        PackedFile *file = NULL;
        problem_write(reader->problem, "this line is damaged; get the whole backup again");
        if (strstr(reader->line, FILE_WORD) == reader->line && is_packed(name) &&
            strlen(name) < sizeof file->name && (file = calloc(1, sizeof *file))) {
            memcpy(file->name, name, strlen(name) + 1);
            file->next = *files;
            *files = file;
        } else if (*reader->line &&
                   (*reader->line != '|' || !*files ||
                    !lines_add(&(*files)->lines, reader->line + 1, reader->problem))) {
            return reader_blame(reader);
        }
    }
    if (!reader->failed && !same_word(reader->line, "end")) {
        return REFUSE(reader, "it is cut short; get the whole backup again");
    }
    return !reader->failed;
}

static const Lines *packed_part(const PackedFile *file, const char *room, RoomPart part) {
    while (file && strcmp(file->name, room_part(room, part).text) != 0) {
        file = file->next;
    }
    return file ? &file->lines : NULL;
}

static bool is_stored(const char *path, const Lines *packed) {
    Lines stored = {0};
    Problem unused;
    read_file(path, gather, &stored, &unused);
    bool same =
        strcmp(stored.text ? stored.text : "", packed && packed->text ? packed->text : "") == 0;
    free(stored.text);
    return same;
}

/* It goes to the first of its names that is free, unless one before that has the same room. */
static bool restore_room(const PackedFile *files, const char *folder, const char *name, int *added,
                         Problem *problem) {
    Path path = path_join(folder, name);
    for (int number = 1; own_room_version(path.text) != 0; number++) {
        if (is_stored(path.text, packed_part(files, name, PART_LEVEL)) &&
            is_stored(room_part(path.text, PART_DRAFT).text,
                      packed_part(files, name, PART_DRAFT))) {
            break;
        }
        path = path_join(folder, phrase("%s-%d.level", path_stem(name).text, number).text);
    }
    bool is_new = own_room_version(path.text) == 0;
    bool is_deleted = packed_part(files, name, PART_DELETED);
    if (!is_deleted) {
        *added += is_new || file_exists(room_part(path.text, PART_DELETED).text);
        own_room_bring_back(path.text);
    }
    for (RoomPart part = 0; is_new && part < PART_COUNT; part++) {
        const Lines *lines = packed_part(files, name, part);
        Path file = room_part(path.text, part);
        if (lines &&
            !file_replace(file.text, text_write, lines->text ? lines->text : "", problem)) {
            return false;
        }
    }
    const Lines *lines = packed_part(files, name, PART_RUN);
    Script run = {0};
    bool kept = !lines || !lines->text ||
                !read_bytes(name, lines->text, lines->length, script_parse, &run, problem) ||
                own_room_offer_run(path.text, &run, problem);
    script_free(&run);
    return kept;
}

static bool restore_record(Saves *saves, const PackedFile *file, Problem *problem) {
    if (strcmp(file->name, PROGRESS_FILE) == 0) {
        return saves_add_progress(saves, file->lines.text, problem);
    }
    Script stored = {0};
    Script run = {0};
    bool read = read_bytes(file->name, file->lines.text, file->lines.length, script_parse, &stored,
                           problem);
    if (read && stored.is_recording && run_beats(&run, &stored, stored.def.level)) {
        saves_finish_room(saves, path_stem(file->name).text, &run, false);
    }
    script_free(&run);
    script_free(&stored);
    return read;
}

bool backup_restore(Saves *saves, const char *path, int *added, Problem *problem) {
    PackedFile *files = NULL;
    bool read = read_file(path, unpack, (void *)&files, problem);
    bool whole = read;
    for (const PackedFile *file = files; read && file; file = file->next) {
        Path room = room_of_part(file->name);
        Problem one;
        bool done = true;
        if (*room.text &&
            (strcmp(room.text, file->name) == 0 || !packed_part(files, room.text, PART_LEVEL))) {
            intptr_t lock = system_lock(saves->folder.text);
            done = restore_room(files, saves->folder.text, room.text, added, &one);
            system_unlock(lock);
        } else if (file->lines.text && (same_word(file_extension(file->name), ".best") ||
                                        strcmp(file->name, PROGRESS_FILE) == 0)) {
            done = restore_record(saves, file, &one);
        }
        whole = done ? whole : FAIL(problem, "Not all of it is back: %s", one.text);
    }
    while (files) {
        PackedFile *next = files->next;
        free(files->lines.text);
        free(files);
        files = next;
    }
    return whole;
}
