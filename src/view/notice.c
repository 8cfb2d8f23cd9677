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

void notice_clear(Notice *notice) {
    notice->left_ns = 0;
}

Rect strip_draw(Canvas *canvas, double y, bool standing, Ink ground, const char *text) {
    double width = fmin(text_width(canvas, text), SCREEN_WIDTH - 12);
    Rect words = {floor((SCREEN_WIDTH - width) / 2), 0, width, 0};
    words.height = text_wrapped(canvas, words, INK_CREAM, text);
    Rect strip = {0, standing ? y - words.height - 3 : y, SCREEN_WIDTH, words.height + 3};
    words.y = strip.y + 1;
    canvas_fill(canvas, strip, ground);
    text_wrapped(canvas, words, INK_CREAM, text);
    return strip;
}
