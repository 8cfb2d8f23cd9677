/* The Time page: what four clocks make of the same frame times. */
#include "lab/pages.h"
#include "view/hero.h"
#include "view/plot.h"

#include <math.h>

enum {
    PLOT_TOP = 80,
    PLOT_HEIGHT = 56,
    RUNNERS_TOP = 158,
    RUNNER_PITCH = 20,
    TRACK_LEFT = 124,
    TRACK_WIDTH = 224
};

typedef struct Unit {
    const char *name;
    double seconds;
} Unit;

static Unit unit_for(double seconds) {
    if (fabs(seconds) >= 7200) {
        return fabs(seconds) >= 86400 ? (Unit){"days", 86400} : (Unit){"h", 3600};
    }
    return fabs(seconds) >= 2 ? (Unit){"s", 1} : (Unit){"ms", 0.001};
}

static const int64_t *frames_of(const TimePage *page, size_t *count) {
    bool captured = page->pattern == PATTERN_CAPTURE;
    *count = captured ? page->capture.count : PATTERN_FRAMES;
    return captured ? page->capture.frames_ns : page->pattern_ns;
}

static void line_up(TimePage *page) {
    page->clocks = page->lined_up;
    page->frame = 0;
    page->unplayed_ns = 0;
}

static void start(void *self, const Bench *bench) {
    TimePage *page = self;
    size_t count = 0;
    const int64_t *frames_ns = frames_of(page, &count);
    pattern_fill(page->pattern_ns, (Pattern)page->pattern, bench->def.seed);
    page->lined_up = clocks_make(bench->def.tuning.clock.stall_limit, page->scale);
    clocks_clamp_at(&page->lined_up, page->clamp_ms / 1000);
    line_up(page);
    chart_measure(&page->chart, page->clocks, frames_ns, count);
}

static void advance(void *self, int64_t delta_ns) {
    TimePage *page = self;
    size_t count = 0;
    const int64_t *frames_ns = frames_of(page, &count);
    page->unplayed_ns += delta_ns;
    for (; page->frame < count; page->frame++) {
        /* Nobody waits four days: a stall is shown for a second. */
        int64_t shown_ns = SDL_min(frames_ns[page->frame], EF_SECOND_NS);
        if (page->unplayed_ns < shown_ns) {
            return;
        }
        page->unplayed_ns -= shown_ns;
        clocks_frame(&page->clocks, frames_ns[page->frame]);
    }
    if (page->unplayed_ns > 3 * EF_SECOND_NS / 2) {
        line_up(page);
    }
}

static double frame_at(const Chart *chart, size_t count, int column) {
    return (column + 0.5) * (double)count / chart->count;
}

static void finish_plot(const TimePage *page, const Plot *plot) {
    double x = plot_point(plot, (Point){(double)page->frame, 0}).x;
    canvas_fill(plot->canvas, (Rect){x, PLOT_TOP, 0.5, PLOT_HEIGHT}, INK_CREAM);
    text_right(plot->canvas, plot->area.x + plot->area.width, PLOT_TOP + PLOT_HEIGHT + 9, INK_SLATE,
               "frame number; the white line is now");
}

static void draw_deltas(const TimePage *page, Canvas *canvas, size_t count) {
    const Chart *chart = &page->chart;
    double longest = 0.02;
    for (int i = 0; i < chart->count; i++) {
        longest = fmax(longest, chart->longest[i]);
    }
    Unit unit = unit_for(longest);
    Plot plot = {canvas,
                 {32, PLOT_TOP, 196, PLOT_HEIGHT},
                 {0, (double)count},
                 {0, 1.1 * longest / unit.seconds}};
    text_left(canvas, plot.area.x, PLOT_TOP - 12, INK_CREAM, "frame time, %s", unit.name);
    plot_axes(&plot, true);
    for (int i = 0; i < chart->count; i++) {
        Point top =
            plot_point(&plot, (Point){frame_at(chart, count, i), chart->longest[i] / unit.seconds});
        double width = fmax(1, plot.area.width / chart->count - 1);
        double height = fmax(0.5, PLOT_TOP + PLOT_HEIGHT - top.y);
        canvas_fill(canvas,
                    (Rect){top.x - width / 2, PLOT_TOP + PLOT_HEIGHT - height, width, height},
                    INK_TEAL);
    }
    finish_plot(page, &plot);
}

static void draw_leads(const TimePage *page, Canvas *canvas, size_t count) {
    const Chart *chart = &page->chart;
    Range range = {-0.005, 0.005};
    for (int i = 0; i < chart->count * CLOCK_COUNT; i++) {
        double lead = chart->lead[i % CLOCK_COUNT][i / CLOCK_COUNT];
        range = (Range){fmin(range.low, lead), fmax(range.high, lead)};
    }
    double margin = 0.1 * (range.high - range.low);
    Unit unit = unit_for(fmax(-range.low, range.high));
    Plot plot = {canvas,
                 {PAGE_RIGHT - 206, PLOT_TOP, 206, PLOT_HEIGHT},
                 {0, (double)count},
                 {(range.low - margin) / unit.seconds, (range.high + margin) / unit.seconds}};
    text_left(canvas, plot.area.x, PLOT_TOP - 12, INK_CREAM, "game time − real time, %s",
              unit.name);
    plot_axes(&plot, true);
    for (int pass = 0; pass < 2 * CLOCK_COUNT; pass++) {
        int clock = pass % CLOCK_COUNT;
        Point before = {0, 0};
        for (int i = 0; i < chart->count; i++) {
            Point at = {frame_at(chart, count, i), chart->lead[clock][i] / unit.seconds};
            /* Lines first. Markers take turns, so that equal clocks all show. */
            if (pass < CLOCK_COUNT) {
                plot_line(&plot, before, at, series_ink(clock));
            } else if (i % 40 == clock * 10 + 4) {
                plot_marker(&plot, at, clock);
            }
            before = at;
        }
    }
    finish_plot(page, &plot);
}

static void draw_name(const TimePage *page, Canvas *canvas, int row, double y) {
    static const char *const names[] = {"real time", "raw deltas", NULL, NULL, "smoothed over 30"};
    Ink ink = row == 0 ? INK_MIST : series_ink(row - 1);
    if (row - 1 == CLOCK_DROPPED) {
        text_left(canvas, PAGE_LEFT + 10, y, ink, "dropped over %g s ✓",
                  page->clocks.rules[CLOCK_DROPPED].stall_limit);
    } else if (row - 1 == CLOCK_CLAMPED) {
        text_left(canvas, PAGE_LEFT + 10, y, ink, "clamped at %g ms", page->clamp_ms);
    } else {
        text_left(canvas, PAGE_LEFT + 10, y, ink, "%s", names[row]);
    }
}

/* Row 0 is where real time says that a runner should be; the others are the clocks. */
static void draw_runner(const TimePage *page, Canvas *canvas, int row) {
    const Clocks *clocks = &page->clocks;
    double y = RUNNERS_TOP + row * RUNNER_PITCH;
    double seconds = row == 0 ? clocks->real : clocks->game[row - 1];
    double span = 5.2 * fmax(1, page->scale);
    double across = (seconds - floor(clocks->game[CLOCK_DROPPED] / span) * span) / span;
    draw_name(page, canvas, row, y + 4);
    canvas_fill(canvas, (Rect){TRACK_LEFT - 8, y + 17, TRACK_WIDTH + 16, 1},
                row == 0 ? INK_PLUM : INK_TEAL);
    if (across > 1) {
        text_right(canvas, TRACK_LEFT + TRACK_WIDTH + 8, y + 4, row == 0 ? INK_MIST : INK_RED,
                   "%s →", across > 2 && row > 0 ? "teleported" : "further on");
    } else {
        hero_draw(canvas, (Point){TRACK_LEFT + TRACK_WIDTH * fmax(across, 0), y + 17},
                  HERO_RUN + (int)fmod(seconds * 14, HERO_RUN_FRAMES), 1,
                  row == 0 ? HERO_MIST : HERO_SOLID);
    }
    if (row == 0) {
        text_right(canvas, 398, y + 4, INK_SLATE, "speed");
        text_right(canvas, PAGE_RIGHT, y + 4, INK_SLATE, "from real time");
        return;
    }
    double speed = clocks->speed[row - 1];
    double lead = seconds - clocks->real;
    series_marker(canvas, (Point){PAGE_LEFT + 3.5, y + 9.5}, row - 1);
    text_right(canvas, 398, y + 4, fabs(speed / page->scale - 1) < 0.005 ? INK_CREAM : INK_RED,
               speed < 1000 ? "×%.2f" : "×%.0f", speed);
    text_right(canvas, PAGE_RIGHT, y + 4, INK_CREAM, "%+.3f s", fabs(lead) < 5e-4 ? 0 : lead);
}

static void draw(const void *self, const Bench *bench, Canvas *canvas) {
    const TimePage *page = self;
    static const char *const advice[PATTERN_COUNT] = {
        "With even frames all four clocks agree, which is how timing bugs survive testing. Choose "
        "another pattern, and watch the runners part.",
        "Raw deltas add up to real time exactly. The smoothed runner's speed is wrong on nearly "
        "every frame: it moves by the average, not by what the frame took.",
        "A hitch is real time, and the first two runners simply catch up. A clamp below it loses "
        "the rest for good. The smoothed "
        "runner falls behind, then runs too fast for 30 frames.",
        "The laptop slept, and here keeping up with real time is the bug: raw and smoothed deltas "
        "teleport the runner. A clamp "
        "plays its length unseen. Dropping the stall goes on from the same spot.",
        "Your game's own frames. Where a bar stands out, see how far the smoothed clock strays, "
        "and whether the stall rule had to step in."};
    size_t count = 0;
    (void)bench;
    frames_of(page, &count);
    page_draw_advice(canvas, advice[page->pattern]);
    if (count == 0) {
        text_centre(
            canvas, SCREEN_WIDTH / 2.0, 124, INK_CREAM,
            "Drop a capture on this window, or start with " KEY("evenfall lab --frames FILE"));
        text_centre(
            canvas, SCREEN_WIDTH / 2.0, 138, INK_MIST,
            "PresentMon, CapFrameX, OCAT, FrameView, MangoHud, FRAPS, or one number of ms a line");
    } else {
        draw_deltas(page, canvas, count);
        draw_leads(page, canvas, count);
        for (int row = 0; row <= CLOCK_COUNT; row++) {
            draw_runner(page, canvas, row);
        }
    }
    if (count > 0 && page->pattern == PATTERN_CAPTURE) {
        Problem about = capture_describe(&page->capture);
        text_shorten(canvas, about.text, PAGE_RIGHT - PAGE_LEFT);
        text_left(canvas, PAGE_LEFT, PAGE_TOP + 14, INK_SLATE, "%s", about.text);
    }
}

const Slider clamp_slider = {"clamp", "ms", 20, 1000, 10};
const Slider scale_slider = {"time scale", "×", 0.05, 2, 0.05};

static void controls(void *self, Bench *bench, Ui *ui) {
    static const char *const names[PATTERN_COUNT] = {
        "steady 60 fps", "40–60 fps jitter", "a 400 ms hitch", "a four-day stall", "your capture"};
    TimePage *page = self;
    bench->stale |= ui_choice(ui, (Rect){PAGE_LEFT, PAGE_TOP, 170, 13}, "frames",
                              names[page->pattern], PATTERN_COUNT, &page->pattern);
    bench->stale |= ui_slider(ui, (Rect){184, PAGE_TOP, 162, 13}, clamp_slider, &page->clamp_ms);
    bench->stale |= ui_slider(ui, (Rect){354, PAGE_TOP, 120, 13}, scale_slider, &page->scale);
}

const Page time_page = {
    .name = "Time",
    .idea = "what to do with a long frame",
    /* clang-format off */
    .help = {
        VALUE("Raw") " deltas add up to real time, even when that is four days. "
        VALUE("Smoothing") " moves by the mean of 30 frames, so it is in the wrong place "
        "whenever frames are uneven.",

        "A " VALUE("clamp") " counts a frame for at most its limit, usually 50 to 100 ms. A "
        "longer frame loses " VALUE("frame − clamp") " for good, and a machine whose frames are "
        "all longer plays in slow motion.",

        "Evenfall's rule, marked ✓, plays a hitch in full and " VALUE("drops") " a frame over "
        "stall_limit whole. It can afford to, since a long frame is cut into 1 ms ticks and not "
        "taken as one step."},
    /* clang-format on */
    .keys = CONTROL_KEYS "Drop a capture on the window to load it",
    .start = start,
    .advance = advance,
    .controls = controls,
    .draw = draw};
