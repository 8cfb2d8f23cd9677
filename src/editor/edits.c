#include "editor/edits.h"

#include "formats/level_file.h"

/* A level's text, cut in two while it is being changed. */
typedef struct Sketch {
    const Level *level;
    Lines head; /* all that comes before the first row */
    char *grid; /* symbols as they were typed, and zeros beyond the end of a short row */
    int width, height;
    bool failed; /* memory ran out */
} Sketch;

static const char *next_line(const char *line) {
    return strchr(line, '\n') + 1;
}

/* NULL outside the grid. */
static char *symbol_at(const Sketch *sketch, Cell cell) {
    bool inside = cell.column >= 0 && cell.column < sketch->width && cell.row >= 0 &&
                  cell.row < sketch->height;
    return inside && sketch->grid ? sketch->grid + (ptrdiff_t)cell.row * sketch->width + cell.column
                                  : NULL;
}

static void put_tile(Sketch *sketch, Cell cell, Tile tile) {
    char *symbol = symbol_at(sketch, cell);
    if (symbol) {
        *symbol = tile_kinds[tile].symbol;
    }
}

static void new_grid(Sketch *sketch, int width, int height) {
    free(sketch->grid);
    sketch->grid = calloc((size_t)width, (size_t)height);
    sketch->width = width;
    sketch->height = height;
    sketch->failed |= !sketch->grid;
}

static Sketch sketch_of(const Level *level) {
    Sketch sketch = {.level = level};
    const char *line = level->source + level_header_length(level->source);
    line += strspn(line, "\n");
    sketch.failed |= !lines_append(&sketch.head, level->source, (size_t)(line - level->source));
    new_grid(&sketch, level->width, level->height);
    for (int row = 0; sketch.grid && row < level->height; row++, line = next_line(line)) {
        memcpy(symbol_at(&sketch, (Cell){0, row}), line, (size_t)level->rows[row].length);
    }
    return sketch;
}

static Level *read_text(const char *text, Problem *problem) {
    Level *level = NULL;
    Problem located;
    if (!read_bytes("room", text, strlen(text), level_parse, (void *)&level, &located)) {
        problem_write(problem, "%s", strstr(located.text, ": ") + 2); /* nobody sees the lines */
    }
    return level;
}

/* Frees the sketch. */
static Level *finish(Sketch *sketch, Problem *problem) {
    Lines *text = &sketch->head;
    char *grid = sketch->grid;
    for (int row = 0; grid && row < sketch->height; row++) {
        char *symbols = grid + (ptrdiff_t)row * sketch->width;
        size_t length = (size_t)sketch->width;
        while (length > 0 && !symbols[length - 1]) {
            length--;
        }
        for (size_t i = 0; i < length; i++) {
            symbols[i] = (char)(symbols[i] ? symbols[i] : tile_kinds[TILE_EMPTY].symbol);
        }
        sketch->failed |= !lines_append(text, symbols, length);
        sketch->failed |= !lines_append(text, "\n", 1);
    }
    problem_write(problem, "there is not enough memory; make the room smaller");
    Level *level = sketch->failed || !text->text ? NULL : read_text(text->text, problem);
    free(text->text);
    free(grid);
    return level;
}

static bool has_key(const char *line, const char *key) {
    Phrase copy = phrase("%.*s", (int)strcspn(line, "=\n"), line);
    return same_word(trim(copy.text), key);
}

/* What follows a line's value, from the spaces before its #. Words have no comments after them. */
static const char *comment_of(const char *line, const char *key) {
    bool is_words = same_word(key, "name") || same_word(key, "hint") || same_word(key, "sign");
    const char *comment = line + strcspn(line, is_words ? "\n" : "#\n");
    while (is_blank(comment[-1])) {
        comment--;
    }
    return comment;
}

static void set_line(Sketch *sketch, const char *key, int index, const char *value) {
    if (sketch->failed) {
        return;
    }
    const char *old = *sketch->head.text || !value ? sketch->head.text : "---\n";
    const char *end = old + level_header_length(old);
    const char *found = NULL;
    const char *line = old;
    for (int count = 0; line < end && next_line(line) < end; line = next_line(line)) {
        found = has_key(line, key) && (index == LAST_LINE || index == count++) ? line : found;
    }
    const char *start = found ? found : line; /* a new one goes just before the --- */
    const char *rest = !found ? line : value ? comment_of(found, key) : next_line(found);
    const char *quote = value && is_quoted(value) ? "\"" : "";
    Phrase written =
        value ? phrase("%s = %s%s%s%s", key, quote, value, quote, found ? "" : "\n") : (Phrase){""};
    Lines head = {0};
    sketch->failed |= !lines_append(&head, old, (size_t)(start - old));
    sketch->failed |= !lines_append(&head, written.text, strlen(written.text));
    sketch->failed |= !lines_append(&head, rest, strlen(rest));
    free(sketch->head.text);
    sketch->head = head;
}

Phrase field_words(Field field) {
    return phrase("%d %d %d %d %s %s", field.corner.column, field.corner.row, field.width,
                  field.height, methods[field.method].name, number_exact(field.fps).text);
}

Phrase cell_words(Cell cell) {
    return phrase("%d %d", cell.column, cell.row);
}

Phrase sign_words(const Sign *sign) {
    return phrase("%s %s %s", number_plain(sign->column).text, number_plain(sign->row).text,
                  sign->text);
}

Level *level_blank(Problem *problem) {
#define SKY "..............................\n"
#define ROCK "##############################\n"
    return read_text(SKY SKY SKY SKY SKY SKY SKY SKY SKY SKY SKY
                     "..@........................E..\n" ROCK ROCK,
                     problem);
}

Field box_between(Cell a, Cell b) {
    return (Field){
        .corner = {a.column < b.column ? a.column : b.column, a.row < b.row ? a.row : b.row},
        .width = abs(a.column - b.column) + 1,
        .height = abs(a.row - b.row) + 1};
}

/* A tall platform with a hole in it would be no rectangle, so all of it goes. */
static void clear_tall_platform(Sketch *sketch, Cell cell) {
    const Level *level = sketch->level;
    if (level_tile(level, cell.column, cell.row - 1) != TILE_PLATFORM &&
        level_tile(level, cell.column, cell.row + 1) != TILE_PLATFORM) {
        return;
    }
    while (level_tile(level, cell.column - 1, cell.row) == TILE_PLATFORM) {
        cell.column--;
    }
    while (level_tile(level, cell.column, cell.row - 1) == TILE_PLATFORM) {
        cell.row--;
    }
    for (; level_tile(level, cell.column, cell.row) == TILE_PLATFORM; cell.row++) {
        for (Cell at = cell; level_tile(level, at.column, at.row) == TILE_PLATFORM; at.column++) {
            char *symbol = symbol_at(sketch, at);
            if (symbol && lower_case(*symbol) == lower_case(tile_kinds[TILE_PLATFORM].symbol)) {
                put_tile(sketch, at, TILE_EMPTY);
            }
        }
    }
}

static void paint_cell(Sketch *sketch, Cell cell, Tile tile) {
    Tile old = level_tile(sketch->level, cell.column, cell.row);
    const char *symbol = symbol_at(sketch, cell);
    if (!symbol || old == tile || old == TILE_START) {
        return;
    }
    if (old == TILE_PLATFORM && *symbol != tile_kinds[TILE_EMPTY].symbol) {
        clear_tall_platform(sketch, cell);
    }
    put_tile(sketch, cell, tile);
}

static bool can_hold_a_checkpoint(const Sketch *sketch, Cell cell) {
    const char *here = symbol_at(sketch, cell);
    const char *under = symbol_at(sketch, (Cell){cell.column, cell.row + 1});
    return here && under && (*here <= ' ' || *here == tile_kinds[TILE_EMPTY].symbol) &&
           (*under == tile_kinds[TILE_SOLID].symbol || *under == tile_kinds[TILE_ONE_WAY].symbol);
}

/* Here and below, lines are taken from the last, so that removing one renumbers none to come. */
static void move_checkpoints(Sketch *sketch, Cell shift) {
    for (int i = sketch->level->checkpoint_count - 1; i >= 0; i--) {
        Cell old = sketch->level->checkpoints[i];
        Cell cell = {old.column + shift.column, old.row + shift.row};
        if (!can_hold_a_checkpoint(sketch, cell)) {
            set_line(sketch, "checkpoint", i, NULL);
        } else if (!same_cell(cell, old)) {
            set_line(sketch, "checkpoint", i, cell_words(cell).text);
        }
    }
}

/* The part of a distance that is covered after `step` of `steps`, to the nearest cell. */
static int part_of(int distance, int step, int steps) {
    int part = (2 * abs(distance) * step + steps) / (2 * steps);
    return distance < 0 ? -part : part;
}

Level *edit_paint(const Level *level, Stroke stroke, Tile tile, Problem *problem) {
    Sketch sketch = sketch_of(level);
    Field box = box_between(stroke.from, stroke.to);
    if (tile == TILE_START) {
        put_tile(&sketch, level->start, TILE_EMPTY);
        paint_cell(&sketch, stroke.to, TILE_START);
        put_tile(&sketch, stroke.to, TILE_START);
    } else if (stroke.box) {
        for (int i = 0; i < box.width * box.height; i++) {
            Cell cell = {box.corner.column + i % box.width, box.corner.row + i / box.width};
            paint_cell(&sketch, cell, tile);
        }
    } else {
        int steps = (box.width > box.height ? box.width : box.height) - 1;
        paint_cell(&sketch, stroke.from, tile);
        for (int i = 1; i <= steps; i++) {
            Cell cell = stroke.from;
            cell.column += part_of(stroke.to.column - cell.column, i, steps);
            cell.row += part_of(stroke.to.row - cell.row, i, steps);
            paint_cell(&sketch, cell, tile);
        }
    }
    move_checkpoints(&sketch, (Cell){0, 0});
    return finish(&sketch, problem);
}

Level *edit_line(const Level *level, const char *key, int index, const char *value,
                 Problem *problem) {
    Sketch sketch = sketch_of(level);
    set_line(&sketch, key, index, value);
    return finish(&sketch, problem);
}

/* One axis of a field. False if nothing is left of it. */
static bool move_span(int *first, int *length, int shift, int size) {
    *first += shift;
    *length += *first < 0 ? *first : 0;
    *first = *first < 0 ? 0 : *first;
    return *length > 0 && *first < size;
}

static void move_fields_and_signs(Sketch *sketch, Cell shift) {
    const Level *level = sketch->level;
    bool shifted = !same_cell(shift, (Cell){0, 0});
    for (int i = level->field_count - 1; i >= 0; i--) {
        Field field = level->fields[i];
        if (!move_span(&field.corner.column, &field.width, shift.column, sketch->width) ||
            !move_span(&field.corner.row, &field.height, shift.row, sketch->height)) {
            set_line(sketch, "field", i, NULL);
        } else if (shifted) {
            set_line(sketch, "field", i, field_words(field).text);
        }
    }
    for (int i = level->sign_count - 1; i >= 0; i--) {
        Sign sign = level->signs[i];
        /* Words are work, so a sign at the edge is pushed in and not cut off. */
        sign.column = clamp(sign.column + shift.column, 0, sketch->width - 0.5);
        sign.row = clamp(sign.row + shift.row, 0, sketch->height - 0.5);
        if (sign.column != level->signs[i].column || sign.row != level->signs[i].row) {
            set_line(sketch, "sign", i, sign_words(&sign).text);
        }
    }
}

Level *edit_resize(const Level *level, Side side, int by, Problem *problem) {
    Cell shift = {side == SIDE_LEFT ? by : 0, side == SIDE_TOP ? by : 0};
    int width = level->width + (side <= SIDE_RIGHT ? by : 0);
    int height = level->height + (side <= SIDE_RIGHT ? 0 : by);
    Cell start = {level->start.column + shift.column, level->start.row + shift.row};
    if (start.column < 0 || start.column >= width || start.row < 0 || start.row >= height) {
        problem_write(problem, "the start is at that edge; move it first");
        return NULL;
    }
    Sketch sketch = sketch_of(level);
    new_grid(&sketch, width, height);
    for (int i = 0; i < width * height; i++) {
        Cell old = {i % width - shift.column, i / width - shift.row};
        Tile tile = level_tile(level, (int)clamp(old.column, 0, level->width - 1),
                               (int)clamp(old.row, 0, level->height - 1));
        put_tile(&sketch, (Cell){i % width, i / width},
                 is_inside(level, old) || tile == TILE_SOLID ? tile : TILE_EMPTY);
    }
    move_checkpoints(&sketch, shift);
    move_fields_and_signs(&sketch, shift);
    return finish(&sketch, problem);
}
