/* The pause menu, and the two small ones that it leads to: the runs to send, and the keys. */
#include "menus/menu.h"
#include "view/sprites.h"

static void fill_pause(Menu *menu, Ui *ui) {
    const Game *game = menu->game;
    int room = room_to_continue(&game->saves->progress);
    menu->title = "";
    ui_add(ui, ASK(DO_RESUME, 0), "Resume");
    ui_add(ui, ASK(DO_RESTART, 0), is_watching(game) ? "Watch again" : "Restart room");
    if (is_scripted(game)) {
        ui_add(ui, ASK(DO_WATCH, 0), "Race it?");
    } else {
        Widget *reset = ui_add(ui, ASK(DO_RESET, 0), "Reset method, tuning and rate");
        reset->dim = !game_needs_reset(game);
        reset->key = NULL;
        if (room != NO_ROOM && room != game->room) {
            ui_add(ui, ASK(DO_ROOM, room), "Continue at room %d", room);
        }
        ui_add(ui, ASK(DO_OPEN, MENU_ROOMS), "Rooms");
        ui_add(ui, ASK(DO_OPEN, MENU_SEND), "Send my run");
        if (game->ghosts.label) {
            ui_add(ui, ASK(DO_WATCH, 0),
                   is_watching(game) ? "Stop watching" : "Watch the ghost's run");
        }
        ui_add(ui, ASK(DO_EDIT, NO_ROOM), "Room editor");
        ui_add(ui, ASK(DO_EDIT, game->room), "Edit this room")->dim = game->room == NO_ROOM;
        if (game->room >= BUILT_IN_ROOMS && !game->rooms->list[game->room].is_own) {
            ui_add(ui, ASK(DO_KEEP, game->room), "Keep this room");
        }
    }
    ui_add(ui, ASK(DO_LAB, 0), "Lab");
    ui_add(ui, ASK(DO_OPEN, MENU_OPTIONS), "Options");
    if (game->keys->device != DEVICE_TOUCH) {
        ui_add(ui, ASK(DO_OPEN, MENU_KEYS), "Keys");
    }
    ui_add(ui, ASK(DO_QUIT, 0), "Quit");
}

static void draw_logo(Canvas *canvas, const Menu *menu, const Ui *ui) {
    (void)ui;
    logo_draw(canvas, SCREEN_WIDTH / 2.0, menu->frame.y + 9);
}

const MenuKind pause_menu = {fill_pause, draw_logo, 164, 50, 0};

static void fill_send(Menu *menu, Ui *ui) {
    const Game *game = menu->game;
    const Script *last = &game->last_run;
    int first = ui->count;
    menu->title = "Send a run for a friend to race";
    if (last->def.level) {
        int room = rooms_find(game->rooms, last->def.level);
        Phrase name =
            room == NO_ROOM ? phrase("%s", last->def.level->name) : room_title(game->rooms, room);
        Digits time = time_text(last->def.end_ns);
        ui_add(ui, ASK(DO_SEND, NO_ROOM), "Last run: %s\t%s", name.text,
               last->flaw ? "does not count" : time.text)
            ->dim = last->flaw;
    }
    for (int room = ROOM_PLAYGROUND + 1; room < game->rooms->count; room++) {
        int64_t best_ns = progress_of(&game->saves->progress, game->rooms->list[room].key).best_ns;
        if (best_ns > 0 && !room_is_deleted(game->rooms, room)) {
            ui_add(ui, ASK(DO_SEND, room), "Best: %s\t%s", room_title(game->rooms, room).text,
                   time_text(best_ns).text);
        }
    }
    menu->footer = ui->count > first ? "" : "None yet: finish a room first.";
}

const MenuKind send_menu = {fill_send, NULL, 240, 22, 0};

enum { KEY_ROWS = (BUTTON_COUNT + HOTKEY_END) / 2 };

static void fill_keys(Menu *menu, Ui *ui) {
    (void)ui;
    menu->title = "Keys";
    menu->footer = "Drop a level, a recording, a tuning or a capture on the window.";
}

static void draw_keys(Canvas *canvas, const Menu *menu, const Ui *ui) {
    (void)ui;
    Rect frame = menu->frame;
    for (int i = 0; i < BUTTON_COUNT + HOTKEY_END - 1; i++) {
        const VerbKind *hotkey = &verbs[SDL_max(i - BUTTON_COUNT + 1, 0)];
        Point at = {frame.x + (i < KEY_ROWS ? 80 : 250), frame.y + 22 + i % KEY_ROWS * 12};
        text_right(canvas, at.x, at.y, INK_GOLD, "%s",
                   i < BUTTON_COUNT
                       ? key_names(&menu->game->saves->settings.bindings, i, KEYS_PER_BUTTON).text
                       : hotkey->key);
        text_left(canvas, at.x + 8, at.y, INK_CREAM, "%s",
                  i < BUTTON_COUNT ? button_kinds[i].help : hotkey->help);
    }
    Rect notes = {frame.x + 12, frame.y + 30 + KEY_ROWS * 12, frame.width - 24, 30};
    canvas_fill(canvas, (Rect){notes.x, notes.y - 4, notes.width, 1}, INK_PLUM);
    text_wrapped(
        canvas, notes, INK_MIST,
        game_spell(menu->game,
                   "{Shift} with a key that steps through a list steps backwards. On a "
                   "gamepad the stick or d-pad runs, {A} jumps, {X} or a shoulder is bullet "
                   "time, {Y} restarts, {Back} steps the rate and {Start} opens the menu.")
            .text);
}

const MenuKind keys_menu = {fill_keys, draw_keys, 376, 64 + KEY_ROWS * 12, 0};
