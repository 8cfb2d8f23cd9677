/* Who is in a film: its things, each followed from shot to shot as a track, and the camera. */
#pragma once

#include "check/film/film.h"

/* What can be measured of a thing. X and Y are its middle, in the world if the cast says so. */
typedef enum Channel {
    CHANNEL_X,
    CHANNEL_Y,
    CHANNEL_WIDTH,
    CHANNEL_HEIGHT,
    CHANNEL_ANGLE,
    CHANNEL_SCREEN_X,
    CHANNEL_SCREEN_Y,
    CHANNEL_COUNT
} Channel;

typedef struct Sample {
    const Thing *thing;
    float angle;   /* counted on past a whole turn */
    bool doubtful; /* another thing could as well have been the one before */
} Sample;

typedef struct Track {
    int first, count; /* shots of the cast */
    Sample *samples;
    double pixel;   /* 1, unless the place is printed in a unit of the game's own */
    double grain;   /* the step to which its place is rounded */
    bool pinned[2]; /* it keeps its place on the screen, across and down */
    bool is_camera, left_out;
} Track;

typedef struct Cast {
    Pool pool;
    const Film *film;
    const Shot **shots;
    int shot_count;
    double frame;    /* s from one shot to the next, on average */
    Point *scroll;   /* for each shot, how far the scenery has moved on the screen */
    bool follows[2]; /* yours: the scroll is a camera that follows the hero, across and down */
    Track *tracks;   /* the first is the camera */
    int count;
    int **track_of; /* for each thing of each shot */
} Cast;

/* From every shot, or with a `gap`, from one shot in each of that many seconds after `phase`: what
 * a slower machine would have shown of the same game. The film must have a shot. */
Cast cast_make(const Film *film, double gap, double phase);
void cast_free(Cast *cast);

/* The last shot at or before a time, or the first of all. */
int cast_shot_at(const Cast *cast, double time);

/* `i` counts a track's own samples. */
double track_time(const Cast *cast, const Track *track, int i);
double track_value(const Cast *cast, const Track *track, int i, Channel channel);
int track_sample_at(const Cast *cast, const Track *track, double time);
double track_value_at(const Cast *cast, const Track *track, double time, Channel channel);

/* How far it has gone by itself from one sample to another, which is not at all if it is fixed to
 * the screen. */
double track_step(const Cast *cast, const Track *track, int from, int to);

/* Its step from this sample is much like its step to it. It must have both. */
bool track_is_even_at(const Cast *cast, const Track *track, int i);

/* It is one of many alike, in a view that scrolls, so it may be taken for its neighbour. */
bool track_is_tile(const Cast *cast, const Track *track);

/* link.c: which thing of one shot became which of the next. */
typedef struct Link {
    int before; /* or -1 */
    bool doubtful;
    bool moves;     /* by itself, and not with the screen or the scenery */
    Point velocity; /* on the screen, in px a second */
} Link;

/* `earlier` is the links that led to `from`. It takes and returns the scenery's shift. */
Point link_shots(const Shot *from, const Link *earlier, const Shot *to, Link *links, Point shift);

/* scroll.c: the shift that the scenery shares, or none. */
Point find_scroll(const Shot *from, const Shot *to, Point last_shift);

/* Several times quicker than hypot, whose care for overflow is not needed. */
static inline double length_of(double x, double y) {
    return sqrt(x * x + y * y);
}

static inline Point thing_middle(const Thing *thing) {
    return (Point){(double)(thing->x + thing->width / 2), (double)(thing->y + thing->height / 2)};
}

static inline bool is_same_size(const Thing *a, const Thing *b) {
    return fabsf(a->width - b->width) + fabsf(a->height - b->height) <= 2;
}

static inline const Thing *track_thing(const Track *track, int i) {
    return track->samples[i].thing;
}
