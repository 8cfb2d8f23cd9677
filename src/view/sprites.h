/* Where each picture is in tiles.png. */
#pragma once

#include "view/canvas.h"

#define AT_CELL(column, row) ((row)*16 + (column))

/* Each is the first of a run of frames or variants. */
enum {
    SPRITE_ROCK = AT_CELL(0, 0), /* plus the mask of open sides; three rows of variants */
    SPRITE_INNER_CORNER = AT_CELL(0, 3),
    SPRITE_ONE_WAY = AT_CELL(4, 3), /* alone, left end, middle, right end */
    SPRITE_SPIKES = AT_CELL(8, 3),
    SPRITE_HANGING_SPIKES,
    SPRITE_RAIL_ACROSS,
    SPRITE_RAIL_UPRIGHT,
    SPRITE_SPRING,                   /* at rest, pressed, sprung */
    SPRITE_CRUMBLE = AT_CELL(0, 4),  /* whole, cracking, going, gone */
    SPRITE_BEAT_ONE = AT_CELL(4, 4), /* solid, leaving, absent, coming */
    SPRITE_BEAT_TWO = AT_CELL(8, 4),
    SPRITE_PLATFORM = AT_CELL(12, 4), /* alone, left end, middle, right end */
    SPRITE_CRYSTAL = AT_CELL(0, 5),
    SPRITE_BOMB = AT_CELL(6, 5), /* at rest, lit, lit, spent */
    SPRITE_SAW = AT_CELL(10, 5),
    SPRITE_FLOOR_DECOR = AT_CELL(0, 6),
    SPRITE_ROOF_DECOR = AT_CELL(8, 6),
    SPRITE_LANTERN = AT_CELL(14, 6),
    SPRITE_DUST = AT_CELL(0, 7),
    SPRITE_SPARKLE = AT_CELL(4, 7),
    SPRITE_FIELD_MARK = AT_CELL(8, 7),  /* plus the FieldEffect */
    SPRITE_CHECKPOINT = AT_CELL(13, 7), /* dark, lit */
    /* Three variants of five: one for each mask of open sides (1 the tall side, 2 the underside),
       and then what goes over the rock below. */
    SPRITE_SLOPE_UP = AT_CELL(0, 8),
    SPRITE_SLOPE_DOWN = AT_CELL(0, 9),
    /* These are 32 px across, so frames are two cells apart. */
    SPRITE_EXIT = AT_CELL(0, 10),
    SPRITE_GOLD_GLOW = AT_CELL(8, 10),
    SPRITE_MINT_GLOW = AT_CELL(10, 10),
    SPRITE_RED_GLOW = AT_CELL(12, 10),
    SPRITE_SKY_GLOW = AT_CELL(14, 10),
};

static inline void sprite_draw(Canvas *canvas, int sprite, Point middle) {
    int size = sprite >= SPRITE_EXIT ? 32 : 16;
    canvas_sprite(canvas, SHEET_TILES, (SDL_Rect){sprite % 16 * 16, sprite / 16 * 16, size, size},
                  middle.x - size / 2.0, middle.y - size / 2.0);
}

/* blast.png: two frames of warning, then the explosion. */
enum { BLAST_WARNING = 0, BLAST_EXPLOSION = 2, BLAST_EXPLOSION_FRAMES = 5 };

static inline void blast_draw(Canvas *canvas, int frame, Point middle) {
    canvas_sprite(canvas, SHEET_BLAST, (SDL_Rect){frame * 80, 0, 80, 80}, middle.x - 40,
                  middle.y - 40);
}

static inline void logo_draw(Canvas *canvas, double middle_x, double top) {
    const SDL_Surface *logo = canvas->art.pictures[SHEET_LOGO];
    canvas_sprite(canvas, SHEET_LOGO, (SDL_Rect){0, 0, logo->w, logo->h}, middle_x - (logo->w >> 1),
                  top);
}
