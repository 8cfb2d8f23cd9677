/* The pace at which a thing goes through its states: the pictures of an animation, the digits of a
 * timer, the cells of a snake. States are told apart by a hash, and nothing is measured but time.
 *
 * A frame-rate counter is no fault here, since it goes through other states at each rate. */
#include "check/judge/judge.h"

#include <math.h>

enum {
    LONE_FRAMES = 15, /* a single change any sooner may be the end of loading */
    ENOUGH_TO_PROVE = 3,
    COUNTED_FRAMES = 20,
    NOISY_BIRTHS = 3,  /* a frame */
    ENOUGH_TO_TIME = 6 /* changes */
};

/* Changes a second. Anything quicker is smooth motion, which has legs. */
#define FASTEST_PACE 31.0

/* In seconds. A state that lasts longer is waiting for something, unless it keeps a slow beat, as a
   falling block does. */
#define LONGEST_STATE 0.5
#define SLOWEST_BEAT 2.5

typedef struct Change {
    int shot;
    uint32_t state;
} Change;

typedef struct Changes {
    const Cast *cast;
    Change *list; /* the first is the state at the start */
    int count;
} Changes;

static void note_state(Pool *pool, Changes *changes, int shot, uint32_t state) {
    if (changes->count == 0 || changes->list[changes->count - 1].state != state) {
        POOL_ADD(pool, changes->list, changes->count) = (Change){shot, state};
    }
}

static Changes pictures_of(Pool *pool, const Cast *cast, const Track *track) {
    Changes changes = {.cast = cast};
    for (int i = 0; track && i < track->count; i++) {
        note_state(pool, &changes, track->first + i, track_thing(track, i)->picture);
    }
    return changes;
}

static Changes states_of(Pool *pool, const Cast *cast, const SheetShot *row) {
    Changes changes = {.cast = cast};
    for (int k = 0; k < cast->shot_count; k++) {
        note_state(pool, &changes, k, row[k].hash);
    }
    return changes;
}

static double time_of(const Changes *changes, int i) {
    return changes->cast->shots[changes->list[i].shot]->time;
}

/* The change to this state that is nearest to a time, after a given one; or -1. */
static int nearest_change(const Changes *changes, int after, uint32_t state, double time,
                          double least) {
    int best = -1;
    for (int i = after + 1; i < changes->count && time_of(changes, i) < time + least; i++) {
        if (changes->list[i].state == state && fabs(time_of(changes, i) - time) < least) {
            best = i;
            least = fabs(time_of(changes, i) - time);
        }
    }
    return best;
}

/* The time to this change from the one before, if the gap on either side is as long; or 0. */
static double slow_beat(const Changes *changes, int i) {
    double gap = time_of(changes, i) - time_of(changes, i - 1);
    for (int other = i - 1; gap < SLOWEST_BEAT && other <= i + 1; other += 2) {
        if (other > 0 && other < changes->count &&
            fabs(time_of(changes, other) - time_of(changes, other - 1) - gap) < PACE_SLACK * gap) {
            return gap;
        }
    }
    return 0;
}

typedef struct Stretch {
    int count;
    int first, middle, last;                   /* changes of the other film */
    double base_first, base_middle, base_last; /* when the base made the same ones */
    int base_changes;
} Stretch;

/* Walks the other film's changes from one on, as long as the base has each about when expected. */
static Stretch follow_states(Pool *pool, const Changes *base, const Changes *other, int first) {
    double *times = NULL;
    Stretch stretch = {.first = first};
    double lead = other->cast->frame / 2;
    int start = -1;
    for (int i = first, at = 0; i < other->count; i++) {
        double reach = fmax(LONGEST_STATE, slow_beat(other, i));
        at = nearest_change(base, at, other->list[i].state, time_of(other, i) - lead, reach);
        if (at < 0 || (i > first && time_of(other, i) - time_of(other, i - 1) > reach)) {
            break;
        }
        start = start < 0 ? at : start;
        stretch.base_changes = at - start;
        lead = time_of(other, i) - time_of(base, at);
        POOL_ADD(pool, times, stretch.count) = time_of(base, at);
    }
    if (stretch.count > 0) {
        stretch.middle = first + stretch.count / 2;
        stretch.last = first + stretch.count - 1;
        stretch.base_first = times[0];
        stretch.base_middle = times[stretch.count / 2];
        stretch.base_last = times[stretch.count - 1];
    }
    return stretch;
}

/* False if none could be timed. One delay is not a pace, so both halves of a stretch must be out.
 */
static bool compare_states(Pool *pool, const Changes *base, const Changes *other,
                           Difference *worst) {
    bool timed = false;
    for (int first = 1; first < other->count;) {
        Stretch s = follow_states(pool, base, other, first);
        first += s.count > 0 ? s.count : 1;
        if (s.count < ENOUGH_TO_TIME ||
            s.base_changes > FASTEST_PACE * (s.base_last - s.base_first)) {
            continue;
        }
        timed = true;
        double span = time_of(other, s.last) - time_of(other, s.first);
        double base_span = s.base_last - s.base_first;
        double early =
            (s.base_middle - s.base_first) / (time_of(other, s.middle) - time_of(other, s.first)) -
            1;
        double late =
            (s.base_last - s.base_middle) / (time_of(other, s.last) - time_of(other, s.middle)) - 1;
        bool steady = early * late > 0 && fmin(fabs(early), fabs(late)) > PACE_SLACK / 2;
        /* If it seems to skip states, they come round too often to tell which is which. */
        if (steady && MOSTLY * s.base_changes < s.count &&
            fabs(base_span - span) > PACE_SLACK * span + harmless_lag(base->cast, other->cast)) {
            worst->base_value = s.base_changes / base_span;
            worst->value = s.base_changes / span;
        }
    }
    return timed;
}

static void add_pace(Differences *differences, const Leg *leg, const Cast *other, Name name,
                     Difference measured) {
    measured.allowed = PACE_SLACK * measured.base_value;
    add_difference(differences, leg, other, measured)->thing = name;
}

static Leg whole(const Cast *cast, const Track *track) {
    return (Leg){cast,       track, CHANNEL_X, 1, .begins = track->first > 0 ? AT_BIRTH : AT_OUTSET,
                 .press = -1};
}

static bool has_pictures(const Track *track) {
    return !track->left_out && track->count >= ENOUGH_TO_TIME &&
           track_thing(track, 0)->medium == MEDIUM_CALLS;
}

void pace_by_clock(const Baseline *baseline, const Cast *other, const bool *followed,
                   Differences *differences) {
    const Cast *base = baseline->base;
    Sheets sheets = sheets_of(base);
    Pool *pool = &sheets.pool;
    bool *sheet_followed = POOL_NEW(pool, bool, sheets.count + 1);
    for (const Track *track = base->tracks + 1; track < base->tracks + base->count; track++) {
        Leg leg = whole(base, track);
        Changes own = pictures_of(pool, base, has_pictures(track) ? track : NULL);
        Difference measured = {.aspect = ASPECT_PACE};
        bool timed = false;
        if (own.count > ENOUGH_TO_TIME) {
            Changes theirs =
                pictures_of(pool, other, leg_find_track(&leg, other, harmless_lag(base, other)));
            timed = compare_states(pool, &own, &theirs, &measured);
        }
        leg.last = track->count - 1;
        if (measured.value > 0 && !leg_is_mirrored(&leg, other, harmless_lag(base, other))) {
            add_pace(differences, &leg, other, track_name(base, track), measured);
        }
        differences->compared += timed;
        sheet_followed[1 + sheets_find(&sheets, track_thing(track, 0)->sheet)] |=
            timed || followed[track - base->tracks];
    }
    SheetShot **own_rows = sheets_count(&sheets, base);
    SheetShot **rows = sheets_count(&sheets, other);
    for (int i = 0; i < sheets.count; i++) {
        Changes own = states_of(pool, base, own_rows[i]);
        Changes theirs = states_of(pool, other, rows[i]);
        Difference measured = {.aspect = ASPECT_PACE};
        bool scrolls = (base->follows[0] && !sheets.firsts[i]->pinned[0]) ||
                       (base->follows[1] && !sheets.firsts[i]->pinned[1]);
        differences->compared +=
            !sheet_followed[1 + i] && !scrolls && compare_states(pool, &own, &theirs, &measured);
        if (measured.value > 0) {
            Leg leg = whole(base, sheets.firsts[i]);
            add_pace(differences, &leg, other, sheet_name(base, leg.track), measured);
        }
    }
    pool_empty(pool);
}

/* What changes in most frames must go round a cycle. Anything else is a flicker or a shake, which
   looks the same at any rate. */
static bool is_flicker(const Changes *changes) {
    int busy = 0;
    int repeats = 0;
    int period = 1;
    while (period + 1 < changes->count &&
           changes->list[period + 1].state != changes->list[1].state) {
        period++;
    }
    for (int i = 2; i < changes->count; i++) {
        busy += changes->list[i].shot == changes->list[i - 1].shot + 1;
        repeats += i > period && changes->list[i].state == changes->list[i - period].state;
    }
    return 2 * busy >= changes->count &&
           (period <= 2 || repeats < MOSTLY * (changes->count - 1 - period) || repeats < period);
}

/* A patch also changes whenever a random spark crosses it, but not to a beat. */
static bool is_regular(const Changes *changes) {
    int on_beat = 0;
    for (int i = 3; i < changes->count; i++) {
        on_beat +=
            changes->list[i].shot + changes->list[i - 2].shot == 2 * changes->list[i - 1].shot;
    }
    return on_beat >= ENOUGH_TO_PROVE && 2 * on_beat > changes->count;
}

/* Those in the first shots that no key made. */
static int count_own(const Changes *changes, int shots) {
    int count = 0;
    for (int i = 1; i < changes->count && changes->list[i].shot < shots; i++) {
        count += frames_since_key(changes->cast, changes->list[i].shot) > KEY_FRAMES;
    }
    return count;
}

/* Both films have every frame, from the same one on. */
static bool prove_states(const Changes *base, const Changes *other, Difference *measured) {
    int shots = base->cast->shot_count < other->cast->shot_count ? base->cast->shot_count
                                                                 : other->cast->shot_count;
    int same = 0;
    int first = 0;
    int last = 0;
    for (int i = 1, j = 0; i < base->count && base->list[i].shot < shots; i++) {
        Change change = base->list[i];
        while (j < other->count - 1 && other->list[j].shot < change.shot) {
            j++;
        }
        if (frames_since_key(base->cast, change.shot) > KEY_FRAMES && j < other->count &&
            other->list[j].shot == change.shot && other->list[j].state == change.state) {
            first = same++ == 0 ? change.shot : first;
            last = change.shot;
        }
    }
    if (same == 0 || same < MOSTLY * fmax(count_own(base, shots), count_own(other, shots)) ||
        is_flicker(base) ||
        (same < ENOUGH_TO_PROVE && frames_since_key(base->cast, last) < LONE_FRAMES)) {
        return false;
    }
    bool lone = same < ENOUGH_TO_PROVE;
    first = lone ? last - (int)frames_since_key(base->cast, last) : first;
    int made = 0;
    for (int i = 1; i < base->count; i++) {
        made += base->list[i].shot > first && base->list[i].shot <= last;
    }
    double spans[] = {base->cast->shots[last]->time - base->cast->shots[first]->time,
                      other->cast->shots[last]->time - other->cast->shots[first]->time};
    *measured =
        lone ? (Difference){.aspect = ASPECT_DELAY, .base_value = spans[0], .value = spans[1]}
             : (Difference){
                   .aspect = ASPECT_PACE, .base_value = made / spans[0], .value = made / spans[1]};
    measured->after_key = lone && first > 0;
    /* A game that draws only when something changes has the same frames, but at the same times. */
    return fabs(spans[1] - spans[0]) > PACE_SLACK / 2 * spans[0];
}

/* A foot that bobs also goes wherever its hero does, so only a stretch of it may be alike. */
static bool prove_beat(const Cast *base, const Track *track, const Cast *other, const Track *twin,
                       Difference *measured) {
    int first = 0;
    int last = 0;
    int gap = 0;
    int beats = 0;
    for (int i = 1; i < track->count && i < twin->count && beats < ENOUGH_TO_TIME; i++) {
        uint32_t state = thing_hash(track_thing(track, i));
        if (state != thing_hash(track_thing(twin, i))) {
            beats = 0;
            last = 0;
        } else if (state != thing_hash(track_thing(track, i - 1))) {
            beats = last > 0 && i - last == gap && gap > 1 ? beats + 1 : 1;
            first = beats == 1 ? last : first;
            gap = i - last;
            last = i;
        }
    }
    double own = track_time(base, track, last) - track_time(base, track, first);
    double theirs = track_time(other, twin, last) - track_time(other, twin, first);
    *measured =
        (Difference){.aspect = ASPECT_PACE, .value = beats / theirs, .base_value = beats / own};
    return beats == ENOUGH_TO_TIME && fabs(theirs - own) > PACE_SLACK * own;
}

/* The track that begins in the same frame, in the same way; or NULL. */
static const Track *born_alike(const Track *track, const Cast *other) {
    const Shot *shot = track->first < other->shot_count ? other->shots[track->first] : NULL;
    const Thing *thing =
        shot ? shot_find_near(shot, track_thing(track, 0), (Point){0, 0}, 0) : NULL;
    const Track *twin =
        thing ? &other->tracks[other->track_of[track->first][thing - shot->things]] : NULL;
    return twin && twin->first == track->first ? twin : NULL;
}

/* It stays where it is, and shows a new text in each frame of a stretch, as `twin` does.
 */
static bool counts_up(const Track *track, const Track *twin) {
    int same = 0;
    for (int i = 1;
         track->pinned[1] && i < track->count && i < twin->count && same < COUNTED_FRAMES; i++) {
        bool is_new = track_thing(track, i)->sheet == track_thing(twin, i)->sheet &&
                      !is_one_colour(track_thing(track, i));
        for (int back = 1; back <= same + 1; back++) {
            is_new &= track_thing(track, i)->sheet != track_thing(track, i - back)->sheet;
        }
        same = is_new ? same + 1 : 0;
    }
    return same == COUNTED_FRAMES;
}

bool counters_by_frame(const Baseline *baseline, const Cast *other, Differences *differences) {
    const Cast *base = baseline->base;
    bool found = false;
    for (const Track *track = base->tracks + 1; track < base->tracks + base->count; track++) {
        const Track *twin = has_pictures(track) ? born_alike(track, other) : NULL;
        if (!twin || !counts_up(track, twin)) {
            continue;
        }
        found = true;
        twin = baseline->reseeded ? born_alike(track, baseline->reseeded) : NULL;
        if (twin && counts_up(track, twin)) {
            Leg leg = whole(base, track);
            add_pace(differences, &leg, other, track_name(base, track),
                     (Difference){.aspect = ASPECT_PACE,
                                  .value = other->film->fps,
                                  .base_value = base->film->fps});
        }
    }
    return found;
}

/* So many new things are drawn at random, as rain is. With one seed that is the same frame for
 * frame, and now and then makes a beat. */
static bool is_noise(const Cast *cast, const SheetShot *row) {
    int born = 0;
    for (int k = 0; k < cast->shot_count; k++) {
        born += row[k].born;
    }
    return born > NOISY_BIRTHS * cast->shot_count;
}

void pace_by_frame(const Baseline *baseline, const Cast *other, Differences *differences) {
    const Cast *base = baseline->base;
    Sheets sheets = sheets_of(base);
    Pool *pool = &sheets.pool;
    Difference measured;
    bool *proved = POOL_NEW(pool, bool, sheets.count + 1);
    bool *noisy = POOL_NEW(pool, bool, sheets.count + 1);
    SheetShot **own_rows = sheets_count(&sheets, base);
    for (int i = 0; i < sheets.count; i++) {
        noisy[1 + i] = is_noise(base, own_rows[i]);
    }
    for (int i = 0; i < differences->count; i++) {
        proved[1 + sheets_find(&sheets, track_thing(differences->list[i].leg.track, 0)->sheet)] =
            true;
    }
    for (const Track *track = base->tracks + 1; track < base->tracks + base->count; track++) {
        int sheet = 1 + sheets_find(&sheets, track_thing(track, 0)->sheet);
        bool is_sure = has_pictures(track);
        for (int i = 0; is_sure && i < track->count; i++) {
            is_sure = !noisy[1 + sheets_find(&sheets, track_thing(track, i)->sheet)];
        }
        const Track *twin = is_sure ? born_alike(track, other) : NULL;
        Changes own = pictures_of(pool, base, twin ? track : NULL);
        Changes theirs = pictures_of(pool, other, twin);
        bool *is_proved = &proved[sheet];
        if (twin && ((own.count > ENOUGH_TO_PROVE && prove_states(&own, &theirs, &measured)) ||
                     (!*is_proved && prove_beat(base, track, other, twin, &measured)))) {
            Leg leg = whole(base, track);
            add_pace(differences, &leg, other, track_name(base, track), measured);
            *is_proved = true;
        }
    }
    SheetShot **rows = sheets_count(&sheets, other);
    for (int i = 0; i < sheets.count; i++) {
        Changes own = states_of(pool, base, own_rows[i]);
        Changes theirs = states_of(pool, other, rows[i]);
        bool is_patch = track_thing(sheets.firsts[i], 0)->medium == MEDIUM_PIXELS;
        if (!proved[1 + i] && (!is_patch || is_regular(&own)) &&
            prove_states(&own, &theirs, &measured)) {
            Leg leg = whole(base, sheets.firsts[i]);
            add_pace(differences, &leg, other, sheet_name(base, leg.track), measured);
        }
    }
    pool_empty(pool);
}
