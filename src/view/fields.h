/* Lag fields. Each effect has its own colour, and its own mark, which drifts the way the effect
 * goes and moves only at the field's rate. */
#pragma once

#include "sim/sim.h"
#include "view/backdrop.h"

/* "higher", "slower" and so on. */
const char *field_effect_word(const Field *field);

/* Tints the backdrop where there are fields. */
void fields_tint(Backdrop *backdrop, const Level *level, Rect view);

/* In the room's coordinates: the first goes behind the rock, and the second in front of it. */
void fields_draw(Canvas *canvas, const Level *level, Rect view, int64_t time_ns);
void fields_draw_labels(Canvas *canvas, const Level *level, Rect view, int current);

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
    Ink ink;
    ef_player twin;   /* who makes the exact one, in an empty room */
    ef_player before; /* the player, a step ago */
    int64_t age_ns;
    int attempts; /* the sim's, when it was made */
} FieldArc;

/* Call after each step. */
void field_arc_watch(FieldArc *arc, const Sim *sim, int64_t dt_ns);

/* In the room's coordinates. */
void field_arc_draw(Canvas *canvas, const FieldArc *arc);
