/* A chapter at a time: its rooms in a list, and the chosen one's times beside it. */
#include "menus/menu.h"

enum { LIST_WIDTH = 222, PANE_WIDTH = 168 };

/* One of the player's own leads to a menu of its own. */
static Request choosing(const Rooms *rooms, int room) {
    return ASK(rooms->list[room].is_own ? DO_PICK : DO_ROOM, room);
}

void rooms_turn_to(Menu *menu, Ui *ui, int chapter, int room) {
    menu->chapter = chapter;
    ui->top = 0;
    ui->focus = room == NO_ROOM || room >= menu->game->rooms->count
                    ? ui->focus
                    : choosing(menu->game->rooms, room);
}

static void add_room(const Game *game, Ui *ui, int room) {
    Rooms *rooms = game->rooms;
    Phrase title = room_title(rooms, room);
    const Room *entry = &rooms->list[room];
    RoomProgress progress = progress_of(&game->saves->progress, entry->key);
    bool is_timed = room != ROOM_PLAYGROUND && entry->level && !entry->is_only_a_draft;
    int number = entry->is_own ? 0 : room_number(rooms, room);
    Phrase value = phrase("%s", entry->is_unsaved ? KEY("unsaved") " " : "");
    if (is_timed) {
        Digits best = time_text(progress.best_ns);
        phrase_add(&value, "%s%s",
                   progress.best_ns > 0 ? best.text
                   : progress.cleared   ? "cleared"
                                        : "",
                   entry->level->crystal_count == 0 ? ""
                   : progress.crystal               ? " " VALUE("◆")
                                                    : " ◇");
    }
    Widget *row = ui_add(ui, choosing(rooms, room), "%s%s\t%s",
                         phrase(number > 0 ? "%d  " : "%.0d", number).text, title.text, value.text);
    row->which = is_timed && progress.best_ns > 0
                     ? (int)medal_for(room_par_ns(rooms, room), progress.best_ns)
                     : NO_MEDAL;
    row->icon = row->which ? medal_draw : NULL;
    row->hint = row->which ? medal_names[row->which] : NULL;
}

static void fill(Menu *menu, Ui *ui) {
    const Rooms *rooms = menu->game->rooms;
    menu->chapter = SDL_min(menu->chapter, rooms->chapter_count - 1);
    const Chapter *chapter = &rooms->chapters[menu->chapter];
    menu->title = "Rooms";
    ui_add(ui, ASK(DO_CHAPTER, ANY_NEXT), KEY("%s") "\tchapter %d of %d", chapter->name,
           menu->chapter + 1, rooms->chapter_count)
        ->kind = WIDGET_CHOICE;
    for (int room = chapter->first; room < chapter->first + chapter->count; room++) {
        add_room(menu->game, ui, room);
    }
    const Chapter *own = &rooms->chapters[rooms->own_chapter];
    if (chapter != own) {
        ui_add(ui, ASK(DO_CHAPTER, rooms->own_chapter), KEY("My rooms") " ▶\t%d", own->count);
        return;
    }
    ui_add(ui, ASK(EDIT_NEW, 0), KEY("New room"));
    ui_add(ui, ASK(DO_BACK_UP, 0), KEY("Back up") " all rooms and records")->hint =
        "As one file. " HOW_TO_OPEN " to bring them back";
    if (own->first + own->count < rooms->count && room_is_deleted(rooms, own->first + own->count)) {
        ui_add(ui, ASK(DO_CHAPTER, rooms->own_chapter + 1), KEY("Deleted rooms") " ▶\t%d",
               own[1].count);
    }
}

static void fill_room(Menu *menu, Ui *ui) {
    static Phrase title;
    Rooms *rooms = menu->game->rooms;
    int room = rooms_find_file(rooms, menu->room.text);
    title = room == NO_ROOM ? phrase("The room is gone") : room_title(rooms, room);
    text_shorten(ui->canvas, title.text, 200);
    menu->title = title.text;
    if (room != NO_ROOM) {
        const Room *entry = &rooms->list[room];
        bool deleted = room_is_deleted(rooms, room);
        if (deleted && menu->is_doomed) {
            ui_add(ui, ASK(DO_DESTROY, 0), KEY("Yes, delete it") "\tcannot be undone");
        } else {
            ui_add(ui, ASK(DO_ROOM, room), "Play\t%s",
                   entry->is_only_a_draft ? "once it is saved"
                   : entry->is_unsaved    ? "as it was saved"
                                          : "")
                ->dim = deleted || entry->is_only_a_draft;
        }
        ui_add(ui, ASK(DO_EDIT, room), "Edit\t%s",
               entry->is_unsaved ? "with its unsaved changes" : "")
            ->dim = deleted;
        ui_add(ui, ASK(DO_DELETE, 0), deleted ? "Bring it back" : "Delete");
        ui_add(ui, ASK(DO_DOOM, 0), menu->is_doomed ? "No, keep it" : "Delete for good")->dim =
            !deleted;
    }
}

const MenuKind room_menu = {fill_room, NULL, 220, 22, 0};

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
    for (Medal medal = MEDAL_GOLD; medal > NO_MEDAL && room_par_ns(game->rooms, index) > 0;
         medal--) {
        at.y += 12;
        medal_draw(canvas, (Point){at.x + 4, at.y + 6}, (int)medal);
        draw_time(canvas, at,
                  medal_for(room->par_ns, best_ns) >= medal ? medal_ink(medal) : INK_SLATE,
                  medal_names[medal], medal_time_ns(room->par_ns, medal));
    }
}

static void draw(Canvas *canvas, const Menu *menu, const Ui *ui) {
    Rect frame = menu->frame;
    Request chosen = ui_focused(ui)->request;
    const Game *game = menu->game;
    double x = frame.x + LIST_WIDTH + 24;
    canvas_fill(canvas, (Rect){x - 8, frame.y + 8, 1, frame.height - 30}, INK_PLUM);
    if (chosen.verb == DO_ROOM || chosen.verb == DO_PICK) {
        draw_room(canvas, game, chosen.value, (Point){x, frame.y + 23});
    }
    Tally tally = chapter_tally(game->rooms, menu->chapter, &game->saves->progress);
    double y = frame.y + 166;

    canvas_fill(canvas, (Rect){x, y - 6, PANE_WIDTH, 1}, INK_PLUM);
    text_left(canvas, x, y, INK_SLATE, "This chapter");
    draw_figure(canvas, (Point){x, y + 14}, INK_MIST, "cleared",
                phrase("%d of %d", tally.cleared, tally.rooms).text);
    draw_figure(canvas, (Point){x, y + 26}, INK_MINT, "crystals",
                number_plain(tally.crystals).text);
    draw_time(canvas, (Point){x, y + 38}, INK_MIST, "best times in all",
              tally.timed == tally.rooms ? tally.best_ns : 0);
}

const MenuKind rooms_menu = {fill, draw, LIST_WIDTH, 22, PANE_WIDTH + 18};
