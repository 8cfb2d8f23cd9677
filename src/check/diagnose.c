#include "check/diagnose.h"

/* What was measured at one rate. */
typedef struct Figures {
    double frame, fps;
    double height, airtime, launch; /* of the first jump */
    double speed, slide;            /* of the first run */
    int slide_frames;
    double pace; /* game time per second, beside the fastest rate's */
} Figures;

typedef struct Case {
    const Scouting *scouting;
    const Evidence *evidence;
    Notes *notes;
    int presses[AXIS_COUNT]; /* the first that runs, and the first that jumps; or -1 */
    Point blur;
    Figures all[MAX_RATES];
    const Figures *slow, *fast;
} Case;

bool rate_differs(const Evidence *evidence, int rate) {
    const Difference *differences = evidence->differences[rate];
    return isfinite(differences[AXIS_X].time) || isfinite(differences[AXIS_Y].time);
}

static void measure_jump(const Case *c, const Track *track, Figures *figures) {
    const Sample *ground = track_before(track, c->presses[AXIS_Y]);
    const Sample *last = track_last(track);
    while (ground < last && ground[1].at.y >= ground->at.y) {
        ground++;
    }
    const Sample *top = ground;
    const Sample *end = ground;
    for (; end < last && end->at.y - top->at.y <= c->blur.y; end++) {
        top = end[1].at.y < top->at.y ? end + 1 : top;
    }
    while (end < last && end->at.y < ground->at.y - c->blur.y / 2 &&
           track_at(track, end->time + 0.15)->at.y > end->at.y) {
        end++;
    }
    figures->height = ground->at.y - top->at.y;
    figures->airtime = end->time - ground->time;
    figures->launch = track_top_speed(ground, top, AXIS_Y, 0.06);
}

static void measure_run(const Case *c, const Track *track, Figures *figures) {
    Keys keys = c->scouting->keys;
    int release = keys_release_of(keys, c->presses[AXIS_X]);
    int next = release + 1;
    while (next < keys.count && c->scouting->roles[keys.edges[next].scancode] == ROLE_JUMPS) {
        next++;
    }
    const Sample *let_go = track_before(track, release);
    const Sample *end = track_before(track, next);
    figures->speed = track_top_speed(track_before(track, c->presses[AXIS_X]), let_go, AXIS_X, 0.5);
    figures->slide = fabs(end->at.x - let_go->at.x);
    for (const Sample *sample = let_go; sample < end; sample++) {
        figures->slide_frames += sample[1].at.x != sample->at.x;
    }
}

/* Gravity as it looks, which Euler's error leaves alone and slow motion does not. */
static double jump_pace(const Figures *figures, const Figures *fast) {
    if (figures->airtime <= 0 || fast->height <= 0) {
        return 1;
    }
    return sqrt(figures->height / fast->height) * fast->airtime / figures->airtime;
}

static const Sample *last_at_rest(const Track *track, int press) {
    const Sample *sample = track_before(track, press);
    while (sample < track_last(track) && sample[1].at.x == sample->at.x) {
        sample++;
    }
    return sample;
}

/* The pace at which the fastest run must be replayed to match this one while the key is held. A
   ratio of speeds would do, but for a hero that is still gathering speed. */
static double running_pace(const Case *c, const Rate *rate) {
    const Track *fast = &c->evidence->rates[c->evidence->count - 1].track;
    int press = c->presses[AXIS_X];
    const Sample *from = last_at_rest(&rate->track, press);
    const Sample *fast_from = last_at_rest(fast, press);
    const Sample *to = track_before(&rate->track, keys_release_of(c->scouting->keys, press));
    double best = 1;
    double least = HUGE_VAL;
    for (int percent = 100; percent > 0; percent--) {
        for (int quarters = -2; quarters <= 2; quarters++) {
            double error = 0;
            for (const Sample *sample = from + 1; sample <= to; sample++) {
                double since = sample->time - from->time + quarters * rate->frame / 4;
                Point there = track_at(fast, fast_from->time + since * percent / 100)->at;
                error += fabs(sample->at.x - from->at.x - (there.x - fast_from->at.x));
            }
            if (error < least) {
                least = error;
                best = percent / 100.0;
            }
        }
    }
    return best;
}

static void measure(Case *c) {
    for (int i = c->evidence->count - 1; i >= 0; i--) {
        const Rate *rate = &c->evidence->rates[i];
        Figures *figures = &c->all[i];
        *figures = (Figures){.frame = rate->frame, .fps = 1 / rate->frame};
        if (c->presses[AXIS_Y] >= 0) {
            measure_jump(c, &rate->track, figures);
        }
        if (c->presses[AXIS_X] >= 0) {
            measure_run(c, &rate->track, figures);
        }
        figures->pace = c->fast->speed > 0 ? running_pace(c, rate) : jump_pace(figures, c->fast);
    }
}

static Problem *found(const Case *c, NoteKind kind) {
    return &c->notes->seen[kind];
}

static bool same_frame_for_frame(const Case *c, const Track *a, const Track *b, int press,
                                 Axis axis) {
    int release = keys_release_of(c->scouting->keys, press);
    const Sample *from_a = track_before(a, press);
    const Sample *from_b = track_before(b, press);
    double blur = along(c->blur, axis);
    double furthest = 0;
    int n = 1;
    for (; from_a + n <= track_last(a) && from_b + n <= track_last(b); n++) {
        double moved = along(minus(from_a[n].at, from_a->at), axis);
        if (fabs(moved - along(minus(from_b[n].at, from_b->at), axis)) > blur) {
            /* The key is let go after another number of frames at each rate. */
            if (from_a[n].edges_seen <= release && from_b[n].edges_seen <= release) {
                return false;
            }
            break;
        }
        furthest = fmax(furthest, fabs(moved));
    }
    return n > 2 && furthest > blur;
}

/* One press that shows it at every rate is enough, as a tap may be too short to. */
static bool is_per_frame(const Case *c, Axis axis) {
    Keys keys = c->scouting->keys;
    const Rate *fast = &c->evidence->rates[c->evidence->count - 1];
    bool shown = false;
    for (int press = c->scouting->start; press < keys.count && !shown; press++) {
        shown = keys.edges[press].down && c->scouting->roles[keys.edges[press].scancode] !=
                                              (axis == AXIS_X ? ROLE_JUMPS : ROLE_RUNS);
        for (const Rate *rate = c->evidence->rates; shown && rate < fast; rate++) {
            shown = same_frame_for_frame(c, &rate->track, &fast->track, press, axis);
        }
    }
    if (!shown) {
        return false;
    }
    Problem *seen = found(c, FINDING_PER_FRAME);
    if (*seen->text) {
        return true;
    }
    problem_write(seen, "Speed follows the frame rate: the path is the same frame for frame, ");
    if (axis == AXIS_X && c->fast->speed > 0) {
        problem_append(seen, "so the hero runs %s px/s at %.0f fps and %s px/s at %.0f.",
                       figure(c->slow->speed).text, c->slow->fps, figure(c->fast->speed).text,
                       c->fast->fps);
    } else {
        problem_append(seen, "so the hero moves %.3g times as fast at %.0f fps as at %.0f.",
                       c->fast->fps / c->slow->fps, c->fast->fps, c->slow->fps);
    }
    return true;
}

static bool is_clamped(const Case *c) {
    bool by_running = c->fast->speed > 0;
    double longest = c->slow->pace * c->slow->frame;
    if (c->slow->pace > (by_running ? 0.88 : 0.75) || c->slow->pace <= 0 ||
        (c->presses[AXIS_Y] >= 0 && jump_pace(c->slow, c->fast) > (1.15 + c->slow->pace) / 2)) {
        return false;
    }
    for (const Figures *figures = c->slow; figures < c->fast; figures++) {
        /* A loop that takes one step at most, and drops what is left over, loses up to half its
           time even where its frames are as short as its step. */
        double most = fmin(1, longest / figures->frame);
        double least = most > 0.9 ? 0.5 : most;
        if (fabs(figures->pace - clamp(figures->pace, least, most)) > (by_running ? 0.12 : 0.2)) {
            return false;
        }
    }
    problem_write(found(c, FINDING_CLAMPED),
                  "The game goes into slow motion below about %.0f fps: at %.0f fps it runs at "
                  "%.0f%% of its speed at %.0f.",
                  1 / longest, c->slow->fps, 100 * c->slow->pace, c->fast->fps);
    return true;
}

/* Either Euler misses the peak by about half a frame at the speed of take-off. */
static bool is_euler(const Case *c) {
    const Figures *slow = c->slow;
    double gained = slow->height - c->fast->height;
    if (c->presses[AXIS_Y] < 0 || fabs(gained) <= c->blur.y || jump_pace(slow, c->fast) < 0.75) {
        return false;
    }
    for (const Figures *figures = slow; figures < c->fast; figures++) {
        double expected = c->fast->launch * (figures->frame - c->fast->frame) / 2;
        double error = (figures->height - c->fast->height) * (gained > 0 ? 1 : -1);
        double in_proportion =
            fabs(gained) * (figures->frame - c->fast->frame) / (slow->frame - c->fast->frame);
        if (error < 0.25 * expected - c->blur.y || error > 1.7 * expected + c->blur.y ||
            fabs(error - in_proportion) > in_proportion / 2 + c->blur.y) {
            return false;
        }
    }
    problem_write(found(c, gained > 0 ? FINDING_EULER : FINDING_SEMI_IMPLICIT),
                  "The jump depends on the frame rate: it is %s px %s at %.0f fps than at %.0f.",
                  figure(fabs(gained)).text, gained > 0 ? "higher" : "lower", slow->fps,
                  c->fast->fps);
    return true;
}

/* With `in_frames`, the slide must last for a number of frames, and not for a time. */
static bool is_damping(const Case *c, bool in_frames) {
    const Figures *slow = c->slow;
    const Figures *next = slow + 1;
    double longer = fabs(slow->slide - c->fast->slide);
    for (const Figures *figures = slow; figures < c->fast; figures++) {
        /* It changes one way with the rate. */
        if ((figures->slide - figures[1].slide) * (slow->slide > c->fast->slide ? 1 : -1) <
            -c->blur.x - figures->speed * figures->frame) {
            return false;
        }
    }
    if (slow == c->fast || slow->speed <= 0 ||
        longer <= c->blur.x + 0.9 * slow->speed * slow->frame ||
        (slow->slide_frames < 2 && c->fast->slide_frames < 2) ||
        (in_frames ? slow->slide / slow->speed * next->speed * next->frame <
                         0.6 * next->slide * slow->frame
                   : fabs(slow->speed - c->fast->speed) > 0.2 * slow->speed)) {
        return false;
    }
    problem_write(found(c, FINDING_DAMPING),
                  "The slide depends on the frame rate: when the key is let go, the hero goes on "
                  "for %s px at %.0f fps and %s px at %.0f.",
                  figure(slow->slide).text, slow->fps, figure(c->fast->slide).text, c->fast->fps);
    return true;
}

/* Each frame moves by whole pixels, and is out by less than one. */
static bool is_truncation(const Case *c) {
    const Track *track = &c->scouting->heroes.list->track;
    double pixel = fmax(1, track_grain(track));
    for (const Sample *sample = track->samples; sample <= track_last(track); sample++) {
        double halves = 2 * (sample->at.x - track->samples->at.x);
        if (fabs(halves - round(halves)) > 0.1) {
            return false;
        }
    }
    if (c->slow->speed <= 0 || fabs(c->slow->speed - c->fast->speed) < 0.05 * c->slow->speed) {
        return false;
    }
    for (const Figures *figures = c->slow + 1; figures <= c->fast; figures++) {
        double step = figures->speed * figures->frame;
        double lost = fabs(c->slow->speed * figures->frame - step);
        if (lost > pixel * (1 + figures->frame / c->slow->frame) ||
            (figures == c->fast && fabs(step - round(step)) > 0.25)) {
            return false;
        }
    }
    problem_write(found(c, FINDING_TRUNCATION),
                  "Motion is %s at high frame rates: the hero runs %s px/s at %.0f fps and %s "
                  "px/s at %.0f.",
                  c->fast->speed < c->slow->speed ? "lost" : "gained", figure(c->slow->speed).text,
                  c->slow->fps, figure(c->fast->speed).text, c->fast->fps);
    return true;
}

/* The rate that differs soonest along an axis. */
static int soonest(const Evidence *evidence, Axis axis) {
    int first = 0;
    for (int i = 1; i < evidence->count; i++) {
        if (evidence->differences[i][axis].time < evidence->differences[first][axis].time - 0.3) {
            first = i;
        }
    }
    return first;
}

static void call_it_other(const Case *c, Axis axis) {
    int rate = soonest(c->evidence, axis);
    Difference difference = c->evidence->differences[rate][axis];
    problem_write(found(c, FINDING_OTHER),
                  "The path depends on the frame rate: from %.1f s on, the hero at %.0f fps is up "
                  "to %s px %s where it is at %.0f.",
                  difference.time, c->all[rate].fps, figure(difference.gap).text,
                  axis == AXIS_X ? "to one side of" : "above or below", c->fast->fps);
}

void diagnose(const Scouting *scouting, const Evidence *evidence, Notes *notes) {
    Case c = {
        scouting, evidence, notes,
        .presses = {scouting_press(scouting, ROLE_RUNS), scouting_press(scouting, ROLE_JUMPS)},
        .blur = blur_of(scouting)};
    c.slow = c.all;
    c.fast = &c.all[evidence->count - 1];
    measure(&c);
    for (NoteKind kind = 0; kind < FIRST_WARNING; kind++) {
        *notes->seen[kind].text = '\0';
    }
    double x_from = evidence->differences[soonest(evidence, AXIS_X)][AXIS_X].time;
    double y_from = evidence->differences[soonest(evidence, AXIS_Y)][AXIS_Y].time;
    bool x_open = isfinite(x_from) && !is_per_frame(&c, AXIS_X);
    bool y_open = isfinite(y_from) && !is_per_frame(&c, AXIS_Y);
    bool clamped = (x_open || y_open) && !*found(&c, FINDING_PER_FRAME)->text && is_clamped(&c);
    while (clamped && c.slow->pace < 0.88 && c.slow < c.fast) {
        c.slow++; /* other mistakes are looked for where it keeps up */
    }
    x_open = x_open && !is_damping(&c, true) && !clamped;
    bool truncated = x_open && is_truncation(&c);
    x_open = x_open && !truncated && !is_damping(&c, false);
    y_open = y_open && !is_euler(&c) && !clamped && !truncated;

    /* Once the paths have parted for a known reason, they may differ in any way. */
    if (y_open && (y_from <= x_from || x_open)) {
        call_it_other(&c, x_open && x_from < y_from ? AXIS_X : AXIS_Y);
    } else if (x_open && x_from < y_from) {
        call_it_other(&c, AXIS_X);
    }
}
