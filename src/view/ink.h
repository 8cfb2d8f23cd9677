/* The palette. Text comes in the inks before TEXT_INK_COUNT. */
#pragma once

#include "base/util.h"

#include <SDL.h>

/* clang-format off */
#define INKS(X) \
    X(INK_CREAM, 0xfff4de) X(INK_MIST, 0xb4a8cc) X(INK_SLATE, 0x6f6a98) X(INK_GOLD, 0xffd488) \
    X(INK_EMBER, 0xf29960) X(INK_ROSE, 0xcf6a74) X(INK_MINT, 0x7fe0b4) X(INK_SKY, 0x72b8f0) \
    X(INK_RED, 0xf0485c) X(INK_NIGHT, 0x14101f) X(INK_SHADOW, 0x231a36) X(INK_PLUM, 0x3a2850) \
    X(INK_DUSK, 0x5c3a66) X(INK_TEAL, 0x2f8a82) X(INK_MAUVE, 0x8f4f75)
/* clang-format on */

typedef enum Ink { INKS(AS_NAME) INK_COUNT } Ink;
enum { TEXT_INK_COUNT = INK_NIGHT };

static inline Uint32 ink_argb(Ink ink) {
#define AS_COLOUR(ink, rgb) rgb,
    static const Uint32 colours[INK_COUNT] = {INKS(AS_COLOUR)};
    return 0xff000000 | colours[ink];
}

static inline SDL_Color ink_colour(Ink ink) {
    Uint32 argb = ink_argb(ink);
    return (SDL_Color){(Uint8)(argb >> 16), (Uint8)(argb >> 8), (Uint8)argb, 255};
}

/* glyphs.c: every character rendered once by SDL_ttf, in each text ink, with its shadow. */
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
