#include "view/canvas.h"

#include <SDL_image.h>

void canvas_attach(Canvas *canvas, SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    SDL_GetRendererInfo(renderer, &info);
    canvas->renderer = renderer;
    canvas->software = info.flags & SDL_RENDERER_SOFTWARE;
    canvas->scale = 1;
    canvas->shown = (SDL_Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
}

static void use_ink(Canvas *canvas, Ink ink, double opacity) {
    SDL_Color colour = ink_colour(ink);
    SDL_SetRenderDrawBlendMode(canvas->renderer,
                               opacity < 1 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, (Uint8)(opacity * 255));
}

static bool is_shrunk(const Canvas *canvas) {
    return canvas->shown.w != canvas->picture.w;
}

static bool draw_on_frame(Canvas *canvas) {
    Art *art = &canvas->art;
    if (!art->frame) {
        art->frame = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                       canvas->software ? SDL_TEXTUREACCESS_STREAMING
                                                        : SDL_TEXTUREACCESS_TARGET,
                                       canvas->picture.w, canvas->picture.h);
    }
    if (!art->frame || SDL_SetTextureScaleMode(art->frame, SDL_ScaleModeLinear) != 0) {
        return false;
    }
    if (!canvas->software) {
        return SDL_SetRenderTarget(canvas->renderer, art->frame) == 0;
    }
    void *first = NULL;
    int pitch = 0;
    bool locked = SDL_LockTexture(art->frame, NULL, &first, &pitch) == 0;
    canvas->pixels = (Pixels){.first = first, .stride = pitch / 4};
    return locked;
}

static void clear_border(Canvas *canvas, SDL_Point window) {
    SDL_Rect in = canvas->shown;
    SDL_Rect sides[] = {{0, 0, window.x, in.y},
                        {0, in.y + in.h, window.x, window.y - in.y - in.h},
                        {0, 0, in.x, window.y},
                        {in.x + in.w, 0, window.x - in.x - in.w, window.y}};
    use_ink(canvas, INK_NIGHT, 1);
    if (!canvas->software) {
        SDL_RenderClear(canvas->renderer);
    }
    for (int i = 0; i < COUNT(sides) && canvas->software; i++) {
        if (!SDL_RectEmpty(&sides[i])) {
            SDL_RenderFillRect(canvas->renderer, &sides[i]);
        }
    }
}

static SDL_Point size_at(double scale) {
    return (SDL_Point){(int)round(SCREEN_WIDTH * scale), (int)round(SCREEN_HEIGHT * scale)};
}

bool canvas_begin(Canvas *canvas) {
    SDL_Point window = {SCREEN_WIDTH, SCREEN_HEIGHT};
    SDL_GetRendererOutputSize(canvas->renderer, &window.x, &window.y);
    double fit = fmax(1, fmin((double)window.x / SCREEN_WIDTH, (double)window.y / SCREEN_HEIGHT));
    bool whole = canvas->whole_scale_only || !SDL_RenderTargetSupported(canvas->renderer) ||
                 fit - floor(fit) < 0.01;
    fit = whole ? floor(fit) : fit;
    canvas->scale = canvas->software && fit >= 2.5 ? fit : ceil(fit);
    SDL_Point size = size_at(fit);
    SDL_Point drawn = size_at(canvas->scale);
    canvas->shown = (SDL_Rect){(window.x - size.x) / 2, (window.y - size.y) / 2, size.x, size.y};
    canvas->picture = (SDL_Rect){0, 0, drawn.x, drawn.y};
    canvas->shift = (SDL_Point){0, 0};
    if (!art_upload(&canvas->art, canvas->software ? NULL : canvas->renderer, drawn.x)) {
        return false;
    }
    clear_border(canvas, window);
    if (!canvas->software && !is_shrunk(canvas)) {
        canvas->picture = canvas->shown;
    } else if (!draw_on_frame(canvas)) {
        return false;
    }
    canvas_unclip(canvas);
    return true;
}

void canvas_end(Canvas *canvas) {
    if (canvas->software) {
        SDL_UnlockTexture(canvas->art.frame);
    } else if (is_shrunk(canvas)) {
        SDL_SetRenderTarget(canvas->renderer, NULL);
        SDL_RenderSetClipRect(canvas->renderer, NULL);
    } else {
        return;
    }
    SDL_RenderCopy(canvas->renderer, canvas->art.frame, NULL, &canvas->shown);
}

static int to_window(const Canvas *canvas, double position) {
    /* Far-off things are drawn far off, and not wherever an overflow would put them. */
    return (int)floor(clamp(position * canvas->scale, -1e8, 1e8) + 0.5);
}

void canvas_look_at(Canvas *canvas, Point corner) {
    /* Rounded once, so that neighbouring tiles cannot round apart. */
    canvas->shift = (SDL_Point){to_window(canvas, corner.x), to_window(canvas, corner.y)};
}

/* What is as large as a tile is rounded up, so that it meets its neighbour at any scale. */
static int span_of(const Canvas *canvas, double length) {
    return to_window(canvas, length + (length >= TILE_SIZE ? 0.49 / canvas->scale : 0));
}

static SDL_Rect place(const Canvas *canvas, Rect area) {
    return (SDL_Rect){canvas->picture.x + to_window(canvas, area.x) - canvas->shift.x,
                      canvas->picture.y + to_window(canvas, area.y) - canvas->shift.y,
                      span_of(canvas, area.width), span_of(canvas, area.height)};
}

static void clip_to(Canvas *canvas, SDL_Rect area) {
    if (!SDL_IntersectRect(&area, &canvas->picture, &canvas->pixels.clip)) {
        canvas->pixels.clip = (SDL_Rect){0};
    }
    if (!canvas->software) {
        SDL_RenderSetClipRect(canvas->renderer, &area);
    }
}

void canvas_clip(Canvas *canvas, Rect area) {
    clip_to(canvas, place(canvas, area));
}

void canvas_unclip(Canvas *canvas) {
    clip_to(canvas, canvas->picture);
}

void canvas_tint(Canvas *canvas, Rect area, Ink ink, double opacity) {
    SDL_Rect target = place(canvas, area);
    if (canvas->software) {
        pixels_fill(&canvas->pixels, target,
                    (ink_argb(ink) & 0xffffff) | (Uint32)(opacity * 255) << 24);
    } else if (SDL_HasIntersection(&target, &canvas->picture)) {
        use_ink(canvas, ink, opacity);
        SDL_RenderFillRect(canvas->renderer, &target);
    }
}

void canvas_fill(Canvas *canvas, Rect area, Ink ink) {
    canvas_tint(canvas, area, ink, 1);
}

void canvas_outline(Canvas *canvas, Rect area, Ink ink) {
    canvas_fill(canvas, (Rect){area.x + 1, area.y, area.width - 2, 1}, ink);
    canvas_fill(canvas, (Rect){area.x + 1, area.y + area.height - 1, area.width - 2, 1}, ink);
    canvas_fill(canvas, (Rect){area.x, area.y + 1, 1, area.height - 2}, ink);
    canvas_fill(canvas, (Rect){area.x + area.width - 1, area.y + 1, 1, area.height - 2}, ink);
}

void canvas_panel(Canvas *canvas, Rect area) {
    canvas_fill(canvas, (Rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2}, INK_NIGHT);
    canvas_outline(canvas, area, INK_DUSK);
}

void canvas_dot(Canvas *canvas, Point middle, double size, Ink ink) {
    canvas_fill(canvas, (Rect){middle.x - size / 2, middle.y - size / 2, size, size}, ink);
}

/* As a staircase of boxes: SDL's own lines allocate, and are always one window pixel thick. */
void canvas_line(Canvas *canvas, Point from, Point to, double thickness, Ink ink) {
    thickness = fmax(thickness, 1.0 / canvas->scale);
    double across = fmin(fabs(to.x - from.x), fabs(to.y - from.y));
    int steps = 1 + (int)fmin(400, across / thickness);
    Point step = {(to.x - from.x) / steps, (to.y - from.y) / steps};
    for (int i = 0; i < steps; i++) {
        Point middle = {from.x + (i + 0.5) * step.x, from.y + (i + 0.5) * step.y};
        double width = fabs(step.x) > thickness ? fabs(step.x) + thickness / 2 : thickness;
        double height = fabs(step.y) > thickness ? fabs(step.y) + thickness / 2 : thickness;
        canvas_fill(canvas, (Rect){middle.x - width / 2, middle.y - height / 2, width, height},
                    ink);
    }
}

void canvas_dashes(Canvas *canvas, double left, double right, double y, Ink ink) {
    for (int dash = 0; left + dash * 5 < right; dash++) {
        double x = left + dash * 5;
        canvas_fill(canvas, (Rect){x, y - 0.5, fmin(3, right - x), 1}, ink);
    }
}

void canvas_bits(Canvas *canvas, Point corner, const unsigned char *rows, int size, Ink ink) {
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            canvas_fill(canvas, (Rect){corner.x + x, corner.y + y, rows[y] >> x & 1, 1}, ink);
        }
    }
}

void canvas_sprite(Canvas *canvas, Sheet sheet, SDL_Rect source, double x, double y) {
    SDL_Rect target = place(canvas, (Rect){x, y, source.w, source.h});
    if (!SDL_HasIntersection(&target, &canvas->pixels.clip)) {
        return;
    }
    if (canvas->software) {
        pixels_enlarge(&canvas->pixels, canvas->art.pictures[sheet], source,
                       (SDL_Point){target.x, target.y}, canvas->scale);
    } else {
        SDL_RenderCopy(canvas->renderer, canvas->art.textures[sheet], &source, &target);
    }
}

Point canvas_from_window(const Canvas *canvas, double x, double y) {
    return (Point){(x - canvas->shown.x) * SCREEN_WIDTH / canvas->shown.w,
                   (y - canvas->shown.y) * SCREEN_HEIGHT / canvas->shown.h};
}

void png_write(FILE *file, const void *data) {
    const Png *png = data;
    fwrite(png->bytes, 1, png->size, file);
}

Png canvas_make_png(Canvas *canvas) {
    SDL_Rect all = {0};
    SDL_GetRendererOutputSize(canvas->renderer, &all.w, &all.h);
    SDL_Surface *shot = SDL_CreateRGBSurfaceWithFormat(0, all.w, all.h, 24, SDL_PIXELFORMAT_RGB24);
    /* Made in memory, because SDL_image does not notice a write that fails. */
    int room = all.w * all.h * 4 + 4096;
    void *bytes = SDL_malloc((size_t)room);
    SDL_RWops *stream = shot && bytes ? SDL_RWFromMem(bytes, room) : NULL;
    bool made = stream &&
                SDL_RenderReadPixels(canvas->renderer, &all, SDL_PIXELFORMAT_RGB24, shot->pixels,
                                     shot->pitch) == 0 &&
                IMG_SavePNG_RW(shot, stream, 0) == 0;
    Png png = {bytes, made ? (size_t)SDL_RWtell(stream) : 0};
    if (stream) {
        SDL_RWclose(stream);
    }
    SDL_FreeSurface(shot);
    return png;
}
