#include "view/backdrop.h"

#include <math.h>

static void draw_band(Canvas *canvas, Sheet sheet, int top, int bottom, double x) {
    if (bottom > top) {
        canvas_sprite(canvas, sheet, (SDL_Rect){0, top, SCREEN_WIDTH, bottom - top}, x, top);
    }
}

static void draw_layer(Canvas *canvas, Sheet sheet, double scroll, int height) {
    double x = floor(scroll / SCREEN_WIDTH) * SCREEN_WIDTH - scroll;
    draw_band(canvas, sheet, 0, height, x);
    draw_band(canvas, sheet, 0, height, x + SCREEN_WIDTH);
}

void backdrop_draw(Canvas *canvas, double camera_x, double height, double slow) {
    /* The cold spreads from the horizon. Swapping skies costs nothing, where a tint over the whole
       frame would double the cost of drawing it in software. */
    enum { HORIZON = 176 };
    int bottom = (int)height;
    int reach = (int)(slow * (HORIZON + 4));
    int cold_top = SDL_max(0, HORIZON - reach);
    int cold_bottom = SDL_min(bottom, HORIZON + reach);
    draw_band(canvas, SHEET_SKY, 0, cold_top, 0);
    draw_band(canvas, SHEET_SLOW_SKY, cold_top, cold_bottom, 0);
    draw_band(canvas, SHEET_SKY, cold_bottom, bottom, 0);
    draw_layer(canvas, SHEET_FAR, camera_x * 0.12, bottom);
    draw_layer(canvas, SHEET_NEAR, camera_x * 0.3, bottom);
}
