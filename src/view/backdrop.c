#include "view/scenery.h"

enum { HORIZON = 176, MINUTES = 60 };

/* The same brightness, in the colours of bullet time. */
static Uint32 chilled(Uint32 colour) {
    static const Uint32 ramp[] = {0x14101f, 0x1f3c4a, 0x276a6b, 0x2f8a82, 0x72b8f0, 0xd0ecff};
    Uint32 light = (2 * (colour >> 16 & 255) + 3 * (colour >> 8 & 255) + (colour & 255)) * 5 / 6;
    return mixed(ramp[light / 256], ramp[light / 256 + 1], light % 256);
}

/* Enlarges a row to `width`, moved left by `scroll` of those pixels and wrapped round. */
static void lay_row(const Layer *layer, int y, int width, int scroll, Uint32 *to) {
    for (int i = layer->rows[y]; i < layer->rows[y + 1]; i++) {
        ColourRun run = layer->runs[i];
        int first = run.first * width / SCREEN_WIDTH - scroll;
        int end = run.end * width / SCREEN_WIDTH - scroll;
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

static void compose_sky(Art *art, SkyLook look) {
    /* Each hour ends a little darker than it began. */
    Uint32 dark = (Uint32)(look.minute - MINUTES * (int)hour_of((double)look.minute / MINUTES));
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        Uint32 row[SCREEN_WIDTH] = {0};
        lay_row(&art->layers[LAYER_SKY], y, SCREEN_WIDTH, 0, row);
        lay_sun_or_moon(row, y, look.minute);
        lay_row(&art->layers[LAYER_RIDGES], y, SCREEN_WIDTH, 0, row);
        bool cold = y >= HORIZON - look.cold_reach && y < HORIZON + look.cold_reach;
        Uint32 *to = art->sky + (ptrdiff_t)y * art->width;
        for (int x = 0, end = 0, at = 0; x < SCREEN_WIDTH; x = end) {
            while (end < SCREEN_WIDTH && row[end] == row[x]) {
                end++;
            }
            Uint32 colour = cold ? chilled(row[x]) : mixed(row[x], 0x14101f, dark / 2);
            for (int last = end * art->width / SCREEN_WIDTH; at < last; at++) {
                to[at] = colour;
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

static void compose_row(const Art *art, const BackdropLook *look, int y, Uint32 *to) {
    memcpy(to, art->sky + (ptrdiff_t)y * art->width, (size_t)art->width * sizeof *to);
    lay_row(&art->layers[LAYER_FAR], y, art->width, look->far_scroll, to);
    lay_row(&art->layers[LAYER_NEAR], y, art->width, look->near_scroll, to);
    for (int i = 0; i < look->tint_count; i++) {
        tint_row(to, y, &look->tints[i]);
    }
}

static int scroll_of(double x, int width) {
    return wrap((int)floor(x * width / SCREEN_WIDTH), width);
}

/* A short view starts some rows down, so that the horizon stays in it. */
static int first_row(const Backdrop *backdrop) {
    return SDL_max(0, HORIZON + 48 - (int)backdrop->height);
}

static BackdropLook look_of(const Backdrop *backdrop, int width) {
    double scale = (double)width / SCREEN_WIDTH;
    BackdropLook look = {
        .sky = {(int)(backdrop->evening * MINUTES), (int)(backdrop->slow * HORIZON)},
        .far_scroll = scroll_of(backdrop->scroll * 0.12, width),
        .near_scroll = scroll_of(backdrop->scroll * 0.3, width)};
    for (int i = 0; i < backdrop->tint_count; i++) {
        Rect at = backdrop->tinted[i];
        SDL_Rect area = {(int)round(at.x * scale), (int)round(at.y) + first_row(backdrop),
                         (int)(at.width * scale), (int)at.height};
        Tint *tint = &look.tints[look.tint_count];
        if (SDL_IntersectRect(&area, &(SDL_Rect){0, 0, width, SCREEN_HEIGHT}, &area)) {
            *tint = (Tint){area, ink_argb(backdrop->tints[i])};
            look.tint_count++;
        }
    }
    return look;
}

static void draw_in_software(Canvas *canvas, const BackdropLook *look, int top, int height) {
    const Pixels *pixels = &canvas->pixels;
    int last = SDL_min((int)ceil(height * canvas->scale), canvas->picture.h);
    for (int y = 0, composed = -1; y < last; y++) {
        Uint32 *to = pixels->first + y * pixels->stride;
        int row = SDL_min(top + (int)(y / canvas->scale), SCREEN_HEIGHT - 1);
        if (row == composed) {
            memcpy(to, to - pixels->stride, (size_t)canvas->art.width * sizeof *to);
        } else {
            compose_row(&canvas->art, look, composed = row, to);
        }
    }
}

static void draw_by_texture(Canvas *canvas, const BackdropLook *look, int top, int height) {
    Art *art = &canvas->art;
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_memcmp(look, &art->backdrop_look, sizeof *look) != 0 &&
        SDL_LockTexture(art->backdrop, NULL, &pixels, &pitch) == 0) {
        for (int y = 0; y < SCREEN_HEIGHT; y++) {
            compose_row(art, look, y, (Uint32 *)pixels + (ptrdiff_t)y * pitch / 4);
        }
        SDL_UnlockTexture(art->backdrop);
    }
    SDL_Rect target = canvas->picture;
    target.h = height * (int)canvas->scale;
    SDL_RenderCopy(canvas->renderer, art->backdrop, &(SDL_Rect){0, top, art->width, height},
                   &target);
}

void backdrop_prepare(Art *art, double evening, int width) {
    if (art_upload(art, NULL, width)) {
        art->backdrop_look.sky = look_of(&(Backdrop){.evening = evening}, width).sky;
        compose_sky(art, art->backdrop_look.sky);
    }
}

void backdrop_draw(Canvas *canvas, const Backdrop *backdrop) {
    Art *art = &canvas->art;
    BackdropLook look = look_of(backdrop, art->width);
    art_use_hour(art, hour_of(backdrop->evening));
    if (SDL_memcmp(&look.sky, &art->backdrop_look.sky, sizeof look.sky) != 0) {
        compose_sky(art, look.sky);
    }
    (canvas->software ? draw_in_software : draw_by_texture)(canvas, &look, first_row(backdrop),
                                                            (int)backdrop->height);
    art->backdrop_look = look;
}
