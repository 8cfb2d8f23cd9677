/* The pictures, kept in memory so that their textures can be rebuilt at any time. */
#pragma once

#include "view/glyphs.h"

#include <stdbool.h>

enum { SCREEN_WIDTH = 480, SCREEN_HEIGHT = 270 };

typedef enum Sheet {
    SHEET_SKY, /* these four layers fill the screen, in indexed colour with 0 for clear */
    SHEET_SLOW_SKY,
    SHEET_FAR,
    SHEET_NEAR,
    SHEET_TILES,
    SHEET_HERO,
    SHEET_BLAST,
    SHEET_LOGO,
    SHEET_GLYPHS,
    SHEET_COUNT
} Sheet;

typedef struct BackdropLook {
    int far_scroll, near_scroll, cold_reach;
} BackdropLook;

typedef struct Art {
    SDL_Surface *pictures[SHEET_COUNT];
    SDL_Texture *textures[SHEET_COUNT];
    SDL_Texture *backdrop;      /* as fine as the window sideways, so that it scrolls smoothly */
    BackdropLook backdrop_look; /* what is in it */
    int scale; /* of the window that the textures were made for; 0 while there are none */
    int zoom;  /* of the sheets' textures */
    Glyphs glyphs;
} Art;

/* The folder ends in a separator. On failure SDL_GetError names the file. */
bool art_load(Art *art, const char *folder);

/* Does nothing if the textures exist for this scale. */
bool art_upload(Art *art, SDL_Renderer *renderer, int scale, int zoom);

void art_drop_textures(Art *art);
void art_free(Art *art);
