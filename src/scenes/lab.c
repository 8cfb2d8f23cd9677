#include "scenes/lab.h"

#include "formats/level_file.h"
#include "scenes/navigation.h"
#include "view/text.h"

static const LabPage *const pages[PAGE_COUNT] = {&race_page, &curves_page, &time_page,
                                                 &chance_page};

static void turn_to(Lab *lab, int page) {
    lab->page = page;
    lab->stale = true;
    lab->ui.focus = page == PAGE_RACE ? -1 : 0;
    lab->ui.count = 0;
}

static void adopt_capture(Lab *lab, Capture *capture) {
    capture_free(&lab->capture);
    lab->capture = *capture;
    *capture = (Capture){0};
    lab->pattern = PATTERN_CAPTURE;
}

bool lab_start(Lab *lab, const RunDef *def, int page, Capture *capture) {
    lab->floor = level_flat();
    lab->def = run_def_default(lab->floor);
    lab->def.tuning = def->tuning;
    lab->def.method = def->method;
    lab->def.seed = def->seed;
    lab->def.time_scale = lab->scale = def->time_scale;
    lab->rate = 1;
    lab->pattern = PATTERN_HITCH;
    lab->speed = 1;
    lab->ui.mouse = (Point){-1, -1};
    if (capture && capture->count > 0) {
        adopt_capture(lab, capture);
    }
    turn_to(lab, page);
    return lab->floor != NULL;
}

void lab_free(Lab *lab) {
    capture_free(&lab->capture);
    level_free(lab->floor);
}

void lab_load_capture(Lab *lab, const char *path) {
    Shell *shell = lab->play->shell;
    Capture capture = {0};
    Problem problem;
    if (!read_file(path, capture_parse, &capture, &problem)) {
        shell_complain(shell, &problem);
        return;
    }
    if (*capture.warning.text) {
        shell_complain(shell, &capture.warning);
    }
    adopt_capture(lab, &capture);
    turn_to(lab, PAGE_TIME);
    shell->scene = SCENE_LAB;
}

static void handle_mouse(Lab *lab, const Event *event) {
    Ui *ui = &lab->ui;
    ui->mouse = canvas_from_window(&lab->play->shell->canvas, event->x, event->y);
    if (event->kind == EVENT_MOUSE_DOWN) {
        ui->click = ui->mouse;
        ui->clicked = true;
    }
    if (event->kind != EVENT_MOUSE_MOVE) {
        ui->mouse_down = event->kind == EVENT_MOUSE_DOWN;
    }
}

void lab_handle(Lab *lab, const Event *event) {
    const LabPage *page = pages[lab->page];
    Navigation navigation = navigation_of(event);
    bool pressed = event->kind == EVENT_DOWN;
    if (event->kind == EVENT_MOUSE_MOVE || event->kind == EVENT_MOUSE_DOWN ||
        event->kind == EVENT_MOUSE_UP) {
        handle_mouse(lab, event);
    } else if (navigation.back || (pressed && event->symbol == SDLK_TAB)) {
        lab->play->shell->scene = SCENE_PLAY;
    } else if (pressed && event->code >= SDL_SCANCODE_1 &&
               event->code < SDL_SCANCODE_1 + PAGE_COUNT) {
        turn_to(lab, event->code - SDL_SCANCODE_1);
    } else if (pressed && event->code == PAD_CODE(PAD_SHOULDER)) {
        turn_to(lab, wrap(lab->page + 1, PAGE_COUNT));
    } else if (pressed && (event->symbol == SDLK_m || event->code == PAD_CODE(PAD_Y))) {
        lab->def.method = wrap(lab->def.method + 1, METHOD_COUNT);
        lab->stale |= lab->page <= PAGE_CURVES;
    } else if (!page->handle || !page->handle(lab, event)) {
        lab->ui.move += navigation.move;
        lab->ui.adjust += navigation.adjust;
        lab->ui.confirm |= navigation.confirm;
    }
}

static void refresh(Lab *lab) {
    if (lab->stale) {
        lab->stale = false;
        pages[lab->page]->start(lab);
    }
}

void lab_frame(Lab *lab) {
    refresh(lab);
    if (pages[lab->page]->advance) {
        pages[lab->page]->advance(lab, ef_clock_elapsed_ns(&lab->play->shell->clock));
    }
}

void lab_draw_advice(Canvas *canvas, const char *text) {
    text_wrapped(canvas, (Rect){PAGE_LEFT, 19, PAGE_RIGHT - PAGE_LEFT, 2 * LINE_HEIGHT}, INK_MIST,
                 text);
}

void lab_draw(Lab *lab) {
    Shell *shell = lab->play->shell;
    Canvas *canvas = &shell->canvas;
    refresh(lab);
    canvas_fill(canvas, WHOLE_SCREEN, INK_NIGHT);
    ui_begin(&lab->ui, canvas);
    pages[lab->page]->draw(lab, canvas);
    text_left(canvas, PAGE_LEFT, SCREEN_HEIGHT - 12, INK_SLATE, "%s", pages[lab->page]->keys);
    text_left(canvas, PAGE_LEFT, 3, INK_GOLD, "Evenfall " VALUE("lab"));
    for (int page = 0; page < PAGE_COUNT; page++) {
        char label[32];
        snprintf(label, sizeof label, KEY("%d") " %s", page + 1, pages[page]->name);
        if (ui_tab(&lab->ui, (Rect){74 + page * 62, 2, 60, 14}, label, page == lab->page)) {
            turn_to(lab, page);
        }
    }
    if (ui_tab(&lab->ui, (Rect){PAGE_RIGHT - 78, 2, 78, 14}, KEY("Tab") " the game", false)) {
        shell->scene = SCENE_PLAY;
    }
    ui_end(&lab->ui);
}
