/* The sky and two layers of rock that scroll behind the room. They are merged into one opaque
 * texture whenever they move: blending each over the whole window would cost the software renderer
 * more than all the rest of a frame. */
#pragma once

#include "view/canvas.h"

/* Draws the top `height` px of the screen. `slow`, from 0 to 1, is how far the cold sky of bullet
 * time has spread. */
void backdrop_draw(Canvas *canvas, double camera_x, double height, double slow);
