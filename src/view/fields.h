/* Lag fields. Each effect has its own colour, and its own mark, which drifts the way the effect
 * goes and moves only at the field's rate. */
#pragma once

#include "run/field_arc.h"
#include "view/backdrop.h"

/* "higher", "slower" and so on. */
const char *field_effect_word(const Field *field);

/* Tints the backdrop where there are fields. */
void fields_tint(Backdrop *backdrop, const Level *level, Rect view);

/* In the room's coordinates: the first goes behind the rock, and the second in front of it. */
void fields_draw(Canvas *canvas, const Level *level, Rect view, int64_t time_ns);
void fields_draw_labels(Canvas *canvas, const Level *level, Rect view, int current);

/* In the room's coordinates. */
void field_arc_draw(Canvas *canvas, const FieldArc *arc);
