/* All that stands round the room: the bars, the buttons and the words. */
#include "editor/editor.h"
#include "platform/file.h"
#include "view/scenery.h"
#include "view/sprites.h"

#include <math.h>
#include <string.h>

static void draw_tool(Canvas *canvas, const ToolKind *kind, Point middle) {
    double x = middle.x;
    double y = middle.y;
    if (kind->tool == TILE_EXIT) { /* the bottom of the door, which is two tiles high */
        SDL_Rect door = {kind->sprite % 16 * 16 + 8, kind->sprite / 16 * 16 + 14, 16, 17};
        canvas_sprite(canvas, SHEET_TILES, door, x - 8, y - 9);
    } else if (kind->tool == TILE_RAIL_ACROSS || kind->tool == TILE_RAIL_UPRIGHT) {
        sprite_draw(canvas, kind->sprite, middle);
        text_centre(canvas, x + 1, y - 6, INK_MIST, kind->tool == TILE_RAIL_ACROSS ? "←→" : "↑ ↓");
    } else if (kind->sprite) {
        sprite_draw(canvas, kind->sprite, middle);
    } else if (kind->tool == TILE_START) {
        hero_draw(canvas, (Point){x, y + 8}, HERO_IDLE, 1, HERO_SOLID);
    } else if (kind->tool == TILE_EMPTY) {
        for (int row = 0; row < 10; row++) {
            canvas_fill(canvas, (Rect){x - floor(row * 0.7) - 1, y - 5 + row, 8, 1},
                        row < 6 ? INK_ROSE : INK_CREAM);
        }
    } else if (kind->tool == TOOL_FIELD) {
        canvas_outline(canvas, (Rect){x - 7, y - 7, 14, 14}, INK_EMBER);
        sprite_draw(canvas, SPRITE_FIELD_MARK + FIELD_HIGHER, middle);
    } else if (kind->tool == TOOL_SIGN) {
        text_centre(canvas, x, y - 6, INK_CREAM, "Ab");
    } else {
        static const Rect hand[] = {{-4, 0, 9, 5},      {-3, 5, 7, 2},   {-4, -5, 1.5, 5},
                                    {-1.5, -7, 1.5, 7}, {1, -6, 1.5, 6}, {3.5, -4, 1.5, 4},
                                    {-7, -1, 2, 3},     {-6, 1, 2, 3}};
        for (const Rect *part = hand; part < hand + COUNT(hand); part++) {
            canvas_fill(canvas, (Rect){x + part->x, y + part->y, part->width, part->height},
                        INK_CREAM);
        }
    }
}

/* Thin bars that show which part of a large room is in view. */
static void draw_scroll_bars(Canvas *canvas, const Editor *editor, double bottom) {
    const Level *level = editor_level(editor);
    double across = (double)SCREEN_WIDTH / (level->width * TILE_SIZE);
    double high = bottom - BAR_HEIGHT;
    double down = high / (level->height * TILE_SIZE);
    if (across < 1) {
        canvas_fill(canvas, (Rect){editor->camera.x * across, bottom - 2, SCREEN_WIDTH * across, 2},
                    INK_SLATE);
    }
    if (down < 1) {
        canvas_fill(canvas,
                    (Rect){SCREEN_WIDTH - 2, BAR_HEIGHT + (editor->camera.y + BAR_HEIGHT) * down, 2,
                           high * down},
                    INK_SLATE);
    }
}

static const char *answer_words(const Answer *answer) {
    if (answer->solver) {
        return answer->report.verdict == VERDICT_FOUND || answer->run.has_end
                   ? "{There is a way.} Looking for a quicker one…"
                   : "Looking for a way…";
    }
    if (answer->run.has_end) {
        return "{It can be beaten}";
    }
    switch (answer->report.verdict) {
    case VERDICT_NO_EXIT:
        return "{It cannot be beaten:} it has no exit. Place one with the Exit tool";
    case VERDICT_WALLED_OFF:
        return "{It cannot be beaten:} rock walls the exit off from the start";
    case VERDICT_NO_MEMORY:
        return "{No answer:} the search ran out of memory";
    default:
        if (answer->report.done && answer->report.moves == 0) {
            return "{No way was found:} " WALLED_OFF_NEAR_A_FIELD;
        }
        return answer->report.done
                   ? "{No way was found.} There may still be one: beat it yourself to prove it"
                   : "{Stopped} before a way was found. There may well be one";
    }
}

Phrase editor_status(const Editor *editor) {
    const Level *level = editor_level(editor);
    Layout layout = editor_layout(editor);
    bool touched = editor_is_touched(editor);
    bool by_focus = !touched && (editor->tray == TRAY_TOOLS || editor->tray == TRAY_MORE);
    const Button *button =
        touched || editor->drag.active ? NULL : button_at(&layout, editor->mouse);
    button = !button && by_focus ? &layout.list[editor->focus] : button;
    Order order = button ? button->order : (Order){EDIT_NONE, 0};
    const ToolKind *tool = &tool_kinds[order.verb == EDIT_TOOL ? order.value : editor->tool];
    Phrase words;
    size_t size = sizeof words.text;
    if (editor->tray == TRAY_WORDS) {
        snprintf(words.text, size, "Type the {%s}", editor->words.key);
    } else if (editor->tray == TRAY_ANSWER) {
        snprintf(words.text, size, "%s", answer_words(&editor->answer));
    } else if (verb_kinds[order.verb].help) {
        snprintf(words.text, size, "%s", verb_kinds[order.verb].help);
    } else if (editor->tray == TRAY_SIZE) {
        snprintf(words.text, size, "The room is {%d × %d} tiles. The screen shows 30 × 17%s",
                 level->width, level->height, level_has_exit(level) ? "" : ". {It has no exit}");
    } else if (editor->tray == TRAY_FIELD) {
        const Field *field = &level->fields[editor->chosen];
        snprintf(words.text, size, "{%s at %g fps}: %s. Drag a corner to resize it",
                 methods[field->method].name, field->fps, field_effect_word(field));
    } else {
        snprintf(words.text, size, "{%s}  %s", tool->name, tool->help);
    }
    return game_spell(editor->game, words.text);
}

/* Returns the x at which they begin. */
static double draw_medals(Canvas *canvas, int64_t par_ns, double right, double y) {
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        char text[64];
        snprintf(text, sizeof text, "%s %s", medal_names[medal],
                 time_text(medal_time_ns(par_ns, medal)).text);
        right -= text_width(canvas, text) + 10;
        medal_draw(canvas, right, y, medal);
        text_left(canvas, right + 10, y, medal_ink(medal), "%s", text);
        right -= 8;
    }
    return right;
}

static void draw_status(Canvas *canvas, const Editor *editor, double y) {
    const Answer *answer = &editor->answer;
    Device device = editor->game->keys->device;
    double right = SCREEN_WIDTH - 4;
    if (answer->solver) {
        canvas_fill(canvas, (Rect){0, y - 3, SCREEN_WIDTH, 3}, INK_DUSK);
        canvas_fill(canvas, (Rect){0, y - 3, lerp(4, SCREEN_WIDTH, answer->report.progress), 3},
                    INK_GOLD);
    }
    double x = text_left(canvas, 4, y, INK_MIST, "%s", editor_status(editor).text);
    if (answer->solver) {
        text_right(canvas, right, y, INK_MIST, "%.0f moves tried", (double)answer->report.moves);
    } else if (editor->tray == TRAY_ANSWER && answer->run.has_end) {
        text_left(canvas, x, y, INK_MIST, ", %sin " VALUE("%s"), answer->by_hand ? "by you, " : "",
                  time_text(answer->run.def.end_ns).text);
        draw_medals(canvas, answer->run.def.end_ns, right, y);
    } else if (editor->tray == TRAY_USUAL && device != DEVICE_TOUCH) {
        Phrase keys = game_spell(editor->game,
                                 device == DEVICE_GAMEPAD
                                     ? "{A} paint  {X} erase  {Y} tools  {Back} play  {Start} more"
                                     : "{Space} paint  {X} erase  {Tab} tools  {Enter} play here");
        if (x + 8 + text_width(canvas, keys.text) < right) {
            text_right(canvas, right, y, INK_SLATE, "%s", keys.text);
        }
    }
}

static void draw_words(Canvas *canvas, const Words *words, double bottom) {
    char text[MAX_LABEL + 8];
    snprintf(text, sizeof text, "%.*s" KEY("|") "%s", (int)words->caret, words->sign.text,
             words->sign.text + words->caret);
    strip_draw(canvas, bottom, true, INK_PLUM, text);
}

static void draw_label(Canvas *canvas, const char *label, Rect area, Ink ink) {
    Rect words = {area.x, 0, area.width, 0};
    const char *space = strrchr(label, ' ');
    int length = (int)strlen(label);
    double middle = area.x + area.width / 2;
    double y = floor(area.y + area.height / 2) - 6;
    if (space && area.height > 2 * LINE_HEIGHT && text_width(canvas, label) > words.width - 6) {
        length = (int)(space - label);
        text_centre(canvas, middle, y + 5, ink, "%s", space + 1);
        y -= 5;
    }
    text_centre(canvas, middle, y, ink, "%.*s", length, label);
}

static void draw_button(Canvas *canvas, const Editor *editor, const Button *button, bool in_tray,
                        bool focused) {
    Rect area = button->area;
    Rect face = {area.x + 1, area.y + 1, area.width - 2, area.height - 2};
    Order order = button->order;
    bool pictured = order.verb == EDIT_TOOL || (order.verb == EDIT_TOOLS && !editor->tray);
    Ink ink = button->dim ? INK_SLATE : in_tray ? INK_CREAM : INK_MIST;
    if (in_tray || focused) {
        canvas_fill(canvas, face, focused || button->lit ? INK_DUSK : INK_PLUM);
    }
    if (button->lit) {
        canvas_outline(canvas, area, INK_GOLD);
    }
    if (pictured) {
        double lift = *button->label ? 5 : 0;
        draw_tool(canvas, &tool_kinds[order.verb == EDIT_TOOL ? order.value : editor->tool],
                  (Point){floor(area.x + area.width / 2), floor(area.y + area.height / 2) - lift});
        area = (Rect){area.x, floor(area.y + area.height / 2) + 4, area.width, 12};
    }
    draw_label(canvas, game_spell(editor->game, button->label).text, area, ink);
}

static void draw_title(Canvas *canvas, const Editor *editor, double width) {
    const Level *level = editor_level(editor);
    bool unsaved = document_is_unsaved(&editor->document);
    bool beaten = answer_par_ns(&editor->answer) > 0;
    const char *state = unsaved ? " unsaved" : "";
    char name[MAX_LABEL + 4];
    copy_label(name, MAX_LABEL,
               *level->name ? level->name : file_name(editor->document.file.path.text));
    text_shorten(canvas, name, width - text_width(canvas, state) - 18);
    double x = text_left(canvas, 4, 1, INK_CREAM, "%s", name);
    x = text_left(canvas, x, 1, INK_MINT, "%s", beaten ? " ✓" : "");
    text_left(canvas, x, 1, INK_SLATE, "%s", state);
}

void editor_draw(Canvas *canvas, const Editor *editor) {
    Layout layout = editor_layout(editor);
    bool touched = editor_is_touched(editor);
    const Button *pointed = editor->drag.active ? NULL : button_at(&layout, editor->mouse);
    editor_draw_room(canvas, editor);
    draw_scroll_bars(canvas, editor, layout.top);
    canvas_fill(canvas, (Rect){0, 0, SCREEN_WIDTH, BAR_HEIGHT}, INK_NIGHT);
    canvas_fill(canvas, (Rect){0, layout.top, SCREEN_WIDTH, SCREEN_HEIGHT - layout.top}, INK_NIGHT);
    for (int i = 0; i < layout.count && !layout.in_page; i++) {
        const Button *button = &layout.list[i];
        bool focused = button == pointed || (editor->tray && i == editor->focus);
        draw_button(canvas, editor, button, i < layout.in_tray, focused && !touched);
    }
    if (layout.top >= BAR_HEIGHT) {
        draw_title(canvas, editor,
                   touched ? SCREEN_WIDTH : layout.list[layout.count - 1].area.width);
    }
    draw_status(canvas, editor, layout.top);
    if (editor->tray == TRAY_WORDS) {
        draw_words(canvas, &editor->words, layout.top);
    }
}
