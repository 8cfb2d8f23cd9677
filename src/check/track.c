#include "check/track.h"

const Sample *track_at(const Track *track, double time) {
    int low = 0;
    for (int high = track->count - 1; low < high;) {
        int middle = (low + high + 1) / 2;
        if (track->samples[middle].time <= time + 1e-7) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return &track->samples[low];
}

const Sample *track_before(const Track *track, int edge) {
    const Sample *sample = track->samples;
    while (sample < track_last(track) && sample[1].edges_seen <= edge) {
        sample++;
    }
    return sample;
}

Span track_range(const Track *track, Axis axis, double from, double to) {
    Span span = {HUGE_VAL, -HUGE_VAL};
    for (const Sample *sample = track_at(track, from); sample <= track_last(track); sample++) {
        span = widened(span, along(sample->at, axis));
        if (sample->time >= to) {
            break;
        }
    }
    return span;
}

Span track_extent(const Track *track, Axis axis) {
    return track_range(track, axis, -HUGE_VAL, HUGE_VAL);
}

static double velocity_between(const Sample *a, const Sample *b, Axis axis) {
    return b->time > a->time ? along(minus(b->at, a->at), axis) / (b->time - a->time) : 0;
}

double track_velocity(const Track *track, Axis axis, double from, double to) {
    return velocity_between(track_at(track, from), track_at(track, to), axis);
}

double track_top_speed(const Sample *first, const Sample *last, Axis axis, double window) {
    double top = fabs(velocity_between(first, last, axis));
    for (const Sample *from = first, *to = first; to <= last; to++) {
        for (; to->time - from->time >= window - 1e-7; from++) {
            top = fmax(top, fabs(velocity_between(from, to, axis)));
        }
    }
    return top;
}

double track_grain(const Track *track) {
    double grain = 8;
    for (const Sample *sample = track->samples; sample < track_last(track); sample++) {
        for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
            double move = fabs(along(minus(sample[1].at, sample->at), axis));
            grain = move > 1e-6 ? fmin(grain, move) : grain;
        }
    }
    /* The middle of a sprite moves by half a pixel when its width changes. */
    return grain == 0.5 ? 1 : grain;
}

bool track_scrolls(const Track *track) {
    for (int i = 0; i < track->count; i++) {
        if (distance(track->samples[i].camera, (Point){0, 0}) > 0) {
            return true;
        }
    }
    return false;
}
