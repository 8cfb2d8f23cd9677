/* The menus that stand in front of the game. Each is a list of rows, which is made again after
 * every change, and a row that is chosen becomes a Request. */
#pragma once

#include "game/hud.h"

typedef struct Row {
    char label[MAX_LABEL + 16];
    char value[96];  /* at its right, or "" */
    Request request; /* when it is chosen. With no verb, the menu's `choose` gets the value. */
    bool adjusts;    /* left and right step its value */
    Medal medal;
} Row;

typedef struct Menu {
    Game *game; /* set it, and leave the rest zero */
    MenuId id;
    int pause_row; /* where it was opened from in the pause menu, or -1 */

    const char *title, *footer;
    Row rows[MAX_ROOMS + 1];
    int count;
    int row, top; /* the chosen one, and the first that is shown */

    int chapter; /* that Rooms shows */
    int binding; /* the button that the next key is for, or -1; no hotkey works meanwhile */
} Menu;

void menu_open(Menu *menu, MenuId id, bool from_pause);

/* Makes the rows again. */
void menu_refresh(Menu *menu);

Request menu_handle(Menu *menu, const Event *event);

/* Chooses a row, or with a direction of -1 steps its value backwards. */
Request menu_choose(Menu *menu, int row, int direction);
Request menu_back(Menu *menu);

void menu_draw(Canvas *canvas, const Menu *menu);

/* What each menu is made of. */
typedef struct MenuKind {
    void (*fill)(Menu *menu);
    void (*choose)(Menu *menu, int value, int direction);       /* for the rows that have no verb */
    void (*draw)(Canvas *canvas, const Menu *menu, Rect frame); /* what is not a row; may be NULL */
    double width, heading;                                      /* px of the rows, and above them */
    double beside;                                              /* px to their right */
} MenuKind;

extern const MenuKind pause_menu, rooms_menu, send_menu, options_menu, keys_menu;

Row *menu_add(Menu *menu, Request request, const char *format, ...) PRINTF_LIKE(3);

/* options.c: takes the key that is being waited for. */
void options_bind(Menu *menu, const Event *event);

/* The room's own name, or else its file's. */
const char *room_title(Rooms *rooms, int room);

/* ending.c: what follows the last room, this many seconds in. */
#define ENDING_SECONDS 8.0
void ending_draw(Canvas *canvas, const Game *game, double seconds);
