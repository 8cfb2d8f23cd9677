#include "lab/comparison.h"

#include "formats/number.h"
#include "view/plot.h"
#include "view/text.h"

#include <math.h>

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
        char name[16];
        snprintf(name, sizeof name, "%d", rates[i]);
        comparison_add_pace(comparison, name, (Frames){.fps = rates[i]});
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

/* False if either made no jump. */
static bool outcome_error(const Outcome *outcome, const Outcome *truth, double *error) {
    *error = outcome->jump.height - truth->jump.height;
    return outcome->jumped && truth->jumped;
}

enum { BLOCK_HEIGHT, BLOCK_ERROR, BLOCK_AIR, BLOCK_EXIT, BLOCK_COUNT };

static Digits cell_text(const Comparison *comparison, const Outcome *outcome, int block) {
    Digits cell = {"-"};
    double error = 0;
    if (block == BLOCK_EXIT) {
        snprintf(cell.text, sizeof cell.text, "%s", outcome->finished ? "yes" : "no");
    } else if (block == BLOCK_HEIGHT && outcome->jumped) {
        snprintf(cell.text, sizeof cell.text, "%.2f", outcome->jump.height);
    } else if (block == BLOCK_ERROR && outcome_error(outcome, &comparison->truth, &error)) {
        snprintf(cell.text, sizeof cell.text, fabs(error) < 0.005 ? "0" : "%+.2f", error);
    } else if (block == BLOCK_AIR && outcome->jumped && outcome->jump.air_ns >= 0) {
        snprintf(cell.text, sizeof cell.text, "%.0f", ns_to_ms(outcome->jump.air_ns));
    }
    return cell;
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
                fprintf(file, " %9s",
                        cell_text(comparison, &comparison->outcomes[method][pace], block).text);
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
            double error = 0;
            bool has_error = outcome_error(outcome, &comparison->truth, &error);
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
