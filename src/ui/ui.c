#include "ui/ui.h"

#define FIRST_REPEAT_NS MILLISECONDS(400)
#define REPEAT_NS MILLISECONDS(80)

enum { ARROW_WIDTH = 22, WHEEL_PX_A_ROW = 16 };

void ui_begin(Ui *ui, unsigned place, const Bindings *bindings) {
    ui->place = place;
    ui->bindings = bindings;
    ui->columns = ui->count = 0;
    ui->reach = 0;
    ui->used = 0;
    SET_PEN(ui, .kind = WIDGET_BUTTON);
}

Ui *ui_leftwards(Ui *ui, double width) {
    ui->pen.area.x -= width;
    ui->pen.area.width = width;
    return ui;
}

static const char *key_for(const Ui *ui, Verb verb) {
    const VerbKind *kind = &verbs[verb];
    if (!(kind->places & ui->place) || ui->keys->device == DEVICE_TOUCH) {
        return NULL;
    }
    if (ui->keys->device == DEVICE_GAMEPAD) {
        return kind->pad ? pad_name(kind->pad) : NULL;
    }
    return button_of(ui->bindings, (int)SDL_GetScancodeFromKey(kind->symbol)) < 0 ? kind->key
                                                                                  : NULL;
}

static Widget *add(Ui *ui, Widget made, const char *words) {
    char *label = ui->words + ui->used;
    SDL_strlcpy(label, words, sizeof ui->words - ui->used);
    ui->used = SDL_min(ui->used + strlen(label) + 1, sizeof ui->words - 1);
    char *tab = strchr(label, '\t');
    made.label = label;
    made.value = tab ? tab + 1 : "";
    if (tab) {
        *tab = '\0';
    }
    ui->count += ui->count < MAX_WIDGETS;
    ui->list[ui->count - 1] = made;
    return &ui->list[ui->count - 1];
}

Widget *ui_add(Ui *ui, Request request, const char *format, ...) {
    Phrase words;
    FORMAT_INTO(words.text, format);
    Widget *widget = add(ui, ui->pen, words.text);
    widget->request = request;
    widget->key = key_for(ui, request.verb);
    ui->pen.area.x += ui->pen.pitch.x;
    ui->pen.area.y += ui->pen.pitch.y;
    return widget;
}

Widget *ui_command(Ui *ui, Verb verb) {
    Widget *widget = ui_add(ui, ASK(verb, 0), "%s", verbs[verb].label);
    widget->hint = verbs[verb].help;
    return widget;
}

void ui_words(Ui *ui, const char *style, const char *format, ...) {
    Phrase words;
    FORMAT_INTO(words.text, format);
    add(ui, (Widget){.style = style}, words.text);
}

Widget *ui_strip(Ui *ui, double y, bool standing, Request request, const char *text) {
    Rect area = strip_area(ui->canvas, y, standing, text);
    SET_PEN(ui, .look = LOOK_STRIP, .area = area, .ink = INK_PLUM, .style = "caption prompt");
    return ui_add(ui, request, "%s", text);
}

static bool is_usable(const Widget *widget) {
    return widget->request.verb && !widget->dim;
}

const Widget *ui_focused(const Ui *ui) {
    const Widget *first = NULL;
    for (const Widget *widget = ui->list; widget < ui->list + ui->count; widget++) {
        if (widget->focusable && widget->request.verb == ui->focus.verb &&
            widget->request.value == ui->focus.value) {
            return widget;
        }
        first = !first && widget->focusable && is_usable(widget) ? widget : first;
    }
    return first;
}

void ui_scroll(Ui *ui, int first, int most) {
    const Widget *focused = ui_focused(ui);
    int row = focused ? (int)(focused - ui->list) - first : 0;
    ui->top = SDL_clamp(ui->top, row - most + 1, row);
    ui->top = SDL_max(0, SDL_min(ui->top, ui->count - first - most));
    for (int i = 0; first + i < ui->count; i++) {
        Widget *widget = &ui->list[first + i];
        widget->area.y -= ui->top * widget->area.height;
        widget->look = i >= ui->top && i < ui->top + most ? widget->look : LOOK_NONE;
    }
}

/* The nearest within reach, and of those the one that is drawn last. */
static const Widget *widget_at(const Ui *ui, Point at, double reach) {
    const Widget *nearest = NULL;
    for (const Widget *widget = ui->list; widget < ui->list + ui->count; widget++) {
        Rect area = widget->area;
        double distance = hypot(at.x - clamp(at.x, area.x, area.x + area.width - 0.01),
                                at.y - clamp(at.y, area.y, area.y + area.height - 0.01));
        if (widget->look && (widget->request.verb || widget->look == LOOK_PANEL) &&
            distance <= reach) {
            nearest = widget;
            reach = distance;
        }
    }
    return nearest;
}

const Widget *ui_pointed(const Ui *ui) {
    return ui->keys->device == DEVICE_TOUCH ? NULL : widget_at(ui, ui->pointer, 0);
}

/* To the widget that many focusable ones on, or the next that can be used. */
static void move_focus(Ui *ui, int by, bool wraps) {
    const Widget *widget = ui_focused(ui);
    int direction = by < 0 ? -1 : 1;
    int at = widget ? (int)(widget - ui->list) : 0;
    for (int left = by * direction, tries = 0; widget && left > 0 && tries < 2 * ui->count;
         tries++) {
        at = wraps ? wrap(at + direction, ui->count) : SDL_clamp(at + direction, 0, ui->count - 1);
        bool usable = ui->list[at].focusable && is_usable(&ui->list[at]);
        left -= left > 1 ? ui->list[at].focusable : usable;
        ui->focus = usable ? ui->list[at].request : ui->focus;
    }
}

/* `holds` is for a mouse or a pad, which have no repeats of their own. */
static Request use(Ui *ui, const Widget *widget, int step, bool holds) {
    if (!widget || !is_usable(widget)) {
        return NO_REQUEST;
    }
    Request request = widget->request;
    request.step *= step;
    ui->held = holds && widget->repeats ? request : NO_REQUEST;
    ui->repeat_ns = FIRST_REPEAT_NS;
    return request;
}

static Request drag(const Ui *ui) {
    for (const Widget *widget = ui->list; widget < ui->list + ui->count; widget++) {
        if (widget->request.verb == ui->held.verb && widget->request.value == ui->held.value) {
            Rect field = field_of(widget);
            return (Request){ui->held.verb, ui->held.value, 0,
                             clamp((ui->pointer.x - field.x - 2) / (field.width - 4), 0, 1)};
        }
    }
    return NO_REQUEST;
}

static Request follow_pointer(Ui *ui, const Event *event) {
    if (ui->held.verb && ui->held.step == 0) {
        return drag(ui);
    }
    const Widget *widget = widget_at(ui, ui->pointer, event->touch ? ui->reach : 0);
    if (!widget || !is_usable(widget)) {
        return NO_REQUEST;
    }
    ui->focus = widget->focusable ? widget->request : ui->focus;
    double across = ui->pointer.x - field_of(widget).x;
    if (event->kind != EVENT_MOUSE_DOWN || (widget->kind == WIDGET_SLIDER && across < 0)) {
        return NO_REQUEST;
    }
    if (widget->kind == WIDGET_SLIDER) {
        ui->held = (Request){widget->request.verb, widget->request.value, 0, 0};
        return drag(ui);
    }
    bool back = widget->kind == WIDGET_CHOICE && across >= 0 && across < ARROW_WIDTH;
    return use(ui, widget, back ? -1 : 1, true);
}

static Request follow_key(Ui *ui, const Event *event) {
    Navigation navigation = navigation_of(event);
    const Widget *focused = ui_focused(ui);
    bool by_pad = event->code >= FIRST_PAD_CODE;
    for (const Widget *widget = ui->list;
         event->kind == EVENT_DOWN && widget < ui->list + ui->count; widget++) {
        if (by_pad ? event->code == widget->pad
                   : widget->symbol && event->symbol == widget->symbol) {
            return use(ui, widget, 1, false);
        }
    }
    if (ui->columns > 0 || navigation.move) {
        move_focus(ui, navigation.move * SDL_max(ui->columns, 1) + navigation.adjust, true);
    } else if (navigation.adjust && focused && focused->kind != WIDGET_BUTTON) {
        return use(ui, focused, navigation.adjust, by_pad);
    }
    /* A held Enter goes on only where that is what it is for. */
    bool again = event->kind == EVENT_REPEAT && focused && focused->repeats &&
                 navigation_of(&(Event){.kind = EVENT_DOWN, .code = event->code}).confirm;
    return navigation.confirm || again ? use(ui, focused, 1, by_pad) : NO_REQUEST;
}

Request ui_handle(Ui *ui, const Event *event) {
    switch (event->kind) {
    case EVENT_MOUSE_MOVE:
    case EVENT_MOUSE_DOWN:
        ui->pointer = (Point){event->x, event->y};
        return follow_pointer(ui, event);
    case EVENT_DOWN:
    case EVENT_REPEAT:
        ui->pointer = (Point){-1, -1};
        return follow_key(ui, event);
    case EVENT_SCROLL:
        ui->top += (int)(event->scroll.y / WHEEL_PX_A_ROW);
        move_focus(ui, (int)(event->scroll.y / WHEEL_PX_A_ROW), false);
        return NO_REQUEST;
    default:
        return NO_REQUEST;
    }
}

Request ui_repeat(Ui *ui, int64_t dt_ns) {
    ui->repeat_ns -= ui->held.verb ? dt_ns : 0;
    if (ui->repeat_ns > 0 || ui->held.step == 0) {
        return NO_REQUEST;
    }
    ui->repeat_ns = REPEAT_NS;
    return ui->held;
}
