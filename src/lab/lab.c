#include "lab/lab.h"

#include "formats/level_file.h"
#include "lab/help.h"
#include "platform/events.h"

static const struct {
    const Page *kind;
    size_t offset;
} pages[PAGE_COUNT] = {
    {&race_page, offsetof(Lab, race)},     {&curves_page, offsetof(Lab, curves)},
    {&time_page, offsetof(Lab, time)},     {&chance_page, offsetof(Lab, chance)},
    {&input_page, offsetof(Lab, input)},   {&tunnel_page, offsetof(Lab, tunnel)},
    {&spiral_page, offsetof(Lab, spiral)}, {&judder_page, offsetof(Lab, judder)}};

const char *const page_names[PAGE_COUNT] = {"race",  "curves", "time",   "chance",
                                            "input", "tunnel", "spiral", "judder"};

static const Page *page_of(const Lab *lab) {
    return pages[lab->page].kind;
}

static void *state_of(Lab *lab) {
    return (char *)lab + pages[lab->page].offset;
}

static void hold(Lab *lab, bool paused, bool helping, int64_t real_ns) {
    lab->paused = paused;
    lab->helping = helping;
    ef_clock_pause_at(&lab->clock, real_ns, paused || helping);
    buttons_ignore_presses(&lab->buttons, lab->keys);
}

void lab_turn_to(Lab *lab, int page) {
    lab->page = page;
    lab->bench.stale = true;
    lab->ui.focus = page_of(lab)->press ? -1 : 0;
    lab->ui.mouse_down = false;
    hold(lab, false, false, lab->clock.real_ns);
}

void lab_take_capture(Lab *lab, Capture *capture) {
    capture_free(&lab->time.capture);
    lab->time.capture = *capture;
    lab->time.pattern = PATTERN_CAPTURE;
    *capture = (Capture){0};
}

bool lab_start(Lab *lab, const RunDef *def, const Keys *keys, const Settings *settings) {
    lab->floor = level_flat();
    lab->bench = (Bench){.def = run_def_default(lab->floor), .rate = 1, .settings = settings};
    lab->bench.def.tuning = def->tuning;
    lab->bench.def.method = def->method;
    lab->bench.def.seed = def->seed;
    lab->bench.def.time_scale = lab->time.scale = def->time_scale;
    lab->clock = ef_clock_make(ef_clock_def_default());
    lab->keys = keys;
    lab->ui.mouse = (Point){-1, -1};
    lab->time.pattern = PATTERN_HITCH;
    lab->time.clamp_ms = 100;
    lab->tunnel.speed = 360;
    lab->tunnel.thickness = 4;
    lab->spiral.tick_cost_ms = 1.2;
    lab_turn_to(lab, PAGE_RACE);
    return lab->floor != NULL;
}

void lab_free(Lab *lab) {
    capture_free(&lab->time.capture);
    level_free(lab->floor);
}

static void refresh(Lab *lab) {
    if (lab->bench.stale) {
        lab->bench.stale = false;
        lab->start_ns = lab->shown_ns = lab->clock.frame_start_ns / EF_TICK_NS * EF_TICK_NS;
        lab->buttons.held = 0;
        buttons_ignore_presses(&lab->buttons, lab->keys);
        page_of(lab)->start(state_of(lab), &lab->bench);
    }
}

static void send_buttons(Lab *lab, int64_t real_ns) {
    if (!page_of(lab)->press || lab->clock.paused) {
        return;
    }
    refresh(lab);
    ef_event change;
    while (buttons_next(&lab->buttons, lab->keys, &lab->bench.settings->bindings, &change)) {
        change.time_ns = ef_clock_stamp(&lab->clock, real_ns) - lab->start_ns;
        page_of(lab)->press(state_of(lab), &change);
        buttons_told(&lab->buttons, &change);
    }
}

static void run_controls(Lab *lab, Canvas *canvas) {
    Ui *ui = &lab->ui;
    ui_begin(ui, canvas);
    page_of(lab)->controls(state_of(lab), &lab->bench, ui);
    ui_end(ui);
    for (int page = 0; page < PAGE_COUNT; page++) {
        char label[32];
        snprintf(label, sizeof label, KEY("%d") " %s", page + 1, pages[page].kind->name);
        if (ui_tab(ui, (Rect){74 + page * 44, 2, 43, 14}, label, page == lab->page)) {
            lab_turn_to(lab, page);
        }
    }
    if (ui_tab(ui, (Rect){PAGE_RIGHT - 46, 2, 46, 14}, KEY("Tab") " game", false)) {
        lab->bench.request = LAB_LEAVE;
    }
    if (ui_tab(ui, (Rect){PAGE_RIGHT - 84, SCREEN_HEIGHT - 13, 46, 12},
               lab->paused ? KEY("P") " paused" : KEY("P") " pause", lab->paused)) {
        hold(lab, !lab->paused, false, lab->clock.real_ns);
    }
    if (ui_tab(ui, (Rect){PAGE_RIGHT - 36, SCREEN_HEIGHT - 13, 36, 12}, KEY("H") " help", false)) {
        hold(lab, lab->paused, true, lab->clock.real_ns);
    }
    ui->input = (UiInput){0};
}

static void use_method(Lab *lab, int method) {
    lab->bench.def.method = wrap(method, METHOD_COUNT);
    lab->bench.stale |= page_of(lab)->shows_method;
}

/* The keys that do the same on every page. Returns whether this was one. */
static bool handle_common_key(Lab *lab, const Event *event) {
    /* On a page that is played, a letter that has been bound to a button is that button. */
    bool bound = page_of(lab)->press && button_of(&lab->bench.settings->bindings, event->code) >= 0;
    SDL_Keycode symbol = bound ? SDLK_UNKNOWN : event->symbol;
    bool shifted = lab->keys->press[CODE_LEFT_SHIFT] || lab->keys->press[CODE_RIGHT_SHIFT];
    if (symbol == SDLK_TAB) {
        lab->bench.request = LAB_LEAVE;
    } else if (event->code >= SDL_SCANCODE_1 && event->code < SDL_SCANCODE_1 + PAGE_COUNT) {
        lab_turn_to(lab, event->code - SDL_SCANCODE_1);
    } else if (event->code == PAD_SHOULDER) {
        lab_turn_to(lab, wrap(lab->page + 1, PAGE_COUNT));
    } else if (symbol == SDLK_m || event->code == PAD_Y) {
        use_method(lab, lab->bench.def.method + (shifted ? -1 : 1));
    } else if (symbol == SDLK_BACKSPACE) {
        use_method(lab, METHOD_STEADY);
    } else if (symbol == SDLK_p || symbol == SDLK_PAUSE) {
        hold(lab, !lab->paused, false, event->time_ns);
    } else if (symbol == SDLK_h || symbol == SDLK_F1) {
        hold(lab, lab->paused, !lab->helping, event->time_ns);
    } else {
        return false;
    }
    return true;
}

static void handle_key(Lab *lab, const Event *event) {
    const Page *page = page_of(lab);
    Bench *bench = &lab->bench;
    Navigation navigation = navigation_of(event);
    bool pressed = event->kind == EVENT_DOWN;
    bool unbound = button_of(&bench->settings->bindings, event->code) < 0;
    bool advances = unbound && (event->symbol == SDLK_o || event->symbol == SDLK_PERIOD);
    if (pressed && handle_common_key(lab, event)) {
        return;
    }
    if (lab->helping) {
        hold(lab, lab->paused, !navigation.back && !navigation.confirm, event->time_ns);
    } else if (navigation.back) {
        bench->request = LAB_LEAVE;
    } else if (advances && (pressed || event->kind == EVENT_REPEAT)) {
        hold(lab, true, false, event->time_ns);
        ef_clock_add_time(&lab->clock, EF_SECOND_NS / 60);
    } else if (!page->press) {
        lab->ui.input = (UiInput){navigation.move, navigation.adjust, navigation.confirm, false};
    } else if (pressed && unbound) {
        page->handle(state_of(lab), bench, event);
    }
}

void lab_measure(Lab *lab, int64_t now_ns) {
    ef_clock_begin_frame(&lab->clock, now_ns);
}

LabRequest lab_handle(Lab *lab, const Event *event) {
    Ui *ui = &lab->ui;
    lab->bench.request = LAB_NO_REQUEST;
    if (lab->helping && event->kind == EVENT_MOUSE_DOWN) {
        hold(lab, lab->paused, false, event->time_ns);
    } else if (is_mouse(event)) {
        ui->mouse = (Point){event->x, event->y};
        ui->input.clicked = event->kind == EVENT_MOUSE_DOWN;
        ui->click = ui->input.clicked ? ui->mouse : ui->click;
    } else {
        handle_key(lab, event);
    }
    ui->mouse_down = ui->input.clicked || (ui->mouse_down && event->kind != EVENT_MOUSE_UP &&
                                           event->kind != EVENT_FOCUS_LOST);
    run_controls(lab, NULL);
    send_buttons(lab, event->time_ns);
    return lab->bench.request;
}

void lab_step(Lab *lab) {
    refresh(lab);
    send_buttons(lab, lab->clock.real_ns);
    if (page_of(lab)->advance) {
        page_of(lab)->advance(state_of(lab), lab->clock.play_ns - lab->shown_ns);
    }
    lab->shown_ns = lab->clock.play_ns;
}

void lab_draw(Lab *lab, Canvas *canvas) {
    canvas_fill(canvas, WHOLE_SCREEN, INK_NIGHT);
    page_of(lab)->draw(state_of(lab), &lab->bench, canvas);
    run_controls(lab, canvas);
    text_left(canvas, PAGE_LEFT, SCREEN_HEIGHT - 12, INK_SLATE, "%s", page_of(lab)->keys);
    text_left(canvas, PAGE_LEFT, 3, INK_GOLD, "Evenfall " VALUE("lab"));
    if (lab->helping) {
        lab_help_draw(page_of(lab), canvas);
    }
}
