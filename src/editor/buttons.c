/* What can be asked of the editor, with its keys, and where its buttons are. */
#include "editor/editor.h"

#include <stdarg.h>

const VerbKind verb_kinds[EDIT_COUNT] = {
    [EDIT_PREVIOUS_TOOL] = {"Previous tool", "The tool to the left", "Q", .symbol = SDLK_q},
    [EDIT_NEXT_TOOL] = {"Next tool", "The tool to the right", "W", .symbol = SDLK_w,
                        .pad = PAD_SHOULDER},
    [EDIT_TOOLS] = {"Tools", "Every tile and tool, by name", "Tab", .symbol = SDLK_TAB,
                    .pad = PAD_Y},
    [EDIT_BOX] = {"Fill boxes", "A drag fills a rectangle. So does one with Shift held", "F",
                  .symbol = SDLK_f},
    [EDIT_UNDO] = {"Undo", "Take back the last change", "Z", .symbol = SDLK_z},
    [EDIT_REDO] = {"Redo", "Make that change again", "Y", .symbol = SDLK_y},
    [EDIT_PLAY] = {"Play", "Play the room from its start", "P", .symbol = SDLK_p},
    [EDIT_PLAY_HERE] = {"Play from cursor", "Play the room from the cursor", "Enter",
                        .symbol = SDLK_RETURN, .pad = PAD_BACK},
    [EDIT_ASK] = {"Can it be beaten?", "The solver looks for a way, which sets the medal times",
                  "B", .symbol = SDLK_b},
    [EDIT_SAVE] = {"Save", "Save the room as a .level file", "S", .symbol = SDLK_s},
    [EDIT_SEND] = {"Send", "Save the room, and send it to a friend with its medals", "L",
                   .symbol = SDLK_l},
    [EDIT_MORE] = {"More", "The name, the hint, the size, a new room, and the way out", "Esc",
                   .symbol = SDLK_ESCAPE, .pad = PAD_START},
    [EDIT_NAME] = {"Name", "The room's name, which is shown at the top", "N", .symbol = SDLK_n},
    [EDIT_HINT] = {"Hint", "A line that is shown as the room begins", "I", .symbol = SDLK_i},
    [EDIT_SIZE] = {"Size", "Add or take away columns and rows", "R", .symbol = SDLK_r},
    [EDIT_EVENING] = {"Time of day", "It sets the sky, the rock and the music", "T",
                      .symbol = SDLK_t},
    [EDIT_NEW] = {"New room", .help = "Begin again from nothing. This room is kept"},
    [EDIT_COPY] = {"Save a copy",
                   .help = "Save it under My rooms as a new file, and go on with that"},
    [EDIT_LEAVE] = {"Leave", .help = "Back to the game. Unsaved work is kept for next time"},
    [EDIT_REMOVE] = {"Remove", NULL, "Del", .symbol = SDLK_DELETE},
    [EDIT_STOP] = {.label = "Stop"},
    [EDIT_CANCEL] = {.label = "Cancel"},
    [EDIT_DONE] = {.label = "Done"},
};

enum { TALL_BUTTON = 34 }; /* for a finger, or a picture with its name */

PRINTF_LIKE(3) static Button *add_as(Layout *layout, Order order, const char *format, ...) {
    Button *button = &layout->list[layout->count++];
    button->order = order;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(button->label, sizeof button->label, format, arguments);
    va_end(arguments);
    return button;
}

static Button *add(Layout *layout, const Editor *editor, EditVerb verb) {
    const VerbKind *kind = &verb_kinds[verb];
    const Document *document = &editor->document;
    bool keyed =
        kind->key && editor->game->keys->device == DEVICE_KEYBOARD && editor->tray != TRAY_WORDS;
    Button *button = add_as(layout, (Order){verb, 0}, keyed ? "{%s} %s" : "%s%s",
                            keyed ? kind->key : "", kind->label);
    button->lit = verb == EDIT_BOX && editor->box;
    button->dim = (verb == EDIT_UNDO && document->current == 0 && !document->step.level) ||
                  (verb == EDIT_REDO && document->current == document->count - 1);
    return button;
}

/* The list ends with EDIT_NONE. */
static void add_all(Layout *layout, const Editor *editor, const EditVerb *verbs) {
    for (; *verbs; verbs++) {
        add(layout, editor, *verbs);
    }
}

#define ADD(...) add_all(layout, editor, (const EditVerb[]){__VA_ARGS__, EDIT_NONE})

static void add_tools(Layout *layout, const Editor *editor, bool named) {
    for (int i = 0; i < TOOL_COUNT; i++) {
        add_as(layout, (Order){EDIT_TOOL, i}, "%s", named ? tool_kinds[i].name : "")->lit =
            i == editor->tool;
    }
}

static void add_sizes(Layout *layout) {
    static const char *const sides[SIDE_COUNT] = {"Left", "Right", "Top", "Bottom"};
    for (int side = 0; side < SIDE_COUNT; side++) {
        add_as(layout, (Order){EDIT_SHRINK, side}, "%s " KEY("−"), sides[side]);
        add_as(layout, (Order){EDIT_GROW, side}, "%s " KEY("+"), sides[side]);
    }
}

/* Returns the most columns that the tray should have. */
static int fill_tray(Layout *layout, const Editor *editor) {
    const Level *level = editor_level(editor);
    bool touched = editor_is_touched(editor);
    switch (editor->tray) {
    case TRAY_USUAL:
        if (touched) {
            add_as(layout, (Order){EDIT_TOOLS, 0}, "Tools");
            ADD(EDIT_UNDO, EDIT_PLAY, EDIT_PLAY_HERE, EDIT_ASK, EDIT_SAVE, EDIT_SEND, EDIT_MORE);
        } else {
            add_tools(layout, editor, false);
        }
        break;
    case TRAY_TOOLS:
        add_tools(layout, editor, true);
        ADD(EDIT_BOX);
        return 6;
    case TRAY_MORE:
        ADD(EDIT_NAME, EDIT_HINT, EDIT_SIZE, EDIT_EVENING, EDIT_TOOLS, EDIT_BOX, EDIT_UNDO,
            EDIT_REDO, EDIT_PLAY, EDIT_PLAY_HERE, EDIT_ASK, EDIT_SEND, EDIT_SAVE, EDIT_COPY,
            EDIT_NEW, EDIT_LEAVE);
        return 4;
    case TRAY_SIZE:
        add_sizes(layout);
        ADD(EDIT_DONE);
        break;
    case TRAY_FIELD:
        add_as(layout, (Order){EDIT_METHOD, 1}, KEY("%s") " ▶",
               methods[level->fields[editor->chosen].method].name);
        add_as(layout, (Order){EDIT_RATE, -1}, "Lower rate");
        add_as(layout, (Order){EDIT_RATE, 1}, "Higher rate");
        ADD(EDIT_REMOVE, EDIT_DONE);
        break;
    case TRAY_WORDS:
        ADD(EDIT_DONE, EDIT_REMOVE, EDIT_CANCEL);
        break;
    case TRAY_ANSWER:
        if (editor->answer.solver) {
            ADD(EDIT_STOP);
        } else {
            ADD(EDIT_DONE, EDIT_PLAY, EDIT_SAVE, EDIT_SEND);
        }
        break;
    }
    return layout->count;
}

static void add_bar(Layout *layout, const Editor *editor) {
    static const struct {
        EditVerb verb;
        double width;
    } bar[] = {{EDIT_MORE, 50}, {EDIT_SEND, 41}, {EDIT_SAVE, 41}, {EDIT_ASK, 97},
               {EDIT_PLAY, 39}, {EDIT_REDO, 41}, {EDIT_UNDO, 41}};
    double x = SCREEN_WIDTH;
    for (int i = 0; i < COUNT(bar); i++) {
        x -= bar[i].width;
        add(layout, editor, bar[i].verb)->area = (Rect){x, 0, bar[i].width, BAR_HEIGHT};
    }
    add_as(layout, (Order){EDIT_NAME, 0}, "%s", "")->area = (Rect){0, 0, x, BAR_HEIGHT};
}

Layout editor_layout(const Editor *editor) {
    Layout layout = {.count = 0};
    bool touched = editor_is_touched(editor);
    bool in_page = touched && IN_BROWSER; /* whose own buttons stay a finger's size */
    int columns = fill_tray(&layout, editor);
    int rows = (layout.count + columns - 1) / columns;
    int width = SCREEN_WIDTH / columns;
    int margin = (SCREEN_WIDTH - width * columns) / 2;
    double height = touched || editor->tray == TRAY_TOOLS ? TALL_BUTTON : TRAY_HEIGHT;
    if (in_page) { /* The tools keep their pictures, and fill a picture that may be tiny. */
        layout.in_page = editor->tray != TRAY_TOOLS;
        height = layout.in_page ? 0 : (double)(SCREEN_HEIGHT - STATUS_HEIGHT) / rows;
    }
    layout.columns = columns;
    layout.in_tray = layout.count;
    layout.top = SCREEN_HEIGHT - rows * height - STATUS_HEIGHT;
    for (int i = 0; i < layout.count; i++) {
        int row = i / columns;
        layout.list[i].area = (Rect){margin + i % columns * width,
                                     layout.top + STATUS_HEIGHT + row * height, width, height};
    }
    if (!touched) {
        add_bar(&layout, editor);
    }
    return layout;
}

const Button *button_at(const Layout *layout, Point point) {
    for (const Button *button = layout->list; button < layout->list + layout->count; button++) {
        if (rect_contains(button->area, point)) {
            return button;
        }
    }
    return NULL;
}
