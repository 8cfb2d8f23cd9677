#include "lab/comparison.h"

#include <stdio.h>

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

static void arc_add(Arc *arc, Point sample) {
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
    Arc *arc = &outcome->arc;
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

bool outcome_error(const Outcome *outcome, const Outcome *truth, double *error) {
    *error = outcome->jump.height - truth->jump.height;
    return outcome->jumped && truth->jumped;
}
