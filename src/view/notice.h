/* A line of text that shows for a while. All zero is none. */
#pragma once

#include "base/problem.h"
#include "base/words.h"
#include "view/canvas.h"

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
