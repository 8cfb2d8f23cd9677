/* The editor in the rig, worked by its buttons and by the cells of its grid. */
#pragma once

#include "platform/file.h"
#include "rig.h"

#include <string.h>

static inline Editor *editor(void) {
    return &rig.app->editor;
}

static inline const Level *room(void) {
    return editor_level(editor());
}

static inline const char *scratch_text(const char *name) {
    return file_text(scratch_path(name).text);
}

static inline bool scratch_has(const char *name) {
    return file_exists(scratch_path(name).text);
}

static inline void edit_text(const char *text) {
    scratch_write("mine.level", text);
    rig_open("edit @mine.level");
}

/* `which` is SDL_TOUCH_MOUSEID for a finger. */
static inline void pointer(Uint32 type, Uint8 button, Uint32 which, Point at) {
    SDL_Event event = {.button = {.type = type, .which = which, .button = button}};
    event.button.x = (int)(2 * at.x);
    event.button.y = (int)(2 * at.y);
    if (type == SDL_MOUSEMOTION) {
        event.motion = (SDL_MouseMotionEvent){type, .which = which, .x = (int)(2 * at.x),
                                              .y = (int)(2 * at.y)};
    }
    rig_push(event);
    rig_wait(10);
}

static inline Point on_screen(int column, int row) {
    return (Point){(cell_middle(column) - editor()->camera.x) * editor()->zoom,
                   (cell_middle(row) - editor()->camera.y) * editor()->zoom};
}

static inline void hover(int column, int row) {
    pointer(SDL_MOUSEMOTION, 0, 0, on_screen(column, row));
}

static inline void drag_with(Uint8 button, Cell from, Cell to) {
    pointer(SDL_MOUSEBUTTONDOWN, button, 0, on_screen(from.column, from.row));
    hover(to.column, to.row);
    pointer(SDL_MOUSEBUTTONUP, button, 0, on_screen(to.column, to.row));
}

static inline void drag(int column, int row, int to_column, int to_row) {
    drag_with(SDL_BUTTON_LEFT, (Cell){column, row}, (Cell){to_column, to_row});
}

static inline void dab(int column, int row) {
    drag(column, row, column, row);
}

/* Presses the button with these words in its label, or the tool of that name. */
static inline void push(const char *words) {
    Uint32 which = editor_is_touched(editor()) ? SDL_TOUCH_MOUSEID : 0;
    Rect area = rig_widget(words)->area;
    pointer(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, which, (Point){area.x + 4, area.y + 4});
    pointer(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, which, (Point){area.x + 4, area.y + 4});
}

static inline int64_t par_ns(void) {
    return document_base(&editor()->document)->par_ns;
}

/* Handed over directly, since SDL versions differ on whether text can be pushed. */
static inline void type_text(const char *text) {
    Event event = {.kind = EVENT_TEXT, .time_ns = rig.now_ns};
    SDL_strlcpy(event.text, text, sizeof event.text);
    app_handle(rig.app, event);
    rig_wait(10);
}

static inline void wait_for_the_answer(void) {
    while (editor()->answer.solver) {
        rig_wait(10);
    }
}

static inline void have_it_solved(void) {
    rig_type("B");
    wait_for_the_answer();
}
