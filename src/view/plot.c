#include "view/plot.h"

#include "view/text.h"

double tick_step(Range range, double pixels, double gap) {
    static const double multiples[] = {1, 2, 2.5, 5, 10};
    double least = (range.high - range.low) * gap / pixels;
    double power = pow(10, floor(log10(least)));
    int i = 0;
    while (i < COUNT(multiples) - 1 && multiples[i] * power < least) {
        i++;
    }
    return multiples[i] * power;
}

Point plot_point(const Plot *plot, Point value) {
    Rect area = plot->area;
    return (Point){area.x + area.width * (value.x - plot->x.low) / (plot->x.high - plot->x.low),
                   area.y + area.height * (plot->y.high - value.y) / (plot->y.high - plot->y.low)};
}

static void draw_x_ticks(const Plot *plot, bool numbers) {
    Canvas *canvas = plot->canvas;
    Rect area = plot->area;
    double step = tick_step(plot->x, area.width, 26);
    for (int tick = (int)ceil(plot->x.low / step); tick * step <= plot->x.high; tick++) {
        double x = floor(plot_point(plot, (Point){tick * step, 0}).x);
        canvas_fill(canvas, (Rect){x, area.y, 0.5, area.height}, INK_PLUM);
        if (numbers && x < area.x + area.width - 8) {
            text_centre(canvas, x + 1, area.y + area.height, INK_MIST, "%.8g", tick * step);
        }
    }
}

void plot_axes(const Plot *plot, bool x_numbers) {
    Canvas *canvas = plot->canvas;
    Rect area = plot->area;
    canvas_fill(canvas, area, INK_SHADOW);
    if (plot->x.high > plot->x.low) {
        draw_x_ticks(plot, x_numbers);
    }
    double step = tick_step(plot->y, area.height, clamp(area.height / 6, 10, 20));
    for (int tick = (int)ceil(plot->y.low / step); tick * step <= plot->y.high; tick++) {
        double y = floor(plot_point(plot, (Point){0, tick * step}).y);
        canvas_fill(canvas, (Rect){area.x, y, area.width, 0.5}, tick == 0 ? INK_SLATE : INK_PLUM);
        text_right(canvas, area.x - 2, clamp(y - 6, area.y - 3, area.y + area.height - 8), INK_MIST,
                   "%g", tick * step);
    }
}

static bool shows(const Plot *plot, Point at) {
    Rect area = plot->area;
    return rect_contains((Rect){area.x - 0.5, area.y - 0.5, area.width + 1, area.height + 1}, at);
}

void plot_line(const Plot *plot, Point from, Point to, Ink ink) {
    Point a = plot_point(plot, from);
    Point b = plot_point(plot, to);
    if (shows(plot, a) && shows(plot, b)) {
        canvas_line(plot->canvas, a, b, 1, ink);
    }
}

void plot_marker(const Plot *plot, Point value, int series) {
    Point at = plot_point(plot, value);
    if (shows(plot, at)) {
        series_marker(plot->canvas, at, series);
    }
}

Ink series_ink(int series) {
    static const Ink inks[SERIES_COUNT] = {INK_EMBER, INK_MINT, INK_SKY, INK_ROSE, INK_GOLD,
                                           INK_CREAM, INK_MIST, INK_RED, INK_SLATE};
    return inks[series % SERIES_COUNT];
}

void series_marker(Canvas *canvas, Point middle, int series) {
    /* Five rows of five bits: a square, a ring, a triangle, a cross, a diamond, a plus... */
    static const unsigned char shapes[SERIES_COUNT][5] = {
        {0, 14, 14, 14, 0},  {14, 17, 17, 17, 14}, {4, 4, 14, 14, 31},
        {17, 10, 4, 10, 17}, {4, 14, 31, 14, 4},   {4, 4, 31, 4, 4},
        {31, 14, 14, 4, 4},  {31, 17, 17, 17, 31}, {4, 10, 17, 10, 4}};
    canvas_bits(canvas, (Point){middle.x - 2.5, middle.y - 2.5}, shapes[series % SERIES_COUNT], 5,
                series_ink(series));
}
