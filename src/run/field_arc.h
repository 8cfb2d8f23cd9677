/* What a lag field makes of a leap. It watches the state and is no part of it. */
#pragma once

#include "sim/sim.h"

enum { MAX_FIELD_DOTS = 160 };

typedef struct Footsteps {
    Point dots[MAX_FIELD_DOTS];
    int count;
    Point top;
    bool open;
} Footsteps;

/* The latest leap from inside a field, a dot a field frame, beside the one that the same keys would
 * have made on a good machine. All zero is empty. */
typedef struct FieldArc {
    Footsteps lagged, exact;
    const Field *field;
    ef_player twin;   /* who makes the exact one, in an empty room */
    ef_player before; /* the player, a step ago */
    int64_t age_ns;

} FieldArc;

/* Call after each step. */
void field_arc_watch(FieldArc *arc, const Sim *sim, int64_t dt_ns);
