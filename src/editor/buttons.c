/* The editor's widgets: the tray at the bottom, the bar at the top, and the line of status. */
#include "editor/editor.h"

enum { TALL_BUTTON = 34 }; /* for a finger, or a picture with its name */

static int tray_rows(const Editor *editor) {
    return editor->tray == TRAY_TOOLS ? 4 : editor->tray == TRAY_MORE ? 5 : 1;
}

/* A page's own buttons stay a finger's size. But the tools keep their pictures, and fill a picture
   that may be tiny. */
static double row_height(const Editor *editor) {
    if (editor_is_touched(editor) && IN_BROWSER) {
        return editor->tray == TRAY_TOOLS ? (SCREEN_HEIGHT - STATUS_HEIGHT) / 4.0 : 0;
    }
    return editor_is_touched(editor) || editor->tray == TRAY_TOOLS ? TALL_BUTTON : TRAY_HEIGHT;
}

double editor_top(const Editor *editor) {
    return SCREEN_HEIGHT - tray_rows(editor) * row_height(editor) - STATUS_HEIGHT;
}

static Widget *add(const Editor *editor, Ui *ui, Verb verb) {
    const Document *document = &editor->document;
    Widget *button = ui_command(ui, verb);
    button->key = editor->tray == TRAY_WORDS ? NULL : button->key;
    button->lit = (verb == EDIT_BOX && editor->box) || (verb == EDIT_ZOOM && editor->zoom > 1);
    button->dim =
        (verb == EDIT_UNDO && document->current == 0 && !document->step.level) ||
        (verb == EDIT_REDO && document->current == document->count - 1) ||
        (verb == EDIT_REVERT && !(document->saved_bytes && document_is_unsaved(document))) ||
        (verb == EDIT_DELETE && !(editor_is_on_own_room(editor) && *document->path.text)) ||
        (editor->answer.solver && verb != EDIT_STOP && button->focusable);
    return button;
}

/* The list ends with DO_NOTHING. */
static void add_all(const Editor *editor, Ui *ui, const Verb *list) {
    for (; *list; list++) {
        add(editor, ui, *list);
    }
}

#define ADD(...) add_all(editor, ui, (const Verb[]){__VA_ARGS__, DO_NOTHING})

static void add_tools(const Editor *editor, Ui *ui) {
    for (int i = 0; i < TOOL_COUNT; i++) {
        Widget *tool = ui_add(ui, ASK(EDIT_TOOL, i), "%s", tool_kinds[i].name);
        tool->lit = i == editor->tool;
        tool->icon = tool_draw;
        tool->which = i;
    }
}

static void fill_tray(const Editor *editor, Ui *ui) {
    static const char *const sides[SIDE_COUNT] = {"Left", "Right", "Top", "Bottom"};
    switch (editor->tray) {
    case TRAY_USUAL:
        if (editor_is_touched(editor)) {
            Widget *tools = add(editor, ui, EDIT_TOOLS);
            tools->icon = tool_draw;
            tools->which = editor->tool;
            ADD(EDIT_ZOOM, EDIT_UNDO, EDIT_PLAY, EDIT_PLAY_HERE, EDIT_ASK, EDIT_SAVE, EDIT_SEND,
                EDIT_MORE);
        } else {
            add_tools(editor, ui);
        }
        break;
    case TRAY_TOOLS:
        add_tools(editor, ui);
        ADD(EDIT_BOX);
        break;
    case TRAY_MORE:
        ADD(EDIT_NAME, EDIT_HINT, EDIT_SIZE, EDIT_EVENING, EDIT_TOOLS, EDIT_BOX, EDIT_UNDO,
            EDIT_REDO, EDIT_ZOOM, EDIT_PLAY, EDIT_PLAY_HERE, EDIT_ASK, EDIT_SAVE, EDIT_COPY,
            EDIT_REVERT, EDIT_SEND, EDIT_NEW, EDIT_ROOMS, EDIT_DELETE, EDIT_LEAVE);
        break;
    case TRAY_SIZE:
        for (int side = 0; side < SIDE_COUNT; side++) {
            ui_add(ui, ASK(EDIT_SHRINK, side), "%s " KEY("−"), sides[side])->repeats = true;
            ui_add(ui, ASK(EDIT_GROW, side), "%s " KEY("+"), sides[side])->repeats = true;
        }
        ADD(EDIT_DONE);
        break;
    case TRAY_FIELD:
        ui_add(ui, ASK(EDIT_METHOD, 0), KEY("%s") " ▶",
               methods[editor_level(editor)->fields[editor->chosen].method].name);
        ui_add(ui, ASK(EDIT_RATE, -1), "Lower rate")->repeats = true;
        ui_add(ui, ASK(EDIT_RATE, 1), "Higher rate")->repeats = true;
        ADD(EDIT_REMOVE, EDIT_DONE);
        break;
    case TRAY_WORDS:
        ADD(EDIT_DONE, EDIT_REMOVE, EDIT_CANCEL);
        break;
    case TRAY_ANSWER:
        ADD(editor->answer.solver ? EDIT_STOP : EDIT_DONE, EDIT_PLAY, EDIT_SAVE, EDIT_SEND);
        break;
    }
}

static void add_bar(const Editor *editor, Ui *ui) {
    static const struct {
        Verb verb;
        double width;
    } bar[] = {{EDIT_MORE, 50}, {EDIT_SEND, 41}, {EDIT_SAVE, 41}, {EDIT_ASK, 97},
               {EDIT_PLAY, 39}, {EDIT_REDO, 41}, {EDIT_UNDO, 41}};
    SET_PEN(ui, .look = LOOK_FACE, .area = {SCREEN_WIDTH, 0, 0, BAR_HEIGHT}, .ink = INK_NIGHT);
    for (int i = 0; i < COUNT(bar); i++) {
        add(editor, ui_leftwards(ui, bar[i].width), bar[i].verb);
    }
    Widget *title = add(editor, ui_leftwards(ui, ui->pen.area.x), EDIT_NAME); /* draw.c writes it */
    title->label = "";
    title->key = NULL;
}

static const char *answer_words(const Editor *editor) {
    const Answer *answer = &editor->answer;
    if (answer->solver) {
        return document_run(&editor->document) ? "{There is a way.} Looking for a quicker one…"
                                               : "Looking for a way…";
    }
    switch (answer->report.verdict) {
    case VERDICT_NO_EXIT:
        return "{It cannot be beaten:} it has no exit. Place one with the Exit tool";
    case VERDICT_WALLED_OFF:
        return "{It cannot be beaten:} rock walls the exit off from the start";
    case VERDICT_NO_MEMORY:
        return "{No answer:} the search ran out of memory";
    default:
        return answer->report.done
                   ? "{No way was found.} There may still be one: beat it yourself to prove it"
                   : "{Stopped} before a way was found. There may well be one";
    }
}

static Phrase medal_times(int64_t par_ns) {
    Phrase words = phrase(KEY("It can be beaten") ", in " VALUE("%s") ".", time_text(par_ns).text);
    for (Medal medal = MEDAL_GOLD; medal > NO_MEDAL; medal--) {
        phrase_add(&words, "   %s " VALUE("%s"), medal_names[medal],
                   time_text(medal_time_ns(par_ns, medal)).text);
    }
    return words;
}

Phrase editor_status(const Editor *editor) {
    const Level *level = editor_level(editor);
    const Widget *button = editor->drag.active ? NULL : ui_pointed(editor->ui);
    button = button || editor_is_touched(editor) ? button : ui_focused(editor->ui);
    const ToolKind *tool =
        &tool_kinds[button && button->request.verb == EDIT_TOOL ? button->request.value
                                                                : editor->tool];
    int64_t par_ns = document_base(&editor->document)->par_ns;
    if (editor->tray == TRAY_WORDS) {
        return phrase("Type the " KEY("%s"), editor->words.key);
    }
    if (editor->tray == TRAY_ANSWER) {
        return par_ns > 0 && !editor->answer.solver
                   ? medal_times(par_ns)
                   : game_spell(editor->game, answer_words(editor));
    }
    if (button && button->hint) {
        return phrase("%s", button->hint);
    }
    if (editor->tray == TRAY_SIZE) {
        return phrase("The room is " KEY("%d × %d") " tiles. The screen shows 30 × 17%s",
                      level->width, level->height,
                      level_has_exit(level) ? "" : ". " KEY("It has no exit"));
    }
    if (editor->tray == TRAY_FIELD) {
        const Field *field = &level->fields[editor->chosen];
        return phrase(KEY("%s at %g fps") ": %s. Drag a corner to resize it",
                      methods[field->method].name, field->fps, field_effect_word(field));
    }
    return phrase(KEY("%s") "  %s", tool->name, tool->help);
}

void editor_describe(const Editor *editor, Ui *ui) {
    double height = row_height(editor);
    ui->layout = "editor";
    SET_PEN(ui, .style = editor->tray == TRAY_WORDS ? "field" : NULL);
    ui_add(ui, ASK(EDIT_DONE, 0), "%s", editor->words.sign.text);
    int first = ui->count;
    SET_PEN(ui, .focusable = editor->tray, .look = height > 0 ? LOOK_FACE : LOOK_NONE,
            .ink = INK_PLUM, .style = "row");
    fill_tray(editor, ui);
    int columns = (ui->count - first) / tray_rows(editor);
    int width = SCREEN_WIDTH / columns;
    int margin = (SCREEN_WIDTH - width * columns) / 2;
    ui->columns = tray_rows(editor) > 1 ? columns : 1;
    for (int i = 0; first + i < ui->count; i++) {
        int row = i / columns;
        ui->list[first + i].area =
            (Rect){margin + i % columns * width, editor_top(editor) + STATUS_HEIGHT + row * height,
                   width, height};
    }
    if (!editor_is_touched(editor)) {
        add_bar(editor, ui);
    }
    SET_PEN(ui, .look = LOOK_TEXT, .area = {4, editor_top(editor), 2 * SCREEN_WIDTH, STATUS_HEIGHT},
            .ink = INK_MIST, .style = "note");
    ui_add(ui, NO_REQUEST, "%s", editor_status(editor).text);
}
