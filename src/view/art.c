#include "view/art.h"

#include <SDL_image.h>

static const char *const files[SHEET_COUNT] = {"sky.png",   "sky-slow.png", "far.png",
                                               "near.png",  "tiles.png",    "hero.png",
                                               "blast.png", "logo.png",     "evenfall.ttf"};

static SDL_Surface *load_picture(const char *path) {
    SDL_Surface *loaded = IMG_Load(path);
    SDL_Surface *picture =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    return picture;
}

bool art_load(Art *art, const char *folder) {
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        char path[4200];
        SDL_snprintf(path, sizeof path, "%s%s", folder, files[sheet]);
        art->pictures[sheet] =
            sheet == SHEET_GLYPHS ? glyphs_render(&art->glyphs, path) : load_picture(path);
        if (!art->pictures[sheet]) {
            SDL_SetError("%s: this asset is missing or damaged", path);
            return false;
        }
    }
    return true;
}

/* A strip at a time, so that no second copy of the whole is needed. */
static bool copy_enlarged(SDL_Texture *texture, const SDL_Surface *picture, int zoom) {
    int width = picture->w * zoom;
    Uint32 *strip = SDL_malloc((size_t)width * (size_t)zoom * sizeof *strip);
    bool copied = strip != NULL;
    for (int y = 0; y < picture->h && copied; y++) {
        const Uint32 *from = (const Uint32 *)picture->pixels + (ptrdiff_t)y * picture->pitch / 4;
        for (int copy = 0; copy < zoom; copy++) {
            for (int x = 0; x < picture->w; x++) {
                strip[x * zoom + copy] = from[x];
            }
        }
        for (int copy = 1; copy < zoom; copy++) {
            SDL_memcpy(strip + (ptrdiff_t)copy * width, strip, (size_t)width * sizeof *strip);
        }
        copied = SDL_UpdateTexture(texture, &(SDL_Rect){0, y * zoom, width, zoom}, strip,
                                   width * 4) == 0;
    }
    SDL_free(strip);
    return copied;
}

bool art_upload(Art *art, SDL_Renderer *renderer, int zoom) {
    if (art->zoom == zoom) {
        return true;
    }
    art_drop_textures(art);
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        const SDL_Surface *picture = art->pictures[sheet];
        bool opaque = sheet == SHEET_SKY || sheet == SHEET_SLOW_SKY;
        SDL_Texture *texture = art->textures[sheet] =
            SDL_CreateTexture(renderer, opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                              SDL_TEXTUREACCESS_STATIC, picture->w * zoom, picture->h * zoom);
        if (!texture ||
            !(zoom == 1 ? SDL_UpdateTexture(texture, NULL, picture->pixels, picture->pitch) == 0
                        : copy_enlarged(texture, picture, zoom))) {
            return false;
        }
        SDL_SetTextureBlendMode(texture, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    }
    art->zoom = zoom;
    return true;
}

void art_drop_textures(Art *art) {
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        if (art->textures[sheet]) {
            SDL_DestroyTexture(art->textures[sheet]);
            art->textures[sheet] = NULL;
        }
    }
    art->zoom = 0;
}

void art_free(Art *art) {
    art_drop_textures(art);
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        SDL_FreeSurface(art->pictures[sheet]);
        art->pictures[sheet] = NULL;
    }
}
