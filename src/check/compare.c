#include "check/compare.h"

/* The longest fixed step, in seconds, that is allowed for without being seen. A game that draws
   between its steps shows no sign of them. */
static const Point UNSEEN_STEP = {1.0 / 20, 1.0 / 30};

Point blur_of(const Scouting *scouting) {
    const Hero *hero = scouting->heroes.list;
    const Track *track = &hero->track;
    double roundings = 1.01 + hero->scenery.moves + (hero->seed.medium == MEDIUM_PIXELS);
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

bool keys_fall_on_frames(const Scouting *scouting, const Rate *rate) {
    for (int i = scouting->start; i < rate->trial->pressed.count; i++) {
        if (trial_time_after(rate->trial, i) > keys_time(scouting->keys, i) + 0.002) {
            return false;
        }
    }
    return true;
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

/* Each late key may put the hero further out of place. So that this does not add up until it hides
   everything, the paths are also compared afresh from wherever they stood at a recent key. */
typedef struct Allowance {
    const Scouting *scouting;
    const Rate *slow, *fast;
    Axis axis;
    double window;     /* s by which one path may be ahead of the other */
    double step, late; /* s by which a key may act late: for a fixed step, and for the frame too */
    double blur;
    double slips;  /* px, for every key so far */
    double recent; /* px, for those since the base */
    double offset; /* of the slow path, at the base */
    double base_time;
    bool telling;     /* between two bases, the hero moved by much more than was allowed */
    int edge, passed; /* the next to be allowed for, and the next that may be a base */
} Allowance;

/* How far it may end up out of place because a key edge was seen a little late. */
static double slip(const Allowance *allowance, int edge) {
    const Scouting *scouting = allowance->scouting;
    const Rate *fast = allowance->fast;
    Axis axis = allowance->axis;
    Role role = scouting->roles[scouting->keys.edges[edge].scancode];
    double time = track_before(&fast->track, edge)->time;
    double velocity = track_velocity(&fast->track, axis, time - fmax(0.05, fast->frame), time);
    if (axis == AXIS_X ? role == ROLE_JUMPS
                       : role == ROLE_RUNS || (role == ROLE_JUMPS && velocity > 0)) {
        return 0;
    }
    return fabs(velocity) *
           (axis == AXIS_X || role == ROLE_MOVES ? allowance->late : allowance->step);
}

static double speed_at(const Track *track, Axis axis, double time) {
    return span_length(track_range(track, axis, time - 0.1, time)) / 0.1;
}

static void end_stretch(Allowance *allowance, double time, double slips) {
    Span moved = track_range(&allowance->fast->track, allowance->axis, allowance->base_time, time);
    allowance->telling |= span_length(moved) > 2 * (allowance->blur + slips);
    allowance->base_time = time;
}

/* A hero that is moving has yet to show all that the earlier keys did to it, so a key is taken for
   a base only if less must be allowed for that than for those keys. */
static void rebase(Allowance *allowance, int edge) {
    const Sample *slow = track_before(&allowance->slow->track, edge);
    const Sample *fast = track_before(&allowance->fast->track, edge);
    Axis axis = allowance->axis;
    double unsettled =
        (allowance->window + 0.2) * fmax(speed_at(&allowance->slow->track, axis, slow->time),
                                         speed_at(&allowance->fast->track, axis, fast->time));
    double ahead = 0;
    for (int i = edge; i < allowance->edge; i++) {
        ahead += slip(allowance, i);
    }
    if (slow->edges_seen == edge && unsettled + ahead < allowance->recent - 1e-6) {
        end_stretch(allowance, fast->time, allowance->recent - ahead);
        allowance->recent = unsettled + ahead;
        allowance->offset = along(minus(slow->at, fast->at), axis);
    }
}

/* Call it with times that never decrease. */
static void allow_until(Allowance *allowance, double time) {
    Keys keys = allowance->scouting->keys;
    for (; allowance->edge < keys.count &&
           keys_time(keys, allowance->edge) <= time + allowance->window;
         allowance->edge++) {
        double px = slip(allowance, allowance->edge);
        allowance->slips += px;
        allowance->recent += px;
    }
    for (; allowance->passed < keys.count && keys_time(keys, allowance->passed) <= time;
         allowance->passed++) {
        rebase(allowance, allowance->passed);
    }
}

/* `by` is how far the slow path is beyond the fast one. A wall may have taken up the offset. */
static bool is_too_far(const Allowance *allowance, double by) {
    double offset = fmax(0, by > 0 ? allowance->offset : -allowance->offset);
    return fabs(by) > allowance->blur + fmin(allowance->slips, offset + allowance->recent);
}

static void note(Difference *difference, double time, double gap) {
    difference->time = fmin(difference->time, time);
    difference->gap = fmax(difference->gap, gap);
}

Difference compare(const Scouting *scouting, const Rate *slow, const Rate *fast, Axis axis) {
    double step = fmax(along(UNSEEN_STEP, axis), seen_step(fast));
    const Allowance start = {
        scouting,
        slow,
        fast,
        axis,
        .window = 1.5 * slow->frame + fmax(step, UNSEEN_STEP.x),
        .step = step,
        .late = keys_fall_on_frames(scouting, slow) ? step : fmax(step, slow->frame),
        .blur = along(blur_of(scouting), axis) + (axis == AXIS_Y ? unseen_peak(&fast->track) : 0),
        .edge = scouting->start,
        .passed = scouting->start};
    double end =
        fmin(track_last(&slow->track)->time, track_last(&fast->track)->time - start.window);

    /* Each frame must show a place where the faster run was at about that time. One stray frame, as
       when a landing is put right a frame late, is let pass. */
    Difference difference = {.time = HUGE_VAL};
    Allowance allowance = start;
    bool strayed = false;
    for (const Sample *sample = slow->track.samples;
         sample <= track_last(&slow->track) && sample->time <= end; sample++) {
        Span near = track_range(&fast->track, axis, sample->time - start.window,
                                sample->time + start.window);
        double at = along(sample->at, axis);
        double by = at - clamp(at, near.low, near.high);
        allow_until(&allowance, sample->time);
        bool strays = is_too_far(&allowance, by);
        if (strays && strayed) {
            note(&difference, sample->time, fabs(by));
        }
        strayed = strays;
    }
    end_stretch(&allowance, HUGE_VAL, allowance.recent);
    difference.masked =
        !allowance.telling && span_length(track_extent(&fast->track, axis)) > 5 * start.blur;

    /* And a peak that lasts must not be missed. */
    Sample peak = lasting_peak(&fast->track, slow->frame + step, end - start.window);
    if (axis == AXIS_Y && isfinite(peak.at.y) &&
        peak.time > slow->track.samples->time + start.window) {
        allowance = start;
        double reach = 2 * start.window;
        double gap =
            track_range(&slow->track, axis, peak.time - reach, peak.time + reach).low - peak.at.y;
        allow_until(&allowance, peak.time);
        if (gap > 0 && is_too_far(&allowance, gap)) {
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
