#include "menus/menu.h"

enum { ROW_HEIGHT = 14, MOST_SHOWN = 15, FOOTER_HEIGHT = 20, FIELD_WIDTH = 102 };

static const MenuKind *const kinds[MENU_COUNT] = {&pause_menu, &rooms_menu,   &room_menu,
                                                  &send_menu,  &options_menu, &keys_menu};

void menu_open(Menu *menu, Ui *ui, MenuId id, bool over) {
    menu->depth = over ? menu->depth : 0;
    if (over && id != menu->id && menu->depth < COUNT(menu->under)) {
        menu->under[menu->depth].id = menu->id;
        menu->under[menu->depth++].focus = ui->focus;
    }
    menu->id = id;
    menu->binding = -1;
    menu->is_doomed = false;
    ui->focus = NO_REQUEST;
    ui->top = 0;
    if (id == MENU_ROOMS) {
        int room = SDL_max(menu->game->room, 0);
        rooms_turn_to(menu, ui, menu->game->rooms->list[room].chapter, room);
    }
}

bool menu_back(Menu *menu, Ui *ui) {
    if (menu->depth == 0) {
        return false;
    }
    menu->id = menu->under[--menu->depth].id;
    ui->focus = menu->under[menu->depth].focus;
    return true;
}

/* Menus take the arrows, Enter and Escape whatever is bound to the buttons. */
static void describe_footer(const Menu *menu, Ui *ui) {
    static const char *const ways[DEVICE_COUNT][2] = {{"{Enter} choose   ", "{Esc} back"},
                                                      {"{A} choose   ", "{B} back"},
                                                      {"", "Tap outside to go back"}};
    const char *const *way = ways[ui->keys->device];
    Rect line = {0, menu->frame.y + menu->frame.height - 16, SCREEN_WIDTH, 0};
    SET_PEN(ui, .look = LOOK_CENTRED, .area = line, .ink = INK_SLATE);
    ui_add(ui, NO_REQUEST, "%s%s%s", menu->footer,
           *menu->footer ? "   " : game_spell(menu->game, way[0]).text,
           game_spell(menu->game, way[1]).text);
    ui_words(ui, "note", "%s", menu->footer);
    SET_PEN(ui, .style = menu->id == MENU_PAUSE ? NULL : "command");
    ui_add(ui, ASK(DO_BACK, 0), "Back"); /* the pause menu's first row is Resume */
}

void menu_describe(Menu *menu, Ui *ui) {
    const MenuKind *kind = kinds[menu->id];
    ui->layout = menu->id == MENU_PAUSE ? "menu links" : "menu";
    SET_PEN(ui, .look = LOOK_SHADE, .area = WHOLE_SCREEN);
    ui_add(ui, ASK(DO_BACK, 0), "%s", "");
    Widget *panel = ui_add(ui, NO_REQUEST, "%s", "");
    Widget *title = ui_add(ui, NO_REQUEST, "%s", "");
    int first = ui->count;
    double width = kind->width + kind->beside + 16;
    Rect row = {(SCREEN_WIDTH - width) / 2 + 8, kind->heading, kind->width, ROW_HEIGHT};
    SET_PEN(ui, .focusable = true, .look = LOOK_ROW, .area = row, .field = FIELD_WIDTH,
            .ink = INK_NIGHT, .style = "row", .pitch = {0, ROW_HEIGHT});
    menu->footer = "";
    kind->fill(menu, ui);

    int rows = kind->beside > 0 ? MOST_SHOWN : SDL_min(ui->count - first, MOST_SHOWN);
    double height = kind->heading + rows * ROW_HEIGHT + FOOTER_HEIGHT;
    menu->frame = panel->area =
        (Rect){row.x - 8, floor((SCREEN_HEIGHT - height) / 2), width, height};
    panel->look = LOOK_PANEL;
    *title = (Widget){.label = menu->title,
                      .value = "",
                      .look = LOOK_CENTRED,
                      .area = {row.x, menu->frame.y + 6, row.width, 0},
                      .ink = INK_GOLD,
                      .style = "title"};
    for (int i = first; i < ui->count; i++) {
        ui->list[i].area.y += menu->frame.y;
    }
    ui_scroll(ui, first, MOST_SHOWN);
    if (ui->count - first > MOST_SHOWN) {
        double share = (double)MOST_SHOWN * ROW_HEIGHT / (ui->count - first);
        Rect bar = {row.x + row.width + 2, menu->frame.y + row.y + share * ui->top, 3,
                    share * MOST_SHOWN};
        SET_PEN(ui, .look = LOOK_FACE, .area = bar, .ink = INK_SLATE);
        ui_add(ui, NO_REQUEST, "%s", "");
    }
    describe_footer(menu, ui);
}

Request menu_handle(Menu *menu, Ui *ui, const Event *event) {
    Navigation navigation = navigation_of(event);
    if (menu->binding >= 0) {
        options_bind(menu, event);
        return NO_REQUEST;
    }
    if (navigation.back || (navigation.confirm && !ui_focused(ui))) {
        return ASK(DO_BACK, 0);
    }
    if (navigation.adjust && menu->id == MENU_ROOMS) { /* from whichever row */
        const Rooms *rooms = menu->game->rooms;
        int chapter = wrap(menu->chapter + navigation.adjust, rooms->chapter_count);
        rooms_turn_to(menu, ui, chapter, rooms->chapters[chapter].first);
        return NO_REQUEST;
    }
    return ui_handle(ui, event);
}

void menu_draw(Canvas *canvas, const Menu *menu, const Ui *ui) {
    canvas_fill(canvas, (Rect){0, 0, SCREEN_WIDTH, BAR_HEIGHT}, INK_NIGHT);
    ui_draw(ui, canvas);
    if (kinds[menu->id]->draw) {
        kinds[menu->id]->draw(canvas, menu, ui);
    }
}
