/* The pictures, kept in memory so that their textures can be rebuilt at any time. Each hour of the
 * evening has its own layers and tiles, which are loaded when it comes. */
#pragma once

#include "sim/level.h"
#include "view/ink.h"

enum { SCREEN_WIDTH = 480, SCREEN_HEIGHT = 270 };

typedef struct ColourRun {
    Sint16 first, end;
    Uint32 colour;
} ColourRun;

/* A picture of the screen's size, kept as runs of one colour, which is quick to enlarge and scroll.
 * All zero is empty. */
typedef struct Layer {
    ColourRun *runs;             /* of what is opaque */
    int rows[SCREEN_HEIGHT + 1]; /* the first run of each */
} Layer;

typedef enum LayerId { LAYER_SKY, LAYER_RIDGES, LAYER_FAR, LAYER_NEAR, LAYER_COUNT } LayerId;

/* clang-format off */
typedef enum Sheet { SHEET_TILES, SHEET_HERO, SHEET_BLAST, SHEET_LOGO, SHEET_GLYPHS, SHEET_COUNT } Sheet;
/* clang-format on */

/* What does not scroll. */
typedef struct SkyLook {
    int minute;     /* of the evening, counted in sixtieths of an hour */
    int cold_reach; /* px from the horizon */
} SkyLook;

/* Part of the backdrop that is seen through a field. In window pixels across, and rows down. */
typedef struct Tint {
    SDL_Rect area;
    Uint32 colour;
} Tint;

typedef struct BackdropLook {
    SkyLook sky;
    int far_scroll, near_scroll;
    int tint_count;
    Tint tints[MAX_FIELDS];
} BackdropLook;

typedef struct Art {
    char folder[4096];
    Hour hour;
    Layer layers[LAYER_COUNT];
    SDL_Surface *pictures[SHEET_COUNT];
    Glyphs glyphs;

    int width;   /* px of the picture that the rest was made for; 0 while there is none */
    Uint32 *sky; /* that wide, and a row for each of the screen's */
    BackdropLook backdrop_look;
    SDL_Texture *frame; /* what is drawn on, unless that is the window */

    /* Only for a GPU. */
    SDL_Texture *textures[SHEET_COUNT];
    SDL_Texture *backdrop; /* the size of `sky`, so that it scrolls smoothly */
} Art;

/* The folder ends in a separator. On failure SDL_GetError names the file. */
bool art_load(Art *art, const char *folder, Hour hour);

/* Changes to another hour's pictures. If they cannot be loaded, the old ones stay. */
void art_use_hour(Art *art, Hour hour);

/* Does nothing if all is ready for this width. Without `gpu`, it makes no texture. */
bool art_upload(Art *art, SDL_Renderer *gpu, int width);

void art_drop_textures(Art *art);
void art_free(Art *art);
