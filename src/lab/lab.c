#include "lab/lab.h"

#include "formats/level_file.h"
#include "lab/panel.h"

#include <string.h>

const Page *const lab_pages[PAGE_COUNT] = {&race_page,   &curves_page, &time_page,
                                           &camera_page, &input_page,  &tunnel_page,
                                           &spiral_page, &judder_page, &capture_page};

/* Every page's state starts at the same place. */
static void *state_of(Lab *lab) {
    return &lab->race;
}

static void hold(Lab *lab, bool paused, bool helping, int64_t real_ns) {
    lab->paused = paused && lab_pages[lab->page]->advance;
    lab->helping = helping;
    ef_clock_pause_at(&lab->clock, real_ns, lab->paused || helping);
    buttons_ignore_presses(&lab->buttons, lab->keys);
}

void lab_toggle_pause(Lab *lab, int64_t real_ns) {
    hold(lab, !lab->paused, false, real_ns);
}

void lab_advance_frame(Lab *lab, int64_t real_ns) {
    hold(lab, true, false, real_ns);
    ef_clock_add_time(&lab->clock, EF_SECOND_NS / 60);
}

void lab_toggle_help(Lab *lab, int64_t real_ns) {
    hold(lab, lab->paused, !lab->helping, real_ns);
}

bool lab_is_played(const Lab *lab) {
    return lab_pages[lab->page]->press != NULL;
}

void lab_turn_to(Lab *lab, int page) {
    lab->page = page;
    lab->stale = true;
    lab->dragged = lab->focus = -1;
    panel_move(lab, 1);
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
    lab->mouse = (Point){-1, -1};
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

void lab_link(const Lab *lab, void (*add)(const char *option, const char *value)) {
    add("page", page_names[lab->page]);
    for (int id = 0; id < CONTROL_COUNT; id++) {
        Control control = control_at(id);
        Digits value = control_write(id, lab->bench.values[id]);
        if (control.name && control.pages & 1U << lab->page && *value.text) {
            char setting[64];
            snprintf(setting, sizeof setting, "%s=%s", control.name, value.text);
            add("control", setting);
        }
    }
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
        memset(state_of(lab), 0, offsetof(Lab, paused) - offsetof(Lab, race));
        lab_pages[lab->page]->start(state_of(lab), &lab->bench);
    }
}

static void send_buttons(Lab *lab, const Setup *setup, int64_t real_ns) {
    if (!lab_is_played(lab) || lab->clock.paused) {
        return;
    }
    refresh(lab, setup);
    ef_event change;
    while (buttons_next(&lab->buttons, lab->keys, lab->bindings, &change)) {
        change.time_ns = ef_clock_stamp(&lab->clock, real_ns) - lab->start_ns;
        lab_pages[lab->page]->press(state_of(lab), &change);
        buttons_told(&lab->buttons, &change);
    }
}

void lab_measure(Lab *lab, int64_t now_ns) {
    ef_clock_begin_frame(&lab->clock, now_ns);
}

LabRequest lab_handle(Lab *lab, Setup *setup, const Event *event) {
    Navigation navigation = navigation_of(event);
    bool pressed = event->kind == EVENT_DOWN;
    bool bound = lab_is_played(lab) && button_of(lab->bindings, event->code) >= 0;
    int number = event->code - SDL_SCANCODE_1;
    LabRequest request = LAB_NO_REQUEST;
    if (is_mouse(event) || (pressed && event->code < FIRST_PAD_CODE)) {
        lab->touch = event->touch;
    }
    if (pressed && !bound && number >= 0 && number < PAGE_COUNT) {
        lab_turn_to(lab, number);
    } else if (pressed && event->code == PAD_SHOULDER) {
        lab_turn_to(lab, wrap(lab->page + 1, PAGE_COUNT));
    } else if (lab->helping) {
        bool closes = navigation.back || navigation.confirm || event->kind == EVENT_MOUSE_DOWN;
        hold(lab, lab->paused, !closes, event->time_ns);
    } else if (navigation.back) {
        request = LAB_LEAVE;
    } else if (!bound) {
        request = panel_handle(lab, setup, event);
    }
    send_buttons(lab, setup, event->time_ns);
    return request;
}

void lab_step(Lab *lab, const Setup *setup) {
    refresh(lab, setup);
    send_buttons(lab, setup, lab->clock.real_ns);
    if (lab_pages[lab->page]->advance) {
        lab_pages[lab->page]->advance(state_of(lab), lab->clock.play_ns - lab->shown_ns);
    }
    lab->shown_ns = lab->clock.play_ns;
}

enum { HELP_LEFT = 36, HELP_WIDTH = SCREEN_WIDTH - 2 * HELP_LEFT, HELP_MARGIN = 10, HELP_GAP = 5 };

/* The page's paragraphs, and the keys that work on it. Returns their height; with a `room` of 0
 * they are only measured. */
static double draw_paragraphs(const Lab *lab, Canvas *canvas, double top, double room) {
    const Page *page = lab_pages[lab->page];
    char keys[256];
    snprintf(keys, sizeof keys,
             KEY("1") " to " KEY("%d") " turn the page.  %s%s" KEY("Esc") " closes this.",
             PAGE_COUNT, page->advance ? KEY("O") " goes on by 1/60 s.  " : "",
             panel_shows(lab, CONTROL_METHOD) ? KEY("Backspace") " picks steady.  " : "");
    const char *paragraphs[] = {page->help[0], page->help[1], page->help[2],
                                lab->touch ? "Tap to close this." : keys};
    double height = 0;
    for (int i = 0; i < COUNT(paragraphs); i++) {
        Rect area = {HELP_LEFT + HELP_MARGIN, top + height, HELP_WIDTH - 2 * HELP_MARGIN, room};
        height += text_wrapped(canvas, area, i < COUNT(page->help) ? INK_MIST : INK_SLATE,
                               paragraphs[i]) +
                  HELP_GAP;
    }
    return height;
}

static void draw_help(const Lab *lab, Canvas *canvas) {
    enum { TITLE_HEIGHT = 24 };
    const Page *page = lab_pages[lab->page];
    int height = TITLE_HEIGHT + (int)draw_paragraphs(lab, canvas, 0, 0) + HELP_GAP;
    int top = (SCREEN_HEIGHT - height) / 2;
    canvas_tint(canvas, WHOLE_SCREEN, INK_NIGHT, 0.7);
    canvas_panel(canvas, (Rect){HELP_LEFT, top, HELP_WIDTH, height});
    text_left(canvas, HELP_LEFT + HELP_MARGIN, top + 8, INK_GOLD, "%s: " VALUE("%s"), page->name,
              page->idea);
    draw_paragraphs(lab, canvas, top + TITLE_HEIGHT, height);
}

void lab_draw(Lab *lab, const Setup *setup, Canvas *canvas) {
    refresh(lab, setup);
    canvas_fill(canvas, WHOLE_SCREEN, INK_NIGHT);
    lab_pages[lab->page]->draw(state_of(lab), &lab->bench, canvas);
    panel_draw(lab, setup, canvas);
    if (lab->helping) {
        draw_help(lab, canvas);
    }
}
