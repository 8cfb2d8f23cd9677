/* What each tool does on the grid, from its press to its release, and the typing of words. */
#include "editor/editor.h"
#include "formats/text.h"
#include "view/sprites.h"

#define RAILED "It runs along the rails that touch it"

const ToolKind tool_kinds[] = {
    {TILE_SOLID, SPRITE_ROCK + 15, "Rock", "Drag to paint it"},
    {TILE_EMPTY, 0, "Eraser", "Drag over tiles, or pick out a sign or a field"},
    {TILE_START, 0, "Start", "Where the player begins"},
    {TILE_EXIT, SPRITE_EXIT, "Exit", "There may be several; any one will do"},
    {TILE_ONE_WAY, SPRITE_ONE_WAY, "Plank", "Jump up through it, and stand on it"},
    {TILE_SLOPE_UP, SPRITE_SLOPE_UP + 3, "Slope up", "A floor that rises to the right"},
    {TILE_SLOPE_DOWN, SPRITE_SLOPE_DOWN + 3, "Slope down", "A floor that falls to the right"},
    {TILE_SPIKES, SPRITE_SPIKES, "Spikes", "They stand on a floor, and kill"},
    {TILE_HANGING_SPIKES, SPRITE_HANGING_SPIKES, "Roof spikes", "They hang from a roof, and kill"},
    {TILE_CRYSTAL, SPRITE_CRYSTAL, "Crystal", "A prize for a harder way"},
    {TILE_SPRING, SPRITE_SPRING, "Spring", "It throws the player high"},
    {TILE_CRUMBLE, SPRITE_CRUMBLE, "Sandstone", "It crumbles underfoot, and comes back"},
    {TILE_BEAT_ONE, SPRITE_BEAT_ONE, "Beat block 1", "Solid first, then in turn with the twos"},
    {TILE_BEAT_TWO, SPRITE_BEAT_TWO, "Beat block 2", "Away first, then in turn with the ones"},
    {TILE_BOMB, SPRITE_BOMB, "Bomb", "It lights at random, and kills through rock"},
    {TILE_PLATFORM, SPRITE_PLATFORM, "Platform", RAILED},
    {TILE_SAW, SPRITE_SAW, "Saw", RAILED},
    {TILE_RAIL_ACROSS, SPRITE_RAIL_ACROSS, "Rail across", "Draw it beside a platform or a saw"},
    {TILE_RAIL_UPRIGHT, SPRITE_RAIL_UPRIGHT, "Rail upright",
     "Draw it over or under a platform or a saw"},
    {TOOL_FIELD, 0, "Lag field", "Drag a box where the player moves at a low frame rate"},
    {TOOL_CHECKPOINT, SPRITE_CHECKPOINT + 1, "Checkpoint", "Place them in the order of the way"},
    {TOOL_SIGN, 0, "Sign", "Write in the room, or pick a sign to change"},
    {TOOL_HAND, 0, "Hand", "Drag the room about, or just put the cursor"},
};

static int tool_in_use(const Editor *editor) {
    return editor->drag.erases ? TILE_EMPTY : tool_kinds[editor->tool].tool;
}

Cell standing_cell(const Editor *editor) {
    Cell cell = editor->cursor;
    for (Tile tile;
         (tile = level_tile(editor_level(editor), cell.column, cell.row)) != TILE_EMPTY &&
         tile != TILE_START;) {
        cell.row--;
    }
    return cell;
}

static void aim_jumps(Editor *editor) {
    Cell from = standing_cell(editor);
    editor->jump_height = editor->jumps[0].count = editor->jumps[1].count = 0;
    for (int i = 0; i < 2 && from.row >= SDL_max(editor->cursor.row - 1, 0); i++) {
        double height = trail_of_jump(&editor->jumps[i], editor_level(editor), from, 2 * i - 1);
        editor->jump_height = fmax(editor->jump_height, height);
    }
}

/* The nearest whose words may reach the cell, or -1. */
static int sign_in(const Level *level, Cell cell) {
    int found = -1;
    double least = HUGE_VAL;
    for (int i = 0; i < level->sign_count; i++) {
        const Sign *sign = &level->signs[i];
        double across = fabs(sign->column - cell.column);
        double down = fabs(sign->row - cell.row);
        if (down < 0.75 && across <= 0.5 + (double)strlen(sign->text) / 7 &&
            across + down < least) {
            least = across + down;
            found = i;
        }
    }
    return found;
}

static void paint(Editor *editor, Cell from, Tile tile) {
    const Level *base = document_base(&editor->document)->level;
    bool box = editor->box || shift_is_down(editor->game->keys) || tile == TILE_PLATFORM;
    Stroke stroke = {box ? editor->drag.from : from, editor->cursor, box};
    editor_change(editor, edit_paint(box || tile == TILE_START ? base : editor_level(editor),
                                     stroke, tile, &editor->refusal));
}

/* A press on a field's corner takes hold of that corner, and any other begins a new field. */
static void grip_field(Editor *editor) {
    const Level *level = editor_level(editor);
    Cell *from = &editor->drag.from;
    int index = field_at(level, feet_in(*from));
    editor->chosen = level->field_count;
    if (index != NO_FIELD) {
        const Field *field = &level->fields[index];
        Cell first = field->corner;
        Cell last = {first.column + field->width - 1, first.row + field->height - 1};
        if ((from->column == first.column || from->column == last.column) &&
            (from->row == first.row || from->row == last.row)) {
            *from =
                (Cell){first.column + last.column - from->column, first.row + last.row - from->row};
            editor->chosen = index;
        }
    }
}

static void drag_field(Editor *editor) {
    const Level *base = document_base(&editor->document)->level;
    bool is_new = editor->chosen == base->field_count;
    Field field = box_between(editor->drag.from, editor->cursor);
    field.method = is_new ? METHOD_EULER : base->fields[editor->chosen].method;
    field.fps = is_new ? 10 : base->fields[editor->chosen].fps;
    editor_set_line(editor, base, "field", editor->chosen, field_words(field).text);
}

static void choose_field(Editor *editor, int index) {
    const Level *level = editor_level(editor);
    if (index == NO_FIELD) {
        editor_say(editor, "Drag from one corner of the field to the other");
    } else if (index < level->field_count) {
        const Field *field = &level->fields[index];
        /* The cursor goes to its floor, so that the arc shows what each choice does. */
        tool_move_cursor(editor, (Cell){field->corner.column + field->width / 2,
                                        field->corner.row + field->height - 1});
        tool_move_cursor(editor, standing_cell(editor));
        editor->chosen = index;
        editor_open_tray(editor, TRAY_FIELD);
    }
}

void field_adjust(Editor *editor, Request request) {
    static const double rates[] = {LEAST_FIELD_FPS, 8, 10, 12, 15, 20, 30, 45, 60, 90, 120, 180,
                                   MOST_FIELD_FPS};
    Field field = editor_level(editor)->fields[editor->chosen];
    double fps = field.fps;
    while (request.verb == EDIT_METHOD &&
           methods[field.method = wrap(field.method + 1, METHOD_COUNT)].not_in_a_field) {
    }
    for (int i = 0; request.verb == EDIT_RATE && i < COUNT(rates); i++) {
        double rate = rates[request.value > 0 ? COUNT(rates) - 1 - i : i]; /* the nearest is last */
        field.fps = (rate - fps) * request.value > 0 ? rate : field.fps;
    }
    if (request.verb == EDIT_RATE && field.fps == fps) {
        notice_say(editor->game->notice, "A field's rate is %d to %d fps", LEAST_FIELD_FPS,
                   MOST_FIELD_FPS);
    }
    editor_set_line(editor, editor_level(editor), "field", editor->chosen, field_words(field).text);
}

/* It falls to the floor under the cursor. One that is there already is removed. */
static void toggle_checkpoint(Editor *editor) {
    const Level *level = editor_level(editor);
    Cell cell = standing_cell(editor);
    while (cell.row < level->height && level_tile(level, cell.column, cell.row + 1) == TILE_EMPTY) {
        cell.row++;
    }
    int index = cell_index(level->checkpoints, level->checkpoint_count, cell);
    Tile under = level_tile(level, cell.column, cell.row + 1);
    if (index < level->checkpoint_count) {
        editor_set_line(editor, level, "checkpoint", index, NULL);
    } else if (cell.row < 0 || same_cell(cell, level->start) ||
               (under != TILE_SOLID && under != TILE_ONE_WAY)) {
        editor_say(editor, "A checkpoint needs an empty tile on rock or a plank");
    } else {
        editor_set_line(editor, level, "checkpoint", index, cell_words(cell).text);
    }
}

static void write_sign(Editor *editor) {
    const Level *level = editor_level(editor);
    int index = sign_in(level, editor->cursor);
    editor->chosen = index >= 0 ? index : level->sign_count;
    editor->words.sign =
        index >= 0 ? level->signs[index] : (Sign){editor->cursor.column, editor->cursor.row, ""};
    words_begin(editor, "sign", index >= 0 ? level->signs[index].text : "");
}

/* After a click that found no tile to erase. */
static void erase_the_rest(Editor *editor) {
    const Level *level = editor_level(editor);
    int sign = sign_in(level, editor->cursor);
    int index = sign >= 0 ? sign : field_at(level, feet_in(editor->cursor));
    const char *key = sign >= 0 ? "sign" : "field";
    if (cell_index(level->checkpoints, level->checkpoint_count, editor->cursor) <
        level->checkpoint_count) {
        toggle_checkpoint(editor);
    } else if (index < 0) {
        editor_say(editor, "There is nothing to erase here");
    } else if (editor_set_line(editor, level, key, index, NULL)) {
        notice_say(editor->game->notice, "The %s is removed. Undo brings it back", key);
    }
}

void tool_press(Editor *editor, bool by_key, bool erases) {
    document_end_step(&editor->document);
    editor->drag = (Drag){.active = true,
                          .by_key = by_key,
                          .erases = erases,
                          .from = editor->cursor,
                          .grip = under_mouse(editor)};
    int tool = tool_in_use(editor);
    if (tool < TILE_COUNT) {
        paint(editor, editor->cursor, (Tile)tool);
    } else if (tool == TOOL_FIELD) {
        grip_field(editor);
    }
}

void tool_move_cursor(Editor *editor, Cell cell) {
    const Level *level = editor_level(editor);
    Cell before = editor->cursor;
    editor->cursor = (Cell){SDL_clamp(cell.column, 0, level->width - 1),
                            SDL_clamp(cell.row, 0, level->height - 1)};
    int tool = tool_in_use(editor);
    if (editor->drag.active && !same_cell(before, editor->cursor)) {
        editor->drag.moved = true;
        if (tool < TILE_COUNT) {
            paint(editor, before, (Tile)tool);
        } else if (tool == TOOL_FIELD) {
            drag_field(editor);
        }
    }
    aim_jumps(editor);
}

void tool_release(Editor *editor) {
    Drag drag = editor->drag;
    int tool = tool_in_use(editor);
    const Level *level = editor_level(editor);
    const Level *before = document_base(&editor->document)->level;
    bool changed = level != before;
    if (!drag.active) {
        return;
    }
    editor->drag = (Drag){0};
    document_end_step(&editor->document);
    if (editor_say_losses(editor, before)) {
        return;
    }
    if (tool == TOOL_FIELD) {
        choose_field(editor,
                     drag.moved ? editor->chosen : field_at(level, feet_in(editor->cursor)));
    } else if (tool == TOOL_CHECKPOINT) {
        toggle_checkpoint(editor);
    } else if (tool == TOOL_SIGN) {
        write_sign(editor);
    } else if (!changed && tool < TILE_COUNT && tool != TILE_START &&
               same_cell(editor->cursor, level->start)) {
        editor_say(editor, "A room needs its start. The Start tool puts it somewhere else");
    } else if (!changed && !drag.moved && tool == TILE_EMPTY) {
        erase_the_rest(editor);
    }
}

void words_begin(Editor *editor, const char *key, const char *text) {
    editor_open_tray(editor, TRAY_WORDS);
    editor->words.key = key;
    copy_label(editor->words.sign.text, MAX_LABEL, text);
    editor->words.caret = strlen(editor->words.sign.text);
}

/* Each letter is in the room at once, and so in its draft. No words at all remove the line. */
static void write_words(Editor *editor) {
    const Level *base = document_base(&editor->document)->level;
    const Words *words = &editor->words;
    Sign trimmed = words->sign;
    const char *text = trim(trimmed.text);
    bool is_sign = same_word(words->key, "sign");
    Phrase value = is_sign ? sign_words(&words->sign) : phrase("%s", text);
    editor_set_line(editor, base, words->key, is_sign ? editor->chosen : LAST_LINE,
                    *text ? value.text : NULL);
}

void words_replace(Editor *editor, const char *text) {
    copy_label(editor->words.sign.text, MAX_LABEL, text);
    editor->words.caret = strlen(editor->words.sign.text);
    write_words(editor);
}

/* The next boundary between two characters, in either direction, or the same at an end. */
static size_t step_caret(const char *text, size_t caret, int direction) {
    while (direction < 0 ? caret > 0 : text[caret] != '\0') {
        caret = direction < 0 ? caret - 1 : caret + 1;
        if ((text[caret] & 0xc0) != 0x80) {
            break;
        }
    }
    return caret;
}

void words_type(Editor *editor, const Event *event) {
    Words *words = &editor->words;
    char *text = words->sign.text;
    size_t from = words->caret;
    size_t to = words->caret;
    if (event->code == SDL_SCANCODE_BACKSPACE) {
        from = step_caret(text, from, -1);
    } else if (event->code == SDL_SCANCODE_DELETE) {
        to = step_caret(text, to, 1);
    } else if (event->code == SDL_SCANCODE_HOME || event->code == SDL_SCANCODE_END) {
        words->caret = event->code == SDL_SCANCODE_END ? strlen(text) : 0;
    } else if (navigation_of(event).adjust) {
        words->caret = step_caret(text, from, navigation_of(event).adjust);
    }
    char changed[MAX_LABEL];
    if (snprintf(changed, sizeof changed, "%.*s%s%s", (int)from, text, event->text, text + to) >=
        MAX_LABEL) {
        editor_say(editor, "There is no room for more words");
    } else if (from < to || *event->text) {
        words_replace(editor, changed);
        words->caret = SDL_min(from + strlen(event->text), words->caret);
    }
}
