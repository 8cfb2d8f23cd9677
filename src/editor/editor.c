/* The editor's requests, and the one place where a change becomes the room. */
#include "editor/editor.h"

#include "formats/level_file.h"

enum { MARGIN = 24 }; /* px that are shown past the room while it is resized */

void editor_say(const Editor *editor, const char *text) {
    notice_say(editor->game->notice, "%s", game_spell(editor->game, text).text);
}

void editor_scroll(Editor *editor, Point by) {
    const Level *level = editor_level(editor);
    double zoom = editor->zoom;
    double right = (double)level->width * TILE_SIZE - SCREEN_WIDTH / zoom;
    double bottom = (double)level->height * TILE_SIZE - editor_top(editor) / zoom;
    double top = -BAR_HEIGHT / zoom;
    double margin = editor->tray == TRAY_SIZE ? MARGIN : 0;
    Point to = {editor->camera.x + by.x, editor->camera.y + by.y};
    /* A room that is smaller than the view may lie anywhere in it. */
    editor->camera.x = right < 0 ? clamp(to.x, right, 0) : clamp(to.x, -margin, right + margin);
    editor->camera.y =
        bottom < top ? clamp(to.y, bottom, top) : clamp(to.y, top - margin, bottom + margin);
}

/* The cursor keeps its place on the screen. */
void editor_zoom(Editor *editor, int zoom) {
    zoom = SDL_clamp(zoom, 1, MOST_ZOOM);
    double share = 1 - (double)editor->zoom / zoom;
    editor->zoom = zoom;
    editor_scroll(editor, (Point){share * (cell_middle(editor->cursor.column) - editor->camera.x),
                                  share * (cell_middle(editor->cursor.row) - editor->camera.y)});
}

void editor_refresh(Editor *editor) {
    RunDef def = run_def_default(editor_level(editor));
    run_start(&editor->still, &def);
    if (editor->answer.level && !level_plays_like(editor->answer.level, def.level)) {
        answer_free(&editor->answer);
    }
    if ((editor->tray == TRAY_FIELD && editor->chosen >= def.level->field_count) ||
        (editor->tray == TRAY_ANSWER && !editor->answer.level)) {
        editor->tray = TRAY_USUAL;
    }
    tool_move_cursor(editor, editor->cursor);
}

bool editor_change(Editor *editor, Level *level) {
    if (!level) {
        notice_say(editor->game->notice, "Not done: %s", editor->refusal.text);
        return false;
    }
    document_change(&editor->document, level);
    editor_refresh(editor);
    return true;
}

bool editor_set_line(Editor *editor, const Level *level, const char *key, int index,
                     const char *value) {
    return editor_change(editor, edit_line(level, key, index, value, &editor->refusal));
}

bool editor_say_losses(const Editor *editor, const Level *before) {
    const Level *level = editor_level(editor);
    const char *lost = level_has_exit(before) && !level_has_exit(level)     ? "The only exit"
                       : level->checkpoint_count < before->checkpoint_count ? "A checkpoint"
                       : level->field_count < before->field_count           ? "A field"
                                                                            : NULL;
    if (lost) {
        notice_say(editor->game->notice, "%s went with that. Undo brings it back", lost);
    }
    return lost != NULL;
}

void editor_open_tray(Editor *editor, Tray tray) {
    if (editor->answer.solver && tray != TRAY_ANSWER) {
        answer_stop(&editor->answer, &editor->document);
        editor_say(editor, "The search is stopped");
    }
    document_end_step(&editor->document);
    editor->tray = tray;
    editor->ui->focus = ASK(EDIT_TOOL, editor->tool);
    editor->follows_ghost = tray == TRAY_ANSWER;
    if (tray == TRAY_USUAL) {
        editor_scroll(editor, (Point){0, 0});
    }
}

const Level *editor_trial(Editor *editor, bool from_cursor) {
    const Level *level = editor_level(editor);
    Cell start = from_cursor ? standing_cell(editor) : level->start;
    problem_write(&editor->refusal,
                  "there is nowhere to stand at the cursor; move it to an empty tile");
    Level *trial = start.row < 0 ? NULL
                                 : edit_paint(level, (Stroke){start, start, false}, TILE_START,
                                              &editor->refusal);
    if (!trial) {
        editor_change(editor, NULL);
        return NULL;
    }
    Rooms *rooms = editor->game->rooms;
    for (const Level *old = rooms->levels; old; old = old->next) {
        if (strcmp(old->source, trial->source) == 0 && rooms_find(rooms, old) == NO_ROOM) {
            level_free(trial);
            return old;
        }
    }
    rooms_keep(rooms, trial);
    return trial;
}

void editor_end_trial(Editor *editor) {
    const Run *run = &editor->game->run;
    const Level *level = editor_level(editor);
    int64_t time_ns = run_attempt_ns(run);
    Script attempt = {0};
    editor->path.count = 0;
    editor->pressed = 0;
    if (script_cut(&attempt, run, &run->attempt)) {
        RunDef def = script_attach(&attempt, attempt.def);
        trail_of_run(&editor->path, &def, time_ns);
    }
    bool whole = level_plays_like(run->attempt.level, level) && !run->attempt.flaw;
    if (attempt.has_end && whole && document_offer_run(&editor->document, &attempt)) {
        notice_say(editor->game->notice,
                   "You beat it in " KEY("%s") ". That is the best run known, and sets the medals",
                   time_text(time_ns).text);
    } else if (attempt.has_end) {
        notice_say(editor->game->notice, "You reached the exit in " KEY("%s") "%s",
                   time_text(time_ns).text, whole ? "" : ". It counts only as a try");
    } else if (editor->path.count > 1) {
        editor_say(editor, "The green dots are where you went");
    }
    script_free(&attempt);
}

static void ask(Editor *editor) {
    if (answer_ask(&editor->answer, &editor->document)) {
        editor_open_tray(editor, TRAY_ANSWER);
    } else {
        editor_say(editor, "There is not enough memory to search");
    }
}

static Request send(Editor *editor, Request request) {
    if (!document_run(&editor->document) && !editor->answer.level) {
        editor_say(editor, "First, can it be beaten? Send it once that is answered");
        ask(editor);
        return NO_REQUEST;
    }
    return request;
}

static Request leave(Editor *editor) {
    const Rooms *rooms = editor->game->rooms;
    int room = editor_room(editor);
    if (room == NO_ROOM || document_is_unsaved(&editor->document)) {
        room = rooms_find(rooms, editor->came_from);
    }
    return ASK(DO_ROOM, room == NO_ROOM || room_is_deleted(rooms, room) ? ROOM_PLAYGROUND : room);
}

static void resize(Editor *editor, Side side, int by) {
    const Level *old = editor_level(editor);
    if (!editor_change(editor, edit_resize(old, side, by, &editor->refusal))) {
        return;
    }
    editor_say_losses(editor, old);
    double far = side == SIDE_LEFT || side == SIDE_TOP ? -1e6 : 1e6;
    editor_scroll(editor, side <= SIDE_RIGHT ? (Point){far, 0} : (Point){0, far});
    editor->path.count = 0;
}

static void next_evening(Editor *editor) {
    static const char *const hours[HOUR_COUNT] = {"Dusk", "Twilight", "Night"};
    const Level *level = editor_level(editor);
    double evening = fmod(floor(level->evening * 2 + 0.5) / 2 + 0.25, LATEST_EVENING);
    notice_say(editor->game->notice, "%s, %s", hours[hour_of(evening)],
               fmod(evening, 1) < 0.5 ? "early" : "late");
    editor_set_line(editor, level, "evening", LAST_LINE, number_plain(evening).text);
}

static void remove_chosen(Editor *editor) {
    if (editor->tray == TRAY_WORDS) {
        words_replace(editor, "");
    } else {
        editor_set_line(editor, editor_level(editor), "field", editor->chosen, NULL);
    }
    editor_open_tray(editor, TRAY_USUAL);
}

static void travel(Editor *editor, int direction) {
    bool went = document_travel(&editor->document, direction);
    static const char *const words[2][2] = {{"There is nothing to undo", "Undone"},
                                            {"There is nothing to redo", "Redone"}};
    editor_say(editor, words[direction > 0][went]);
    editor->told_par_ns = 0;
    editor_refresh(editor);
    editor_scroll(editor, (Point){0, 0});
}

/* Those that leave their tray open, so that they can be given again. False for any other. */
static bool carry_out_in_tray(Editor *editor, Request request) {
    switch (request.verb) {
    case EDIT_UNDO:
    case EDIT_REDO:
        travel(editor, request.verb == EDIT_UNDO ? -request.step : 1);
        return true;
    case EDIT_BOX:
        editor->box = !editor->box;
        editor_say(editor, editor->box ? "A drag now fills a box" : "A drag now draws freely");
        return true;
    case EDIT_ZOOM:
        editor_zoom(editor, editor->zoom % MOST_ZOOM + 1);
        return true;
    case EDIT_EVENING:
        next_evening(editor);
        return true;
    case EDIT_REVERT:
        editor_revert(editor);
        return true;
    case EDIT_GROW:
    case EDIT_SHRINK:
        resize(editor, (Side)request.value, request.verb == EDIT_GROW ? 1 : -1);
        return true;
    case EDIT_METHOD:
    case EDIT_RATE:
        field_adjust(editor, request);
        return true;
    case EDIT_STOP:
        answer_stop(&editor->answer, &editor->document);
        return true;
    case EDIT_ASK:
        ask(editor);
        return true;
    case EDIT_REMOVE:
        remove_chosen(editor);
        return true;
    case EDIT_CANCEL:
        document_cancel_step(&editor->document);
        editor_refresh(editor);
        return false;
    default:
        return false;
    }
}

Request editor_request(Editor *editor, Request request) {
    Verb verb = request.verb;
    Tray before = editor->tray;
    tool_release(editor);
    notice_clear(editor->game->notice);
    if (before != TRAY_WORDS || (verb != EDIT_CANCEL && verb != EDIT_REMOVE)) {
        document_end_step(&editor->document);
        editor->tray = before == TRAY_WORDS ? TRAY_USUAL : before;
    }
    if (carry_out_in_tray(editor, request)) {
        return NO_REQUEST;
    }
    Tray tray = verb == EDIT_TOOLS  ? TRAY_TOOLS
                : verb == EDIT_MORE ? TRAY_MORE
                : verb == EDIT_SIZE ? TRAY_SIZE
                                    : TRAY_USUAL;
    editor_open_tray(editor, tray == before ? TRAY_USUAL : tray);
    switch (verb) {
    case EDIT_TOOL:
        editor->tool = request.value;
        break;
    case EDIT_PREVIOUS_TOOL:
    case EDIT_NEXT_TOOL:
        editor->tool = wrap(editor->tool + (verb == EDIT_NEXT_TOOL ? 1 : -1), TOOL_COUNT);
        break;
    case EDIT_NAME:
        words_begin(editor, "name", editor_level(editor)->name);
        break;
    case EDIT_HINT:
        words_begin(editor, "hint", editor_level(editor)->hint);
        break;
    case EDIT_SAVE:
    case EDIT_COPY:
        editor_save(editor, verb == EDIT_COPY);
        break;
    case EDIT_SEND:
        return send(editor, request);
    case EDIT_LEAVE:
        return leave(editor);
    default:
        break;
    }
    return request;
}
