/* What a scene offers, as a list of widgets. It is described again whenever it is needed, so it is
 * never out of date. Keys, the pad, the mouse and a finger all work from it, and so do its two
 * drawings: draw.c on the canvas, and app/touch_web.c in a page.
 *
 * A widget must keep its place while it is being used. So one that does not apply is dimmed and not
 * left out, and its area does not depend on its words. */
#pragma once

#include "ui/requests.h"
#include "view/text.h"

/* A button that asks for nothing is only words. */
typedef enum WidgetKind { WIDGET_BUTTON, WIDGET_CHOICE, WIDGET_SLIDER } WidgetKind;

typedef enum WidgetLook {
    LOOK_NONE,
    LOOK_SHADE, /* over all that came before it */
    LOOK_PANEL,
    LOOK_TEXT,
    LOOK_CENTRED,
    LOOK_STRIP,
    LOOK_FACE, /* with its words in the middle */
    LOOK_ROW   /* with its label at the left, and its value at the right */
} WidgetLook;

typedef struct Widget {
    WidgetKind kind;
    Request request;
    const char *label, *value, *hint; /* the last may be NULL */
    double share;                     /* of a slider */
    bool lit, dim;
    bool focusable;
    bool repeats; /* while it is held */

    const char *key;    /* the name of one that works, or NULL */
    SDL_Keycode symbol; /* a key and a pad control that only this list knows of */
    int pad;

    WidgetLook look;
    Rect area;
    Point pitch;  /* by which the pen moves after it */
    double field; /* px at its right in which a choice or a slider has its value */
    Ink ink;      /* of its words if it has no ground, and otherwise of that */
    void (*icon)(Canvas *canvas, Point middle, int which);
    int which;

    const char *style; /* in a page, or NULL if it is not there: see web/site/offers.js */
} Widget;

enum { MAX_WIDGETS = 1100 };

/* Set the first two, and leave the rest zero. */
typedef struct Ui {
    const Canvas *canvas; /* to measure words with */
    const Keys *keys;

    Request focus; /* what the widget that has it asks for; if none does, the first has it */
    int top;       /* the first row of a long list that is shown */
    Point pointer;
    Request held;
    int64_t repeat_ns; /* until that is asked for again */

    /* The description. */
    unsigned place;           /* for hotkeys */
    const Bindings *bindings; /* the keys that are played with here, and so are no hotkeys */
    const char *layout;       /* of a page: see web/site/touch.css */
    int columns;              /* of the focusable widgets, or 0 if left and right adjust them */
    double reach;             /* px by which a finger may miss */
    Widget pen;               /* what the next is made from */

    Widget list[MAX_WIDGETS];
    int count;
    char words[MAX_WIDGETS * 192];
    size_t used;
} Ui;

void ui_begin(Ui *ui, unsigned place, const Bindings *bindings);
#define SET_PEN(ui, ...) ((ui)->pen = (Widget){__VA_ARGS__})

/* A tab parts the label from the value. */
Widget *ui_add(Ui *ui, Request request, const char *format, ...) PRINTF_LIKE(3);

/* With the verb's own label and hint. */
Widget *ui_command(Ui *ui, Verb verb);

/* Words for a page alone, whose picture is too small to read. Tabs part a table's cells. */
void ui_words(Ui *ui, const char *style, const char *format, ...) PRINTF_LIKE(3);

/* Words across the screen, which hang from y or stand on it. */
Widget *ui_strip(Ui *ui, double y, bool standing, Request request, const char *text);

/* Makes the pen this wide, to the left of where it was. */
Ui *ui_leftwards(Ui *ui, double width);

/* Of the column from a widget to the latest, shows only so many, with the focus among them. */
void ui_scroll(Ui *ui, int first, int most);

/* Each may be NULL. */
const Widget *ui_focused(const Ui *ui);
const Widget *ui_pointed(const Ui *ui);

Request ui_handle(Ui *ui, const Event *event);

/* Call once a frame. Returns what is asked for by being held. */
Request ui_repeat(Ui *ui, int64_t dt_ns);

/* Where a choice or a slider has its value. */
static inline Rect field_of(const Widget *widget) {
    Rect area = widget->area;
    return (Rect){area.x + area.width - widget->field, area.y, widget->field, area.height};
}

/* draw.c */
void ui_draw(const Ui *ui, Canvas *canvas);
