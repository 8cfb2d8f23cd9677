/* What each texture holds. It is known by its contents, which unlike its address are the same in
 * every run. */
#include "check/recorder/recorder.h"

enum {
    TABLE_SIZE = 1 << 16,
    PROBES = 16,
    SAMPLES = 1 << 21 /* px; this many are all read */
};

static TextureFacts known[TABLE_SIZE];

/* The table is never cleared, since a new texture mostly takes the address of an old one. */
TextureFacts *texture_facts(SDL_Texture *texture) {
    uint32_t slot = mix(0, (uint32_t)((uintptr_t)texture >> 4));
    TextureFacts *facts = NULL;
    for (uint32_t i = 0; i < PROBES && (!facts || (facts->texture && facts->texture != texture));
         i++) {
        facts = &known[(slot + i) % TABLE_SIZE];
    }
    if (facts->texture != texture) {
        facts->texture = texture;
        sdl.QueryTexture(texture, NULL, NULL, &facts->size.x, &facts->size.y);
        facts->hash = mix_pair(0, facts->size.x, facts->size.y);
    }
    return facts;
}

Image surface_image(const SDL_Surface *surface) {
    return (Image){surface->pixels, surface->w, surface->h, surface->pitch,
                   surface->format->BytesPerPixel};
}

static void keep_copy(TextureFacts *facts, SDL_Point corner, Image image) {
    static uint8_t *pixels;
    static size_t size;
    size_t pitch = (size_t)facts->size.x * (size_t)image.depth;
    if (!pixels) {
        size = pitch * (size_t)facts->size.y;
        pixels = memset(resized(NULL, size), 0, size);
    }
    if (size != pitch * (size_t)facts->size.y) {
        return; /* one of the same size, but in another format */
    }
    for (int y = 0; y < image.height; y++) {
        memcpy(pixels + (size_t)(corner.y + y) * pitch + (size_t)corner.x * (size_t)image.depth,
               image.pixels + (ptrdiff_t)y * image.pitch,
               (size_t)image.width * (size_t)image.depth);
    }
    facts->copy = (Image){pixels, facts->size.x, facts->size.y, (int)pitch, image.depth};
}

static void see_upload(SDL_Texture *texture, SDL_Point corner, Image image) {
    TextureFacts *facts = texture_facts(texture);
    bool whole = image.width == facts->size.x && image.height == facts->size.y;
    if (!image.pixels || corner.x < 0 || corner.y < 0 || corner.x + image.width > facts->size.x ||
        corner.y + image.height > facts->size.y) {
        return;
    }
    if (is_painting(facts->size)) {
        keep_copy(facts, corner, image);
    }
    /* A small part is most likely a glyph, added to an atlas whose other pictures stay the same. */
    if (!facts->copy.pixels && (whole || is_large(facts->size, (SDL_FRect){0, 0, (float)image.width,
                                                                           (float)image.height}))) {
        facts->hash = image_hash(image, SAMPLES);
    }
}

static SDL_Texture *made(SDL_Texture *texture) {
    if (texture) {
        texture_facts(texture)->texture = NULL;
        TextureFacts *facts = texture_facts(texture);
        facts->drawn_on_in = 0;
        facts->copy = (Image){0};
    }
    return texture;
}

static SDL_Texture *create(SDL_Renderer *renderer, Uint32 format, int access, int width,
                           int height) {
    return made(sdl.CreateTexture(renderer, format, access, width, height));
}

static SDL_Texture *create_from(SDL_Renderer *renderer, SDL_Surface *surface) {
    SDL_Texture *texture = made(sdl.CreateTextureFromSurface(renderer, surface));
    if (texture) {
        see_upload(texture, (SDL_Point){0, 0}, surface_image(surface));
        const SDL_Palette *palette = surface->format->palette;
        if (palette) {
            TextureFacts *facts = texture_facts(texture);
            facts->hash = hash_bytes(facts->hash, palette->colors,
                                     (size_t)palette->ncolors * sizeof(SDL_Color));
        }
    }
    return texture;
}

static struct {
    SDL_Texture *texture;
    SDL_Point corner;
    Image image;
} upload;

static void begin_upload(SDL_Texture *texture, const SDL_Rect *area, const void *pixels,
                         int pitch) {
    Uint32 format = 0;
    SDL_Rect all = {0};
    bool plain = sdl.QueryTexture(texture, &format, NULL, &all.w, &all.h) == 0 &&
                 !SDL_ISPIXELFORMAT_FOURCC(format);
    area = area ? area : &all;
    upload.texture = plain ? texture : NULL;
    upload.corner = (SDL_Point){area->x, area->y};
    upload.image = (Image){pixels, area->w, area->h, pitch, (int)SDL_BYTESPERPIXEL(format)};
}

static void end_upload(const SDL_Texture *texture) {
    if (texture && texture == upload.texture) {
        see_upload(upload.texture, upload.corner, upload.image);
        upload.texture = NULL;
    }
}

static int update(SDL_Texture *texture, const SDL_Rect *area, const void *pixels, int pitch) {
    begin_upload(texture, area, pixels, pitch);
    end_upload(texture);
    return sdl.UpdateTexture(texture, area, pixels, pitch);
}

static int lock(SDL_Texture *texture, const SDL_Rect *area, void **pixels, int *pitch) {
    int result = sdl.LockTexture(texture, area, pixels, pitch);
    if (result == 0) {
        begin_upload(texture, area, *pixels, *pitch);
    }
    return result;
}

static int lock_to_surface(SDL_Texture *texture, const SDL_Rect *area, SDL_Surface **surface) {
    int result = sdl.LockTextureToSurface(texture, area, surface);
    if (result == 0) {
        begin_upload(texture, area, (*surface)->pixels, (*surface)->pitch);
    }
    return result;
}

static void unlock(SDL_Texture *texture) {
    end_upload(texture);
    sdl.UnlockTexture(texture);
}

void hook_textures(SdlFunctions *table) {
    table->CreateTexture = create;
    table->CreateTextureFromSurface = create_from;
    table->UpdateTexture = update;
    table->LockTexture = lock;
    table->LockTextureToSurface = lock_to_surface;
    table->UnlockTexture = unlock;
}
