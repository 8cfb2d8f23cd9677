/* A chapter at a time: its rooms in a list that scrolls, and the chosen one's times beside it. */
#include "base/words.h"
#include "platform/file.h"
#include "profile/rooms.h"
#include "scenes/menu.h"
#include "view/key_names.h"
#include "view/medal.h"
#include "view/text.h"

enum { SHOWN_ROWS = 13, ROW_HEIGHT = 14, LIST_TOP = 40, PANE_LEFT = 272, PANE_WIDTH = 168 };

static const Rect frame = {28, 12, 424, 246};
static const Rect arrows[2] = {{36, 18, 24, 16}, {234, 18, 24, 16}};

static Rect row_area(int shown_row) {
    return (Rect){36, LIST_TOP + shown_row * ROW_HEIGHT, 222, ROW_HEIGHT};
}

static const Chapter *chapter_of(const Menu *menu, const Rooms *rooms) {
    return &rooms->chapters[rooms->list[menu->row].chapter];
}

/* The row is the room's index, and `top` the first that is shown. */
static void choose(Menu *menu, Rooms *rooms, int room) {
    menu->row = room;
    const Chapter *chapter = chapter_of(menu, rooms);
    menu->top = SDL_clamp(menu->top, room - SHOWN_ROWS + 1, room);
    menu->top =
        SDL_max(chapter->first, SDL_min(menu->top, chapter->first + chapter->count - SHOWN_ROWS));
    rooms_load_chapter(rooms, rooms->list[room].chapter);
    for (int other = chapter->first; other < chapter->first + chapter->count; other++) {
        room_par_ns(rooms, other);
    }
}

static void open_menu(Menu *menu, Shared *shared) {
    choose(menu, shared->rooms, SDL_max(shared->journey.room, 0));
}

static Navigation follow_mouse(Menu *menu, Rooms *rooms, const Event *event) {
    const Chapter *chapter = chapter_of(menu, rooms);
    Point at = {event->x, event->y};
    bool clicked = event->kind == EVENT_MOUSE_DOWN;
    Navigation navigation = {
        .adjust = clicked * (rect_contains(arrows[1], at) - rect_contains(arrows[0], at))};
    for (int row = 0; row < SHOWN_ROWS && menu->top + row < chapter->first + chapter->count;
         row++) {
        if (rect_contains(row_area(row), at)) {
            menu->row = menu->top + row;
            navigation.confirm = clicked;
        }
    }
    return navigation;
}

static Transition handle(Menu *menu, Shared *shared, const Event *event) {
    Rooms *rooms = shared->rooms;
    Navigation navigation =
        is_mouse(event) ? follow_mouse(menu, rooms, event) : navigation_of(event);
    const Chapter *chapter = chapter_of(menu, rooms);
    if (navigation.adjust) {
        int next = wrap(rooms->list[menu->row].chapter + navigation.adjust, rooms->chapter_count);
        choose(menu, rooms, rooms->chapters[next].first);
    } else if (navigation.move) {
        choose(menu, rooms,
               chapter->first + wrap(menu->row - chapter->first + navigation.move, chapter->count));
    } else if (navigation.confirm) {
        return (Transition){SCENE_PLAY, ENTRY_ROOM, menu->row};
    }
    return navigation.back ? GO_TO(SCENE_BACK) : STAY;
}

static void draw_name(Canvas *canvas, const Room *room, Point at, double width, Ink ink) {
    char name[MAX_LABEL + 4];
    const char *unnamed = room->path ? file_name(room->path) : room->key;
    copy_label(name, MAX_LABEL, room->level && *room->level->name ? room->level->name : unnamed);
    text_shorten(canvas, name, width);
    text_left(canvas, at.x, at.y, ink, "%s", name);
}

static void draw_row(const Menu *menu, const Shared *shared, Canvas *canvas, int index) {
    const Room *room = &shared->rooms->list[index];
    RoomProgress progress = progress_of(&shared->saves.progress, room->key);
    Rect area = row_area(index - menu->top);
    double right = area.x + area.width - 5;
    double y = area.y + 1;
    if (index == menu->row) {
        list_highlight(canvas, area);
    }
    draw_name(canvas, room, (Point){area.x + 25, y}, 118, list_ink(menu, index));
    if (index == ROOM_PLAYGROUND) {
        return;
    }
    if (room_number(shared->rooms, index) > 0) {
        text_right(canvas, area.x + 19, y, INK_SLATE, "%d", room_number(shared->rooms, index));
    }
    if (room->level && room->level->crystal_count > 0) {
        text_right(canvas, right, y, progress.crystal ? INK_MINT : INK_SLATE, "%s",
                   progress.crystal ? "◆" : "◇");
    }
    medal_draw(canvas, right - 19, y, medal_for(later(room->par_ns, 0), progress.best_ns));
    if (progress.cleared) {
        text_right(canvas, right - 24, y, INK_MIST, "%s",
                   progress.best_ns > 0 ? time_text(progress.best_ns).text : "cleared");
    }
}

static void draw_time(Canvas *canvas, double y, Medal medal, Ink ink, const char *label,
                      int64_t ns) {
    if (medal != NO_MEDAL) {
        medal_draw(canvas, PANE_LEFT, y, medal);
    }
    text_left(canvas, PANE_LEFT + 12, y, ink, "%s", label);
    text_right(canvas, PANE_LEFT + PANE_WIDTH, y, ink, "%s", ns > 0 ? time_text(ns).text : "–");
}

static void draw_room_pane(const Shared *shared, Canvas *canvas, int index) {
    const Room *room = &shared->rooms->list[index];
    int64_t best_ns = progress_of(&shared->saves.progress, room->key).best_ns;
    draw_name(canvas, room, (Point){PANE_LEFT, 21}, PANE_WIDTH, INK_GOLD);
    if (room->level) {
        const Level *level = room->level;
        KeyNames about = keys_spelled_in(*level->lesson ? level->lesson : level->hint,
                                         &shared->saves.settings.bindings);
        text_wrapped(canvas, (Rect){PANE_LEFT, LIST_TOP, PANE_WIDTH, 50}, INK_MIST, about.text);
    }
    if (index == ROOM_PLAYGROUND) {
        return;
    }
    draw_time(canvas, 100, NO_MEDAL, INK_CREAM, "your best", best_ns);
    for (int medal = MEDAL_GOLD; medal > NO_MEDAL && room->par_ns > 0; medal--) {
        bool won = medal_for(room->par_ns, best_ns) >= (Medal)medal;
        draw_time(canvas, 114 + 12 * (MEDAL_GOLD - medal), (Medal)medal,
                  won ? medal_ink((Medal)medal) : INK_SLATE, medal_names[medal],
                  medal_time_ns(room->par_ns, (Medal)medal));
    }
}

static void draw_chapter_pane(const Shared *shared, Canvas *canvas, int chapter) {
    Tally tally = chapter_tally(shared->rooms, chapter, &shared->saves.progress);
    canvas_fill(canvas, (Rect){PANE_LEFT, 162, PANE_WIDTH, 1}, INK_PLUM);
    text_left(canvas, PANE_LEFT, 168, INK_SLATE, "This chapter");
    text_left(canvas, PANE_LEFT + 12, 182, INK_MIST, "cleared");
    text_right(canvas, PANE_LEFT + PANE_WIDTH, 182, INK_CREAM, "%d of %d", tally.cleared,
               tally.rooms);
    text_left(canvas, PANE_LEFT + 12, 194, INK_MIST, "crystals");
    text_right(canvas, PANE_LEFT + PANE_WIDTH, 194, INK_MINT, "%d", tally.crystals);
    draw_time(canvas, 206, NO_MEDAL, INK_MIST, "best times in all",
              tally.timed == tally.rooms ? tally.best_ns : 0);
}

static void draw(const Menu *menu, const Shared *shared, Canvas *canvas) {
    const Rooms *rooms = shared->rooms;
    const Chapter *chapter = chapter_of(menu, rooms);
    int number = rooms->list[menu->row].chapter;
    char name[MAX_LABEL + 4];
    copy_label(name, MAX_LABEL, chapter->name);
    text_shorten(canvas, name, 130);
    canvas_panel(canvas, frame);
    canvas_fill(canvas, (Rect){PANE_LEFT - 8, frame.y + 8, 1, frame.height - 34}, INK_PLUM);
    text_left(canvas, arrows[0].x + 6, 21, INK_EMBER, "◀");
    text_right(canvas, arrows[1].x + 19, 21, INK_EMBER, "▶");
    text_centre(canvas, 147, 21, INK_SLATE, KEY("%s") "  %d of %d", name, number + 1,
                rooms->chapter_count);
    int end = SDL_min(menu->top + SHOWN_ROWS, chapter->first + chapter->count);
    for (int room = menu->top; room < end; room++) {
        draw_row(menu, shared, canvas, room);
    }
    if (chapter->count > SHOWN_ROWS) {
        double height = (double)SHOWN_ROWS * ROW_HEIGHT / chapter->count;
        canvas_fill(
            canvas,
            (Rect){260, LIST_TOP + height * (menu->top - chapter->first), 2, height * SHOWN_ROWS},
            INK_SLATE);
    }
    draw_room_pane(shared, canvas, menu->row);
    draw_chapter_pane(shared, canvas, number);
    text_centre(
        canvas, SCREEN_WIDTH / 2.0, 230, INK_SLATE,
        KEY("← →") " chapter   " KEY("↑ ↓") " room   " KEY("Enter") " play   " KEY("Esc") " back");
    text_centre(canvas, SCREEN_WIDTH / 2.0, 242, INK_SLATE,
                "Only steady with the default tuning sets records");
}

const MenuScene room_menu = {open_menu, handle, draw, false};
