#include "lab/taps.h"

#include "lab/curves.h"

#include <math.h>

int64_t frame_start_ns(int64_t frame, double fps) {
    return llround((double)frame * 1e9 / fps);
}

int64_t frame_holding(int64_t time_ns, double fps) {
    int64_t frame = llround(ef_ns_to_seconds(time_ns) * fps);
    return frame_start_ns(frame, fps) < time_ns ? frame : frame - 1;
}

/* What is read at the end of a frame counts for the whole of that frame's step. */
static int64_t heard_ns(Reading reading, int64_t time_ns, double fps) {
    bool as_it_is = reading == READ_STAMPS || time_ns == STILL_DOWN;
    return as_it_is ? time_ns : frame_start_ns(frame_holding(time_ns, fps), fps);
}

void hop_measure(Hop *hop, Reading reading, Press press, double fps, const ef_jump_def *def) {
    Press heard = {heard_ns(reading, press.down_ns, fps), heard_ns(reading, press.up_ns, fps)};
    int64_t sample_ticks = 1 + (int64_t)(1000 * true_air_time(def) / (HOP_SAMPLES - 2));
    *hop = (Hop){.lost = reading == READ_POLLING && heard.up_ns == heard.down_ns,
                 .heard = heard,
                 .sample_ns = sample_ticks * EF_TICK_NS};
    ef_jump jump = {0};
    double up = 0;
    for (int64_t tick = 0; !hop->lost && up >= 0 && tick / sample_ticks < HOP_SAMPLES; tick++) {
        if (tick % sample_ticks == 0) {
            hop->path[tick / sample_ticks] = up;
        }
        int64_t middle_ns = heard.down_ns + tick * EF_TICK_NS + EF_TICK_NS / 2;
        ef_controls controls = {.jump_pressed = tick == 0, .jump_held = middle_ns < heard.up_ns};
        up -= ef_jump_step(&jump, def, controls, tick == 0, EF_TICK_NS);
        hop->height = fmax(hop->height, up);
        hop->air_ns += EF_TICK_NS;
    }
}
