/* The pause menu, and the two small ones that it leads to: the runs to send, and the keys. */
#include "menus/menu.h"
#include "view/sprites.h"

static void fill_pause(Menu *menu) {
    const Game *game = menu->game;
    int room = game_room_to_continue(game);
    bool playing = game->run.def.log == &game->log;
    menu->title = menu->footer = "";
    menu_add(menu, (Request){DO_RESUME, 0}, "Resume");
    menu_add(menu, (Request){DO_RESTART, 0}, is_watching(game) ? "Watch again" : "Restart room");
    if (playing && game_needs_reset(game)) {
        menu_add(menu, (Request){DO_RESET, 0}, "Reset method, tuning and rate");
    }
    if (playing && room != NO_ROOM && room != game->room) {
        menu_add(menu, (Request){DO_ROOM, room}, "Continue at room %d", room);
    }
    if (playing) {
        menu_add(menu, (Request){DO_OPEN, MENU_ROOMS}, "Rooms");
        menu_add(menu, (Request){DO_OPEN, MENU_SEND}, "Send my run");
    }
    if (!playing) {
        menu_add(menu, (Request){DO_WATCH, 0}, "Race it?");
    } else if (game->ghosts.label) {
        menu_add(menu, (Request){DO_WATCH, 0},
                 is_watching(game) ? "Stop watching" : "Watch the ghost's run");
    }
    if (playing) {
        menu_add(menu, (Request){DO_EDIT, NO_ROOM}, "Room editor");
    }
    if (playing && game->room != NO_ROOM) {
        menu_add(menu, (Request){DO_EDIT, game->room}, "Edit this room");
    }
    menu_add(menu, (Request){DO_LAB, 0}, "Lab");
    menu_add(menu, (Request){DO_OPEN, MENU_OPTIONS}, "Options");
    if (game->keys->device != DEVICE_TOUCH) {
        menu_add(menu, (Request){DO_OPEN, MENU_KEYS}, "Keys");
    }
    menu_add(menu, (Request){DO_QUIT, 0}, "Quit");
}

static void draw_logo(Canvas *canvas, const Menu *menu, Rect frame) {
    (void)menu;
    logo_draw(canvas, SCREEN_WIDTH / 2.0, frame.y + 9);
}

const MenuKind pause_menu = {fill_pause, NULL, draw_logo, 164, 50, 0};

static void add_run(Menu *menu, int room, const char *which, const char *name, int64_t time_ns) {
    Row *row = menu_add(menu, (Request){DO_SEND, room}, "%s: %s", which, name);
    snprintf(row->value, sizeof row->value, "%s", time_text(time_ns).text);
}

static void fill_send(Menu *menu) {
    const Game *game = menu->game;
    const RunDef *last = &game->last_run.def;
    menu->title = "Send a run for a friend to race";
    if (last->level) {
        int room = rooms_find(game->rooms, last->level);
        add_run(menu, NO_ROOM, "Last run",
                room == NO_ROOM ? last->level->name : room_title(game->rooms, room), last->end_ns);
    }
    for (int room = ROOM_PLAYGROUND + 1; room < game->rooms->count; room++) {
        int64_t best_ns = progress_of(&game->saves->progress, game->rooms->list[room].key).best_ns;
        if (best_ns > 0) {
            add_run(menu, room, "Best", room_title(game->rooms, room), best_ns);
        }
    }
    menu->footer = menu->count > 0 ? "" : "None yet: finish a room first.   ";
}

const MenuKind send_menu = {fill_send, NULL, NULL, 240, 22, 0};

enum { KEY_ROWS = (BUTTON_COUNT + HOTKEY_END) / 2 };

static void fill_keys(Menu *menu) {
    menu->title = "Keys";
    menu->footer = "Drop a level, a recording, a tuning or a capture on the window.   ";
}

static void draw_keys(Canvas *canvas, const Menu *menu, Rect frame) {
    for (int i = 0; i < BUTTON_COUNT + HOTKEY_END - 1; i++) {
        const Hotkey *hotkey = &hotkeys[SDL_max(i - BUTTON_COUNT + 1, 0)];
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

const MenuKind keys_menu = {fill_keys, NULL, draw_keys, 376, 64 + KEY_ROWS * 12, 0};
