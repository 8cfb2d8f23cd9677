/* The widgets on the canvas. */
#include "ui/ui.h"

static double line_top(Rect area) {
    return area.y + floor((area.height - 11) / 2);
}

static Phrase keyed(const Widget *widget, const char *words) {
    return widget->key ? phrase(widget->dim ? "%s %s" : KEY("%s") " %s", widget->key, words)
                       : phrase("%s", words);
}

static Ink words_ink(const Widget *widget) {
    return widget->dim ? INK_SLATE : widget->ink == INK_PLUM ? INK_CREAM : INK_MIST;
}

/* With a key, a value says enough by itself. Words that are too wide for a tall face are broken. */
static void draw_face(Canvas *canvas, const Widget *widget, bool is_active) {
    Rect area = widget->area;
    Ink active = widget->ink == INK_PLUM ? INK_DUSK : INK_PLUM;
    canvas_fill(canvas, (Rect){area.x, area.y, area.width - 1, area.height - (area.height > 16)},
                widget->lit ? INK_DUSK
                : is_active ? active
                            : widget->ink);
    Phrase words = *widget->value && !widget->key
                       ? phrase(KEY("%s") " %s", widget->label, widget->value)
                       : keyed(widget, *widget->value ? widget->value : widget->label);
    Point middle = {floor(area.x + area.width / 2), floor(area.y + area.height / 2)};
    bool is_tall = area.height > 2.5 * LINE_HEIGHT;
    double y = line_top(area);
    if (widget->lit) {
        canvas_outline(canvas, (Rect){area.x - 1, area.y - 1, area.width + 1, area.height + 1},
                       INK_GOLD);
    }
    if (widget->icon) {
        widget->icon(canvas, (Point){middle.x, middle.y - 5 * is_tall}, widget->which);
        y = middle.y + 4;
    }
    char *space = strrchr(words.text, ' ');
    if (space && is_tall && text_width(canvas, words.text) > area.width - 6) {
        *space = '\0';
        text_centre(canvas, middle.x, y + 5, words_ink(widget), "%s", space + 1);
        y -= 5;
    }
    text_shorten(canvas, words.text, area.width - 1);
    text_centre(canvas, middle.x, y, words_ink(widget), "%s",
                is_tall || !widget->icon ? words.text : "");
}

static void draw_row(Canvas *canvas, const Widget *widget, bool has_focus) {
    Rect area = widget->area;
    Rect field = field_of(widget);
    double y = line_top(area);
    double right = area.x + area.width - 3;
    Ink arrows = has_focus && !widget->dim ? INK_EMBER : INK_SLATE;
    Ink ink = widget->dim ? INK_SLATE : INK_CREAM;
    canvas_fill(canvas, area, has_focus ? INK_PLUM : widget->ink);
    canvas_fill(canvas, (Rect){area.x, area.y, 2 * has_focus, area.height}, INK_GOLD);
    if (widget->kind == WIDGET_SLIDER) {
        Point knob = {field.x + 2 + (field.width - 4) * clamp(widget->share, 0, 1),
                      *widget->value ? area.y + area.height - 1.5 : y + 6.5};
        canvas_fill(canvas, (Rect){field.x + 2, knob.y - 0.5, field.width - 4, 1}, INK_DUSK);
        canvas_fill(canvas, (Rect){field.x + 2, knob.y - 0.5, knob.x - field.x - 2, 1}, INK_EMBER);
        canvas_dot(canvas, knob, *widget->value ? 3 : 5, INK_GOLD);
    } else if (widget->kind == WIDGET_CHOICE) {
        text_left(canvas, field.x + 2, y, arrows, "◀");
        text_right(canvas, right + 1, y, arrows, "▶");
    }
    Phrase value = phrase("%s", widget->value);
    if (widget->kind == WIDGET_BUTTON) {
        text_right(canvas, right, y, has_focus ? INK_EMBER : words_ink(widget), "%s", value.text);
        right -= text_width(canvas, value.text) + (widget->icon ? 12 : 0);
    } else {
        text_shorten(canvas, value.text, field.width - 14);
        text_centre(canvas, field.x + field.width / 2, y - 2 * (widget->kind == WIDGET_SLIDER), ink,
                    "%s", value.text);
        right = field.x + 8;
    }
    if (widget->icon) {
        widget->icon(canvas, (Point){right + 4, y + 6}, widget->which);
    }
    Phrase label = keyed(widget, widget->label);
    text_shorten(canvas, label.text, right - area.x - 6);
    text_left(canvas, area.x + 4, y, has_focus && !widget->dim ? INK_GOLD : ink, "%s", label.text);
}

static void draw_centred(Canvas *canvas, const Widget *widget) {
    Rect area = widget->area;
    double x = floor(area.x + (area.width - text_width(canvas, widget->label)) / 2);
    text_left(canvas, x, area.y, widget->ink, "%s", widget->label);
    if (widget->icon) {
        widget->icon(canvas, (Point){x - 7, area.y + 6}, widget->which);
    }
}

void ui_draw(const Ui *ui, Canvas *canvas) {
    const Widget *focused = ui_focused(ui);
    const Widget *pointed = ui_pointed(ui);
    for (const Widget *widget = ui->list; widget < ui->list + ui->count; widget++) {
        WidgetLook look = widget->look;
        if (look == LOOK_SHADE) {
            canvas_tint(canvas, widget->area, INK_NIGHT, 0.65);
        } else if (look == LOOK_PANEL) {
            canvas_panel(canvas, widget->area);
        } else if (look == LOOK_TEXT) {
            text_wrapped(canvas, widget->area, widget->ink, widget->label);
        } else if (look == LOOK_CENTRED) {
            draw_centred(canvas, widget);
        } else if (look == LOOK_STRIP) {
            strip_draw(canvas, widget->area.y, false, widget->ink, widget->label);
        } else if (look == LOOK_FACE) {
            draw_face(canvas, widget, widget == focused || (widget == pointed && !widget->dim));
        } else if (look == LOOK_ROW) {
            draw_row(canvas, widget, widget == focused);
        }
    }
}
