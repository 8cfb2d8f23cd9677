/* One step of motion along one axis, by five textbook integrators.
 *
 *     y += ef_integrate(EF_IMPROVED_EULER, gravity, &vy, dt_ns); */
#ifndef EVENFALL_INTEGRATE_H
#define EVENFALL_INTEGRATE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum ef_integrator {
    EF_IMPROVED_EULER,      /* the mean of both velocities: exact under constant acceleration */
    EF_EXPLICIT_EULER,      /* position first: jumps too high */
    EF_SEMI_IMPLICIT_EULER, /* velocity first: jumps too low */
    EF_VELOCITY_VERLET,
    EF_RUNGE_KUTTA_4
} ef_integrator;

/* An acceleration that drives the velocity towards a limit, and stops there. */
typedef struct ef_pull {
    double while_negative; /* px/s² while the velocity is below 0: gravity on the way up */
    double while_positive; /* px/s² otherwise: gravity on the way down. Give both the same sign. */
    double limit;          /* px/s */
} ef_pull;

/* Updates *velocity and returns the distance moved. */
double ef_integrate(ef_integrator integrator, ef_pull pull, double *velocity, int64_t dt_ns);

#ifdef __cplusplus
}
#endif

#endif
