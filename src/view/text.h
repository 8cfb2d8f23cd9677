/* Text from the glyph cache. y is the top of the line, two pixels above the capitals. */
#pragma once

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
