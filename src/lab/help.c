#include "lab/help.h"

enum { PANEL_LEFT = 36, PANEL_WIDTH = SCREEN_WIDTH - 2 * PANEL_LEFT, MARGIN = 10, GAP = 5 };

static const char *const keys[] = {KEY("1") " to " KEY("8") " turn the page",
                                   KEY("P") " pause",
                                   KEY("O") " go on by 1/60 s",
                                   KEY("M") " next method",
                                   KEY("Shift+M") " the one before",
                                   KEY("Backspace") " back to steady",
                                   KEY("F") " this window's frame cap",
                                   KEY("Tab") " the game",
                                   KEY("H") " or " KEY("Esc") " close this"};

/* Returns their height. With a `room` of 0 they are only measured. */
static double draw_paragraphs(const Page *page, Canvas *canvas, double top, double room) {
    double height = 0;
    for (int i = 0; i < COUNT(page->help) && page->help[i]; i++) {
        Rect area = {PANEL_LEFT + MARGIN, top + height, PANEL_WIDTH - 2 * MARGIN, room};
        height += text_wrapped(canvas, area, INK_MIST, page->help[i]) + GAP;
    }
    return height;
}

void lab_help_draw(const Page *page, Canvas *canvas) {
    enum { COLUMNS = 3, ROWS = COUNT(keys) / COLUMNS, COLUMN_WIDTH = 132, TITLE_HEIGHT = 24 };
    double text_height = draw_paragraphs(page, canvas, 0, 0);
    int height = TITLE_HEIGHT + (int)text_height + GAP + ROWS * LINE_HEIGHT + MARGIN;
    int top = (SCREEN_HEIGHT - height) / 2;
    double keys_top = top + TITLE_HEIGHT + text_height + GAP;
    canvas_tint(canvas, WHOLE_SCREEN, INK_NIGHT, 0.7);
    canvas_panel(canvas, (Rect){PANEL_LEFT, top, PANEL_WIDTH, height});
    text_left(canvas, PANEL_LEFT + MARGIN, top + 8, INK_GOLD, "%s: " VALUE("%s"), page->name,
              page->idea);
    draw_paragraphs(page, canvas, top + TITLE_HEIGHT, text_height);
    canvas_fill(canvas, (Rect){PANEL_LEFT + MARGIN, keys_top - 4, PANEL_WIDTH - 2 * MARGIN, 1},
                INK_PLUM);
    for (int i = 0; i < COUNT(keys); i++) {
        int column = i / ROWS;
        text_left(canvas, PANEL_LEFT + MARGIN + column * COLUMN_WIDTH,
                  keys_top + i % ROWS * LINE_HEIGHT, INK_MIST, "%s", keys[i]);
    }
}
