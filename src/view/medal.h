/* A medal, 7 px across. Each has its own shape as well as its own colour. */
#pragma once

#include "profile/medals.h"
#include "view/canvas.h"

Ink medal_ink(Medal medal);

/* Beside a line of text whose top is at y. No medal is a faint dot. */
void medal_draw(Canvas *canvas, double x, double y, Medal medal);
