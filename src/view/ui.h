/* Controls for the lab. Up and Down move the focus among those of a page, Left and Right adjust,
 * Enter presses; the mouse does all three. The same calls are made for each event, with no canvas,
 * to act on it, and for each frame, with no input, to draw. So drawing changes nothing. */
#pragma once

#include "view/canvas.h"

enum { CONTROL_HEIGHT = 12 };

typedef struct UiInput {
    int move, adjust;
    bool confirm, clicked;
} UiInput;

typedef struct Ui {
    UiInput input; /* yours to set, and to clear */
    Point mouse, click;
    bool mouse_down;
    int focus; /* -1 on a page that keeps the arrow keys for itself */
    int count;
    Canvas *canvas;      /* NULL while acting */
    const Canvas *ruler; /* to measure text by */
} Ui;

void ui_begin(Ui *ui, Canvas *canvas);
void ui_end(Ui *ui);

typedef struct Slider {
    const char *label, *unit;
    double low, high, step;
} Slider;

/* These return true if the value changed. */
bool ui_slider(Ui *ui, Rect area, Slider slider, double *value);
bool ui_choice(Ui *ui, Rect area, const char *label, const char *shown, int count, int *index);

/* Like a choice, but returns the steps taken. */
int ui_stepper(Ui *ui, Rect area, const char *label, const char *shown);

bool ui_button(Ui *ui, Rect area, const char *label);

/* A button that the focus passes over, for what has a key of its own. */
bool ui_tab(Ui *ui, Rect area, const char *label, bool chosen);
