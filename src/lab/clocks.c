#include "lab/clocks.h"

#include <math.h>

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

Clocks clocks_make(double stall_limit, double scale) {
    ef_clock_def no_rule = {.stall_limit = HUGE_VAL};
    return (Clocks){.rules = {no_rule, {stall_limit, 0}, {stall_limit, stall_limit}, no_rule},
                    .scale = scale,
                    .speed = {scale, scale, scale, scale}};
}

void clocks_clamp_at(Clocks *clocks, double limit) {
    clocks->rules[CLOCK_CLAMPED] = (ef_clock_def){limit, limit};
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
