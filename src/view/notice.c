#include "view/notice.h"

#include "view/text.h"

#include <math.h>
#include <stdarg.h>

void notice_say(Notice *notice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->message.text, sizeof notice->message.text, format, arguments);
    va_end(arguments);
    /* Long enough to read. */
    notice->left_ns = MILLISECONDS(1200 + 35 * SDL_strlen(notice->message.text));
    notice->is_trouble = false;
}

void notice_complain(Notice *notice, const Problem *problem) {
    fprintf(stderr, "evenfall: %s\n", problem->text);
    notice_say(notice, "%s", problem->text);
    notice->left_ns += MILLISECONDS(2000);
    notice->is_trouble = true;
}

void notice_dismiss(Notice *notice) {
    notice->left_ns = notice->is_trouble ? notice->left_ns : 0;
}

void notice_draw(Canvas *canvas, const Notice *notice, double y) {
    if (notice->left_ns > 0) {
        strip_draw(canvas, y, notice->is_trouble ? INK_MAUVE : INK_PLUM, INK_CREAM,
                   notice->message.text);
    }
}

void strip_draw(Canvas *canvas, double y, Ink ground, Ink ink, const char *text) {
    double width = fmin(text_width(canvas, text), SCREEN_WIDTH - 12);
    Rect area = {floor((SCREEN_WIDTH - width) / 2), y + 1, width, 0};
    area.height = text_wrapped(canvas, area, ink, text);
    area.y -= y > 0 ? area.height + 3 : 0;
    canvas_fill(canvas, (Rect){0, area.y - 1, SCREEN_WIDTH, area.height + 3}, ground);
    text_wrapped(canvas, area, ink, text);
}
