#include "view/text.h"

void notice_say(Notice *notice, const char *format, ...) {
    FORMAT_INTO(notice->message.text, format);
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

void notice_clear(Notice *notice) {
    notice->left_ns = 0;
}

static Rect words_in(const Canvas *canvas, double top, const char *text) {
    double width = fmin(text_width(canvas, text), SCREEN_WIDTH - 12);
    return (Rect){floor((SCREEN_WIDTH - width) / 2), top + 1, width,
                  text_height(canvas, width, text)};
}

Rect strip_area(const Canvas *canvas, double y, bool standing, const char *text) {
    double height = words_in(canvas, y, text).height + 3;
    return (Rect){0, standing ? y - height : y, SCREEN_WIDTH, height};
}

void strip_draw(Canvas *canvas, double y, bool standing, Ink ground, const char *text) {
    Rect strip = strip_area(canvas, y, standing, text);
    canvas_fill(canvas, strip, ground);
    text_wrapped(canvas, words_in(canvas, strip.y, text), INK_CREAM, text);
}
