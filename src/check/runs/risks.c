/* What goes wrong only on a bad frame. Each is tried at the base rate, on the hero. */
#include "check/runs/examine.h"

#include <math.h>

/* In seconds. Each long frame comes this long after the key that runs. */
#define LONG_FRAME_AT 0.4
#define HITCH 0.2
#define STALL 3.0
#define SHORTER_STALL 1.5
#define STALL_ALLOWED 1.15 /* a limit of up to a second counts as a rule */
#define STRETCH 0.3        /* over which a speed is taken */
#define AFTER_TAP 0.8

#define SPEED_SLACK 0.1

enum { CATCHING_UP = 4 }; /* frames that a fixed step may take over a hitch */
enum { IDLE, PLAIN, HITCHED, STALLED, STALLED_LESS, AS_LONG, TAPPED, TAKE_COUNT };

static double press_time(const Routine *routine) {
    return edge_time(&routine->keys.edges[routine->keys.count - 1]);
}

static Take *long_frame_take(Studio *studio, Routine routine, double length) {
    routine.duration = press_time(&routine) + LONG_FRAME_AT + fmax(length, HITCH) + 2 * STRETCH;
    Take *take = studio_take(studio, &routine, studio->base_fps);
    take->orders.hitch_at_ns = nearest((press_time(&routine) + LONG_FRAME_AT) * 1e9);
    take->orders.hitch_ns = nearest(length * 1e9);
    return take;
}

static void warn(Verdict *verdict, Kind kind, Difference seen, int key) {
    seen.thing = verdict->hero;
    POOL_ADD(&verdict->pool, verdict->findings, verdict->count) =
        (Finding){.kind = kind, .seen = seen, .key = key, .is_hero = true};
}

static double speed_of(const Leg *leg, double from, double to) {
    return leg_progress(leg, from, to) / (to - from);
}

/* The scenery cannot be followed through a long scroll. But if the stall counts for a second at
   most, it ends up in the same place after a shorter one. */
static bool scrolls_on(const Take *stalled, const Take *less, double at) {
    const Shot *one = &stalled->film.shots[film_shot_at(&stalled->film, at + STALL + HITCH / 2)];
    const Shot *other =
        &less->film.shots[film_shot_at(&less->film, at + SHORTER_STALL + HITCH / 2)];
    int same = 0;
    for (int i = 0; i < one->count; i++) {
        same += shot_find_near(other, &one->things[i], (Point){0, 0}, 1) != NULL;
    }
    return 2 * same < one->count;
}

static void judge_stall(const Leg *plain, Take *const *takes, double at, Verdict *verdict) {
    Leg stalled = leg_counterpart(plain, &takes[STALLED]->cast, STRETCH / 2);
    double speed = leg_top_speed(plain);
    if (!stalled.track || speed_of(plain, at - STRETCH / 2, at) <= 0) {
        return;
    }
    double after = at + STALL + HITCH / 2;
    double moved = leg_progress(&stalled, at, after);
    bool lost = track_time(stalled.cast, stalled.track, stalled.track->count - 1) < at + STALL;
    bool scrolls =
        plain->cast->follows[0] && track_thing(plain->track, 0)->medium != MEDIUM_PRINTED;
    if (lost) {
        /* It has left the view, which may be too near to tell by. */
        const Thing *thing = track_thing(stalled.track, stalled.track->count - 1);
        moved = plain->sign > 0 ? thing->view_width - (double)thing->x
                                : (double)(thing->x + thing->width);
    }
    /* A wall may have stopped it sooner than any rule. */
    double halt = track_time(stalled.cast, stalled.track, stalled.track->count - 1);
    bool is_stopped = moved > STRETCH * speed && leg_progress(&stalled, after, halt) <= 0;
    verdict->untried[KIND_NO_STALL_RULE] =
        (lost || is_stopped) && !scrolls && moved <= STALL_ALLOWED * speed;
    if (scrolls ? scrolls_on(takes[STALLED], takes[STALLED_LESS], at)
                : moved > STALL_ALLOWED * speed) {
        warn(verdict, KIND_NO_STALL_RULE,
             (Difference){.value = scrolls ? 0
                                   : lost  ? moved
                                           : moved - speed * HITCH / 2,
                          .base_value = STALL},
             0);
    }
}

static void judge_hitch(const Leg *plain, const Cast *cast, double at, Verdict *verdict) {
    Leg hitched = leg_counterpart(plain, cast, STRETCH / 2);
    double from = at + HITCH + CATCHING_UP * plain->cast->frame;
    double to = from + STRETCH;
    double usual = speed_of(plain, from, to);
    double margin =
        SPEED_SLACK * usual +
        (plain->track->grain + fmax(leg_hop(plain), leg_top_speed(plain) * plain->cast->frame)) /
            STRETCH;
    bool steady = fabs(speed_of(plain, at - STRETCH / 2, at) - usual) <= 2 * margin &&
                  fabs(speed_of(plain, to - STRETCH / 2, to) - usual) <= 2 * margin;
    if (!hitched.track || !steady || usual <= margin ||
        track_time(cast, hitched.track, hitched.track->count - 1) < to) {
        return;
    }
    verdict->untried[KIND_SMOOTHED] = false;
    /* A long frame can also kick a speed up, but then none of its own time is held back. */
    bool held_back = speed_of(&hitched, at, from) < usual - margin;
    if (held_back && speed_of(&hitched, from, to) > leg_top_speed(plain) + margin) {
        warn(verdict, KIND_SMOOTHED,
             (Difference){.value = speed_of(&hitched, from, to),
                          .base_value = usual,
                          .allowed = to - at - HITCH},
             0);
    }
}

static bool threw(const Take *take) {
    return take && take->film.clues[CLUE_THREW];
}

static void judge_run(Studio *studio, Take *const *takes, double at, Verdict *verdict) {
    for (int i = IDLE; i <= STALLED; i++) {
        if (!studio_cast(studio, takes[i], NULL)) {
            return;
        }
    }
    find_camera(&takes[PLAIN]->cast, &takes[IDLE]->cast);
    Baseline baseline = baseline_make(&takes[PLAIN]->cast, &takes[IDLE]->cast, verdict->hero.text);
    const Leg *leg = baseline_answer(&baseline, takes[PLAIN]->film.keys.count - 1);
    if (takes[AS_LONG] && !threw(takes[AS_LONG])) {
        verdict->untried[KIND_NO_STALL_RULE] = false;
        warn(verdict, KIND_NO_STALL_RULE, (Difference){.value = -1, .base_value = STALL}, 0);
    } else if (leg && !threw(takes[STALLED]) &&
               (!leg->cast->follows[0] ||
                (takes[STALLED_LESS] && takes[STALLED_LESS]->film.count > 0))) {
        studio_cast(studio, takes[STALLED], leg->cast);
        judge_stall(leg, takes, at, verdict);
    }
    if (leg) {
        judge_hitch(leg, studio_cast(studio, takes[HITCHED], leg->cast), at, verdict);
    }
    pool_empty(&baseline.pool);
}

/* Something else may have shown the tap, such as a display of the keys. */
static bool stays_down(const Film *tapped, const Cast *idle, const char *hero, double time) {
    int first = cast_shot_at(idle, time);
    for (int i = 0; i < idle->shots[first]->count; i++) {
        const Track *track = &idle->tracks[idle->track_of[first][i]];
        bool stays = strcmp(track_name(idle, track).text, hero) == 0;
        for (int j = first - track->first;
             stays && j < track->count && track_time(idle, track, j) <= film_end(tapped); j++) {
            const Shot *shot = &tapped->shots[film_shot_at(tapped, track_time(idle, track, j))];
            stays = shot_find_near(shot, track_thing(track, j), (Point){0, 0}, 0);
        }
        if (stays) {
            return true;
        }
    }
    return false;
}

bool look_for_risks(Studio *studio, const Routine *run, const Routine *jump, Take *idle,
                    Verdict *verdict, Problem *problem) {
    Take *takes[TAKE_COUNT] = {idle};
    if (run->keys.count > 0) {
        takes[PLAIN] = long_frame_take(studio, *run, 0);
        takes[HITCHED] = long_frame_take(studio, *run, HITCH);
        takes[STALLED] = long_frame_take(studio, *run, STALL);
        takes[STALLED_LESS] =
            verdict->scrolls ? long_frame_take(studio, *run, SHORTER_STALL) : NULL;
    }
    KeyMove tap = {0};
    if (jump->keys.count > 0) {
        tap = jump->keys.edges[jump->keys.count - 1];
        Routine tapped = {keys_until(&studio->pool, idle->keys, HUGE_VAL), jump->lead_in,
                          edge_time(&tap) + AFTER_TAP, 0};
        keys_hold(&studio->pool, &tapped.keys, edge_time(&tap), tap.key, 0);
        takes[TAPPED] = studio_take(studio, &tapped, studio->base_fps);
    }
    if (!studio_play(studio, takes, TAKE_COUNT, "Trying a stall, a hitch and a tap", problem)) {
        return false;
    }
    /* An error is the stall's doing only if it does not come in as long a run without one. */
    if (threw(takes[STALLED]) && !threw(takes[PLAIN])) {
        takes[AS_LONG] = long_frame_take(studio, *run, STALL);
        takes[AS_LONG]->orders.hitch_ns = 0;
        if (!studio_play(studio, &takes[AS_LONG], 1, "Trying without the stall", problem)) {
            return false;
        }
    }
    if (verdict->count == 0 && (threw(takes[PLAIN]) || threw(takes[HITCHED]) ||
                                threw(takes[AS_LONG]) || threw(takes[TAPPED]))) {
        *problem = studio->quitting;
        return false;
    }
    if (takes[PLAIN]) {
        judge_run(studio, takes, press_time(run) + LONG_FRAME_AT, verdict);
    }
    if (takes[TAPPED] && takes[TAPPED]->film.count > 0 &&
        film_end(&idle->film) > edge_time(&tap) + AFTER_TAP / 2 && !takes[TAPPED]->quit) {
        verdict->untried[KIND_LOST_TAP] = false;
        if (!isfinite(films_part_at(&takes[TAPPED]->film, &idle->film)) ||
            (!verdict->scrolls && stays_down(&takes[TAPPED]->film, studio_cast(studio, idle, NULL),
                                             verdict->hero.text, edge_time(&tap)))) {
            warn(verdict, KIND_LOST_TAP, (Difference){.value = 0}, tap.key);
        }
    }
    return true;
}
