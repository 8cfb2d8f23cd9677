#include "lab/lab.h"

#include "formats/level_file.h"

#define AS_PAGE(id, name) &name##_page,
const Page *const lab_pages[PAGE_COUNT] = {PAGES(AS_PAGE)};

static void hold(Lab *lab, bool paused, bool helping, int64_t real_ns) {
    lab->paused = paused && lab_pages[lab->page]->advance;
    lab->helping = helping;
    ef_clock_pause_at(&lab->clock, real_ns, lab->paused || helping);
    buttons_ignore_presses(&lab->buttons, lab->keys);
}

bool lab_is_played(const Lab *lab) {
    return lab_pages[lab->page]->press != NULL;
}

void lab_turn_to(Lab *lab, int page) {
    lab->page = page;
    lab->stale = true;

    hold(lab, false, false, lab->clock.real_ns);
}

void lab_take_capture(Lab *lab, Capture *capture) {
    capture_free(&lab->bench.capture);
    lab->bench.capture = *capture;
    lab->bench.values[CONTROL_FRAMES] = PATTERN_CAPTURE + (double)capture->chosen;
    *capture = (Capture){0};
    lab_turn_to(lab, PAGE_CAPTURE);
}

bool lab_start(Lab *lab, const RunDef *def, const Keys *keys, const Bindings *bindings) {
    lab->floor = level_flat();
    lab->bench.def = run_def_default(lab->floor);
    for (int id = 0; id < CONTROL_COUNT; id++) {
        lab->bench.values[id] = control_at(id).usual;
    }
    lab->bench.def.seed = def->seed;
    lab->bench.def.time_scale = lab->bench.values[CONTROL_SCALE] = def->time_scale;
    lab->clock = ef_clock_make(ef_clock_def_default());
    lab->keys = keys;
    lab->bindings = bindings;

    lab_turn_to(lab, PAGE_RACE);
    return lab->floor != NULL;
}

void lab_free(Lab *lab) {
    capture_free(&lab->bench.capture);
    level_free(lab->floor);
}

void controls_apply(const ControlValues *values, Lab *lab) {
    for (int id = 0; id < CONTROL_COUNT; id++) {
        lab->bench.values[id] = values->given[id] ? values->values[id] : lab->bench.values[id];
    }
    lab->stale = true;
}

bool lab_link(const Lab *lab, void (*add)(const char *option, const char *value)) {
    add("page", page_names[lab->page]);
    for (int id = 0; id < CONTROL_COUNT; id++) {
        Control control = control_at(id);
        Digits value = control_write(id, lab->bench.values[id]);
        if (control.name && control.pages & 1U << lab->page && *value.text) {
            add("control", phrase("%s=%s", control.name, value.text).text);
        }
    }
    return !(control_at(CONTROL_FRAMES).pages & 1U << lab->page) ||
           lab->bench.values[CONTROL_FRAMES] < PATTERN_CAPTURE;
}

static void refresh(Lab *lab, const Setup *setup) {
    RunDef *def = &lab->bench.def;
    if (lab->stale || def->method != setup->method || !tuning_equal(&def->tuning, &setup->tuning)) {
        def->method = setup->method;
        def->tuning = setup->tuning;
        lab->stale = false;
        lab->start_ns = lab->shown_ns = lab->clock.frame_start_ns / EF_TICK_NS * EF_TICK_NS;
        lab->buttons.held = 0;
        buttons_ignore_presses(&lab->buttons, lab->keys);
        memset(&lab->state, 0, sizeof lab->state);
        lab_pages[lab->page]->start(&lab->state, &lab->bench);
    }
}

static void send_buttons(Lab *lab, int64_t real_ns) {
    if (!lab_is_played(lab) || lab->clock.paused) {
        return;
    }
    ef_event change;
    while (buttons_next(&lab->buttons, lab->keys, lab->bindings, &change)) {
        change.time_ns = ef_clock_stamp(&lab->clock, real_ns) - lab->start_ns;
        lab_pages[lab->page]->press(&lab->state, &change);
        buttons_told(&lab->buttons, &change);
    }
}

bool lab_request(Lab *lab, Request request, Setup *setup, int64_t real_ns) {
    switch (request.verb) {
    case DO_PAUSE:
        hold(lab, !lab->paused, false, real_ns);
        return true;
    case DO_ADVANCE:
        hold(lab, true, false, real_ns);
        ef_clock_add_time(&lab->clock, EF_SECOND_NS / 60);
        return true;
    case DO_HELP:
        hold(lab, lab->paused, !lab->helping, real_ns);
        return true;
    case DO_PAGE:
        lab_turn_to(lab, request.value == ANY_NEXT ? wrap(lab->page + request.step, PAGE_COUNT)
                                                   : request.value);
        return true;
    case DO_CONTROL:
        panel_adjust(lab, setup, request);
        return true;
    default:
        return false;
    }
}

Request lab_handle(Lab *lab, Ui *ui, const Event *event) {
    Navigation navigation = navigation_of(event);
    bool pressed = event->kind == EVENT_DOWN;
    int number = event->code - SDL_SCANCODE_1;
    send_buttons(lab, event->time_ns);
    if (!lab->helping && lab_is_played(lab) && button_of(lab->bindings, event->code) >= 0) {
        return NO_REQUEST;
    }
    if (pressed && ((number >= 0 && number < PAGE_COUNT) || event->code == PAD_SHOULDER)) {
        return ASK(DO_PAGE, event->code == PAD_SHOULDER ? ANY_NEXT : number);
    }
    if (lab->helping && !is_mouse(event)) {
        return ASK(navigation.back || navigation.confirm ? DO_HELP : DO_NOTHING, 0);
    }
    return navigation.back ? ASK(DO_LAB, 0) : ui_handle(ui, event);
}

void lab_step(Lab *lab) {
    send_buttons(lab, lab->clock.real_ns);
    if (lab_pages[lab->page]->advance) {
        lab_pages[lab->page]->advance(&lab->state, lab->clock.play_ns - lab->shown_ns);
    }
    lab->shown_ns = lab->clock.play_ns;
}

/* It takes the place of all else in a page, and a click anywhere closes it. */
static void describe_help(const Lab *lab, Ui *ui) {
    enum { LEFT = 46, WIDTH = SCREEN_WIDTH - 2 * LEFT, GAP = 5 };
    const Page *page = lab_pages[lab->page];
    Phrase keys =
        phrase(KEY("1") " to " KEY("%d") " turn the page.  %s" KEY(
                   "Backspace") " resets the method and the jump.  " KEY("Esc") " closes this.",
               PAGE_COUNT, page->advance ? KEY("O") " goes on by 1/60 s.  " : "");
    Phrase title = phrase(KEY("%s: ") VALUE("%s"), page->name, page->idea);
    const char *paragraphs[] = {title.text, page->help[0], page->help[1], page->help[2],
                                ui->keys->device == DEVICE_TOUCH ? "Tap the picture to close this."
                                                                 : keys.text};
    double height = 2 * GAP;
    for (int i = 0; i < COUNT(paragraphs); i++) {
        height += text_height(ui->canvas, WIDTH, paragraphs[i]) + GAP;
    }
    for (int i = 0; i < ui->count; i++) {
        ui->list[i].style = NULL;
    }
    double top = floor((SCREEN_HEIGHT - height) / 2);
    ui->layout = "lab";
    SET_PEN(ui, .look = LOOK_SHADE, .area = WHOLE_SCREEN, .style = "row");
    ui_add(ui, ASK(DO_HELP, 0), "Close the help");
    SET_PEN(ui, .look = LOOK_PANEL, .area = {LEFT - 10, top, WIDTH + 20, height});
    ui_add(ui, ASK(DO_HELP, 0), "%s", "");
    SET_PEN(ui, .look = LOOK_TEXT, .area = {LEFT, top + 8, WIDTH, height}, .ink = INK_MIST,
            .style = "note", .pitch = {0, GAP});
    for (int i = 0; i < COUNT(paragraphs); i++) {
        ui_add(ui, NO_REQUEST, "%s", paragraphs[i]);
        ui->pen.area.y += text_height(ui->canvas, WIDTH, paragraphs[i]);
    }
}

void lab_describe(Lab *lab, const Setup *setup, bool can_try, Ui *ui) {
    refresh(lab, setup);
    ui->layout = lab_is_played(lab) ? "lab links played" : "lab links";
    lab_pages[lab->page]->describe(&lab->state, &lab->bench, ui);
    panel_describe(lab, can_try, ui);
    if (lab->helping) {
        describe_help(lab, ui);
    }
}

void lab_draw(Lab *lab, const Ui *ui, Canvas *canvas) {
    canvas_fill(canvas, WHOLE_SCREEN, INK_NIGHT);
    text_left(canvas, PAGE_LEFT, 3, INK_GOLD, "Lab");
    lab_pages[lab->page]->draw(&lab->state, &lab->bench, canvas);
    ui_draw(ui, canvas);
}
