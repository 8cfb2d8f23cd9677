/* From keys, clicks and taps to orders and strokes, and what goes on between them. */
#include "editor/editor.h"

/* A drag that comes this near to the side scrolls the room, at so many px/s. */
enum { EDGE = 12, EDGE_SPEED = 240 };

/* Scrolls as little as brings a point of the room this far into the view. */
static Point way_to_show(const Editor *editor, Point point, Point room) {
    Point seen = {point.x - editor->camera.x, point.y - editor->camera.y};
    return (Point){seen.x - clamp(seen.x, room.x, SCREEN_WIDTH - room.x),
                   seen.y - clamp(seen.y, BAR_HEIGHT + room.y, editor_layout(editor).top - room.y)};
}

static void show_cursor(Editor *editor) {
    Point middle = {cell_middle(editor->cursor.column), cell_middle(editor->cursor.row)};
    editor_scroll(editor, way_to_show(editor, middle, (Point){56, 40}));
}

static Order order_on_key(const Editor *editor, const Event *event) {
    const int64_t *press = editor->game->keys->press;
    SDL_Keycode symbol = event->symbol == SDLK_KP_ENTER ? SDLK_RETURN : event->symbol;
    for (EditVerb verb = EDIT_NONE; verb < EDIT_COUNT; verb++) {
        if (symbol ? symbol == verb_kinds[verb].symbol : event->code == verb_kinds[verb].pad) {
            bool repeats = verb == EDIT_UNDO || verb == EDIT_REDO || verb <= EDIT_NEXT_TOOL;
            bool shifted = press[CODE_LEFT_SHIFT] || press[CODE_RIGHT_SHIFT];
            bool applies = (verb != EDIT_REMOVE || editor->tray == TRAY_FIELD) &&
                           (event->kind == EVENT_DOWN || repeats);
            return (Order){!applies                       ? EDIT_NONE
                           : verb == EDIT_UNDO && shifted ? EDIT_REDO
                                                          : verb,
                           0};
        }
    }
    bool helps = event->kind == EVENT_DOWN && hotkey_on(event) == DO_HELP;
    return (Order){helps ? EDIT_MORE : EDIT_NONE, 0};
}

static Order key_in_tray(Editor *editor, const Event *event) {
    Navigation navigation = navigation_of(event);
    Layout layout = editor_layout(editor);
    if (editor->tray == TRAY_WORDS) {
        words_type(editor, event);
        bool done = navigation.confirm && event->code != SDL_SCANCODE_SPACE;
        return (Order){navigation.back ? EDIT_CANCEL : done ? EDIT_DONE : EDIT_NONE, 0};
    }
    bool repeats = event->kind == EVENT_REPEAT && editor->tray == TRAY_SIZE &&
                   (event->code == SDL_SCANCODE_RETURN || event->code == SDL_SCANCODE_SPACE);
    editor->focus =
        wrap(editor->focus + navigation.adjust +
                 (layout.in_tray > layout.columns ? layout.columns : 1) * navigation.move,
             layout.in_tray);
    if (navigation.confirm || repeats) {
        return layout.list[editor->focus].order;
    }
    return navigation.back ? (Order){editor->answer.solver ? EDIT_STOP : EDIT_DONE, 0}
                           : order_on_key(editor, event);
}

static bool erases(int code) {
    return code == SDL_SCANCODE_DELETE || code == SDL_SCANCODE_BACKSPACE || code == CODE_X ||
           code == PAD_X;
}

static bool uses_tool(int code) {
    return code == CODE_SPACE || code == PAD_A || erases(code);
}

static Order key_on_grid(Editor *editor, const Event *event) {
    Navigation navigation = navigation_of(event);
    if (navigation.move || navigation.adjust) {
        tool_move_cursor(editor, (Cell){editor->cursor.column + navigation.adjust,
                                        editor->cursor.row + navigation.move});
        show_cursor(editor);
    } else if (!uses_tool(event->code)) {
        return order_on_key(editor, event);
    } else if (event->kind == EVENT_DOWN && !editor->drag.active) {
        tool_press(editor, true, erases(event->code));
    }
    return (Order){EDIT_NONE, 0};
}

static Cell cell_under_mouse(const Editor *editor) {
    return (Cell){cell_at(editor->mouse.x + editor->camera.x),
                  cell_at(editor->mouse.y + editor->camera.y)};
}

static bool is_dragged_by_hand(const Editor *editor) {
    return editor->drag.active && !editor->drag.by_key && !editor->drag.erases &&
           tool_kinds[editor->tool].tool == TOOL_HAND;
}

static void follow_mouse(Editor *editor) {
    Layout layout = editor_layout(editor);
    const Button *button = button_at(&layout, editor->mouse);
    const Drag *drag = &editor->drag;
    bool on_grid = editor->mouse.y >= BAR_HEIGHT && editor->mouse.y < layout.top;
    if (is_dragged_by_hand(editor)) {
        editor_scroll(editor, (Point){drag->grip.x - editor->mouse.x - editor->camera.x,
                                      drag->grip.y - editor->mouse.y - editor->camera.y});
    } else if (drag->active ? !drag->by_key : on_grid && editor->tray == TRAY_USUAL) {
        if (!same_cell(cell_under_mouse(editor), editor->cursor)) {
            tool_move_cursor(editor, cell_under_mouse(editor));
        }
    } else if (button && button < layout.list + layout.in_tray) {
        editor->focus = (int)(button - layout.list);
    }
}

static Order press_mouse(Editor *editor, bool right) {
    Layout layout = editor_layout(editor);
    const Button *button = button_at(&layout, editor->mouse);
    if (editor->drag.active || button || editor->mouse.y < BAR_HEIGHT ||
        editor->mouse.y >= layout.top) {
        return button && !right && !editor->drag.active ? button->order : (Order){EDIT_NONE, 0};
    }
    if (editor->tray != TRAY_USUAL && editor->tray != TRAY_FIELD) {
        return (Order){EDIT_DONE, 0};
    }
    editor->tray = TRAY_USUAL;
    follow_mouse(editor);
    if (is_inside(editor_level(editor), cell_under_mouse(editor)) ||
        tool_kinds[editor->tool].tool == TOOL_HAND) {
        tool_press(editor, false, right);
    } else {
        editor_say(editor, "That is outside the room. Size, under More, makes it larger");
    }
    return (Order){EDIT_NONE, 0};
}

static void scroll_by_event(Editor *editor, const Event *event) {
    const int64_t *press = editor->game->keys->press;
    Point by = event->scroll;
    bool fits = editor_level(editor)->height * TILE_SIZE <= editor_layout(editor).top;
    if (event->touch && editor->drag.active) { /* the first of two fingers meant no stroke */
        editor->drag = (Drag){0};
        document_cancel_step(&editor->document);
        editor_refresh(editor);
    } else if (!event->touch && (fits || press[CODE_LEFT_SHIFT] || press[CODE_RIGHT_SHIFT])) {
        by = (Point){by.x + by.y, 0};
    }
    editor->follows_ghost = false;
    editor_scroll(editor, by);
    if (!event->touch) {
        follow_mouse(editor);
    }
}

Request editor_handle(Editor *editor, const Event *event) {
    Order order = {EDIT_NONE, 0};
    if (is_mouse(event) || event->kind == EVENT_RIGHT_DOWN) {
        editor->mouse = (Point){event->x, event->y};
        follow_mouse(editor);
    }
    switch (event->kind) {
    case EVENT_DOWN:
    case EVENT_REPEAT:
        editor->pressed = event->kind == EVENT_DOWN ? event->code : editor->pressed;
        if (event->code != editor->pressed) {
            break;
        }
        editor->mouse = editor->drag.active ? editor->mouse : (Point){-1, -1};
        order = editor->tray ? key_in_tray(editor, event) : key_on_grid(editor, event);
        break;
    case EVENT_TEXT:
        if (editor->tray == TRAY_WORDS) {
            words_type(editor, event);
        }
        break;
    case EVENT_MOUSE_DOWN:
    case EVENT_RIGHT_DOWN:
        order = press_mouse(editor, event->kind == EVENT_RIGHT_DOWN);
        break;
    case EVENT_UP:
    case EVENT_MOUSE_UP:
    case EVENT_RIGHT_UP:
        if (editor->drag.by_key ? uses_tool(event->code) : event->kind != EVENT_UP) {
            tool_release(editor);
        }
        break;
    case EVENT_FOCUS_LOST:
        tool_release(editor);
        break;
    case EVENT_SCROLL:
        scroll_by_event(editor, event);
        break;
    default:
        break;
    }
    return editor_carry_out(editor, order);
}

void editor_update(Editor *editor, int64_t dt_ns) {
    Answer *answer = &editor->answer;
    editor->time_ns += dt_ns;
    if (editor->tray == TRAY_ANSWER && !answer->solver) {
        answer_play_ghost(answer, dt_ns);
    }
    if (editor->tray == TRAY_ANSWER && editor->follows_ghost) {
        Point feet = answer->solver ? answer->report.furthest : run_pose(&answer->ghost.run).feet;
        Point way = way_to_show(editor, feet, (Point){180, 50});
        editor_scroll(editor, (Point){ef_damp(0, way.x, 8, dt_ns), ef_damp(0, way.y, 8, dt_ns)});
    }
    if (editor->drag.moved && !editor->drag.by_key && !is_dragged_by_hand(editor)) {
        Point at = {editor->mouse.x + editor->camera.x, editor->mouse.y + editor->camera.y};
        Point way = way_to_show(editor, at, (Point){EDGE, 0});
        double most = EDGE_SPEED * ef_ns_to_seconds(dt_ns);
        editor_scroll(editor, (Point){clamp(way.x, -most, most), clamp(way.y, -most, most)});
        follow_mouse(editor);
    }
    editor_tend_files(editor);
}
