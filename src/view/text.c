#include "view/text.h"

/* Reads one character, and returns its advance. */
static int step(const Canvas *canvas, const char **text, const char *end, long *code) {
    size_t used = 0;
    *code = utf8_decode((const unsigned char *)*text, (size_t)(end - *text), &used);
    *text += used;
    return *code < ' ' ? 0 : glyph_cell(&canvas->art.glyphs, *code).w - 1;
}

/* The end of the longest start of the text that fits; it stops after a word if it can. */
static const char *fitting_end(const Canvas *canvas, const char *text, double width,
                               bool by_words) {
    const char *end = text + strlen(text);
    const char *word_end = NULL;
    long code = 0;
    for (const char *at = text; at < end;) {
        const char *before = at;
        width -= step(canvas, &at, end, &code);
        word_end = code == ' ' && by_words ? at : word_end;
        if (width < 0 && before > text) {
            return word_end ? word_end : before;
        }
    }
    return end;
}

double text_width(const Canvas *canvas, const char *text) {
    double width = 0;
    long code = 0;
    for (const char *end = text + strlen(text); text < end;) {
        width += step(canvas, &text, end, &code);
    }
    return width;
}

/* *ink is the one in use, which markup changes. */
static double draw_span(Canvas *canvas, Point pen, Ink base, Ink *ink, const char *text,
                        const char *end) {
    while (text < end) {
        long code = 0;
        int advance = step(canvas, &text, end, &code);
        if (code > ' ') {
            SDL_Rect cell = glyph_cell(&canvas->art.glyphs, code);
            cell.y += (int)*ink * canvas->art.glyphs.ink_stride;
            canvas_sprite(canvas, SHEET_GLYPHS, cell, pen.x, pen.y);
        } else if (code == *KEY_START || code == *VALUE_START) {
            *ink = code == *KEY_START ? INK_GOLD : INK_CREAM;
        } else if (code == *MARKUP_END) {
            *ink = base;
        }
        pen.x += advance;
    }
    return pen.x;
}

static double draw(Canvas *canvas, Point at, double anchor, Ink ink, const char *text) {
    at.x -= anchor > 0 ? floor(text_width(canvas, text) * anchor) : 0;
    return draw_span(canvas, at, ink, &(Ink){ink}, text, text + strlen(text));
}

double text_left(Canvas *canvas, double x, double y, Ink ink, const char *format, ...) {
    Phrase words;
    FORMAT_INTO(words.text, format);
    return draw(canvas, (Point){x, y}, 0, ink, words.text);
}

void text_centre(Canvas *canvas, double x, double y, Ink ink, const char *format, ...) {
    Phrase words;
    FORMAT_INTO(words.text, format);
    draw(canvas, (Point){x, y}, 0.5, ink, words.text);
}

void text_right(Canvas *canvas, double x, double y, Ink ink, const char *format, ...) {
    Phrase words;
    FORMAT_INTO(words.text, format);
    draw(canvas, (Point){x, y}, 1, ink, words.text);
}

void text_wrapped(Canvas *canvas, Rect area, Ink ink, const char *text) {
    Ink current = ink;
    for (int y = 0; *text && y + LINE_HEIGHT <= area.height; y += LINE_HEIGHT) {
        const char *end = fitting_end(canvas, text, area.width, true);
        draw_span(canvas, (Point){area.x, area.y + y}, ink, &current, text, end);
        text = end;
    }
}

double text_height(const Canvas *canvas, double width, const char *text) {
    int lines = 0;
    for (; *text; lines++) {
        text = fitting_end(canvas, text, width, true);
    }
    return lines * LINE_HEIGHT;
}

void text_shorten(const Canvas *canvas, char *text, double width) {
    static const char ellipsis[] = "…";
    if (text_width(canvas, text) > width) {
        const char *end = fitting_end(canvas, text, width - text_width(canvas, ellipsis), false);
        memcpy(text + (end - text), ellipsis, sizeof ellipsis);
    }
}
