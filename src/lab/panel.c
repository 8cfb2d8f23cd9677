/* The lab's controls as widgets, and what using one does. */
#include "lab/lab.h"

enum { WIDTH = 154, HEIGHT = 13, FIELD_WIDTH = 78, TABS_LEFT = 28, BAR_TOP = SCREEN_HEIGHT - 13 };

static double value_of(const Bench *bench, const Tuning *tuning, int id) {
    return id >= CONTROL_TUNING ? tuning_get(tuning, id - CONTROL_TUNING) : bench->values[id];
}

static double stepped(const Lab *lab, int id, double value, Request request) {
    Control control = control_at(id);
    if (control.words) {
        size_t streams = id == CONTROL_FRAMES ? lab->bench.capture.stream_count : 0;
        return wrap((int)value + request.step, control.count + (int)streams);
    }
    for (int i = 0; i < control.count; i++) {
        if (control.numbers[i] == value) {
            return control.numbers[wrap(i + request.step, control.count)];
        }
    }
    /* A preset's value may lie past an end, and a nudge outwards must not pull it back. */
    if (request.step > 0 ? value >= control.high : request.step < 0 && value <= control.low) {
        return value;
    }
    value = request.step ? value + request.step * control.step
                         : lerp(control.low, control.high, request.share);
    /* Through thousandths, so that 0.35 is 0.35 and not 35 times 0.01. */
    value = round(round(value / control.step) * control.step * 1000) / 1000;
    return value > control.low ? fmin(value, control.high) : control.low;
}

void panel_adjust(Lab *lab, Setup *setup, Request request) {
    int id = request.value;
    double value = stepped(lab, id, value_of(&lab->bench, &setup->tuning, id), request);
    if (id >= CONTROL_TUNING) {
        tuning_set(&setup->tuning, id - CONTROL_TUNING, value);
    } else {
        lab->stale |= value != lab->bench.values[id];
        lab->bench.values[id] = value;
    }
}

static Phrase value_in_words(const Bench *bench, int id) {
    Control control = control_at(id);
    double value = value_of(bench, &bench->def.tuning, id);
    if (id == CONTROL_METHOD || id == CONTROL_PRESET) {
        return phrase("%s", id == CONTROL_METHOD ? methods[bench->def.method].name
                                                 : tuning_name(&bench->def.tuning));
    }
    if (control.titles) {
        return phrase(
            "%s", value < control.count
                      ? control.titles[(int)value]
                      : capture_program(&bench->capture, (size_t)value - (size_t)control.count));
    }
    return phrase("%g%s%s", value, *control.unit ? " " : "", control.unit);
}

/* Gives a widget a letter of its own, unless that is bound to a button on a page that is played. */
static void give_key(const Ui *ui, Widget *widget, const char *key) {
    widget->symbol = (unsigned char)lower_case(*key);
    bool is_taken = button_of(ui->bindings, (int)SDL_GetScancodeFromKey(widget->symbol)) >= 0;
    widget->key = ui->keys->device == DEVICE_KEYBOARD && !is_taken ? key : NULL;
}

static void add_control(const Lab *lab, Ui *ui, int id) {
    const Bench *bench = &lab->bench;
    Control control = control_at(id);
    Request request = id == CONTROL_METHOD   ? ASK(DO_METHOD, 0)
                      : id == CONTROL_PRESET ? ASK(DO_TUNING, 0)
                                             : ASK(DO_CONTROL, id);
    Widget *widget = ui_add(ui, request, "%s\t%s", control.label, value_in_words(bench, id).text);
    widget->kind = control.step > 0 ? WIDGET_SLIDER : WIDGET_CHOICE;
    widget->hint = control.meaning;
    widget->field =
        id >= CONTROL_TUNING ? FIELD_WIDTH - 8 : FIELD_WIDTH + 8; /* their names are long */
    widget->share = control.step > 0 ? (value_of(bench, &bench->def.tuning, id) - control.low) /
                                           (control.high - control.low)
                                     : 0;
    widget->dim =
        (id == CONTROL_RATE && lab->page == PAGE_RACE && bench->values[CONTROL_LANES] == 0) ||
        (id == CONTROL_P && bench->values[CONTROL_SHOW] == TOPIC_ANIMATION);
    widget->pad = id == CONTROL_METHOD  ? PAD_Y
                  : !lab_is_played(lab) ? 0
                  : id == CONTROL_LANES ? PAD_UP
                                        : PAD_DOWN;
    if (control.key) {
        give_key(ui, widget, control.key);
    }
}

static Widget *add_button(Ui *ui, Request request, const char *label, const char *hint) {
    Widget *button = ui_add(ui, request, "%s", label);
    button->hint = hint;
    return button;
}

static void add_tabs(const Lab *lab, Ui *ui) {
    SET_PEN(ui, .look = LOOK_FACE, .area = {PAGE_RIGHT - 48, 2, 49, 14}, .ink = INK_SHADOW,
            .style = "row");
    add_button(ui, ASK(DO_LAB, 0), ui->keys->device == DEVICE_TOUCH ? "Game" : "game",
               "goes to the game, with the method and values set here");
    SET_PEN(ui, WIDGET_CHOICE, .style = "row");
    ui_add(ui, ASK(DO_PAGE, ANY_NEXT), "page\t%s", lab_pages[lab->page]->name);
    SET_PEN(ui, .look = LOOK_FACE, .area = {TABS_LEFT, 2, 0, 14}, .ink = INK_SHADOW);
    for (int page = 0; page < PAGE_COUNT; page++) {
        ui->pen.pitch.x = ui->pen.area.width = 16 + 5 * (double)strlen(page_names[page]);
        Phrase number = phrase(ui->keys->device == DEVICE_KEYBOARD ? KEY("%d") " " : "%.0d",
                               ui->keys->device == DEVICE_KEYBOARD ? page + 1 : 0);
        Widget *tab = ui_add(ui, ASK(DO_PAGE, page), "%s%s", number.text, lab_pages[page]->name);
        tab->lit = page == lab->page;
        tab->hint = lab_pages[page]->idea;
    }
}

/* What the control under the mouse, or with the focus, is for. */
static void add_hint(const Lab *lab, Ui *ui) {
    const Widget *pointed = ui_pointed(ui);
    const Widget *widget = pointed ? pointed : ui_focused(ui);
    const char *keys = pointed || !widget || ui->keys->device == DEVICE_TOUCH ? ""
                       : widget->kind ? KEY("↑ ↓") " choose   " KEY("← →") " "
                                      : KEY("↑ ↓") " choose   " KEY("Enter") " ";
    SET_PEN(ui, .look = LOOK_TEXT, .area = {PAGE_LEFT, BAR_TOP, SCREEN_WIDTH, HEIGHT},
            .ink = INK_SLATE, .style = "hint");
    ui_add(ui, NO_REQUEST, "%s%s", keys, widget ? widget->hint : lab_pages[lab->page]->keys);
}

void panel_describe(const Lab *lab, bool can_try, Ui *ui) {
    bool is_column = lab->page == PAGE_CURVES;
    add_tabs(lab, ui);
    /* On a page that is played, the arrows are the game's. */
    SET_PEN(ui, .focusable = !lab_is_played(lab) || ui->keys->device == DEVICE_TOUCH,
            .repeats = true, .look = LOOK_ROW, .area = {PAGE_LEFT, PAGE_TOP, WIDTH, HEIGHT},
            .ink = INK_SHADOW, .style = "row",
            .pitch = is_column ? (Point){0, HEIGHT + 1} : (Point){WIDTH + 3, 0});
    for (int id = 0; id < CONTROL_COUNT; id++) {
        if (control_at(id).pages & 1U << lab->page) {
            add_control(lab, ui, id);
        }
    }
    Widget *pen = &ui->pen;
    SET_PEN(ui, .focusable = pen->focusable, .look = LOOK_FACE, .ink = INK_SHADOW, .style = "row",
            .area = {PAGE_LEFT, pen->area.y + 2, WIDTH / 2.0, HEIGHT}, .pitch.x = WIDTH / 2.0 + 1);
    if (is_column) {
        add_button(ui, ASK(DO_ROOM, 0), "Try it",
                   can_try ? "plays with these values in the playground"
                           : "there is no playground while a recording plays")
            ->dim = !can_try;
        add_button(ui, ASK(DO_SAVE_TUNING, 0), "Save a file",
                   "saves these values as a tuning file");
    }
    pen->area = (Rect){PAGE_RIGHT - 142, BAR_TOP, 59, 12};
    pen->pitch.x = 59;
    Widget *copy =
        add_button(ui, ASK(DO_COPY_CODE, 0), "copy code", "copies this page's formulas as C");
    copy->dim = !page_has_code(lab->page);
    give_key(ui, copy, "C");
    pen->pitch.x = pen->area.width = 42;
    Widget *pause = add_button(ui, ASK(DO_PAUSE, 0), "pause", "stops the page, or lets it go on");
    pause->dim = !lab_pages[lab->page]->advance;
    pause->lit = lab->paused;
    add_button(ui, ASK(DO_HELP, 0), "help", "explains this page");
    add_hint(lab, ui);
}
