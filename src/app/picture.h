/* The art from the assets folder, and pictures to files. */
#pragma once

#include "base/problem.h"
#include "view/canvas.h"

/* The art must be freed even if this fails. */
bool load_art(Art *art, double evening, Problem *problem);

/* Saves what has been drawn. A failure leaves the file as it was. */
bool save_picture(Canvas *canvas, const char *path, Problem *problem);
