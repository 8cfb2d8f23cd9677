#include "check/judge/leg.h"

#include <math.h>

/* In seconds. */
#define PAUSE 0.3         /* a thing that moves in hops is still on its way for this long */
#define SHORTEST_REST 0.1 /* any less, between two legs, is a turn */
#define MOMENT 0.05       /* over which a speed is taken; less would be mostly rounding */

enum { LEAST_MOVES = 3 }; /* to show what a thing that hops goes by */

/* In grains. */
#define SHORTEST_LEG 4.0
#define TURN 1.5 /* going back by this much ends a leg */
#define NEAR 3.0 /* two things this close are in one place */

/* In pixels. A shorter way could be the same after rounding, whatever it went by. */
#define SHORTEST_PROOF 12.0
#define UNDER_A_PIXEL 0.6

#define SCROLL_ERROR 0.03 /* of the scroll: now and then a cloud is taken for the scenery */
#define LEAP 0.34         /* of the view in one step: it has wrapped round or been put back */
#define GENTLE 0.5        /* of its top speed */
#define ALIKE 0.3         /* the share by which one thing's size may differ between films */
#define STRAYED 0.2 /* of the view: how far earlier keys may have left a hero from its place */

double leg_value(const Leg *leg, int i) {
    return leg->sign * track_value(leg->cast, leg->track, i, leg->channel);
}

static double time_of(const Leg *leg, int i) {
    return track_time(leg->cast, leg->track, i);
}

double leg_start(const Leg *leg) {
    return time_of(leg, leg->first);
}

double leg_end(const Leg *leg) {
    return time_of(leg, leg->last);
}

double leg_length(const Leg *leg) {
    return leg_value(leg, leg->last) - leg_value(leg, leg->first);
}

double leg_progress(const Leg *leg, double from, double to) {
    return leg->sign * (track_value_at(leg->cast, leg->track, to, leg->channel) -
                        track_value_at(leg->cast, leg->track, from, leg->channel));
}

const KeyMove *leg_release(const Leg *leg) {
    const KeyMoves *keys = &leg->cast->film->keys;
    for (int i = leg->press + 1; leg->press >= 0 && i < keys->count; i++) {
        if (keys->edges[i].key == keys->edges[leg->press].key) {
            return &keys->edges[i];
        }
    }
    return NULL;
}

double leg_mean_speed(const Leg *leg) {
    return leg_length(leg) / (leg_end(leg) - leg_start(leg));
}

double leg_top_speed(const Leg *leg) {
    double top = 0;
    double span = clamp(leg_end(leg) - leg_start(leg), 1e-6, 2 * MOMENT);
    for (int i = leg->first; i < leg->last; i++) {
        top = fmax(top, leg_progress(leg, time_of(leg, i), time_of(leg, i) + span) / span);
    }
    return top;
}

double leg_end_speed(const Leg *leg) {
    /* Its last step may have been cut short. */
    double end = time_of(leg, leg->last - (leg->last > leg->first + 1));
    double span = clamp(end - leg_start(leg), 1e-6, MOMENT);
    return leg_progress(leg, end - span, end) / span;
}

bool leg_ends_gently(const Leg *leg) {
    double span = fmin(leg->cast->frame + MOMENT, (leg_end(leg) - leg_start(leg)) / 3);
    return !leg->open && leg->last > leg->first + 2 &&
           leg_progress(leg, leg_end(leg) - span, leg_end(leg)) <
               GENTLE * leg_top_speed(leg) * span;
}

double leg_peak_time(const Leg *leg) {
    int i = leg->last;
    while (i + 1 < leg->track->count && leg_value(leg, i + 1) == leg_value(leg, leg->last) &&
           time_of(leg, i + 1) < leg_end(leg) + PAUSE) {
        i++;
    }
    return (leg_end(leg) + time_of(leg, i)) / 2;
}

double leg_hop(const Leg *leg) {
    double longest = 0;
    bool pauses = false;
    for (int i = leg->first; i < leg->last; i++) {
        double step = leg_value(leg, i + 1) - leg_value(leg, i);
        longest = fmax(longest, step);
        pauses |=
            step == 0 && i > leg->first && 4 * (i - leg->first) < 3 * (leg->last - leg->first);
    }
    return pauses ? longest : 0;
}

static bool is_across(Channel channel) {
    return channel == CHANNEL_X || channel == CHANNEL_SCREEN_X || channel == CHANNEL_WIDTH;
}

/* A new pose of another size moves the middle, though the thing has not moved. */
static double pose_shift(const Leg *leg, int i, int j) {
    if (leg->channel >= CHANNEL_WIDTH && leg->channel <= CHANNEL_ANGLE) {
        return 0;
    }
    const Thing *a = track_thing(leg->track, i);
    const Thing *b = track_thing(leg->track, j);
    return fabs((double)(is_across(leg->channel) ? a->width - b->width : a->height - b->height)) /
           2;
}

static double grain_of(const Leg *leg) {
    bool in_world = leg->channel <= CHANNEL_Y && leg->cast->follows[leg->channel] &&
                    track_thing(leg->track, 0)->medium != MEDIUM_PRINTED;
    return leg->track->grain + in_world * leg->track->pixel / 2;
}

double leg_blur(const Leg *leg) {
    double scrolled = 0;
    if (!leg->answers && leg->channel <= CHANNEL_Y && leg->cast->follows[leg->channel]) {
        const Track *camera = leg->cast->tracks;
        scrolled = track_value(leg->cast, camera, leg->track->first + leg->last, leg->channel) -
                   track_value(leg->cast, camera, leg->track->first + leg->first, leg->channel);
    }
    return grain_of(leg) + pose_shift(leg, leg->first, leg->last) + SCROLL_ERROR * fabs(scrolled);
}

bool leg_keeps_shape(const Leg *leg) {
    const Thing *first = track_thing(leg->track, leg->first);
    bool keeps = true;
    for (int i = leg->first; first->medium == MEDIUM_PIXELS && i <= leg->last; i++) {
        const Thing *thing = track_thing(leg->track, i);
        keeps &= leg->channel == CHANNEL_WIDTH ||
                 fabs((double)(thing->width - first->width)) <= ALIKE * (double)first->width + 2;
        keeps &= leg->channel == CHANNEL_HEIGHT ||
                 fabs((double)(thing->height - first->height)) <= ALIKE * (double)first->height + 2;
    }
    return keeps;
}

static bool leaps_at(const Leg *leg, int i, Channel channel) {
    const Thing *thing = track_thing(leg->track, i);
    double view = is_across(channel) ? thing->view_width : thing->view_height;
    return view > 0 && channel != CHANNEL_ANGLE &&
           fabs(track_value(leg->cast, leg->track, i, channel) -
                track_value(leg->cast, leg->track, i - 1, channel)) > LEAP * view;
}

/* A thing that is put back has a new place both ways, even if only one is far. */
static bool is_lost_at(const Leg *leg, int i) {
    return leg->track->samples[i].doubtful || leaps_at(leg, i, leg->channel) ||
           (leg->channel <= CHANNEL_Y &&
            leaps_at(leg, i, leg->channel == CHANNEL_X ? CHANNEL_Y : CHANNEL_X));
}

/* Finds its end, from its first sample on. */
static void extend(Leg *leg) {
    double grain = grain_of(leg);
    double pause = fmax(PAUSE, 2.5 * leg->cast->frame);
    int moving = leg->last = leg->first; /* the last sample that was a clear step on */
    leg->open = true;
    for (int i = leg->first + 1; i < leg->track->count && !is_lost_at(leg, i); i++) {
        double value = leg_value(leg, i);
        if (value < leg_value(leg, leg->last) - TURN * grain - pose_shift(leg, i, leg->last) ||
            time_of(leg, i - 1) - time_of(leg, moving) > pause) {
            leg->open = false;
            return;
        }
        leg->last = value > leg_value(leg, leg->last) ? i : leg->last;
        moving = value >= leg_value(leg, moving) + leg->track->pixel / 2 ? i : moving;
    }
}

void legs_add(Pool *pool, Legs *legs, const Cast *cast, const Track *track, Channel channel) {
    double rested_from = -HUGE_VAL;
    bool in_sight = true;
    for (int i = 0; i + 1 < track->count; i++) {
        double step =
            track_value(cast, track, i + 1, channel) - track_value(cast, track, i, channel);
        if (fabs(step) < track->pixel / 100) {
            in_sight = true;
            continue;
        }
        Leg leg = {cast, track, channel, step > 0 ? 1 : -1, i, i, FROM_REST, .press = -1};
        extend(&leg);
        if (!in_sight || (track->first > 0 && i <= 1)) {
            leg.begins = AT_BIRTH;
        } else if (i <= 1) {
            leg.begins = AT_OUTSET;
        } else if (leg_start(&leg) - rested_from < SHORTEST_REST) {
            leg.begins = AT_TURN;
        }
        in_sight = !leg.open;
        if (leg_length(&leg) >=
            SHORTEST_LEG * grain_of(&leg) + pose_shift(&leg, leg.first, leg.last)) {
            POOL_ADD(pool, legs->list, legs->count) = leg;
            rested_from = leg_end(&leg);
        }
        i = leg.last > i ? leg.last - 1 : i;
    }
}

static bool is_alike(const Thing *a, const Thing *b) {
    if (a->medium != b->medium || (a->medium != MEDIUM_CALLS && a->sheet != b->sheet)) {
        return false;
    }
    double difference = fabs((double)(a->width - b->width)) + fabs((double)(a->height - b->height));
    return difference <= (a->sheet == b->sheet ? 2 : 1) * ALIKE * (double)(a->width + a->height);
}

static bool share_origin(const Track *a, const Track *b) {
    const Thing *first = track_thing(a, 0);
    const Thing *other = track_thing(b, 0);
    return a->first == 0 && b->first == 0 && first->picture == other->picture &&
           first->x == other->x && first->y == other->y;
}

static double distance_at(const Leg *leg, int i, const Cast *other, const Track *track, int j) {
    return length_of(
        track_value(leg->cast, leg->track, i, CHANNEL_X) - track_value(other, track, j, CHANNEL_X),
        track_value(leg->cast, leg->track, i, CHANNEL_Y) - track_value(other, track, j, CHANNEL_Y));
}

/* From the leg's path about a time, less the half step by which its samples may miss. */
static double distance_from_path(const Leg *leg, double time, double slack, const Cast *other,
                                 const Track *track, int j) {
    int last = track_sample_at(leg->cast, leg->track, time + slack);
    double least = HUGE_VAL;
    for (int i = track_sample_at(leg->cast, leg->track, time - slack); i <= last; i++) {
        double step = i < last && !is_lost_at(leg, i + 1)
                          ? distance_at(leg, i, leg->cast, leg->track, i + 1)
                          : 0;
        least = fmin(least, distance_at(leg, i, other, track, j) - step / 2);
    }
    return least;
}

/* How far from its place the same thing may be in another film. */
static double reach_of(const Leg *leg, const Thing *thing) {
    return NEAR * grain_of(leg) + (leg->press >= 0 ? STRAYED * thing->view_width : 0);
}

const Track *leg_find_track(const Leg *leg, const Cast *other, double slack) {
    double time = leg_start(leg) + (leg->begins == AT_BIRTH ? slack + other->frame : 0);
    if (time + slack > film_end(other->film)) {
        return NULL;
    }
    if (leg->track->is_camera) {
        return other->tracks;
    }
    int k = cast_shot_at(other, time);
    const Shot *shot = other->shots[k];
    int now = track_sample_at(leg->cast, leg->track, shot->time);
    const Thing *thing = track_thing(leg->track, now);
    double reach = reach_of(leg, thing);

    double widest = reach; /* from its place now, which is quick to test in a crowd */
    for (int i = track_sample_at(leg->cast, leg->track, shot->time - slack),
             last = track_sample_at(leg->cast, leg->track, shot->time + slack);
         i < last; i++) {
        widest += 1.5 * distance_at(leg, i, leg->cast, leg->track, i + 1);
    }
    const Track *best = NULL;
    double least = HUGE_VAL;
    int within_reach = 0;
    for (int i = 0; i < shot->count; i++) {
        const Track *track = &other->tracks[other->track_of[k][i]];
        if (share_origin(leg->track, track) ||
            (thing->medium == MEDIUM_PRINTED && is_alike(thing, &shot->things[i]))) {
            return track;
        }
        if (is_alike(thing, &shot->things[i]) &&
            distance_at(leg, now, other, track, k - track->first) <= widest &&
            distance_from_path(leg, shot->time, slack, other, track, k - track->first) <= reach) {
            double cost = distance_at(leg, now, other, track, k - track->first) +
                          (shot->things[i].picture == thing->picture ? 0 : 1) +
                          (shot->things[i].sheet == thing->sheet ? 0 : (double)thing->width);

            within_reach += shot->things[i].picture == thing->picture && cost > 0;
            best = cost < least ? track : best;
            least = fmin(least, cost);
        }
    }
    /* Of several that are born together, any could be this one. */
    return within_reach > 1 && leg->begins == AT_BIRTH ? NULL : best;
}

Leg leg_counterpart(const Leg *leg, const Cast *other, double slack) {
    Leg found = *leg;
    found.cast = other;
    found.track = leg_find_track(leg, other, slack);
    if (!found.track) {
        return found;
    }
    int from = track_sample_at(other, found.track, leg_start(leg) - slack);
    int to = track_sample_at(other, found.track, leg_start(leg) + slack);
    found.first = from;
    for (int i = from + 1; i <= to; i++) {
        bool behind =
            leg_value(&found, i) <= leg_value(&found, found.first) + found.track->pixel / 100;
        found.first =
            behind || (is_lost_at(&found, i) && leg->begins == AT_BIRTH) ? i : found.first;
    }
    extend(&found);
    bool under_way = found.first > 0 && leg_value(&found, found.first - 1) <
                                            leg_value(&found, found.first) - grain_of(leg) / 2;
    bool elsewhere =
        fabs(leg_value(&found, found.first) - leg_value(leg, leg->first)) > NEAR * leg_blur(leg);
    if ((leg->begins >= FROM_REST && under_way) ||
        (leg->begins == FROM_REST && leg->press < 0 && elsewhere)) {
        found.track = NULL;
    }
    return found;
}

bool leg_is_mirrored(const Leg *leg, const Cast *other, double slack) {
    int steps = (int)ceil(slack / leg->cast->frame);
    double last = time_of(leg, leg->track->count - 1);
    for (int step = -steps; !leg->track->is_camera && step <= steps; step++) {
        double lag = step * leg->cast->frame;
        int found = 0;
        int missed = 0;
        for (int k = cast_shot_at(other, leg_start(leg) + lag) + 1;
             k < other->shot_count && missed == 0; k++) {
            double time = other->shots[k]->time - lag;
            if (time > fmin(last, leg_end(leg) + slack + other->frame)) {
                break;
            }
            int i = track_sample_at(leg->cast, leg->track, time + leg->cast->frame / 2);
            bool is_there = false;
            for (int near = i > 0 ? i - 1 : i; near <= i + 1 && near < leg->track->count; near++) {
                is_there |= shot_find_near(other->shots[k], track_thing(leg->track, near),
                                           (Point){0, 0}, 0) != NULL;
            }
            *(is_there ? &found : &missed) += 1;
        }
        if (found >= LEAST_MOVES && missed == 0) {
            return true;
        }
    }
    return false;
}

static int shot_of_frame(const Cast *cast, int64_t frame) {
    int64_t k = frame - cast->shots[0]->frame;
    return k >= 0 && k < cast->shot_count && cast->shots[k]->frame == frame ? (int)k : -1;
}

/* Random sparks are the same frame for frame too, but jump about. */
static int count_even_steps(const Leg *leg) {
    int count = 0;
    for (int i = leg->first + 1; i < leg->last; i++) {
        count += track_is_even_at(leg->cast, leg->track, i);
    }
    return count;
}

/* The same thing at the same frame of another film, or NULL. */
static const Track *twin_at(const Leg *leg, const Cast *other, int k) {
    const Thing *thing = track_thing(leg->track, leg->first);
    const Track *best = leg->track->is_camera ? other->tracks : NULL;
    double least = reach_of(leg, thing);
    for (int i = 0; !leg->track->is_camera && i < other->shots[k]->count; i++) {
        const Track *track = &other->tracks[other->track_of[k][i]];
        if (share_origin(leg->track, track)) {
            return track;
        }
        /* It may go by the frame one way and by the clock the other. */
        double distance = fabs(track_value(other, track, k - track->first, leg->channel) -
                               leg->sign * leg_value(leg, leg->first)) +
                          distance_at(leg, leg->first, other, track, k - track->first) /
                              (1 + thing->view_width / 32.0);
        if (is_alike(thing, &other->shots[k]->things[i]) && distance <= least) {
            best = track;
            least = distance;
        }
    }
    return best;
}

bool leg_goes_by_frame(const Leg *leg, const Cast *other, int least_frames) {
    int k = shot_of_frame(other, leg->cast->shots[leg->track->first + leg->first]->frame);
    int frames = leg->last - leg->first;
    int even = count_even_steps(leg);
    Leg twin = *leg;
    twin.cast = other;
    twin.track =
        k >= 0 && 2 * even >= frames && even >= least_frames - 1 ? twin_at(leg, other, k) : NULL;
    if (!twin.track) {
        return false;
    }
    twin.first = k - twin.track->first;
    double way = 0;
    int same = 0;
    int moves = 0;
    while (same < frames && twin.first + same + 1 < twin.track->count) {
        double next = leg_value(leg, leg->first + same + 1) - leg_value(leg, leg->first);
        if (fabs(leg_value(&twin, twin.first + same + 1) - leg_value(&twin, twin.first) - next) >
            grain_of(leg) - leg->track->grain + UNDER_A_PIXEL * leg->track->pixel) {
            break;
        }
        moves += next > way;
        way = next;
        same++;
    }
    /* Something that goes by the clock may stop it sooner in one film. */
    return same >= least_frames && 2 * same >= frames && moves >= LEAST_MOVES &&
           way >= SHORTEST_PROOF * leg->track->pixel;
}
