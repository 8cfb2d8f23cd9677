/* Axes, lines and markers. Series differ in shape as well as in colour. */
#pragma once

#include "view/canvas.h"

typedef struct Range {
    double low, high;
} Range;

/* Start from NO_RANGE. */
static inline Range widened(Range range, double value) {
    return (Range){value < range.low ? value : range.low, value > range.high ? value : range.high};
}
#define NO_RANGE ((Range){1e300, -1e300})

typedef struct Plot {
    Canvas *canvas;
    Rect area; /* inside the axes; the numbers go outside it */
    Range x, y;
} Plot;

enum { SERIES_COUNT = 9 };

/* The ground, the grid and the numbers up the side; along the bottom too if asked. An empty x range
 * has no grid. */
void plot_axes(const Plot *plot, bool x_numbers);

Point plot_point(const Plot *plot, Point value);

/* The smallest round number that puts ticks at least `gap` px apart. */
double tick_step(Range range, double pixels, double gap);

/* Both take values, and leave out what is outside the plot. */
void plot_line(const Plot *plot, Point from, Point to, Ink ink);
void plot_marker(const Plot *plot, Point value, int series);

Ink series_ink(int series);
void series_marker(Canvas *canvas, Point middle, int series);
