#include "view/backdrop.h"

#include <math.h>

enum { HORIZON = 176 };

/* Enlarges a row sideways on to `to`, moved left by `scroll` window pixels and wrapped round. */
static void lay_row(Uint32 *to, const SDL_Surface *layer, int y, int scale, int scroll) {
    const Uint8 *from = (const Uint8 *)layer->pixels + (ptrdiff_t)y * layer->pitch;
    const SDL_Palette *palette = layer->format->palette;
    int width = SCREEN_WIDTH * scale;
    for (int x = 0, end = 0; x < SCREEN_WIDTH; x = end) {
        while (end < SCREEN_WIDTH && from[end] == from[x]) {
            end++;
        }
        if (from[x] == 0 || from[x] >= palette->ncolors) {
            continue;
        }
        SDL_Color ink = palette->colors[from[x]];
        Uint32 colour = (Uint32)(ink.r << 16 | ink.g << 8 | ink.b);
        int first = x * scale - scroll;
        int last = end * scale - scroll;
        for (int at = first; at < SDL_min(last, 0); at++) {
            to[at + width] = colour;
        }
        for (int at = SDL_max(first, 0); at < last; at++) {
            to[at] = colour;
        }
    }
}

static void compose(Art *art, int scale, BackdropLook look) {
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(art->backdrop, NULL, &pixels, &pitch) != 0) {
        return;
    }
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        Uint32 *to = (Uint32 *)pixels + (ptrdiff_t)y * pitch / 4;
        bool cold = y >= HORIZON - look.cold_reach && y < HORIZON + look.cold_reach;
        lay_row(to, art->pictures[cold ? SHEET_SLOW_SKY : SHEET_SKY], y, scale, 0);
        lay_row(to, art->pictures[SHEET_FAR], y, scale, look.far_scroll);
        lay_row(to, art->pictures[SHEET_NEAR], y, scale, look.near_scroll);
    }
    SDL_UnlockTexture(art->backdrop);
    art->backdrop_look = look;
}

static int scroll_of(double x, int scale) {
    return wrap((int)floor(x * scale), SCREEN_WIDTH * scale);
}

void backdrop_draw(Canvas *canvas, double camera_x, double height, double slow) {
    Art *art = &canvas->art;
    int scale = canvas->scale;
    /* The cold of bullet time spreads from the horizon. */
    BackdropLook look = {scroll_of(camera_x * 0.12, scale), scroll_of(camera_x * 0.3, scale),
                         (int)(slow * HORIZON)};
    if (SDL_memcmp(&look, &art->backdrop_look, sizeof look) != 0) {
        compose(art, scale, look);
    }
    SDL_Rect target = canvas->picture;
    target.h = (int)height * scale;
    if (!canvas->software) {
        SDL_RenderCopy(canvas->renderer, art->backdrop, &(SDL_Rect){0, 0, target.w, (int)height},
                       &target);
        return;
    }
    /* In software, copying each row a few times is much quicker than stretching. */
    for (int y = 0; y < target.h; y++) {
        SDL_RenderCopy(canvas->renderer, art->backdrop, &(SDL_Rect){0, y / scale, target.w, 1},
                       &(SDL_Rect){target.x, target.y + y, target.w, 1});
    }
}
