/* --plot: the hero's height and travel against time, with every rate on the same axes. */
#include "view/plot.h"
#include "check/report.h"
#include "platform/file.h"
#include "view/text.h"

static Point plotted(const Rate *rate, const Sample *sample, Axis axis) {
    Point moved = minus(sample->at, rate->track.samples->at);
    return (Point){sample->time, axis == AXIS_X ? moved.x : -moved.y};
}

/* Fits the axes to where something moves. */
static void fit(Plot *plot, const Evidence *evidence, Axis axis) {
    Range time = {HUGE_VAL, -HUGE_VAL};
    Range place = {0, 0};
    for (const Rate *rate = evidence->rates; rate < evidence->rates + evidence->count; rate++) {
        for (const Sample *sample = rate->track.samples; sample < track_last(&rate->track);
             sample++) {
            Point point = plotted(rate, sample + 1, axis);
            if (point.y != plotted(rate, sample, axis).y) {
                time = (Range){fmin(time.low, sample->time), fmax(time.high, point.x)};
                place = (Range){fmin(place.low, point.y), fmax(place.high, point.y)};
            }
        }
    }
    const Track *any = &evidence->rates->track;
    bool moves = place.high > place.low;
    double margin = moves ? (place.high - place.low) / 16 : 1;
    plot->x = moves ? (Range){time.low - 0.05, time.high + 0.1}
                    : (Range){any->samples->time, track_last(any)->time + 0.1};
    plot->y = (Range){place.low - margin, place.high + margin};
}

static void draw_panel(Canvas *canvas, Rect area, const Evidence *evidence, Axis axis) {
    Plot plot = {.canvas = canvas, .area = area};
    fit(&plot, evidence, axis);
    plot_axes(&plot, true);
    text_left(canvas, area.x, area.y - LINE_HEIGHT - 2, INK_MIST, "%s in px, against seconds",
              axis == AXIS_X ? "travel" : "height");
    for (int i = evidence->count - 1; i >= 0; i--) {
        const Rate *rate = &evidence->rates[i];
        double marked = -HUGE_VAL;
        for (const Sample *sample = rate->track.samples; sample < track_last(&rate->track);
             sample++) {
            Point point = plotted(rate, sample, axis);
            plot_line(&plot, point, plotted(rate, sample + 1, axis), series_ink(i));
            if (plot_point(&plot, point).x >= marked + 11 + 3 * i) {
                plot_marker(&plot, point, i);
                marked = plot_point(&plot, point).x;
            }
        }
    }
}

static void draw(Canvas *canvas, const Examination *examination) {
    const Evidence *evidence = &examination->evidence;
    Problem title = {""};
    for (NoteKind kind = 0; kind < FIRST_WARNING; kind++) {
        if (*examination->notes.seen[kind].text) {
            problem_append(&title, "%s%s", *title.text ? ", " : "It depends on the frame rate: ",
                           advice[kind].name);
        }
    }
    canvas_fill(canvas, WHOLE_SCREEN, INK_NIGHT);
    text_left(canvas, 8, 5, *title.text ? INK_GOLD : INK_MINT, "%s",
              *title.text ? title.text : "The same at every frame rate");
    text_right(canvas, SCREEN_WIDTH - 8, 5, INK_SLATE, "evenfall check");
    double height = 196 - LINE_HEIGHT * (evidence->count > 4 ? 2 : 0);
    draw_panel(canvas, (Rect){32, 34, 202, height}, evidence, AXIS_Y);
    draw_panel(canvas, (Rect){270, 34, 202, height}, evidence, AXIS_X);
    for (int i = 0; i < evidence->count; i++) {
        const Rate *rate = &evidence->rates[i];
        int row = i / 2;
        Point at = {36 + 238 * (i % 2), 48 + height + LINE_HEIGHT * row};
        series_marker(canvas, (Point){at.x, at.y + 5}, i);
        text_left(canvas, at.x + 7, at.y, series_ink(i), "%.0f fps: rise %s, travel %s",
                  1 / rate->frame, figure(rate_rise(rate)).text, figure(rate_travel(rate)).text);
    }
}

static void write_png(FILE *file, const void *data) {
    const Png *png = data;
    fwrite(png->bytes, 1, png->size, file);
}

bool report_as_plot(const char *path, const Examination *examination, Problem *problem) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 2 * SCREEN_WIDTH, 2 * SCREEN_HEIGHT,
                                                          32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = surface ? SDL_CreateSoftwareRenderer(surface) : NULL;
    Canvas canvas = {0};
    Png png = {0};
    if (renderer && art_load(&canvas.art, asset_path("").text, (Hour){0})) {
        canvas_attach(&canvas, renderer);
        if (canvas_begin(&canvas)) {
            draw(&canvas, examination);
            canvas_end(&canvas);
            png = canvas_make_png(&canvas);
        }
    }
    bool saved = png.size > 0
                     ? file_replace(path, write_png, &png, problem)
                     : FAIL(problem, "cannot draw the plot (%s); " ASSET_ADVICE, SDL_GetError());
    SDL_free(png.bytes);
    art_free(&canvas.art);
    if (renderer) {
        SDL_DestroyRenderer(renderer);
    }
    SDL_FreeSurface(surface);
    return saved;
}
