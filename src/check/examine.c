#include "check/examine.h"

#include "check/risks.h"

#define USUAL_FPS 60
#define LEAD_IN 0.5 /* s before the first key that the hero answers */

double rate_rise(const Rate *rate) {
    return rate->track.samples->at.y - track_extent(&rate->track, AXIS_Y).low;
}

double rate_travel(const Rate *rate) {
    return track_last(&rate->track)->at.x - rate->track.samples->at.x;
}

/* With a lead-in, the menus are worked at the rate at which they were scouted. */
static Trial *make_trial(const Scouting *scouting, double fps, bool lead_in) {
    Trial *trial = trial_make(scouting->keys, fps, scouting->duration);
    double start = trial_time_before(scouting->trial, scouting->start);
    trial->orders.pixels = scouting->heroes.list->seed.medium == MEDIUM_PIXELS;
    trial->orders.watch_ns = nearest(fmax(0, start - LEAD_IN - 1 / fps) * 1e9);
    trial->orders.lead_in_fps = scouting->fps;
    if (lead_in) {
        /* A whole number of frames before the key, so that the key still falls on one. */
        double length = ceil(LEAD_IN * fps) / fps;
        trial->orders.lead_in_ns =
            nearest(fmax(0, keys_time(scouting->keys, scouting->start) - length) * 1e9);
    }
    return trial;
}

static Trial *copy_trial(const Trial *trial, Keys keys) {
    Trial *copy = trial_make(keys, 0, 0);
    copy->orders = trial->orders;
    return copy;
}

/* A trace is large, and is not needed again. */
static Rate read_rate(const Scouting *scouting, Trial *trial) {
    const Hero *hero = scouting->heroes.list;
    double frame = trial_frame_length(trial, trial_time_before(trial, scouting->start));
    const Track *guide = frame > 1.5 / scouting->fps ? &hero->track : NULL;
    Rate rate = {trial->orders.fps, frame, trial, hero_track(hero, trial, scouting->start, guide)};
    remove(trial_file(trial, TRACE_FILE).text);
    return rate;
}

static bool disagreement(double fps, Problem *problem) {
    return FAIL(problem,
                "two runs at %g fps, with the same keys, did not agree. Something other than the "
                "clock and the keys moves the hero: give the game a fixed seed, and turn off any "
                "network.",
                fps);
}

static void compare_rate(const Scouting *scouting, Evidence *evidence, int rate, const Rate *fast) {
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        evidence->differences[rate][axis] = compare(scouting, &evidence->rates[rate], fast, axis);
    }
}

/* A key that is seen a frame late can make a hero miss a ledge, and then everything differs. So the
   fastest rate is played again with each key at the frame that saw it, or at the start of that
   frame, which is when a game that polls takes it to have moved. A match acquits the rate. */
static bool allow_for_late_keys(const Scouting *scouting, Evidence *evidence, int rate,
                                Problem *problem) {
    const Rate *slow = &evidence->rates[rate];
    const Rate *fast = &evidence->rates[evidence->count - 1];
    Trial *trials[2];
    for (int early = 0; early < 2; early++) {
        Keys keys = keys_first(scouting->keys, scouting->keys.count);
        for (int i = scouting->start; i < slow->trial->pressed.count; i++) {
            double time = early ? trial_time_before(slow->trial, i) + fast->frame / 2
                                : trial_time_after(slow->trial, i) - fast->frame / 2;
            /* A game that draws only what has changed may show no frame near the key. */
            double asked = keys_time(scouting->keys, i);
            time = clamp(time, asked - 2 * slow->frame, asked + 2 * slow->frame);
            keys.edges[i].time_ns =
                later(nearest(fmax(0, time) * 1e9), i > 0 ? keys.edges[i - 1].time_ns : 0);
        }
        trials[early] = copy_trial(fast->trial, keys);
        trials[early]->may_quit = true;
    }
    if (!trials_run(trials, 2, "Allowing for keys that were seen late", problem)) {
        return false;
    }
    for (int i = 0; i < 2; i++) {
        Rate control = trials[i]->finished ? read_rate(scouting, trials[i]) : (Rate){0};
        if (control.track.count > 0 && !control.track.lost &&
            isinf(compare(scouting, slow, &control, AXIS_X).time) &&
            isinf(compare(scouting, slow, &control, AXIS_Y).time)) {
            compare_rate(scouting, evidence, rate, &control);
        }
    }
    return true;
}

/* False if a trial failed. A rate at which the hero was not there has an empty track. */
static bool play_rates(Examination *examination, bool lead_in, Problem *problem) {
    const Scouting *scouting = &examination->scouting;
    Evidence *evidence = &examination->evidence;
    Trial *trials[MAX_RATES];
    for (int i = 0; i < evidence->count; i++) {
        /* The longest goes first. */
        trials[i] = make_trial(scouting, evidence->rates[evidence->count - 1 - i].fps, lead_in);
    }
    if (!trials_run(trials, evidence->count, "Playing at each rate", problem)) {
        return false;
    }
    for (int i = 0; i < evidence->count; i++) {
        evidence->rates[i] = read_rate(scouting, trials[evidence->count - 1 - i]);
    }
    return true;
}

/* The first rate at which the hero was not there to start with, or with `or_later`, throughout. */
static const Rate *rate_without_hero(const Evidence *evidence, bool or_later) {
    for (const Rate *rate = evidence->rates; rate < evidence->rates + evidence->count; rate++) {
        if (rate->track.count < 2 ||
            (or_later && (rate->track.lost || rate->track.vanished_at > 0))) {
            return rate;
        }
    }
    return NULL;
}

static bool judge(Examination *examination, Problem *problem) {
    const Scouting *scouting = &examination->scouting;
    Evidence *evidence = &examination->evidence;
    int last = evidence->count - 1;
    for (int i = 0; i <= last; i++) {
        compare_rate(scouting, evidence, i, &evidence->rates[last]);
    }
    diagnose(scouting, evidence, &examination->notes);
    bool unnamed = notes_count(&examination->notes, FINDING_OTHER, FIRST_WARNING) > 0;
    for (int i = 0; i < last; i++) {
        if (!rate_differs(evidence, i)) {
            continue;
        }
        if ((unnamed || !keys_fall_on_frames(scouting, &evidence->rates[i])) &&
            !allow_for_late_keys(scouting, evidence, i, problem)) {
            return false;
        }
        if (rate_differs(evidence, i)) {
            break; /* the game does depend on the rate, and the rest cannot change that */
        }
    }
    diagnose(scouting, evidence, &examination->notes);
    return true;
}

/* Whether every rate began where the scouted one did, and then answered the keys. */
static bool began_alike(const Examination *examination) {
    const Scouting *scouting = &examination->scouting;
    const Evidence *evidence = &examination->evidence;
    Point blur = blur_of(scouting);
    for (const Rate *rate = evidence->rates; rate < evidence->rates + evidence->count; rate++) {
        if (rate->track.count < 2 ||
            distance(rate->track.samples->at, scouting->heroes.list->track.samples->at) >
                blur.x + blur.y ||
            span_length(track_extent(&rate->track, AXIS_X)) +
                    span_length(track_extent(&rate->track, AXIS_Y)) <=
                blur.x + blur.y) {
            return false;
        }
    }
    return true;
}

/* Plays the scouted rate again, and the two rates that a finding rests on. */
static bool repeat(const Examination *examination, Problem *problem) {
    const Scouting *scouting = &examination->scouting;
    const Evidence *evidence = &examination->evidence;
    const Track *tracks[3] = {&scouting->heroes.list->track};
    Trial *trials[3] = {make_trial(scouting, scouting->fps, false)};
    int count = 1;
    for (int i = 0; i < evidence->count; i++) {
        if (count == 1 ? rate_differs(evidence, i) : i == evidence->count - 1) {
            tracks[count] = &evidence->rates[i].track;
            trials[count++] = copy_trial(evidence->rates[i].trial, scouting->keys);
        }
    }
    if (!trials_run(trials, count, "Making sure that it repeats", problem)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        Rate again = read_rate(scouting, trials[i]);
        if (!tracks_agree(scouting, tracks[i], &again.track)) {
            return disagreement(again.fps, problem);
        }
    }
    return true;
}

/* A thing that was mistaken for the hero makes a difference too. Three of the faults must fit a
 * formula closely, which such a slip would not. The others count only if they show before any
 * doubt. */
static bool was_sure(Examination *examination, Problem *problem) {
    const Evidence *evidence = &examination->evidence;
    const Track *fast = &evidence->rates[evidence->count - 1].track;
    Notes *notes = &examination->notes;
    double doubted_at = HUGE_VAL;
    bool sure[AXIS_COUNT] = {false, false};
    for (int i = 0; i < evidence->count; i++) {
        const Track *track = &evidence->rates[i].track;
        double doubt = fmin(track->doubts ? track->doubted_at : HUGE_VAL,
                            fast->doubts ? fast->doubted_at : HUGE_VAL);
        doubted_at = fmin(doubted_at, doubt);
        for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
            sure[axis] |= evidence->differences[i][axis].time < doubt;
        }
    }
    int found = notes_count(notes, 0, FIRST_WARNING);
    if (!sure[AXIS_X]) {
        *notes->seen[FINDING_DAMPING].text = *notes->seen[FINDING_TRUNCATION].text = '\0';
    }
    if (!sure[AXIS_X] && !sure[AXIS_Y]) {
        *notes->seen[FINDING_OTHER].text = *notes->seen[FINDING_CLAMPED].text = '\0';
    }
    return found == 0 || notes_count(notes, 0, FIRST_WARNING) > 0 ||
           FAIL(problem,
                "the paths differ, but only after %.1f s, when the hero, %s, could be mistaken for "
                "something like it. Use --inputs that keep it clear of others, or print `evenfall: "
                "NAME X Y` once a frame.",
                doubted_at, examination->scouting.heroes.list->name);
}

/* No difference was found, but was there a fair chance to find one? */
static bool was_judged(const Examination *examination, Problem *problem) {
    const Scouting *scouting = &examination->scouting;
    const Evidence *evidence = &examination->evidence;
    const Hero *hero = scouting->heroes.list;
    const Rate *slow = evidence->rates;
    const Rate *lost = rate_without_hero(evidence, true);
    for (const Rate *rate = slow; rate < slow + evidence->count; rate++) {
        if (rate->track.froze && !rate->track.lost) {
            return FAIL(problem,
                        "the game hung %.1f s into the run at %g fps: it went on reading events, "
                        "but stopped showing frames. If it is meant to wait there, give --inputs "
                        "and a --duration that end sooner.",
                        track_last(&rate->track)->time, rate->fps);
        }
    }
    if (lost) {
        return FAIL(problem,
                    "the hero, %s, was lost from sight %.1f s into the run at %g fps. Use --inputs "
                    "that keep it in view, or print `evenfall: NAME X Y` once a frame.",
                    hero->name,
                    lost->track.vanished_at > 0 ? lost->track.vanished_at
                                                : track_last(&lost->track)->time,
                    lost->fps);
    }
    if (slow->frame < 1.2 * slow[evidence->count - 1].frame) {
        return FAIL(problem,
                    "the game ran at about %.0f fps whatever was asked, so there was nothing to "
                    "compare. Turn off its cap, or give --rates that are below it.",
                    1 / slow->frame);
    }
    if (hero->track.doubts > 0 && scouting_press(scouting, ROLE_JUMPS) < 0 &&
        scouting_press(scouting, ROLE_RUNS) < 0) {
        return FAIL(
            problem,
            "%s was hard to follow, and neither jumped nor ran, so it may not be the hero. Choose "
            "another thing with --follow, or print `evenfall: NAME X Y` once a frame.",
            hero->name);
    }
    return true;
}

/* And did every key that moves the hero get its chance? */
static bool keys_were_judged(const Examination *examination, Problem *problem) {
    const Scouting *scouting = &examination->scouting;
    const Evidence *evidence = &examination->evidence;
    for (int i = scouting->start; i < scouting->keys.count; i++) {
        KeyEdge edge = scouting->keys.edges[i];
        double frames = i == scouting->start ? 4 : 2;
        double needed = edge.down ? 0.2 + frames * evidence->rates->frame : 0;
        if ((i == scouting->start || scouting->roles[edge.scancode] != ROLE_NONE) &&
            scouting->duration < keys_time(scouting->keys, i) + needed) {
            return FAIL(problem,
                        "the run ends too soon to judge %s, which is %s at %.1f s. Give a longer "
                        "--duration.",
                        key_name(edge.scancode), edge.down ? "pressed" : "let go",
                        keys_time(scouting->keys, i));
        }
    }
    if (scouting->blurred_jump) {
        return FAIL(problem,
                    "%s seems to make the hero jump, but the jump could not be followed. Turn off "
                    "whatever shakes it, or print `evenfall: NAME X Y` once a frame.",
                    key_name((int)scouting->blurred_jump));
    }
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (evidence->differences[0][axis].masked) {
            return FAIL(problem,
                        "the keys that move the hero %s are held so briefly that, at %g fps, "
                        "seeing them a frame late could hide a fault. Hold one for a second.",
                        axis == AXIS_X ? "sideways" : "up or down", evidence->rates->fps);
        }
    }
    return true;
}

static bool moves_enough(const Scouting *scouting, Problem *problem) {
    const Hero *hero = scouting->heroes.list;
    Point blur = blur_of(scouting);
    if (span_length(track_extent(&hero->track, AXIS_X)) < 5 * blur.x &&
        span_length(track_extent(&hero->track, AXIS_Y)) < 5 * blur.y) {
        return FAIL(problem,
                    "%s moved too little for a difference to show. Hold the keys for longer, or "
                    "choose another thing with --follow.",
                    hero->name);
    }
    return true;
}

bool examine(Examination *examination, Problem *problem) {
    Scouting *scouting = &examination->scouting;
    Evidence *evidence = &examination->evidence;
    scouting->fps = USUAL_FPS;
    if (!scout(scouting, problem) || !moves_enough(scouting, problem) ||
        !play_rates(examination, false, problem)) {
        return false;
    }
    /* A fade or a menu that counts frames is not over in time at a low rate. */
    if (!began_alike(examination) && keys_time(scouting->keys, scouting->start) > LEAD_IN &&
        !play_rates(examination, true, problem)) {
        return false;
    }
    const Rate *missing = rate_without_hero(evidence, false);
    if (missing) {
        return FAIL(problem,
                    "the hero, %s, was not there at %g fps when the keys came. Press them later, "
                    "with --inputs, or leave that rate out of --rates.",
                    scouting->heroes.list->name, missing->fps);
    }
    if (!judge(examination, problem) || !repeat(examination, problem) ||
        !was_sure(examination, problem)) {
        return false;
    }
    if (notes_count(&examination->notes, 0, FIRST_WARNING) > 0) {
        /* A finding stands, even if the game does not live through a stall. */
        look_for_risks(scouting, &examination->notes, &(Problem){""});
        return true;
    }
    return was_judged(examination, problem) && keys_were_judged(examination, problem) &&
           look_for_risks(scouting, &examination->notes, problem);
}
