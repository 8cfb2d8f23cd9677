/* From keys, clicks and taps to requests and strokes, and what goes on between them. */
#include "editor/editor.h"

/* A drag that comes this near to the side scrolls the room, at so many px/s. */
enum { EDGE = 12, EDGE_SPEED = 240 };

#define PINCH 0.08 /* of the window, for a step of the zoom */

/* Scrolls as little as brings a point of the room this far into the screen. */
static Point way_to_show(const Editor *editor, Point point, Point room) {
    double zoom = editor->zoom;
    Point seen = {(point.x - editor->camera.x) * zoom, (point.y - editor->camera.y) * zoom};
    return (Point){(seen.x - clamp(seen.x, room.x, SCREEN_WIDTH - room.x)) / zoom,
                   (seen.y - clamp(seen.y, BAR_HEIGHT + room.y, editor_top(editor) - room.y)) /
                       zoom};
}

static void show_cursor(Editor *editor) {
    Point middle = middle_of(editor->cursor);
    editor_scroll(editor, way_to_show(editor, middle, (Point){56, 40}));
}

static Request request_on_key(const Editor *editor, const Event *event) {
    Request request = hotkey_pressed(event, ON_GRID, editor->game->keys, &(Bindings){0});
    return request.verb != EDIT_REMOVE || editor->tray == TRAY_FIELD ? request : NO_REQUEST;
}

static Request key_in_tray(Editor *editor, const Event *event) {
    Navigation navigation = navigation_of(event);
    if (editor->tray == TRAY_WORDS) {
        words_type(editor, event);
        bool done = navigation.confirm && event->code != SDL_SCANCODE_SPACE;
        return ASK(navigation.back ? EDIT_CANCEL : done ? EDIT_DONE : DO_NOTHING, 0);
    }
    Request request = navigation.back ? ASK(editor->answer.solver ? EDIT_STOP : EDIT_DONE, 0)
                                      : ui_handle(editor->ui, event);
    return request.verb || navigation.confirm ? request : request_on_key(editor, event);
}

static bool erases(int code) {
    return code == SDL_SCANCODE_DELETE || code == SDL_SCANCODE_BACKSPACE || code == CODE_X ||
           code == PAD_X;
}

static bool uses_tool(int code) {
    return code == CODE_SPACE || code == PAD_A || erases(code);
}

static Request key_on_grid(Editor *editor, const Event *event) {
    Navigation navigation = navigation_of(event);
    if (navigation.move || navigation.adjust) {
        tool_move_cursor(editor, (Cell){editor->cursor.column + navigation.adjust,
                                        editor->cursor.row + navigation.move});
        show_cursor(editor);
    } else if (!uses_tool(event->code)) {
        return request_on_key(editor, event);
    } else if (event->kind == EVENT_DOWN && !editor->drag.active) {
        tool_press(editor, true, erases(event->code));
    }
    return NO_REQUEST;
}

static Cell cell_under_mouse(const Editor *editor) {
    return (Cell){cell_at(under_mouse(editor).x), cell_at(under_mouse(editor).y)};
}

static bool is_on_grid(const Editor *editor) {
    return editor->mouse.y >= BAR_HEIGHT && editor->mouse.y < editor_top(editor);
}

static bool is_dragged_by_hand(const Editor *editor) {
    return editor->drag.active && !editor->drag.by_key && !editor->drag.erases &&
           tool_kinds[editor->tool].tool == TOOL_HAND;
}

static void follow_mouse(Editor *editor) {
    const Drag *drag = &editor->drag;
    if (is_dragged_by_hand(editor)) {
        editor_scroll(editor, (Point){drag->grip.x - under_mouse(editor).x,
                                      drag->grip.y - under_mouse(editor).y});
    } else if ((drag->active ? !drag->by_key : is_on_grid(editor) && editor->tray == TRAY_USUAL) &&
               !same_cell(cell_under_mouse(editor), editor->cursor)) {
        tool_move_cursor(editor, cell_under_mouse(editor));
    }
}

static Request press_grid(Editor *editor, bool right) {
    if (editor->tray != TRAY_USUAL && editor->tray != TRAY_FIELD) {
        return ASK(EDIT_DONE, 0);
    }
    editor->tray = TRAY_USUAL;
    follow_mouse(editor);
    if (is_inside(editor_level(editor), cell_under_mouse(editor)) ||
        tool_kinds[editor->tool].tool == TOOL_HAND) {
        tool_press(editor, false, right);
    } else {
        editor_say(editor, "That is outside the room. Size, under More, makes it larger");
    }
    return NO_REQUEST;
}

static void scroll_by_event(Editor *editor, const Event *event) {
    Point by = {event->scroll.x / editor->zoom, event->scroll.y / editor->zoom};
    bool fits = editor_level(editor)->height * TILE_SIZE * editor->zoom <= editor_top(editor);
    if (event->touch && editor->drag.active) { /* the first of two fingers meant no stroke */
        editor->drag = (Drag){0};
        document_cancel_step(&editor->document);
        editor_refresh(editor);
    } else if (!event->touch && (fits || shift_is_down(editor->game->keys))) {
        by = (Point){by.x + by.y, 0};
    }
    editor->follows_ghost = false;
    editor->spread += event->spread;
    int steps = (int)(editor->spread / PINCH);
    editor->spread -= steps * PINCH;
    editor_zoom(editor, editor->zoom + steps);
    editor_scroll(editor, by);
    if (!event->touch) {
        follow_mouse(editor);
    }
}

Request editor_handle(Editor *editor, const Event *event) {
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
        editor->mouse = editor->ui->pointer = editor->drag.active ? editor->mouse : (Point){-1, -1};
        return editor->tray ? key_in_tray(editor, event) : key_on_grid(editor, event);
    case EVENT_TEXT:
        if (editor->tray == TRAY_WORDS) {
            words_type(editor, event);
        }
        break;
    case EVENT_MOUSE_MOVE:
        return ui_handle(editor->ui, event);
    case EVENT_MOUSE_DOWN:
    case EVENT_RIGHT_DOWN:
        editor->spread = 0;
        return editor->drag.active  ? NO_REQUEST
               : is_on_grid(editor) ? press_grid(editor, event->kind == EVENT_RIGHT_DOWN)
                                    : ui_handle(editor->ui, event);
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
    return NO_REQUEST;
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
        Point way = way_to_show(editor, under_mouse(editor), (Point){EDGE, 0});
        double most = EDGE_SPEED * ef_ns_to_seconds(dt_ns);
        editor_scroll(editor, (Point){clamp(way.x, -most, most), clamp(way.y, -most, most)});
        follow_mouse(editor);
    }
    int64_t par_ns = document_base(&editor->document)->par_ns;
    if (editor->told_par_ns > 0 && par_ns == 0 && level_has_exit(editor_level(editor))) {
        editor_say(editor, "The winning run no longer gets there, so its medals and its time are "
                           "gone. Undo brings them back");
    }
    editor->told_par_ns = par_ns;
    editor_tend_files(editor);
}
