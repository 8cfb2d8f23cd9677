/* A chapter at a time: its rooms in a list, and the chosen one's times beside it. */
#include "menus/menu.h"
#include "platform/file.h"

enum { LIST_WIDTH = 222, PANE_WIDTH = 168 };

const char *room_title(Rooms *rooms, int room) {
    Problem unused; /* reported if the room is chosen */
    const Level *level = room_level(rooms, room, &unused);
    const Room *entry = &rooms->list[room];
    return level && *level->name ? level->name
           : entry->path         ? file_name(entry->path)
           : level               ? "Untitled"
                                 : entry->key;
}

static void add_room(Menu *menu, int room) {
    Rooms *rooms = menu->game->rooms;
    RoomProgress progress = progress_of(&menu->game->saves->progress, rooms->list[room].key);
    int number = room_number(rooms, room);
    Row *row = menu_add(menu, (Request){DO_ROOM, room}, "%s%s%s",
                        number > 0 ? number_plain(number).text : "", number > 0 ? "  " : "",
                        room_title(rooms, room));
    const Level *level = rooms->list[room].level;
    if (room != ROOM_PLAYGROUND && level) {
        Digits best = time_text(progress.best_ns);
        row->medal = medal_for(room_par_ns(rooms, room), progress.best_ns);
        snprintf(row->value, sizeof row->value, "%s%s",
                 progress.best_ns > 0 ? best.text
                 : progress.cleared   ? "cleared"
                                      : "",
                 level->crystal_count == 0 ? ""
                 : progress.crystal        ? " " VALUE("◆")
                                           : " ◇");
    }
}

static void fill(Menu *menu) {
    const Rooms *rooms = menu->game->rooms;
    const Chapter *chapter = &rooms->chapters[menu->chapter];
    menu->title = "Rooms";
    menu->footer = "";
    Row *row = menu_add(menu, NO_REQUEST, KEY("%s"), chapter->name);
    row->adjusts = true;
    snprintf(row->value, sizeof row->value, "chapter %d of %d", menu->chapter + 1,
             rooms->chapter_count);
    for (int room = chapter->first; room < chapter->first + chapter->count; room++) {
        add_room(menu, room);
    }
    if (rooms->own_chapter > 0 && menu->chapter != rooms->own_chapter) {
        row = menu_add(menu, (Request){DO_NOTHING, rooms->own_chapter}, KEY("My rooms") " ▶");
        snprintf(row->value, sizeof row->value, "%d", rooms->chapters[rooms->own_chapter].count);
    }
}

/* `value` is the chapter to turn to, or 0 for the one in that direction. */
static void choose(Menu *menu, int value, int direction) {
    int next = wrap(menu->chapter + direction, menu->game->rooms->chapter_count);
    menu->chapter = value > 0 ? value : next;
    menu->row = value > 0 ? 1 : menu->row;
}

static void draw_figure(Canvas *canvas, Point at, Ink ink, const char *label, const char *figure) {
    text_left(canvas, at.x + 12, at.y, ink, "%s", label);
    text_right(canvas, at.x + PANE_WIDTH, at.y, ink, "%s", figure);
}

static void draw_time(Canvas *canvas, Point at, Ink ink, const char *label, int64_t ns) {
    draw_figure(canvas, at, ink, label, ns > 0 ? time_text(ns).text : "–");
}

static void draw_room(Canvas *canvas, const Game *game, int index, Point at) {
    const Room *room = &game->rooms->list[index];
    int64_t best_ns = progress_of(&game->saves->progress, room->key).best_ns;
    if (room->level) {
        const char *about = *room->level->lesson ? room->level->lesson : room->level->hint;
        text_wrapped(canvas, (Rect){at.x, at.y, PANE_WIDTH, 60}, INK_MIST,
                     game_spell(game, about).text);
    }
    if (index == ROOM_PLAYGROUND) {
        return;
    }
    at.y += 70;
    draw_time(canvas, at, INK_CREAM, "your best", best_ns);
    for (Medal medal = MEDAL_GOLD; medal > NO_MEDAL && room->par_ns > 0; medal--) {
        at.y += 12;
        medal_draw(canvas, at.x, at.y, medal);
        draw_time(canvas, at,
                  medal_for(room->par_ns, best_ns) >= medal ? medal_ink(medal) : INK_SLATE,
                  medal_names[medal], medal_time_ns(room->par_ns, medal));
    }
}

static void draw(Canvas *canvas, const Menu *menu, Rect frame) {
    const Game *game = menu->game;
    double x = frame.x + LIST_WIDTH + 24;
    canvas_fill(canvas, (Rect){x - 8, frame.y + 8, 1, frame.height - 30}, INK_PLUM);
    if (menu->rows[menu->row].request.verb == DO_ROOM) {
        draw_room(canvas, game, menu->rows[menu->row].request.value, (Point){x, frame.y + 23});
    }
    Tally tally = chapter_tally(game->rooms, menu->chapter, &game->saves->progress);
    double y = frame.y + 166;
    char cleared[32];
    snprintf(cleared, sizeof cleared, "%d of %d", tally.cleared, tally.rooms);
    canvas_fill(canvas, (Rect){x, y - 6, PANE_WIDTH, 1}, INK_PLUM);
    text_left(canvas, x, y, INK_SLATE, "This chapter");
    draw_figure(canvas, (Point){x, y + 14}, INK_MIST, "cleared", cleared);
    draw_figure(canvas, (Point){x, y + 26}, INK_MINT, "crystals",
                number_plain(tally.crystals).text);
    draw_time(canvas, (Point){x, y + 38}, INK_MIST, "best times in all",
              tally.timed == tally.rooms ? tally.best_ns : 0);
}

const MenuKind rooms_menu = {fill, choose, draw, LIST_WIDTH, 22, PANE_WIDTH + 18};
