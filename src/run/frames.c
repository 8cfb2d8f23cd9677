#include "run/frames.h"

int64_t frames_peek(const Frames *frames) {
    if (frames->list_ns) {
        /* A list with a very long frame soon makes this wrap round, which the clock allows. */
        int64_t delta_ns = frames->list_ns[(uint64_t)frames->index % frames->list_count];
        return (int64_t)((uint64_t)frames->end_ns + (uint64_t)delta_ns);
    }
    return (int64_t)((double)(frames->index + 1) * 1e9 / frames->fps + 0.5);
}

int64_t frames_next(Frames *frames) {
    frames->end_ns = frames_peek(frames);
    frames->index++;
    return frames->end_ns;
}

double frames_mean_play_ns(const Frames *frames, ef_clock_def def) {
    Frames copy = *frames;
    size_t count = frames->list_ns ? frames->list_count : 3;
    ef_clock clock = ef_clock_make(def);
    ef_clock_begin_frame(&clock, copy.end_ns);
    for (size_t i = 0; i < count; i++) {
        ef_clock_begin_frame(&clock, frames_next(&copy));
    }
    return (double)clock.play_ns / (double)count;
}

int64_t erratic_frame_ns(ef_rng *rng, double lowest_fps, double highest_fps) {
    return ef_seconds_to_ns(1 / ef_rng_between(rng, lowest_fps, highest_fps));
}
