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

void banner_draw(Canvas *canvas, double y, Ink border, const char *text) {
    double width = fmin(text_width(canvas, text), 440);
    Rect area = {floor((SCREEN_WIDTH - width) / 2), y + 3, width, 0};
    area.height = text_wrapped(canvas, area, INK_CREAM, text);
    area.y -= 2 * y > SCREEN_HEIGHT ? area.height + 8 : 0;
    Rect frame = {area.x - 6, area.y - 3, width + 11, area.height + 8};
    canvas_panel(canvas, frame);
    canvas_outline(canvas, frame, border);
    text_wrapped(canvas, area, INK_CREAM, text);
}

void shell_draw_notice(Shell *shell, double bottom) {
    if (shell->clock.play_ns < shell->notice_until_ns) {
        banner_draw(&shell->canvas, bottom, shell->notice_is_trouble ? INK_RED : INK_DUSK,
                    shell->notice.text);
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
    shell->notice_until_ns = shell->notice_is_trouble ? shell->notice_until_ns : 0;
}

void shell_toggle_fullscreen(Shell *shell) {
    shell->saves.settings.fullscreen = !shell->saves.settings.fullscreen;
    saves_store_settings(&shell->saves);
}
