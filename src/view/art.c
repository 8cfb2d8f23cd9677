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

/* Counts the runs, and stores them if there is anywhere to. */
static int find_runs(Layer *layer, const SDL_Surface *picture) {
    int count = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        const Uint32 *row = (const Uint32 *)picture->pixels + (ptrdiff_t)y * picture->pitch / 4;
        for (int x = 0, end = 0; x < SCREEN_WIDTH; x = end) {
            while (end < SCREEN_WIDTH && row[end] == row[x]) {
                end++;
            }
            if (row[x] >> 24 && layer->runs) {
                layer->runs[count] = (ColourRun){(Sint16)x, (Sint16)end, row[x] & 0xffffff};
            }
            count += row[x] >> 24 != 0;
        }
        layer->rows[y + 1] = count;
    }
    return count;
}

/* False if the picture is the wrong size, or there is no memory. */
static bool layer_make(Layer *layer, const SDL_Surface *picture) {
    *layer = (Layer){0};
    if (picture->w == SCREEN_WIDTH && picture->h == SCREEN_HEIGHT) {
        layer->runs = SDL_malloc((size_t)(find_runs(layer, picture) + 1) * sizeof *layer->runs);
    }
    return layer->runs && find_runs(layer, picture) >= 0;
}

static void layer_free(Layer *layer) {
    SDL_free(layer->runs);
    *layer = (Layer){0};
}

static Cutout cut_out(const SDL_Surface *tiles, int sprite) {
    SDL_Rect cell = {sprite % 16 * 16, sprite / 16 * 16, 16, 16};
    SDL_Point seen[16 * 16];
    int count = 0;
    bool opaque = cell.y < ROCK_HEIGHT;
    for (int y = cell.y; y < cell.y + cell.h && y < tiles->h; y++) {
        const Uint32 *row = (const Uint32 *)tiles->pixels + (ptrdiff_t)y * tiles->pitch / 4;
        for (int x = cell.x; x < cell.x + cell.w && x < tiles->w; x++) {
            seen[count] = (SDL_Point){x, y};
            count += row[x] >> 24 != 0;
            opaque &= row[x] >> 24 == 255;
        }
    }
    Cutout cutout = {.sheet = opaque ? SHEET_ROCK : SHEET_TILES};
    SDL_EnclosePoints(seen, count, NULL, &cutout.area);
    return cutout;
}

static bool use_tiles(Art *art, SDL_Surface *tiles) {
    SDL_Surface *rock =
        SDL_CreateRGBSurfaceWithFormatFrom(tiles->pixels, tiles->w, SDL_min(tiles->h, ROCK_HEIGHT),
                                           32, tiles->pitch, SDL_PIXELFORMAT_RGB888);
    if (!rock) {
        SDL_FreeSurface(tiles);
        return false;
    }
    SDL_FreeSurface(art->pictures[SHEET_ROCK]);
    SDL_FreeSurface(art->pictures[SHEET_TILES]);
    art->pictures[SHEET_ROCK] = rock;
    art->pictures[SHEET_TILES] = tiles;
    for (int sprite = 0; sprite < CUTOUT_COUNT; sprite++) {
        art->cutouts[sprite] = cut_out(tiles, sprite);
    }
    return true;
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
    loaded = tiles && use_tiles(art, tiles);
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

static void drop(SDL_Texture **texture) {
    if (*texture) {
        SDL_DestroyTexture(*texture);
        *texture = NULL;
    }
}

static bool upload_sheet(Art *art, SDL_Renderer *renderer, Sheet sheet, int zoom) {
    const SDL_Surface *picture = art->pictures[sheet];
    SDL_Texture *texture = art->textures[sheet] =
        SDL_CreateTexture(renderer, picture->format->format, SDL_TEXTUREACCESS_STATIC,
                          picture->w * zoom, picture->h * zoom);
    SDL_BlendMode blending = sheet == SHEET_ROCK ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    if (!texture || SDL_SetTextureBlendMode(texture, blending) != 0) {
        return false;
    }
    /* SDL allocates on a texture's first use. Let that be now: the frame will paint over it. */
    SDL_RenderCopy(renderer, texture, &(SDL_Rect){0, 0, 1, 1}, &(SDL_Rect){0, 0, 1, 1});
    return zoom == 1 ? SDL_UpdateTexture(texture, NULL, picture->pixels, picture->pitch) == 0
                     : copy_enlarged(texture, picture, zoom);
}

void art_use_hour(Art *art, SDL_Renderer *renderer, Hour hour) {
    if (hour != art->hour && load_hour(art, hour)) {
        drop(&art->textures[SHEET_TILES]);
        drop(&art->textures[SHEET_ROCK]);
        upload_sheet(art, renderer, SHEET_TILES, art->zoom);
        upload_sheet(art, renderer, SHEET_ROCK, art->zoom);
    }
}

bool art_upload(Art *art, SDL_Renderer *renderer, int scale, int zoom) {
    if (art->scale == scale) {
        return true;
    }
    art_drop_textures(art);
    SDL_SetHintWithPriority(SDL_HINT_RENDER_SCALE_QUALITY, "nearest", SDL_HINT_OVERRIDE);
    art->backdrop = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                      SCREEN_WIDTH * scale, SCREEN_HEIGHT);
    art->backdrop_look = (BackdropLook){.sky.minute = -1};
    art->sky = SDL_malloc((size_t)scale * SCREEN_WIDTH * SCREEN_HEIGHT * sizeof *art->sky);
    bool uploaded = art->backdrop && art->sky;
    for (int sheet = SHEET_TILES; sheet < SHEET_COUNT && uploaded; sheet++) {
        uploaded = upload_sheet(art, renderer, (Sheet)sheet, zoom);
    }
    art->scale = uploaded ? scale : 0;
    art->zoom = zoom;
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
    art->scale = 0;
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
