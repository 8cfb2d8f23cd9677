/* The pause menu and the pages behind it, by keyboard, gamepad or mouse. */
#pragma once

#include "scenes/play.h"

typedef struct Menu {
    Play *play;
    bool awaiting_key; /* for the button on the current row */
    bool nested;       /* this page was opened from the pause menu, so Back goes there */
} Menu;

void menu_handle(Menu *menu, const Event *event);
void menu_draw(Menu *menu);
