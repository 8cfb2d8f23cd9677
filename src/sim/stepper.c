#include "sim/method.h"

#define AS_ROW(id, ...) {__VA_ARGS__},
const Method methods[METHOD_COUNT] = {METHODS(AS_ROW)};

int64_t smoother_add(Smoother *smoother, int64_t delta_ns) {
    int64_t *oldest_ns = &smoother->deltas_ns[smoother->count++ % SMOOTHING_FRAMES];
    smoother->sum_ns += delta_ns - *oldest_ns;
    *oldest_ns = delta_ns;
    int64_t count = smoother->count < SMOOTHING_FRAMES ? smoother->count : SMOOTHING_FRAMES;
    return (smoother->sum_ns + count / 2) / count;
}

void stepper_add_delta(Stepper *stepper, int64_t delta_ns, double scale) {
    Stepping stepping = stepper_stepping(stepper);
    if (stepping == STEP_SMOOTHED) {
        delta_ns = smoother_add(&stepper->smoother, delta_ns);
    }
    stepper->owed_ns +=
        nearest((stepping == STEP_PER_FRAME ? SIXTIETH_NS : (double)delta_ns) * scale);
}

int64_t stepper_next(Stepper *stepper) {
    int64_t dt_ns = stepper->owed_ns;
    if (stepper_stepping(stepper) == STEP_FIXED) {
        /* Rounded as a sum, so that sixty steps make one second exactly. */
        dt_ns = nearest((double)(stepper->fixed_steps + 1) * SIXTIETH_NS) -
                nearest((double)stepper->fixed_steps * SIXTIETH_NS);
        if (dt_ns > stepper->owed_ns) {
            return 0;
        }
        stepper->fixed_steps++;
    }
    stepper->owed_ns -= dt_ns;
    return dt_ns;
}
