/* The picture for `compare --plot`: a plot for each method, with its arcs at every rate overlaid.
 */
#pragma once

#include "lab/comparison.h"
#include "view/canvas.h"

void arc_sheet_draw(Canvas *canvas, const Comparison *comparison);
