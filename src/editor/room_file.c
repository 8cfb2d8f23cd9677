/* Which file a room belongs in, and what is said as it is opened and saved. */
#include "editor/editor.h"
#include "platform/file.h"

#include <string.h>

/* A browser keeps the save folder only as it is unlocked. */
static intptr_t lock_saves(const Editor *editor) {
    return system_lock(editor->game->saves->folder.text);
}

static bool is_under_rooms(const Editor *editor, const char *path) {
    return is_in_folder(path, editor->game->saves->folder.text);
}

/* A failure is said once, however often it is tried again. */
static void keep_draft(Editor *editor) {
    Document *document = &editor->document;
    bool failed_before = editor->draft_failed;
    editor->drafted_ns = editor->time_ns;
    editor->draft_failed = false;
    if (!document_draft_is_due(document)) {
        return;
    }
    Problem problem;
    intptr_t lock = lock_saves(editor);
    editor->draft_failed = !document_keep_draft(document, &problem);
    system_unlock(lock);
    if (*document->kept.text) {
        notice_say(editor->game->notice, "%s", document->kept.text + 1);
        fprintf(stderr, "evenfall:%s\n", document->kept.text); /* the game may be ending */
        document->kept.text[0] = '\0';
    }
    if (!editor->draft_failed || failed_before) {
        return;
    }
    if (!is_under_rooms(editor, document->file.path.text) && editor_save(editor, true) != NO_ROOM) {
        problem_append(&problem, ". So your work goes on in %s, under Rooms",
                       file_name(document->file.path.text));
    } else {
        problem_append(&problem, ". Until that is mended, unsaved work ends with the game");
    }
    notice_complain(editor->game->notice, &problem);
}

/* A file among the player's own rooms that is not taken. It may have a draft. */
static Path own_path(const Editor *editor, const char *stem) {
    return path_unused(path_join(editor->game->saves->folder.text, stem).text, ".level");
}

/* The run beside a room counts, if it still beats it. */
static void take_run_of(Editor *editor, int room) {
    Script run = {0};
    Problem unused; /* the game reports it */
    if (room != NO_ROOM && room_shipped_run(editor->game->rooms, room, &run, &unused)) {
        answer_offer(&editor->answer, editor_level(editor), &run);
    }
    script_free(&run);
}

static void greet(const Editor *editor, bool is_copy) {
    const char *path = editor->document.file.path.text;
    Notice *notice = editor->game->notice;
    if (document_is_unsaved(&editor->document)) {
        notice_say(notice, "Your unsaved work on " KEY("%s") " is back. Undo takes it away",
                   file_name(path));
    } else if (file_exists(path) || is_copy) {
        bool wide = editor_level(editor)->width * TILE_SIZE > SCREEN_WIDTH;
        notice_say(notice, "%s " KEY("%s") "%s", is_copy ? "A copy, to be saved as" : "Editing",
                   file_name(path),
                   wide ? ". Scroll with the Hand, two fingers, or Shift and the wheel" : "");
    } else {
        editor_say(editor,
                   "A new room. Choose a tile, and drag to paint. A mouse's right button erases");
        notice->left_ns *= 2;
    }
}

/* `room` is the one that it is or begins from, or NO_ROOM. */
static bool open_file(Editor *editor, const char *path, int room) {
    Game *game = editor->game;
    Problem problem;
    const Level *level = room == NO_ROOM ? NULL : room_level(game->rooms, room, &problem);
    keep_draft(editor);
    intptr_t lock = lock_saves(editor); /* which every editor holds as it writes */
    file_remove_leftovers(path);
    file_remove_leftovers(draft_path(path).text);
    file_remove_leftovers(run_path_beside(path).text);
    system_unlock(lock);
    bool opened =
        (level || room == NO_ROOM) && document_open(&editor->document, path, level, &problem);
    if (opened) {
        answer_free(&editor->answer);
        editor->drag = (Drag){0};
        editor->tray = TRAY_USUAL;
        editor->path.count = 0;
        editor->cursor = editor_level(editor)->start;
        editor->camera = (Point){cell_middle(editor->cursor.column) - SCREEN_WIDTH / 2.0,
                                 cell_middle(editor->cursor.row) - SCREEN_HEIGHT / 2.0};
        editor_refresh(editor);
        editor_scroll(editor, (Point){0, 0});
        take_run_of(editor, room);
        greet(editor, level && !file_exists(path));
    }
    if (*problem.text) {
        notice_complain(game->notice, &problem);
    }
    return opened;
}

bool editor_open(Editor *editor, int room, const char *path) {
    const Game *game = editor->game;
    const Rooms *rooms = game->rooms;
    if (game->room != NO_ROOM) {
        editor->came_from = rooms->list[game->room].level;
    }
    system_unlock(lock_saves(editor)); /* another tab may have saved a room */
    if (room == NO_ROOM && !path && editor->document.count > 0) {
        editor_open_tray(editor, TRAY_USUAL);
        return true;
    }
    if (room == NO_ROOM) {
        Path draft = document_newest_draft(game->saves->folder.text);
        Path chosen = path ? path_join(path, "") : *draft.text ? draft : own_path(editor, "room");
        return open_file(editor, chosen.text, rooms_find_file(rooms, chosen.text));
    }
    const char *file = rooms->list[room].path; /* a browser keeps only the save folder */
    if (file && (!IN_BROWSER || is_under_rooms(editor, file))) {
        return open_file(editor, file, room);
    }
    /* Named after the room, so that its draft is not taken for another's. */
    char stem[ROOM_KEY_BYTES];
    snprintf(stem, sizeof stem, "%.*s", room < BUILT_IN_ROOMS ? ROOM_KEY_BYTES - 1 : 10,
             rooms->list[room].key);
    return open_file(editor, own_path(editor, stem).text, room);
}

void editor_new(Editor *editor) {
    Path old = editor->document.file.path;
    bool unsaved = document_is_unsaved(&editor->document);
    /* Without a file, it could not be found again. */
    bool saves = unsaved && !file_exists(old.text);
    if ((!saves || editor_save(editor, false) != NO_ROOM) &&
        open_file(editor, own_path(editor, "room").text, NO_ROOM) && unsaved &&
        !document_is_unsaved(&editor->document)) {
        notice_say(editor->game->notice,
                   saves ? "A new room. The last was saved as " KEY("%s")
                         : "A new room. Your unsaved work on " KEY("%s") " is kept for next time",
                   file_name(old.text));
    }
}

/* Writes the run beside a room that has just been saved, unless a run as good is there. */
static bool save_run(Editor *editor, int room, Problem *problem) {
    Rooms *rooms = editor->game->rooms;
    take_run_of(editor, room);
    int64_t par_ns = answer_par_ns(&editor->answer);
    return par_ns == 0 || par_ns == room_par_ns(rooms, room) ||
           (answer_save(&editor->answer, &editor->document, room_shipped_run_path(rooms, room).text,
                        problem) &&
            room_reload(rooms, room, problem));
}

int editor_save(Editor *editor, bool copy) {
    Game *game = editor->game;
    Document *document = &editor->document;
    Path old = document->file.path;
    intptr_t lock = lock_saves(editor);
    bool clash = !copy && document_file_has_changed(document);
    Path stem = old;
    stem.text[file_extension(old.text) - old.text] = '\0';
    Path path = copy ? own_path(editor, "copy") : clash ? path_unused(stem.text, ".level") : old;
    Problem problem;
    bool as_it_is = !document_is_unsaved(document) && system_status(path.text).size > 0;
    int room = as_it_is || document_save_as(document, path.text, &problem)
                   ? rooms_open_own(game->rooms, game->saves->folder.text, path.text, &problem)
                   : NO_ROOM;
    game_find_room(game);
    room = room != NO_ROOM && save_run(editor, room, &problem) ? room : NO_ROOM;
    system_unlock(lock);
    if (room == NO_ROOM) {
        notice_complain(game->notice, &problem);
        return NO_ROOM;
    }
    const char *medals = answer_par_ns(&editor->answer) > 0 ? " with its medals"
                         : level_has_exit(editor_level(editor))
                             ? ", with no medals until it is beaten"
                             : ", but it has no exit, so it cannot be beaten";
    bool listed = is_under_rooms(editor, path.text);
    notice_say(game->notice, "%s%sSaved " KEY("%s") "%s. %s.%s", clash ? file_name(old.text) : "",
               clash ? " has changed on disk, and is left as it is. " : "", file_name(path.text),
               medals, listed ? "It is under Rooms" : "Rooms lists it until you quit",
               document->kept.text);
    document->kept.text[0] = '\0';
    return room;
}

void editor_tend_files(Editor *editor) {
    Document *document = &editor->document;
    bool waits = editor->drag.active || editor->draft_failed;
    if (!waits || editor->time_ns - editor->drafted_ns >= EF_SECOND_NS) {
        keep_draft(editor);
    }
    if (editor->drag.active || editor->tray == TRAY_WORDS) {
        return;
    }
    if (document_follow_file(document)) {
        editor_refresh(editor);
        editor_scroll(editor, (Point){0, 0});
        editor_say(editor, "The file was saved from elsewhere, and is read again");
    } else if (*document->file.mistake.text) {
        notice_complain(editor->game->notice, &document->file.mistake);
        document->file.mistake.text[0] = '\0';
    }
}

void editor_free(Editor *editor) {
    if (editor->document.count > 0) {
        editor->draft_failed = false; /* this is the last chance, so a failure is said again */
        keep_draft(editor);
    }
    answer_free(&editor->answer);
    document_close(&editor->document);
}
