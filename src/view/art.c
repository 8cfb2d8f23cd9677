#include "view/art.h"

#include <SDL_image.h>

static const char *const files[SHEET_COUNT] = {"sky.png",   "sky-slow.png", "far.png",
                                               "near.png",  "tiles.png",    "hero.png",
                                               "blast.png", "logo.png",     "evenfall.ttf"};

static SDL_Surface *load_picture(const char *path, bool is_layer) {
    SDL_Surface *loaded = IMG_Load(path);
    if (is_layer && loaded && loaded->format->format == SDL_PIXELFORMAT_INDEX8 &&
        loaded->w == SCREEN_WIDTH && loaded->h == SCREEN_HEIGHT) {
        return loaded;
    }
    SDL_Surface *picture =
        loaded && !is_layer ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    return picture;
}

bool art_load(Art *art, const char *folder) {
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        char path[4200];
        SDL_snprintf(path, sizeof path, "%s%s", folder, files[sheet]);
        art->pictures[sheet] = sheet == SHEET_GLYPHS ? glyphs_render(&art->glyphs, path)
                                                     : load_picture(path, sheet < SHEET_TILES);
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

static bool upload_sheet(Art *art, SDL_Renderer *renderer, Sheet sheet, int zoom) {
    const SDL_Surface *picture = art->pictures[sheet];
    SDL_Texture *texture = art->textures[sheet] =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                          picture->w * zoom, picture->h * zoom);
    if (!texture || SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND) != 0) {
        return false;
    }
    /* SDL allocates on a texture's first use. Let that be now: the frame will paint over it. */
    SDL_RenderCopy(renderer, texture, &(SDL_Rect){0, 0, 1, 1}, &(SDL_Rect){0, 0, 1, 1});
    return zoom == 1 ? SDL_UpdateTexture(texture, NULL, picture->pixels, picture->pitch) == 0
                     : copy_enlarged(texture, picture, zoom);
}

bool art_upload(Art *art, SDL_Renderer *renderer, int scale, int zoom) {
    if (art->scale == scale) {
        return true;
    }
    art_drop_textures(art);
    SDL_SetHintWithPriority(SDL_HINT_RENDER_SCALE_QUALITY, "nearest", SDL_HINT_OVERRIDE);
    art->backdrop = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                      SCREEN_WIDTH * scale, SCREEN_HEIGHT);
    art->backdrop_look = (BackdropLook){.cold_reach = -1};
    bool uploaded = art->backdrop != NULL;
    for (int sheet = SHEET_TILES; sheet < SHEET_COUNT && uploaded; sheet++) {
        uploaded = upload_sheet(art, renderer, (Sheet)sheet, zoom);
    }
    art->scale = uploaded ? scale : 0;
    art->zoom = zoom;
    return uploaded;
}

static void drop(SDL_Texture **texture) {
    if (*texture) {
        SDL_DestroyTexture(*texture);
        *texture = NULL;
    }
}

void art_drop_textures(Art *art) {
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        drop(&art->textures[sheet]);
    }
    drop(&art->backdrop);
    art->scale = 0;
}

void art_free(Art *art) {
    art_drop_textures(art);
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        SDL_FreeSurface(art->pictures[sheet]);
        art->pictures[sheet] = NULL;
    }
}
