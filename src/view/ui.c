#include "view/ui.h"

#include "view/text.h"

#include <math.h>

void ui_begin(Ui *ui, Canvas *canvas) {
    ui->canvas = canvas;
    ui->count = 0;
}

void ui_end(Ui *ui) {
    if (ui->focus >= 0 && ui->count > 0) {
        ui->focus = wrap(ui->focus + ui->input.move, ui->count);
    }
}

static bool was_clicked(const Ui *ui, Rect area) {
    return ui->input.clicked && rect_contains(area, ui->click);
}

/* Draws a control's ground, and returns whether it has the focus. */
static bool begin_control(Ui *ui, Rect area) {
    int index = ui->count++;
    if (ui->focus >= 0 && was_clicked(ui, area)) {
        ui->focus = index;
    }
    bool focused = ui->focus == index;
    if (ui->canvas) {
        canvas_fill(ui->canvas, area,
                    focused || rect_contains(area, ui->mouse) ? INK_PLUM : INK_SHADOW);
        canvas_fill(ui->canvas, (Rect){area.x - 2, area.y, focused ? 2 : 0, area.height}, INK_GOLD);
    }
    return focused;
}

bool ui_slider(Ui *ui, Rect area, Slider slider, double *value) {
    bool focused = begin_control(ui, area);
    Rect track = {area.x + 3, area.y + area.height - 2, area.width - 6, 1};
    double before = *value;
    bool dragged = !ui->canvas && ui->mouse_down && rect_contains(area, ui->click);
    /* A preset's value may lie past an end, and a nudge outwards must not pull it back. */
    bool nudged = focused && ui->input.adjust != 0 &&
                  (ui->input.adjust > 0 ? before < slider.high : before > slider.low);
    if (dragged || nudged) {
        double wanted = dragged
                            ? lerp(slider.low, slider.high, (ui->mouse.x - track.x) / track.width)
                            : *value + ui->input.adjust * slider.step;
        /* Through thousandths, so that 0.35 is 0.35 and not 35 times 0.01. */
        wanted = round(round(wanted / slider.step) * slider.step * 1000) / 1000;
        *value = wanted > slider.low ? fmin(wanted, slider.high) : slider.low; /* never -0 */
    }
    if (!ui->canvas) {
        return *value != before;
    }
    double filled = track.width * clamp((*value - slider.low) / (slider.high - slider.low), 0, 1);
    canvas_fill(ui->canvas, track, INK_DUSK);
    canvas_fill(ui->canvas, (Rect){track.x, track.y, filled, 1}, INK_EMBER);
    canvas_fill(ui->canvas, (Rect){track.x + filled - 1.5, track.y - 1, 3, 3},
                focused ? INK_GOLD : INK_EMBER);
    text_left(ui->canvas, area.x + 3, area.y - 1, INK_MIST, "%s", slider.label);
    text_right(ui->canvas, area.x + area.width - 2, area.y - 1, INK_MIST, VALUE("%g") " %s", *value,
               slider.unit);
    return false;
}

int ui_stepper(Ui *ui, Rect area, const char *label, const char *shown) {
    bool focused = begin_control(ui, area);
    double right = area.x + area.width - 2;
    double shown_left = right - text_width(ui->ruler, shown) - 10;
    int change = focused ? ui->input.adjust + ui->input.confirm : 0;
    if (was_clicked(ui, area)) {
        change = ui->click.x < shown_left && ui->click.x > shown_left - 14 ? -1 : 1;
    }
    if (ui->canvas) {
        text_left(ui->canvas, area.x + 3, area.y, INK_MIST, "%s", label);
        text_right(ui->canvas, right, area.y, INK_EMBER, "◀ " VALUE("%s") " ▶", shown);
    }
    return change;
}

bool ui_choice(Ui *ui, Rect area, const char *label, const char *shown, int count, int *index) {
    int change = ui_stepper(ui, area, label, shown);
    *index = wrap(*index + change, count);
    return change != 0;
}

bool ui_button(Ui *ui, Rect area, const char *label) {
    bool focused = begin_control(ui, area);
    if (ui->canvas) {
        text_centre(ui->canvas, area.x + area.width / 2, area.y, focused ? INK_GOLD : INK_CREAM,
                    "%s", label);
    }
    return was_clicked(ui, area) || (focused && ui->input.confirm);
}

bool ui_tab(Ui *ui, Rect area, const char *label, bool chosen) {
    if (!ui->canvas) {
        return was_clicked(ui, area);
    }
    Ink ground = rect_contains(area, ui->mouse) ? INK_PLUM : INK_SHADOW;
    canvas_fill(ui->canvas, area, chosen ? INK_DUSK : ground);
    text_centre(ui->canvas, area.x + area.width / 2, area.y + floor((area.height - 11) / 2),
                chosen ? INK_CREAM : INK_MIST, "%s", label);
    return false;
}
