/* First marks where jumps reach, a cell at a time, and then spreads distances from the targets by
 * Dijkstra's method. The grid has one more row than the room, for the open sky. */
#include "solve/guide.h"

#include "sim/lag.h"
#include "solve/heap.h"

enum { CELLS_PER_SLICE = 2000 };

/* The ways in which a jump can leave a cell. Falling is always possible. */
enum { GOES_UP = 1, GOES_LEFT = 2, GOES_RIGHT = 4, LEADS_TO_A_TARGET = 8 };

/* What a step that seems impossible counts for. A detour that is shorter than this is preferred. */
#define UNLIKELY_MS 4000.0

struct Guide {
    const Level *level;
    ef_player_def player;
    Tile target;
    double across_ms, upright_ms; /* to cross a tile */
    int cells, marked;
    uint8_t *ways;
    float *ms;
    Heap open;
};

static int index_of(const Guide *guide, Cell cell) {
    return (cell.row + 1) * guide->level->width + cell.column;
}

static Cell cell_of(const Guide *guide, int index) {
    return (Cell){index % guide->level->width, index / guide->level->width - 1};
}

static bool is_open(const Level *level, int column, int row) {
    return row >= -1 && row < level->height && level_tile(level, column, row) != TILE_SOLID;
}

Guide *guide_start(const Level *level, const ef_player_def *player, Tile target) {
    Guide *guide = malloc(sizeof *guide);
    if (!guide) {
        return NULL;
    }
    int cells = level->width * (level->height + 1);
    *guide = (Guide){.level = level,
                     .player = *player,
                     .target = target,
                     .across_ms = 1000 * TILE_SIZE / player->run_speed,
                     .upright_ms = 1200 * TILE_SIZE / ef_jump_launch_speed(&player->jump),
                     .cells = cells,
                     .ways = calloc((size_t)cells, sizeof *guide->ways),
                     .ms = malloc((size_t)cells * sizeof *guide->ms)};
    if (!guide->ways || !guide->ms) {
        guide_free(guide);
        return NULL;
    }
    return guide;
}

/* A take-off, in px/s. */
typedef struct Leap {
    double up, across;
} Leap;

/* How many tiles to one side a leap can be while it is `rows` up; negative if it never is. */
static int span_of(const Guide *guide, Leap leap, int rows) {
    const ef_jump_def *jump = &guide->player.jump;
    double gravity = ef_jump_gravity(jump);
    double spare = leap.up * leap.up / (2 * gravity) - rows * TILE_SIZE;
    if (spare < 0) {
        return -1;
    }
    double fall = sqrt(2 * spare / (gravity * jump->fall_gravity));
    double seconds = jump->coyote_time + leap.up / gravity + fall;
    return (int)((leap.across * seconds + guide->player.width) / TILE_SIZE);
}

/* Marks the cells that a leap reaches by going up and then across, and returns how many. */
static int mark_leap(Guide *guide, Cell from, Leap leap) {
    const Level *level = guide->level;
    /* Explicit Euler's error is about half a frame of the take-off speed. */
    int field = field_at(level, feet_in(from));
    if (field != NO_FIELD && field_effect(&level->fields[field]) == FIELD_HIGHER) {
        leap.up += ef_jump_gravity(&guide->player.jump) / level->fields[field].fps / 2;
    }
    int marked = 0;
    int span = span_of(guide, leap, 0);
    for (int row = from.row; span >= 0 && is_open(level, from.column, row); row--) {
        int span_above = span_of(guide, leap, from.row - row + 1);
        for (int side = -1; side <= 1; side += 2) {
            for (int i = 0; i <= span && is_open(level, from.column + side * i, row); i++) {
                int ways = (side < 0 ? GOES_LEFT : GOES_RIGHT) | (i <= span_above ? GOES_UP : 0);
                guide->ways[index_of(guide, (Cell){from.column + side * i, row})] |= (uint8_t)ways;
                marked++;
            }
        }
        span = span_above;
    }
    return marked;
}

static bool bears_weight(Tile tile) {
    return tile != TILE_EMPTY && tile != TILE_START && tile != TILE_BOMB && tile != TILE_SAW &&
           tile != TILE_RAIL_ACROSS && tile != TILE_RAIL_UPRIGHT &&
           tile_kinds[tile].touch.right == 0;
}

/* Whether the top of a platform ever comes to the foot of a cell. */
static bool calls_at(const Mover *platform, Cell cell) {
    double x = cell.column * TILE_SIZE - platform->low_end.x;
    double y = (cell.row + 1) * TILE_SIZE - platform->low_end.y;
    return x >= 0 && x < platform->width + (platform->upright ? 0 : platform->length) && y >= 0 &&
           y <= (platform->upright ? platform->length : 0);
}

/* Marks what can be reached from one cell, and returns roughly how many cells' work that was. */
static int mark_from(Guide *guide, Cell cell) {
    const Level *level = guide->level;
    Tile tile = level_tile(level, cell.column, cell.row);
    Leap leap = {ef_jump_launch_speed(&guide->player.jump), guide->player.run_speed};
    int marked = 0;
    if (is_slope(tile) ||
        (tile != TILE_SPIKES && bears_weight(level_tile(level, cell.column, cell.row + 1)))) {
        marked += mark_leap(guide, cell, leap);
    }
    for (int i = 0; i < level->platform_count; i++) {
        if (calls_at(&level->platforms[i], cell)) {
            Leap lent = leap;
            *(level->platforms[i].upright ? &lent.up : &lent.across) += level->platform_speed;
            marked += mark_leap(guide, cell, lent);
        }
    }
    if (tile == TILE_SPRING) {
        leap.up = ef_jump_speed_for(&guide->player.jump, level->spring_height + TILE_SIZE / 2.0);
        marked += mark_leap(guide, cell, leap);
    }
    return 1 + (marked + level->platform_count) / 16;
}

/* Whether a way out of a tile is through the underside or the tall side of a slope. */
static bool is_backed(Tile tile, int dx, int dy) {
    return is_slope(tile) && (dy == 0 ? dx == (tile == TILE_SLOPE_UP ? 1 : -1) : dy > 0 && dx == 0);
}

/* What it takes to step from a cell into its neighbour. */
static double step_ms(const Guide *guide, Cell from, int dx, int dy) {
    Tile tile = level_tile(guide->level, from.column + dx, from.row + dy);
    int needed = (dy < 0 ? GOES_UP : 0) | (dy > 0 || dx == 0 ? 0 : dx < 0 ? GOES_LEFT : GOES_RIGHT);
    bool unlikely = (guide->ways[index_of(guide, from)] & needed) != needed ||
                    tile == TILE_SPIKES || (tile == TILE_ONE_WAY && dy > 0) ||
                    (tile == TILE_CRUMBLE && dy <= 0) || is_backed(tile, -dx, -dy) ||
                    is_backed(level_tile(guide->level, from.column, from.row), dx, dy);
    double ms = dx != 0 ? guide->across_ms : guide->upright_ms;
    return ms + (unlikely ? UNLIKELY_MS : 0) + (tile == TILE_HANGING_SPIKES ? 2 * ms : 0);
}

static bool improve(Guide *guide, int index, float ms, int leads) {
    if (ms >= guide->ms[index] && !(leads & ~guide->ways[index])) {
        return true;
    }
    guide->ways[index] |= (uint8_t)leads;
    guide->ms[index] = fminf(ms, guide->ms[index]);
    return heap_push(&guide->open, (HeapEntry){guide->ms[index], index});
}

static bool spread_from(Guide *guide, HeapEntry entry) {
    const Level *level = guide->level;
    Cell to = cell_of(guide, entry.item);
    bool fits = true;
    for (int way = 0; way < 9 && entry.key == guide->ms[entry.item]; way++) {
        int dx = way % 3 - 1;
        int dy = way / 3 - 1;
        Cell from = {to.column - dx, to.row - dy};
        if (is_open(level, from.column, from.row) && is_open(level, from.column, to.row) &&
            is_open(level, to.column, from.row)) {
            double ms = step_ms(guide, from, dx, dy);
            fits &= improve(guide, index_of(guide, from), entry.key + (float)ms,
                            ms < UNLIKELY_MS ? guide->ways[entry.item] & LEADS_TO_A_TARGET : 0);
        }
    }
    return fits;
}

GuideState guide_work(Guide *guide) {
    bool fits = true;
    for (int done = 0; done < CELLS_PER_SLICE && fits; done++) {
        if (guide->marked < guide->cells) {
            int index = guide->marked++;
            Cell cell = cell_of(guide, index);
            guide->ms[index] = INFINITY;
            if (level_tile(guide->level, cell.column, cell.row) == guide->target) {
                fits = improve(guide, index, 0, LEADS_TO_A_TARGET);
            }
            done += is_open(guide->level, cell.column, cell.row) ? mark_from(guide, cell) - 1 : 0;
        } else if (guide->open.count > 0) {
            fits = spread_from(guide, heap_pop(&guide->open));
        } else {
            return GUIDE_READY;
        }
    }
    return fits ? GUIDE_WORKING : GUIDE_NO_MEMORY;
}

double guide_ms(const Guide *guide, Point feet) {
    const Level *level = guide->level;
    Cell cell = {(int)clamp(cell_at(feet.x), 0, level->width - 1),
                 (int)clamp(cell_at(feet.y - 1), -1, level->height - 1)};
    double ms = (double)guide->ms[index_of(guide, cell)];
    /* Within a cell, it is better to be on the side that leads on. */
    double offset = (feet.x - cell_middle(cell.column)) / TILE_SIZE;
    for (int side = -1; side <= 1; side += 2) {
        Cell next = {cell.column + side, cell.row};
        if (is_open(level, next.column, next.row) &&
            (double)guide->ms[index_of(guide, next)] < ms) {
            return fmax(ms - side * offset * guide->across_ms, 0);
        }
    }
    return ms;
}

bool guide_sees_a_way(const Guide *guide, Cell cell) {
    return guide->ways[index_of(guide, cell)] & LEADS_TO_A_TARGET;
}

void guide_free(Guide *guide) {
    if (guide) {
        free(guide->ways);
        free(guide->ms);
        free(guide->open.entries);
        free(guide);
    }
}
