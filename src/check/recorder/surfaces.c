/* Blits and fills on SDL's surfaces, as pygame makes them, each filmed as a thing.
 *
 * On a canvas, which is a large surface that is drawn on frame after frame, they are then dropped.
 * That is quick, and it leaves on the canvas only what the game paints by hand, such as a circle,
 * on a plain ground where it is easily found. */
#include "check/recorder/recorder.h"

enum {
    LEAST_WIDTH = 128,
    LEAST_HEIGHT = 96,

    MAX_CANVASES = 8,
    REMEMBERED = 127,
    SPRITE_SAMPLES = 1 << 12 /* px */
};

/* A colour that no game paints with, and that is clear if the surface has alpha. */
#define GROUND 0x00b713e5

typedef struct Drawn {
    SDL_Surface *surface;
    int64_t frame; /* the last in which it was drawn on */
    int frames;    /* in a row */
    bool dropped;  /* something, since it was last wiped */
    bool plain;    /* nothing had been painted on it when it was last shown */
} Drawn;

static Drawn canvases[MAX_CANVASES];

/* A surface's pixels may change at any time, so its hash is good for one frame. */
static struct {
    const SDL_Surface *surface;
    int64_t frame;
    uint32_t hash;
} hashes[REMEMBERED];

static SDL_Point size_of(const SDL_Surface *surface) {
    return (SDL_Point){surface->w, surface->h};
}

static uint32_t hash_of(const SDL_Surface *surface) {
    int slot = (int)((uintptr_t)surface % REMEMBERED);
    if (hashes[slot].surface != surface || hashes[slot].frame != frames_shown()) {
        hashes[slot].surface = surface;
        hashes[slot].frame = frames_shown();
        hashes[slot].hash = image_hash(surface_image(surface), SPRITE_SAMPLES);
    }
    return hashes[slot].hash;
}

/* Notes that it is drawn on. Returns it if it is a canvas. */
static Drawn *canvas_of(SDL_Surface *surface) {
    clock_note_work();
    if (surface->w < LEAST_WIDTH || surface->h < LEAST_HEIGHT) {
        return NULL;
    }
    Drawn *drawn = canvases;
    for (Drawn *other = canvases; other < canvases + MAX_CANVASES && drawn->surface != surface;
         other++) {
        drawn =
            other->surface == surface || other->frame + other->frames < drawn->frame + drawn->frames
                ? other
                : drawn;
    }
    if (drawn->surface != surface || drawn->frame < frames_shown() - 1) {
        *drawn = (Drawn){.surface = surface, .frame = frames_shown()};
    }
    drawn->frames = SDL_min(drawn->frames + (drawn->frame < frames_shown()), FRAMES_TO_BE_CANVAS);
    drawn->frame = frames_shown();
    bool is_window = surface->flags & SDL_DONTFREE;
    return drawn->frames == FRAMES_TO_BE_CANVAS || is_window ? drawn : NULL;
}

static bool is_dropped(Drawn *canvas) {
    if (canvas && !orders.snapshot) {
        canvas->dropped = true;
    }
    return canvas && canvas->dropped;
}

/* What was dropped would have covered the last frame's painting. */
void begin_surfaces(void) {
    for (Drawn *drawn = canvases; is_filming() && drawn < canvases + MAX_CANVASES; drawn++) {
        if (drawn->dropped && !drawn->plain) {
            sdl.FillRect(drawn->surface, NULL, GROUND);
        }
        drawn->dropped = drawn->plain = false;
    }
}

Image finish_surface(const SDL_Surface *window) {
    Image image = window ? surface_image(window) : (Image){0};
    bool plain = is_filming() && !reel_add_image(&reel, image);
    for (Drawn *drawn = canvases; drawn < canvases + MAX_CANVASES; drawn++) {
        drawn->plain = plain && drawn->surface == window && frames_shown() > 1;
    }
    return image;
}

static void free_surface(SDL_Surface *surface) {
    hashes[(uintptr_t)surface % REMEMBERED].surface = NULL;
    for (Drawn *drawn = canvases; drawn < canvases + MAX_CANVASES; drawn++) {
        if (drawn->surface == surface) {
            *drawn = (Drawn){0};
        }
    }
    sdl.FreeSurface(surface);
}

/* Returns whether the blit is still to be done. */
static bool add_blit(const SDL_Surface *from, const SDL_Rect *part, SDL_Surface *to, SDL_Rect *area,
                     bool scaled) {
    if (!from || !to) {
        return true;
    }
    SDL_Rect source = part ? *part : (SDL_Rect){0, 0, from->w, from->h};
    SDL_Rect place = area ? *area : (SDL_Rect){0, 0, to->w, to->h};
    if (!scaled) {
        place = (SDL_Rect){place.x, place.y, source.w, source.h};
    }
    Drawn *canvas = canvas_of(to);
    bool large = is_large(size_of(to), to_float(place));
    /* A patch of a backdrop put back where it came from only rubs something out. */
    bool rubs_out = part && !large && from->w >= to->w && part->x == place.x && part->y == place.y;
    if (canvas && is_filming() && large && is_painting(size_of(from))) {
        reel_add_image(&reel, surface_image(from));
    } else if (canvas && is_filming() && !rubs_out) {
        Look look = {.sheet = hash_of(from)};
        if (large && is_watching_for_paintings()) {
            /* All of it, unless it is a map of many views. */
            int samples = from->w * from->h > 4 * to->w * to->h ? SPRITE_SAMPLES : INT32_MAX;
            watch_for_painting(image_hash(surface_image(from), samples), size_of(from));
        }
        film_image(size_of(to), look, size_of(from), part, to_float(place));
    }
    if (!is_dropped(canvas)) {
        return true;
    }
    /* As SDL does, give back where it went. */
    if (area && !sdl.IntersectRect(&place, &to->clip_rect, area)) {
        area->w = area->h = 0;
    }
    return false;
}

static int blit(SDL_Surface *from, const SDL_Rect *part, SDL_Surface *to, SDL_Rect *area) {
    return add_blit(from, part, to, area, false) ? sdl.UpperBlit(from, part, to, area) : 0;
}

static int lower_blit(SDL_Surface *from, SDL_Rect *part, SDL_Surface *to, SDL_Rect *area) {
    return add_blit(from, part, to, area, false) ? sdl.LowerBlit(from, part, to, area) : 0;
}

static int blit_scaled(SDL_Surface *from, const SDL_Rect *part, SDL_Surface *to, SDL_Rect *area) {
    return add_blit(from, part, to, area, true) ? sdl.UpperBlitScaled(from, part, to, area) : 0;
}

static int fill_one(SDL_Surface *surface, const SDL_Rect *rect, Uint32 colour) {
    Drawn *canvas = surface ? canvas_of(surface) : NULL;
    if (!canvas) {
        return sdl.FillRect(surface, rect, colour);
    }
    SDL_Rect area = rect ? *rect : (SDL_Rect){0, 0, surface->w, surface->h};
    bool clears = area.w >= surface->w && area.h >= surface->h;
    if (is_filming() && !clears) {
        SDL_Color parts = {0};
        sdl.GetRGB(colour, surface->format, &parts.r, &parts.g, &parts.b);
        film_thing(size_of(surface), colour_look(parts.r, parts.g, parts.b), to_float(area));
    }
    return is_dropped(canvas) ? 0 : sdl.FillRect(surface, rect, colour);
}

static int fill_many(SDL_Surface *surface, const SDL_Rect *rects, int count, Uint32 colour) {
    int result = 0;
    for (int i = 0; rects && i < count; i++) {
        result |= fill_one(surface, &rects[i], colour);
    }
    return result;
}

/* Run-length encoding would take a surface's pixels away. */
static int set_rle(SDL_Surface *surface, int on) {
    (void)on;
    return sdl.SetSurfaceRLE(surface, 0);
}

static int set_colour_key(SDL_Surface *surface, int on, Uint32 key) {
    return sdl.SetColorKey(surface, on != 0, key);
}

void hook_surfaces(SdlFunctions *table) {
    table->UpperBlit = blit;
    table->LowerBlit = lower_blit;
    table->UpperBlitScaled = blit_scaled;
    table->FillRect = fill_one;
    table->FillRects = fill_many;
    table->FreeSurface = free_surface;
    table->SetSurfaceRLE = set_rle;
    table->SetColorKey = set_colour_key;
}
