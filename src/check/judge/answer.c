/* What answers the keys. */
#include "check/judge/judge.h"

#include <math.h>

/* In seconds after a press. */
#define LATEST_START 0.35 /* a thing that speeds up from rest needs this long to move a pixel */
#define LATEST_TURN 0.1
#define STILLNESS 0.25   /* before it */
#define KEY_REACH 2.0    /* in which a camera shows that it follows */
#define LONGEST_HANG 0.5 /* at the top of a jump */

#define SHORTEST_LIFE 0.1 /* s; what lasts less is a flicker, with no leg to compare */
#define LEAST_SCROLL 3.0  /* px; any less may be rounding */

/* In 15 games with a camera, at most 13% of its way was missed at half the rate. In 6 that only
 * seemed to have one, at least 37% was. */
#define MOST_MISSED 0.25
#define LONGEST_TO_HALVE 0.04 /* s from shot to shot */

/* The share by which a leg may differ with no keys, and not be their doing. */
#define SAME_LEG 0.2

/* Something that wanders at random also turns, now and then, just as a key goes down. Unless it was
 still, what a key makes it do is at least this much of the view, and this much of it a second. */
#define LEAST_TURN 0.04
#define LEAST_TURN_SPEED 0.14

/* Things whose legs are within this share of the longest are moving with it. */
#define TOGETHER 0.7

/* Things that drift by themselves may pass for scenery, but then they do so with no keys too. */
static bool is_steered(double scroll, double idle_scroll) {
    return fabs(scroll) > LEAST_SCROLL + 2 * fabs(idle_scroll);
}

/* Like things may by chance seem to move as one, as the strips of a road do. A true scroll is
   found again from every other shot. */
static void doubt_camera(Cast *cast) {
    Cast halved = cast_make(cast->film, 2 * cast->frame, 0);
    Point way = {0, 0};
    Point missed = {0, 0};
    for (int k = 1; k < halved.shot_count; k++) {
        Point from = cast->scroll[cast_shot_at(cast, halved.shots[k - 1]->time)];
        Point to = cast->scroll[cast_shot_at(cast, halved.shots[k]->time)];
        way = (Point){way.x + fabs(to.x - from.x), way.y + fabs(to.y - from.y)};
        missed.x += fabs(to.x - from.x - (halved.scroll[k].x - halved.scroll[k - 1].x));
        missed.y += fabs(to.y - from.y - (halved.scroll[k].y - halved.scroll[k - 1].y));
    }
    cast->follows[0] &= missed.x <= MOST_MISSED * way.x;
    cast->follows[1] &= missed.y <= MOST_MISSED * way.y;
    cast_free(&halved);
}

/* Something that is there with no keys has made the shift. A stream of shots has one too. */
static bool moves_scenery(const Cast *keyed, const Cast *idle, int k, Point shift) {
    const Shot *from = keyed->shots[k - 1];
    const Shot *without = idle->shots[cast_shot_at(idle, from->time)];
    bool does = shift.x == 0 && shift.y == 0;
    for (int i = 0; !does && i < from->count; i++) {
        const Thing *first = NULL;
        does = shot_find(without, from->things[i].picture, &first) > 0 &&
               shot_find_near(keyed->shots[k], &from->things[i], shift, 0.5);
    }
    return does;
}

void find_camera(Cast *keyed, Cast *idle) {
    bool is_false = false;
    keyed->follows[0] = keyed->follows[1] = false;
    /* Later on, the keys may have changed what moves by itself, as when shots thin a formation. */
    for (const KeyMove *edge = keyed->film->keys.edges;
         edge < keyed->film->keys.edges + keyed->film->keys.count; edge++) {
        int first = cast_shot_at(keyed, edge_time(edge) - keyed->frame);
        Point idle_start = idle->scroll[cast_shot_at(idle, keyed->shots[first]->time)];
        Point way = {0, 0};
        for (int k = first + 1;
             k < keyed->shot_count && keyed->shots[k]->time < edge_time(edge) + KEY_REACH; k++) {
            Point without = idle->scroll[cast_shot_at(idle, keyed->shots[k]->time)];
            Point shift = {keyed->scroll[k].x - keyed->scroll[k - 1].x,
                           keyed->scroll[k].y - keyed->scroll[k - 1].y};
            bool is_true = moves_scenery(keyed, idle, k, shift);
            way = is_true ? (Point){way.x + shift.x, way.y + shift.y} : way;
            is_false |= !is_true;
            keyed->follows[0] |= is_steered(way.x, without.x - idle_start.x);
            keyed->follows[1] |= is_steered(way.y, without.y - idle_start.y);
        }
    }
    keyed->tracks->left_out |= is_false && !keyed->follows[0] && !keyed->follows[1];
    if ((keyed->follows[0] || keyed->follows[1]) && keyed->frame < LONGEST_TO_HALVE) {
        doubt_camera(keyed);
    }
    idle->follows[0] = keyed->follows[0];
    idle->follows[1] = keyed->follows[1];
}

/* On the screen, or in the world. */
static bool was_still(const Leg *leg) {
    int from = track_sample_at(leg->cast, leg->track, leg_start(leg) - STILLNESS);
    bool still[2] = {true, true};
    for (int i = from; i < leg->first; i++) {
        for (int axis = 0; axis < 2; axis++) {
            for (int on_screen = 0; on_screen < 2; on_screen++) {
                Channel channel = (Channel)(axis + on_screen * CHANNEL_SCREEN_X);
                still[on_screen] &= fabs(track_value(leg->cast, leg->track, i, channel) -
                                         track_value(leg->cast, leg->track, leg->first, channel)) <=
                                    leg->track->grain;
            }
        }
    }
    return leg->begins == FROM_REST && from < leg->first &&
           (still[0] || (still[1] && !leg->track->is_camera));
}

static int press_before(const Leg *leg) {
    const KeyMoves *keys = &leg->cast->film->keys;
    double view = track_thing(leg->track, 0)->view_height;
    double speed = leg_mean_speed(leg);
    bool could = leg->begins >= FROM_REST &&
                 (was_still(leg) ||
                  (leg_length(leg) >= LEAST_TURN * view && speed >= LEAST_TURN_SPEED * view));
    /* Of keys that go down together, a leg across is put down to the last and any other to the
     * first. */
    int found = -1;
    for (int i = 0; could && i < keys->count; i++) {
        double after = leg_start(leg) - edge_time(&keys->edges[i]);
        if (keys->edges[i].down && after >= -1.5 * leg->cast->frame &&
            after <= (leg->begins == FROM_REST ? LATEST_START : LATEST_TURN)) {
            bool together = found >= 0 && keys->edges[found].time_ns == keys->edges[i].time_ns;
            found = together && (leg->channel == CHANNEL_X) != steers_across(keys->edges[i].key)
                        ? found
                        : i;
        }
    }
    return found;
}

static void find_press(Leg *leg, const Cast *idle) {
    Leg without = leg_counterpart(leg, idle, leg->cast->frame);
    double until = fmin(leg_end(leg), leg_start(leg) + 1);
    double own = leg_progress(leg, leg_start(leg), until);
    leg->answers = !without.track ||
                   fabs(leg_progress(&without, leg_start(leg), until) - own) > SAME_LEG * own;
    leg->press = leg->answers ? press_before(leg) : -1;
}

static void add_track(Baseline *baseline, const Cast *idle, const Track *track, Channel from,
                      Channel to) {
    int first = baseline->legs.count;
    for (Channel channel = from; channel <= to; channel++) {
        /* What is fixed to the screen would seem to move with the camera, and a tile would if it
           were taken for its neighbour. */
        if (channel > CHANNEL_Y ||
            (!track->pinned[channel] && !track_is_tile(baseline->base, track)) ||
            track == baseline->hero) {
            legs_add(&baseline->pool, &baseline->legs, baseline->base, track, channel);
        }
    }
    for (int i = first; i < baseline->legs.count; i++) {
        find_press(&baseline->legs.list[i], idle);
    }
}

static double area_of(const Leg *leg) {
    const Thing *thing = track_thing(leg->track, leg->first);
    return (double)(thing->width * thing->height);
}

/* A printed name is the game's own word, and a call is surer than a patch. A hero goes further than
   its dust, and is larger than its shadow, but smaller than the scenery. */
static bool is_better(const Baseline *baseline, const Leg *leg, const Leg *best) {
    const Thing *thing = track_thing(leg->track, 0);
    bool printed = thing->medium == MEDIUM_PRINTED;
    if ((leg->track == baseline->hero) != (best->track == baseline->hero)) {
        return leg->track == baseline->hero;
    }
    Medium rival = track_thing(best->track, 0)->medium;
    if (thing->medium != rival) {
        return printed || (thing->medium == MEDIUM_CALLS && rival == MEDIUM_PIXELS);
    }
    if (steers_across(leg->cast->film->keys.edges[leg->press].key) &&
        (leg->channel == CHANNEL_Y) != (best->channel == CHANNEL_Y)) {
        return best->channel == CHANNEL_Y;
    }
    if (leg_length(leg) < TOGETHER * leg_length(best) ||
        leg_length(best) < TOGETHER * leg_length(leg)) {
        return leg_length(leg) > leg_length(best);
    }
    if (leg_keeps_shape(leg) != leg_keeps_shape(best)) {
        return leg_keeps_shape(leg);
    }
    return printed ? thing->order < track_thing(best->track, 0)->order
                   : area_of(leg) > area_of(best);
}

const Leg *baseline_answer(const Baseline *baseline, int press) {
    const Leg *best = NULL;
    for (const Leg *leg = baseline->legs.list; leg < baseline->legs.list + baseline->legs.count;
         leg++) {
        const Thing *thing = track_thing(leg->track, leg->first);
        bool is_motion = leg->channel <= CHANNEL_Y || leg->channel == CHANNEL_ANGLE;
        bool is_scenery = 2 * thing->width > (float)thing->view_width && leg->cast->follows[0];
        if (leg->press == press && is_motion && !is_scenery &&
            (!best || is_better(baseline, leg, best))) {
            best = leg;
        }
    }
    return best;
}

void baseline_steady_hero(Baseline *baseline, const Cast *const *casts, int count) {
    const Leg *first = NULL;
    for (int press = 0; baseline->hero && !first && press < baseline->base->film->keys.count;
         press++) {
        first = baseline_answer(baseline, press);
    }
    int most = 0;
    for (const Leg *leg = baseline->legs.list;
         first && track_thing(first->track, 0)->medium == MEDIUM_PIXELS &&
         leg < baseline->legs.list + baseline->legs.count;
         leg++) {
        int followed = 0;
        for (int i = 0; leg->press == first->press && leg->channel == first->channel &&
                        leg_length(leg) > TOGETHER * leg_length(first) && i < count;
             i++) {
            Leg other = leg_counterpart(leg, casts[i], harmless_lag(leg->cast, casts[i]));
            followed += other.track && !other.open && leg_keeps_shape(&other);
        }
        if (followed > most || (followed == most && leg == first)) {
            most = followed;
            baseline->hero = leg->track;
        }
    }
}

bool is_jump(const Baseline *baseline, const Leg *leg) {
    const Leg *next = leg + 1;
    bool rises = leg->sign < 0 || track_thing(leg->track, 0)->medium == MEDIUM_PRINTED;
    return leg->channel == CHANNEL_Y && rises &&
           next < baseline->legs.list + baseline->legs.count && next->track == leg->track &&
           next->channel == CHANNEL_Y && next->sign != leg->sign &&
           (next->press < 0 || next->press == leg->press) &&
           leg_start(next) - leg_end(leg) < LONGEST_HANG;
}

static const Track *first_named(const Cast *cast, const char *name) {
    for (const Track *track = cast->tracks; track < cast->tracks + cast->count && track->first == 0;
         track++) {
        if (strcmp(track_name(cast, track).text, name) == 0) {
            return track;
        }
    }
    return NULL;
}

Baseline baseline_make(const Cast *base, const Cast *idle, const char *hero_name) {
    Baseline baseline = {.base = base, .hero = hero_name ? first_named(base, hero_name) : NULL};

    for (const Track *track = base->tracks; track < base->tracks + base->count; track++) {
        if (!track->left_out && track->count * base->frame > SHORTEST_LIFE) {
            add_track(&baseline, idle, track, CHANNEL_X, CHANNEL_ANGLE);
        }
    }
    const Leg *answer = NULL;
    for (int press = base->film->keys.count - 1; press >= 0; press--) {
        const Leg *leg = baseline_answer(&baseline, press);
        answer = leg && !(answer && answer->track == baseline.hero) ? leg : answer;
    }
    const Track *named = baseline.hero;
    baseline.hero = answer ? answer->track : NULL;
    for (Channel channel = CHANNEL_X;
         baseline.hero && baseline.hero != named && channel <= CHANNEL_Y; channel++) {
        if (baseline.hero->pinned[channel] || track_is_tile(base, baseline.hero)) {
            add_track(&baseline, idle, baseline.hero, channel, channel);
        }
    }
    for (int axis = 0; baseline.hero && !base->tracks->left_out && axis < 2; axis++) {
        Channel channel = axis ? CHANNEL_SCREEN_Y : CHANNEL_SCREEN_X;
        if (base->follows[axis] && track_thing(baseline.hero, 0)->medium != MEDIUM_PRINTED) {
            add_track(&baseline, idle, baseline.hero, channel, channel);
        }
    }
    return baseline;
}
