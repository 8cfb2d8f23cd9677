/* The latest leap from inside a field, a dot a field frame, beside the one that the same keys would
 * have made on a good machine. */
#pragma once

#include "sim/sim.h"
#include "view/canvas.h"

enum { MAX_FIELD_DOTS = 160 };

typedef struct Track {
    Point dots[MAX_FIELD_DOTS];
    int count;
    Point top;
    bool open;
} Track;

/* All zero is empty. */
typedef struct FieldArc {
    Track lagged, exact;
    Ink ink;
    ef_player twin;   /* who makes the exact one, in an empty room */
    ef_player before; /* the player, a step ago */
    int64_t age_ns;
} FieldArc;

/* Call after each step. */
void field_arc_watch(FieldArc *arc, const Sim *sim, int64_t dt_ns);

/* In the room's coordinates. */
void field_arc_draw(Canvas *canvas, const FieldArc *arc);
