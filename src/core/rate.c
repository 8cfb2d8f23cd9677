#include "evenfall/rate.h"

#include <math.h>

uint32_t ef_rng_next(ef_rng *rng) {
    /* SplitMix64: any seed, zero too, is a good one. */
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = rng->state;
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return (uint32_t)((bits ^ bits >> 31) >> 32);
}

double ef_rng_between(ef_rng *rng, double low, double high) {
    return low + (high - low) * (ef_rng_next(rng) / 4294967296.0);
}

int ef_chance(ef_rng *rng, double per_second, int64_t dt_ns) {
    double expected = per_second * ef_ns_to_seconds(dt_ns);
    if (!(expected > 0) || dt_ns <= 0) {
        return 0;
    }
    /* One roll cannot give two events, so a long step is cut until two in a slice hardly matter.
       The mean is exact, and no call to exp can make two machines disagree. */
    int64_t slices = 1 + (int64_t)(expected * 256);
    uint32_t threshold = (uint32_t)(expected / (double)slices * 4294967296.0 + 0.5);
    int events = 0;
    for (int64_t i = 0; i < slices; i++) {
        events += ef_rng_next(rng) < threshold;
    }
    return events;
}

double ef_damp(double value, double target, double rate, int64_t dt_ns) {
    return dt_ns > 0 ? target + (value - target) * exp(-rate * ef_ns_to_seconds(dt_ns)) : value;
}

int ef_animation_frame(int64_t elapsed_ns, double frames_per_second, int count) {
    if (elapsed_ns <= 0 || !(frames_per_second > 0) || count < 1) {
        return 0;
    }
    return (int)((int64_t)((double)elapsed_ns * frames_per_second / 1e9) % count);
}

bool ef_emitter_next(ef_emitter *emitter, double per_second, int64_t *age_ns) {
    if (!(per_second > 1e-6)) {
        emitter->elapsed_ns = 0;
        return false;
    }
    /* Rounded down, so that all of a second's spawns fit in it. */
    int64_t interval_ns = per_second < 1e9 ? (int64_t)(1e9 / per_second) : 1;
    if (emitter->elapsed_ns < interval_ns) {
        return false;
    }
    emitter->elapsed_ns -= interval_ns;
    *age_ns = emitter->elapsed_ns;
    return true;
}
