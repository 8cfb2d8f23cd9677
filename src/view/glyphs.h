/* The glyph cache: every character rendered once by SDL_ttf, in each text ink, with its shadow. */
#pragma once

#include "view/ink.h"

/* The slots hold Latin-1, then Greek and Cyrillic, then some signs. */
enum { FIRST_GREEK = 0x386, LAST_CYRILLIC = 0x491 };
enum { FIRST_EXTRA_SLOT = 256 + LAST_CYRILLIC + 1 - FIRST_GREEK };
enum { GLYPH_HEIGHT = 13, GLYPH_SLOTS = FIRST_EXTRA_SLOT + 32 };

typedef struct Glyphs {
    SDL_Rect cells[GLYPH_SLOTS]; /* in the first ink; one pixel wider than the advance */
    int ink_stride;              /* px from one ink's copy down to the next */
} Glyphs;

/* NULL on failure. */
SDL_Surface *glyphs_render(Glyphs *glyphs, const char *font_path);

/* A character that the font lacks gets the replacement mark. */
SDL_Rect glyph_cell(const Glyphs *glyphs, long code);
