/* The room editor. Its only model is the level's text, in a Document: every stroke makes a new
 * text, which is read like any level file, so what is on the screen can always be played and saved.
 *
 * A key, a click and a tap each become an Order in input.c, which editor.c carries out. tools.c is
 * what happens on the grid, buttons.c is where the buttons are, and room_file.c opens and saves. */
#pragma once

#include "editor/answer.h"
#include "editor/document.h"
#include "editor/edits.h"
#include "game/hud.h"

/* A tool is a Tile, or one of these. */
enum { TOOL_FIELD = TILE_COUNT, TOOL_CHECKPOINT, TOOL_SIGN, TOOL_HAND, TOOL_COUNT };

typedef struct ToolKind {
    int tool;
    int sprite; /* 0 if draw.c has a picture of its own for it */
    const char *name, *help;
} ToolKind;

/* In the palette's order. */
extern const ToolKind tool_kinds[TOOL_COUNT];

/* The buttons along the bottom. Any but the first takes the keys until it is closed. */
typedef enum Tray {
    TRAY_USUAL,
    TRAY_TOOLS,
    TRAY_MORE,
    TRAY_SIZE,
    TRAY_FIELD,
    TRAY_WORDS,
    TRAY_ANSWER
} Tray;

typedef enum EditVerb {
    EDIT_NONE,
    EDIT_TOOL, /* value: its place in the palette */
    EDIT_PREVIOUS_TOOL,
    EDIT_NEXT_TOOL,
    EDIT_TOOLS,
    EDIT_BOX,
    EDIT_UNDO,
    EDIT_REDO,
    EDIT_PLAY,
    EDIT_PLAY_HERE,
    EDIT_ASK,
    EDIT_SAVE,
    EDIT_SEND,
    EDIT_MORE,
    EDIT_NAME,
    EDIT_HINT,
    EDIT_SIZE,
    EDIT_EVENING,
    EDIT_NEW,
    EDIT_COPY,
    EDIT_LEAVE,
    EDIT_GROW, /* value: a Side */
    EDIT_SHRINK,
    EDIT_METHOD,
    EDIT_RATE, /* value: 1 or -1 */
    EDIT_REMOVE,
    EDIT_STOP,
    EDIT_CANCEL,
    EDIT_DONE,
    EDIT_COUNT
} EditVerb;

typedef struct Order {
    EditVerb verb;
    int value;
} Order;

typedef struct VerbKind {
    const char *label, *help;
    const char *key; /* its name, or NULL */
    SDL_Keycode symbol;
    int pad;
} VerbKind;

extern const VerbKind verb_kinds[EDIT_COUNT];

/* A press on the grid that has not been let go. */
typedef struct Drag {
    bool active;
    bool by_key, erases, moved;
    Cell from;
    Point grip; /* where in the room it was pressed */
} Drag;

/* The text that is being typed. */
typedef struct Words {
    const char *key; /* "name", "hint" or "sign" */
    Sign sign;       /* its text serves for all three */
    size_t caret;
} Words;

typedef struct Editor {
    Game *game; /* set it, and leave the rest zero */

    Document document;
    bool draft_failed;
    Answer answer;
    const Level *came_from; /* of the room that was being played */

    int tool; /* its place in the palette */
    bool box;
    Cell cursor;
    Drag drag;
    Tray tray;
    int focus;  /* the button of the tray that the keys are on */
    int chosen; /* the field or sign that the tray is about */
    Words words;
    Point mouse;
    int pressed; /* the key that may repeat: not one that is still held from playing */

    Point camera; /* the point of the room at the top left of the screen */
    bool follows_ghost;
    int64_t time_ns, drafted_ns;
    Run still;      /* the room as it is at the start, to draw */
    Trail path;     /* of the player's latest try */
    Trail jumps[2]; /* from the cursor, to the left and to the right */
    double jump_height;
} Editor;

static inline const Level *editor_level(const Editor *editor) {
    return document_level(&editor->document);
}

static inline bool editor_is_touched(const Editor *editor) {
    return editor->game->keys->device == DEVICE_TOUCH;
}

/* input.c */
Request editor_handle(Editor *editor, const Event *event);
void editor_update(Editor *editor, int64_t dt_ns);

/* editor.c */
Request editor_carry_out(Editor *editor, Order order);

/* The room with its start at the cursor, or as it is; NULL, with the reason said, if it cannot be
 * played from there. The game's rooms keep it. */
const Level *editor_trial(Editor *editor, bool from_cursor);

/* Takes the path of the game's attempt at that, and its run if it beat the room. */
void editor_end_trial(Editor *editor);

/* Makes the level the next version, or with NULL says the problem. Returns whether it did. */
bool editor_change(Editor *editor, Level *level, const Problem *problem);

/* Says what went with a change that was aimed at something else. False if nothing did. */
bool editor_say_losses(const Editor *editor, const Level *before);

/* Call after the document has changed. */
void editor_refresh(Editor *editor);

void editor_open_tray(Editor *editor, Tray tray);
void editor_scroll(Editor *editor, Point by);

/* Our own words, with their {keys} spelled. */
void editor_say(const Editor *editor, const char *text);

/* tools.c */
void tool_press(Editor *editor, bool by_key, bool erases);
void tool_move_cursor(Editor *editor, Cell cell);
void tool_release(Editor *editor);
void field_adjust(Editor *editor, Order order);
void words_begin(Editor *editor, const char *key, const char *text);
void words_type(Editor *editor, const Event *event);
void words_replace(Editor *editor, const char *text);

/* The cell in which one would stand at the cursor: it, or the first empty one above it. */
Cell standing_cell(const Editor *editor);

/* buttons.c */
typedef struct Button {
    Rect area;
    Order order;
    char label[48]; /* "" for a tool's picture alone */
    bool lit, dim;
} Button;

enum { STATUS_HEIGHT = 12, TRAY_HEIGHT = 21, MAX_BUTTONS = 48 };

typedef struct Layout {
    Button list[MAX_BUTTONS]; /* the tray's, and then those in the bar at the top */
    int count, in_tray, columns;
    bool in_page; /* they have no area, since the page shows them */
    double top;   /* of the status line, which stands on the tray */
} Layout;

Layout editor_layout(const Editor *editor);

/* NULL if there is none. */
const Button *button_at(const Layout *layout, Point point);

/* room_file.c. Each says what happened. */

/* Opens one of the game's rooms. With NO_ROOM it goes on with the latest unsaved work, or else
 * begins a new room. `path` instead names a file, which need not exist. */
bool editor_open(Editor *editor, int room, const char *path);
void editor_new(Editor *editor);

/* With `copy`, among the player's own rooms. Returns the room that it now is, or NO_ROOM. */
int editor_save(Editor *editor, bool copy);

/* Once a frame: keeps the draft, and notices a save from elsewhere. */
void editor_tend_files(Editor *editor);
void editor_free(Editor *editor);

/* draw.c and draw_room.c */
void editor_draw_room(Canvas *canvas, const Editor *editor);
void editor_draw(Canvas *canvas, const Editor *editor);

/* What the line over the tray says. */
Phrase editor_status(const Editor *editor);
