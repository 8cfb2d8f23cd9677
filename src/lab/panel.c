#include "lab/panel.h"

#include <math.h>
#include <string.h>

enum { WIDTH = 154, HEIGHT = 13, FIELD_WIDTH = 78, ARROW_WIDTH = 24, TABS_LEFT = 28 };
enum { BAR_TOP = SCREEN_HEIGHT - 13, BAR_PITCH = 42, COPY_WIDTH = 58 };

static bool is_push_button(int id) {
    return id >= CONTROL_TRY && id < CONTROL_PAGE;
}

bool panel_shows(const Lab *lab, int id) {
    const double *values = lab->bench.values;
    bool idle = (id == CONTROL_RATE && lab->page == PAGE_RACE && values[CONTROL_LANES] == 0) ||
                (id == CONTROL_P && values[CONTROL_SHOW] == TOPIC_ANIMATION) ||
                (id == CONTROL_COPY && !page_has_code(lab->page)) ||
                (id == CONTROL_PAUSE && !lab_pages[lab->page]->advance);
    return control_at(id).pages & 1U << lab->page && !idle;
}

static int count_shown(const Lab *lab, int from, int to) {
    int count = 0;
    for (int id = from; id < to; id++) {
        count += panel_shows(lab, id);
    }
    return count;
}

/* Each tab is as wide as its name needs. PAGE_COUNT gives the place where they end. */
static double tab_left(int page) {
    double left = TABS_LEFT;
    for (int before = 0; before < page; before++) {
        left += 16 + 5 * (double)strlen(page_names[before]);
    }
    return left;
}

Rect panel_area(const Lab *lab, int id) {
    int place = count_shown(lab, 0, SDL_min(id, CONTROL_TRY));
    if (id == CONTROL_PAGE) {
        return (Rect){TABS_LEFT, 2, tab_left(PAGE_COUNT) - TABS_LEFT, 14};
    }
    if (id == CONTROL_LEAVE) {
        return (Rect){PAGE_RIGHT - 48, 2, 48, 14};
    }
    if (id >= CONTROL_COPY) {
        double right = PAGE_RIGHT - count_shown(lab, id + 1, CONTROL_LEAVE) * BAR_PITCH;
        double width = id == CONTROL_COPY ? COPY_WIDTH : BAR_PITCH - 1;
        return (Rect){right - width, BAR_TOP, width, 12};
    }
    if (id >= CONTROL_TRY) {
        return (Rect){PAGE_LEFT + (id - CONTROL_TRY) * 78, PAGE_TOP + place * 14 + 2, 76, HEIGHT};
    }
    return lab->page == PAGE_CURVES
               ? (Rect){PAGE_LEFT, PAGE_TOP + place * 14, WIDTH, HEIGHT}
               : (Rect){PAGE_LEFT + place * (WIDTH + 3), PAGE_TOP, WIDTH, HEIGHT};
}

/* The part that holds the value. Tuning keys have longer names than the rest. */
static Rect field_of(const Lab *lab, int id) {
    Rect area = panel_area(lab, id);
    double width = id >= CONTROL_TUNING ? FIELD_WIDTH - 8 : FIELD_WIDTH + 8;
    return (Rect){area.x + area.width - width, area.y, width, area.height};
}

static int control_under(const Lab *lab, Point point) {
    for (int id = 0; id < CONTROL_COUNT; id++) {
        if (panel_shows(lab, id) && rect_contains(panel_area(lab, id), point)) {
            return id;
        }
    }
    return -1;
}

void panel_move(Lab *lab, int direction) {
    do {
        lab->focus = wrap(lab->focus + direction, CONTROL_LEAVE);
    } while (!panel_shows(lab, lab->focus));
}

static double value_of(const Lab *lab, const Setup *setup, int id) {
    return id >= CONTROL_TUNING ? tuning_get(&setup->tuning, id - CONTROL_TUNING)
                                : lab->bench.values[id];
}

static void set_value(Lab *lab, Setup *setup, int id, double value) {
    if (id >= CONTROL_TUNING) {
        tuning_set(&setup->tuning, id - CONTROL_TUNING, value);
    } else {
        lab->stale |= value != lab->bench.values[id];
        lab->bench.values[id] = value;
    }
}

static void slide(Lab *lab, Setup *setup, int id, double wanted) {
    Control slider = control_at(id);
    /* Through thousandths, so that 0.35 is 0.35 and not 35 times 0.01. */
    wanted = round(round(wanted / slider.step) * slider.step * 1000) / 1000;
    set_value(lab, setup, id, wanted > slider.low ? fmin(wanted, slider.high) : slider.low);
}

static void adjust(Lab *lab, Setup *setup, int id, int direction) {
    Control control = control_at(id);
    if (id == CONTROL_METHOD) {
        setup->method = wrap(setup->method + direction, METHOD_COUNT);
    } else if (id == CONTROL_PRESET) {
        setup->tuning = tuning_step(&lab->tunings, &setup->tuning, direction);
    } else if (id == CONTROL_PAGE) {
        lab_turn_to(lab, wrap(lab->page + direction, PAGE_COUNT));
    } else if (control.words) {
        int count =
            control.count + (id == CONTROL_FRAMES ? (int)lab->bench.capture.stream_count : 0);
        set_value(lab, setup, id, wrap((int)lab->bench.values[id] + direction, count));
    } else if (control.numbers) {
        int index = 0;
        while (control.numbers[index] != lab->bench.values[id]) {
            index++;
        }
        set_value(lab, setup, id, control.numbers[wrap(index + direction, control.count)]);
    } else if (control.step > 0) {
        /* A preset's value may lie past an end, and a nudge outwards must not pull it back. */
        double value = value_of(lab, setup, id);
        if (direction > 0 ? value < control.high : value > control.low) {
            slide(lab, setup, id, value + direction * control.step);
        }
    }
}

/* Presses a button, or steps a choice. */
static LabRequest use(Lab *lab, Setup *setup, int id, int64_t real_ns) {
    static const LabRequest requests[CONTROL_COUNT] = {[CONTROL_TRY] = LAB_TRY_TUNING,
                                                       [CONTROL_SAVE] = LAB_SAVE_TUNING,
                                                       [CONTROL_COPY] = LAB_COPY_CODE,
                                                       [CONTROL_LEAVE] = LAB_LEAVE};
    if (id == CONTROL_PAUSE) {
        lab_toggle_pause(lab, real_ns);
    } else if (id == CONTROL_HELP) {
        lab_toggle_help(lab, real_ns);
    } else if (id == CONTROL_COPY) {
        page_write_code(lab->page, &setup->tuning, lab->code, sizeof lab->code);
    } else if (control_at(id).count > 0) {
        adjust(lab, setup, id, 1);
    }
    return requests[id];
}

LabRequest lab_use(Lab *lab, Setup *setup, int id, int direction, int64_t real_ns) {
    if (is_push_button(id)) {
        return use(lab, setup, id, real_ns);
    }
    lab->focus = id == CONTROL_PAGE ? lab->focus : id;
    adjust(lab, setup, id, direction);
    return LAB_NO_REQUEST;
}

static LabRequest click(Lab *lab, Setup *setup, const Event *event) {
    int id = control_under(lab, lab->mouse);
    if (is_push_button(id)) {
        return use(lab, setup, id, event->time_ns);
    }
    if (id == CONTROL_PAGE) {
        int page = PAGE_COUNT - 1;
        while (event->x < tab_left(page)) {
            page--;
        }
        lab_turn_to(lab, page);
    } else if (id >= 0) {
        Rect field = field_of(lab, id);
        bool changes = rect_contains(field, lab->mouse);
        lab->focus = id;
        if (changes && control_at(id).step > 0) {
            lab->dragged = id;
        } else if (changes) {
            adjust(lab, setup, id, event->x < field.x + ARROW_WIDTH ? -1 : 1);
        }
    }
    return LAB_NO_REQUEST;
}

/* The control that has this key or pad button to itself, or -1. The app has the other keys. */
static int shortcut_of(const Lab *lab, const Event *event) {
    static const struct {
        int control;
        SDL_Keycode symbol;
        int pad; /* on a page that is played */
    } shortcuts[] = {{CONTROL_METHOD, -1, PAD_Y},
                     {CONTROL_LANES, SDLK_v, PAD_UP},
                     {CONTROL_RATE, SDLK_r, PAD_DOWN},
                     {CONTROL_COPY, SDLK_c, -1}};
    for (int i = 0; i < COUNT(shortcuts) && event->kind == EVENT_DOWN; i++) {
        bool by_pad =
            event->code == shortcuts[i].pad && (lab_is_played(lab) || event->code == PAD_Y);
        if ((by_pad || event->symbol == shortcuts[i].symbol) &&
            panel_shows(lab, shortcuts[i].control)) {
            return shortcuts[i].control;
        }
    }
    return -1;
}

LabRequest panel_handle(Lab *lab, Setup *setup, const Event *event) {
    Navigation navigation = lab_is_played(lab) ? (Navigation){0} : navigation_of(event);
    int shortcut = shortcut_of(lab, event);
    LabRequest request = LAB_NO_REQUEST;
    if (is_mouse(event) || event->kind == EVENT_DOWN) {
        lab->mouse = is_mouse(event) ? (Point){event->x, event->y} : (Point){-1, -1};
    }
    if (event->kind != EVENT_MOUSE_MOVE) {
        lab->dragged = -1;
    }
    if (event->kind == EVENT_MOUSE_DOWN) {
        request = click(lab, setup, event);
    } else if (shortcut >= 0 || navigation.confirm) {
        request = use(lab, setup, shortcut >= 0 ? shortcut : lab->focus, event->time_ns);
    } else if (navigation.move) {
        panel_move(lab, navigation.move);
    } else if (navigation.adjust) {
        adjust(lab, setup, lab->focus, navigation.adjust);
    }
    if (lab->dragged >= 0) {
        Control slider = control_at(lab->dragged);
        Rect field = field_of(lab, lab->dragged);
        slide(lab, setup, lab->dragged,
              lerp(slider.low, slider.high, (event->x - field.x - 2) / (field.width - 4)));
    }
    return request;
}

Problem panel_value(const Lab *lab, const Setup *setup, int id) {
    Control control = control_at(id);
    Problem text = {""};
    if (id == CONTROL_METHOD || id == CONTROL_PRESET) {
        problem_write(&text, "%s",
                      id == CONTROL_METHOD ? methods[setup->method].name
                                           : tuning_name(&setup->tuning));
    } else if (id == CONTROL_PAGE) {
        problem_write(&text, "%s", lab_pages[lab->page]->name);
    } else if (control.titles) {
        int index = (int)lab->bench.values[id];
        problem_write(&text, "%s",
                      index < control.count
                          ? control.titles[index]
                          : capture_program(&lab->bench.capture, (size_t)(index - control.count)));
    } else if (!is_push_button(id)) {
        problem_write(&text, "%g%s%s", value_of(lab, setup, id), *control.unit ? " " : "",
                      control.unit);
    }
    return text;
}

/* On a page that is played, a key that is bound to one of the game's buttons is that button. */
static bool is_taken(const Lab *lab, const char *key) {
    SDL_Scancode code = SDL_GetScancodeFromKey(SDL_GetKeyFromName(key));
    return lab_is_played(lab) && button_of(lab->bindings, (int)code) >= 0;
}

/* `key` may be NULL. */
static void draw_label(const Lab *lab, Canvas *canvas, Rect area, const char *key,
                       const char *label, bool centred) {
    char text[64];
    bool keyed = key && !lab->touch && !is_taken(lab, key);
    snprintf(text, sizeof text, KEY("%s") "%s%s", keyed ? key : "", keyed ? " " : "", label);
    text_left(canvas,
              area.x + (centred ? floor((area.width - text_width(canvas, text)) / 2) + 1 : 3),
              area.y + floor((area.height - 11) / 2), INK_MIST, "%s", text);
}

static void draw_tabs(const Lab *lab, Canvas *canvas, int hovered) {
    text_left(canvas, PAGE_LEFT, 3, INK_GOLD, "Lab");
    for (int page = 0; page < PAGE_COUNT; page++) {
        Rect tab = {tab_left(page), 2, tab_left(page + 1) - tab_left(page) - 1, 14};
        Ink ground = hovered >= 0 && rect_contains(tab, lab->mouse) ? INK_PLUM : INK_SHADOW;
        canvas_fill(canvas, tab, page == lab->page ? INK_DUSK : ground);
        draw_label(lab, canvas, tab, number_plain(page + 1).text, lab_pages[page]->name, true);
    }
}

static void draw_control(const Lab *lab, const Setup *setup, Canvas *canvas, int id, bool hovered) {
    Control control = control_at(id);
    Rect area = panel_area(lab, id);
    Rect field = field_of(lab, id);
    bool focused = id == lab->focus && (lab->touch || !lab_is_played(lab));
    bool held = id == CONTROL_PAUSE && lab->paused;
    canvas_fill(canvas, area, focused || hovered || held ? INK_PLUM : INK_SHADOW);
    canvas_fill(canvas, (Rect){area.x - 1, area.y, focused ? 2 : 0, area.height}, INK_GOLD);
    draw_label(lab, canvas, area, control.key, held ? VALUE("paused") : control.label,
               is_push_button(id));
    if (control.step > 0) {
        double share = (value_of(lab, setup, id) - control.low) / (control.high - control.low);
        double filled = (field.width - 4) * clamp(share, 0, 1);
        double y = field.y + HEIGHT - 2;
        canvas_fill(canvas, (Rect){field.x + 2, y, field.width - 4, 1}, INK_DUSK);
        canvas_fill(canvas, (Rect){field.x + 2, y, filled, 1}, INK_EMBER);
        canvas_dot(canvas, (Point){field.x + 2 + filled, y + 0.5}, 3,
                   focused ? INK_GOLD : INK_EMBER);
    } else if (control.count > 0) {
        text_left(canvas, field.x + 2, field.y + 1, INK_EMBER, "◀");
        text_right(canvas, field.x + field.width - 1, field.y + 1, INK_EMBER, "▶");
    }
    Problem value = panel_value(lab, setup, id);
    text_shorten(canvas, value.text, field.width - 14);
    text_centre(canvas, field.x + field.width / 2, field.y + (control.step > 0 ? -1 : 1), INK_CREAM,
                "%s", value.text);
}

/* What the control under the mouse, or with the focus, is for. */
static void draw_hint(const Lab *lab, Canvas *canvas, int hovered) {
    const char *hint = control_at(hovered >= 0 ? hovered : lab->focus).meaning;
    const char *keys = is_push_button(lab->focus) ? KEY("↑ ↓") " choose   " KEY("Enter") " "
                                                  : KEY("↑ ↓") " choose   " KEY("← →") " ";
    if (lab_is_played(lab) && hovered < 0) {
        hint = lab_pages[lab->page]->keys;
    }
    bool by_arrows = !lab->touch && !lab_is_played(lab) && hovered < 0;
    text_left(canvas, PAGE_LEFT, BAR_TOP, INK_SLATE, "%s%s", by_arrows ? keys : "", hint);
}

void panel_draw(const Lab *lab, const Setup *setup, Canvas *canvas) {
    int hovered = lab->touch ? -1 : control_under(lab, lab->mouse);
    draw_tabs(lab, canvas, hovered);
    for (int id = 0; id < CONTROL_PAGE; id++) {
        if (panel_shows(lab, id)) {
            draw_control(lab, setup, canvas, id, id == hovered);
        }
    }
    draw_hint(lab, canvas, hovered);
}
