/* For what SDL never sees drawn: the finished picture is cut into patches of one colour, and each
 * patch is a Thing. The picture is a window's surface, a large texture that the game fills itself,
 * or OpenGL's back buffer. Only the latest one is kept. */
#include "check/preload/preload.h"

enum { MAX_PATCHES = 2000, LEAST_AREA = 4, LEAST_WIDTH = 128, LEAST_HEIGHT = 96, MAX_WIDTH = 8192 };

typedef struct Picture {
    const Uint8 *pixels;
    int width, height, pitch, depth; /* pitch and depth are in bytes */
} Picture;

typedef struct Patch {
    uint32_t colour;
    int area;
    int16_t left, top, right, bottom;
} Patch;

/* Pixels of one colour, side by side. */
typedef struct Span {
    int left, right, patch;
} Span;

static Thing things[MAX_PATCHES];
static int thing_count;
static int widest; /* of this frame's pictures */

static bool make_room(void *pointer, size_t *size, size_t needed) {
    void **memory = pointer;
    if (needed > *size) {
        free(*memory);
        *memory = calloc(1, needed);
        *size = *memory ? needed : 0;
    }
    return *memory != NULL;
}

static uint32_t colour_at(const Uint8 *row, int x, int depth) {
    uint32_t colour = 0;
    if (depth == 4) {
        memcpy(&colour, row + (ptrdiff_t)4 * x, 4);
        return colour;
    }
    for (int i = 0; i < depth; i++) {
        colour = colour << 8 | row[x * depth + i];
    }
    return colour;
}

/* A span joins one above it of its own colour, unless that is far wider or narrower: a hero is not
   part of the floor that it stands on. */
static int patch_above(const Span *above, const Span *end, Span span, const Patch *patches,
                       uint32_t colour) {
    for (; above < end && above->left < span.right; above++) {
        int a = above->right - above->left;
        int b = span.right - span.left;
        if (patches[above->patch].colour == colour && SDL_max(a, b) < 2 * SDL_min(a, b) + 16) {
            return above->patch;
        }
    }
    return -1;
}

static int find_patches(Picture picture, Patch *patches) {
    static Span rows[2][MAX_WIDTH];
    int count = 0;
    int above_count = 0;
    for (int y = 0; y < picture.height; y++) {
        const Uint8 *row = picture.pixels + (ptrdiff_t)y * picture.pitch;
        const Span *above = rows[~y & 1];
        const Span *end = above + above_count;
        above_count = 0;
        for (Span span = {0}; (span.left = span.right) < picture.width;) {
            uint32_t colour = colour_at(row, span.left, picture.depth);
            while (++span.right < picture.width &&
                   colour_at(row, span.right, picture.depth) == colour) {
            }
            if (span.right - span.left > picture.width / 2) {
                continue;
            }
            while (above < end && above->right <= span.left) {
                above++;
            }
            span.patch = patch_above(above, end, span, patches, colour);
            if (span.patch < 0) {
                span.patch = count++;
                patches[span.patch] = (Patch){colour, 0, INT16_MAX, (int16_t)y, 0, 0};
            }
            Patch *patch = &patches[span.patch];
            patch->area += span.right - span.left;
            patch->left = (int16_t)SDL_min(patch->left, span.left);
            patch->right = (int16_t)SDL_max(patch->right, span.right);
            patch->bottom = (int16_t)(y + 1);
            rows[y & 1][above_count++] = span;
        }
    }
    return count;
}

/* False if there are too many. One that the picture's side cuts off has no true place. */
static bool keep_patches(Picture picture, const Patch *patches, int count, int least_area) {
    thing_count = 0;
    for (const Patch *patch = patches; patch < patches + count; patch++) {
        if (patch->area < least_area || patch->left == 0 || patch->right == picture.width) {
            continue;
        }
        if (thing_count == MAX_PATCHES) {
            return false;
        }
        int width = patch->right - patch->left;
        int height = patch->bottom - patch->top;
        uint32_t sheet = mix(2, patch->colour);
        uint32_t kind = mix(mix(sheet, (uint32_t)patch->area), (uint32_t)(width << 16 | height));
        things[thing_count++] = (Thing){sheet,
                                        kind,
                                        patch->left,
                                        patch->top,
                                        (float)width,
                                        (float)height,
                                        (uint16_t)picture.width,
                                        (uint16_t)picture.height,
                                        MEDIUM_PIXELS,
                                        0};
    }
    return true;
}

/* True if it is the picture of the last call, which is quicker to see than to cut it up again. */
static bool is_unchanged(Picture picture) {
    static Uint8 *copy;
    static size_t size;
    size_t row_size = (size_t)picture.width * (size_t)picture.depth;
    bool same = make_room(&copy, &size, row_size * (size_t)picture.height);
    for (int y = 0; copy && y < picture.height; y++) {
        const Uint8 *row = picture.pixels + (ptrdiff_t)y * picture.pitch;
        if (!same || memcmp(copy + (size_t)y * row_size, row, row_size) != 0) {
            memcpy(copy + (size_t)y * row_size, row, row_size);
            same = false;
        }
    }
    return same;
}

static bool is_wanted(int width, int height) {
    return orders.pixels && later(run_time_ns(), 0) >= orders.watch_ns &&
           width >= SDL_max(LEAST_WIDTH, widest) && height >= LEAST_HEIGHT && width <= MAX_WIDTH &&
           height <= MAX_WIDTH;
}

static void see(Picture picture) {
    static Patch *patches;
    static size_t size;
    if (!picture.pixels || !is_wanted(picture.width, picture.height)) {
        return;
    }
    widest = picture.width;
    size_t most = (size_t)picture.width * (size_t)picture.height;
    if (!is_unchanged(picture) && make_room(&patches, &size, most * sizeof *patches) && patches) {
        int count = find_patches(picture, patches);
        for (int area = LEAST_AREA; !keep_patches(picture, patches, count, area);) {
            area *= 2;
        }
    }
}

void pixels_add_to_frame(void) {
    for (int i = 0; i < thing_count; i++) {
        frame_add(things[i]);
    }
    widest = 0;
}

void pixels_see_surface(const SDL_Surface *surface) {
    if (surface) {
        see((Picture){surface->pixels, surface->w, surface->h, surface->pitch,
                      surface->format->BytesPerPixel});
    }
}

void pixels_see_gl(SDL_Window *window) {
    enum { RGBA = 0x1908, UNSIGNED_BYTE = 0x1401 };
    static Uint8 *pixels;
    static size_t size;
    int width = 0;
    int height = 0;
    sdl.GL_GetDrawableSize(window, &width, &height);
    void *found = is_wanted(width, height) ? sdl.GL_GetProcAddress("glReadPixels") : NULL;
    if (found && make_room(&pixels, &size, (size_t)(width + 1) * (size_t)height * 4)) {
        void (*read_pixels)(int, int, int, int, unsigned, unsigned, void *) = NULL;
        memcpy(&read_pixels, &found, sizeof found);
        read_pixels(0, 0, width, height, RGBA, UNSIGNED_BYTE, pixels);
        see((Picture){pixels + (ptrdiff_t)(height - 1) * width * 4, width, height, -width * 4, 4});
    }
}

static Picture texture_picture(SDL_Texture *texture, const SDL_Rect *area, const void *pixels,
                               int pitch) {
    Picture picture = {.pitch = pitch};
    Uint32 format = 0;
    sdl.QueryTexture(texture, &format, NULL, &picture.width, &picture.height);
    picture.depth = (int)SDL_BYTESPERPIXEL(format);
    bool whole = !area || (area->w == picture.width && area->h == picture.height);
    picture.pixels = whole && !SDL_ISPIXELFORMAT_FOURCC(format) ? pixels : NULL;
    return picture;
}

static int update_texture(SDL_Texture *texture, const SDL_Rect *area, const void *pixels,
                          int pitch) {
    see(texture_picture(texture, area, pixels, pitch));
    return sdl.UpdateTexture(texture, area, pixels, pitch);
}

static SDL_Texture *locked;
static Picture locked_picture;

static int lock_texture(SDL_Texture *texture, const SDL_Rect *area, void **pixels, int *pitch) {
    int result = sdl.LockTexture(texture, area, pixels, pitch);
    if (result == 0) {
        locked = texture;
        locked_picture = texture_picture(texture, area, *pixels, *pitch);
    }
    return result;
}

static int lock_to_surface(SDL_Texture *texture, const SDL_Rect *area, SDL_Surface **surface) {
    int result = sdl.LockTextureToSurface(texture, area, surface);
    if (result == 0) {
        locked = texture;
        locked_picture = texture_picture(texture, area, (*surface)->pixels, (*surface)->pitch);
    }
    return result;
}

static void unlock_texture(SDL_Texture *texture) {
    if (texture == locked) {
        see(locked_picture);
        locked = NULL;
    }
    sdl.UnlockTexture(texture);
}

void hook_uploads(SdlFunctions *table) {
    table->UpdateTexture = update_texture;
    table->LockTexture = lock_texture;
    table->LockTextureToSurface = lock_to_surface;
    table->UnlockTexture = unlock_texture;
}
