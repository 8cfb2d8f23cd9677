#include "check/risks.h"

/* In seconds. Each long frame comes this long after the key that runs. */
#define LONG_FRAME_AT 0.4
#define HITCH 0.2

enum { PLAIN, HITCHED, STALLED, TAPPED, TRIAL_COUNT };

static Trial *with_long_frame(const Scouting *scouting, int key, double length) {
    double hold = fmax(SOLO_HOLD, LONG_FRAME_AT + length + 0.3);
    Trial *trial = scouting_solo(scouting, key, hold, hold);
    trial->orders.hitch_at_ns =
        trial->keys.edges[scouting->start].time_ns + nearest(LONG_FRAME_AT * 1e9);
    trial->orders.hitch_ns = nearest(length * 1e9);
    return trial;
}

static double top_speed(const Hero *hero) {
    return track_top_speed(hero->track.samples, track_last(&hero->track), AXIS_X, 0.3);
}

/* A view that scrolls must keep some of its ground in sight. */
static double stall_length(const Hero *hero) {
    double in_sight = 0.5 * hero->seed.view_width / top_speed(hero);
    return track_scrolls(&hero->track) ? clamp(floor(10 * in_sight) / 10, 1.3, 3) : 3;
}

/* A limit of up to a second counts as a rule, so the hero must get further than that would allow.
 */
static void judge_stall(const Hero *hero, const Track *stalled, double at, Notes *notes) {
    double length = stall_length(hero);
    const Sample *before = track_at(stalled, at);
    const Sample *after = track_at(stalled, at + length + 0.05);
    double velocity = track_velocity(stalled, AXIS_X, at - 0.15, at);
    double allowed = 1.15 * fmax(fabs(velocity), top_speed(hero));
    double moved = fabs(after->at.x - before->at.x);
    bool left_view = after == before && !track_scrolls(&hero->track);
    if (left_view) {
        moved = fabs(velocity > 0 ? hero->seed.view_width - before->at.x : before->at.x);
    }
    if (velocity == 0 || before->time < at - 0.05 || (after == before && moved <= allowed) ||
        (stalled->doubts > 0 && stalled->doubted_at <= after->time && track_scrolls(stalled))) {
        return;
    }
    notes->untried[WARNING_NO_STALL_RULE] = false;
    if (moved > allowed) {
        problem_write(&notes->seen[WARNING_NO_STALL_RULE],
                      "A stall is played in full: across one frame of %g s, the hero ran %s%s px.",
                      length, left_view ? "out of sight, over " : "", figure(moved).text);
    }
}

static void judge_hitch(const Track *plain, const Track *hitched, double at, double frame,
                        double blur, Notes *notes) {
    /* A fixed step may take a few frames to catch up. */
    double from = at + HITCH + 4 * frame;
    double middle = from + 0.15;
    double to = from + 0.3;
    double usual = track_velocity(plain, AXIS_X, from, to);
    double margin = 0.1 * fabs(usual) + blur / (to - from);
    bool steady = fabs(track_velocity(plain, AXIS_X, at - 0.15, at) - usual) <= 2 * margin &&
                  fabs(track_velocity(plain, AXIS_X, middle, to) - usual) <= 2 * margin;
    if (!steady || fabs(usual) <= margin || track_last(hitched)->time < to) {
        return;
    }
    notes->untried[WARNING_SMOOTHED] = false;
    double speed = track_velocity(hitched, AXIS_X, from, to);
    if (fabs(speed) > fabs(usual) + margin) {
        problem_write(&notes->seen[WARNING_SMOOTHED],
                      "Speed is wrong long after a hitch: for %.0f frames after one of %.0f ms, "
                      "the hero ran %.0f%% too fast.",
                      (to - at - HITCH) / frame, 1000 * HITCH, 100 * (speed / usual - 1));
    }
}

static void judge_tap(const Hero *hero, const Track *tapped, int key, Notes *notes) {
    notes->untried[WARNING_LOST_TAP] = false;
    for (const Sample *sample = tapped->samples; sample <= track_last(tapped); sample++) {
        if (sample->at.y < track_at(&hero->idle, sample->time)->at.y - 1e-6) {
            return;
        }
    }
    problem_write(&notes->seen[WARNING_LOST_TAP],
                  "A quick tap is lost: %s, pressed and let go inside one frame, lifted the hero "
                  "0 px.",
                  key_name(key));
}

bool look_for_risks(const Scouting *scouting, Notes *notes, Problem *problem) {
    const Hero *hero = scouting->heroes.list;
    int run = scouting_press(scouting, ROLE_RUNS);
    int jump = scouting_press(scouting, ROLE_JUMPS);
    Trial *trials[TRIAL_COUNT] = {0};
    if (run >= 0) {
        int key = scouting->keys.edges[run].scancode;
        trials[PLAIN] = with_long_frame(scouting, key, 0);
        trials[HITCHED] = with_long_frame(scouting, key, HITCH);
        trials[STALLED] = with_long_frame(scouting, key, stall_length(hero));
    }
    if (jump >= 0) {
        trials[TAPPED] = scouting_solo(scouting, scouting->keys.edges[jump].scancode, 0, 0.8);
    }
    for (NoteKind kind = FIRST_WARNING; kind < NOTE_KIND_COUNT; kind++) {
        notes->untried[kind] = true;
    }
    int first = run >= 0 ? PLAIN : TAPPED;
    int end = jump >= 0 ? TRIAL_COUNT : TAPPED;
    if (!trials_run(trials + first, end - first, "Trying a stall, a hitch and a tap", problem)) {
        return false;
    }
    Track tracks[TRIAL_COUNT] = {0};
    for (int i = first; i < end; i++) {
        if (trials[i]->finished) {
            tracks[i] = hero_track(hero, trials[i], scouting->start, NULL);
        }
    }
    double at = keys_time(scouting->keys, scouting->start) + LONG_FRAME_AT;
    if (tracks[STALLED].count > 0) {
        judge_stall(hero, &tracks[STALLED], at, notes);
    }
    if (tracks[PLAIN].count > 0 && tracks[HITCHED].count > 0) {
        judge_hitch(&tracks[PLAIN], &tracks[HITCHED], at, trial_frame_length(trials[PLAIN], at),
                    blur_of(scouting).x, notes);
    }
    if (tracks[TAPPED].count > 0 && !tracks[TAPPED].lost) {
        judge_tap(hero, &tracks[TAPPED], scouting->keys.edges[jump].scancode, notes);
    }
    return true;
}
