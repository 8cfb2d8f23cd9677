/* Things that come and go, or are random: shots, sparks, falling rocks. One cannot be held against
 * another, so each sheet of them is judged by how many there are and how quick. */
#include "check/judge/judge.h"

#include <math.h>
#include <stdlib.h>

enum {
    LEAST_ARRIVALS = 3,  /* shots in which one is born; fewer is a caption appearing */
    LEAST_BEATS = 4,     /* gaps between births, for a rate of fire */
    LONGEST_STREAM = 64, /* things at once; any more are a cloud */
    LEAST_STEPS = 4,     /* for a speed */
    LEAST_LIFE = 8,      /* frames; what lasts less is a flicker */

    KIN = 3 + NUDGES
};

#define SLACK 0.25       /* the share by which a number or a speed may differ */
#define EDGE 0.05F       /* of the view; a thing that vanishes there may only have left */
#define STEP 0.1         /* s over which a speed is taken */
#define LONGEST_BEAT 0.5 /* s; a frame is little beside any longer wait */

/* The share by which a speed that goes by the frame may miss the ratio of the rates. */
#define EXACTLY 0.03

/* A count of random things strays by about its square root, and seldom by twice that. */
#define DEVIATIONS 2.0

typedef struct Crowd {
    int most, arrivals, most_born;
    double beat;         /* births a second, if they come steadily for a while, as shots do; or 0 */
    int samples, starts; /* of those that come later; a start is also where one may have */
    double *speeds;
    int speed_count;
    bool followed;
} Crowd;

static int by_size(const void *first, const void *second) {
    return ORDER(*(const double *)first, *(const double *)second);
}

static bool overlap(const Thing *a, const Thing *b) {
    return fabsf(a->x - b->x) <= a->width && fabsf(a->y - b->y) <= a->height;
}

static void add_speeds(Pool *pool, Crowd *crowd, const Cast *cast, const Track *track,
                       double until) {
    int stride = (int)fmax(2, ceil(STEP / cast->frame));
    for (int i = 0, even = 0; i < track->count && track_time(cast, track, i) <= until; i++) {
        bool sure = i > 0 && !track->samples[i].doubtful;
        if (track->first > 0) {
            crowd->starts +=
                i == 0 || (!sure && !overlap(track_thing(track, i - 1), track_thing(track, i)));
            crowd->samples++;
        }
        even = sure && i > 1 && track_is_even_at(cast, track, i - 1) ? even + 1 : sure;
        if (even < stride || !is_in_view(track_thing(track, i), 0)) {
            continue;
        }
        double moved = track_step(cast, track, i - stride, i);
        if (moved > 2 * track->grain) {
            POOL_ADD(pool, crowd->speeds, crowd->speed_count) =
                moved / (track_time(cast, track, i) - track_time(cast, track, i - stride));
        }
        even = 1;
    }
}

static double beat_of(const Cast *cast, const SheetShot *row) {
    double start = 0;
    double last = -HUGE_VAL;
    double gap = 0;
    int beats = 0;
    for (int k = 0; k < cast->shot_count && beats < LEAST_BEATS; k++) {
        double time = cast->shots[k]->time;
        if (row[k].born > 0) {
            bool is_on_beat = beats > 0 && fabs(time - last - gap) < 1.5 * cast->frame;
            start = is_on_beat ? start : last;
            beats = is_on_beat ? beats + 1 : time - last < LONGEST_BEAT;
            gap = time - last;
            last = time;
        }
    }
    return beats == LEAST_BEATS ? beats / (last - start) : 0;
}

static Crowd *crowds_of(Sheets *sheets, const Cast *cast, double until) {
    Crowd *crowds = POOL_NEW(&sheets->pool, Crowd, sheets->count);
    SheetShot **rows = sheets_count(sheets, cast);
    for (const Track *track = cast->tracks + 1; track < cast->tracks + cast->count; track++) {
        int sheet = sheets_find(sheets, track_thing(track, 0)->sheet);
        if (sheet >= 0 && !track->left_out) {
            add_speeds(&sheets->pool, &crowds[sheet], cast, track, until);
        }
    }
    for (int i = 0; i < sheets->count; i++) {
        Crowd *crowd = &crowds[i];
        crowd->beat = beat_of(cast, rows[i]);
        for (const SheetShot *item = rows[i]; item <= rows[i] + cast_shot_at(cast, until); item++) {
            crowd->most = item->in_view > crowd->most ? item->in_view : crowd->most;
            crowd->most_born = item->born > crowd->most_born ? item->born : crowd->most_born;
            crowd->arrivals += item->born > 0;
        }
        if (crowd->speeds) {
            qsort(crowd->speeds, (size_t)crowd->speed_count, sizeof(double), by_size);
        }
    }
    return crowds;
}

/* Not a number if there is too little to go by. */
static double value_of(const Crowd *crowd, Aspect aspect) {
    if (aspect == ASPECT_NUMBER) {
        return crowd->most;
    }
    return crowd->speed_count >= LEAST_STEPS ? crowd->speeds[crowd->speed_count / 2] : (double)NAN;
}

/* The first of `kin` is the base, and the second is that as the other rate would have shown it. */
static bool differs(Crowd *const *kin, const Crowd *other, int sheet, Aspect aspect,
                    Difference *measured) {
    double value = value_of(&other[sheet], aspect);
    double base = value_of(&kin[0][sheet], aspect);
    double nearest_value = base;
    bool is_random = false;
    for (int i = 1; i < KIN; i++) {
        double member = kin[i] ? value_of(&kin[i][sheet], aspect) : base;
        nearest_value = (value > base ? fmax : fmin)(nearest_value, member);
        is_random |= i == KIN - 1 && member != base;
    }
    double larger = fmax(value, nearest_value);
    double allowance = SLACK * larger;
    if (aspect == ASPECT_NUMBER) {
        /* Those that are born in one frame may be shown a frame sooner, or last a frame longer. */
        double in_a_frame =
            fmin(fmax(other[sheet].most_born, kin[1][sheet].most_born), fmin(value, nearest_value));
        allowance =
            fmax(fmax(allowance, 1 + in_a_frame), is_random ? DEVIATIONS * sqrt(larger) : 0);
    }
    *measured = (Difference){.aspect = aspect,
                             .value = value,
                             .base_value = base,
                             .allowed = fabs(nearest_value - base) + allowance};
    return fabs(value - base) > measured->allowed;
}

static void add_crowd(Differences *differences, const Cast *base, const Track *first,
                      const Cast *other, Difference measured) {
    Leg leg = {base, first, CHANNEL_X, 1, .begins = AT_BIRTH, .press = -1};
    add_difference(differences, &leg, other, measured)->thing = sheet_name(base, first);
}

/* The usual distance from a thing of this size to the next; not a number if they are few. */
static double spacing_of(Pool *pool, const Cast *cast, const Thing *like, double until) {
    double *gaps = NULL;
    int count = 0;
    for (int k = 0, last = cast_shot_at(cast, until); k <= last; k++) {
        const Shot *shot = cast->shots[k];
        Point places[LONGEST_STREAM] = {0};
        int found = 0;
        for (int i = 0; i < shot->count && found < LONGEST_STREAM; i++) {
            places[found] = thing_middle(&shot->things[i]);
            found += is_same_size(&shot->things[i], like);
        }
        for (int i = 0; found > 2 && found < LONGEST_STREAM && i < found; i++) {
            double least = HUGE_VAL;
            for (int j = 0; j < found; j++) {
                double gap = length_of(places[j].x - places[i].x, places[j].y - places[i].y);
                least = j != i && gap < least ? gap : least;
            }
            POOL_ADD(pool, gaps, count) = least;
        }
    }
    if (!gaps || count < LEAST_STEPS * LEAST_BEATS) {
        return (double)NAN;
    }
    qsort(gaps, (size_t)count, sizeof *gaps, by_size);
    return gaps[count / 2];
}

/* A gun that fires slower at a slow rate. Its shots cannot be followed there, but they are further
   apart. Shots that are only late by up to a frame are at most a seventh further from the nearest.
 */
static bool fires_slower(Pool *pool, const Cast *const *casts, const Cast *other,
                         const Track *first, double beat, Difference *measured) {
    const Thing *like = track_thing(first, 0);
    if (beat == 0 || other->frame <= casts[0]->frame || like->medium != MEDIUM_CALLS ||
        track_is_tile(casts[0], first)) {
        return false;
    }
    double until = fmin(film_end(casts[0]->film), film_end(other->film));
    double own = spacing_of(pool, casts[0], like, until);
    double widest = own;
    for (int i = 1; i < KIN; i++) {
        widest = casts[i] ? fmax(widest, spacing_of(pool, casts[i], like, until)) : widest;
    }
    *measured = (Difference){.aspect = ASPECT_BIRTHS,
                             .value = beat * own / spacing_of(pool, other, like, until),
                             .base_value = beat,
                             .allowed = beat * (1 - (1 - SLACK) * own / widest)};
    return own > 2 * first->grain && beat - measured->value > measured->allowed;
}

void crowds_by_clock(const Baseline *baseline, const Cast *slowed, const Cast *other,
                     const bool *followed, Differences *differences) {
    const Cast *base = baseline->base;
    const Cast *casts[KIN] = {base, slowed, baseline->nudged[0], baseline->nudged[1],
                              baseline->reseeded};
    Sheets sheets = sheets_of(base);
    double until = fmin(film_end(base->film), film_end(other->film));
    Crowd *kin[KIN];
    for (int i = 0; i < KIN; i++) {
        kin[i] = casts[i] ? crowds_of(&sheets, casts[i], until) : NULL;
    }
    const Crowd *theirs = crowds_of(&sheets, other, until);
    for (int i = 1; i < base->count; i++) {
        int sheet =
            followed[i] ? sheets_find(&sheets, track_thing(&base->tracks[i], 0)->sheet) : -1;
        if (sheet >= 0) {
            kin[0][sheet].followed = true;
        }
    }
    for (int i = 0; i < sheets.count; i++) {
        const Crowd *own = &kin[0][i];
        bool lasts = own->samples >= LEAST_LIFE * own->starts;
        bool comes_and_goes =
            fmax(own->arrivals, theirs[i].arrivals) >= LEAST_ARRIVALS && own->most > 0 && lasts;
        /* If the base's speed seems to change when it is shown at this rate, it is ill followed. */
        double speed = value_of(own, ASPECT_SPEED);
        bool has_speed = !own->followed && lasts && isfinite(value_of(&theirs[i], ASPECT_SPEED)) &&
                         fabs(value_of(&kin[1][i], ASPECT_SPEED) - speed) < SLACK / 2 * speed;
        differences->compared += has_speed;
        Difference measured;
        if (lasts &&
            fires_slower(&sheets.pool, casts, other, sheets.firsts[i], own->beat, &measured)) {
            add_crowd(differences, base, sheets.firsts[i], other, measured);
        }
        if ((comes_and_goes && differs(kin, theirs, i, ASPECT_NUMBER, &measured)) ||
            (has_speed && differs(kin, theirs, i, ASPECT_SPEED, &measured))) {
            add_crowd(differences, base, sheets.firsts[i], other, measured);
        }
    }
    pool_empty(&sheets.pool);
}

/* The number of frames that most of a sheet's things last before they vanish in plain view, or 0.
 */
static int usual_life(const Cast *cast, uint32_t sheet) {
    int life = 0;
    int lead = 0;
    int count = 0;
    for (int pass = 0; pass < 2; pass++) {
        lead = pass == 1 ? 0 : lead;
        for (const Track *track = cast->tracks + 1; track < cast->tracks + cast->count; track++) {
            int end = track->first + track->count;
            const Thing *last = track_thing(track, track->count - 1);
            if (last->sheet != sheet || track->left_out || track->first == 0 ||
                end == cast->shot_count || track->count < LEAST_LIFE || !is_in_view(last, -EDGE) ||
                frames_since_key(cast, end) <= KEY_FRAMES) {
                continue;
            }
            life = pass == 0 && lead == 0 ? track->count : life;
            lead += track->count == life ? 1 : -1;
            count += pass;
        }
    }
    return count >= 2 && lead > 0 ? life : 0;
}

/* They may be born by the clock, at other frames, and still move or age by the frame. A sheet with
   quick and slow kinds can meet the ratio by chance, so its speed in a film made by the clock, at
   `clock_ratio` of the base's rate, must be nearer to that ratio than to the base's speed. */
static bool ages_by_frame(const Cast *base, const Cast *other, const Crowd *own,
                          const Crowd *theirs, double clock_speed, double clock_ratio,
                          uint32_t sheet, Difference *measured) {
    double ratio = other->film->fps / base->film->fps;
    *measured = (Difference){.aspect = ASPECT_SPEED,
                             .value = value_of(theirs, ASPECT_SPEED),
                             .base_value = value_of(own, ASPECT_SPEED)};
    bool is_kept = fabs(log(clock_speed / measured->base_value)) < fabs(log(clock_ratio)) / 2;
    if (!is_kept && fabs(measured->value / measured->base_value / ratio - 1) < EXACTLY &&
        own->samples >= LEAST_LIFE * own->starts && own->samples > 0) {
        return true;
    }
    int life = own->arrivals > 0 ? usual_life(base, sheet) : 0;
    *measured = (Difference){
        .aspect = ASPECT_LIFE, .value = life * other->frame, .base_value = life * base->frame};
    return life > 0 && usual_life(other, sheet) == life;
}

void crowds_by_frame(const Baseline *baseline, const Cast *other, const Cast *by_clock,
                     Differences *differences) {
    const Cast *base = baseline->base;
    Sheets sheets = sheets_of(base);
    const Crowd *crowds = crowds_of(&sheets, base, HUGE_VAL);
    const Crowd *other_crowds = crowds_of(&sheets, other, HUGE_VAL);
    const Crowd *clock_crowds = crowds_of(&sheets, by_clock, HUGE_VAL);
    SheetShot **own = sheets_count(&sheets, base);
    SheetShot **theirs = sheets_count(&sheets, other);
    int shots = base->shot_count < other->shot_count ? base->shot_count : other->shot_count;
    for (int i = 0; i < sheets.count; i++) {
        int arrivals = 0;
        int same = 0;
        int born = 0;
        for (int k = 1; k < shots; k++) {
            if ((own[i][k].born > 0 || theirs[i][k].born > 0) &&
                frames_since_key(base, k) > KEY_FRAMES) {
                arrivals++;
                same += own[i][k].born == theirs[i][k].born;
                born += own[i][k].born;
            }
        }
        /* A patch is also born when something that hid it goes. */
        Difference measured;
        if (track_thing(sheets.firsts[i], 0)->medium == MEDIUM_PIXELS) {
            continue;
        }
        if (ages_by_frame(base, other, &crowds[i], &other_crowds[i],
                          value_of(&clock_crowds[i], ASPECT_SPEED),
                          by_clock->film->fps / base->film->fps, sheets.ids[i], &measured)) {
            add_crowd(differences, base, sheets.firsts[i], other, measured);
        } else if (same >= LEAST_ARRIVALS && same >= MOSTLY * arrivals &&
                   crowds[i].samples >= LEAST_LIFE * crowds[i].starts) {
            double mean = born / (base->shots[shots - 1]->time - base->shots[0]->time);
            double rate = crowds[i].beat > 0 ? crowds[i].beat : mean;
            add_crowd(differences, base, sheets.firsts[i], other,
                      (Difference){.aspect = ASPECT_BIRTHS,
                                   .value = rate * other->film->fps / base->film->fps,
                                   .base_value = rate});
        }
    }
    pool_empty(&sheets.pool);
}
