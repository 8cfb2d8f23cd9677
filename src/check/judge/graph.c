/* The figures that the report shows beside a finding, and the hero's table. */
#include "check/judge/verdict.h"

#include <math.h>

/* In seconds, round a leg. */
#define BEFORE 0.2
#define AFTER 0.6

static const Track *track_in(const Leg *leg, const Cast *cast) {
    return cast == leg->cast ? leg->track
                             : leg_find_track(leg, cast, harmless_lag(leg->cast, cast));
}

static Curve path_of(Pool *pool, const Difference *difference, const Cast *cast) {
    const Leg *leg = &difference->leg;
    Curve curve = {.fps = cast->film->fps};
    const Track *track = track_in(leg, cast);
    double from = leg_start(leg) - BEFORE;
    double to = difference->along_leg ? 2 * leg_end(leg) - leg_start(leg) + AFTER : HUGE_VAL;
    double origin = track_value(leg->cast, leg->track, leg->first, leg->channel);
    for (int i = 0; track && i < track->count; i++) {
        double time = track_time(cast, track, i);
        if (time >= from && time <= to) {
            POOL_ADD(pool, curve.points, curve.count) =
                (Point){time, track_value(cast, track, i, leg->channel) - origin};
        }
    }
    return curve;
}

/* How far those of its sheet that move have gone, on average. */
static Curve mean_way_of(Pool *pool, const Difference *difference, const Cast *cast) {
    Curve curve = {cast->film->fps, POOL_NEW(pool, Point, cast->shot_count), cast->shot_count};
    for (int k = 0; k < cast->shot_count; k++) {
        double sum = 0;
        int count = 0;
        for (int i = 0; k > 0 && i < cast->shots[k]->count; i++) {
            const Track *track = &cast->tracks[cast->track_of[k][i]];
            int at = k - track->first;
            double step = at > 0 && !track->samples[at].doubtful &&
                                  track_thing(track, at)->sheet ==
                                      track_thing(difference->leg.track, 0)->sheet
                              ? track_step(cast, track, at - 1, at)
                              : 0;
            sum += step;
            count += step > 0;
        }
        curve.points[k] =
            (Point){cast->shots[k]->time, k > 0 ? curve.points[k - 1].y + sum / fmax(1, count) : 0};
    }
    return curve;
}

/* How many of its sheet are in view, or how many times they have changed. */
static Curve tally_of(Pool *pool, const Difference *difference, const Cast *cast) {
    Curve curve = {.fps = cast->film->fps};
    uint32_t id = track_thing(difference->leg.track, 0)->sheet;
    Sheets sheets = {.ids = &id, .count = 1};
    const SheetShot *row = *sheets_count(&sheets, cast);
    bool counts_changes = difference->aspect == ASPECT_PACE || difference->aspect == ASPECT_DELAY;
    for (int k = 0, changes = 0; k < cast->shot_count; k++) {
        changes += k > 0 && row[k].hash != row[k - 1].hash;
        POOL_ADD(pool, curve.points, curve.count) =
            (Point){cast->shots[k]->time, counts_changes ? changes : row[k].in_view};
    }
    pool_empty(&sheets.pool);
    return curve;
}

Graph graph_make(Pool *pool, const Inquiry *inquiry, const Difference *difference) {
    const Leg *leg = &difference->leg;
    bool is_path = difference->along_leg || difference->aspect == ASPECT_JITTER ||
                   difference->aspect == ASPECT_STIRRING;
    Graph graph = {is_path ? ASPECT_LENGTH : difference->aspect, leg->channel,
                   .routine = *inquiry->routine, .time = film_end(leg->cast->film)};
    if (!leg->track) {
        return graph;
    }
    int i = difference->along_leg ? (leg->first + leg->last + 1) / 2 : leg->track->count / 2;
    while (i > 0 && !is_in_view(track_thing(leg->track, i), 0)) {
        i--;
    }
    graph.time = track_time(leg->cast, leg->track, i);
    graph.thing = *track_thing(leg->track, i);
    for (int rate = 0; rate < inquiry->rates.count; rate++) {
        graph.curves[graph.count] = (is_path ? path_of
                                     : graph.aspect == ASPECT_SPEED
                                         ? mean_way_of
                                         : tally_of)(pool, difference, inquiry->rates.casts[rate]);
        graph.count += graph.curves[graph.count].count > 1;
    }
    return graph;
}

/* Its feet, since a pose may be squashed or stretched. */
static double place_of(const Cast *cast, const Track *track, int i, Channel channel) {
    return track_value(cast, track, i, channel) +
           (channel == CHANNEL_Y) * track_value(cast, track, i, CHANNEL_HEIGHT) / 2;
}

static void measure(const Leg *leg, const Cast *cast, double until, Channel channel, RateRow *row) {
    const Track *track = track_in(leg, cast);
    if (!track) {
        row->lost = true;
        return;
    }
    const KeyMoves *keys = &cast->film->keys;
    double pressed =
        leg->press < keys->count ? edge_time(&keys->edges[leg->press]) : leg_start(leg);
    int first = track_sample_at(cast, track, pressed - cast->frame / 2);
    int last = track_sample_at(cast, track, until);
    bool upwards = track_thing(track, 0)->medium == MEDIUM_PRINTED && leg->channel == CHANNEL_Y &&
                   leg->sign > 0;
    /* A hero that was falling starts to rise from lower down. */
    if (channel == CHANNEL_Y && !upwards && leg->sign < 0 && first < last &&
        place_of(cast, track, first + 1, channel) > place_of(cast, track, first, channel)) {
        first++;
    }
    bool ends_early = track->first + last < cast_shot_at(cast, until);
    bool gains = true;
    for (int i = first; i <= last; i++) {
        double moved = place_of(cast, track, i, channel) - place_of(cast, track, first, channel);
        row->doubtful |= track->samples[i].doubtful;
        /* It has wrapped round, or been put back. */
        const Thing *thing = track_thing(track, i);
        int view = channel == CHANNEL_X ? thing->view_width : thing->view_height;
        row->lost |=
            i > first && view > 0 &&
            2 * fabs(place_of(cast, track, i, channel) - place_of(cast, track, i - 1, channel)) >
                view;
        if (channel == CHANNEL_X) {
            row->travel = moved;
        } else {
            row->rise = fmax(i == first ? 0 : row->rise, upwards ? moved : -moved);
            gains = row->rise == (upwards ? moved : -moved);
        }
    }
    row->lost |= ends_early && gains;
}

/* A figure is not to be trusted if the base, shown at the same rate, gives a wrong one. That
   happens when the view scrolls over nothing but like tiles. */
void measure_hero(const Leg *leg, const Cast *cast, double until, RateRow *row) {
    measure(leg, cast, until, leg->channel, row);
    if (leg->channel == CHANNEL_X && cast->follows[0] && cast->frame > leg->cast->frame) {
        Cast slowed = cast_make(leg->cast->film, cast->frame, 0);
        RateRow rows[2] = {0};
        memcpy(slowed.follows, cast->follows, sizeof slowed.follows);
        measure(leg, leg->cast, until, CHANNEL_X, &rows[0]);
        measure(leg, &slowed, until, CHANNEL_X, &rows[1]);
        row->lost |= fabs(rows[1].travel - rows[0].travel) > leg_top_speed(leg) * cast->frame;
        cast_free(&slowed);
    }
}
