/* Text from the glyph cache. y is the top of the line, two pixels above the capitals. */
#pragma once

#include "base/problem.h"
#include "view/canvas.h"

enum { LINE_HEIGHT = 10 };

/* Part of a string in another ink: "press " KEY("F") " for " VALUE("%s"). */
#define KEY_START "\001"
#define VALUE_START "\002"
#define MARKUP_END "\003"
#define KEY(text) KEY_START text MARKUP_END
#define VALUE(text) VALUE_START text MARKUP_END

double text_width(const Canvas *canvas, const char *text);

/* Returns the x at which it ends. */
double text_left(Canvas *canvas, double x, double y, Ink ink, const char *format, ...)
    PRINTF_LIKE(5);
void text_centre(Canvas *canvas, double x, double y, Ink ink, const char *format, ...)
    PRINTF_LIKE(5);
void text_right(Canvas *canvas, double x, double y, Ink ink, const char *format, ...)
    PRINTF_LIKE(5);

/* Breaks lines to fit the area's width, and draws those that fit its height. */
void text_wrapped(Canvas *canvas, Rect area, Ink ink, const char *text);
double text_height(const Canvas *canvas, double width, const char *text);

/* Cuts the text, with an ellipsis, so that it fits. It needs three spare bytes. */
void text_shorten(const Canvas *canvas, char *text, double width);

/* notice.c: a line of text that shows for a while. All zero is none. */
typedef struct Notice {
    Phrase message;
    int64_t left_ns; /* yours to count down */
    bool is_trouble;
} Notice;

void notice_say(Notice *notice, const char *format, ...) PRINTF_LIKE(2);

/* Shows it for longer, and prints it. */
void notice_complain(Notice *notice, const Problem *problem);

void notice_clear(Notice *notice);

/* Text across the screen, which hangs from y or stands on it. */
Rect strip_area(const Canvas *canvas, double y, bool standing, const char *text);
void strip_draw(Canvas *canvas, double y, bool standing, Ink ground, const char *text);
