/* The Time page: what four clocks make of the same frame times. */
#include "lab/pages.h"
#include "view/scenery.h"

void pattern_fill(int64_t frames_ns[PATTERN_FRAMES], Pattern pattern, uint64_t seed) {
    ef_rng rng = {seed};
    Frames sixty = {.fps = 60};
    for (int i = 0; i < PATTERN_FRAMES; i++) {
        int64_t start_ns = sixty.end_ns;
        frames_ns[i] = pattern == PATTERN_JITTER ? erratic_frame_ns(&rng, 40, 60)
                                                 : frames_next(&sixty) - start_ns;
    }
    if (pattern == PATTERN_HITCH || pattern == PATTERN_STALL) {
        frames_ns[PATTERN_EVENT_FRAME] = pattern == PATTERN_HITCH ? HITCH_NS : FOUR_DAYS_NS;
    }
}

Clocks clocks_make(double stall_limit, double clamp_limit, double scale) {
    ef_clock_def no_rule = {.stall_limit = HUGE_VAL};
    return (Clocks){.rules = {no_rule, {stall_limit, 0}, {clamp_limit, clamp_limit}, no_rule},
                    .scale = scale,
                    .speed = {scale, scale, scale, scale}};
}

void clocks_frame(Clocks *clocks, int64_t delta_ns) {
    double delta = ef_ns_to_seconds(delta_ns);
    clocks->real += delta;
    for (int i = 0; i < CLOCK_COUNT; i++) {
        /* A new clock for each frame, as years of stalls would overflow one that has no rule. */
        ef_clock clock = ef_clock_make(clocks->rules[i]);
        ef_clock_begin_frame(&clock, 0);
        ef_clock_begin_frame(&clock, delta_ns);
        int64_t counted_ns =
            i == CLOCK_SMOOTHED ? smoother_add(&clocks->smoother, clock.play_ns) : clock.play_ns;
        double gained = ef_ns_to_seconds(counted_ns) * clocks->scale;
        clocks->game[i] += gained;
        clocks->speed[i] = delta_ns > 0 ? gained / delta : clocks->speed[i];
    }
}

void chart_measure(Chart *chart, Clocks clocks, const int64_t *frames_ns, size_t count) {
    *chart = (Chart){.count = count < CHART_COLUMNS ? (int)count : CHART_COLUMNS};
    for (size_t frame = 0; frame < count; frame++) {
        size_t column = frame * (size_t)chart->count / count;
        clocks_frame(&clocks, frames_ns[frame]);
        chart->longest[column] = fmax(chart->longest[column], ef_ns_to_seconds(frames_ns[frame]));
        for (int i = 0; i < CLOCK_COUNT; i++) {
            double lead = clocks.game[i] - clocks.real;
            if (fabs(lead) > fabs(chart->lead[i][column])) {
                chart->lead[i][column] = lead;
            }
        }
    }
}

enum { PLOT_TOP = 80, PLOT_HEIGHT = 56, RUNNERS_TOP = 158, RUNNER_PITCH = 19 };
enum { TRACK_LEFT = 124, TRACK_WIDTH = 224 };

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

void played_choose(Played *played, const Bench *bench) {
    double choice = bench->values[CONTROL_FRAMES];
    if (choice >= PATTERN_CAPTURE) {
        played->capture = bench->capture;
        capture_choose(&played->capture, (size_t)choice - PATTERN_CAPTURE);
    } else {
        pattern_fill(played->pattern_ns, (Pattern)choice, bench->def.seed);
        played->capture = (Capture){.frames_ns = played->pattern_ns, .count = PATTERN_FRAMES};
    }
}

void played_describe(const Played *played, Ui *ui) {
    Capture capture = played->capture;
    bool doubtful = *capture.warning.text;
    capture.stream[0] = '\0'; /* the control names it */
    if (capture.format) {
        Phrase about =
            doubtful ? phrase("Warning: %s", capture.warning.text) : capture_describe(&capture);
        text_shorten(ui->canvas, about.text, PAGE_RIGHT - PAGE_LEFT);
        page_note(ui, PAGE_LEFT, PAGE_TOP + 14, "%s", about.text)->ink =
            doubtful ? INK_RED : INK_SLATE;
    }
}

static void start(void *self, const Bench *bench) {
    TimePage *page = self;
    played_choose(&page->played, bench);
    page->lined_up = clocks_make(bench->def.tuning.clock.stall_limit,
                                 bench->values[CONTROL_CLAMP] / 1000, bench->values[CONTROL_SCALE]);
    page->clocks = page->lined_up;
    chart_measure(&page->chart, page->clocks, page->played.capture.frames_ns,
                  page->played.capture.count);
}

static void advance(void *self, int64_t delta_ns) {
    TimePage *page = self;
    page->unplayed_ns += delta_ns;
    for (; page->frame < page->played.capture.count; page->frame++) {
        /* Nobody waits four days: a stall is shown for a second. */
        int64_t shown_ns = SDL_min(page->played.capture.frames_ns[page->frame], EF_SECOND_NS);
        if (page->unplayed_ns < shown_ns) {
            return;
        }
        page->unplayed_ns -= shown_ns;
        clocks_frame(&page->clocks, page->played.capture.frames_ns[page->frame]);
    }
    if (page->unplayed_ns > 3 * EF_SECOND_NS / 2) {
        page->clocks = page->lined_up;
        page->frame = 0;
        page->unplayed_ns = 0;
    }
}

static double frame_at(const Plot *plot, const Chart *chart, int column) {
    return (column + 0.5) * plot->x.high / chart->count;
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
    Plot plot = {canvas, {32, PLOT_TOP, 196, PLOT_HEIGHT}, .x = {0, (double)count}};
    plot.y = (Range){0, 1.1 * longest / unit.seconds};
    text_left(canvas, plot.area.x, PLOT_TOP - 12, INK_CREAM, "frame time, %s", unit.name);
    plot_axes(&plot, true);
    for (int i = 0; i < chart->count; i++) {
        Point top =
            plot_point(&plot, (Point){frame_at(&plot, chart, i), chart->longest[i] / unit.seconds});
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
        range = widened(range, chart->lead[i % CLOCK_COUNT][i / CLOCK_COUNT]);
    }
    double margin = 0.1 * (range.high - range.low);
    Unit unit = unit_for(fmax(-range.low, range.high));
    Plot plot = {canvas, {PAGE_RIGHT - 206, PLOT_TOP, 206, PLOT_HEIGHT}, .x = {0, (double)count}};
    plot.y = (Range){(range.low - margin) / unit.seconds, (range.high + margin) / unit.seconds};
    text_left(canvas, plot.area.x, PLOT_TOP - 12, INK_CREAM, "game time − real time, %s",
              unit.name);
    plot_axes(&plot, true);
    for (int pass = 0; pass < 2 * CLOCK_COUNT; pass++) {
        int clock = pass % CLOCK_COUNT;
        Point before = {0, 0};
        for (int i = 0; i < chart->count; i++) {
            Point at = {frame_at(&plot, chart, i), chart->lead[clock][i] / unit.seconds};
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

static Phrase clock_name(const Clocks *clocks, int clock) {
    double limit = clocks->rules[clock].stall_limit;
    return clock == CLOCK_DROPPED ? phrase("dropped over %g s ✓", limit)
           : clock == CLOCK_CLAMPED
               ? phrase("clamped at %g ms", 1000 * limit)
               : phrase(clock == CLOCK_RAW ? "raw frame times" : "smoothed over 30");
}

/* Row 0 is where real time says that a runner should be; the others are the clocks. */
static void draw_runner(const TimePage *page, Canvas *canvas, int row) {
    const Clocks *clocks = &page->clocks;
    double y = RUNNERS_TOP + row * RUNNER_PITCH;
    double seconds = row == 0 ? clocks->real : clocks->game[row - 1];
    double span = 5.2 * fmax(1, clocks->scale);
    double across = (seconds - floor(clocks->game[CLOCK_DROPPED] / span) * span) / span;
    text_left(canvas, PAGE_LEFT + 10, y + 4, row == 0 ? INK_MIST : series_ink(row - 1), "%s",
              row == 0 ? "real time" : clock_name(clocks, row - 1).text);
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
    text_right(canvas, 398, y + 4, fabs(speed / clocks->scale - 1) < 0.005 ? INK_CREAM : INK_RED,
               speed < 1000 ? "×%.2f" : "×%.0f", speed);
    text_right(canvas, PAGE_RIGHT, y + 4, INK_CREAM, "%+.3f s", fabs(lead) < 5e-4 ? 0 : lead);
}

static void draw(const void *self, const Bench *bench, Canvas *canvas) {
    const TimePage *page = self;
    (void)bench;
    draw_deltas(page, canvas, page->played.capture.count);
    draw_leads(page, canvas, page->played.capture.count);
    for (int row = 0; row <= CLOCK_COUNT; row++) {
        draw_runner(page, canvas, row);
    }
}

static void describe(const void *self, const Bench *bench, Ui *ui) {
    const Clocks *clocks = &((const TimePage *)self)->clocks;
    static const char *const advice[] = {
        "A clock turns frame times into game time. With even frames these four agree, which is how "
        "timing bugs survive testing. Choose other frames, and watch the runners part.",
        "Raw frame times add up to real time exactly. The smoothed runner moves by the mean of 30 "
        "frames, not by what the frame took, so its speed is wrong on nearly every one.",
        "A hitch is one long frame, and the first two clocks simply catch up. A clamp counts only "
        "so much of a frame, and loses the rest. Smoothing uses the mean of 30 frames: it falls "
        "behind, then rushes.",
        "A stall is a frame far too long to play: the laptop slept. Raw and smoothed times "
        "teleport the runner. A clamp plays its own length unseen. Dropping the stall goes on from "
        "the same spot.",
        "Your game's own frames. Where a bar stands out, see how far the smoothed clock strays, "
        "what a clamp loses, and whether any frame was long enough to be dropped."};
    int pattern = (int)fmin(bench->values[CONTROL_FRAMES], PATTERN_CAPTURE);
    page_advise(ui, advice[pattern]);
    ui_words(ui, "cells", "clock\tspeed\tahead, s");
    for (int i = 0; i < CLOCK_COUNT; i++) {
        double lead = clocks->game[i] - clocks->real;
        ui_words(ui, "cells", "%s\t×%.2f\t%+.3f", clock_name(clocks, i).text, clocks->speed[i],
                 fabs(lead) < 5e-4 ? 0 : lead);
    }
    played_describe(&((const TimePage *)self)->played, ui);
}

/* clang-format off */
const Page time_page = {
    "Time", "what to do with a long frame",
    {VALUE("Raw") " frame times add up to real time, even when that is four days. "
     VALUE("Smoothing") " moves by the mean of 30 frames, so it is in the wrong place "
     "whenever frames are uneven.",
     "A " VALUE("clamp") " counts a frame for at most its limit, usually 50 to 100 ms. A "
     "longer frame loses " VALUE("frame − clamp") " for good, and a machine whose frames are "
     "all longer plays in slow motion.",
     "Evenfall's rule, marked ✓, plays a hitch in full and " VALUE("drops") " a frame over "
     "1 s whole. It can afford to, since a long frame is cut into steps of 1 ms and not "
     "taken as one."},
    .start = start, .advance = advance, .describe = describe, .draw = draw};
