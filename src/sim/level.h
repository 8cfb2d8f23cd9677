/* A room as designed: its tiles and what moves in it. A run never changes it. */
#pragma once

#include "base/util.h"
#include "sim/method.h"
#include "sim/mover.h"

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

typedef enum Tile {
    TILE_EMPTY,
    TILE_SOLID,
    TILE_START,
    TILE_ONE_WAY,
    TILE_SPIKES,
    TILE_HANGING_SPIKES,
    TILE_EXIT,
    TILE_CRYSTAL,
    TILE_SPRING,
    TILE_CRUMBLE,
    TILE_BEAT_ONE,
    TILE_BEAT_TWO,
    TILE_BOMB,
    TILE_PLATFORM,
    TILE_SAW,
    TILE_RAIL_ACROSS,
    TILE_RAIL_UPRIGHT,
    TILE_COUNT
} Tile;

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
    char name[MAX_LABEL];
    char hint[MAX_LABEL];
    char lesson[MAX_LABEL]; /* the real bug that the room is built on */
    double evening;
    double platform_speed, saw_speed; /* px/s */
    double platform_rest;             /* s at each end of the rail */
    double beat;                      /* s for which each set of beat blocks is solid */
    double bomb_rate;                 /* fuses lit a second, for each bomb */
    double spring_height;             /* px */

    int width, height;
    uint8_t *tiles;
    bool roofed; /* the whole top row is solid */
    Cell start;
    Mover platforms[MAX_MOVERS], saws[MAX_MOVERS];
    Cell bombs[MAX_BOMBS], crystals[MAX_CRYSTALS];
    Sign signs[MAX_SIGNS];
    Field fields[MAX_FIELDS];
    Cell checkpoints[MAX_CHECKPOINTS];
    int field_count, checkpoint_count;
    int platform_count, saw_count, bomb_count, crystal_count, sign_count;

    char *source;       /* its text, for recordings */
    struct Level *next; /* levels that are freed with this one */
} Level;

/* The sides are walls; above and below is open. */
static inline Tile level_tile(const Level *level, int column, int row) {
    if (column < 0 || column >= level->width) {
        return TILE_SOLID;
    }
    if (row < 0 || row >= level->height) {
        return TILE_EMPTY;
    }
    return (Tile)level->tiles[row * level->width + column];
}

/* The column or row that holds a position in px. */
static inline int cell_at(double position) {
    int truncated = (int)(position / TILE_SIZE);
    return truncated - (position < truncated * (double)TILE_SIZE);
}

static inline double cell_middle(int cell) {
    return (cell + 0.5) * TILE_SIZE;
}

/* Which of the level's crystals is in a cell. */
int level_crystal_index(const Level *level, Cell cell);

/* Levels that give the same runs have the same one, however they were spelled or labelled. It
 * leaves out the checkpoints, so that a best run from before one was added can still be raced. */
uint64_t level_course(const Level *level);

/* The same course, and the same checkpoints. */
bool level_plays_like(const Level *a, const Level *b);
