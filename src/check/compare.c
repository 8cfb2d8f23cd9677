#include "check/compare.h"

/* The longest fixed step, in seconds, that is allowed for without being seen. A game that draws
   between its steps shows no sign of them. */
static const Point UNSEEN_STEP = {1.0 / 20, 1.0 / 30};

Point blur_of(const Scouting *scouting) {
    const Hero *hero = scouting->heroes.list;
    const Track *track = &hero->track;
    double roundings = 1.01 + track_scrolls(track) + (hero->seed.medium == MEDIUM_PIXELS);
    double blur[AXIS_COUNT];
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        double bobbing = span_length(track_extent(&hero->idle, axis));
        blur[axis] = roundings * track_grain(track) + along(track->wobble, axis) / 2 +
                     span_length(track_extent(track, axis)) / 100 +
                     (bobbing <= 4 * track_grain(track) ? bobbing : 0) + 1e-6;
    }
    return (Point){blur[AXIS_X], blur[AXIS_Y]};
}

/* The usual time from one move to the next: the game's fixed step, if it shows one. */
static double seen_step(const Rate *rate) {
    const Track *track = &rate->track;
    double moved_at = -HUGE_VAL;
    double sum = 0;
    int count = 0;
    for (const Sample *sample = track->samples; sample < track_last(track); sample++) {
        if (distance(sample[1].at, sample->at) > 1e-6) {
            if (sample[1].time - moved_at < 0.26) {
                sum += sample[1].time - moved_at;
                count++;
            }
            moved_at = sample[1].time;
        }
    }
    return fmax(rate->frame, count ? sum / count : 0);
}

/* How far it may end up out of place because a key edge was seen a little late. */
static double slip(const Scouting *scouting, const Rate *fast, int edge, Axis axis, double late) {
    Role role = scouting->roles[scouting->keys.edges[edge].scancode];
    double time = track_before(&fast->track, edge)->time;
    double velocity = track_velocity(&fast->track, axis, time - fmax(0.05, fast->frame), time);
    if (axis == AXIS_X ? role == ROLE_JUMPS
                       : role == ROLE_RUNS || (role == ROLE_JUMPS && velocity > 0)) {
        return 0;
    }
    return fabs(velocity) * late;
}

/* How much higher than its highest frame the true peak may be. */
static double unseen_peak(const Track *track) {
    const Sample *top = track->samples;
    for (const Sample *sample = top; sample <= track_last(track); sample++) {
        top = sample->at.y < top->at.y ? sample : top;
    }
    bool inside = top > track->samples && top < track_last(track);
    return inside ? (fmax(top[-1].at.y, top[1].at.y) - top->at.y) / 2 : 0;
}

/* The highest level that is held for a whole frame of that length, so that no such frame misses. */
static Sample lasting_peak(const Track *track, double length, double end) {
    Sample peak = {.at.y = HUGE_VAL};
    for (const Sample *sample = track->samples;
         sample <= track_last(track) && sample->time + length <= end; sample++) {
        double y = track_range(track, AXIS_Y, sample->time, sample->time + length).high;
        if (y < peak.at.y) {
            peak = (Sample){.time = sample->time + length / 2, .at.y = y};
        }
    }
    return peak;
}

typedef struct Allowance {
    const Scouting *scouting;
    const Rate *fast;
    Axis axis;
    double window; /* s by which one path may be ahead of the other */
    double late;   /* s by which a key may act late */
    double px;
    int edge; /* the next to be allowed for */
} Allowance;

/* Call it with times that never decrease. */
static double allowed_at(Allowance *allowance, double time) {
    Keys keys = allowance->scouting->keys;
    for (; allowance->edge < keys.count &&
           keys_time(keys, allowance->edge) <= time + allowance->window;
         allowance->edge++) {
        allowance->px += slip(allowance->scouting, allowance->fast, allowance->edge,
                              allowance->axis, allowance->late);
    }
    return allowance->px;
}

static void note(Difference *difference, double time, double gap) {
    *difference = (Difference){fmin(difference->time, time), fmax(difference->gap, gap)};
}

Difference compare(const Scouting *scouting, const Rate *slow, const Rate *fast, Axis axis) {
    double step = fmax(along(UNSEEN_STEP, axis), seen_step(fast));
    const Allowance start = {scouting,
                             fast,
                             axis,
                             .window = 1.5 * slow->frame + fmax(step, UNSEEN_STEP.x),
                             .late = axis == AXIS_X ? fmax(step, slow->frame) : step,
                             .px = along(blur_of(scouting), axis) +
                                   (axis == AXIS_Y ? unseen_peak(&fast->track) : 0),
                             .edge = scouting->start};
    double end =
        fmin(track_last(&slow->track)->time, track_last(&fast->track)->time - start.window);

    /* Each frame must show a place where the faster run was at about that time. One stray frame, as
       when a landing is put right a frame late, is let pass. */
    Difference difference = {HUGE_VAL, 0};
    Allowance allowance = start;
    bool strayed = false;
    for (const Sample *sample = slow->track.samples;
         sample <= track_last(&slow->track) && sample->time <= end; sample++) {
        Span near = track_range(&fast->track, axis, sample->time - start.window,
                                sample->time + start.window);
        double gap = fmax(near.low - along(sample->at, axis), along(sample->at, axis) - near.high);
        bool strays = gap > allowed_at(&allowance, sample->time);
        if (strays && strayed) {
            note(&difference, sample->time, gap);
        }
        strayed = strays;
    }

    /* And a peak that lasts must not be missed. */
    Sample peak = lasting_peak(&fast->track, slow->frame + step, end - start.window);
    if (axis == AXIS_Y && isfinite(peak.at.y) &&
        peak.time > slow->track.samples->time + start.window) {
        allowance = start;
        double reach = 2 * start.window;
        double gap =
            track_range(&slow->track, axis, peak.time - reach, peak.time + reach).low - peak.at.y;
        if (gap > allowed_at(&allowance, peak.time)) {
            note(&difference, peak.time, gap);
        }
    }
    return difference;
}

bool tracks_agree(const Scouting *scouting, const Track *a, const Track *b) {
    if (a->count == 0 || b->count == 0 || a->lost != b->lost) {
        return false;
    }
    /* Threads may shift things by a frame, but not change where the hero goes. */
    Point blur = blur_of(scouting);
    for (const Sample *sample = a->samples; sample <= track_last(a); sample++) {
        for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
            Span near = track_range(b, axis, sample->time - 0.01, sample->time + 0.01);
            double at = along(sample->at, axis);
            if (fmax(near.low - at, at - near.high) > along(blur, axis)) {
                return false;
            }
        }
    }
    return true;
}
