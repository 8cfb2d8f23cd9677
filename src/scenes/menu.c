#include "scenes/menu.h"

#include "scenes/cards.h"
#include "scenes/hotkeys.h"
#include "scenes/journey.h"
#include "scenes/navigation.h"
#include "scenes/options_page.h"
#include "view/sprites.h"
#include "view/text.h"

#include <math.h>

enum { ROW_HEIGHT = 14 };
enum { PAUSE_RESUME, PAUSE_RESTART, PAUSE_ROOMS, PAUSE_LAB, PAUSE_OPTIONS, PAUSE_HELP, PAUSE_QUIT };

static const char *const pause_labels[] = {"Resume",  "Restart room", "Rooms", "Lab",
                                           "Options", "Keys",         "Quit"};

typedef struct List {
    const char *title, *footer;
    int rows;
    double width, heading; /* px */
} List;

static const List lists[] = {
    [MENU_PAUSE] = {"", KEY("↑ ↓") " choose   " KEY("Enter") " go", COUNT(pause_labels), 160, 50},
    [MENU_ROOMS] = {"Rooms", "Only steady with the default feel sets records", ROOM_COUNT, 240, 22},
    [MENU_OPTIONS] = {"Options",
                      KEY("← →") " change   " KEY("Enter") " rebind   " KEY("Esc") " back",
                      OPTION_COUNT, 240, 22},
    [MENU_HELP] = {.rows = 0},
    [MENU_ENDING] = {.rows = 0},
};

static Rect frame_of(const List *list) {
    double height = list->heading + list->rows * ROW_HEIGHT + 22;
    return (Rect){(SCREEN_WIDTH - list->width) / 2, floor((SCREEN_HEIGHT - height) / 2),
                  list->width, height};
}

static Rect row_of(const List *list, int row) {
    Rect frame = frame_of(list);
    return (Rect){frame.x + 8, frame.y + list->heading + row * ROW_HEIGHT, frame.width - 16,
                  ROW_HEIGHT};
}

static void open_page(Menu *menu, MenuPage page) {
    Play *play = menu->play;
    shell_open_menu(play->shell, page);
    menu->nested = true;
    if (page == MENU_ROOMS) {
        Problem unused; /* reported if the room is chosen */
        for (int room = 0; room < ROOM_COUNT; room++) {
            library_room(play->library, room, &unused);
        }
        play->shell->menu_row = SDL_max(play->room, 0);
    }
}

static void go_back(Menu *menu) {
    static const int rows[] = {[MENU_ROOMS] = PAUSE_ROOMS,
                               [MENU_OPTIONS] = PAUSE_OPTIONS,
                               [MENU_HELP] = PAUSE_HELP,
                               [MENU_ENDING] = PAUSE_RESUME};
    Shell *shell = menu->play->shell;
    if (menu->nested && shell->menu_page != MENU_PAUSE) {
        shell->menu_row = rows[shell->menu_page];
        shell->menu_page = MENU_PAUSE;
    } else {
        menu->play->shell->scene = SCENE_PLAY;
    }
}

static void choose_from_pause(Menu *menu, int row) {
    if (row == PAUSE_ROOMS || row == PAUSE_OPTIONS) {
        open_page(menu, row == PAUSE_ROOMS ? MENU_ROOMS : MENU_OPTIONS);
    } else if (row == PAUSE_HELP) {
        open_page(menu, MENU_HELP);
    } else if (row == PAUSE_QUIT) {
        menu->play->shell->quit = true;
    } else {
        if (row == PAUSE_RESTART) {
            play_restart(menu->play);
        }
        menu->play->frozen = false;
        menu->play->shell->scene = row == PAUSE_LAB ? SCENE_LAB : SCENE_PLAY;
    }
}

static void choose(Menu *menu, int direction) {
    Play *play = menu->play;
    int row = play->shell->menu_row;
    switch (play->shell->menu_page) {
    case MENU_PAUSE:
        choose_from_pause(menu, row);
        break;
    case MENU_ROOMS:
        play_enter_room(play, row);
        play->frozen = false;
        menu->play->shell->scene = SCENE_PLAY;
        break;
    case MENU_OPTIONS:
        menu->awaiting_key = row >= OPTION_FIRST_BUTTON && row < OPTION_RESET_KEYS;
        if (!menu->awaiting_key) {
            option_change(play, row, direction);
        }
        break;
    case MENU_HELP:
        go_back(menu);
        break;
    case MENU_ENDING:
        open_page(menu, MENU_ROOMS);
        break;
    }
}

static void handle_mouse(Menu *menu, const Event *event) {
    Shell *shell = menu->play->shell;
    const List *list = &lists[shell->menu_page];
    Point at = canvas_from_window(&shell->canvas, event->x, event->y);
    bool on_row = list->rows == 0;
    int direction = 1;
    for (int row = 0; row < list->rows; row++) {
        Rect area = row_of(list, row);
        if (rect_contains(area, at)) {
            shell->menu_row = row;
            on_row = true;
        }
    }
    if (shell->menu_page == MENU_OPTIONS) {
        /* On or before the left arrow. */
        Rect area = row_of(list, shell->menu_row);
        double arrow = area.x + area.width -
                       text_width(&shell->canvas, option_value(menu->play, shell->menu_row).text);
        direction = at.x > arrow - 16 && at.x < arrow + 4 ? -1 : 1;
    }
    if (on_row && event->kind == EVENT_MOUSE_DOWN) {
        choose(menu, direction);
    }
}

void menu_handle(Menu *menu, const Event *event) {
    Shell *shell = menu->play->shell;
    Navigation navigation = navigation_of(event);
    const Hotkey *hotkey = event->kind == EVENT_DOWN ? hotkey_of(event) : NULL;
    int rows = lists[shell->menu_page].rows;
    if (menu->awaiting_key) {
        if (event->kind == EVENT_DOWN) {
            menu->awaiting_key =
                !navigation.back && event->code < FIRST_PAD_CODE &&
                !option_bind(menu->play, shell->menu_row - OPTION_FIRST_BUTTON, event);
        }
    } else if (event->kind == EVENT_MOUSE_MOVE || event->kind == EVENT_MOUSE_DOWN) {
        handle_mouse(menu, event);
    } else if (navigation.back ||
               (shell->menu_page == MENU_HELP && hotkey && hotkey->symbol == SDLK_h)) {
        go_back(menu);
    } else if (navigation.confirm) {
        choose(menu, 1);
    } else if (navigation.adjust && shell->menu_page == MENU_OPTIONS &&
               shell->menu_row < OPTION_FIRST_BUTTON) {
        choose(menu, navigation.adjust);
    } else if (rows > 0) {
        shell->menu_row = wrap(shell->menu_row + navigation.move, rows);
    }
}

static void draw_room_row(const Play *play, Rect area, int room, Ink ink) {
    Canvas *canvas = &play->shell->canvas;
    const Level *level = play->library->rooms[room];
    RoomProgress progress = journey_progress(play, room);
    double right = area.x + area.width - 5;
    text_left(canvas, area.x + 22, area.y, ink, "%s", level ? level->name : room_names[room]);
    if (room == ROOM_PLAYGROUND) {
        return;
    }
    text_right(canvas, area.x + 15, area.y, INK_SLATE, "%d", room);
    text_right(canvas, right, area.y, progress.crystal ? INK_MINT : INK_SLATE, "%s",
               progress.crystal ? "◆" : "◇");
    if (progress.best_ns > 0) {
        text_right(canvas, right - 14, area.y, INK_MIST, "%s", time_text(progress.best_ns).text);
    } else if (progress.cleared) {
        text_right(canvas, right - 14, area.y, INK_MIST, "cleared");
    }
}

static void draw_row(const Menu *menu, Rect area, int row) {
    const Play *play = menu->play;
    Canvas *canvas = &play->shell->canvas;
    bool chosen = row == play->shell->menu_row;
    Ink ink = chosen ? INK_GOLD : INK_CREAM;
    if (chosen) {
        canvas_fill(canvas, area, INK_PLUM);
        canvas_fill(canvas, (Rect){area.x, area.y, 2, area.height}, INK_GOLD);
    }
    area.y += 1;
    if (play->shell->menu_page == MENU_PAUSE) {
        text_centre(canvas, SCREEN_WIDTH / 2.0, area.y, ink, "%s", pause_labels[row]);
    } else if (play->shell->menu_page == MENU_ROOMS) {
        draw_room_row(play, area, row, ink);
    } else {
        text_left(canvas, area.x + 7, area.y, ink, "%s", option_labels[row]);
        text_right(canvas, area.x + area.width - 5, area.y, chosen ? INK_EMBER : INK_MIST, "%s",
                   chosen && menu->awaiting_key ? "press a key…" : option_value(play, row).text);
    }
}

void menu_draw(Menu *menu) {
    Shell *shell = menu->play->shell;
    Canvas *canvas = &shell->canvas;
    const List *list = &lists[shell->menu_page];
    canvas_tint(canvas, WHOLE_SCREEN, INK_NIGHT, 0.6);
    if (list->rows == 0) {
        (shell->menu_page == MENU_HELP ? help_draw : ending_draw)(menu->play);
        return;
    }
    Rect frame = frame_of(list);
    canvas_panel(canvas, frame);
    if (shell->menu_page == MENU_PAUSE) {
        logo_draw(canvas, SCREEN_WIDTH / 2.0, frame.y + 9);
    }
    text_centre(canvas, SCREEN_WIDTH / 2.0, frame.y + 6, INK_GOLD, "%s", list->title);
    for (int row = 0; row < list->rows; row++) {
        draw_row(menu, row_of(list, row), row);
    }
    text_centre(canvas, SCREEN_WIDTH / 2.0, frame.y + frame.height - 17, INK_SLATE, "%s",
                list->footer);
}
