#include "formats/level_file.h"

static int tile_of(char symbol) {
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        if (lower_case(tile_kinds[tile].symbol) == lower_case(symbol)) {
            return tile;
        }
    }
    return symbol == ' ' ? TILE_EMPTY : -1;
}

static bool refuse_symbol(const char *row, size_t length, size_t column, Problem *problem) {
    if (row[column] == '\t') {
        return FAIL(problem, "column %zu is a tab, which has no width in a grid; use . or spaces",
                    column + 1);
    }
    size_t bytes = 0;
    utf8_decode((const unsigned char *)row + column, length - column, &bytes);
    problem_write(problem, "unknown tile '%.*s' in column %zu; use one of", (int)bytes,
                  row + column, column + 1);
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        problem_append(problem, " %c", tile_kinds[tile].symbol);
    }
    if (memchr(row, '=', length) && column == 0) {
        problem_append(problem, " (a header must end with a --- line)");
    }
    return false;
}

static bool read_rows(Level *level, const char *text, uint8_t *tiles, long *line,
                      Problem *problem) {
    for (; *text; level->height++, ++*line) {
        size_t length = strcspn(text, "\n");
        for (size_t column = 0; column < length; column++) {
            int tile = tile_of(text[column]);
            if (tile < 0) {
                return refuse_symbol(text, length, column, problem);
            }
            tiles[column] = (uint8_t)tile;
        }
        if (length > MAX_LEVEL_SIDE || level->height == MAX_LEVEL_SIDE) {
            return FAIL(problem, "a level can be at most %d × %d tiles; make this one %s",
                        MAX_LEVEL_SIDE, MAX_LEVEL_SIDE,
                        length > MAX_LEVEL_SIDE ? "narrower" : "shorter");
        }
        level->width = (int)length > level->width ? (int)length : level->width;
        level->rows[level->height] = (TileRow){tiles, (int)length};
        tiles += length;
        text += length + 1;
    }
    return true;
}

/* How many `tile` follow a cell in a direction. */
static int run_of(const Level *level, Tile tile, Cell from, int dx, int dy) {
    int count = 0;
    while (level_tile(level, from.column + dx * (count + 1), from.row + dy * (count + 1)) == tile) {
        count++;
    }
    return count;
}

/* The longest rail that leaves one side of a block. */
static int rail_of(const Level *level, Cell corner, Cell size, int dx, int dy) {
    int longest = 0;
    for (int i = 0; i < (dx ? size.row : size.column); i++) {
        Cell edge = {corner.column + (dx > 0 ? size.column - 1 : 0) + (dx ? 0 : i),
                     corner.row + (dy > 0 ? size.row - 1 : 0) + (dy ? 0 : i)};
        int length = run_of(level, dx ? TILE_RAIL_ACROSS : TILE_RAIL_UPRIGHT, edge, dx, dy);
        longest = length > longest ? length : longest;
    }
    return longest;
}

static bool add_mover(Level *level, Cell corner, Cell size, bool saw, Problem *problem) {
    if (level->platform_count + level->saw_count == MAX_MOVERS) {
        return FAIL(problem, "a level can have at most %d platforms and saws; remove some",
                    MAX_MOVERS);
    }
    int left = rail_of(level, corner, size, -1, 0);
    int up = rail_of(level, corner, size, 0, -1);
    int across = left + rail_of(level, corner, size, 1, 0);
    int upright = up + rail_of(level, corner, size, 0, 1);
    if (across > 0 && upright > 0) {
        return FAIL(problem, "the mover in column %d touches both a ~ rail and a | rail; keep one",
                    corner.column + 1);
    }
    Mover *mover =
        saw ? &level->saws[level->saw_count++] : &level->platforms[level->platform_count++];
    *mover = (Mover){.low_end = {(corner.column - left) * (double)TILE_SIZE,
                                 (corner.row - up) * (double)TILE_SIZE},
                     .width = size.column * (double)TILE_SIZE,
                     .height = size.row * (double)TILE_SIZE,
                     .length = (across + upright) * (double)TILE_SIZE,
                     .upright = upright > 0};
    mover_schedule(mover, (left + up) * (double)TILE_SIZE,
                   saw ? level->saw_speed : level->platform_speed, saw ? 0 : level->platform_rest);
    return true;
}

/* Every M that is not a top left corner has one above it or to its left, so each group of them is
   met once, here. */
static bool add_platform(Level *level, Cell corner, Problem *problem) {
    if (run_of(level, TILE_PLATFORM, corner, -1, 0) > 0 ||
        run_of(level, TILE_PLATFORM, corner, 0, -1) > 0) {
        return true;
    }
    Cell size = {1 + run_of(level, TILE_PLATFORM, corner, 1, 0),
                 1 + run_of(level, TILE_PLATFORM, corner, 0, 1)};
    for (int y = -1; y <= size.row; y++) {
        for (int x = -1; x <= size.column; x++) {
            int outside = (x < 0 || x == size.column) + (y < 0 || y == size.row);
            bool filled = level_tile(level, corner.column + x, corner.row + y) == TILE_PLATFORM;
            if (outside < 2 && filled != (outside == 0)) {
                return FAIL(problem,
                            "the M platform in column %d is not a rectangle; fill it out, "
                            "or leave a gap between platforms",
                            corner.column + 1);
            }
        }
    }
    return add_mover(level, corner, size, false, problem);
}

static bool add_cell(Cell *cells, int *count, int limit, Cell cell, const char *what,
                     Problem *problem) {
    if (*count == limit) {
        return FAIL(problem, "a level can have at most %d %s; remove the one in column %d", limit,
                    what, cell.column + 1);
    }
    cells[(*count)++] = cell;
    return true;
}

static bool place(Level *level, Cell cell, int *starts, Problem *problem) {
    Tile tile = level_tile(level, cell.column, cell.row);
    level->crumbles |= tile == TILE_CRUMBLE;
    level->sloped |= is_slope(tile);
    switch (tile) {
    case TILE_START:
        return add_cell(&level->start, starts, 1, cell, "start (@)", problem);
    case TILE_BOMB:
        return add_cell(level->bombs, &level->bomb_count, MAX_BOMBS, cell, "bombs (B)", problem);
    case TILE_CRYSTAL:
        return add_cell(level->crystals, &level->crystal_count, MAX_CRYSTALS, cell, "crystals (C)",
                        problem);
    case TILE_SAW:
        return add_mover(level, cell, (Cell){1, 1}, true, problem);
    case TILE_PLATFORM:
        return add_platform(level, cell, problem);
    default:
        return true;
    }
}

bool level_grid_read(Level *level, const char *text, uint8_t *tiles, long *line, Problem *problem) {
    for (; *text == '\n'; text++) {
        ++*line;
    }
    long first_line = *line;
    if (!read_rows(level, text, tiles, line, problem)) {
        return false;
    }
    level->roofed = true;
    for (int column = 0; column < level->width; column++) {
        level->roofed &= level_tile(level, column, 0) == TILE_SOLID;
    }
    int starts = 0;
    for (int row = 0; row < level->height; row++) {
        *line = first_line + row;
        for (int column = 0; column < level->rows[row].length; column++) {
            if (!place(level, (Cell){column, row}, &starts, problem)) {
                return false;
            }
        }
    }
    *line = 0;
    return starts == 1 || FAIL(problem, "the grid has no start; put an @ where the player begins");
}
