/* A 480 × 270 picture at the largest whole scale that fits the window. Coordinates are in those
 * pixels, but are rounded only at the window's resolution, so that fractions show. */
#pragma once

#include "base/util.h"
#include "view/art.h"

#include <stdio.h>

typedef struct Rect {
    double x, y, width, height;
} Rect;

#define WHOLE_SCREEN ((Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT})

typedef struct Canvas {
    SDL_Renderer *renderer;
    bool software;
    Art art;
    int scale;
    SDL_Rect picture; /* where it is in the window */
    SDL_Point shift;  /* the camera, in window pixels */
} Canvas;

/* Its art is yours to load, and to free before the renderer goes. */
void canvas_attach(Canvas *canvas, SDL_Renderer *renderer);

/* Fits the picture to the window, and rebuilds the textures if they are lost or the wrong size. */
bool canvas_begin(Canvas *canvas);

/* Makes `corner` the point at the top left. */
void canvas_look_at(Canvas *canvas, Point corner);

/* WHOLE_SCREEN lifts it. */
void canvas_clip(Canvas *canvas, Rect area);

void canvas_fill(Canvas *canvas, Rect area, Ink ink);
void canvas_tint(Canvas *canvas, Rect area, Ink ink, double opacity);
void canvas_outline(Canvas *canvas, Rect area, Ink ink);
void canvas_panel(Canvas *canvas, Rect area);
void canvas_dot(Canvas *canvas, Point middle, double size, Ink ink);
void canvas_line(Canvas *canvas, Point from, Point to, double thickness, Ink ink);
void canvas_dashes(Canvas *canvas, double left, double right, double y, Ink ink);
void canvas_sprite(Canvas *canvas, Sheet sheet, SDL_Rect source, double x, double y);

Point canvas_from_window(const Canvas *canvas, double x, double y);

typedef struct Png {
    void *bytes; /* for SDL_free */
    size_t size; /* 0 on failure */
} Png;

/* What has been drawn since canvas_begin. */
Png canvas_make_png(Canvas *canvas);

static inline bool rect_contains(Rect area, Point point) {
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}
