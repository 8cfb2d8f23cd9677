#include "lab/page.h"

#include <string.h>

void page_draw_advice(Canvas *canvas, const char *text) {
    text_wrapped(canvas, (Rect){PAGE_LEFT, 19, PAGE_RIGHT - PAGE_LEFT, 2 * LINE_HEIGHT}, INK_MIST,
                 text);
}

void page_draw_code(Canvas *canvas, Rect area, const char *code) {
    double y = area.y + 1;
    bool indented = false;
    canvas_fill(canvas, area, INK_SHADOW);
    for (const char *end = strchr(code, '\n'); end; code = end + 1, end = strchr(code, '\n')) {
        indented = indented && *code != '}';
        text_left(canvas, area.x + (indented ? 14 : 4), y, INK_CREAM, "%.*s", (int)(end - code),
                  code);
        indented = indented || end[-1] == '{';
        y += LINE_HEIGHT;
    }
}
