/* A picture of the screen's size, kept as runs of one colour, which is quick to enlarge and scroll.
 */
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { SCREEN_WIDTH = 480, SCREEN_HEIGHT = 270 };

typedef struct ColourRun {
    Sint16 first, end;
    Uint32 colour;
} ColourRun;

/* All zero is empty. */
typedef struct Layer {
    ColourRun *runs;             /* of what is opaque */
    int rows[SCREEN_HEIGHT + 1]; /* the first run of each */
} Layer;

/* From an ARGB8888 picture. False if it is the wrong size, or there is no memory. */
bool layer_make(Layer *layer, const SDL_Surface *picture);
void layer_free(Layer *layer);

/* Enlarges a row sideways on to `to`, moved left by `scroll` of its pixels and wrapped round. */
void layer_lay_row(const Layer *layer, int y, int scale, int scroll, Uint32 *to);
