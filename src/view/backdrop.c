#include "view/backdrop.h"

#include <math.h>

enum { HORIZON = 176, MINUTES = 60 };

static Uint32 mixed(Uint32 from, Uint32 to, Uint32 part_of_256) {
    Uint32 rest = 256 - part_of_256;
    return (((from & 0xff00ff) * rest + (to & 0xff00ff) * part_of_256) >> 8 & 0xff00ff) |
           (((from & 0xff00) * rest + (to & 0xff00) * part_of_256) >> 8 & 0xff00);
}

/* The same brightness, in the colours of bullet time. */
static Uint32 chilled(Uint32 colour) {
    static const Uint32 ramp[] = {0x14101f, 0x1f3c4a, 0x276a6b, 0x2f8a82, 0x72b8f0, 0xd0ecff};
    Uint32 light = (2 * (colour >> 16 & 255) + 3 * (colour >> 8 & 255) + (colour & 255)) * 5 / 6;
    return mixed(ramp[light / 256], ramp[light / 256 + 1], light % 256);
}

/* Enlarges a row sideways on to `to`, moved left by `scroll` of its pixels and wrapped round. */
static void layer_lay_row(const Layer *layer, int y, int scale, int scroll, Uint32 *to) {
    int width = SCREEN_WIDTH * scale;
    for (int i = layer->rows[y]; i < layer->rows[y + 1]; i++) {
        ColourRun run = layer->runs[i];
        int first = run.first * scale - scroll;
        int end = run.end * scale - scroll;
        for (int at = first; at < SDL_min(end, 0); at++) {
            to[at + width] = run.colour;
        }
        for (int at = SDL_max(first, 0); at < end; at++) {
            to[at] = run.colour;
        }
    }
}

/* The sun sinks through dusk and is gone during twilight. Then the moon rises. */
static void lay_sun_or_moon(Uint32 *row, int y, int minute) {
    double evening = (double)minute / MINUTES;
    bool moon = hour_of(evening) == HOUR_NIGHT;
    Point middle = {298,
                    floor(evening < 1 ? lerp(156, 178, evening) : lerp(179, 192, evening - 1))};
    Uint32 colour = mixed(0xffdc94, 0xf29960, (Uint32)(clamp(evening / 2.4, 0, 1) * 256));
    if (moon) {
        middle.y = floor(lerp(160, 62, evening - HOUR_NIGHT));
        colour = 0xdfeaf2;
    }
    double dy = y - middle.y;
    for (int dx = -18; dx <= 18 && fabs(dy) <= 18; dx++) {
        Uint32 *pixel = &row[(int)middle.x + dx];
        double reach = hypot(dx, dy);
        bool in_shadow = moon && hypot(dx + 6, dy + 3) < 10.4;
        bool in_haze = !moon && dy > 0 && y > HORIZON - 12 && y % 3 == 0;
        if (reach < 11.4) {
            *pixel = mixed(*pixel, colour, in_shadow ? 36 : in_haze ? 110 : 256);
        } else if (reach < 18.4) {
            *pixel = mixed(*pixel, colour, reach < 14.4 ? 34 : 14);
        }
    }
}

static void compose_sky(Art *art, int scale, SkyLook look) {
    /* Each hour ends a little darker than it began. */
    Uint32 dark = (Uint32)(look.minute - MINUTES * (int)hour_of((double)look.minute / MINUTES));
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        Uint32 row[SCREEN_WIDTH] = {0};
        layer_lay_row(&art->layers[LAYER_SKY], y, 1, 0, row);
        lay_sun_or_moon(row, y, look.minute);
        layer_lay_row(&art->layers[LAYER_RIDGES], y, 1, 0, row);
        bool cold = y >= HORIZON - look.cold_reach && y < HORIZON + look.cold_reach;
        Uint32 *to = art->sky + (ptrdiff_t)y * SCREEN_WIDTH * scale;
        Uint32 colour = 0;
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            if (x == 0 || row[x] != row[x - 1]) {
                colour = cold ? chilled(row[x]) : mixed(row[x], 0x14101f, dark / 2);
            }
            for (int copy = 0; copy < scale; copy++) {
                *to++ = colour;
            }
        }
    }
}

/* In stripes, like the lines of an old screen. */
static void tint_row(Uint32 *row, int y, const Tint *tint) {
    if (y < tint->area.y || y >= tint->area.y + tint->area.h) {
        return;
    }
    Uint32 glow = mixed(0, tint->colour, (y - tint->area.y) % 4 < 2 ? 46 : 34);
    for (Uint32 *pixel = row + tint->area.x, *end = pixel + tint->area.w; pixel < end; pixel++) {
        *pixel = (*pixel >> 2 & 0x3f3f3f) * 3 + glow;
    }
}

static void compose(Art *art, int scale, const BackdropLook *look) {
    void *pixels = NULL;
    int pitch = 0;
    size_t width = (size_t)scale * SCREEN_WIDTH;
    if (SDL_LockTexture(art->backdrop, NULL, &pixels, &pitch) != 0) {
        return;
    }
    if (SDL_memcmp(&look->sky, &art->backdrop_look.sky, sizeof look->sky) != 0) {
        compose_sky(art, scale, look->sky);
    }
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        Uint32 *to = (Uint32 *)pixels + (ptrdiff_t)y * pitch / 4;
        SDL_memcpy(to, art->sky + (size_t)y * width, width * sizeof *to);
        layer_lay_row(&art->layers[LAYER_FAR], y, scale, look->far_scroll, to);
        layer_lay_row(&art->layers[LAYER_NEAR], y, scale, look->near_scroll, to);
        for (int i = 0; i < look->tint_count; i++) {
            tint_row(to, y, &look->tints[i]);
        }
    }
    SDL_UnlockTexture(art->backdrop);
    art->backdrop_look = *look;
}

static int scroll_of(double x, int scale) {
    return wrap((int)floor(x * scale), SCREEN_WIDTH * scale);
}

/* A short view starts some rows down, so that the horizon stays in it. */
static int first_row(const Backdrop *backdrop) {
    return SDL_max(0, HORIZON + 48 - (int)backdrop->height);
}

static BackdropLook look_of(const Backdrop *backdrop, int scale) {
    BackdropLook look = {
        .sky = {(int)(backdrop->evening * MINUTES), (int)(backdrop->slow * HORIZON)},
        .far_scroll = scroll_of(backdrop->scroll * 0.12, scale),
        .near_scroll = scroll_of(backdrop->scroll * 0.3, scale)};
    for (int i = 0; i < backdrop->tint_count; i++) {
        Rect at = backdrop->tinted[i];
        SDL_Rect area = {(int)round(at.x * scale), (int)round(at.y) + first_row(backdrop),
                         (int)(at.width * scale), (int)at.height};
        Tint *tint = &look.tints[look.tint_count];
        if (SDL_IntersectRect(&area, &(SDL_Rect){0, 0, SCREEN_WIDTH * scale, SCREEN_HEIGHT},
                              &area)) {
            *tint = (Tint){area, ink_argb(backdrop->tints[i])};
            look.tint_count++;
        }
    }
    return look;
}

void backdrop_draw(Canvas *canvas, const Backdrop *backdrop) {
    Art *art = &canvas->art;
    int scale = canvas->scale;
    BackdropLook look = look_of(backdrop, scale);
    art_use_hour(art, canvas->renderer, hour_of(backdrop->evening));
    if (SDL_memcmp(&look, &art->backdrop_look, sizeof look) != 0) {
        compose(art, scale, &look);
    }
    int top = first_row(backdrop);
    SDL_Rect target = canvas->picture;
    target.h = (int)backdrop->height * scale;
    if (!canvas->software) {
        SDL_RenderCopy(canvas->renderer, art->backdrop,
                       &(SDL_Rect){0, top, target.w, (int)backdrop->height}, &target);
        return;
    }
    /* In software, copying each row a few times is much quicker than stretching. */
    for (int y = 0; y < target.h; y++) {
        SDL_RenderCopy(canvas->renderer, art->backdrop,
                       &(SDL_Rect){0, top + y / scale, target.w, 1},
                       &(SDL_Rect){target.x, target.y + y, target.w, 1});
    }
}
