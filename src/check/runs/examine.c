#include "check/runs/examine.h"

#include "check/film/reel.h"
#include "check/runs/hearing.h"

#include <math.h>

/* The base is the rate nearest to this: quick to play, and what games are tuned at. */
#define USUAL_FPS 60.0
#define LEAST_FPS 2.0
#define LAST_CHANCE 0.5 /* s before the end of a run, for a key to be judged */

enum { FULL_SCENES = 2 }; /* the later ones are played only at the extremes */

typedef struct Examination {
    Studio *studio;
    const Wishes *wishes;
    Verdict *verdict;
    Problem *problem;
    Take *idle;
    Routine run, jump; /* for the risks */
    Court court;
    double clamp_fps;
    bool followed_anything;
    uint64_t matched;   /* a bit for each ignored name that something had */
    bool quits_by_rate; /* it ended much sooner at one rate than at another */
} Examination;

/* Fast rates have the most frames to play, so all but the fastest get only the first key. */
static void add_take(Hearing *hearing, int row, bool in_full) {
    const Verdict *verdict = hearing->inquiry.verdict;
    Routine routine = *hearing->inquiry.routine;
    if (row > verdict->base && routine.brief > 0 && !in_full) {
        routine.duration = routine.brief;
    }
    if (!hearing->takes[row] && verdict->rates[row].same_as == row) {
        hearing->takes[row] = studio_take(hearing->studio, &routine, verdict->rates[row].fps);
    }
}

static bool play_rows(Hearing *hearing, int count) {
    Verdict *verdict = hearing->inquiry.verdict;
    for (int i = 0; i < count; i++) {
        add_take(hearing, i, false);
    }
    /* The fastest takes longest, so it starts first. */
    Take *takes[MAX_RATES + 2] = {0};
    for (int i = 0; i < verdict->rate_count; i++) {
        takes[i] = hearing->takes[verdict->rate_count - 1 - i];
    }
    takes[verdict->rate_count] = hearing->by_frame;
    return studio_play(hearing->studio, takes, COUNT(takes), "Playing at each rate",
                       hearing->problem);
}

/* If this row fell short of its rate, the game has a cap, and all rates above it are alike. */
static bool note_cap(Verdict *verdict, int row, const Take *take) {
    double reached = take->film.fps;
    bool capped = reached < CAPPED * verdict->rates[row].fps;
    verdict->rates[row].reached_fps = reached;
    bool is_base = reached < DISTINCT * verdict->rates[verdict->base].reached_fps;
    for (int i = 0; capped && i < verdict->rate_count; i++) {
        if (i != verdict->base && DISTINCT * verdict->rates[i].fps > reached &&
            (is_base || i > verdict->base)) {
            verdict->rates[i].same_as = is_base ? verdict->base : row;
        }
    }
    return capped;
}

/* A game that caps itself below every rate is tried on a machine that cannot keep up with it. */
static bool find_another_rate(const Examination *examination, Hearing *hearing) {
    Verdict *verdict = examination->verdict;
    double cap = verdict->rates[verdict->base].reached_fps;
    for (int i = 0; i < verdict->rate_count; i++) {
        if (verdict->rates[i].same_as != verdict->base) {
            return true;
        }
    }
    if (examination->wishes->rates_given || round(cap / 2) < LEAST_FPS) {
        return FAIL(examination->problem,
                    "the game caps itself at %.3g fps, so there was nothing to compare. Give "
                    "--rates with one below that.",
                    cap);
    }
    for (int i = verdict->rate_count++; i > 0; i--) {
        verdict->rates[i] = verdict->rates[i - 1];
        verdict->rates[i].same_as++;
        hearing->takes[i] = hearing->takes[i - 1];
    }
    verdict->base++;
    verdict->rates[0] = (RateRow){.fps = round(cap / 2)};
    hearing->takes[0] = NULL;
    return true;
}

static bool has_film(const Examination *examination, const Take *take) {
    if (take->film.count < 2) {
        *examination->problem = examination->studio->quitting;
    }
    return take->film.count >= 2 ||
           (*examination->problem->text == '\0' &&
            FAIL(examination->problem,
                 "the game showed no frames to compare. Give a longer --duration."));
}

static bool play_first_scene(Examination *examination, Hearing *hearing, const Routine *routine) {
    Verdict *verdict = examination->verdict;
    Take *again = studio_take(hearing->studio, routine, hearing->base->orders.fps);
    Take *first[] = {hearing->idle, hearing->base, again};
    int last = verdict->rate_count - 1;
    if (!studio_play(hearing->studio, first, COUNT(first), "Playing at each rate",
                     hearing->problem) ||
        !has_film(examination, hearing->base) || !has_film(examination, hearing->idle) ||
        !check_repeats(hearing->base, again, hearing->problem)) {
        return false;
    }
    film_free(&again->film);
    if (!isfinite(films_part_at(&hearing->base->film, &hearing->idle->film))) {
        *hearing->problem = hearing->studio->quitting;
        return !hearing->base->quit &&
               FAIL(hearing->problem, "nothing that the game shows changed when the keys were "
                                      "pressed. Play it once with --record "
                                      "FILE, and give --inputs FILE. If it draws in a way that "
                                      "cannot be seen, print `evenfall: NAME X Y` once a frame.");
    }

    if (!note_cap(verdict, verdict->base, hearing->base) && last > verdict->base) {
        add_take(hearing, last, true);
        if (!play_rows(hearing, verdict->base) || !has_film(examination, hearing->takes[last])) {
            return false;
        }
        note_cap(verdict, last, hearing->takes[last]);
        hearing->takes[last] = verdict->rates[last].same_as == last ? hearing->takes[last] : NULL;
    }
    if (!find_another_rate(examination, hearing)) {
        return false;
    }
    hearing->by_frame = by_frame_take(hearing);
    return play_rows(hearing, verdict->rate_count);
}

/* The run by frames must wait for the base, so others wait with it to keep each core busy. */
static bool play_later_scene(Hearing *hearing, bool in_full) {
    Verdict *verdict = hearing->inquiry.verdict;
    if (!play_rows(hearing, in_full ? verdict->base : 1)) {
        return false;
    }
    hearing->by_frame = by_frame_take(hearing);
    add_take(hearing, verdict->rates[verdict->rate_count - 1].same_as, true);
    return play_rows(hearing, in_full ? verdict->rate_count : 1);
}

static void note_others(Verdict *verdict, const Baseline *baseline) {
    for (const Leg *leg = baseline->legs.list; leg < baseline->legs.list + baseline->legs.count;
         leg++) {
        if (verdict->other_count == MOST_OTHERS ||
            (leg > baseline->legs.list && leg[-1].track == leg->track)) {
            continue;
        }
        Name name = track_name(leg->cast, leg->track);
        bool known = strcmp(name.text, verdict->hero.text) == 0;
        for (int i = 0; i < verdict->other_count; i++) {
            known |= strcmp(name.text, verdict->others[i].text) == 0;
        }
        verdict->others[verdict->other_count] = name;
        verdict->other_count += !known;
    }
}

static void fill_table(Hearing *hearing, const Leg *leg, Channel channel, double until) {
    Verdict *verdict = hearing->inquiry.verdict;
    *(channel == CHANNEL_X ? &verdict->has_travel : &verdict->has_rise) = true;
    for (int i = 0; i < verdict->rate_count; i++) {
        const Cast *cast = studio_cast(hearing->studio, hearing->takes[i], leg->cast);
        if (cast) {
            measure_hero(leg, cast, until, &verdict->rates[i]);
        }
    }
    Difference path = {.leg = *leg, .along_leg = true};
    verdict->hero_graphs[channel] = graph_make(&verdict->pool, &hearing->inquiry, &path);
}

/* The risks are tried with the first key that runs and the first that jumps. */
static void note_risky_key(Examination *examination, const Hearing *hearing, Role role,
                           const KeyMove *press) {
    const Routine *routine = hearing->inquiry.routine;
    Routine *risky = role == ROLE_RUNS ? &examination->run : &examination->jump;
    if (role >= ROLE_JUMPS && risky->keys.count == 0) {
        *risky = (Routine){keys_until(&hearing->studio->pool, routine->keys, routine->lead_in),
                           routine->lead_in, 0, 0};
        keys_insert(&hearing->studio->pool, &risky->keys, *press);
    }
}

/* Notes what the keys do, and takes the table and the risks from the first jump and run. */
static void meet_hero(Examination *examination, Hearing *hearing, bool in_full) {
    Verdict *verdict = examination->verdict;
    const Baseline *baseline = &hearing->baseline;
    const Routine *routine = hearing->inquiry.routine;
    const KeyMoves *keys = &hearing->base->film.keys;
    bool own_keys = examination->wishes->inputs.count > 0;
    for (int press = 0; press < keys->count; press++) {
        double time = edge_time(&keys->edges[press]);
        const Leg *leg = baseline_answer(baseline, press);
        Role role = role_of(baseline, leg);
        if (own_keys && keys->edges[press].down && time > routine->lead_in) {
            note_role(verdict, keys->edges[press].key, role);
        }
        if (leg && keys->edges[press].down && !own_keys) {
            court_note_key(&hearing->studio->pool, &examination->court, &keys->edges[press], leg);
        }
        if (!leg || leg->track != baseline->hero || leg->channel > CHANNEL_Y || !in_full) {
            continue;
        }
        if (!*verdict->hero.text) {
            verdict->hero = track_name(leg->cast, leg->track);
            verdict->hero_thing = *track_thing(leg->track, 0);
        }
        verdict->scrolls |= leg->cast->follows[leg->channel];
        bool sinks = leg->sign > 0 && role != ROLE_JUMPS;
        if (!(leg->channel == CHANNEL_X ? verdict->has_travel : verdict->has_rise || sinks)) {
            fill_table(hearing, leg, leg->channel,
                       routine->brief > time ? routine->brief : HUGE_VAL);
        }
        note_risky_key(examination, hearing, role, &keys->edges[press]);
    }
    if (*verdict->hero.text || !baseline->hero || !in_full) {
        note_others(verdict, baseline);
    }
}

/* After its last frame a film may go on showing that. */
static double last_frame_time(const Film *film) {
    int i = film->count - 1;
    while (i > 0 && film->shots[i - 1].frame == film->shots[i].frame) {
        i--;
    }
    return i >= 0 ? film->shots[i].time : 0;
}

static bool quits_sooner(const Take *take, const Take *other) {
    return take && other && take->quit &&
           last_frame_time(&take->film) + LAST_CHANCE <
               (1 - PACE_SLACK) * last_frame_time(&other->film);
}

static bool judge_scene(Examination *examination, Hearing *hearing, bool in_full) {
    Verdict *verdict = examination->verdict;
    Cast *base = studio_cast(hearing->studio, hearing->base, NULL);
    Cast *idle = studio_cast(hearing->studio, hearing->idle, NULL);
    if (!base) {
        return true;
    }
    find_camera(base, idle);
    examination->followed_anything |= cast_focus(base, &hearing->studio->focus) > 0;
    const Focus *focus = &hearing->studio->focus;
    verdict->unmatched = NULL;
    for (int i = 0; i < focus->ignored_count; i++) {
        for (const Track *track = base->tracks; track < base->tracks + base->count; track++) {
            examination->matched |=
                (uint64_t)(track->left_out && track_is_named(base, track, focus->ignored[i])) << i;
        }
        bool is_known = examination->matched >> i & 1 || strcmp(focus->ignored[i], "picture") == 0;
        verdict->unmatched = is_known ? verdict->unmatched : focus->ignored[i];
    }
    hearing->baseline = baseline_make(base, idle, verdict->hero.text);
    Rates *rates = &hearing->inquiry.rates;
    for (int i = 0; i < verdict->rate_count; i++) {
        examination->quits_by_rate |= quits_sooner(hearing->takes[i], hearing->base) ||
                                      quits_sooner(hearing->base, hearing->takes[i]);
        const Cast *cast = studio_cast(hearing->studio, hearing->takes[i], base);
        if (cast && cast->shot_count > 2) {
            rates->casts[rates->count++] = cast;
            verdict->rates[i].reached_fps =
                verdict->rates[i].reached_fps > 0 ? verdict->rates[i].reached_fps : cast->film->fps;
        } else {
            hearing->takes[i] = NULL;
        }
    }
    rates->clamp_fps = examination->clamp_fps;
    if (!*verdict->hero.text) {
        baseline_steady_hero(&hearing->baseline, rates->casts, rates->count);
    }
    meet_hero(examination, hearing, in_full);
    bool judged = rates->count < 2 || hearing_judge(hearing);
    examination->clamp_fps = rates->clamp_fps;
    return judged;
}

static bool try_scene(Examination *examination, const Routine *routine, int number) {
    Studio *studio = examination->studio;
    const Take *kept = studio->latest;
    Hearing hearing = {
        .studio = studio, .idle = examination->idle, .problem = examination->problem};
    hearing.inquiry = (Inquiry){examination->verdict, &hearing.baseline, routine, .count = 0};
    hearing.base = hearing.takes[examination->verdict->base] =
        studio_take(studio, routine, studio->base_fps);
    bool in_full = number < FULL_SCENES;
    bool judged = (number == 0 ? play_first_scene(examination, &hearing, routine)
                               : play_later_scene(&hearing, in_full)) &&
                  judge_scene(examination, &hearing, in_full);
    pool_empty(&hearing.baseline.pool);
    pool_empty(&hearing.inquiry.pool);
    studio_release(studio, kept);
    return judged;
}

/* Another key could then only show the same fault again. */
static bool hero_goes_by_frame(const Verdict *verdict) {
    for (const Finding *finding = verdict->findings; finding < verdict->findings + verdict->count;
         finding++) {
        if (finding->kind == KIND_PER_FRAME && finding->is_hero && finding->seen.along_leg) {
            return true;
        }
    }
    return false;
}

static bool has_time_for_keys(const Routine *routine, Problem *problem) {
    bool seen[UINT8_MAX + 1] = {0};
    for (const KeyMove *edge = routine->keys.edges;
         edge < routine->keys.edges + routine->keys.count; edge++) {
        if (!seen[edge->key & UINT8_MAX] && edge_time(edge) > routine->duration - LAST_CHANCE) {
            return FAIL(problem,
                        "the run ends at %g s, too soon to judge the key that goes down at %g s. "
                        "Give a longer --duration.",
                        routine->duration, edge_time(edge));
        }
        seen[edge->key & UINT8_MAX] = true;
    }
    return true;
}

/* NULL if something was compared at every rate. */
static const RateRow *uncompared_row(const Verdict *verdict) {
    for (int i = 0; i < verdict->rate_count; i++) {
        if (i != verdict->base && verdict->rates[i].same_as == i &&
            verdict->rates[i].compared == 0) {
            return &verdict->rates[i];
        }
    }
    return NULL;
}

/* Nothing was found. That is "the same" only if there was a fair chance to find something. */
static bool can_pass(const Examination *examination) {
    const Verdict *verdict = examination->verdict;
    Problem *problem = examination->problem;
    if (!examination->followed_anything && examination->studio->focus.follow) {
        return FAIL(problem,
                    "the game showed nothing named %.60s. Leave out --follow to see the names.",
                    examination->studio->focus.follow);
    }
    if (examination->studio->clues[CLUE_THREW]) {
        *problem = examination->studio->quitting;
        return false;
    }
    if (examination->quits_by_rate) {
        return FAIL(problem, "it lasts longer at some rates than at others: %.800s",
                    examination->studio->quitting.text);
    }
    if (uncompared_row(verdict)) {
        *problem = examination->studio->quitting;
        return !*problem->text && FAIL(problem,
                                       "the keys did something, but at %g fps nothing moved "
                                       "for long enough to be compared. Give --inputs "
                                       "that hold a key for a second or more, or print "
                                       "`evenfall: NAME X Y` once a frame.",
                                       uncompared_row(verdict)->fps);
    }
    return !*verdict->hero.text || verdict->hero_compared ||
           FAIL(problem,
                "%s answers the keys, but could not be followed at the other rates. Give --inputs "
                "that hold a key "
                "for a second or more, or print `evenfall: NAME X Y` once a frame.",
                verdict->hero.text);
}

static bool try_scenes(Examination *examination) {
    Studio *studio = examination->studio;
    Verdict *verdict = examination->verdict;
    Scenes scenes;
    if (!scout(studio, examination->wishes, &scenes, verdict, examination->problem)) {
        return false;
    }
    Routine idle = {keys_until(&studio->pool, scenes.list->keys,
                               scenes.list->lead_in > 0 ? scenes.list->lead_in : -1),
                    scenes.list->lead_in, 0, 0};
    for (int i = 0; i < scenes.count; i++) {
        if (!has_time_for_keys(&scenes.list[i], examination->problem)) {
            return false;
        }
        idle.duration = fmax(idle.duration, scenes.list[i].duration);
    }
    examination->idle = studio_take(studio, &idle, studio->base_fps);
    for (int i = 0; i < scenes.count; i++) {
        /* After that, go on only to measure the travel. */
        if (hero_goes_by_frame(verdict) && (i >= FULL_SCENES || verdict->has_travel)) {
            break;
        }
        if (!try_scene(examination, &scenes.list[i], i)) {
            return false;
        }
    }
    /* A snake that turns a frame late is never in the same place again, but one that is left alone
     * is. A slow game may need its whole scene at each rate. */
    scenes.list->brief = 0;
    const Routine *last_resorts[] = {&idle, scenes.list};
    for (int i = 0; i < COUNT(last_resorts) && verdict->count == 0 && uncompared_row(verdict);
         i++) {
        if (!try_scene(examination, last_resorts[i], 1)) {
            return false;
        }
    }
    return (hero_goes_by_frame(verdict) ||
            look_for_tunnels(studio, &examination->court, examination->idle, verdict,
                             examination->problem)) &&
           (verdict->count > 0 || can_pass(examination)) &&
           look_for_risks(studio, &examination->run, &examination->jump, examination->idle, verdict,
                          examination->problem);
}

static void begin(Studio *studio, const Wishes *wishes, Verdict *verdict) {
    pool_empty(&verdict->pool);
    *verdict = (Verdict){.rate_count = wishes->rate_count};
    for (int i = 0; i < wishes->rate_count; i++) {
        verdict->rates[i] = (RateRow){.fps = wishes->rates[i], .same_as = i};
        if (fabs(log(wishes->rates[i] / USUAL_FPS)) <=
            fabs(log(wishes->rates[verdict->base] / USUAL_FPS))) {
            verdict->base = i;
        }
    }
    for (Kind kind = FIRST_WARNING; kind < KIND_COUNT; kind++) {
        verdict->untried[kind] = true;
    }
    studio->base_fps = wishes->rates[verdict->base];
    verdict->is_narrowed = studio->focus.follow || studio->focus.ignored_count > 0;
    studio->starts_over = false;
}

bool examine(Studio *studio, const Wishes *wishes, Verdict *verdict, Problem *problem) {
    bool told = false;
    do {
        begin(studio, wishes, verdict);
        told = try_scenes(&(Examination){
            .studio = studio, .wishes = wishes, .verdict = verdict, .problem = problem});
        studio_release(studio, NULL);
    } while (studio->starts_over);
    for (RateRow *row = verdict->rates; row < verdict->rates + verdict->rate_count; row++) {
        double fps = row->fps;
        *row = verdict->rates[row->same_as];
        row->fps = fps;
    }
    if (studio->clues[CLUE_OVERFLOWED]) {
        told = FAIL(problem,
                    "a frame had over %d things in view that all look different, which is more "
                    "than can be judged. Check a smaller scene.",
                    MOST_THINGS);
    }
    verdict_tidy(verdict);
    memcpy(verdict->clues, studio->clues, sizeof verdict->clues);
    verdict->cut_short = !told && verdict_depends(verdict);
    return told || verdict->cut_short;
}
