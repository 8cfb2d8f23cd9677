/* Rock with its edges and corners, and what grows on it. Only the cells in view are visited. */
#pragma once

#include "sim/level.h"
#include "view/canvas.h"

void terrain_draw(Canvas *canvas, const Level *level, Rect view, int64_t time_ns);
