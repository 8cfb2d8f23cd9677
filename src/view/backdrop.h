/* The sky, the sun or the moon, and two layers of scenery that scroll behind the room. They are
 * merged a row at a time, which costs far less than blending each over the whole window. */
#pragma once

#include "view/canvas.h"

typedef struct Backdrop {
    double evening;
    double scroll; /* px by which the room has scrolled */
    double slow;   /* from 0 to 1: how far the cold sky of bullet time has spread */
    double height; /* px of the screen to draw, from the top */

    /* Areas of the screen that are tinted. */
    int tint_count;
    Rect tinted[MAX_FIELDS];
    Ink tints[MAX_FIELDS];
} Backdrop;

/* Makes the sky ahead of the first frame, for a picture that is likely to be this wide. It needs no
 * renderer, so another thread may do it. */
void backdrop_prepare(Art *art, double evening, int width);

/* It also changes the art to the backdrop's hour. */
void backdrop_draw(Canvas *canvas, const Backdrop *backdrop);
