/* A ball that passes through a paddle in a long frame. Plain runs seldom show it, since the ball
 * must meet the paddle at all, and at the wrong moment of a frame. So the paddle is steered into
 * the ball's way at the base rate, and only the last moments are played at the slowest, in each
 * phase. */
#include "check/runs/examine.h"

#include <math.h>

#define RALLY 6.0 /* s in which a ball is looked for */

#define PAUSE 0.1 /* s between the serve and the paddle's key */

enum {
    MOST_AIMS = 2,
    PHASES = 4,
    BEFORE = 2, /* slow frames that are played before the ball arrives */
    LATE = 2,   /* and after it, in which a bounce may still be on its way */
    AFTER = 4
};

/* A ball, at the moment when it comes to the line on which a paddle moves. */
typedef struct Arrival {
    Thing ball;
    Channel channel;
    int sign;
    double time, speed;
    double face; /* where the ball's middle is then, times the sign */
} Arrival;

static double middle_of(const Thing *thing, Channel channel) {
    return channel == CHANNEL_X ? thing_middle(thing).x : thing_middle(thing).y;
}

static double size_of(const Thing *thing, Channel channel) {
    return (double)(channel == CHANNEL_X ? thing->width : thing->height);
}

/* Adds the key that brings the paddle to a quick ball's way, if it can be there in time. */
static bool aim(Pool *pool, const Paddle *paddle, double press, const Leg *leg, double frame,
                Routine *routine, Arrival *arrival) {
    const Thing *ball = track_thing(leg->track, leg->first);
    Channel across = leg->channel;
    double face = leg->sign * middle_of(&paddle->thing, across) -
                  (size_of(&paddle->thing, across) + size_of(ball, across)) / 2;
    double speed = leg_mean_speed(leg);
    double time = leg_start(leg) + (face - leg_value(leg, leg->first)) / speed;
    if (across > CHANNEL_Y || across == paddle->channel || speed * frame <= size_of(ball, across) ||
        time < leg_start(leg) + BEFORE * frame || time > leg_end(leg) + frame) {
        return false;
    }
    double way = track_value_at(leg->cast, leg->track, time, paddle->channel) -
                 middle_of(&paddle->thing, paddle->channel);
    bool is_there = fabs(way) < size_of(&paddle->thing, paddle->channel) / 4;
    double hold = is_there ? 0 : way / paddle->velocity;

    if (hold < 0 || (hold > 0 && press + hold > time - (BEFORE + 1) * frame)) {
        return false;
    }
    routine->keys = keys_until(pool, routine->keys, HUGE_VAL);
    if (hold > 0) {
        keys_hold(pool, &routine->keys, press, paddle->key, hold);
    }
    routine->duration = time + (AFTER + 1) * frame;
    *arrival = (Arrival){*ball, across, leg->sign, time, speed, face};
    return true;
}

/* The leg that ends at the paddle and is followed by one that goes back; or NULL. */
static const Leg *find_bounce(const Baseline *baseline, const Arrival *arrival, double frame) {
    for (const Leg *leg = baseline->legs.list; leg + 1 < baseline->legs.list + baseline->legs.count;
         leg++) {
        if (track_thing(leg->track, leg->first)->picture == arrival->ball.picture &&
            leg->channel == arrival->channel && leg->sign == arrival->sign &&
            leg[1].track == leg->track && leg[1].channel == leg->channel &&
            leg[1].begins == AT_TURN && fabs(leg_end(leg) - arrival->time) < frame &&
            leg_end(&leg[1]) > arrival->time + AFTER * frame) {
            return leg;
        }
    }
    return NULL;
}

/* Anything of the ball's size will do, from the paddle to a little beyond the base's ball. It may
   have left at another angle. */
static bool comes_back(const Film *film, const Leg *bounce, const Arrival *arrival, double frame) {
    Point hit = thing_middle(track_thing(bounce->track, bounce->last));
    for (int k = film_shot_at(film, arrival->time + LATE * frame) + 1; k < film->count; k++) {
        const Shot *shot = &film->shots[k];
        Point base = thing_middle(
            track_thing(bounce->track, track_sample_at(bounce->cast, bounce->track, shot->time)));
        double reach = hypot(base.x - hit.x, base.y - hit.y) + LATE * arrival->speed * frame;
        for (const Thing *thing = shot->things; thing < shot->things + shot->count; thing++) {
            Point at = thing_middle(thing);
            float unlike = fabsf(thing->width - arrival->ball.width) +
                           fabsf(thing->height - arrival->ball.height);
            if (unlike <= arrival->ball.width / 2 && hypot(at.x - hit.x, at.y - hit.y) <= reach &&
                arrival->sign * middle_of(thing, arrival->channel) <=
                    arrival->face + size_of(thing, arrival->channel)) {
                return true;
            }
        }
    }
    return false;
}

static bool try_phases(Studio *studio, Inquiry *inquiry, const Leg *bounce, const Arrival *arrival,
                       Problem *problem) {
    double fps = inquiry->verdict->rates[0].fps;
    Take *takes[PHASES];
    for (int i = 0; i < PHASES; i++) {
        Routine late = *inquiry->routine;
        late.lead_in = arrival->time - (BEFORE + (double)i / PHASES) / fps;
        takes[i] = studio_take(studio, &late, fps);
    }
    if (!studio_play(studio, takes, PHASES, "Putting a paddle in the ball's way", problem)) {
        return false;
    }
    for (int i = 0; i < PHASES; i++) {
        const Film *film = &takes[i]->film;
        const Thing *start =
            film->count > 0
                ? track_thing(bounce->track,
                              track_sample_at(bounce->cast, bounce->track, film->shots->time))
                : NULL;
        if (start && shot_find_near(film->shots, start, (Point){0, 0}, 1) &&
            !comes_back(film, bounce, arrival, 1 / fps)) {
            Leg last = *bounce;
            last.first = track_sample_at(bounce->cast, bounce->track, film->shots->time);
            inquiry->rates =
                (Rates){{studio_cast(studio, takes[i], bounce->cast), bounce->cast}, 2, 0};
            inquiry_add(inquiry, KIND_TUNNELLING,
                        &(Difference){track_name(last.cast, last.track), ASPECT_LENGTH, last, true,
                                      .fps = fps, .value = arrival->speed / fps,
                                      .base_fps = studio->base_fps,
                                      .base_value = arrival->speed / studio->base_fps});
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
        if (aim(&studio->pool, &court->paddles[i % court->paddle_count], start + PAUSE,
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

    if (answer->channel > CHANNEL_Y || answer->track->first > 0) {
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
