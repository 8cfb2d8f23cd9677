#include "check/judge/cause.h"

#include <math.h>

/* An integrator's error, in frames at the speed of take-off, is +1/2 for Euler's and -1/2 for the
   semi-implicit. Adding gravity twice makes it -1, and a peak between two frames takes off a
   little. */
#define LEAST_ERROR 0.25
#define MOST_EULER_ERROR 0.75
#define MOST_SEMI_IMPLICIT_ERROR 1.3

/* Of its height, by which a jump may stray from a parabola. Seen from a camera that eases after
   it, a jump strays by more, and the error may be the camera's. */
#define OFF_PARABOLA 0.05

#define FIT 0.15        /* the share by which a measure may miss its formula */
#define LEAST_SLIDE 1.5 /* frames' worth of speed; a key that is seen late gives up to one */
#define MILLISECOND 0.001

/* A leg at one rate. */
typedef struct Witness {
    Leg leg;
    double fps;
    double step; /* s of the game's time in a frame */
} Witness;

typedef struct Witnesses {
    Witness list[MAX_RATES + 1];
    int count;
} Witnesses;

static Witnesses witnesses_of(const Leg *leg, const Rates *rates) {
    Witnesses found = {0};
    for (int i = 0; i < rates->count; i++) {
        const Cast *cast = rates->casts[i];
        double fps = cast->film->fps;
        Leg other =
            cast == leg->cast ? *leg : leg_counterpart(leg, cast, harmless_lag(leg->cast, cast));
        if (other.track) {
            found.list[found.count++] = (Witness){other, fps, 1 / fmax(fps, rates->clamp_fps)};
        }
    }
    return found;
}

static void show(Difference *shown, Aspect aspect, const Witness *one, double value,
                 const Witness *other, double other_value) {
    shown->aspect = aspect;
    shown->fps = one->fps;
    shown->value = value;
    shown->base_fps = other->fps;
    shown->base_value = other_value;
}

static bool is_parabola(const Leg *leg) {
    bool fits = leg->channel == CHANNEL_Y && leg->begins != AT_BIRTH && leg_ends_gently(leg);
    for (int quarter = 1; fits && quarter < 4; quarter++) {
        double left = 1 - quarter / 4.0;
        double risen =
            leg_progress(leg, leg_start(leg), lerp(leg_peak_time(leg), leg_start(leg), left));
        fits = fabs(risen - (1 - left * left) * leg_length(leg)) <=
               OFF_PARABOLA * leg_length(leg) + leg_blur(leg);
    }
    return fits;
}

/* It must come down again, or it is friction that stopped it. */
static bool falls_back(const Leg *leg) {
    double peak = leg_peak_time(leg);
    return leg_progress(leg, peak, peak + (peak - leg_start(leg)) / 2) < -FIT / 2 * leg_length(leg);
}

static Kind fit_integrator(const Leg *leg, Witnesses all, const Rates *rates, Difference *shown) {
    Witnesses whole = {0};
    for (int i = 0; i < all.count; i++) {
        /* In slow motion the key is let go sooner, which may cut the jump. With no jump at all,
           there is another fault, as when the hero has fallen through the floor. */
        if (!all.list[i].leg.open && (leg_length(&all.list[i].leg) > 0 || all.count < 4) &&
            (all.list[i].fps >= rates->clamp_fps || all.count < 4)) {
            whole.list[whole.count++] = all.list[i];
        }
    }
    if (whole.count < 2 || !is_parabola(leg) || !falls_back(leg)) {
        return KIND_OTHER;
    }
    const Witness *slow = whole.list;
    const Witness *fast = &whole.list[whole.count - 1];
    double height = leg_length(&fast->leg);
    double time = leg_peak_time(leg) - leg_start(leg);
    double take_off = 2 * leg_length(leg) / time;
    double gained = leg_length(&slow->leg) - height;
    double error = gained / (slow->step - fast->step) / take_off;
    bool fits = fabs(gained) > fmin(leg_blur(&slow->leg), leg->track->pixel + leg_blur(&slow->leg) -
                                                              slow->leg.track->grain) +
                                   leg->track->pixel / 2 +
                                   (gained < 0) * take_off / time * slow->step * slow->step / 8;
    for (const Witness *at = slow + 1; at < fast; at++) {
        double expected = gained * (at->step - fast->step) / (slow->step - fast->step);
        fits &= fabs(leg_length(&at->leg) - height - expected) <=
                1.5 * leg_blur(&at->leg) + FIT * fabs(gained);
    }
    show(shown, ASPECT_LENGTH, slow, height + gained, fast, height);
    if (fits && error > LEAST_ERROR && error < MOST_EULER_ERROR) {
        return KIND_EULER;
    }
    return fits && error < -LEAST_ERROR && error > -MOST_SEMI_IMPLICIT_ERROR ? KIND_SEMI_IMPLICIT
                                                                             : KIND_OTHER;
}

/* Its longest step is the same at every rate. That shows a step a frame even where the speed itself
   is changed by the clock, so that the path is not the same frame for frame. */
static Kind fit_per_frame(const Leg *leg, Witnesses all, Difference *shown) {
    if (all.count < 3) {
        return KIND_OTHER;
    }
    double steps[MAX_RATES + 1] = {0};
    int base = 0;
    for (int i = 0; i < all.count; i++) {
        const Leg *one = &all.list[i].leg;
        for (int j = one->first; j < one->last; j++) {
            double frames = (double)(one->cast->shots[one->track->first + j + 1]->frame -
                                     one->cast->shots[one->track->first + j]->frame);
            steps[i] =
                fmax(steps[i], (leg_value(one, j + 1) - leg_value(one, j)) / fmax(1, frames));
        }
        base = one->cast == leg->cast ? i : base;
    }
    /* A thing that hops on a timer has equal steps too, but no more of them. */
    const Witness *other = &all.list[base > 0 ? base - 1 : 1];
    double ratio =
        leg_top_speed(&other->leg) / leg_top_speed(leg) * all.list[base].fps / other->fps;
    bool fits = fabs(ratio - 1) <= FIT && steps[base] > leg->track->pixel &&
                steps[base] * all.list[base].fps < 2 * leg_top_speed(leg);
    for (int i = 0; i < all.count; i++) {
        /* At a fast rate it may meet a wall before it is up to speed. */
        double least = i > base ? steps[base] * all.list[base].fps / all.list[i].fps * (1 + 2 * FIT)
                                : steps[base] * (1 - FIT) - leg->track->pixel;
        fits &= steps[i] >= least && steps[i] <= steps[base] * (1 + FIT) + leg->track->pixel;
    }
    show(shown, ASPECT_SPEED, other, leg_top_speed(&other->leg), &all.list[base],
         leg_top_speed(leg));
    return fits ? KIND_PER_FRAME : KIND_OTHER;
}

/* Over the second half of the time for which its key was held, or of the whole leg. */
static double steady_speed(const Leg *leg, const Leg *base) {
    const KeyMove *release = leg_release(base);
    double end = fmin(release ? edge_time(release) : HUGE_VAL, leg_end(base));
    end = leg_length(leg) > 0 ? fmin(end, leg_end(leg)) : end;
    int last = track_sample_at(leg->cast, leg->track, end - leg->cast->frame / 2);
    int first =
        track_sample_at(leg->cast, leg->track, (leg_start(base) + end) / 2 - leg->cast->frame / 2);
    return last > first ? (leg_value(leg, last) - leg_value(leg, first)) /
                              (track_time(leg->cast, leg->track, last) -
                               track_time(leg->cast, leg->track, first))
                        : (double)NAN;
}

/* How far it goes in some frames, from the last one that saw the key held. */
static double slide_of(const Witness *witness, double frames) {
    const KeyMove *release = leg_release(&witness->leg);
    double from = release ? track_time(witness->leg.cast, witness->leg.track,
                                       track_sample_at(witness->leg.cast, witness->leg.track,
                                                       edge_time(release) - 0.5 / witness->fps))
                          : 0;
    return release ? leg_progress(&witness->leg, from, from + frames / witness->fps) : 0;
}

/* After the key, it covers as many frames' worth of its speed in as many frames, at every rate. */
static Kind fit_damping(const Leg *leg, Witnesses all, Difference *shown) {
    const KeyMove *release = leg_release(leg);
    if (!release || all.count < 2 || leg->track->is_camera || !leg_ends_gently(leg)) {
        return KIND_OTHER;
    }
    const Witness *slow = all.list;
    double frames = floor((leg_end(&slow->leg) - edge_time(release)) * slow->fps);
    double worth = slide_of(slow, frames) / steady_speed(&slow->leg, leg) * slow->fps;
    bool fits = worth > LEAST_SLIDE && worth < (1 - FIT) * frames && slow->leg.cast != leg->cast;
    for (const Witness *at = slow + 1;
         at < slow + all.count && at->leg.cast->frame * at->fps < 1 + FIT; at++) {
        double expected = worth * steady_speed(&at->leg, leg) / at->fps;
        fits &= fabs(slide_of(at, frames) - expected) <= FIT * expected + leg_blur(&at->leg);
    }
    Witness base = {*leg, leg->cast->film->fps, 0};
    show(shown, ASPECT_LENGTH, slow, leg_length(&slow->leg), &base, leg_length(leg));
    return fits && slide_of(slow, frames) > 2 * slide_of(&base, frames) ? KIND_DAMPING : KIND_OTHER;
}

/* Whether a true speed, with each step cut to whole pixels, gives every speed that was seen. Times
   in whole milliseconds make a step vary, and `rounding` is 0 down, 1/2 to the nearest and 1 up. */
static bool cuts_to(const Witnesses *all, const double *speeds, double speed, double rounding) {
    for (int i = 0; i < all->count; i++) {
        double step = speeds[i] / all->list[i].fps;
        double slack = 2 / all->list[i].fps; /* a pixel in half a second */
        if (step < floor(speed * (all->list[i].step - MILLISECOND) + rounding) - slack ||
            step > floor(speed * (all->list[i].step + MILLISECOND) + rounding) + slack) {
            return false;
        }
    }
    return true;
}

static bool is_steady(const Leg *leg) {
    const KeyMove *release = leg_release(leg);
    double end = fmin(release ? edge_time(release) : HUGE_VAL, leg_end(leg));
    double quarter = (end - leg_start(leg)) / 4;
    double last = leg_progress(leg, end - quarter, end);
    return fabs(leg_progress(leg, end - 2 * quarter, end - quarter) - last) <=
           FIT * last + leg_blur(leg);
}

static Kind fit_truncation(const Leg *leg, Witnesses all, Difference *shown) {
    enum { TRIES = 32 };
    double speeds[MAX_RATES + 1] = {0};
    int worst = 0;
    int whole = 0;
    for (int i = 0; i < all.count; i++) {
        speeds[i] = steady_speed(&all.list[i].leg, leg);
        double step = speeds[i] / all.list[i].fps;
        whole += i > 0 && fabs(step - round(step)) <= 2 / all.list[i].fps;
        worst = fabs(speeds[i] - speeds[0]) > fabs(speeds[worst] - speeds[0]) ? i : worst;
        if (!isfinite(speeds[i]) || leg->channel > CHANNEL_Y) {
            return KIND_OTHER;
        }
    }
    /* With no step that is plainly whole, any speed that varies would fit. */
    bool only_slowest =
        all.count > 2 && fabs(speeds[all.count - 1] - speeds[1]) < FIT / 3 * speeds[1];
    if (whole == 0 || only_slowest || !is_steady(leg) ||
        fabs(speeds[worst] - speeds[0]) < FIT / 2 * speeds[0] ||
        all.list->fps < 1 / all.list->step * (1 - FIT)) {
        return KIND_OTHER;
    }
    show(shown, ASPECT_SPEED, &all.list[worst], speeds[worst], all.list, speeds[0]);
    for (int i = 0; i < 3 * TRIES; i++) {
        int way = i / TRIES;
        double rounding = way / 2.0;
        double speed = speeds[0] + ((double)(i % TRIES) / TRIES - rounding) * all.list->fps;
        if (cuts_to(&all, speeds, speed, rounding)) {
            return KIND_TRUNCATION;
        }
    }
    return KIND_OTHER;
}

Kind find_cause(const Leg *leg, const Rates *rates, int least_rates, Difference *shown) {
    Witnesses all = witnesses_of(leg, rates);
    if (all.count < least_rates) {
        return KIND_OTHER;
    }
    Difference fitted = *shown;
    Kind kind = fit_integrator(leg, all, rates, &fitted);
    kind = kind == KIND_OTHER ? fit_per_frame(leg, all, &fitted) : kind;
    kind = kind == KIND_OTHER ? fit_damping(leg, all, &fitted) : kind;
    kind = kind == KIND_OTHER ? fit_truncation(leg, all, &fitted) : kind;
    *shown = kind == KIND_OTHER ? *shown : fitted;
    return kind;
}

double find_clamp(const Leg *leg, const Cast *slow) {
    Leg other = leg_counterpart(leg, slow, harmless_lag(leg->cast, slow));
    if (!other.track || leg_length(&other) <= 0) {
        return 0;
    }
    /* It takes longer over the same way, whatever its speed does on it. */
    int last = other.last - (other.last > other.first + 1);
    const KeyMove *release = leg_release(&other);
    while (last > other.first + 1 &&
           (leg_value(&other, last) - leg_value(&other, other.first) >
                (1 - 2 * FIT) * leg_length(leg) ||
            (release && track_time(slow, other.track, last) >= edge_time(release)))) {
        last--;
    }
    double way = leg_value(&other, last) - leg_value(&other, other.first);
    for (int i = leg->first; i < leg->last; i++) {
        double before = leg_value(leg, i) - leg_value(leg, leg->first);
        double step = leg_value(leg, i + 1) - leg_value(leg, i);
        if (step > 0 && before + step >= way) {
            double time = lerp(track_time(leg->cast, leg->track, i),
                               track_time(leg->cast, leg->track, i + 1), (way - before) / step);
            return (last - other.first) / (time - leg_start(leg));
        }
    }
    return 0;
}
