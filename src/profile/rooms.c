#include "profile/rooms.h"

#include "formats/level_file.h"
#include "run/frames.h"

#include <SDL.h>
#include <inttypes.h>

#define NO_SPACE "at most 999 rooms of your own can be open, from 60 files or folders; open fewer"

const char *const room_names[BUILT_IN_ROOMS] = {
    "playground",
    /* Dusk */
    "first-light", "low-roof", "overshoot", "last-step", "scaffold", "foothills", "ferry", "lifts",
    "sandstone",
    /* Twilight */
    "springs", "undershoot", "heartbeat", "turbo", "treacle", "powder", "slow-dusk", "small-steps",
    "evenfall",
    /* Night */
    "headroom", "near-miss", "short-fuse", "sawmill", "ski-jump", "patchwork", "freight",
    "midnight"};

/* NULL if there is no space. */
static Chapter *add_chapter(Rooms *rooms, const char *name) {
    if (rooms->chapter_count == MAX_CHAPTERS) {
        return NULL;
    }
    Chapter *chapter = &rooms->chapters[rooms->chapter_count++];
    *chapter = (Chapter){.first = rooms->count};
    copy_label(chapter->name, sizeof chapter->name, name);
    return chapter;
}

Phrase room_key_of(const Level *level) {
    return phrase("own-%016" PRIx64, level_course(level));
}

static void set_own_level(Room *room, const Level *level) {
    room->level = level;
    room->par_ns = -1;
    copy_label(room->key, sizeof room->key, room_key_of(level).text);
}

/* Adds it to the latest chapter. NULL if there is no space. */
static Room *add_room(Rooms *rooms, const Level *level) {
    if (rooms->count == MAX_ROOMS) {
        return NULL;
    }
    Room *room = &rooms->list[rooms->count++];
    *room = (Room){.chapter = rooms->chapter_count - 1, .par_ns = -1};
    rooms->chapters[room->chapter].count++;
    if (level) {
        set_own_level(room, level);
    }
    return room;
}

void rooms_start(Rooms *rooms) {
    static const char *const begins[BUILT_IN_ROOMS] = {"Dusk", [10] = "Twilight", [19] = "Night"};
    for (int room = 0; room < BUILT_IN_ROOMS; room++) {
        if (begins[room]) {
            add_chapter(rooms, begins[room]);
        }
        copy_label(add_room(rooms, NULL)->key, ROOM_KEY_BYTES, room_names[room]);
    }
}

int rooms_find(const Rooms *rooms, const Level *level) {
    int room = rooms->count - 1;
    while (room >= 0 && rooms->list[room].level != level) {
        room--;
    }
    return room;
}

int room_number(const Rooms *rooms, int room) {
    if (room < BUILT_IN_ROOMS) {
        return room == NO_ROOM ? 0 : room;
    }
    const Chapter *chapter = &rooms->chapters[rooms->list[room].chapter];
    return chapter->count > 1 ? room - chapter->first + 1 : 0;
}

int room_after(const Rooms *rooms, int room) {
    bool goes_on =
        room != NO_ROOM && room + 1 < rooms->count &&
        (room + 1 < BUILT_IN_ROOMS || rooms->list[room + 1].chapter == rooms->list[room].chapter);
    return goes_on && !rooms->list[room + 1].is_only_a_draft ? room + 1 : NO_ROOM;
}

static Phrase plain_title(Rooms *rooms, int room) {
    Problem unused; /* reported if the room is chosen */
    const Level *level = room_level(rooms, room, &unused);
    const Room *entry = &rooms->list[room];
    const char *file =
        entry->path && (entry->is_own || !IN_BROWSER) ? file_name(entry->path) : "Untitled";
    Phrase title;
    copy_label(title.text, MAX_LABEL,
               !level          ? entry->key
               : *level->name  ? level->name
               : entry->is_own ? path_stem(file).text
                               : file);
    return title;
}

Phrase room_title(Rooms *rooms, int room) {
    int copy = rooms->list[room].copy;
    return phrase(copy > 0 ? "%s (%d)" : "%s", plain_title(rooms, room).text, copy + 1);
}

int room_to_continue(const Progress *progress) {
    int first = NO_ROOM;
    bool any = false;
    for (int room = BUILT_IN_ROOMS - 1; room > ROOM_PLAYGROUND; room--) {
        if (same_word(progress->last_room, room_names[room])) {
            return room;
        }
        bool cleared = progress_of(progress, room_names[room]).cleared;
        any |= cleared;
        first = cleared ? first : room;
    }
    return any ? first : NO_ROOM;
}

Tally chapter_tally(const Rooms *rooms, int chapter, const Progress *progress) {
    const Chapter *span = &rooms->chapters[chapter];
    Tally tally = {0};
    for (int room = span->first + (chapter == 0); room < span->first + span->count; room++) {
        RoomProgress saved = progress_of(progress, rooms->list[room].key);
        tally.rooms++;
        tally.cleared += saved.cleared;
        tally.crystals += saved.crystal;
        tally.timed += saved.best_ns > 0;
        tally.best_ns += saved.best_ns;
    }
    return tally;
}

void rooms_keep(Rooms *rooms, Level *levels) {
    while (levels) {
        Level *next = levels->next;
        levels->next = rooms->levels;
        rooms->levels = levels;
        levels = next;
    }
}

static const Level *load(Rooms *rooms, const char *path, Problem *problem) {
    Level *level = NULL;
    read_file(path, level_parse, (void *)&level, problem);
    rooms_keep(rooms, level);
    return level;
}

Path room_level_path(const Rooms *rooms, int room) {
    const Room *entry = &rooms->list[room];
    return room < BUILT_IN_ROOMS ? asset_path(phrase("levels/%s.level", entry->key).text)
                                 : path_join(entry->path ? entry->path : "", "");
}

const Level *room_level(Rooms *rooms, int room, Problem *problem) {
    Room *entry = &rooms->list[room];
    if (!entry->level) {
        entry->level = load(rooms, room_level_path(rooms, room).text, problem);
        if (!entry->level) {
            problem_append(problem, ", or " ASSET_ADVICE);
        }
    }
    return entry->level;
}

Path room_shipped_run_path(const Rooms *rooms, int room) {
    Path level = room_level_path(rooms, room);
    return *level.text ? room_part(level.text, PART_RUN) : level;
}

bool room_shipped_run(const Rooms *rooms, int room, Script *run, Problem *mistake) {
    const Level *level = rooms->list[room].level;
    Path path = room_shipped_run_path(rooms, room);
    Script file = {0};
    mistake->text[0] = '\0';
    bool read = file_exists(path.text) && read_file(path.text, script_parse, &file, mistake);
    if (read) {
        run_beats(run, &file, level);
    }
    script_free(&file);
    return read;
}

int64_t room_par_ns(Rooms *rooms, int room) {
    Room *entry = &rooms->list[room];
    if (entry->par_ns < 0 && entry->level) {
        Script run = {0};
        Problem mistake;
        Path path = room_shipped_run_path(rooms, room);
        bool read = room_shipped_run(rooms, room, &run, &mistake);
        entry->par_ns = read && run.has_end ? run.def.end_ns : 0;
        /* The editor keeps a stale run of one's own, in case the change is taken back. */
        if (entry->par_ns == 0 && ((read && !entry->is_own) || *mistake.text)) {
            remark(IN_BROWSER ? room_title(rooms, room).text : path.text,
                   "the run for its medals %s, so there are none; beat it in the editor",
                   read ? "no longer reaches the exit" : "cannot be read");
        }
        script_free(&run);
    }
    return later(entry->par_ns, 0);
}

bool room_take_first_run(Rooms *rooms, int room, const char *folder, const Script *run,
                         Problem *problem) {
    Room *entry = &rooms->list[room];
    if (!entry->is_own || entry->is_only_a_draft || room_par_ns(rooms, room) > 0) {
        return true;
    }
    entry->par_ns = -1;
    intptr_t lock = system_lock(folder);
    bool kept = own_room_offer_run(entry->path, run, problem);
    system_unlock(lock);
    return kept;
}

static bool add_file(Rooms *rooms, const char *path, Problem *problem) {
    const Level *level = load(rooms, path, problem);
    Room *room = level ? add_room(rooms, level) : NULL;
    if (room) {
        room->path = SDL_strdup(path);
    }
    return room || (level && FAIL(problem, NO_SPACE));
}

typedef struct Listing {
    char *names[MAX_ROOMS + 1];
    size_t count;
    const char *drafts_in; /* a folder in which a room that is only a draft counts, or NULL */
} Listing;

static void note_name(void *user, const char *name) {
    Listing *listing = user;
    Path room = room_of_part(name);
    bool counts = strcmp(room.text, name) == 0 ||
                  (*room.text && listing->drafts_in &&
                   !file_exists(path_join(listing->drafts_in, room.text).text));
    if (counts && listing->count <= MAX_ROOMS) {
        listing->names[listing->count] = SDL_strdup(room.text);
        listing->count += listing->names[listing->count] != NULL;
    }
}

/* The place of the next character, or whole number, in the order of names. Moves past it.
 * Numbers come before characters. */
static double next_rank(const char **name, const char *end) {
    const char *start = *name;
    double number = 0;
    for (; *name < end && **name >= '0' && **name <= '9'; ++*name) {
        number = number * 10 + (**name - '0');
    }
    return *name > start ? -1 / (number + 1) : (unsigned char)lower_case(*(*name)++);
}

/* As a person would sort them: room, room-2, room-03, room-10. */
static int by_name(const void *left, const void *right) {
    const char *a = *(char *const *)left;
    const char *b = *(char *const *)right;
    const char *a_end = file_extension(a);
    const char *b_end = file_extension(b);
    int tie = strcmp(a, b);
    while (a < a_end && b < b_end) {
        double difference = next_rank(&a, a_end) - next_rank(&b, b_end);
        if (difference != 0) {
            return difference < 0 ? -1 : 1;
        }
    }
    return a < a_end ? 1 : b < b_end ? -1 : tie;
}

/* The names are yours to free. */
static Listing levels_in(const char *folder, bool with_drafts) {
    Listing listing = {.drafts_in = with_drafts ? folder : NULL};
    system_list(folder, note_name, &listing);
    qsort((void *)listing.names, listing.count, sizeof *listing.names, by_name);
    return listing;
}

static bool add_folder(Rooms *rooms, const char *path, Problem *problem) {
    Listing listing = levels_in(path, false);
    problem_write(problem,
                  "there is no .level file in this folder; name a level, or a folder of them");
    bool added = listing.count > 0 || problem_locate(problem, path, 0);
    for (size_t i = 0; i < listing.count; i++) {
        added =
            added &&
            add_file(rooms, path_join(path_join(path, "/").text, listing.names[i]).text, problem);
        SDL_free(listing.names[i]);
    }
    return added;
}

static void drop_chapter(Rooms *rooms, int index) {
    Chapter dropped = rooms->chapters[index];
    for (int room = dropped.first; room < rooms->count; room++) {
        if (room < dropped.first + dropped.count) {
            SDL_free(rooms->list[room].path);
        } else {
            rooms->list[room].chapter--;
            rooms->list[room - dropped.count] = rooms->list[room];
        }
    }
    rooms->count -= dropped.count;
    rooms->own_chapter -= rooms->own_chapter > index;
    for (rooms->chapter_count--; index < rooms->chapter_count; index++) {
        rooms->chapters[index] = rooms->chapters[index + 1];
        rooms->chapters[index].first -= dropped.count;
    }
}

/* An earlier chapter that has the same first file as the last one is the same, opened again. */
static void drop_older_copy(Rooms *rooms) {
    const char *path = rooms->list[rooms->chapters[rooms->chapter_count - 1].first].path;
    for (int i = rooms->chapter_count - 2; i >= BUILT_IN_CHAPTERS; i--) {
        const Chapter *old = &rooms->chapters[i];
        const Room *first = &rooms->list[old->first];
        if (old->count > 0 && first->path && path && !first->is_own &&
            strcmp(old->name, rooms->chapters[rooms->chapter_count - 1].name) == 0 &&
            file_is_same(first->path, path)) {
            drop_chapter(rooms, i);
        }
    }
}

int rooms_find_file(const Rooms *rooms, const char *path) {
    for (int room = rooms->count - 1; room >= BUILT_IN_ROOMS; room--) {
        if (rooms->list[room].path && strcmp(rooms->list[room].path, path) == 0) {
            return room;
        }
    }
    return NO_ROOM;
}

int rooms_open(Rooms *rooms, const char *path, Problem *problem) {
    int known = rooms_find_file(rooms, path);
    if (known != NO_ROOM) {
        return room_reload(rooms, known, problem) ? known : NO_ROOM;
    }
    Path bare = path_join(path, "");
    for (size_t length = strlen(bare.text); length > 1 && !*file_name(bare.text);) {
        bare.text[--length] = '\0';
    }
    const Chapter *chapter = add_chapter(rooms, file_name(bare.text));
    if (!chapter) {
        problem_write(problem, NO_SPACE);
        return NO_ROOM;
    }
    bool is_folder = system_status(path).kind == FILE_FOLDER;
    if (is_folder ? add_folder(rooms, bare.text, problem) : add_file(rooms, path, problem)) {
        drop_older_copy(rooms);
        return rooms->chapters[rooms->chapter_count - 1].first;
    }
    drop_chapter(rooms, rooms->chapter_count - 1);
    return NO_ROOM;
}

/* The level that a room already has is used again if its text is the same, since that is how the
   game knows which room it is in. */
static Room read_own(Rooms *rooms, const char *path, Problem *problem) {
    Level *level = NULL;
    Draft draft = {0};
    Room room = {.is_own = true, .is_unsaved = file_exists(room_part(path, PART_DRAFT).text)};
    room.is_only_a_draft = !read_file(path, level_parse, (void *)&level, problem);
    if (room.is_only_a_draft && room.is_unsaved) {
        read_file(room_part(path, PART_DRAFT).text, draft_parse, &draft, problem);
        script_free(&draft.run);
        level = draft.level;
    }
    int old = level ? rooms_find_file(rooms, path) : NO_ROOM;
    if (old != NO_ROOM && strcmp(rooms->list[old].level->source, level->source) == 0) {
        level_free(level);
        set_own_level(&room, rooms->list[old].level);
    } else if (level) {
        rooms_keep(rooms, level);
        set_own_level(&room, level);
    }
    room.path = room.level ? SDL_strdup(path) : NULL;
    return room;
}

static void add_own(Rooms *rooms, const char *chapter, Room *found, size_t count, bool deleted) {
    int first = rooms->count;
    bool has_chapter = !deleted && add_chapter(rooms, chapter);
    for (Room *room = found; room < found + count; room++) {
        if (!room->path || file_exists(room_part(room->path, PART_DELETED).text) != deleted) {
            continue;
        }
        has_chapter = has_chapter || add_chapter(rooms, chapter);
        Room *added = has_chapter ? add_room(rooms, NULL) : NULL;
        if (!added) {
            remark(chapter, NO_SPACE);
            return;
        }
        room->chapter = added->chapter;
        *added = *room;
        room->path = NULL;
        for (int other = first; other < rooms->count - 1; other++) {
            added->copy += strcmp(plain_title(rooms, other).text,
                                  plain_title(rooms, rooms->count - 1).text) == 0;
        }
    }
}

void rooms_list_own(Rooms *rooms, const char *folder) {
    static Room found[MAX_ROOMS + 1];
    intptr_t lock = system_lock(folder);
    Listing listing = levels_in(folder, true);
    for (size_t i = 0; i < listing.count; i++) {
        Problem problem;
        found[i] = read_own(rooms, path_join(folder, listing.names[i]).text, &problem);
        if (!found[i].level && rooms->own_chapter == 0) {
            remark("My rooms", "%s", problem.text);
        }
        SDL_free(listing.names[i]);
    }
    for (int i = rooms->chapter_count - 1; i >= BUILT_IN_CHAPTERS; i--) {
        const Room *first = &rooms->list[rooms->chapters[i].first];
        bool is_lone = rooms->chapters[i].count == 1 && first->path && *folder &&
                       is_in_folder(first->path, folder);
        if (i == rooms->own_chapter || is_lone || first->is_own) {
            drop_chapter(rooms, i);
        }
    }
    rooms->own_chapter = rooms->chapter_count;
    add_own(rooms, "My rooms", found, listing.count, false);
    add_own(rooms, "Deleted rooms", found, listing.count, true);
    system_unlock(lock);
    for (size_t i = 0; i < listing.count; i++) {
        SDL_free(found[i].path);
    }
}

Path newest_draft(const Rooms *rooms, const char *except) {
    Path newest = {""};
    uint64_t newest_ns = 0;
    for (const Room *room = rooms->list; room < rooms->list + rooms->count; room++) {
        uint64_t ns = room->is_unsaved && room->chapter == rooms->own_chapter &&
                              strcmp(room->path, except) != 0
                          ? system_status(room_part(room->path, PART_DRAFT).text).saved_ns
                          : 0;
        newest = ns > newest_ns ? path_join(room->path, "") : newest;
        newest_ns = ns > newest_ns ? ns : newest_ns;
    }
    return newest;
}

bool room_reload(Rooms *rooms, int room, Problem *problem) {
    const Level *level = load(rooms, rooms->list[room].path, problem);
    if (level) {
        set_own_level(&rooms->list[room], level);
    }
    return level != NULL;
}

int rooms_match(Rooms *rooms, const Level *level, Problem *problem) {
    uint64_t course = level_course(level);
    for (int room = 0; room < rooms->count; room++) {
        const Level *known = room_level(rooms, room, problem);
        if (known && level_course(known) == course) {
            return room;
        }
    }
    if (rooms->count == MAX_ROOMS || !add_chapter(rooms, "A friend's room")) {
        problem_write(problem, NO_SPACE);
        return NO_ROOM;
    }
    add_room(rooms, level);
    return rooms->count - 1;
}

void rooms_free(Rooms *rooms) {
    while (rooms->chapter_count > 0) {
        drop_chapter(rooms, rooms->chapter_count - 1);
    }
    level_free(rooms->levels);
    rooms->levels = NULL;
}
