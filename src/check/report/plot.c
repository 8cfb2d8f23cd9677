/* --plot: a frame of the game with the thing boxed, beside its paths at each rate. */
#include "view/plot.h"
#include "check/report/report.h"
#include "platform/file.h"
#include "view/text.h"

#include <math.h>

static const Rect frame_area = {8, 34, 216, 162};
static const Rect graph_area = {262, 34, 210, 150};

const Graph *plotted_graph(const Verdict *verdict) {
    if (verdict_depends(verdict)) {
        return &verdict->findings->graph;
    }
    const Graph *graph = &verdict->hero_graphs[verdict->has_rise ? CHANNEL_Y : CHANNEL_X];
    return graph->count > 0 ? graph : NULL;
}

static void draw_frame(Canvas *canvas, const Graph *graph, const Snapshot *snapshot, double fps) {
    double scale = fmin(frame_area.width / snapshot->width, frame_area.height / snapshot->height);
    Rect area = {frame_area.x, frame_area.y, floor(scale * snapshot->width),
                 floor(scale * snapshot->height)};
    area.x += floor((frame_area.width - area.width) / 2);
    int width = (int)(area.width * canvas->scale);
    int height = (int)(area.height * canvas->scale);
    Uint32 *corner = canvas->pixels.first + (int)(area.y * canvas->scale) * canvas->pixels.stride +
                     (int)(area.x * canvas->scale);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            corner[y * canvas->pixels.stride + x] =
                0xff000000 | snapshot->pixels[y * snapshot->height / height * snapshot->width +
                                              x * snapshot->width / width];
        }
    }
    canvas_outline(canvas, (Rect){area.x - 1, area.y - 1, area.width + 2, area.height + 2},
                   INK_SLATE);
    text_left(canvas, area.x, area.y - LINE_HEIGHT - 2, INK_MIST, "at %.0f fps, %.1f s in", fps,
              graph->time);
    const Thing *thing = &graph->thing;
    if (thing->view_width == 0 || thing->width == 0) {
        return;
    }
    /* A view of another shape than the window's is shown whole, in its middle. */
    double zoom = fmin(area.width / thing->view_width, area.height / thing->view_height);
    Rect box = {area.x + area.width / 2 + zoom * ((double)thing->x - thing->view_width / 2.0),
                area.y + area.height / 2 + zoom * ((double)thing->y - thing->view_height / 2.0),
                zoom * (double)thing->width, zoom * (double)thing->height};
    canvas_clip(canvas, area);
    for (int margin = 2; margin <= 4; margin++) {
        canvas_outline(
            canvas,
            (Rect){box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin},
            margin == 3 ? INK_GOLD : INK_NIGHT);
    }
    canvas_unclip(canvas);
}

static bool is_height(const Graph *graph) {
    return graph->aspect == ASPECT_LENGTH &&
           (graph->channel == CHANNEL_Y || graph->channel == CHANNEL_SCREEN_Y) &&
           graph->thing.medium != MEDIUM_PRINTED;
}

Point graph_point(const Graph *graph, const Curve *curve, int i) {
    return (Point){curve->points[i].x, is_height(graph) ? -curve->points[i].y : curve->points[i].y};
}

const char *graph_title(const Graph *graph) {
    static const char *const channels[CHANNEL_COUNT] = {
        "travel in px", "height in px",         "width in px",     "size in px",
        "angle",        "px across the screen", "px up the screen"};
    if (graph->aspect == ASPECT_LENGTH) {
        return channels[graph->channel];
    }
    if (graph->aspect == ASPECT_SPEED) {
        return "mean travel in px";
    }
    return graph->aspect == ASPECT_PACE || graph->aspect == ASPECT_DELAY ? "changes so far"
                                                                         : "number in view";
}

static void draw_curves(Canvas *canvas, const Graph *graph, Rect area) {
    Plot plot = {canvas, area, {HUGE_VAL, -HUGE_VAL}, {0, 0}};
    for (const Curve *curve = graph->curves; curve < graph->curves + graph->count; curve++) {
        for (int i = 0; i < curve->count; i++) {
            Point point = graph_point(graph, curve, i);
            plot.x = (Range){fmin(plot.x.low, point.x), fmax(plot.x.high, point.x + 0.01)};
            plot.y = (Range){fmin(plot.y.low, point.y), fmax(plot.y.high, point.y)};
        }
    }
    if (!isfinite(plot.x.low)) {
        return;
    }
    double margin = plot.y.high > plot.y.low ? (plot.y.high - plot.y.low) / 16 : 1;
    plot.y = (Range){plot.y.low - margin, plot.y.high + margin};
    plot_axes(&plot, true);
    text_left(canvas, area.x, area.y - LINE_HEIGHT - 2, INK_MIST, "%s, against seconds",
              graph_title(graph));
    for (int series = graph->count - 1; series >= 0; series--) {
        const Curve *curve = &graph->curves[series];
        double marked = -HUGE_VAL;
        for (int i = 0; i + 1 < curve->count; i++) {
            Point point = graph_point(graph, curve, i);
            plot_line(&plot, point, graph_point(graph, curve, i + 1), series_ink(series));
            if (plot_point(&plot, point).x >= marked + 11 + 3 * series) {
                plot_marker(&plot, point, series);
                marked = plot_point(&plot, point).x;
            }
        }
    }
}

static void draw(Canvas *canvas, const Verdict *verdict, const Snapshot *snapshot) {
    const Graph *graph = plotted_graph(verdict);
    bool depends = verdict_depends(verdict);
    bool is_named = depends && verdict->findings->kind != KIND_OTHER;
    canvas_fill(canvas, WHOLE_SCREEN, INK_NIGHT);
    text_left(canvas, 8, 5, depends ? INK_GOLD : INK_MINT, "%s%s%s", headline(verdict).text,
              is_named ? ": " : "", is_named ? advice[verdict->findings->kind].name : "");
    text_right(canvas, SCREEN_WIDTH - 8, 5, INK_SLATE, "evenfall check");
    Phrase caption = {""};
    if (depends) {
        caption = what_was_seen(verdict->findings);
    } else if (graph) {
        phrase_add(
            &caption,
            "The hero, %s. Its paths differ by no more than a key that is seen a frame late.",
            verdict->hero.text);
    }
    text_wrapped(canvas, (Rect){8, 228, SCREEN_WIDTH - 16, 4 * LINE_HEIGHT}, INK_CREAM,
                 caption.text);
    if (!graph) {
        return;
    }
    if (snapshot) {
        draw_frame(canvas, graph, snapshot, verdict->rates[verdict->base].reached_fps);
    }
    draw_curves(canvas, graph, graph_area);
    for (int i = 0; i < graph->count; i++) {
        Point at = {SCREEN_WIDTH - 8 - 52 * (graph->count - i), 206};
        series_marker(canvas, (Point){at.x + 4, at.y + 5}, i);
        text_left(canvas, at.x + 11, at.y, series_ink(i), "%.0f fps", graph->curves[i].fps);
    }
}

bool report_as_plot(const char *path, const Verdict *verdict, const Snapshot *snapshot,
                    Problem *problem) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 2 * SCREEN_WIDTH, 2 * SCREEN_HEIGHT,
                                                          32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = surface ? SDL_CreateSoftwareRenderer(surface) : NULL;
    Canvas canvas = {0};
    Png png = {0};
    if (renderer && art_load(&canvas.art, asset_path("").text, (Hour){0})) {
        canvas_attach(&canvas, renderer);
        if (canvas_begin(&canvas)) {
            draw(&canvas, verdict, snapshot);
            canvas_end(&canvas);
            png = canvas_make_png(&canvas);
        }
    }
    bool saved = png.size > 0
                     ? file_replace(path, png_write, &png, problem)
                     : FAIL(problem, "cannot draw the plot (%s); " ASSET_ADVICE, SDL_GetError());
    SDL_free(png.bytes);
    art_free(&canvas.art);
    if (renderer) {
        SDL_DestroyRenderer(renderer);
    }
    SDL_FreeSurface(surface);
    return saved;
}
