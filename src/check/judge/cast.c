#include "check/judge/cast.h"

#include <math.h>
#include <stdlib.h>

enum {
    EMPTY_SHOTS = 3, /* that a game may show before its first real one */
    LEAST_TILES = 8,
    COARSEST_GRAIN = 8, /* px. Pixel art is enlarged by up to this; a longer step is a move. */
    PRINTED_STEPS =
        400, /* a printed place is as good as on a screen that its path crosses in this many px */
};

#define EVEN 0.3 /* the share by which a speed may change from one step to the next */

static void choose_shots(Cast *cast, double gap, double phase) {
    const Film *film = cast->film;
    cast->shots = POOL_NEW(&cast->pool, const Shot *, film->count);
    double half_frame = (film_end(film) - film->shots->time) / film->count / 2;
    const Shot *first = film->shots;
    while (film->count > EMPTY_SHOTS && first < film->shots + EMPTY_SHOTS &&
           2 * first->count < film->shots[EMPTY_SHOTS].count) {
        first++;
    }
    double next = first->time + (phase > 0 ? phase : gap);
    for (const Shot *shot = first; shot < film->shots + film->count; shot++) {
        bool due = shot->time + half_frame >= next;
        if (due || shot == first) {
            cast->shots[cast->shot_count++] = shot;
        }
        next = due ? fmax(next + gap, shot->time) : next;
    }
    cast->frame = fmax(gap, film->shot_gap);
}

static int common_factor(int a, int b) {
    while (b > 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static void measure(Track *track) {
    int factor = 0;
    double extent = 0;
    const Thing *first = track_thing(track, 0);
    track->pinned[0] = track->pinned[1] = true;
    track->samples[0].angle = first->angle;
    for (int i = 1; i < track->count; i++) {
        const Thing *before = track_thing(track, i - 1);
        const Thing *thing = track_thing(track, i);
        float moved[] = {fabsf(thing->x - first->x), fabsf(thing->y - first->y)};
        for (int axis = 0; axis < 2; axis++) {
            track->pinned[axis] &= moved[axis] == 0;
            factor =
                common_factor(moved[axis] == floorf(moved[axis]) ? (int)moved[axis] : 1, factor);
            extent = fmax(extent, (double)moved[axis]);
        }
        track->samples[i].angle =
            track->samples[i - 1].angle + remainderf(thing->angle - before->angle, 360);
    }
    bool has_own_unit = first->medium == MEDIUM_PRINTED && extent > 0;
    track->pixel = has_own_unit ? fmin(1, extent / PRINTED_STEPS) : 1;
    track->grain = has_own_unit && factor == 1 ? track->pixel : clamp(factor, 1, COARSEST_GRAIN);
    if (first->medium == MEDIUM_PIXELS) {
        /* A patch's outline changes with the pose and with what is behind it. */
        track->grain = fmax(track->grain, 2);
    }
}

/* The camera is a thing with no size, which stays where it is on the screen. */
static void add_camera(Cast *cast) {
    Thing *thing = POOL_NEW(&cast->pool, Thing, 1);
    const Shot *last = cast->shots[cast->shot_count - 1];
    for (const Thing *other = last->things; other < last->things + last->count; other++) {
        *thing = other->view_width > thing->view_width
                     ? (Thing){.view_width = other->view_width, .view_height = other->view_height}
                     : *thing;
    }
    Track *camera = cast->tracks;
    *camera = (Track){.count = cast->shot_count, .pixel = 1, .grain = 1, .is_camera = true};
    camera->samples = POOL_NEW(&cast->pool, Sample, camera->count);
    for (int i = 0; i < camera->count; i++) {
        camera->samples[i].thing = thing;
    }
}

Cast cast_make(const Film *film, double gap, double phase) {
    Cast cast = {.film = film, .count = 1};
    Pool scratch = {0};
    choose_shots(&cast, gap, phase);
    cast.scroll = POOL_NEW(&cast.pool, Point, cast.shot_count);
    cast.track_of = POOL_NEW(&cast.pool, int *, cast.shot_count);
    Link **links = POOL_NEW(&scratch, Link *, cast.shot_count);
    Point shift = {0, 0};
    for (int k = 0; k < cast.shot_count; k++) {
        const Shot *shot = cast.shots[k];
        links[k] = POOL_NEW(&scratch, Link, shot->count);
        cast.track_of[k] = POOL_NEW(&cast.pool, int, shot->count);
        shift = k > 0 ? link_shots(cast.shots[k - 1], links[k - 1], shot, links[k], shift)
                      : link_shots(&(Shot){0}, NULL, shot, links[k], shift);
        cast.scroll[k] =
            k > 0 ? (Point){cast.scroll[k - 1].x + shift.x, cast.scroll[k - 1].y + shift.y} : shift;
        for (int i = 0; i < shot->count; i++) {
            int before = links[k][i].before;
            cast.track_of[k][i] =
                k == 0 || before < 0 ? cast.count++ : cast.track_of[k - 1][before];
        }
    }
    cast.tracks = POOL_NEW(&cast.pool, Track, cast.count);
    for (int k = cast.shot_count - 1; k >= 0; k--) {
        for (int i = 0; i < cast.shots[k]->count; i++) {
            cast.tracks[cast.track_of[k][i]].first = k;
            cast.tracks[cast.track_of[k][i]].count++;
        }
    }
    for (int k = 0; k < cast.shot_count; k++) {
        for (int i = 0; i < cast.shots[k]->count; i++) {
            Track *track = &cast.tracks[cast.track_of[k][i]];
            track->samples =
                k == track->first ? POOL_NEW(&cast.pool, Sample, track->count) : track->samples;
            track->samples[k - track->first] =
                (Sample){&cast.shots[k]->things[i], 0, links[k][i].doubtful};
            if (k == track->first + track->count - 1) {
                measure(track);
            }
        }
    }
    add_camera(&cast);
    pool_empty(&scratch);
    return cast;
}

void cast_free(Cast *cast) {
    pool_empty(&cast->pool);
    *cast = (Cast){0};
}

int cast_shot_at(const Cast *cast, double time) {
    const Shot *shot = cast->film->shots + film_shot_at(cast->film, time);
    int low = 0;
    for (int high = cast->shot_count - 1; low < high;) {
        int middle = (low + high + 1) / 2;
        if (cast->shots[middle] <= shot) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

double track_time(const Cast *cast, const Track *track, int i) {
    return cast->shots[track->first + i]->time;
}

double track_value(const Cast *cast, const Track *track, int i, Channel channel) {
    const Thing *thing = track_thing(track, i);
    Point scroll = thing->medium == MEDIUM_PRINTED ? (Point){0, 0} : cast->scroll[track->first + i];
    switch (channel) {
    case CHANNEL_X:
        return thing_middle(thing).x - cast->follows[0] * scroll.x;
    case CHANNEL_Y:
        return thing_middle(thing).y - cast->follows[1] * scroll.y;
    case CHANNEL_WIDTH:
        return (double)thing->width;
    case CHANNEL_HEIGHT:
        return (double)thing->height;
    case CHANNEL_ANGLE:
        return (double)track->samples[i].angle;
    default:
        return channel == CHANNEL_SCREEN_X ? thing_middle(thing).x : thing_middle(thing).y;
    }
}

int track_sample_at(const Cast *cast, const Track *track, double time) {
    return (int)clamp(cast_shot_at(cast, time) - track->first, 0, track->count - 1);
}

double track_value_at(const Cast *cast, const Track *track, double time, Channel channel) {
    int i = track_sample_at(cast, track, time);
    double from = track_time(cast, track, i);
    if (i == track->count - 1 || time <= from) {
        return track_value(cast, track, i, channel);
    }
    return lerp(track_value(cast, track, i, channel), track_value(cast, track, i + 1, channel),
                (time - from) / (track_time(cast, track, i + 1) - from));
}

double track_step(const Cast *cast, const Track *track, int from, int to) {
    double ways[2];
    for (Channel axis = CHANNEL_X; axis <= CHANNEL_Y; axis++) {
        ways[axis] = track->pinned[axis] ? 0
                                         : track_value(cast, track, to, axis) -
                                               track_value(cast, track, from, axis);
    }
    return length_of(ways[0], ways[1]);
}

bool track_is_even_at(const Cast *cast, const Track *track, int i) {
    double before_s = track_time(cast, track, i) - track_time(cast, track, i - 1);
    double after_s = track_time(cast, track, i + 1) - track_time(cast, track, i);
    bool even = before_s > 0;
    for (Channel channel = CHANNEL_X; even && channel <= CHANNEL_Y; channel++) {
        double here = track_value(cast, track, i, channel);
        double before = (here - track_value(cast, track, i - 1, channel)) * after_s / before_s;
        double after = track_value(cast, track, i + 1, channel) - here;
        even = fabs(after - before) <= 2 * track->grain + EVEN * fmin(fabs(before), fabs(after));
    }
    return even;
}

bool track_is_tile(const Cast *cast, const Track *track) {
    const Thing *first = NULL;
    return (cast->follows[0] || cast->follows[1]) &&
           shot_find(cast->shots[track->first], track_thing(track, 0)->picture, &first) >=
               LEAST_TILES;
}
