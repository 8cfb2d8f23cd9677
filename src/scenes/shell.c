#include "scenes/shell.h"

#include "formats/file.h"
#include "view/text.h"

#include <math.h>
#include <stdarg.h>

void shell_notify(Shell *shell, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(shell->notice.text, sizeof shell->notice.text, format, arguments);
    va_end(arguments);
    /* Long enough to read. */
    shell->notice_until_ns =
        shell->clock.play_ns + MILLISECONDS(1200 + 35 * SDL_strlen(shell->notice.text));
    shell->notice_is_trouble = false;
}

void shell_complain(Shell *shell, const Problem *problem) {
    fprintf(stderr, "evenfall: %s\n", problem->text);
    shell_notify(shell, "%s", problem->text);
    shell->notice_until_ns += 2 * EF_SECOND_NS;
    shell->notice_is_trouble = true;
}

void shell_dismiss_notice(Shell *shell) {
    shell->notice_until_ns = shell->notice_is_trouble ? shell->notice_until_ns : 0;
}

void strip_draw(Canvas *canvas, double y, Ink ground, Ink ink, const char *text) {
    double width = fmin(text_width(canvas, text), SCREEN_WIDTH - 12);
    Rect area = {floor((SCREEN_WIDTH - width) / 2), y + 1, width, 0};
    area.height = text_wrapped(canvas, area, ink, text);
    area.y -= y > 0 ? area.height + 3 : 0;
    canvas_fill(canvas, (Rect){0, area.y - 1, SCREEN_WIDTH, area.height + 3}, ground);
    text_wrapped(canvas, area, ink, text);
}

void shell_draw_notice(Shell *shell) {
    /* Over a line that can be spared for a moment. */
    if (shell->clock.play_ns < shell->notice_until_ns) {
        strip_draw(&shell->canvas, shell->scene == SCENE_PLAY ? 0 : SCREEN_HEIGHT,
                   shell->notice_is_trouble ? INK_MAUVE : INK_PLUM, INK_CREAM, shell->notice.text);
    }
}

static Path unused_name(const char *folder, const char *extension) {
    for (int number = 1;; number++) {
        char name[48];
        snprintf(name, sizeof name, "evenfall-%d.%s", number, extension);
        Path path = path_join(folder, name);
        if (!file_exists(path.text)) {
            return path;
        }
    }
}

Path shell_new_file(const Shell *shell, const char *extension) {
    Path here = unused_name("", extension);
    Problem unused;
    return file_check_writable(here.text, &unused)
               ? here
               : unused_name(shell->saves.folder.text, extension);
}

bool save_picture(Canvas *canvas, const char *path, Problem *problem) {
    FILE *file = file_create(path, problem);
    if (!file) {
        return false;
    }
    if (!canvas_write_png(canvas, file)) {
        fclose(file);
        problem_write(problem, "cannot make the picture (%s); try a smaller window",
                      SDL_GetError());
        return problem_locate(problem, path, 0);
    }
    return file_finish(file, path, problem);
}

bool load_art(Art *art, Problem *problem) {
    return art_load(art, asset_path("").text) || FAIL(problem, "%s; " ASSET_ADVICE, SDL_GetError());
}

void shell_open_menu(Shell *shell, MenuPage page) {
    shell->scene = SCENE_MENU;
    shell->menu_page = page;
    shell->menu_row = 0;
}

void shell_toggle_fullscreen(Shell *shell) {
    shell->saves.settings.fullscreen = !shell->saves.settings.fullscreen;
    saves_store_settings(&shell->saves);
}
