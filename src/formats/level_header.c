#include "formats/level_file.h"

#define FIELD_FORM "; write field = COLUMN ROW WIDTH HEIGHT METHOD FPS"
#define CHECKPOINT_FORM "; write checkpoint = COLUMN ROW"

static bool read_label(char *label, const char *text, Problem *problem) {
    if (strlen(text) >= MAX_LABEL) {
        return FAIL(problem, "this text is longer than %d bytes; shorten it", MAX_LABEL - 1);
    }
    copy_label(label, MAX_LABEL, text);
    return true;
}

static bool has_room(int count, int limit, const char *what, Problem *problem) {
    return count < limit ||
           FAIL(problem, "a level can have at most %d %s; remove some", limit, what);
}

static bool advise(Problem *problem, const char *form) {
    problem_append(problem, "%s", form);
    return false;
}

static bool read_sign(Level *level, char *text, Problem *problem) {
    if (!has_room(level->sign_count, MAX_SIGNS, "signs", problem)) {
        return false;
    }
    Sign *sign = &level->signs[level->sign_count++];
    const char *column = next_word(&text);
    const char *row = next_word(&text);
    if (!number_read(column, "a sign's column", 0, MAX_LEVEL_SIDE, &sign->column, problem) ||
        !number_read(row, "a sign's row", 0, MAX_LEVEL_SIDE, &sign->row, problem)) {
        return advise(problem, "; write sign = COLUMN ROW TEXT");
    }
    return read_label(sign->text, trim(text), problem);
}

static bool read_tiles(char **text, const char *what, int least, int *tiles, Problem *problem) {
    const char *word = next_word(text);
    double value = 0;
    if (!number_read(word, what, least, MAX_LEVEL_SIDE, &value, problem)) {
        return false;
    }
    *tiles = (int)value;
    return value == floor(value) ||
           FAIL(problem, "%s must be a whole number of tiles, not '%.60s'", what, word);
}

static bool read_cell(char **text, Cell *cell, Problem *problem) {
    return read_tiles(text, "the column", 0, &cell->column, problem) &&
           read_tiles(text, "the row", 0, &cell->row, problem);
}

static bool read_nothing(char *text, Problem *problem) {
    return !*trim(text) || FAIL(problem, "there is too much on this line: '%.60s'", trim(text));
}

static bool read_field_method(const char *word, int *method, Problem *problem) {
    *method = name_index(word, NAMES_IN(methods));
    if (*method >= 0 && !methods[*method].not_in_a_field) {
        return true;
    }
    if (*method >= 0) {
        problem_write(problem, "%s makes no sense in a field, since %s; use one of",
                      methods[*method].name, methods[*method].not_in_a_field);
    } else {
        problem_write(problem, "unknown method '%.60s'; use one of", word);
    }
    for (int i = 0; i < METHOD_COUNT; i++) {
        if (!methods[i].not_in_a_field) {
            problem_append(problem, " %s", methods[i].name);
        }
    }
    return false;
}

static bool read_field(Level *level, char *text, Problem *problem) {
    if (!has_room(level->field_count, MAX_FIELDS, "fields", problem)) {
        return false;
    }
    Field *field = &level->fields[level->field_count++];
    text = without_comment(text);
    return (read_cell(&text, &field->corner, problem) &&
            read_tiles(&text, "the width", 1, &field->width, problem) &&
            read_tiles(&text, "the height", 1, &field->height, problem) &&
            read_field_method(next_word(&text), &field->method, problem) &&
            number_read(next_word(&text), "a field's FPS", LEAST_FIELD_FPS, MOST_FIELD_FPS,
                        &field->fps, problem) &&
            read_nothing(text, problem)) ||
           advise(problem, FIELD_FORM);
}

static bool read_checkpoint(Level *level, char *text, Problem *problem) {
    if (!has_room(level->checkpoint_count, MAX_CHECKPOINTS, "checkpoints", problem)) {
        return false;
    }
    text = without_comment(text);
    return (read_cell(&text, &level->checkpoints[level->checkpoint_count++], problem) &&
            read_nothing(text, problem)) ||
           advise(problem, CHECKPOINT_FORM);
}

static bool read_rules(Level *level, char *text, Problem *problem) {
    double rules = 0;
    bool read = number_read(without_comment(text), "rules", OLDEST_KEPT_RULES, RULES_VERSION,
                            &rules, problem);
    level->rules = (int)rules;
    return read || advise(problem, "; remove this line, or use a newer Evenfall");
}

/* A key has a function that reads it, or a range for its number, or else it is a label. */
static const struct {
    const char *name;
    size_t offset;
    double low, high, initial;
    bool (*read)(Level *level, char *text, Problem *problem);
} keys[] = {
    {.name = "name", .offset = offsetof(LevelHeader, name)},
    {.name = "hint", .offset = offsetof(LevelHeader, hint)},
    {.name = "lesson", .offset = offsetof(LevelHeader, lesson)},
    {.name = "sign", .read = read_sign},
    {.name = "field", .read = read_field},
    {.name = "checkpoint", .read = read_checkpoint},
    {"evening", offsetof(Level, evening), 0, LATEST_EVENING, 0.8, NULL},
    {"platform_speed", offsetof(Level, platform_speed), 1, 1000, 48, NULL},
    {"platform_rest", offsetof(Level, platform_rest), 0, 60, 0.5, NULL},
    {"saw_speed", offsetof(Level, saw_speed), 1, 1000, 80, NULL},
    {"beat", offsetof(Level, beat), 0.1, 60, 1.2, NULL},
    {"bomb_rate", offsetof(Level, bomb_rate), 0, 100, 0.4, NULL},
    {"spring_height", offsetof(Level, spring_height), 1, 1000, 104, NULL},
    {.name = "rules", .read = read_rules},
};

void level_header_defaults(Level *level, LevelHeader *header) {
    *header = (LevelHeader){.name = ""};
    level->name = header->name;
    level->hint = header->hint;
    level->lesson = header->lesson;
    level->rules = RULES_VERSION;
    for (int i = 0; i < COUNT(keys); i++) {
        if (keys[i].high > 0) {
            memcpy((char *)level + keys[i].offset, &keys[i].initial, sizeof(double));
        }
    }
}

bool level_header_read(Level *level, char *text, long line, LevelHeader *header, Problem *problem) {
    char *name = NULL;
    char *value = NULL;
    int key = split_setting(text, &name, &value, problem)
                  ? find_name(name, NAMES_IN(keys), "level key", problem)
                  : -1;
    if (key < 0) {
        return false;
    }
    if (keys[key].read == read_field && level->field_count < MAX_FIELDS) {
        header->field_lines[level->field_count] = line;
    } else if (keys[key].read == read_checkpoint && level->checkpoint_count < MAX_CHECKPOINTS) {
        header->checkpoint_lines[level->checkpoint_count] = line;
    }
    if (keys[key].high > 0) {
        void *place = (char *)level + keys[key].offset;
        return number_read(without_comment(value), keys[key].name, keys[key].low, keys[key].high,
                           place, problem);
    }
    return keys[key].read ? keys[key].read(level, value, problem)
                          : read_label((char *)header + keys[key].offset, value, problem);
}

static bool check_inside(const Level *level, Cell cell, const char *what, Problem *problem) {
    return (cell.column < level->width && cell.row < level->height) ||
           FAIL(problem, "this %s is outside the grid; columns are 0 to %d, and rows 0 to %d", what,
                level->width - 1, level->height - 1);
}

bool level_header_check(const Level *level, const LevelHeader *header, long *line,
                        Problem *problem) {
    for (int i = 0; i < level->field_count; i++) {
        *line = header->field_lines[i];
        if (!check_inside(level, level->fields[i].corner, "field", problem)) {
            return false;
        }
    }
    for (int i = 0; i < level->checkpoint_count; i++) {
        Cell cell = level->checkpoints[i];
        Tile under = level_tile(level, cell.column, cell.row + 1);
        *line = header->checkpoint_lines[i];
        if (!check_inside(level, cell, "checkpoint", problem)) {
            return false;
        }
        if (level_tile(level, cell.column, cell.row) != TILE_EMPTY ||
            (under != TILE_SOLID && under != TILE_ONE_WAY)) {
            return FAIL(problem, "nobody can stand at this checkpoint; put it in an empty tile on "
                                 "rock or a plank, counting columns and rows from 0");
        }
    }
    return true;
}
