/* A ball that passes through a paddle in a long frame. Plain runs seldom show it, since the ball
 * must meet the paddle at all, and at the wrong moment of a frame. So the paddle is steered into
 * the ball's way at the base rate, and only the last moments are played at the slowest, in each
 * phase. */
#include "check/runs/examine.h"

#include <math.h>

#define RALLY 6.0 /* s in which a ball is looked for */

#define PAUSE 0.1 /* s between the serve and the paddle's key */

#define ROUNDING 2.0 /* px by which the two places that give a ball's line may be out */

enum {
    MOST_AIMS = 2,
    MOST_BALLS = 4, /* any more that look alike are easily taken for each other */
    PHASES = 6,     /* as many as a frame at 10 fps has frames at 60 */
    BEFORE = 2,     /* slow frames, at most, that are played before the ball arrives */
    AFTER = 4,
    LEEWAY = 3 /* times as large and as quick as it came, is the most that a rebound may be */
};

/* A ball, at the moment when it comes to the line on which a paddle moves. */
typedef struct Arrival {
    Thing ball;
    Channel channel;
    int sign;
    double time, speed;
} Arrival;

static double middle_of(const Thing *thing, Channel channel) {
    return channel == CHANNEL_X ? thing_middle(thing).x : thing_middle(thing).y;
}

static double size_of(const Thing *thing, Channel channel) {
    return (double)(channel == CHANNEL_X ? thing->width : thing->height);
}

/* Of the things that look like this one, as a net may, those that move in its first step. */
static int count_movers_like(const Leg *leg) {
    const Shot *const *shots = leg->cast->shots + leg->track->first + leg->first;
    const Thing *first = NULL;
    int alike = shot_find(shots[0], track_thing(leg->track, leg->first)->picture, &first);
    int count = 0;
    for (int i = 0; i < alike; i++) {
        count += !shot_find_near(shots[1], &first[i], (Point){0, 0}, 0);
    }
    return count;
}

/* Adds the key that brings the paddle to a quick ball's way, if it can be there in time. */
static bool aim(Verdict *verdict, Pool *pool, const Paddle *paddle, double press, const Leg *leg,
                double frame, Routine *routine, Arrival *arrival) {
    const Thing *ball = track_thing(leg->track, leg->first);
    Channel across = leg->channel;
    double face = leg->sign * middle_of(&paddle->thing, across) -
                  (size_of(&paddle->thing, across) + size_of(ball, across)) / 2;
    /* Its last step may be cut short. */
    double end = fmax(leg_start(leg), leg_end(leg) - leg->cast->frame);
    double speed = leg_progress(leg, leg_start(leg), end) / (end - leg_start(leg));
    double time = leg_start(leg) + (face - leg_value(leg, leg->first)) / speed;
    /* A game may test only the middle of the ball, or the front of the paddle. */
    double least_step = fmax(size_of(ball, across), size_of(&paddle->thing, across) / 2);
    if (across > CHANNEL_Y || across == paddle->channel || !(speed * frame > least_step) ||
        time < leg_start(leg) + BEFORE * frame || time > leg_end(leg) + frame) {
        return false;
    }
    verdict->untried[KIND_TUNNELLING] = true;
    double way = track_value_at(leg->cast, leg->track, time, paddle->channel) -
                 middle_of(&paddle->thing, paddle->channel);
    bool is_there = fabs(way) < size_of(&paddle->thing, paddle->channel) / 4;
    double hold = is_there ? 0 : way / paddle->velocity;
    bool turns_anyway = !is_there && !leg->open && leg_end(leg) < time + leg->cast->frame;
    if (hold < 0 || turns_anyway || count_movers_like(leg) > MOST_BALLS ||
        (hold > 0 && press + hold > time - BEFORE * frame)) {
        return false;
    }
    routine->keys = keys_until(pool, routine->keys, HUGE_VAL);
    if (hold > 0) {
        keys_hold(pool, &routine->keys, press, paddle->key, hold);
    }
    routine->duration = time + (AFTER + 1) * frame;
    *arrival = (Arrival){*ball, across, leg->sign, time, speed};
    return true;
}

/* The leg that ends at the paddle and is soon followed by one that goes back; or NULL. */
static const Leg *find_bounce(const Baseline *baseline, const Arrival *arrival, double frame) {
    for (const Leg *leg = baseline->legs.list; leg + 1 < baseline->legs.list + baseline->legs.count;
         leg++) {
        if (track_thing(leg->track, leg->first)->picture == arrival->ball.picture &&
            leg->channel == arrival->channel && leg->sign == arrival->sign &&
            fabs(leg_end(leg) - arrival->time) < frame && leg[1].track == leg->track &&
            leg[1].channel == leg->channel && leg[1].sign != leg->sign &&
            leg[1].begins != AT_BIRTH && !leg_ends_gently(leg) &&
            leg_start(&leg[1]) < arrival->time + AFTER * frame / 2) {
            return leg;
        }
    }
    return NULL;
}

/* Something not much larger than the ball has come there since the shot before. */
static bool stirs_near(const Shot *shot, const Thing *ball, Point place, double reach) {
    for (const Thing *thing = shot->things; thing < shot->things + shot->count; thing++) {
        Point at = thing_middle(thing);
        if (thing->width + thing->height < LEEWAY * (ball->width + ball->height) &&
            hypot(at.x - place.x, at.y - place.y) < reach &&
            !shot_find_near(shot - 1, thing, (Point){0, 0}, 0)) {
            return true;
        }
    }
    return false;
}

/* It flies on behind the paddle for two frames, which is more than a hit that is seen late can
   take. Or it is gone from its line, and nothing rebounds. */
static bool goes_through(const Film *film, const Leg *bounce, const Arrival *arrival) {
    int first = track_sample_at(bounce->cast, bounce->track, film->shots->time);
    int last = bounce->last - 1; /* its last step is cut short */
    const Thing *ball = track_thing(bounce->track, first);
    Point from = thing_middle(ball);
    Point hit = thing_middle(track_thing(bounce->track, last));
    double seconds = track_time(bounce->cast, bounce->track, last) - film->shots->time;
    double step = hypot(hit.x - from.x, hit.y - from.y) / seconds * film->shot_gap;
    int k = 0;
    for (int behind = 0; last > first && k < film->count; k++) {
        double time = film->shots[k].time;
        double share = (time - film->shots->time) / seconds;
        if (!shot_find_near(&film->shots[k], ball,
                            (Point){share * (hit.x - from.x), share * (hit.y - from.y)},
                            1 + ROUNDING * share)) {
            break;
        }
        behind += time > leg_end(bounce) + bounce->cast->frame;
        if (behind == 2) {
            return true;
        }
    }
    if (k == 0 || k == film->count || film->shots[k].time < arrival->time) {
        return false;
    }
    /* A new ball that is put on the paddle stirs once, and a rebound goes on. */
    int stirs = 0;
    for (; k < film->count; k++) {
        stirs += stirs_near(&film->shots[k], ball, hit, LEEWAY * step * (1 + stirs));
    }
    return stirs < 2;
}

static bool try_phases(Studio *studio, Inquiry *inquiry, const Leg *bounce, const Arrival *arrival,
                       Problem *problem) {
    double fps = inquiry->verdict->rates[0].fps;
    Take *takes[PHASES];
    for (int i = 0; i < PHASES; i++) {
        Routine late = *inquiry->routine;
        late.lead_in = arrival->time - (1 + (double)(i + 1) / PHASES) / fps;
        takes[i] = studio_take(studio, &late, fps);
    }
    if (!studio_play(studio, takes, PHASES, "Putting a paddle in the ball's way", problem)) {
        return false;
    }
    for (int i = 0; i < PHASES; i++) {
        const Film *film = &takes[i]->film;
        if (film->count > AFTER && goes_through(film, bounce, arrival)) {
            Leg last = *bounce;
            last.first = track_sample_at(last.cast, last.track, film->shots->time);
            inquiry->rates = (Rates){{studio_cast(studio, takes[i], last.cast), last.cast}, 2, 0};
            inquiry_add(inquiry, KIND_TUNNELLING,
                        &(Difference){track_name(last.cast, last.track), ASPECT_LENGTH, last, true,
                                      .fps = film->fps, .value = arrival->speed / film->fps,
                                      .base_fps = last.cast->film->fps,
                                      .base_value = arrival->speed / last.cast->film->fps});
            break;
        }
    }
    return true;
}

static bool try_aim(Studio *studio, const Routine *routine, const Arrival *arrival,
                    Verdict *verdict, bool *bounced, Problem *problem) {
    Take *take = studio_take(studio, routine, studio->base_fps);
    if (!studio_play(studio, &take, 1, "Putting a paddle in the ball's way", problem)) {
        return false;
    }
    const Cast *cast = studio_cast(studio, take, NULL);
    Baseline baseline = cast ? baseline_make(cast, cast, NULL) : (Baseline){0};
    Inquiry inquiry = {verdict, &baseline, routine, .count = 0};
    const Leg *bounce = find_bounce(&baseline, arrival, 1 / verdict->rates[0].fps);
    bool played = !bounce || try_phases(studio, &inquiry, bounce, arrival, problem);
    *bounced = bounce != NULL;
    verdict->untried[KIND_TUNNELLING] = !bounce;
    pool_empty(&inquiry.pool);
    pool_empty(&baseline.pool);
    return played;
}

bool look_for_tunnels(Studio *studio, const Court *court, Take *idle, Verdict *verdict,
                      Problem *problem) {
    if (court->paddle_count == 0 || verdict->base == 0 || verdict->scrolls) {
        return true;
    }
    double lead_in = (double)idle->orders.lead_in_ns / 1e9;
    double start = fmax(lead_in, edge_time(&court->serve));
    Routine serve = {keys_until(&studio->pool, idle->keys, HUGE_VAL), lead_in, start + RALLY, 0};
    Take *rally = idle;
    if (court->serve.key) {
        keys_hold(&studio->pool, &serve.keys, start, court->serve.key, PAUSE);
        rally = studio_take(studio, &serve, studio->base_fps);
    }
    if (!studio_play(studio, &rally, 1, "Looking for a ball", problem)) {
        return false;
    }
    const Cast *cast = studio_cast(studio, rally, NULL);
    Baseline baseline = cast ? baseline_make(cast, cast, NULL) : (Baseline){0};
    bool played = true;
    bool bounced = false;
    for (int i = 0, aims = 0;
         played && !bounced && aims < MOST_AIMS && i < baseline.legs.count * court->paddle_count;
         i++) {
        Routine routine = serve;
        Arrival arrival;
        if (aim(verdict, &studio->pool, &court->paddles[i % court->paddle_count], start + PAUSE,
                &baseline.legs.list[i / court->paddle_count], 1 / verdict->rates[0].fps, &routine,
                &arrival)) {
            aims++;
            played = try_aim(studio, &routine, &arrival, verdict, &bounced, problem);
        }
    }
    pool_empty(&baseline.pool);
    return played;
}

void court_note_key(Pool *pool, Court *court, const KeyMove *press, const Leg *answer) {
    if (answer->channel > CHANNEL_Y || answer->track->first > 0 ||
        (answer->channel == CHANNEL_Y && leg_ends_gently(answer))) {
        return;
    }
    if (is_starter(press->key)) {
        court->serve = court->serve.key ? court->serve : *press;
    } else {
        POOL_ADD(pool, court->paddles, court->paddle_count) =
            (Paddle){*track_thing(answer->track, 0), answer->channel,
                     answer->sign * leg_top_speed(answer), press->key};
    }
}
