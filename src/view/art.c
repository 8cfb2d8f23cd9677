#include "view/art.h"

#include <SDL_image.h>

static SDL_Surface *load_picture(const Art *art, const char *subfolder, const char *name) {
    char path[sizeof art->folder + 64];
    SDL_snprintf(path, sizeof path, "%s%s%s.png", art->folder, subfolder, name);
    SDL_Surface *loaded = IMG_Load(path);
    SDL_Surface *picture =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    SDL_SetError("%s: this asset is missing or damaged",
                 path); /* also for a caller who refuses it */
    return picture;
}

/* False if the picture is the wrong size, or there is no memory. */
static bool layer_make(Layer *layer, const SDL_Surface *picture) {
    bool fits = picture->w == SCREEN_WIDTH && picture->h == SCREEN_HEIGHT;
    /* Room for a run a pixel. Most of it is never touched, and so costs nothing. */
    *layer =
        (Layer){fits ? SDL_malloc(sizeof(ColourRun) * SCREEN_WIDTH * SCREEN_HEIGHT) : NULL, {0}};
    for (int y = 0, count = 0; y < SCREEN_HEIGHT && layer->runs; y++) {
        const Uint32 *row = (const Uint32 *)picture->pixels + (ptrdiff_t)y * picture->pitch / 4;
        for (int x = 0, end = 0; x < SCREEN_WIDTH; x = end) {
            while (end < SCREEN_WIDTH && row[end] == row[x]) {
                end++;
            }
            if (row[x] >> 24) {
                layer->runs[count++] = (ColourRun){(Sint16)x, (Sint16)end, row[x] & 0xffffff};
            }
        }
        layer->rows[y + 1] = count;
    }
    return layer->runs != NULL;
}

static void layer_free(Layer *layer) {
    SDL_free(layer->runs);
    *layer = (Layer){0};
}

/* Replaces the layers and the tiles, all or none. */
static bool load_hour(Art *art, Hour hour) {
    static const char *const subfolders[HOUR_COUNT] = {"dusk/", "twilight/", "night/"};
    static const char *const names[LAYER_COUNT] = {"sky", "ridges", "far", "near"};
    Layer layers[LAYER_COUNT] = {{0}};
    bool loaded = true;
    for (int i = 0; i < LAYER_COUNT && loaded; i++) {
        SDL_Surface *picture = load_picture(art, subfolders[hour], names[i]);
        loaded = picture && layer_make(&layers[i], picture);
        SDL_FreeSurface(picture);
    }
    SDL_Surface *tiles = loaded ? load_picture(art, subfolders[hour], "tiles") : NULL;
    loaded = tiles != NULL;
    if (loaded) {
        SDL_FreeSurface(art->pictures[SHEET_TILES]);
        art->pictures[SHEET_TILES] = tiles;
    }
    for (int i = 0; i < LAYER_COUNT; i++) {
        layer_free(loaded ? &art->layers[i] : &layers[i]);
        art->layers[i] = loaded ? layers[i] : art->layers[i];
    }
    art->hour = hour;
    return loaded;
}

bool art_load(Art *art, const char *folder, Hour hour) {
    static const char *const names[SHEET_GLYPHS] = {
        [SHEET_HERO] = "hero", [SHEET_BLAST] = "blast", [SHEET_LOGO] = "logo"};
    SDL_strlcpy(art->folder, folder, sizeof art->folder);
    bool loaded = load_hour(art, hour);
    for (int sheet = SHEET_HERO; sheet < SHEET_GLYPHS && loaded; sheet++) {
        art->pictures[sheet] = load_picture(art, "", names[sheet]);
        loaded = art->pictures[sheet] != NULL;
    }
    if (loaded) {
        char path[sizeof art->folder + 64];
        SDL_snprintf(path, sizeof path, "%sevenfall.ttf", folder);
        art->pictures[SHEET_GLYPHS] = glyphs_render(&art->glyphs, path);
        SDL_SetError("%s: this asset is missing or damaged", path);
    }
    return art->pictures[SHEET_GLYPHS] != NULL;
}

static void drop(SDL_Texture **texture) {
    SDL_DestroyTexture(*texture); /* which passes over NULL */
    *texture = NULL;
}

static bool upload_sheet(const Art *art, Sheet sheet) {
    const SDL_Surface *picture = art->pictures[sheet];
    SDL_Texture *texture = art->textures[sheet];
    return texture && SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND) == 0 &&
           SDL_UpdateTexture(texture, &picture->clip_rect, picture->pixels, picture->pitch) == 0;
}

void art_use_hour(Art *art, Hour hour) {
    if (hour != art->hour && load_hour(art, hour)) {
        upload_sheet(art, SHEET_TILES);
    }
}

bool art_upload(Art *art, SDL_Renderer *gpu, int width) {
    if (art->width == width && (!gpu || art->backdrop)) {
        return true;
    }
    art_drop_textures(art);
    art->backdrop_look = (BackdropLook){.sky.minute = -1};
    art->sky = SDL_malloc((size_t)width * SCREEN_HEIGHT * sizeof *art->sky);
    bool uploaded = art->sky != NULL;
    if (gpu) {
        SDL_SetHintWithPriority(SDL_HINT_RENDER_SCALE_QUALITY, "nearest", SDL_HINT_OVERRIDE);
        art->backdrop = SDL_CreateTexture(gpu, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                          width, SCREEN_HEIGHT);
        uploaded = uploaded && art->backdrop;
    }
    for (int sheet = 0; gpu && sheet < SHEET_COUNT && uploaded; sheet++) {
        const SDL_Surface *picture = art->pictures[sheet];
        art->textures[sheet] = SDL_CreateTexture(gpu, picture->format->format,
                                                 SDL_TEXTUREACCESS_STATIC, picture->w, picture->h);
        uploaded = upload_sheet(art, (Sheet)sheet);
    }
    art->width = uploaded ? width : 0;
    return uploaded;
}

void art_drop_textures(Art *art) {
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        drop(&art->textures[sheet]);
    }
    drop(&art->backdrop);
    drop(&art->frame);
    SDL_free(art->sky);
    art->sky = NULL;
    art->width = 0;
}

void art_free(Art *art) {
    art_drop_textures(art);
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        SDL_FreeSurface(art->pictures[sheet]);
        art->pictures[sheet] = NULL;
    }
    for (int i = 0; i < LAYER_COUNT; i++) {
        layer_free(&art->layers[i]);
    }
}
