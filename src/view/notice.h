/* A line of text that shows for a while. All zero is none. */
#pragma once

#include "base/problem.h"
#include "view/canvas.h"

typedef struct Notice {
    Problem message;
    int64_t left_ns; /* yours to count down */
    bool is_trouble;
} Notice;

void notice_say(Notice *notice, const char *format, ...) PRINTF_LIKE(2);

/* Shows it for longer, and prints it. */
void notice_complain(Notice *notice, const Problem *problem);

/* Hides the notice, unless it is a complaint. */
void notice_dismiss(Notice *notice);

/* Both draw across the screen: at the top if y is 0, and otherwise standing on y. */
void notice_draw(Canvas *canvas, const Notice *notice, double y);
void strip_draw(Canvas *canvas, double y, Ink ground, Ink ink, const char *text);
