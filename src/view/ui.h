/* Controls for the lab, drawn and operated in one call. Up and Down move the focus among those of
 * a page, Left and Right adjust, Enter presses; the mouse does all three. */
#pragma once

#include "view/canvas.h"

enum { CONTROL_HEIGHT = 12 };

typedef struct Ui {
    /* What happened since the last frame; ui_end clears it. */
    int move, adjust;
    bool confirm, clicked;
    Point click;

    Point mouse;
    bool mouse_down;
    int focus; /* -1 on a page that keeps the arrow keys for itself */
    int count;
    Canvas *canvas;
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
