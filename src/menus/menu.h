/* The menus that stand in front of the game. Each is a column of widgets. */
#pragma once

#include "game/hud.h"

typedef struct Menu {
    Game *game; /* set it, and leave the rest zero */
    MenuId id;
    struct {
        MenuId id;
        Request focus;
    } under[MENU_COUNT]; /* those that Back goes to */
    int depth;

    const char *title, *footer; /* as last described */
    Rect frame;

    int chapter;    /* that Rooms shows */
    Path room;      /* of one's own, that has been picked */
    bool is_doomed; /* it waits for a second word, in another place, to be deleted for good */
    int binding;    /* the button that the next key is for, or -1; no hotkey works meanwhile */
} Menu;

/* With `over`, Back leads to the one that is open. */
void menu_open(Menu *menu, Ui *ui, MenuId id, bool over);

/* False if there is no menu to go back to. */
bool menu_back(Menu *menu, Ui *ui);

void menu_describe(Menu *menu, Ui *ui);
Request menu_handle(Menu *menu, Ui *ui, const Event *event);
void menu_draw(Canvas *canvas, const Menu *menu, const Ui *ui);

/* What each menu is made of. */
typedef struct MenuKind {
    void (*fill)(Menu *menu, Ui *ui);
    void (*draw)(Canvas *canvas, const Menu *menu, const Ui *ui); /* what is no row; may be NULL */
    double width, heading; /* px of the rows, and above them */
    double beside;         /* px to their right */
} MenuKind;

extern const MenuKind pause_menu, rooms_menu, room_menu, send_menu, options_menu, keys_menu;

/* options.c. The first carries out the requests that only its rows make. The second
 * takes the key that is being waited for. */
void options_request(Menu *menu, Request request);
void options_bind(Menu *menu, const Event *event);

/* rooms.c: shows a chapter, with the focus on one of its rooms if that is not NO_ROOM. */
void rooms_turn_to(Menu *menu, Ui *ui, int chapter, int room);

/* ending.c: what follows the last room, this many seconds in. */
#define ENDING_SECONDS 8.0
void ending_draw(Canvas *canvas, const Game *game, double seconds);
