#include "game/method.h"

const Method methods[METHOD_COUNT] = {
    {"steady",
     STEP_TICKS,
     EF_IMPROVED_EULER,
     "1 ms ticks, improved Euler, each input at its own time",
     {"for each 1 ms tick: apply_inputs();", "    y += (v + g * dt / 2) * dt;",
      "    v += g * dt;"}},
    {"euler",
     STEP_DELTA,
     EF_EXPLICIT_EULER,
     "the frame's delta, position first",
     {"dt = frame_delta;", "y += v * dt;", "v += g * dt;"}},
    {"semi-implicit",
     STEP_DELTA,
     EF_SEMI_IMPLICIT_EULER,
     "the frame's delta, velocity first",
     {"dt = frame_delta;", "v += g * dt;", "y += v * dt;"}},
    {"verlet",
     STEP_DELTA,
     EF_VELOCITY_VERLET,
     "the frame's delta, velocity Verlet",
     {"dt = frame_delta;", "y += v * dt + g * dt * dt / 2;", "v += (g + g_next) / 2 * dt;"}},
    {"rk4",
     STEP_DELTA,
     EF_RUNGE_KUTTA_4,
     "the frame's delta, Runge-Kutta 4",
     {"dt = frame_delta;", "y += (v1 + 2*v2 + 2*v3 + v4) / 6 * dt;",
      "v += (g1 + 2*g2 + 2*g3 + g4) / 6 * dt;"}},
    {"fixed-60",
     STEP_FIXED,
     EF_SEMI_IMPLICIT_EULER,
     "1/60 s from an accumulator, velocity first",
     {"for (acc += delta; acc >= dt; acc -= dt)", "    v += g * dt;   // dt = 1/60",
      "    y += v * dt;"}},
    {"smoothed",
     STEP_SMOOTHED,
     EF_EXPLICIT_EULER,
     "the mean of the last 30 deltas, position first",
     {"dt = mean(last_30_deltas);", "y += v * dt;", "v += g * dt;"}},
    {"per-frame",
     STEP_PER_FRAME,
     EF_EXPLICIT_EULER,
     "1/60 s a frame whatever it took, position first",
     {"dt = 1.0 / 60;   // every frame", "y += v * dt;", "v += g * dt;"}},
};

int64_t smoother_add(Smoother *smoother, int64_t delta_ns) {
    int64_t *oldest_ns = &smoother->deltas_ns[smoother->count++ % SMOOTHING_FRAMES];
    smoother->sum_ns += delta_ns - *oldest_ns;
    *oldest_ns = delta_ns;
    int64_t count = smoother->count < SMOOTHING_FRAMES ? smoother->count : SMOOTHING_FRAMES;
    return (smoother->sum_ns + count / 2) / count;
}
