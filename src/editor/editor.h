/* The room editor. Its only model is the level's text, in a Document: every stroke makes a new
 * text, which is read like any level file, so what is on the screen can always be played and saved.
 *
 * input.c turns keys and the pointer into strokes and requests, and editor.c carries those requests
 * out. tools.c is what happens on the grid, buttons.c is the widgets, and room_file.c opens and
 * saves. */
#pragma once

#include "editor/answer.h"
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
/* clang-format off */
typedef enum Tray { TRAY_USUAL, TRAY_TOOLS, TRAY_MORE, TRAY_SIZE, TRAY_FIELD, TRAY_WORDS, TRAY_ANSWER } Tray;
/* clang-format on */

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
    Game *game; /* set both, and leave the rest zero */
    Ui *ui;

    Document document;
    Problem refusal; /* of the latest edit */
    bool keep_failed;
    int64_t told_par_ns; /* the room's time as the player last knew it */
    Answer answer;
    const Level *came_from; /* of the room that was being played */

    int tool; /* its place in the palette */
    bool box;
    Cell cursor;
    Drag drag;
    Tray tray;

    int chosen; /* the field or sign that the tray is about */
    Words words;
    Point mouse; /* on the screen */
    int pressed; /* the key that may repeat: not one that is still held from playing */

    Point camera; /* the point of the room at the top left of the screen */
    int zoom;
    double spread; /* of a pinch that has yet to change that */
    bool follows_ghost;
    int64_t time_ns, kept_ns;
    Run still;      /* the room as it is at the start, to draw */
    Trail path;     /* of the player's latest try */
    Trail jumps[2]; /* from the cursor, to the left and to the right */
    double jump_height;
} Editor;

static inline const Level *editor_level(const Editor *editor) {
    return document_level(&editor->document);
}

static inline Point under_mouse(const Editor *editor) {
    return (Point){editor->camera.x + editor->mouse.x / editor->zoom,
                   editor->camera.y + editor->mouse.y / editor->zoom};
}

static inline bool editor_is_touched(const Editor *editor) {
    return editor->game->keys->device == DEVICE_TOUCH;
}

/* input.c */
Request editor_handle(Editor *editor, const Event *event);
void editor_update(Editor *editor, int64_t dt_ns);

/* editor.c */
/* Does the editor's part of a request, and returns what is left for the app. */
Request editor_request(Editor *editor, Request request);

/* The room with its start at the cursor, or as it is; NULL, with the reason said, if it cannot be
 * played from there. The game's rooms keep it. */
const Level *editor_trial(Editor *editor, bool from_cursor);

/* Takes the path of the game's attempt at that, and its run if it beat the room. */
void editor_end_trial(Editor *editor);

/* Makes the level the next version, or with NULL says `refusal`. Returns whether it did. */
bool editor_change(Editor *editor, Level *level);
bool editor_set_line(Editor *editor, const Level *level, const char *key, int index,
                     const char *value);

/* Says what went with a change that was aimed at something else. False if nothing did. */
bool editor_say_losses(const Editor *editor, const Level *before);

/* Call after the document has changed. */
void editor_refresh(Editor *editor);

void editor_open_tray(Editor *editor, Tray tray);
void editor_scroll(Editor *editor, Point by);
void editor_zoom(Editor *editor, int zoom);

/* Our own words, with their {keys} spelled. */
void editor_say(const Editor *editor, const char *text);

/* tools.c */
void tool_press(Editor *editor, bool by_key, bool erases);
void tool_move_cursor(Editor *editor, Cell cell);
void tool_release(Editor *editor);
void field_adjust(Editor *editor, Request request);
void words_begin(Editor *editor, const char *key, const char *text);
void words_type(Editor *editor, const Event *event);
void words_replace(Editor *editor, const char *text);

/* The cell in which one would stand at the cursor: it, or the first empty one above it. */
Cell standing_cell(const Editor *editor);

/* buttons.c */
enum { STATUS_HEIGHT = 12, TRAY_HEIGHT = 21, MOST_ZOOM = 3 };
void editor_describe(const Editor *editor, Ui *ui);

/* Of the status line, which stands on the tray. */
double editor_top(const Editor *editor);

/* What that says. */
Phrase editor_status(const Editor *editor);

/* room_file.c. Each says what happened. */

/* Opens one of the game's rooms. With NO_ROOM it goes on with the latest unsaved work, or else
 * begins a new room. `path` instead names a file, which need not exist. */
bool editor_open(Editor *editor, int room, const char *path);
bool editor_new(Editor *editor);

/* With `copy`, among the player's own rooms. */
void editor_save(Editor *editor, bool copy);
void editor_revert(Editor *editor);

/* Which of the game's rooms it is, or NO_ROOM. */
int editor_room(Editor *editor);
bool editor_is_on_own_room(const Editor *editor);

/* Once a frame: stores what has changed here, and takes what has changed elsewhere. */
void editor_tend_files(Editor *editor);

/* False if the room is not stored. A failure is said once, however often it is tried again. */
bool editor_keep(Editor *editor);
bool editor_close(Editor *editor); /* false if work was lost */

/* draw.c and draw_room.c */
void editor_draw_room(Canvas *canvas, const Editor *editor);
void editor_draw(Canvas *canvas, const Editor *editor);
void tool_draw(Canvas *canvas, Point middle, int place);
