#include "scenes/menu.h"
#include "view/sprites.h"
#include "view/text.h"

static const struct {
    const char *label;
    Transition transition;
} rows[] = {{"Resume", {.to = SCENE_PLAY, .entry = ENTRY_RESUME}},
            {"Restart room", {.to = SCENE_PLAY, .entry = ENTRY_RESTART}},
            {"Rooms", {.to = SCENE_ROOMS}},
            {"Lab", {.to = SCENE_LAB, .entry = ENTRY_RESUME}},
            {"Options", {.to = SCENE_OPTIONS}},
            {"Keys", {.to = SCENE_HELP}},
            {"Quit", {.to = SCENE_QUIT}}};

static const List list = {"", KEY("↑ ↓") " choose   " KEY("Enter") " go", COUNT(rows), 160, 50};

static Transition handle(Menu *menu, Shared *shared, const Event *event) {
    (void)shared;
    Navigation navigation = list_handle(&list, menu, event);
    if (navigation.back) {
        return GO_TO(SCENE_PLAY);
    }
    return navigation.confirm ? rows[menu->row].transition : STAY;
}

static void draw(const Menu *menu, const Shared *shared, Canvas *canvas) {
    (void)shared;
    list_draw(&list, menu, canvas);
    logo_draw(canvas, SCREEN_WIDTH / 2.0, list_frame(&list).y + 9);
    for (int row = 0; row < list.rows; row++) {
        text_centre(canvas, SCREEN_WIDTH / 2.0, list_row(&list, row).y + 1, list_ink(menu, row),
                    "%s", rows[row].label);
    }
}

const MenuScene pause_menu = {NULL, handle, draw};
