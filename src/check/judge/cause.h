/* Naming a fault. Each has a formula, and is named only if the leg fits it at every rate. */
#pragma once

#include "check/judge/judge.h"

typedef enum Kind {
    KIND_EULER,
    KIND_SEMI_IMPLICIT,
    KIND_PER_FRAME,
    KIND_DAMPING,
    KIND_TRUNCATION,
    KIND_CLAMPED,
    KIND_TUNNELLING,
    KIND_OTHER,
    KIND_NO_STALL_RULE,
    KIND_SMOOTHED,
    KIND_LOST_TAP,
    KIND_COUNT,
    FIRST_WARNING = KIND_NO_STALL_RULE
} Kind;

/* KIND_OTHER if none fits. Otherwise the difference is between the two rates that show it best. */
Kind find_cause(const Leg *leg, const Rates *rates, int least_rates, Difference *shown);

/* The rate below which the game slows down, going by a leg that is slowed at the first. */
double find_clamp(const Leg *leg, const Cast *slow);
