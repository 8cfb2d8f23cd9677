#include "scenes/menu.h"
#include "view/text.h"

static const List list = {"Rooms", "Only steady with the default tuning sets records", ROOM_COUNT,
                          240, 22};

static void open_menu(Menu *menu, Shared *shared) {
    Problem unused; /* reported if the room is chosen */
    for (int room = 0; room < ROOM_COUNT; room++) {
        room_cache_get(shared->rooms, room, &unused);
    }
    menu->row = SDL_max(shared->journey.room, 0);
}

static Transition handle(Menu *menu, Shared *shared, const Event *event) {
    (void)shared;
    Navigation navigation = list_handle(&list, menu, event);
    if (navigation.confirm) {
        return (Transition){SCENE_PLAY, ENTRY_ROOM, menu->row};
    }
    return navigation.back ? GO_TO(SCENE_BACK) : STAY;
}

static void draw(const Menu *menu, const Shared *shared, Canvas *canvas) {
    list_draw(&list, menu, canvas);
    for (int room = 0; room < ROOM_COUNT; room++) {
        const Level *level = shared->rooms->rooms[room];
        RoomProgress progress = progress_of(&shared->saves.progress, room_names[room]);
        Rect area = list_row(&list, room);
        double right = area.x + area.width - 5;
        double y = area.y + 1;
        text_left(canvas, area.x + 22, y, list_ink(menu, room), "%s",
                  level ? level->name : room_names[room]);
        if (room == ROOM_PLAYGROUND) {
            continue;
        }
        text_right(canvas, area.x + 15, y, INK_SLATE, "%d", room);
        text_right(canvas, right, y, progress.crystal ? INK_MINT : INK_SLATE, "%s",
                   progress.crystal ? "◆" : "◇");
        if (progress.cleared) {
            text_right(canvas, right - 14, y, INK_MIST, "%s",
                       progress.best_ns > 0 ? time_text(progress.best_ns).text : "cleared");
        }
    }
}

const MenuScene room_menu = {open_menu, handle, draw};
