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

enum { MAX_RATES = 8 };

/* One scene at each rate that was played, slowest first. The base is among them. */
typedef struct Rates {
    const Cast *casts[MAX_RATES + 1];
    int count;
    double clamp_fps; /* below this the game is known to take steps of 1 / clamp_fps; or 0 */
} Rates;

/* KIND_OTHER if none fits. Otherwise the difference is between the two rates that show it best. */
Kind find_cause(const Leg *leg, const Rates *rates, int least_rates, Difference *shown);

/* The rate below which the game slows down, going by a leg that is slowed at the first. */
double find_clamp(const Leg *leg, const Cast *slow);
