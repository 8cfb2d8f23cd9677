#include "view/ink.h"

#include <SDL_ttf.h>

/* The size at which one of the font's squares is one pixel. */
enum { FONT_SIZE = 12, ATLAS_WIDTH = 256, ATLAS_ROWS = 10 };

/* What the font has beyond Latin-1, Greek and Cyrillic. The first stands for everything else. */
static const Uint16 extras[] = {0xfffd, 0x2190, 0x2191, 0x2192, 0x2193, 0x2026, 0x2212, 0x2013,
                                0x2014, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2248, 0x2264,
                                0x2265, 0x2116, 0x2713, 0x25c6, 0x25c7, 0x25b6, 0x25c0};

static long code_in(int slot) {
    if (slot >= FIRST_EXTRA_SLOT) {
        return extras[slot - FIRST_EXTRA_SLOT];
    }
    return slot < 256 ? slot : slot - 256 + FIRST_GREEK;
}

static void stamp(SDL_Surface *atlas, const SDL_Surface *shape, SDL_Rect cell, Ink ink) {
    for (int y = 0; y < shape->h && y < GLYPH_HEIGHT - 1; y++) {
        const Uint8 *from = (const Uint8 *)shape->pixels + (ptrdiff_t)y * shape->pitch;
        Uint32 *to = (Uint32 *)atlas->pixels + (ptrdiff_t)(cell.y + y) * ATLAS_WIDTH + cell.x;
        for (int x = 0; x < shape->w && x < cell.w - 1; x++) {
            if (from[x]) {
                to[x] = ink_argb(ink);
                to[x + ATLAS_WIDTH] = to[x + ATLAS_WIDTH + 1] = ink_argb(INK_NIGHT);
            }
        }
    }
}

static void render_all(Glyphs *glyphs, TTF_Font *font, SDL_Surface *atlas) {
    SDL_Point pen = {0, 0};
    for (int slot = ' '; slot < FIRST_EXTRA_SLOT + COUNT(extras); slot++) {
        Uint16 code = (Uint16)code_in(slot);
        int advance = 0;
        if (!TTF_GlyphIsProvided(font, code) ||
            TTF_GlyphMetrics(font, code, NULL, NULL, NULL, NULL, &advance) != 0) {
            continue;
        }
        if (pen.x + advance + 1 > ATLAS_WIDTH) {
            pen = (SDL_Point){0, pen.y + GLYPH_HEIGHT};
        }
        if (pen.y >= glyphs->ink_stride) {
            return;
        }
        SDL_Rect cell = glyphs->cells[slot] = (SDL_Rect){pen.x, pen.y, advance + 1, GLYPH_HEIGHT};
        pen.x += cell.w;
        SDL_Surface *shape = TTF_RenderGlyph_Solid(font, code, ink_colour(INK_CREAM));
        for (int ink = 0; shape && ink < TEXT_INK_COUNT; ink++, cell.y += glyphs->ink_stride) {
            stamp(atlas, shape, cell, (Ink)ink);
        }
        SDL_FreeSurface(shape);
    }
}

SDL_Surface *glyphs_render(Glyphs *glyphs, const char *font_path) {
    *glyphs = (Glyphs){.ink_stride = ATLAS_ROWS * GLYPH_HEIGHT};
    if (TTF_Init() != 0) {
        return NULL;
    }
    SDL_Surface *atlas = NULL;
    size_t size = 0;
    void *file = SDL_LoadFile(font_path, &size); /* or FreeType seeks in it for every glyph */
    TTF_Font *font =
        file ? TTF_OpenFontRW(SDL_RWFromConstMem(file, (int)size), 1, FONT_SIZE) : NULL;
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_NONE);
        atlas = SDL_CreateRGBSurfaceWithFormat(0, ATLAS_WIDTH, glyphs->ink_stride * TEXT_INK_COUNT,
                                               32, SDL_PIXELFORMAT_ARGB8888);
        if (atlas) {
            render_all(glyphs, font, atlas);
        }
        TTF_CloseFont(font);
    }
    SDL_free(file);
    TTF_Quit();
    return atlas;
}

SDL_Rect glyph_cell(const Glyphs *glyphs, long code) {
    long slot = code < FIRST_GREEK ? code : code - FIRST_GREEK + 256;
    if (slot < FIRST_EXTRA_SLOT && code_in((int)slot) == code && glyphs->cells[slot].w > 0) {
        return glyphs->cells[slot];
    }
    int extra = COUNT(extras) - 1;
    while (extra > 0 && extras[extra] != code) {
        extra--;
    }
    return glyphs->cells[FIRST_EXTRA_SLOT + extra];
}
