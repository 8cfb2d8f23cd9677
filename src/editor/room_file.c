/* Opening, keeping and saving the room, and what is said of each. */
#include "editor/editor.h"

static const char *folder_of(const Editor *editor) {
    return editor->game->saves->folder.text;
}

static Path own_stem(const Editor *editor, const char *name) {
    return path_join(folder_of(editor), name);
}

bool editor_is_on_own_room(const Editor *editor) {
    const char *path = editor->document.path.text;
    return !*path || is_in_folder(path, folder_of(editor));
}

static void say_news(Editor *editor) {
    char *news = editor->document.news.text;
    if (*news) {
        notice_say(editor->game->notice, "%s", news + 1);
        fprintf(stderr, "evenfall:%s\n", news); /* the game may be ending */
        *news = '\0';
    }
}

bool editor_keep(Editor *editor) {
    Document *document = &editor->document;
    bool failed_before = editor->keep_failed;
    Problem problem;
    Problem again;
    editor->kept_ns = editor->time_ns;
    if (!document_is_due(document)) {
        editor->keep_failed = false;
        return true;
    }
    intptr_t lock = system_lock(folder_of(editor));
    bool kept = document_keep(document, &problem);
    bool moves = !kept && !editor_is_on_own_room(editor);
    if (moves) {
        document_move(document,
                      own_stem(editor, path_stem(file_name(document->path.text)).text).text);
        kept = document_keep(document, &again);
    }
    system_unlock(lock);
    editor->keep_failed = !kept;
    say_news(editor);
    if (moves || (!kept && !failed_before)) {
        problem_append(&problem, kept ? ". So your work goes on under My rooms"
                                      : ". Until then your work is not kept, but you can Send it");
        notice_complain(editor->game->notice, &problem);
    }
    return kept;
}

bool editor_close(Editor *editor) {
    editor->keep_failed = false; /* this is the last chance, so a failure is said again */
    answer_stop(&editor->answer, &editor->document);
    bool kept = editor_keep(editor);
    answer_free(&editor->answer);
    document_close(&editor->document);
    return kept;
}

/* Work that is only in memory must not be closed. */
static bool make_way(Editor *editor) {
    editor->keep_failed = false;
    answer_stop(&editor->answer, &editor->document);
    if (!editor_keep(editor)) {
        phrase_add(&editor->game->notice->message,
                   ". It stays open in the Room editor, where Delete drops it");
        return false;
    }
    return editor_close(editor);
}

int editor_room(Editor *editor) {
    Game *game = editor->game;
    const char *path = editor->document.path.text;
    Problem unused; /* it has been said */
    editor_keep(editor);
    rooms_list_own(game->rooms, folder_of(editor));
    int room = editor_is_on_own_room(editor) ? rooms_find_file(game->rooms, path)
                                             : rooms_open(game->rooms, path, &unused);
    game_find_room(game);
    return room;
}

/* A player's own best run may have been made before there were medals. */
static void take_best_run(Editor *editor) {
    Script best = {0};
    if (!document_run(&editor->document) &&
        saves_load_best(editor->game->saves, room_key_of(editor_level(editor)).text,
                        editor_level(editor), &best)) {
        document_offer_run(&editor->document, &best);
    }
    script_free(&best);
}

static void greet(Editor *editor, const char *words) {
    bool others = *newest_draft(editor->game->rooms, editor->document.path.text).text;
    editor->drag = (Drag){0};
    editor->tray = TRAY_USUAL;
    editor->zoom = SDL_max(editor->zoom, 1);
    editor->path.count = 0;
    editor->told_par_ns = 0;
    editor->cursor = editor_level(editor)->start;
    editor->camera = (Point){cell_middle(editor->cursor.column) - SCREEN_WIDTH / 2.0 / editor->zoom,
                             cell_middle(editor->cursor.row) - SCREEN_HEIGHT / 2.0 / editor->zoom};
    editor_refresh(editor);
    editor_scroll(editor, (Point){0, 0});
    bool wide = editor_level(editor)->width * TILE_SIZE > SCREEN_WIDTH;
    notice_say(editor->game->notice, "%s%s%s", words,
               wide ? ". Scroll with the Hand, two fingers, or Shift and the wheel" : "",
               others ? ". Other unsaved work is under More, My rooms" : "");
    editor->game->notice->left_ns *= 2;
}

#define NEW_ROOM "A new room. Choose a tile, and drag to paint"

/* `room` is the one to copy, or NO_ROOM. */
static bool begin(Editor *editor, int room) {
    Rooms *rooms = editor->game->rooms;
    Problem problem;
    Script run = {0};
    if (!make_way(editor)) {
        return false;
    }
    const Level *level = room == NO_ROOM ? NULL : room_level(rooms, room, &problem);
    Path stem =
        own_stem(editor, room > NO_ROOM && room < BUILT_IN_ROOMS ? room_names[room] : "room");
    bool begun =
        (level || room == NO_ROOM) &&
        document_begin(&editor->document, stem.text, level,
                       level && room_shipped_run(rooms, room, &run, &problem) ? &run : NULL,
                       &problem);
    script_free(&run);
    if (!begun) {
        notice_complain(editor->game->notice, &problem);
        return false;
    }
    editor_room(editor);
    greet(editor, level ? "A copy, which Save adds to My rooms" : NEW_ROOM);
    return true;
}

bool editor_new(Editor *editor) {
    return begin(editor, NO_ROOM);
}

static bool open_file(Editor *editor, Path path) {
    Document *document = &editor->document;
    Problem problem;
    if (document->count > 0 && strcmp(document->path.text, path.text) == 0) {
        editor_open_tray(editor, TRAY_USUAL);
        return true;
    }
    if (!make_way(editor)) {
        return false;
    }
    intptr_t lock = system_lock(folder_of(editor));
    bool opened = document_open(document, path.text, &problem);
    system_unlock(lock);
    if (opened) {
        take_best_run(editor);
        greet(editor, document_is_unsaved(document) ? "Your unsaved work is back"
                      : file_exists(path.text)      ? "The room is as it was saved"
                                                    : NEW_ROOM);
    } else {
        document_close(document);
    }
    if (*problem.text) {
        notice_complain(editor->game->notice, &problem);
    }
    return opened;
}

bool editor_open(Editor *editor, int room, const char *path) {
    const Game *game = editor->game;
    const Room *list = game->rooms->list;
    editor->came_from = game->room == NO_ROOM ? editor->came_from : list[game->room].level;
    if (room != NO_ROOM) { /* a browser keeps no file but those in the save folder */
        return list[room].path && (!IN_BROWSER || list[room].is_own)
                   ? open_file(editor, path_join(list[room].path, ""))
                   : begin(editor, room);
    }
    if (!path && editor->document.count > 0) {
        editor_open_tray(editor, TRAY_USUAL);
        return true;
    }
    Path chosen = path ? path_join(path, "") : newest_draft(game->rooms, "");
    return *chosen.text ? open_file(editor, chosen) : editor_new(editor);
}

/* Records go by how a room plays, so a change leaves one behind unless its run still wins. */
static Phrase carry_record_over(Editor *editor, const Room *old) {
    Saves *saves = editor->game->saves;
    Phrase key = room_key_of(editor_level(editor));
    saves_refresh(saves);
    int64_t best_ns = progress_of(&saves->progress, old->key).best_ns;
    Script best = {0};
    Script again = {0};
    bool stays = best_ns == 0 || strcmp(key.text, old->key) == 0;
    if (!stays && saves_load_best(saves, old->key, old->level, &best) &&
        run_beats(&again, &best, editor_level(editor))) {
        saves_finish_room(saves, key.text, &again, false);
        stays = again.def.end_ns == best_ns;
    }
    script_free(&again);
    script_free(&best);
    return stays ? (Phrase){""}
                 : phrase(" Your best time, %s, stays with the room as it was.",
                          time_text(best_ns).text);
}

void editor_save(Editor *editor, bool copy) {
    Game *game = editor->game;
    Document *document = &editor->document;
    int room = editor_room(editor);
    Room old = room == NO_ROOM ? (Room){.level = NULL} : game->rooms->list[room];
    Path stem = own_stem(editor, editor_is_on_own_room(editor)
                                     ? "room"
                                     : path_stem(file_name(document->path.text)).text);
    Problem problem;
    intptr_t lock = system_lock(folder_of(editor));
    bool saved = document_save(document, copy ? stem.text : NULL, &problem);
    system_unlock(lock);
    if (!saved) {
        Problem cause = problem;
        problem_write(&problem, "%s: %s%s",
                      document_is_unsaved(document) || !document->saved_bytes
                          ? "Not saved"
                          : "Saved, but not its winning run",
                      cause.text,
                      editor_is_on_own_room(editor) ? "" : ". Save a copy is under More");
        notice_complain(game->notice, &problem);
        return;
    }
    Phrase news = document->news;
    document->news.text[0] = '\0';
    phrase_add(&news, "%s", carry_record_over(editor, &old).text);
    room = editor_room(editor);
    bool is_own = editor_is_on_own_room(editor) && room != NO_ROOM;
    notice_say(game->notice, "Saved " KEY("%s") "%s%s.%s",
               is_own ? room_title(game->rooms, room).text : file_name(document->path.text),
               is_own ? " under My rooms" : "",
               document_run(document) ? ", with its medals"
               : !level_has_exit(editor_level(editor))
                   ? ", but it has no exit, so it cannot be beaten"
               : is_own ? ", with no medals until it is beaten"
                        : ", with no medals until it is beaten here",
               news.text);
}

void editor_revert(Editor *editor) {
    Problem problem;
    if (document_revert(&editor->document, &problem)) {
        editor_refresh(editor);
        editor_say(editor, "The room is as it was saved. Undo brings your changes back");
    } else {
        notice_complain(editor->game->notice, &problem);
    }
}

void editor_tend_files(Editor *editor) {
    Document *document = &editor->document;
    Problem problem = {""};
    if ((!editor->drag.active && !editor->keep_failed) ||
        editor->time_ns - editor->kept_ns >= EF_SECOND_NS) {
        editor_keep(editor);
    }
    if (editor->drag.active || editor->tray == TRAY_WORDS || !*document->path.text ||
        own_room_version(document->path.text) == document->seen) {
        return;
    }
    intptr_t lock = system_lock(folder_of(editor));
    bool changed = document_follow(document, &problem);
    system_unlock(lock);
    if (changed) {
        editor->told_par_ns = 0;
        editor_refresh(editor);
        editor_scroll(editor, (Point){0, 0});
        editor_say(editor, "The room was changed elsewhere, and this is how it now is");
    }
    if (file_exists(room_part(document->path.text, PART_DELETED).text)) {
        editor_say(editor, "The room is in Deleted rooms. A change to it brings it back");
    }
    if (*problem.text) {
        notice_complain(editor->game->notice, &problem);
    }
}
