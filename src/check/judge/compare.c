/* Holding each leg of the base against its counterpart at another rate. */
#include "check/judge/judge.h"

#include <math.h>

/* In seconds. A fixed step, hidden by drawing in between, may have run once more or less. */
#define HIDDEN_STEP 0.02
#define SHORTEST_STRETCH 0.15 /* over which speeds are compared */

#define ROUNDING 1.5     /* times a leg's blur: its two ends are rounded, in two films */
#define SHORTEST_HOP 4.0 /* px; a slow thing that is rounded to pixels seems to hop too */
#define SLOWER 1.2       /* times the base's frame; any less, and it is filmed as finely */
#define DRIFT 0.01       /* of the way covered: times in whole milliseconds, sums of floats */

/* In frames of the hero's motion. A camera that eases exactly sees its target half a frame early or
   late, and up to 0.6 when it is quick. One that eases by k * dt is out by a whole frame. */
#define CAMERA_LEAD 0.7

enum {
    FAMILY = 1 + NUDGES,
    CONTROLS = 2,
    SHIFTS = 4,
    LEAST_HOPS = 5,
    FRAMES_OF_PROOF = 6,
    SWINGS = 3,
    WORSE_JITTER = 3 /* times the base's */
};

typedef struct Extent {
    double low, high;
} Extent;

/* A leg as it is in each film at the base rate. */
typedef struct Family {
    Leg legs[FAMILY];
    int count;
    double until; /* when it may change for a harmless reason */
} Family;

static Extent widened(Extent range, double value) {
    return (Extent){fmin(range.low, value), fmax(range.high, value)};
}

double harmless_lag(const Cast *base, const Cast *other) {
    return fmax(base->frame, other->frame) + base->frame + HIDDEN_STEP;
}

Difference *add_difference(Differences *differences, const Leg *leg, const Cast *other,
                           Difference measured) {
    Difference *difference = &POOL_ADD(&differences->pool, differences->list, differences->count);
    *difference = (Difference){.thing = {"picture"},
                               .aspect = measured.aspect,
                               .leg = *leg,
                               .after_key = measured.after_key,
                               .value = measured.value,
                               .base_value = measured.base_value,
                               .allowed = measured.allowed,
                               .fps = other->film->fps,
                               .base_fps = leg->cast->film->fps};
    if (leg->track) {
        difference->thing = track_name(
            leg->cast, leg->channel >= CHANNEL_SCREEN_X ? leg->cast->tracks : leg->track);
    }
    return difference;
}

/* Where a ball is sent depends on where it hit, and that is seen up to a frame late. */
static double first_bounce(const Baseline *baseline, const Leg *leg, double from) {
    const Leg *other = leg;
    while (other > baseline->legs.list && other[-1].track == leg->track) {
        other--;
    }
    double first = HUGE_VAL;
    for (; other < baseline->legs.list + baseline->legs.count && other->track == leg->track;
         other++) {
        if (other->channel <= CHANNEL_Y && other->channel != leg->channel &&
            !leg_ends_gently(other) && !other->open && leg_end(other) >= from) {
            first = fmin(first, leg_end(other));
        }
    }
    return first;
}

/* It has none if it is random, or turns on a frame's difference in the keys. */
static Family family_of(const Baseline *baseline, const Leg *leg, double lag) {
    Family family = {.count = 1, .until = HUGE_VAL};
    family.legs[0] = *leg;
    if (leg->press < 0) {
        family.until = first_bounce(baseline, leg, leg_start(leg) - lag);
        Leg other =
            baseline->reseeded ? leg_counterpart(leg, baseline->reseeded, leg->cast->frame) : *leg;
        if (!other.track || fabs(leg_end(&other) - leg_end(leg)) > 1.5 * leg->cast->frame ||
            fabs(leg_length(&other) - leg_length(leg)) > leg->track->pixel) {
            family.count = 0;
            return family;
        }
    }
    for (int i = 0; i < NUDGES && baseline->nudged[i]; i++) {
        family.legs[family.count] =
            leg_counterpart(leg, baseline->nudged[i], lag + baseline->nudge);
        if (!family.legs[family.count++].track) {
            family.count = 0;
            return family;
        }
    }
    return family;
}

/* A peak may fall between two frames, and a wall or a key may be met a frame late. */
static double length_allowance(const Leg *leg, const Leg *other) {
    double frame = fmax(leg->cast->frame, other->cast->frame);
    double peak = leg_peak_time(leg);
    double allowed = leg_ends_gently(leg)
                         ? leg_progress(leg, peak - frame / 2, peak)
                         : leg_end_speed(leg) * (frame + HIDDEN_STEP) + leg_hop(leg);
    if (leg->channel >= CHANNEL_SCREEN_X) {
        Leg world = *leg;
        world.channel = leg->channel == CHANNEL_SCREEN_X ? CHANNEL_X : CHANNEL_Y;
        /* The camera may be catching up with a hero that has just stopped. */
        world.first = track_sample_at(leg->cast, leg->track, leg_start(leg) - 2 * SHORTEST_STRETCH);
        double speed = leg_top_speed(&world);
        world.sign = -world.sign;
        speed = fmax(speed, leg_top_speed(&world));
        double lead = CAMERA_LEAD * fabs(1 / leg->cast->film->fps - 1 / other->cast->film->fps);
        return fmax(allowed, lead * speed) + ROUNDING * fmin(leg_blur(leg), leg_blur(other));
    }
    if (leg->begins == AT_TURN) {
        allowed += leg_top_speed(leg) * leg->cast->frame;
    }
    double blur = leg_blur(leg) + leg_blur(other) - fmax(leg->track->grain, other->track->grain);
    return allowed + ROUNDING * blur + DRIFT * leg_length(leg);
}

/* Sets the values, and the allowance on the side on which the other lies. */
static bool lies_outside(Difference *measured, Extent range, double allowance) {
    double edge =
        measured->value > measured->base_value ? range.high + allowance : range.low - allowance;
    measured->allowed = fabs(edge - measured->base_value);
    return fabs(measured->value - measured->base_value) > measured->allowed;
}

typedef enum Agreement { NOT_COMPARED, AGREES, DIFFERS } Agreement;

/* It is jolted back at once, so where it ends is chance. */
static bool is_shaken(const Leg *leg) {
    int after = leg->last + 2;
    return after < leg->track->count &&
           leg_value(leg, after - 1) < leg_value(leg, leg->last) - leg->track->grain &&
           leg_value(leg, after) > leg_value(leg, after - 1) + leg->track->grain;
}

/* It is thrown up from the same place in both, and slows to a stop. */
static bool is_rebound(const Leg *leg, const Leg *other) {
    double frame = fmax(leg->cast->frame, other->cast->frame);
    return leg_ends_gently(leg) && leg_end(leg) - leg_start(leg) > 2 * SHORTEST_STRETCH &&
           leg_length(other) > 0 &&
           fabs(leg_value(other, other->first) - leg_value(leg, leg->first)) <=
               leg_top_speed(leg) * frame + leg_blur(leg);
}

/* `by_end` is for a leg whose start may have fallen between two frames. */
static Agreement compare_length(const Family *family, const Leg *other, bool by_end,
                                Difference *measured) {
    const Leg *leg = family->legs;
    bool after_bounce = leg->begins == AT_TURN && leg->press < 0;
    if (leg->begins == AT_BIRTH || is_shaken(leg) || (after_bounce && !is_rebound(leg, other)) ||
        leg_end(leg) > family->until ||
        (leg->press < 0 && leg_length(other) <= leg_blur(leg) && leg->begins != AT_OUTSET)) {
        return NOT_COMPARED;
    }
    Extent range = {HUGE_VAL, -HUGE_VAL};
    for (const Leg *member = leg; member < leg + family->count; member++) {
        double length = after_bounce ? leg_value(member, member->last) - leg_value(leg, leg->first)
                                     : leg_length(member);
        range = widened(widened(range, length), member->open ? HUGE_VAL : length);
    }
    *measured = (Difference){.aspect = ASPECT_LENGTH, .base_value = leg_length(leg)};
    measured->value = by_end || after_bounce
                          ? leg_value(other, other->last) - leg_value(leg, leg->first)
                          : leg_length(other);
    if (lies_outside(measured, range, length_allowance(leg, other))) {
        return other->open && measured->value < measured->base_value ? NOT_COMPARED : DIFFERS;
    }
    return other->open || leg->open ? NOT_COMPARED : AGREES;
}

/* After a bounce, only a thing that goes back as fast as it came is sure to do so at any rate. */
static bool has_known_speed(const Leg *leg) {
    double start = leg_start(leg);
    double after = leg_progress(leg, start + HIDDEN_STEP, start + SHORTEST_STRETCH);
    return leg->begins != AT_TURN || leg->press >= 0 ||
           fabs(leg_progress(leg, start - SHORTEST_STRETCH, start - HIDDEN_STEP) + after) <=
               2 * leg_blur(leg);
}

/* The stretch leaves out both ends. It is tried a little early and late, which changes nothing at a
   steady speed, and excuses a lead or lag where the speed is changing. */
static Agreement compare_speed(const Family *family, const Leg *other, double lag,
                               Difference *measured) {
    const Leg *leg = family->legs;
    double room = family->until - leg_start(leg);
    for (const Leg *member = leg; member < leg + family->count; member++) {
        room = fmin(room, leg_end(member) - leg_start(member));
    }
    int from = track_sample_at(other->cast, other->track, leg_start(other) + lag - HIDDEN_STEP) + 1;
    int to = track_sample_at(
        other->cast, other->track,
        fmin(leg_start(other) + room - lag, leg_end(other) - other->cast->frame / 2));
    if (leg->channel >= CHANNEL_SCREEN_X || !has_known_speed(leg) || to <= from) {
        return NOT_COMPARED;
    }
    double begin = track_time(other->cast, other->track, from) - leg_start(other);
    double span = track_time(other->cast, other->track, to) - leg_start(other) - begin;
    if (span < SHORTEST_STRETCH) {
        return NOT_COMPARED;
    }
    Extent range = {HUGE_VAL, -HUGE_VAL};
    for (const Leg *member = leg; member < leg + family->count; member++) {
        for (int i = -SHIFTS; i <= SHIFTS; i++) {
            double start = leg_start(member) + begin + (lag - HIDDEN_STEP) * i / SHIFTS;
            range = widened(range, leg_progress(member, start, start + span) / span);
        }
    }
    Leg stretch = *other;
    stretch.first = from;
    stretch.last = to;
    double speed = leg_progress(leg, leg_start(leg) + begin, leg_start(leg) + begin + span) / span;
    double blur = leg_blur(&stretch) + leg_blur(leg) - fmax(leg->track->grain, other->track->grain);
    *measured = (Difference){
        .aspect = ASPECT_SPEED, .base_value = speed, .value = leg_length(&stretch) / span};
    double allowance =
        (ROUNDING * blur + fmax(leg_hop(leg), speed * HIDDEN_STEP)) / span + DRIFT * speed;
    return lies_outside(measured, range, allowance) ? DIFFERS : AGREES;
}

/* From the end of its first hop to the end of its last, if there are enough and all are alike. */
static double hopping_speed(const Leg *leg, double hop) {
    int first = 0;
    int hops = 0;
    for (int i = leg->first + 1; i <= leg->last; i++) {
        double steps = (leg_value(leg, i) - leg_value(leg, i - 1)) / hop;
        if (fabs(steps - round(steps)) > DRIFT) {
            return (double)NAN;
        }
        first = first == 0 && steps > 0 ? i : first;
        hops += (int)lround(steps);
    }
    return hops >= LEAST_HOPS && first < leg->last
               ? (leg_value(leg, leg->last) - leg_value(leg, first)) /
                     (leg_end(leg) - track_time(leg->cast, leg->track, first))
               : (double)NAN;
}

/* A thing that hops on a timer is timed from hop to hop, which is far finer than its place is. */
static Agreement compare_hops(const Leg *leg, const Leg *other, double lag, Difference *measured) {
    double hop = leg_hop(leg);
    Difference hops = {.aspect = ASPECT_SPEED,
                       .value = hop >= SHORTEST_HOP * leg->track->pixel ? hopping_speed(other, hop)
                                                                        : (double)NAN};
    hops.base_value = isfinite(hops.value) ? hopping_speed(leg, hop) : (double)NAN;
    if (!isfinite(hops.base_value)) {
        return NOT_COMPARED;
    }
    hops.allowed =
        hops.base_value * fmax(PACE_SLACK, lag / fmin(leg_end(leg) - leg_start(leg),
                                                      leg_end(other) - leg_start(other)));
    *measured = hops;
    return fabs(hops.value - hops.base_value) > hops.allowed ? DIFFERS : AGREES;
}

/* Sideways they go opposite ways, as a new ball does, and one that a paddle has just saved. */
static bool are_strangers(const Leg *leg, const Leg *other) {
    Leg sides[] = {*leg, *other};
    double product = leg->press < 0 && leg->channel <= CHANNEL_Y && leg->begins == AT_BIRTH;
    for (Leg *side = sides; product != 0 && side < sides + COUNT(sides); side++) {
        side->channel = leg->channel == CHANNEL_X ? CHANNEL_Y : CHANNEL_X;
        double start = fmax(leg_start(leg), leg_start(other));
        double moved = leg_progress(side, start, start + SHORTEST_STRETCH);
        product *= fabs(moved) > SHORTEST_HOP * side->track->grain ? moved : 0;
    }
    return product < 0;
}

static Agreement compare_leg(const Family *family, const Cast *cast, bool is_control,
                             Difference *measured) {
    if (family->count == 0) {
        return NOT_COMPARED;
    }
    double lag = harmless_lag(family->legs->cast, cast);
    Leg other = leg_counterpart(family->legs, cast, lag);
    if (!other.track || !leg_keeps_shape(family->legs) || !leg_keeps_shape(&other) ||
        are_strangers(family->legs, &other)) {
        return NOT_COMPARED;
    }
    Agreement speed = compare_hops(family->legs, &other, lag, measured);
    speed = speed == NOT_COMPARED ? compare_speed(family, &other, lag, measured) : speed;
    Difference length;
    Agreement outcome = compare_length(family, &other, is_control, &length);
    /* A jump that is too low is also too slow, but it is the height that people see. */
    if (outcome == DIFFERS && (speed != DIFFERS || (leg_ends_gently(family->legs) &&
                                                    family->legs->channel == CHANNEL_Y))) {
        *measured = length;
    }
    return outcome > speed ? outcome : speed;
}

/* The size of a step that is taken straight back, if there are SWINGS as large. */
static double jitter_of(const Cast *cast, const Track *track, Channel channel) {
    double widest[SWINGS + 1] = {0};
    double steps[3] = {0};
    for (int i = 1; i < track->count; i++) {
        steps[0] = steps[1];
        steps[1] = steps[2];
        steps[2] = track->samples[i].doubtful ? 0
                                              : track_value(cast, track, i, channel) -
                                                    track_value(cast, track, i - 1, channel);
        double swing = steps[0] * steps[1] < 0 && steps[1] * steps[2] < 0
                           ? fmin(fabs(steps[1]), fabs(steps[2]))
                           : 0;
        int place = SWINGS;
        for (; place > 0 && widest[place - 1] < swing; place--) {
            widest[place] = widest[place - 1];
        }
        widest[place] = swing;
    }
    return widest[SWINGS - 1];
}

/* The speed of its longest leg. A thing whose steps are cut to nothing at the base rate has no leg
   there to start from. */
static double stirring_of(const Cast *cast, const Track *track, Channel channel) {
    Pool pool = {0};
    Legs legs = {0};
    double longest = 0;
    double speed = 0;
    legs_add(&pool, &legs, cast, track, channel);
    for (const Leg *leg = legs.list; leg < legs.list + legs.count; leg++) {
        if (leg->last - leg->first > LEAST_HOPS && leg_length(leg) > longest) {
            longest = leg_length(leg);
            speed = leg_mean_speed(leg);
        }
    }
    pool_empty(&pool);
    return speed;
}

/* What a thing that is there from the start does at the other rate, and never at the base's. */
static void compare_habit(const Baseline *baseline, const Cast *controls, const Leg *own,
                          Differences *differences) {
    const Cast *kin[] = {baseline->base,      controls,          controls + 1, baseline->nudged[0],
                         baseline->nudged[1], baseline->reseeded};
    Leg leg = {baseline->base, leg_find_track(own, baseline->base, 0), own->channel, 1,
               .press = -1};
    if (!leg.track) {
        return;
    }
    double jitter = own->cast->frame > baseline->base->frame
                        ? jitter_of(own->cast, own->track, own->channel)
                        : 0;
    double most = 2 * own->track->pixel;
    bool is_still = track_thing(leg.track, 0)->order == track_thing(own->track, 0)->order &&
                    leg.track->pinned[own->channel] && !baseline->base->follows[own->channel];
    for (int i = 0; (jitter > 0 || is_still) && i < COUNT(kin); i++) {
        const Track *same = kin[i] ? leg_find_track(own, kin[i], 0) : NULL;
        most = same ? fmax(most, jitter_of(kin[i], same, own->channel)) : most;
        is_still &= !same || (same->pinned[own->channel] && same->count == kin[i]->shot_count);
    }
    double speed = is_still ? stirring_of(own->cast, own->track, own->channel) : 0;
    if (speed > 0) {
        add_difference(differences, &leg, own->cast,
                       (Difference){.aspect = ASPECT_STIRRING, .value = speed});
    } else if (jitter > WORSE_JITTER * most) {
        double usual = jitter_of(baseline->base, leg.track, own->channel);
        add_difference(differences, &leg, own->cast,
                       (Difference){.aspect = ASPECT_JITTER,
                                    .value = jitter,
                                    .base_value = usual,
                                    .allowed = WORSE_JITTER * most - usual});
    }
}

static void compare_habits(const Baseline *baseline, const Cast *controls, const Cast *other,
                           Differences *differences) {
    for (const Track *track = other->tracks + 1;
         track < other->tracks + other->count && track->first == 0; track++) {
        for (Channel channel = CHANNEL_X; channel <= CHANNEL_Y; channel++) {
            if (!track->left_out && !track->pinned[channel] &&
                track_thing(track, 0)->medium != MEDIUM_PIXELS && !track_is_tile(other, track)) {
                compare_habit(baseline, controls, &(Leg){other, track, channel, 1, .press = -1},
                              differences);
            }
        }
    }
}

/* Layers at several depths scroll at several speeds, so the camera's way may be misjudged. If that
 * is all that differs, it is for the camera's own legs to show. */
static bool agrees_on_screen(const Leg *leg, const Cast *cast, double lag) {
    if (leg->channel > CHANNEL_Y || !cast->follows[leg->channel] || leg->track->is_camera) {
        return false;
    }
    Leg own = *leg;
    own.channel = leg->channel == CHANNEL_X ? CHANNEL_SCREEN_X : CHANNEL_SCREEN_Y;
    Leg other = own;
    other.cast = cast;
    other.track = leg_find_track(leg, cast, lag);
    double end = fmin(leg_end(leg), film_end(cast->film));
    bool agrees = other.track != NULL;
    for (int half = 1; agrees && half <= 2; half++) {
        double until = lerp(leg_start(leg), end, half / 2.0);
        double way = leg_progress(&own, leg_start(leg), until);
        agrees = fabs(leg_progress(&other, leg_start(leg), until) - way) <=
                 ROUNDING * leg->track->grain + fabs(leg_progress(&own, until - lag, until));
    }
    return agrees;
}

/* The base, shown at the other rate, is a game that is known to be right. A leg that seems to
   differ there too was badly followed, and is not held against the other. */
static bool passes_controls(const Family *family, const Cast *controls) {
    Difference unused;
    for (int i = 0; i < CONTROLS; i++) {
        if (compare_leg(family, &controls[i], true, &unused) != AGREES) {
            return false;
        }
    }
    return true;
}

/* The patches of one sprite, which move together, or things that come one after another alike. If
 * the first changes its size on the way, sizes are not compared. */
static bool are_peers(const Leg *a, const Leg *b) {
    const Thing *thing = track_thing(a->track, a->first);
    const Thing *other = track_thing(b->track, b->first);
    if (thing->medium == MEDIUM_PIXELS && a->sign == b->sign && a->press == b->press &&
        fabs(leg_start(a) - leg_start(b)) < SHORTEST_STRETCH &&
        fabs(leg_top_speed(a) - leg_top_speed(b)) < leg_top_speed(a) / 4) {
        return true;
    }
    return a->track->first > 0 && b->track->first > 0 && a->begins == b->begins &&
           (a->press >= 0) == (b->press >= 0) && thing->sheet == other->sheet &&
           (is_same_size(thing, other) || !is_same_size(thing, track_thing(a->track, a->last)));
}

/* A fault would show in most of its peers, and the same way. Otherwise this one was hidden, merged,
   or mistaken for its neighbour. */
static bool is_outvoted(const Legs *legs, const Agreement *outcomes, const Difference *measures,
                        int which) {
    int votes = 0;
    bool more = measures[which].value > measures[which].base_value;
    for (int i = 0; i < legs->count; i++) {
        if (i == which ||
            (outcomes[i] != NOT_COMPARED && legs->list[i].channel == legs->list[which].channel &&
             are_peers(&legs->list[which], &legs->list[i]))) {
            votes += outcomes[i] == DIFFERS && (measures[i].value > measures[i].base_value) == more
                         ? 1
                         : -1;
        }
    }
    return votes <= 0;
}

void compare_by_clock(const Baseline *baseline, const Cast *other, Differences *differences) {
    const Cast *base = baseline->base;
    Pool pool = {0};
    bool *followed = POOL_NEW(&pool, bool, base->count);
    bool slower = other->frame > SLOWER * base->frame;
    Cast controls[CONTROLS];
    for (int i = 0; i < CONTROLS; i++) {
        controls[i] =
            slower ? cast_make(base->film, other->frame, i * other->frame / CONTROLS) : *base;
        memcpy(controls[i].follows, base->follows, sizeof base->follows);
    }
    double lag = harmless_lag(base, other);
    const Legs *legs = &baseline->legs;
    Agreement *outcomes = POOL_NEW(&pool, Agreement, legs->count);
    Difference *measures = POOL_NEW(&pool, Difference, legs->count);
    for (int i = 0; i < legs->count; i++) {
        Family family = family_of(baseline, &legs->list[i], lag);
        outcomes[i] = compare_leg(&family, other, false, &measures[i]);
        const Leg *leg = &legs->list[i];
        bool is_in_doubt =
            outcomes[i] == DIFFERS || (outcomes[i] == NOT_COMPARED && leg->track == baseline->hero);
        if (is_in_doubt && !leg->track->pinned[leg->channel == CHANNEL_Y] &&
            leg_is_mirrored(leg, other, lag)) {
            outcomes[i] = AGREES;
        }
        if (outcomes[i] == DIFFERS &&
            ((slower && !passes_controls(&family, controls)) ||
             (leg->track != baseline->hero && agrees_on_screen(leg, other, lag)))) {
            outcomes[i] = NOT_COMPARED;
        }
    }
    for (int i = 0; i < legs->count; i++) {
        const Leg *leg = &legs->list[i];
        if (outcomes[i] == NOT_COMPARED) {
            continue;
        }
        differences->compared++;
        differences->hero_compared |=
            leg->track == baseline->hero ||
            (leg->press >= 0 && track_thing(leg->track, 0)->medium == MEDIUM_PIXELS);
        followed[leg->track - base->tracks] = true;
        if (outcomes[i] == DIFFERS && !is_outvoted(legs, outcomes, measures, i)) {
            add_difference(differences, leg, other, measures[i])->along_leg = true;
        }
    }
    compare_habits(baseline, controls, other, differences);
    pace_by_clock(baseline, other, followed, differences);
    crowds_by_clock(baseline, controls, other, followed, differences);
    for (int i = 0; slower && i < CONTROLS; i++) {
        cast_free(&controls[i]);
    }
    pool_empty(&pool);
}

static const Cast *farthest_rate(const Rates *rates, const Cast *base) {
    return rates->casts[*rates->casts == base ? rates->count - 1 : 0];
}

static bool keeps_speed(const Leg *leg, const Cast *cast) {
    Leg other = leg_counterpart(leg, cast, harmless_lag(leg->cast, cast));
    Difference speed = {0};
    return other.track &&
           compare_speed(&(Family){{*leg}, 1, HUGE_VAL}, &other, harmless_lag(leg->cast, cast),
                         &speed) == AGREES &&
           fabs(speed.value - speed.base_value) < speed.base_value / 4;
}

/* Of a great many legs, some are the same frame for frame by chance. */
static bool goes_by_clock(const Leg *leg, const Cast *by_frame, const Rates *rates) {
    const Cast *extreme =
        rates->casts[by_frame->film->fps > leg->cast->film->fps ? rates->count - 1 : 0];
    return keeps_speed(leg, farthest_rate(rates, leg->cast)) ||
           (extreme != leg->cast &&
            leg_is_mirrored(leg, extreme, harmless_lag(leg->cast, extreme)));
}

void compare_by_frame(const Baseline *baseline, const Cast *other, const Rates *rates,
                      Differences *differences) {
    for (const Leg *leg = baseline->legs.list; leg < baseline->legs.list + baseline->legs.count;
         leg++) {
        if (leg_goes_by_frame(leg, other, FRAMES_OF_PROOF) && !goes_by_clock(leg, other, rates)) {
            Difference *difference =
                add_difference(differences, leg, other, (Difference){.aspect = ASPECT_SPEED});
            difference->along_leg = true;
            difference->base_value = leg_mean_speed(leg);
            difference->value = difference->base_value * difference->fps / difference->base_fps;
        }
    }
    pace_by_frame(baseline, other, differences);
    counters_by_frame(baseline, other, differences);
    crowds_by_frame(baseline, other, farthest_rate(rates, baseline->base), differences);
    for (int i = 0; i < differences->count; i++) {
        differences->list[i].by_frame = true;
    }
}
