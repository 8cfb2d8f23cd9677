/* A room as designed: its tiles and what moves in it. A run never changes it. */
#pragma once

#include "sim/method.h"

/* Raise RULES_VERSION whenever the same inputs would give another state or hash. A room from a
 * recording of OLDEST_KEPT_RULES or earlier keeps its checkpoints and fields as they were then. */
enum { RULES_VERSION = 4, OLDEST_KEPT_RULES = 2 };

enum {
    TILE_SIZE = 16,
    MAX_LEVEL_SIDE = 1024,
    MAX_MOVERS = 64, /* platforms and saws together */
    MAX_BOMBS = 32,
    MAX_CRYSTALS = 32,
    MAX_SIGNS = 32,
    MAX_FIELDS = 32,
    MAX_CHECKPOINTS = 16,
    MAX_LABEL = 128 /* bytes in a name, hint or sign, with the terminator */
};

/* Each one's symbol and touch box, which for a hazard is smaller than its picture. */
/* clang-format off */
#define TILES(X) \
    X(TILE_EMPTY, '.', 0, 0, 0, 0) X(TILE_SOLID, '#', 0, 0, 0, 0) \
    X(TILE_START, '@', 0, 0, 0, 0) X(TILE_ONE_WAY, '=', 0, 0, 0, 0) \
    X(TILE_SPIKES, '^', 2, 11, 14, 16) X(TILE_HANGING_SPIKES, 'v', 2, 0, 14, 5) \
    X(TILE_EXIT, 'E', 0, 0, 16, 16) X(TILE_CRYSTAL, 'C', 0, 0, 16, 16) \
    X(TILE_SPRING, 'S', 0, 10, 16, 16) X(TILE_CRUMBLE, '%', 0, 0, 0, 0) \
    X(TILE_BEAT_ONE, '1', 0, 0, 0, 0) X(TILE_BEAT_TWO, '2', 0, 0, 0, 0) \
    X(TILE_BOMB, 'B', 0, 0, 0, 0) X(TILE_PLATFORM, 'M', 0, 0, 0, 0) \
    X(TILE_SAW, '*', 0, 0, 0, 0) X(TILE_RAIL_ACROSS, '~', 0, 0, 0, 0) \
    X(TILE_RAIL_UPRIGHT, '|', 0, 0, 0, 0) X(TILE_SLOPE_UP, '/', 0, 0, 0, 0) \
    X(TILE_SLOPE_DOWN, '\\', 0, 0, 0, 0)
/* clang-format on */

typedef enum Tile { TILES(AS_NAME) TILE_COUNT } Tile;

static inline bool is_slope(Tile tile) {
    return tile == TILE_SLOPE_UP || tile == TILE_SLOPE_DOWN;
}

typedef struct TileKind {
    char symbol;
    struct {
        int left, top, right, bottom; /* px within the cell; all zero if touching does nothing */
    } touch;
} TileKind;

extern const TileKind tile_kinds[TILE_COUNT];

typedef struct Cell {
    int column, row;
} Cell;

/* A row as it was written: it may be shorter than the room is wide. */
typedef struct TileRow {
    const uint8_t *tiles;
    int length;
} TileRow;

/* Something that shuttles along a rail. Its place is a function of time alone, so it has no state,
 * cannot drift, and is the same under every method. */
typedef struct Mover {
    Point low_end; /* its top left at the rail's left or upper end */
    double width, height;
    double length; /* px of travel */
    bool upright;
    int64_t travel_ns, rest_ns; /* whole ticks, so that it never turns inside one */
    int64_t phase_ns;           /* where in its cycle it is at time 0 */
} Mover;

/* Sets the timing of a mover that starts `offset` px along its rail, heading right or down. */
void mover_schedule(Mover *mover, double offset, double speed, double rest);

/* Its top left. */
static inline Point mover_position(const Mover *mover, int64_t time_ns) {
    Point position = mover->low_end;
    if (mover->travel_ns == 0) {
        return position;
    }
    /* A cycle: rest, go, rest, come back. */
    int64_t leg_ns = mover->rest_ns + mover->travel_ns;
    int64_t cycle_ns = (time_ns + mover->phase_ns) % (2 * leg_ns);
    bool returning = cycle_ns >= leg_ns;
    int64_t moving_ns = cycle_ns - (returning ? leg_ns : 0) - mover->rest_ns;
    double gone = moving_ns > 0 ? mover->length * (double)moving_ns / (double)mover->travel_ns : 0;
    gone = returning ? mover->length - gone : gone;
    return mover->upright ? (Point){position.x, position.y + gone}
                          : (Point){position.x + gone, position.y};
}

typedef struct Sign {
    double column, row;
    char text[MAX_LABEL];
} Sign;

enum { LEAST_FIELD_FPS = 5, MOST_FIELD_FPS = 240 };

/* A lag field: a rectangle of tiles in which the player lives on a bad machine. */
typedef struct Field {
    Cell corner; /* top left */
    int width, height;
    int method;
    double fps;
} Field;

/* What a field does to the player, which is how it looks and sounds. */
typedef enum FieldEffect {
    FIELD_HIGHER,
    FIELD_LOWER,
    FIELD_FASTER,
    FIELD_SLOWER,
    FIELD_COARSE, /* the true arc, in few samples */
    FIELD_EFFECT_COUNT
} FieldEffect;

FieldEffect field_effect(const Field *field);

/* The time of day, from 0 to LATEST_EVENING. Each whole number begins one of these. */
typedef enum Hour { HOUR_DUSK, HOUR_TWILIGHT, HOUR_NIGHT, HOUR_COUNT } Hour;

#define LATEST_EVENING ((double)HOUR_COUNT)

static inline Hour hour_of(double evening) {
    return evening < HOUR_NIGHT ? (Hour)(int)evening : HOUR_NIGHT;
}

typedef struct Level {
    const char *name, *hint;
    const char *lesson; /* the real bug that the room is built on */
    int rules;          /* RULES_VERSION, unless it asks for older ones that make a difference */
    double evening;
    double platform_speed, saw_speed; /* px/s */
    double platform_rest;             /* s at each end of the rail */
    double beat;                      /* s for which each set of beat blocks is solid */
    double bomb_rate;                 /* fuses lit a second, for each bomb */
    double spring_height;             /* px */

    int width, height;
    TileRow *rows;
    bool roofed;           /* the whole top row is solid */
    bool sloped, crumbles; /* it has such a tile, so a step must look for one */
    Cell start;
    Mover *platforms, *saws;
    Cell *bombs, *crystals, *checkpoints;
    Sign *signs;
    Field *fields;
    int field_count, checkpoint_count;
    int platform_count, saw_count, bomb_count, crystal_count, sign_count;

    const char *source; /* its text, for recordings */
    struct Level *next; /* levels that are freed with this one */
} Level;

/* The sides are walls; above and below is open. */
static inline Tile level_tile(const Level *level, int column, int row) {
    if ((unsigned)row < (unsigned)level->height &&
        (unsigned)column < (unsigned)level->rows[row].length) {
        return (Tile)level->rows[row].tiles[column];
    }
    return column < 0 || column >= level->width ? TILE_SOLID : TILE_EMPTY;
}

/* The column or row that holds a position in px. */
static inline int cell_at(double position) {
    int truncated = (int)(position / TILE_SIZE);
    return position >= 0 ? truncated : truncated - (position < truncated * (double)TILE_SIZE);
}

static inline double cell_middle(int cell) {
    return (cell + 0.5) * TILE_SIZE;
}

static inline Point middle_of(Cell cell) {
    return (Point){cell_middle(cell.column), cell_middle(cell.row)};
}

/* Of one who stands in it. */
static inline Point feet_in(Cell cell) {
    return (Point){cell_middle(cell.column), (cell.row + 1.0) * TILE_SIZE};
}

static inline bool same_cell(Cell a, Cell b) {
    return a.column == b.column && a.row == b.row;
}

/* The saws, and then the platforms. */
static inline const Mover *level_mover(const Level *level, int index) {
    return index < level->saw_count ? &level->saws[index]
                                    : &level->platforms[index - level->saw_count];
}

bool level_has_exit(const Level *level);

/* Its place in a list, or `count`. */
int cell_index(const Cell *cells, int count, Cell cell);

/* Levels that give the same runs have the same one, however they were spelled or labelled. It
 * leaves out the checkpoints and the rules, so that a best run from before they changed can still
 * be raced. */
uint64_t level_course(const Level *level);

/* Whether the room has anything that OLDEST_KEPT_RULES treat differently from today's. */
bool level_depends_on_rules(const Level *level);

/* The same course, checkpoints and rules. */
bool level_plays_like(const Level *a, const Level *b);
