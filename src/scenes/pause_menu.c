#include "scenes/menu.h"
#include "scenes/sharing.h"
#include "view/sprites.h"
#include "view/text.h"

typedef enum Offer { ALWAYS, WITH_PROGRESS, WITH_A_RUN } Offer;

typedef struct Row {
    const char *label;
    Offer offer;
    Transition transition;
} Row;

static const Row all_rows[] = {{"Resume", ALWAYS, {.to = SCENE_PLAY, .entry = ENTRY_RESUME}},
                               {"Restart room", ALWAYS, {.to = SCENE_PLAY, .entry = ENTRY_RESTART}},
                               {"Continue", WITH_PROGRESS, {.to = SCENE_PLAY, .entry = ENTRY_ROOM}},
                               {"Rooms", ALWAYS, {.to = SCENE_ROOMS}},
                               {"Save my last run to send", WITH_A_RUN, {.to = SCENE_SAME}},
                               {"Lab", ALWAYS, {.to = SCENE_LAB, .entry = ENTRY_RESUME}},
                               {"Options", ALWAYS, {.to = SCENE_OPTIONS}},
                               {"Keys", ALWAYS, {.to = SCENE_HELP}},
                               {"Quit", ALWAYS, {.to = SCENE_QUIT}}};

/* Fills `rows` with those that are on offer. */
static List list_of(const Shared *shared, Row rows[COUNT(all_rows)]) {
    int next = room_to_continue(&shared->saves.progress);
    const bool offered[] = {[ALWAYS] = true,
                            [WITH_PROGRESS] = next != NO_ROOM && next != shared->journey.room,
                            [WITH_A_RUN] = shared->journey.finished.def.level != NULL};
    List list = {"", KEY("↑ ↓") " choose   " KEY("Enter") " go", 0, 170, 50};
    for (int i = 0; i < COUNT(all_rows); i++) {
        if (offered[all_rows[i].offer]) {
            rows[list.rows] = all_rows[i];
            rows[list.rows++].transition.room = next;
        }
    }
    return list;
}

static Transition handle(Menu *menu, Shared *shared, const Event *event) {
    Row rows[COUNT(all_rows)];
    List list = list_of(shared, rows);
    Navigation navigation = list_handle(&list, menu, event);
    if (navigation.confirm && rows[menu->row].offer == WITH_A_RUN) {
        share_last_run(shared);
    }
    if (navigation.back) {
        return GO_TO(SCENE_PLAY);
    }
    return navigation.confirm ? rows[menu->row].transition : STAY;
}

static void draw(const Menu *menu, const Shared *shared, Canvas *canvas) {
    Row rows[COUNT(all_rows)];
    List list = list_of(shared, rows);
    list_draw(&list, menu, canvas);
    logo_draw(canvas, SCREEN_WIDTH / 2.0, list_frame(&list).y + 9);
    for (int row = 0; row < list.rows; row++) {
        text_centre(canvas, SCREEN_WIDTH / 2.0, list_row(&list, row).y + 1, list_ink(menu, row),
                    rows[row].offer == WITH_PROGRESS ? "%s at room %d" : "%s", rows[row].label,
                    rows[row].transition.room);
    }
}

const MenuScene pause_menu = {NULL, handle, draw, false};
