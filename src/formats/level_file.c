#include "formats/level_file.h"

#define SIZE_LIMIT "a level can be at most 1024 × 1024 tiles"

/* Several times the largest grid, so that only what could never be a level is refused unread. */
enum { MAX_LEVEL_BYTES = 8 << 20 };

/* Room for the largest level, while one is being read. */
typedef struct LevelParts {
    LevelHeader header;
    TileRow rows[MAX_LEVEL_SIDE];
    Mover platforms[MAX_MOVERS], saws[MAX_MOVERS];
    Cell bombs[MAX_BOMBS], crystals[MAX_CRYSTALS], checkpoints[MAX_CHECKPOINTS];
    Sign signs[MAX_SIGNS];
    Field fields[MAX_FIELDS];
} LevelParts;

/* Memory that is filled from its start. With no bytes, it only measures. */
typedef struct Block {
    char *bytes;
    size_t size;
} Block;

bool level_text_add(LevelText *text, const char *line, long number, Problem *problem) {
    if (text->filled == 0) {
        text->first_line = number;
        if (!*line) {
            return true;
        }
    }
    text->filled += strlen(line);
    /* A recording puts a mark before each line, and must still be readable. */
    if (text->filled > MAX_LEVEL_BYTES || strlen(line) >= MAX_LINE_BYTES) {
        return FAIL(problem, SIZE_LIMIT ", in 8 MiB of text; make this one smaller");
    }
    return lines_add(&text->lines, line, problem);
}

size_t level_header_length(const char *text) {
    for (const char *line = text; *line; line = strchr(line, '\n') + 1) {
        const char *start = line + strspn(line, " \t");
        if (strncmp(start, "---\n", 4) == 0) {
            return (size_t)(start + 4 - text);
        }
    }
    return 0;
}

/* *line is kept at the line being read, for the message. */
static bool read_level(Level *level, LevelHeader *header, uint8_t *tiles, long *line,
                       Problem *problem) {
    level_header_defaults(level, header);
    const char *at = level->source;
    for (const char *grid = at + level_header_length(at); at < grid; ++*line) {
        const char *start = at + strspn(at, " \t\f\v");
        size_t length = strcspn(start, "\n");
        at = start + length + 1;
        if (at == grid || length == 0 || *start == '#') {
            continue;
        }
        if (length > MAX_HEADER_LINE) {
            return FAIL(problem, "this line is longer than %d bytes; shorten it", MAX_HEADER_LINE);
        }
        char copy[MAX_HEADER_LINE + 1];
        memcpy(copy, start, length);
        copy[length] = '\0';
        if (!level_header_read(level, copy, *line, header, problem)) {
            return false;
        }
    }
    return level_grid_read(level, at, tiles, line, problem) &&
           level_header_check(level, header, line, problem);
}

static void *put(Block *block, const void *items, size_t count, size_t item_size) {
    size_t alignment = item_size > 1 ? sizeof(double) : 1;
    size_t start = (block->size + alignment - 1) / alignment * alignment;
    block->size = start + count * item_size;
    return block->bytes ? memcpy(block->bytes + start, items, count * item_size) : NULL;
}

static const char *put_text(Block *block, const char *text) {
    return put(block, text, strlen(text) + 1, 1);
}

/* Copies a level and all that it points to, with `first_line` added to its source. */
static Level *pack(Block *block, Level level, const char *first_line) {
    Level *packed = put(block, &level, 1, sizeof level);
    level.platforms = put(block, level.platforms, (size_t)level.platform_count, sizeof(Mover));
    level.saws = put(block, level.saws, (size_t)level.saw_count, sizeof(Mover));
    level.bombs = put(block, level.bombs, (size_t)level.bomb_count, sizeof(Cell));
    level.crystals = put(block, level.crystals, (size_t)level.crystal_count, sizeof(Cell));
    level.checkpoints = put(block, level.checkpoints, (size_t)level.checkpoint_count, sizeof(Cell));
    level.signs = put(block, level.signs, (size_t)level.sign_count, sizeof(Sign));
    level.fields = put(block, level.fields, (size_t)level.field_count, sizeof(Field));
    TileRow *rows = put(block, level.rows, (size_t)level.height, sizeof(TileRow));
    for (int row = 0; row < level.height; row++) {
        const uint8_t *tiles = put(block, level.rows[row].tiles, (size_t)level.rows[row].length, 1);
        if (rows) {
            rows[row].tiles = tiles;
        }
    }
    level.rows = rows;
    level.name = put_text(block, level.name);
    level.hint = put_text(block, level.hint);
    level.lesson = put_text(block, level.lesson);
    const char *source = put(block, first_line, strlen(first_line), 1);
    put_text(block, level.source);
    level.source = source;
    if (packed) {
        *packed = level;
    }
    return packed;
}

/* One allocation that is just large enough, since a recording may hold a great many levels. */
static Level *keep(Level level, int recorded_rules, Problem *problem) {
    bool is_old =
        level_depends_on_rules(&level) && recorded_rules > 0 && recorded_rules <= OLDEST_KEPT_RULES;
    bool asks = level_depends_on_rules(&level) && level.rules == OLDEST_KEPT_RULES;
    level.rules = is_old || asks ? OLDEST_KEPT_RULES : RULES_VERSION;
    /* Written into its text, so that they go with it into the next recording. */
    const char *first_line = is_old ? "rules = 2\n" : "";
    Block measure = {0};
    pack(&measure, level, first_line);
    Block block = {.bytes = malloc(measure.size)};
    if (!block.bytes) {
        problem_write(problem, OUT_OF_MEMORY);
        return NULL;
    }
    pack(&block, level, first_line);
    return (void *)block.bytes;
}

Level *level_from_text(LevelText *text, const char *name, Problem *problem) {
    Lines lines = text->lines;
    long line = lines.text ? text->first_line : 0;
    while (lines.text && lines.length > 1 && lines.text[lines.length - 2] == '\n') {
        lines.text[--lines.length] = '\0';
    }
    LevelParts draft;
    Level level = {.source = lines.text, .rows = draft.rows, .signs = draft.signs};
    level.platforms = draft.platforms;
    level.saws = draft.saws;
    level.bombs = draft.bombs;
    level.crystals = draft.crystals;
    level.checkpoints = draft.checkpoints;
    level.fields = draft.fields;
    Level *kept = NULL;
    uint8_t *tiles = malloc(lines.length + 1);
    if (!lines.text) {
        problem_write(problem, "the level is empty; draw a grid with an @ for the start");
    } else if (!tiles) {
        problem_write(problem, OUT_OF_MEMORY);
    } else if (read_level(&level, &draft.header, tiles, &line, problem)) {
        kept = keep(level, text->recorded_rules, problem);
    }
    if (!kept) {
        problem_locate(problem, name, line);
    }
    free(tiles);
    free(lines.text);
    *text = (LevelText){0};
    return kept;
}

bool level_parse(Reader *reader, void *result) {
    LevelText text = {0};
    reader->long_line_hint = SIZE_LIMIT;
    while (reader_next(reader)) {
        if (!level_text_add(&text, reader->line, reader->number, reader->problem)) {
            reader->failed = !reader_blame(reader);
            break;
        }
    }
    if (reader->failed) {
        free(text.lines.text);
        return false;
    }
    Level *level = level_from_text(&text, reader->name, reader->problem);
    *(Level **)result = level;
    return level != NULL;
}

Level *level_copy(const Level *level, Problem *problem) {
    Level *copy = NULL;
    read_bytes("room", level->source, strlen(level->source), level_parse, (void *)&copy, problem);
    return copy;
}

Level *level_flat(void) {
    static const char above[] = "name = Flat floor\n---\n.\n.\n.\n.\n.\n.\n.\n.\n.\n..@\n";
    char text[sizeof above - 1 + MAX_LEVEL_SIDE];
    memset(text, '#', sizeof text);
    memcpy(text, above, sizeof above - 1);
    Level *level = NULL;
    Problem problem;
    read_bytes("flat", text, sizeof text, level_parse, &level, &problem);
    return level;
}

void level_free(Level *level) {
    while (level) {
        Level *next = level->next;
        free(level);
        level = next;
    }
}
