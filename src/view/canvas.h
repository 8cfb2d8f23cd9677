/* A 480 × 270 picture, as large as the window allows. Coordinates are in those pixels, but are
 * rounded only at the window's resolution, so that fractions show.
 *
 * A GPU draws it at a whole scale. Where the window lies between two, it is drawn at the larger and
 * shrunk smoothly, which keeps every pixel sharp and the same size. Without a GPU, pixels.c draws
 * it. Shrinking would then cost more than all the rest of a frame, so from a scale of 2.5, where a
 * pixel more or less hardly shows, it is drawn at the window's own. */
#pragma once

#include "view/art.h"

typedef struct Rect {
    double x, y, width, height;
} Rect;

#define WHOLE_SCREEN ((Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT})

/* pixels.c: drawing on the processor. */
typedef struct Pixels {
    Uint32 *first;
    ptrdiff_t stride;
    SDL_Rect clip;
} Pixels;

void pixels_fill(const Pixels *pixels, SDL_Rect area, Uint32 argb);
void pixels_enlarge(const Pixels *pixels, const SDL_Surface *picture, SDL_Rect source,
                    SDL_Point corner, double scale);

/* `part` is from 0 to 256. */
static inline Uint32 mixed(Uint32 from, Uint32 to, Uint32 part) {
    Uint32 rest = 256 - part;
    return (((from & 0xff00ff) * rest + (to & 0xff00ff) * part) >> 8 & 0xff00ff) |
           (((from & 0xff00) * rest + (to & 0xff00) * part) >> 8 & 0xff00);
}

typedef struct Canvas {
    SDL_Renderer *renderer;
    bool software;
    Art art;
    double scale;
    bool whole_scale_only; /* yours: leave a border, and never shrink it */
    SDL_Rect picture;      /* where it is drawn */
    SDL_Rect shown;        /* where it ends up in the window */
    SDL_Point shift;       /* the camera, in window pixels */
    Pixels pixels;         /* in software, between canvas_begin and canvas_end */
} Canvas;

/* Its art is yours to load, and to free before the renderer goes. */
void canvas_attach(Canvas *canvas, SDL_Renderer *renderer);

/* Fits the picture to the window, and rebuilds the textures if they are lost or the wrong size. */
bool canvas_begin(Canvas *canvas);
void canvas_end(Canvas *canvas);

/* Makes `corner` the point at the top left. */
void canvas_look_at(Canvas *canvas, Point corner);

void canvas_clip(Canvas *canvas, Rect area);
void canvas_unclip(Canvas *canvas);

void canvas_fill(Canvas *canvas, Rect area, Ink ink);
void canvas_tint(Canvas *canvas, Rect area, Ink ink, double opacity);
void canvas_outline(Canvas *canvas, Rect area, Ink ink);
void canvas_panel(Canvas *canvas, Rect area);
void canvas_dot(Canvas *canvas, Point middle, double size, Ink ink);
void canvas_line(Canvas *canvas, Point from, Point to, double thickness, Ink ink);
void canvas_dashes(Canvas *canvas, double left, double right, double y, Ink ink);
void canvas_bits(Canvas *canvas, Point corner, const unsigned char *rows, int size, Ink ink);
void canvas_sprite(Canvas *canvas, Sheet sheet, SDL_Rect source, double x, double y);

Point canvas_from_window(const Canvas *canvas, double x, double y);

typedef struct Png {
    void *bytes; /* for SDL_free */
    size_t size; /* 0 on failure */
} Png;

/* What has been drawn up to canvas_end. */
Png canvas_make_png(Canvas *canvas);

/* For file_replace: `data` is a Png. */
void png_write(FILE *file, const void *data);

static inline bool rect_contains(Rect area, Point point) {
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}
