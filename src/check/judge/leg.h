/* A leg is a stretch of a track that goes one way: the rise of a jump, a run, a shot's flight.
 *
 * Legs are what is compared, not whole paths. Every game sees a key or a wall up to a frame late,
 * so two paths drift apart harmlessly, but each leg should still be as long and as fast. */
#pragma once

#include "check/judge/cast.h"

typedef enum LegStart {
    AT_OUTSET, /* it was moving when the film began */
    AT_BIRTH,
    FROM_REST,
    AT_TURN
} LegStart;

typedef struct Leg {
    const Cast *cast;
    const Track *track; /* NULL for no leg */
    Channel channel;
    int sign;
    int first, last; /* samples */
    LegStart begins;
    bool open;    /* it was lost from sight, so it may have gone further */
    bool answers; /* it is not there in a run with no keys */
    int press;    /* the edge of the key that set it off, or -1 */
} Leg;

typedef struct Legs {
    Leg *list; /* track by track, and then channel by channel */
    int count;
} Legs;

void legs_add(Pool *pool, Legs *legs, const Cast *cast, const Track *track, Channel channel);

/* The same thing in another film, or NULL. `slack` is the time by which it may be early or late. */
const Track *leg_find_track(const Leg *leg, const Cast *other, double slack);

/* What that thing does there. It has no track if the thing is not found or is out of step, and no
 * length if the thing stays where it is. */
Leg leg_counterpart(const Leg *leg, const Cast *other, double slack);

/* Whether the other film shows this very picture at each place on the way and a little beyond, all
 * equally early or late. That needs nothing to be followed there. */
bool leg_is_mirrored(const Leg *leg, const Cast *other, double slack);

/* Whether the same thing does the same in each frame of a film with keys at the same frames. */
bool leg_goes_by_frame(const Leg *leg, const Cast *other, int least_frames);

double leg_value(const Leg *leg, int i);
double leg_start(const Leg *leg);
double leg_end(const Leg *leg);
double leg_length(const Leg *leg);
double leg_mean_speed(const Leg *leg);

/* When the key that set it off was let go, as its own film has it; or NULL. */
const KeyMove *leg_release(const Leg *leg);

/* How far it gets from one time to a later one. */
double leg_progress(const Leg *leg, double from, double to);

/* Its top speed over a tenth of a second, and its speed as it ends. */
double leg_top_speed(const Leg *leg);
double leg_end_speed(const Leg *leg);

/* The longest step of a thing that moves in hops, or 0. */
double leg_hop(const Leg *leg);

/* It slows to a stop, as at the top of a jump, and is not stopped by a wall or a key. */
bool leg_ends_gently(const Leg *leg);

/* The middle of the short while for which it stays at its end. */
double leg_peak_time(const Leg *leg);

/* False for a patch whose outline changes much, as when it is hidden or merges with another. */
bool leg_keeps_shape(const Leg *leg);

/* What rounding and changes of size can add to its length. */
double leg_blur(const Leg *leg);
