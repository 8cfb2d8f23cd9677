/* The pictures, kept in memory so that their textures can be rebuilt at any time. Each hour of the
 * evening has its own layers and tiles, which are loaded when it comes. */
#pragma once

#include "sim/level.h"
#include "view/glyphs.h"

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

typedef enum Sheet {
    SHEET_TILES,
    SHEET_HERO,
    SHEET_BLAST,
    SHEET_LOGO,
    SHEET_GLYPHS,
    SHEET_ROCK, /* the top of the tiles, without their alpha */
    SHEET_COUNT
} Sheet;

/* In software, blending a pixel costs several times what copying it does, even a clear one. So a
 * 16 px sprite is drawn without its clear margin, and rock with no clear pixel is copied. */
typedef struct Cutout {
    Sheet sheet;
    SDL_Rect area;
} Cutout;

enum { CUTOUT_COUNT = 16 * 10, ROCK_HEIGHT = 3 * 16 };

/* What does not scroll. */
typedef struct SkyLook {
    int minute;     /* of the evening, counted in sixtieths of an hour */
    int cold_reach; /* px from the horizon */
} SkyLook;

/* Part of the backdrop that is seen through a field. It is in window pixels across, and rows down.
 */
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
    Cutout cutouts[CUTOUT_COUNT];
    Glyphs glyphs;

    int scale; /* of the window that the rest was made for; 0 while there is none */
    int zoom;  /* of the sheets' textures */
    SDL_Texture *textures[SHEET_COUNT];
    SDL_Texture *frame;         /* to draw on, where the scale is not the window's; or NULL */
    SDL_Texture *backdrop;      /* as fine as the window sideways, so that it scrolls smoothly */
    Uint32 *sky;                /* likewise */
    BackdropLook backdrop_look; /* what is in those two */
} Art;

/* The folder ends in a separator. On failure SDL_GetError names the file. */
bool art_load(Art *art, const char *folder, Hour hour);

/* Changes to another hour's pictures. If they cannot be loaded, the old ones stay. */
void art_use_hour(Art *art, SDL_Renderer *renderer, Hour hour);

/* Does nothing if the textures exist for this scale. */
bool art_upload(Art *art, SDL_Renderer *renderer, int scale, int zoom);

void art_drop_textures(Art *art);
void art_free(Art *art);
