/* What every scene shares: the window, the picture, sound, saves, pacing and notices. */
#pragma once

#include "platform/audio.h"
#include "platform/events.h"
#include "scenes/pacing.h"
#include "scenes/saves.h"
#include "view/canvas.h"

typedef enum Scene { SCENE_PLAY, SCENE_MENU, SCENE_LAB } Scene;

typedef enum MenuPage { MENU_PAUSE, MENU_ROOMS, MENU_OPTIONS, MENU_HELP, MENU_ENDING } MenuPage;

typedef struct Shell {
    Window window;
    Canvas canvas;
    Audio audio;
    Saves saves;
    Pacing pacing;
    ef_clock clock; /* for menus and the HUD: never paused or scaled */
    Scene scene;
    MenuPage menu_page;
    int menu_row;
    bool unfocused, quit, screenshot_wanted;

    Problem notice;
    int64_t notice_until_ns;
    bool notice_is_trouble;
} Shell;

void shell_notify(Shell *shell, const char *format, ...) PRINTF_LIKE(2);

/* Shows it for longer, and prints it. */
void shell_complain(Shell *shell, const Problem *problem);

/* A complaint stays. */
void shell_dismiss_notice(Shell *shell);
void shell_draw_notice(Shell *shell);

/* Wrapped text across the screen: at the top if y is 0, and otherwise standing on y. */
void strip_draw(Canvas *canvas, double y, Ink ground, Ink ink, const char *text);

/* evenfall-N.EXTENSION, not yet taken, here or else beside the saves. */
Path shell_new_file(const Shell *shell, const char *extension);

/* Saves what has been drawn. */
bool save_picture(Canvas *canvas, const char *path, Problem *problem);

/* Loads the game's own art. Free it either way. */
bool load_art(Art *art, Problem *problem);

void shell_open_menu(Shell *shell, MenuPage page);
void shell_toggle_fullscreen(Shell *shell);
