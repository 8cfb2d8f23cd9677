#include "lab/arc_sheet.h"

#include "view/plot.h"
#include "view/text.h"

#include <math.h>

static void draw_arc(const Plot *plot, const Arc *arc, int series) {
    int top = 0;
    for (int i = 1; i < arc->count; i++) {
        plot_line(plot, arc->samples[i - 1], arc->samples[i], series_ink(series));
        top = arc->samples[i].y > arc->samples[top].y ? i : top;
    }
    /* Each series is marked at its own point of the fall, so that equal arcs hide no marker. */
    int marked = top + (arc->count - 1 - top) * series / SERIES_COUNT;
    if (arc->count > 0) {
        plot_marker(plot, arc->samples[marked], series);
    }
}

static void draw_method(Plot *plot, const Comparison *comparison, int method) {
    Canvas *canvas = plot->canvas;
    Rect area = plot->area;
    double lowest = HUGE_VAL;
    double highest = 0;
    plot_axes(plot, true);
    canvas_dashes(canvas, area.x, area.x + area.width,
                  plot_point(plot, (Point){0, comparison->truth.jump.height}).y, INK_SLATE);
    for (int pace = comparison->pace_count - 1; pace >= 0; pace--) {
        const Outcome *outcome = &comparison->outcomes[method][pace];
        draw_arc(plot, &outcome->arc, pace);
        lowest = fmin(lowest, outcome->jump.height);
        highest = fmax(highest, outcome->jump.height);
    }
    text_left(canvas, area.x, area.y - 12, INK_GOLD, "%s", methods[method].name);
    if (highest - lowest < 0.05) {
        text_right(canvas, area.x + area.width - 1, area.y, INK_CREAM, "%.1f px", highest);
    } else {
        text_right(canvas, area.x + area.width - 1, area.y, INK_CREAM, "%.1f to %.1f px", lowest,
                   highest);
    }
}

void arc_sheet_draw(Canvas *canvas, const Comparison *comparison) {
    const Outcome *truth = &comparison->truth;
    canvas_fill(canvas, WHOLE_SCREEN, INK_NIGHT);
    text_left(canvas, 6, 3, INK_MIST,
              VALUE("The same jump at every frame rate?") "  Height in px against time in s. "
                                                          "The dashes are the true %.1f px.",
              truth->jump.height);
    double x = 9;
    for (int pace = 0; pace < comparison->pace_count; pace++) {
        const ComparedPace *compared = &comparison->paces[pace];
        series_marker(canvas, (Point){x, 21.5}, pace);
        x = 10 + text_left(canvas, x + 5, 16, series_ink(pace), "%s%s", compared->name,
                           compared->frames.list_ns ? "" : " fps");
    }
    double air = truth->jumped ? truth->arc.samples[truth->arc.count - 1].x : 1;
    double highest = fmax(truth->jump.height, 1);
    for (int i = 0; i < METHOD_COUNT * MAX_PACES; i++) {
        highest = fmax(highest, comparison->outcomes[i / MAX_PACES][i % MAX_PACES].jump.height);
    }
    Plot plot = {canvas, .x = {0, 1.5 * fmax(air, 0.05)}, .y = {0, 1.2 * highest}};
    bool alone = comparison->first_method == comparison->last_method;
    for (int method = comparison->first_method; method <= comparison->last_method; method++) {
        int row = method / 4;
        plot.area = alone ? (Rect){26, 44, 446, 210}
                          : (Rect){22 + method % 4 * 119, 44 + row * 117, 95, 93};
        draw_method(&plot, comparison, method);
    }
}
