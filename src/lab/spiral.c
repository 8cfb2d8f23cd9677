#include "lab/spiral.h"

#include <math.h>

void spiral_measure(Spiral *spiral, Guard guard, double tick_cost_ms) {
    const ef_clock_def rules[GUARD_COUNT] = {{HUGE_VAL, 0}, {0.1, 0.1}, ef_clock_def_default()};
    ef_clock clock = ef_clock_make(rules[guard]);
    SpiralFrame frame = {0};
    for (spiral->count = 0; frame.end_ns < MILLISECONDS(SPIRAL_MS); spiral->count++) {
        frame.start_ns = frame.end_ns;
        ef_clock_begin_frame(&clock, frame.start_ns);
        for (frame.ticks = 0; ef_clock_next_tick(&clock, 1);) {
            frame.ticks++;
        }
        frame.game_ns += frame.ticks * EF_TICK_NS;
        frame.end_ns += ms_to_ns(SPIRAL_DRAW_MS + (double)frame.ticks * tick_cost_ms);
        spiral->frames[spiral->count] = frame;
    }
}
