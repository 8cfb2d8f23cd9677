#include "sim/method.h"

const Method methods[METHOD_COUNT] = {
    {"steady", STEP_TICKS, EF_IMPROVED_EULER,
     "1 ms ticks, improved Euler, each input at its own time", "it is what the room outside has"},
    {"euler", STEP_DELTA, EF_EXPLICIT_EULER, "the frame's delta, position first", NULL},
    {"semi-implicit", STEP_DELTA, EF_SEMI_IMPLICIT_EULER, "the frame's delta, velocity first",
     NULL},
    {"verlet", STEP_DELTA, EF_VELOCITY_VERLET, "the frame's delta, velocity Verlet", NULL},
    {"rk4", STEP_DELTA, EF_RUNGE_KUTTA_4, "the frame's delta, Runge-Kutta 4", NULL},
    {"fixed-60", STEP_FIXED, EF_SEMI_IMPLICIT_EULER, "1/60 s from an accumulator, velocity first",
     "it is semi-implicit at 60 fps whatever the rate"},
    {"smoothed", STEP_SMOOTHED, EF_EXPLICIT_EULER, "the mean of the last 30 deltas, position first",
     "it is euler when frames are even"},
    {"per-frame", STEP_PER_FRAME, EF_EXPLICIT_EULER,
     "1/60 s a frame whatever it took, position first", NULL},
};

#define SIXTIETH_NS (1e9 / 60)

int64_t smoother_add(Smoother *smoother, int64_t delta_ns) {
    int64_t *oldest_ns = &smoother->deltas_ns[smoother->count++ % SMOOTHING_FRAMES];
    smoother->sum_ns += delta_ns - *oldest_ns;
    *oldest_ns = delta_ns;
    int64_t count = smoother->count < SMOOTHING_FRAMES ? smoother->count : SMOOTHING_FRAMES;
    return (smoother->sum_ns + count / 2) / count;
}

void stepper_use(Stepper *stepper, int method) {
    *stepper = (Stepper){.method = method, .fixed_steps = stepper->fixed_steps};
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

double stepper_fraction(const Stepper *stepper) {
    return (double)stepper->owed_ns / SIXTIETH_NS;
}
