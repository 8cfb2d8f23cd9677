/* The pictures, kept in memory so that their textures can be rebuilt at any time. */
#pragma once

#include "view/glyphs.h"

#include <stdbool.h>

typedef enum Sheet {
    SHEET_SKY,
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

typedef struct Art {
    SDL_Surface *pictures[SHEET_COUNT];
    SDL_Texture *textures[SHEET_COUNT];
    int zoom; /* of the textures; 0 while there are none */
    Glyphs glyphs;
} Art;

/* The folder ends in a separator. On failure SDL_GetError names the file. */
bool art_load(Art *art, const char *folder);

/* Does nothing if the textures exist at this zoom. */
bool art_upload(Art *art, SDL_Renderer *renderer, int zoom);

void art_drop_textures(Art *art);
void art_free(Art *art);
