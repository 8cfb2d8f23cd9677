#include "evenfall/integrate.h"

#include "core/range.h"

static double acceleration(ef_pull pull, double velocity) {
    return velocity < 0 ? pull.while_negative : pull.while_positive;
}

/* Rounding must not decide on which side of the top a step starts. */
static double snapped(double velocity) {
    return velocity > -1e-9 && velocity < 1e-9 ? 0.0 : velocity;
}

static double limited(ef_pull pull, double velocity) {
    bool past = pull.while_positive >= 0 ? velocity > pull.limit : velocity < pull.limit;
    return past ? pull.limit : snapped(velocity);
}

/* Here and in Verlet, the speed limit is applied after the step. A long step can hold both the end
 * of the rise and part of the fall, and a limit inside it would make the jump too high. */
static double runge_kutta_4(ef_pull pull, double *velocity, double dt) {
    double v1 = *velocity;
    double a1 = acceleration(pull, v1);
    double v2 = snapped(v1 + a1 * dt / 2);
    double a2 = acceleration(pull, v2);
    double v3 = snapped(v1 + a2 * dt / 2);
    double a3 = acceleration(pull, v3);
    double v4 = snapped(v1 + a3 * dt);
    double a4 = acceleration(pull, v4);
    *velocity = limited(pull, v1 + (a1 + 2 * a2 + 2 * a3 + a4) / 6 * dt);
    return limited(pull, (v1 + 2 * v2 + 2 * v3 + v4) / 6) * dt;
}

double ef_integrate(ef_integrator integrator, ef_pull pull, double *velocity, int64_t dt_ns) {
    double dt = to_seconds(dt_ns);
    if (integrator == EF_RUNGE_KUTTA_4) {
        return runge_kutta_4(pull, velocity, dt);
    }
    double start = *velocity;
    double a = acceleration(pull, start);
    double end = limited(pull, start + a * dt);
    *velocity = end;
    if (integrator == EF_EXPLICIT_EULER) {
        return start * dt;
    }
    if (integrator == EF_SEMI_IMPLICIT_EULER) {
        return end * dt;
    }
    if (integrator == EF_VELOCITY_VERLET) {
        *velocity = limited(pull, start + (a + acceleration(pull, end)) / 2 * dt);
        return limited(pull, start + a * dt / 2) * dt;
    }
    /* The mean of both speeds is v·dt + a·dt²/2, exact under constant acceleration. Either speed
       alone misses the top by about half a step of take-off speed. */
    return (start + end) / 2 * dt;
}
