#include "check/runs/hearing.h"

#include <math.h>

/* The run with keys at the same frames is this much faster or slower than the base. At any less,
   a timer or a step in whole pixels could come to the same number of frames at both. */
#define BY_FRAME_RATIO 2.0

/* A game that steps alike at the slowest rate and at this much more has lost time at the slowest.
 */
#define CLAMP_RATIO 1.12

/* Runs that are meant to be alike are this far apart in rate, so that chance which is drawn once a
   frame, and a timer that falls just on a frame, come out another way. */
#define DETUNE 0.03

/* Of a speed. A key that is seen late, or a ball that is missed, changes it by less. */
#define GROSS 0.5

#define AFTER_LEG 1.5 /* s in which a leg that is longer at another rate comes to its end */

enum {
    CLAMP_FRAMES = 3,
    SURE_RATES = 3,     /* a formula that fits at this many needs no other proof */
    RANDOM_RETAKES = 2, /* a count or a mean speed may be chance twice, but hardly three times */
    RETAKE_DELAY = 2,   /* slow frames */
    MANY_LEGS = 500,    /* among which some will be followed wrongly */
    LEAST_MUDDLES = 3
};

static const Cast *cast_of(const Hearing *hearing, Take *take) {
    return studio_cast(hearing->studio, take, &hearing->base->cast);
}

static double base_fps(const Hearing *hearing) {
    return hearing->base->film.fps;
}

static double slow_frame(const Hearing *hearing) {
    return 1 / hearing->inquiry.rates.casts[0]->film->fps;
}

static bool is_open(const Hearing *hearing, const Difference *difference) {
    return !inquiry_explains(&hearing->inquiry, difference);
}

static bool any_open(const Hearing *hearing, const Differences *differences) {
    for (int i = 0; i < differences->count; i++) {
        if (is_open(hearing, &differences->list[i])) {
            return true;
        }
    }
    return false;
}

Take *by_frame_take(const Hearing *hearing) {
    const Verdict *verdict = hearing->inquiry.verdict;
    double base = base_fps(hearing);
    double fastest = verdict->rates[verdict->rates[verdict->rate_count - 1].same_as].reached_fps;
    double slowest = fmin(verdict->rates->fps, base);
    double fps = fastest / base >= fmin(BY_FRAME_RATIO, base / slowest) && fastest > DISTINCT * base
                     ? fmin(fastest, BY_FRAME_RATIO * base)
                     : fmax(slowest, base / BY_FRAME_RATIO);
    return hearing->base->film.count > 0
               ? studio_take_by_frame(hearing->studio, hearing->base, round(fps))
               : NULL;
}

static void find_per_frame(Hearing *hearing, const Cast *by_frame) {
    Differences proved = {0};
    compare_by_frame(&hearing->baseline, by_frame, &hearing->inquiry.rates, &proved);
    differences_sort(&hearing->baseline, &proved);
    for (int i = 0; i < proved.count; i++) {
        inquiry_add(&hearing->inquiry, KIND_PER_FRAME, &proved.list[i]);
    }
    pool_empty(&proved.pool);
}

static void compare_rates(Hearing *hearing, bool by_cells, Differences *differences) {
    Verdict *verdict = hearing->inquiry.verdict;
    *differences = (Differences){.pool = differences->pool};
    for (int i = 0; i < verdict->rate_count; i++) {
        const Cast *cast = cast_of(hearing, hearing->takes[i]);
        if (cast && i != verdict->base) {
            int before = differences->compared;
            compare_by_clock(&hearing->baseline, cast, differences);
            if (by_cells && hearing->baseline.reseeded) {
                cells_by_clock(&hearing->baseline, cast, differences);
            }
            verdict->rates[i].compared += differences->compared - before;
        }
    }
    verdict->is_patchy |= differences->is_patchy;
    differences_sort(&hearing->baseline, differences);
}

/* It may be slow motion, even in a thing that has another fault. */
static bool is_slowed(const Hearing *hearing, const Difference *difference) {
    return difference->aspect == ASPECT_SPEED &&
           difference->value * CLAMP_RATIO < difference->base_value &&
           verdict_count(hearing->inquiry.verdict, KIND_PER_FRAME, KIND_PER_FRAME + 1) == 0;
}

/* A limit on the delta would slow the hero as much as anything else. */
static bool hero_keeps_up(const Baseline *baseline, const Cast *slow, double limit) {
    for (const Leg *leg = baseline->legs.list; leg < baseline->legs.list + baseline->legs.count;
         leg++) {
        double own = leg->track == baseline->hero && leg->press >= 0 ? find_clamp(leg, slow) : 0;
        if (own > 0) {
            return limit > BY_FRAME_RATIO * slow->film->fps && own < sqrt(limit * slow->film->fps);
        }
    }
    return false;
}

/* If the slowest film is the same frame for frame as a slightly faster one, its frames count for
   less than they took. */
static bool find_clamped(Hearing *hearing, const Differences *differences) {
    Rates *rates = &hearing->inquiry.rates;
    const Cast *slow = rates->casts[0];
    double fps = slow->film->fps;
    Take *take = NULL;
    for (const Difference *one = differences->list;
         one < differences->list + differences->count && rates->clamp_fps == 0; one++) {
        if (!one->along_leg || one->fps != fps ||
            !(is_open(hearing, one) || is_slowed(hearing, one))) {
            continue;
        }
        for (int i = 0; !take; i++) {
            take = cast_of(hearing, hearing->takes[i]) == slow
                       ? studio_take_by_frame(hearing->studio, hearing->takes[i], CLAMP_RATIO * fps)
                       : NULL;
        }
        if (!studio_play(hearing->studio, &take, 1, "Looking for the cause", hearing->problem)) {
            return false;
        }
        Leg there = leg_counterpart(&one->leg, slow, harmless_lag(one->leg.cast, slow));
        double limit = find_clamp(&one->leg, slow);
        if (there.track && leg_hop(&there) == 0 && cast_of(hearing, take) &&
            limit > CLAMP_RATIO * fps &&
            leg_goes_by_frame(&there, cast_of(hearing, take), CLAMP_FRAMES)) {
            bool is_clamp = !hero_keeps_up(&hearing->baseline, slow, limit);
            rates->clamp_fps = is_clamp ? limit : 0;
            Difference shown = *one;
            if (shown.aspect != ASPECT_SPEED) {
                shown.aspect = ASPECT_SPEED;
                shown.base_value = leg_mean_speed(&one->leg);
                shown.value = shown.base_value * fps / limit;
            }
            inquiry_add(&hearing->inquiry, is_clamp ? KIND_CLAMPED : KIND_PER_FRAME, &shown);
        }
    }
    return true;
}

/* A jump whose key is let go on the way up may be cut a frame late, which looks like an
   integrator's error. The nudged runs tell them apart. */
static bool has_key_on_the_way(const Leg *leg) {
    const KeyMove *release = leg_release(leg);
    return leg->channel == CHANNEL_Y && release && edge_time(release) < leg_peak_time(leg);
}

static bool is_by_frame(const Hearing *hearing, const Leg *leg) {
    for (const Finding *finding = hearing->inquiry.named;
         finding < hearing->inquiry.named + hearing->inquiry.count; finding++) {
        if (finding->kind == KIND_PER_FRAME && finding->seen.leg.track == leg->track &&
            finding->seen.leg.channel == leg->channel) {
            return true;
        }
    }
    return false;
}

static bool differs(const Differences *differences, const Leg *leg) {
    for (const Difference *one = differences->list; one < differences->list + differences->count;
         one++) {
        if (one->along_leg && one->leg.track == leg->track && one->leg.channel == leg->channel &&
            one->leg.first == leg->first) {
            return true;
        }
    }
    return false;
}

/* The hero's jump is tried even if no two rates differed by much. All of them together can show a
   smaller error, or one that is behind another fault. */
static void find_formulas(Hearing *hearing, const Differences *differences) {
    const Baseline *baseline = &hearing->baseline;
    for (const Leg *leg = baseline->legs.list; leg < baseline->legs.list + baseline->legs.count;
         leg++) {
        if (leg->track == baseline->hero && leg->press >= 0 && leg->channel <= CHANNEL_Y &&
            !has_key_on_the_way(leg) && !is_by_frame(hearing, leg)) {
            Difference shown = {track_name(leg->cast, leg->track), .leg = *leg, .along_leg = true};
            Kind kind = find_cause(leg, &hearing->inquiry.rates, SURE_RATES, &shown);
            if (kind <= KIND_SEMI_IMPLICIT || (kind != KIND_OTHER && differs(differences, leg))) {
                inquiry_add(&hearing->inquiry, kind, &shown);
            }
        }
    }
}

/* Presses are moved, and releases too if they would come before them. */
static Routine moved(const Hearing *hearing, double presses, double releases) {
    Routine routine = *hearing->inquiry.routine;
    const KeyMoves keys = routine.keys;
    int64_t pressed_ns[UINT8_MAX + 1] = {0};
    int64_t released_ns[UINT8_MAX + 1] = {0};
    int64_t lead_in_ns = nearest(routine.lead_in * 1e9);
    routine.keys = (KeyMoves){0};
    for (int i = 0; i < keys.count; i++) {
        KeyMove edge = keys.edges[i];
        int key = edge.key & UINT8_MAX;
        if (edge.time_ns > lead_in_ns || lead_in_ns == 0) {
            edge.time_ns += (int64_t)((edge.down ? presses : releases) * 1e9);
            edge.time_ns =
                later(edge.time_ns, edge.down ? later(lead_in_ns, released_ns[key])
                                              : pressed_ns[key] + nearest(1e9 / base_fps(hearing)));
        }
        (edge.down ? pressed_ns : released_ns)[key] = edge.time_ns;
        keys_insert(&hearing->studio->pool, &routine.keys, edge);
    }
    routine.duration += fmax(0, releases);
    return routine;
}

static bool play_kin(Hearing *hearing) {
    if (hearing->baseline.reseeded) {
        return true;
    }
    Take *takes[NUDGES + 1];
    for (int i = 0; i < NUDGES; i++) {
        Routine routine = moved(hearing, (i ? 1 : -1) * slow_frame(hearing), 0);
        takes[i] =
            studio_take(hearing->studio, &routine, base_fps(hearing) * (1 - DETUNE * (i + 1)));
    }
    takes[NUDGES] =
        studio_take(hearing->studio, hearing->inquiry.routine, hearing->base->orders.fps);
    takes[NUDGES]->orders.seed = 1;
    if (!studio_play(hearing->studio, takes, COUNT(takes), "Measuring what is harmless",
                     hearing->problem)) {
        return false;
    }
    for (int i = 0; i < NUDGES; i++) {
        hearing->baseline.nudged[i] = cast_of(hearing, takes[i]);
    }
    hearing->baseline.nudge = slow_frame(hearing);
    hearing->baseline.reseeded = cast_of(hearing, takes[NUDGES]);
    return true;
}

/* With another seed a thing may start elsewhere, so its name is no guide. */
static bool recurs(const Difference *first, const Difference *again) {
    const Thing *a = first->leg.track ? track_thing(first->leg.track, 0) : &(Thing){0};
    const Thing *b = again->leg.track ? track_thing(again->leg.track, 0) : &(Thing){0};
    double gap = again->value - again->base_value;
    return first->along_leg == again->along_leg &&
           (first->along_leg || first->aspect == again->aspect) &&
           first->leg.channel == again->leg.channel && first->leg.sign == again->leg.sign &&
           first->leg.begins == again->leg.begins &&
           (a->sheet == b->sheet || (a->width == b->width && a->height == b->height)) &&
           gap * (first->value - first->base_value) > 0 &&
           (first->aspect != again->aspect || fabs(gap) > first->allowed);
}

static bool is_chancy(const Difference *difference) {
    return !difference->along_leg &&
           (difference->aspect == ASPECT_NUMBER || difference->aspect == ASPECT_BIRTHS ||
            difference->aspect == ASPECT_SPEED);
}

static int count_recurrences(const Difference *first, const Differences *again) {
    int count = 0;
    for (int i = 0; i < again->count; i++) {
        count += recurs(first, &again->list[i]);
    }
    return count;
}

/* A game may throw away a frame of just the slow rate's length, or more. Nothing of that shows at
   a rate that is a little higher, so it is looked for at a lower one too. It shows from the first
   motion on, whereas a later one may fail by luck. */
static bool is_breakdown(const Hearing *hearing, const Difference *one) {
    if (!one->along_leg || one->fps >= one->base_fps) {
        return false;
    }
    const Leg *leg = &one->leg;
    bool is_first = leg->press < 0 ? leg->begins == AT_OUTSET
                                   : leg->press == 0 ||
                                         edge_time(&leg->cast->film->keys.edges[leg->press - 1]) <=
                                             hearing->inquiry.routine->lead_in;
    return is_first && (one->aspect == ASPECT_SPEED
                            ? fabs(one->value - one->base_value) > GROSS * one->base_value
                            : one->aspect == ASPECT_LENGTH && one->value == 0);
}

static bool breaks_down_again(const Hearing *hearing, const Difference *first,
                              const Differences *lower) {
    for (int i = 0; is_breakdown(hearing, first) && i < lower->count; i++) {
        if (is_breakdown(hearing, &lower->list[i]) && recurs(first, &lower->list[i])) {
            return true;
        }
    }
    return false;
}

/* How many differences show between two rates that are all but the same. They come from following
 * the wrong things, and a fault must show more often than that. */
static int count_muddles(const Hearing *hearing, const Baseline *baseline, const Cast *near) {
    Differences muddles = {0};
    int count = 0;
    compare_by_clock(baseline, near, &muddles);
    for (int i = 0; i < muddles.count; i++) {
        count += is_open(hearing, &muddles.list[i]);
    }
    pool_empty(&muddles.pool);
    return count >= LEAST_MUDDLES ? count : 0;
}

/* When all that is in question at a rate has been seen. A motion that no key started may come at
   another time with a new seed, so it needs the whole run. */
static double last_in_question(const Hearing *hearing, const Differences *differences, double fps) {
    double last = 0;
    for (const Difference *one = differences->list; one < differences->list + differences->count;
         one++) {
        if (one->fps == fps && is_open(hearing, one)) {
            last = fmax(last, one->along_leg && one->leg.press >= 0 ? leg_end(&one->leg) + AFTER_LEG
                                                                    : HUGE_VAL);
        }
    }
    return last;
}

/* Plays the base and one rate again, with another seed and the keys a little later. Whatever was
   only luck, such as a ball that just missed a paddle, is struck off. */
static bool retake(Hearing *hearing, const Take *other, int number, Differences *differences) {
    Studio *studio = hearing->studio;
    double delay = number * RETAKE_DELAY * slow_frame(hearing);
    Routine routine = moved(hearing, delay, delay);
    double until = fmin((double)other->orders.end_ns / 1e9,
                        last_in_question(hearing, differences, other->film.fps));
    routine.duration = fmin(routine.duration, until + delay);
    Routine still = routine;
    still.keys = hearing->idle->keys;
    bool is_busy = hearing->baseline.legs.count >= MANY_LEGS;
    bool broke_down = false;
    for (int i = 0; number == 1 && i < differences->count; i++) {
        const Difference *one = &differences->list[i];
        broke_down |=
            one->fps == other->film.fps && is_open(hearing, one) && is_breakdown(hearing, one);
    }
    Take *takes[] = {
        studio_take(studio, &routine, other->orders.fps * (1 + DETUNE)),
        studio_take(studio, &routine, hearing->base->orders.fps),
        studio_take(studio, &still, hearing->base->orders.fps),
        is_busy ? studio_take(studio, &routine, base_fps(hearing) * (1 - DETUNE)) : NULL,
        broke_down ? studio_take(studio, &routine, other->orders.fps * (1 - DETUNE)) : NULL};
    for (int i = 0; i < COUNT(takes); i++) {
        if (takes[i]) {
            takes[i]->orders.seed = (uint32_t)number + 1;
        }
    }
    if (!studio_play(studio, takes, COUNT(takes), "Making sure", hearing->problem)) {
        return false;
    }
    Differences again = {0};
    Differences lower = {0};
    int muddles = 0;
    if (cast_of(hearing, takes[0]) && cast_of(hearing, takes[1]) && cast_of(hearing, takes[2])) {
        Baseline baseline =
            baseline_make(&takes[1]->cast, &takes[2]->cast, hearing->inquiry.verdict->hero.text);
        compare_by_clock(&baseline, &takes[0]->cast, &again);
        if (cast_of(hearing, takes[4])) {
            compare_by_clock(&baseline, &takes[4]->cast, &lower);
        }
        muddles =
            cast_of(hearing, takes[3]) ? count_muddles(hearing, &baseline, &takes[3]->cast) : 0;
        pool_empty(&baseline.pool);
    }
    int kept = 0;
    for (const Difference *first = differences->list;
         first < differences->list + differences->count; first++) {
        int recurrences = count_recurrences(first, &again);
        bool is_hero = first->along_leg && first->leg.track == hearing->baseline.hero;
        bool stands = first->fps != other->film.fps || first->aspect == ASPECT_PIXELS ||
                      (number > 1 && !is_chancy(first)) || recurrences > (is_hero ? 0 : muddles) ||
                      ((is_hero || muddles == 0) && breaks_down_again(hearing, first, &lower));
        hearing->inquiry.verdict->muddled |= !stands && recurrences > 0;
        differences->list[kept] = *first;
        kept += stands;
    }
    differences->count = kept;
    pool_empty(&again.pool);
    pool_empty(&lower.pool);
    return true;
}

static bool needs_retake(const Hearing *hearing, const Differences *differences, double fps,
                         int number) {
    for (const Difference *one = differences->list; one < differences->list + differences->count;
         one++) {
        if (one->fps == fps && one->aspect != ASPECT_PIXELS && (number == 1 || is_chancy(one)) &&
            is_open(hearing, one)) {
            return true;
        }
    }
    return false;
}

/* The rates are taken from the outside in, since a fault mostly shows best at an extreme. */
static bool settle(Hearing *hearing, Differences *differences) {
    const Verdict *verdict = hearing->inquiry.verdict;
    for (int turn = 0; turn < verdict->rate_count; turn++) {
        const Take *take = hearing->takes[turn % 2 ? verdict->rate_count - 1 - turn / 2 : turn / 2];
        double fps = take ? take->film.fps : 0;
        for (int number = 1; take && number <= RANDOM_RETAKES; number++) {
            const Take *kept = hearing->studio->latest;
            if (needs_retake(hearing, differences, fps, number) &&
                !retake(hearing, take, number, differences)) {
                return false;
            }
            studio_release(hearing->studio, kept);
        }
        for (int i = 0; i < differences->count; i++) {
            Difference shown = differences->list[i];
            if (shown.fps == fps && is_open(hearing, &shown)) {
                inquiry_add(&hearing->inquiry,
                            shown.along_leg
                                ? find_cause(&shown.leg, &hearing->inquiry.rates, 2, &shown)
                                : KIND_OTHER,
                            &shown);
            }
        }
    }
    return true;
}

static bool has_only_pixels(const Hearing *hearing, const Differences *differences) {
    const Focus *focus = &hearing->studio->focus;
    bool is_wanted = !focus->follow;
    for (int i = 0; i < focus->ignored_count; i++) {
        is_wanted &= strcmp(focus->ignored[i], "picture") != 0;
    }
    return is_wanted && !differences->hero_compared && hearing->inquiry.count == 0 &&
           hearing->base->film.shots[hearing->base->film.count - 1].grey;
}

static bool judge(Hearing *hearing, Differences *differences) {
    Take *by_frame = hearing->by_frame;
    if (cast_of(hearing, by_frame)) {
        if (counters_by_frame(&hearing->baseline, &by_frame->cast, differences) &&
            !play_kin(hearing)) {
            return false;
        }
        find_per_frame(hearing, &by_frame->cast);
    }
    compare_rates(hearing, false, differences);
    find_formulas(hearing, differences);
    if (!find_clamped(hearing, differences)) {
        return false;
    }
    /* Slow motion may have hidden one. */
    if (hearing->inquiry.rates.clamp_fps > 0) {
        find_formulas(hearing, differences);
    }
    bool only_pixels = has_only_pixels(hearing, differences);
    if (!only_pixels && !any_open(hearing, differences)) {
        return true;
    }
    if (!play_kin(hearing)) {
        return false;
    }
    if (only_pixels && hearing->baseline.reseeded && cast_of(hearing, by_frame)) {
        cells_by_frame(&hearing->baseline, &by_frame->cast, differences);
        if (differences->count > 0 && differences->list[differences->count - 1].by_frame) {
            inquiry_add(&hearing->inquiry, KIND_PER_FRAME,
                        &differences->list[differences->count - 1]);
        }
    }
    compare_rates(hearing, only_pixels, differences);
    return settle(hearing, differences);
}

bool hearing_judge(Hearing *hearing) {
    Differences differences = {0};
    bool judged = judge(hearing, &differences);
    hearing->inquiry.verdict->hero_compared |= differences.hero_compared;
    pool_empty(&differences.pool);
    return judged;
}
