/* The scenes that stand in front of the game, and the list of rows that most of them are. */
#pragma once

#include "platform/events.h"
#include "scenes/scene.h"

/* All zero is freshly opened. */
typedef struct Menu {
    int row, top;
    int64_t opened_ns;
    bool awaiting_key; /* the next key is for it, and no hotkey works */
} Menu;

typedef struct MenuScene {
    void (*open)(Menu *menu, Shared *shared); /* may be NULL */
    Transition (*handle)(Menu *menu, Shared *shared, const Event *event);
    void (*draw)(const Menu *menu, const Shared *shared, Canvas *canvas);
    bool hides_game;
} MenuScene;

extern const MenuScene pause_menu, room_menu, options_menu, help_page, ending_scene;

typedef struct List {
    const char *title, *footer;
    int rows;
    double width, heading; /* px */
} List;

Rect list_frame(const List *list);
Rect list_row(const List *list, int row);

/* Moves the choice by key, gamepad or mouse. A click on a row comes back as `confirm`. */
Navigation list_handle(const List *list, Menu *menu, const Event *event);

/* Draws all but what is in the rows. */
void list_draw(const List *list, const Menu *menu, Canvas *canvas);

void list_highlight(Canvas *canvas, Rect row);

static inline Ink list_ink(const Menu *menu, int row) {
    return row == menu->row ? INK_GOLD : INK_CREAM;
}
