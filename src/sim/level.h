/* A room as designed: its tiles and what moves in it. A run never changes it. */
#pragma once

#include "base/util.h"
#include "sim/mover.h"

enum {
    TILE_SIZE = 16,
    MAX_LEVEL_SIDE = 1024,
    MAX_MOVERS = 64, /* platforms and saws together */
    MAX_BOMBS = 32,
    MAX_CRYSTALS = 32,
    MAX_SIGNS = 32,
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

typedef struct Level {
    char name[MAX_LABEL];
    char hint[MAX_LABEL];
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

/* True if both give the same runs, however they were spelled or labelled. */
bool level_plays_like(const Level *a, const Level *b);
