/* Where one thing was in each frame of a trial, and what can be measured from that. */
#pragma once

#include "check/film.h"

typedef enum Axis { AXIS_X, AXIS_Y, AXIS_COUNT } Axis;

typedef struct Sample {
    double time; /* s */
    int edges_seen;
    Point at;     /* in the world: on the screen, plus the camera. y is down. */
    Point camera; /* how far it has scrolled */
} Sample;

/* s from the start of a track, by which to judge whether it is of a hero at all */
#define FIRST_IMPRESSION 2.5

typedef struct Track {
    Sample *samples; /* none for a frame in which it was not found */
    int count, capacity;
    Point wobble;      /* how much its size varies */
    double rigidity;   /* how far it first moved with its looks unchanged, less how far with them
                          changing */
    double doubted_at; /* s, the first frame in which it may have been mistaken for another thing */
    double vanished_at; /* s, when it first went missing for more than a blink, or 0 */
    int doubts;         /* how many such frames there are */
    bool lost;          /* it is missing from the end of the trial */
    bool froze;         /* the game drew without a pause, and then stopped for good */
} Track;

typedef struct Span {
    double low, high;
} Span;

static inline double along(Point point, Axis axis) {
    return axis == AXIS_X ? point.x : point.y;
}

static inline Span widened(Span span, double value) {
    return (Span){fmin(span.low, value), fmax(span.high, value)};
}

static inline double span_length(Span span) {
    return span.high - span.low;
}

static inline const Sample *track_last(const Track *track) {
    return &track->samples[track->count - 1];
}

/* The last sample at or before a time, or else the first. */
const Sample *track_at(const Track *track, double time);

/* The last sample from before a key edge reached the game, or else the first. */
const Sample *track_before(const Track *track, int edge);

/* Where it ranged between two times, counting the samples on either side. */
Span track_range(const Track *track, Axis axis, double from, double to);
Span track_extent(const Track *track, Axis axis);

/* The mean velocity between two times. */
double track_velocity(const Track *track, Axis axis, double from, double to);

/* The greatest mean speed over a window of time, between two samples. */
double track_top_speed(const Sample *first, const Sample *last, Axis axis, double window);

/* Its smallest move: a pixel of the game's own, or next to nothing if it is placed in fractions. */
double track_grain(const Track *track);

bool track_scrolls(const Track *track);
