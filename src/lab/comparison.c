#include "lab/comparison.h"

#include "formats/text.h"
#include "view/plot.h"
#include "view/text.h"

void comparison_add_pace(Comparison *comparison, const char *name, Frames frames) {
    for (int i = 0; i < comparison->pace_count; i++) {
        if (!frames.list_ns && comparison->paces[i].frames.fps == frames.fps) {
            return;
        }
    }
    ComparedPace *pace = &comparison->paces[comparison->pace_count++];
    snprintf(pace->name, sizeof pace->name, "%s", name);
    pace->frames = frames;
}

void comparison_start(Comparison *comparison, uint64_t seed) {
    static const int rates[] = {10, 15, 30, 60, 144, 240};
    comparison->last_method = METHOD_COUNT - 1;
    for (int i = 0; i < COUNT(rates); i++) {
        comparison_add_pace(comparison, number_plain(rates[i]).text, (Frames){.fps = rates[i]});
    }
    ef_rng rng = {seed};
    for (int i = 0; i < COUNT(comparison->erratic_ns); i++) {
        comparison->erratic_ns[i] = erratic_frame_ns(&rng, ERRATIC_LOWEST_FPS, ERRATIC_HIGHEST_FPS);
    }
    comparison_add_pace(
        comparison, "erratic",
        (Frames){.list_ns = comparison->erratic_ns, .list_count = COUNT(comparison->erratic_ns)});
}

static void arc_add(SampledArc *arc, Point sample) {
    if (arc->count == MAX_ARC_SAMPLES) {
        arc->count /= 2;
        arc->stride *= 2;
        for (size_t i = 0; i < MAX_ARC_SAMPLES / 2; i++) {
            arc->samples[i] = arc->samples[2 * i];
        }
    }
    if (arc->frames++ % arc->stride == 0) {
        arc->samples[arc->count++] = sample;
    }
}

void outcome_watch(Outcome *outcome, const Run *run) {
    outcome->finished = run->sim.world.finished;
    outcome->deaths = sim_deaths(&run->sim);
    outcome->jumped = run->jumps.count > 0;
    SampledArc *arc = &outcome->arc;
    if (!outcome->jumped || arc->ended) {
        return;
    }
    const JumpRecord *jump = &run->jumps.first[0];
    outcome->jump = *jump;
    if (arc->count == 0) {
        arc->stride = 1;
        arc_add(arc, (Point){0, 0});
    }
    arc->ended = run->jumps.count > 1 || !run->jumps.in_air;
    if (run->jumps.count == 1) {
        int64_t since_ns = jump->air_ns < 0 ? run->clock.play_ns - jump->start_ns : jump->air_ns;
        arc_add(arc, (Point){ef_ns_to_seconds(since_ns), jump->start.y - run_pose(run).feet.y});
    }
}

enum { BLOCK_HEIGHT, BLOCK_ERROR, BLOCK_AIR, BLOCK_EXIT, BLOCK_COUNT };

static Phrase cell_text(const Outcome *outcome, const Outcome *truth, int block) {
    double error = outcome->jump.height - truth->jump.height;
    if (block == BLOCK_EXIT) {
        return phrase(outcome->finished ? "yes" : "no");
    }
    if (!outcome->jumped || (block == BLOCK_ERROR && !truth->jumped) ||
        (block == BLOCK_AIR && outcome->jump.air_ns < 0)) {
        return phrase("-");
    }
    return block == BLOCK_HEIGHT ? phrase("%.2f", outcome->jump.height)
           : block == BLOCK_AIR  ? phrase("%.0f", ns_to_ms(outcome->jump.air_ns))
                                 : phrase(fabs(error) < 0.005 ? "0" : "%+.2f", error);
}

void compare_write_table(FILE *file, const Comparison *comparison) {
    static const char *const titles[BLOCK_COUNT] = {"height, px", "error, px", "air time, ms",
                                                    "reached exit"};
    for (int block = 0; block < BLOCK_COUNT; block++) {
        fprintf(file, "%s%-13s", block > 0 ? "\n" : "", titles[block]);
        for (int pace = 0; pace < comparison->pace_count; pace++) {
            const ComparedPace *compared = &comparison->paces[pace];
            fprintf(file, compared->frames.list_ns ? " %9s" : " %5s fps", compared->name);
        }
        for (int method = comparison->first_method; method <= comparison->last_method; method++) {
            fprintf(file, "\n%-13s", methods[method].name);
            for (int pace = 0; pace < comparison->pace_count; pace++) {
                const Outcome *outcome = &comparison->outcomes[method][pace];
                fprintf(file, " %9s", cell_text(outcome, &comparison->truth, block).text);
            }
        }
        fputc('\n', file);
    }
    fputs("\nFigures are for the first jump, and errors are from steady's. "
          "A - is no jump, or no landing.\n",
          file);
}

static Digits optional(bool known, double value) {
    return known ? number_plain(value) : (Digits){""};
}

void compare_write_csv(FILE *file, const Comparison *comparison) {
    fputs("method,pace,fps,height,error,rise_ms,air_ms,deaths,finished\n", file);
    for (int method = comparison->first_method; method <= comparison->last_method; method++) {
        for (int pace = 0; pace < comparison->pace_count; pace++) {
            const Outcome *outcome = &comparison->outcomes[method][pace];
            const JumpRecord *jump = &outcome->jump;
            double fps = comparison->paces[pace].frames.fps;
            double error = jump->height - comparison->truth.jump.height;
            bool has_error = outcome->jumped && comparison->truth.jumped;
            fprintf(file, "%s,%s,%s,%s,%s,%s,%s,%d,%s\n", methods[method].name,
                    comparison->paces[pace].name, optional(fps > 0, fps).text,
                    optional(outcome->jumped, jump->height).text, optional(has_error, error).text,
                    optional(outcome->jumped, ns_to_ms(jump->rise_ns)).text,
                    optional(outcome->jumped && jump->air_ns >= 0, ns_to_ms(jump->air_ns)).text,
                    outcome->deaths, outcome->finished ? "true" : "false");
        }
    }
}

static void draw_arc(const Plot *plot, const SampledArc *arc, int series) {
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
    Range tops = NO_RANGE;
    plot_axes(plot, true);
    canvas_dashes(canvas, area.x, area.x + area.width,
                  plot_point(plot, (Point){0, comparison->truth.jump.height}).y, INK_SLATE);
    for (int pace = comparison->pace_count - 1; pace >= 0; pace--) {
        const Outcome *outcome = &comparison->outcomes[method][pace];
        draw_arc(plot, &outcome->arc, pace);
        tops = widened(tops, outcome->jump.height);
    }
    text_left(canvas, area.x, area.y - 12, INK_GOLD, "%s", methods[method].name);
    text_right(canvas, area.x + area.width - 1, area.y, INK_CREAM, "%s%.1f px",
               tops.high - tops.low < 0.05 ? "" : phrase("%.1f to ", tops.low).text, tops.high);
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
