/* The palette. Text comes in the inks before TEXT_INK_COUNT. */
#pragma once

#include <SDL.h>

typedef enum Ink {
    INK_CREAM,
    INK_MIST,
    INK_SLATE,
    INK_GOLD,
    INK_EMBER,
    INK_ROSE,
    INK_MINT,
    INK_SKY,
    INK_RED,
    INK_NIGHT,
    INK_SHADOW,
    INK_PLUM,
    INK_DUSK,
    INK_TEAL,
    INK_MAUVE,
    INK_COUNT
} Ink;

enum { TEXT_INK_COUNT = INK_NIGHT };

static inline Uint32 ink_argb(Ink ink) {
    static const Uint32 colours[INK_COUNT] = {0xfff4de, 0xb4a8cc, 0x6f6a98, 0xffd488, 0xf29960,
                                              0xcf6a74, 0x7fe0b4, 0x72b8f0, 0xf0485c, 0x14101f,
                                              0x231a36, 0x3a2850, 0x5c3a66, 0x2f8a82, 0x8f4f75};
    return 0xff000000 | colours[ink];
}

static inline SDL_Color ink_colour(Ink ink) {
    Uint32 argb = ink_argb(ink);
    return (SDL_Color){(Uint8)(argb >> 16), (Uint8)(argb >> 8), (Uint8)argb, 255};
}
