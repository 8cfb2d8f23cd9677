#include "scenes/menu.h"

#include "view/text.h"

#include <math.h>

enum { ROW_HEIGHT = 14 };

Rect list_frame(const List *list) {
    double height = list->heading + list->rows * ROW_HEIGHT + 22;
    return (Rect){(SCREEN_WIDTH - list->width) / 2, floor((SCREEN_HEIGHT - height) / 2),
                  list->width, height};
}

Rect list_row(const List *list, int row) {
    Rect frame = list_frame(list);
    return (Rect){frame.x + 8, frame.y + list->heading + row * ROW_HEIGHT, frame.width - 16,
                  ROW_HEIGHT};
}

Navigation list_handle(const List *list, Menu *menu, const Event *event) {
    Navigation navigation = navigation_of(event);
    menu->row = wrap(menu->row + navigation.move, list->rows);
    for (int row = 0; row < list->rows && is_mouse(event); row++) {
        if (rect_contains(list_row(list, row), (Point){event->x, event->y})) {
            menu->row = row;
            navigation.confirm = event->kind == EVENT_MOUSE_DOWN;
        }
    }
    return navigation;
}

void list_highlight(Canvas *canvas, Rect row) {
    canvas_fill(canvas, row, INK_PLUM);
    canvas_fill(canvas, (Rect){row.x, row.y, 2, row.height}, INK_GOLD);
}

void list_draw(const List *list, const Menu *menu, Canvas *canvas) {
    Rect frame = list_frame(list);
    canvas_panel(canvas, frame);
    text_centre(canvas, SCREEN_WIDTH / 2.0, frame.y + 6, INK_GOLD, "%s", list->title);
    list_highlight(canvas, list_row(list, menu->row));
    text_centre(canvas, SCREEN_WIDTH / 2.0, frame.y + frame.height - 17, INK_SLATE, "%s",
                list->footer);
}
