#include "menus/menu.h"

#include <math.h>
#include <stdarg.h>

enum { ROW_HEIGHT = 14, MOST_SHOWN = 15, FOOTER_HEIGHT = 20 };

static const MenuKind *const kinds[MENU_COUNT] = {&pause_menu, &rooms_menu, &send_menu,
                                                  &options_menu, &keys_menu};

Row *menu_add(Menu *menu, Request request, const char *format, ...) {
    Row *row = &menu->rows[menu->count++];
    *row = (Row){.request = request};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->label, sizeof row->label - 3, format, arguments);
    va_end(arguments);
    return row;
}

static void go_to_row(Menu *menu, int row) {
    menu->row = SDL_max(0, SDL_min(row, menu->count - 1));
    menu->top = SDL_clamp(menu->top, menu->row - MOST_SHOWN + 1, menu->row);
    menu->top = SDL_max(0, SDL_min(menu->top, menu->count - MOST_SHOWN));
}

void menu_refresh(Menu *menu) {
    menu->count = 0;
    kinds[menu->id]->fill(menu);
    go_to_row(menu, menu->row);
}

void menu_open(Menu *menu, MenuId id, bool from_pause) {
    const Rooms *rooms = menu->game->rooms;
    int room = SDL_max(menu->game->room, 0);
    menu->pause_row = from_pause ? menu->row : -1;
    menu->id = id;
    menu->binding = -1;
    menu->chapter = rooms->list[room].chapter;
    menu->top = 0;
    menu->row = id == MENU_ROOMS ? 1 + room - rooms->chapters[menu->chapter].first : 0;
    menu_refresh(menu);
}

Request menu_back(Menu *menu) {
    int row = menu->pause_row;
    if (row < 0) {
        return (Request){DO_RESUME, 0};
    }
    menu_open(menu, MENU_PAUSE, false);
    go_to_row(menu, row);
    return NO_REQUEST;
}

Request menu_choose(Menu *menu, int row, int direction) {
    go_to_row(menu, row);
    Row chosen = menu->rows[menu->row];
    if (chosen.request.verb) {
        return (Request){chosen.request.verb, chosen.adjusts ? direction : chosen.request.value};
    }
    if (kinds[menu->id]->choose) {
        kinds[menu->id]->choose(menu, chosen.request.value, direction);
    }
    menu_refresh(menu);
    return NO_REQUEST;
}

static Rect frame_of(const Menu *menu) {
    const MenuKind *kind = kinds[menu->id];
    int rows = kind->beside > 0 ? MOST_SHOWN : SDL_min(menu->count, MOST_SHOWN);
    double height = kind->heading + rows * ROW_HEIGHT + FOOTER_HEIGHT;
    double width = kind->width + kind->beside + 16;
    return (Rect){(SCREEN_WIDTH - width) / 2, floor((SCREEN_HEIGHT - height) / 2), width, height};
}

static Rect area_of(const Menu *menu, int row) {
    Rect frame = frame_of(menu);
    return (Rect){frame.x + 8, frame.y + kinds[menu->id]->heading + (row - menu->top) * ROW_HEIGHT,
                  kinds[menu->id]->width, ROW_HEIGHT};
}

/* A value that can be stepped stands between two arrows. */
static Rect left_arrow(Rect row) {
    return (Rect){row.x + row.width - 104, row.y, 16, row.height};
}

static Request follow_mouse(Menu *menu, const Event *event) {
    Point at = {event->x, event->y};
    bool clicked = event->kind == EVENT_MOUSE_DOWN;
    for (int row = menu->top; row < SDL_min(menu->count, menu->top + MOST_SHOWN); row++) {
        if (rect_contains(area_of(menu, row), at)) {
            menu->row = row;
            int direction = rect_contains(left_arrow(area_of(menu, row)), at) ? -1 : 1;
            return clicked ? menu_choose(menu, row, direction) : NO_REQUEST;
        }
    }
    bool outside = menu->count == 0 || !rect_contains(frame_of(menu), at);
    return clicked && outside ? menu_back(menu) : NO_REQUEST;
}

Request menu_handle(Menu *menu, const Event *event) {
    if (menu->binding >= 0) {
        options_bind(menu, event);
        return NO_REQUEST;
    }
    if (event->kind == EVENT_MOUSE_MOVE || event->kind == EVENT_MOUSE_DOWN) {
        return follow_mouse(menu, event);
    }
    Navigation navigation = navigation_of(event);
    if (navigation.back || (navigation.confirm && menu->count == 0)) {
        return menu_back(menu);
    }
    if (navigation.move && menu->count > 0) {
        go_to_row(menu, wrap(menu->row + navigation.move, menu->count));
    } else if (navigation.adjust && menu->id == MENU_ROOMS) { /* from whichever row */
        menu_choose(menu, 0, navigation.adjust);
        go_to_row(menu, 1);
    } else if (navigation.confirm ||
               (navigation.adjust && menu->count > 0 && menu->rows[menu->row].adjusts)) {
        return menu_choose(menu, menu->row, navigation.confirm ? 1 : navigation.adjust);
    }
    return NO_REQUEST;
}

static void draw_row(Canvas *canvas, const Menu *menu, int index) {
    Row row = menu->rows[index];
    Rect area = area_of(menu, index);
    bool chosen = index == menu->row;
    double right = area.x + area.width - 5;
    if (chosen) {
        canvas_fill(canvas, area, INK_PLUM);
        canvas_fill(canvas, (Rect){area.x, area.y, 2, area.height}, INK_GOLD);
    }
    if (row.adjusts) {
        double left = left_arrow(area).x + 5;
        text_left(canvas, left, area.y + 1, chosen ? INK_EMBER : INK_SLATE, "◀");
        text_right(canvas, right, area.y + 1, chosen ? INK_EMBER : INK_SLATE, "▶");
        text_centre(canvas, (left + right) / 2, area.y + 1, INK_CREAM, "%s", row.value);
        right = left;
    } else {
        text_right(canvas, right, area.y + 1, chosen ? INK_EMBER : INK_MIST, "%s", row.value);
        right -= text_width(canvas, row.value) + (row.medal ? 11 : 0);
    }
    if (row.medal) {
        medal_draw(canvas, right, area.y + 1, row.medal);
    }
    text_shorten(canvas, row.label, right - area.x - 10);
    text_left(canvas, area.x + 7, area.y + 1, chosen ? INK_GOLD : INK_CREAM, "%s", row.label);
}

void menu_draw(Canvas *canvas, const Menu *menu) {
    const MenuKind *kind = kinds[menu->id];
    Rect frame = frame_of(menu);
    canvas_tint(canvas, WHOLE_SCREEN, INK_NIGHT, 0.6);
    canvas_fill(canvas, (Rect){0, 0, SCREEN_WIDTH, BAR_HEIGHT}, INK_NIGHT);
    canvas_panel(canvas, frame);
    text_centre(canvas, frame.x + 8 + kind->width / 2, frame.y + 6, INK_GOLD, "%s", menu->title);
    for (int row = menu->top; row < SDL_min(menu->count, menu->top + MOST_SHOWN); row++) {
        draw_row(canvas, menu, row);
    }
    if (menu->count > MOST_SHOWN) {
        Rect first = area_of(menu, menu->top);
        double share = (double)MOST_SHOWN * ROW_HEIGHT / menu->count;
        canvas_fill(
            canvas,
            (Rect){first.x + first.width + 2, first.y + share * menu->top, 2, share * MOST_SHOWN},
            INK_SLATE);
    }
    if (kind->draw) {
        kind->draw(canvas, menu, frame);
    }
    /* Menus take the arrows, Enter and Escape whatever is bound to the buttons. */
    static const char *const ways[DEVICE_COUNT][2] = {{"{Enter} choose   ", "{Esc} back"},
                                                      {"{A} choose   ", "{B} back"},
                                                      {"", "Tap outside to go back"}};
    const char *const *way = ways[menu->game->keys->device];
    text_centre(canvas, SCREEN_WIDTH / 2.0, frame.y + frame.height - 16, INK_SLATE, "%s%s%s",
                menu->footer, *menu->footer ? "" : game_spell(menu->game, way[0]).text,
                game_spell(menu->game, way[1]).text);
}
