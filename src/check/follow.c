#include "check/follow.h"

#include "check/pool.h"

enum { MAX_WORN = 24 };

/* Each thing that a follower might have become has a cost, and the cheapest is taken. */
#define COST_PER_PX 0.3
#define CLOSE_CALL 2.5
#define FAR_FETCHED 20

typedef struct Follower {
    Thing seed, last;
    int drawn_after; /* how many things came after it in its frame */
    int drift;       /* above 0 if that number has changed more often than the number before it */
    uint32_t worn[MAX_WORN]; /* the kinds that it has been */
    int worn_count;
    Point velocity;
    Span widths, heights;
    bool in_last_frame;
    Track *track;
} Follower;

typedef struct Match {
    const Thing *thing;
    double cost;
    bool doubtful;
} Match;

static bool same_size(const Thing *a, const Thing *b) {
    return fabsf(a->width - b->width) + fabsf(a->height - b->height) < 0.5F;
}

static double growth(const Thing *a, const Thing *b) {
    return (double)fmaxf(fmaxf(a->width / b->width, b->width / a->width),
                         fmaxf(a->height / b->height, b->height / a->height));
}

static bool has_worn(const Follower *follower, uint32_t kind) {
    for (int i = 0; i < SDL_min(follower->worn_count, MAX_WORN); i++) {
        if (follower->worn[i] == kind) {
            return true;
        }
    }
    return false;
}

/* A hero may change its pose, its size and its picture, in that order of likelihood. */
static double cost_of_looks(const Follower *follower, const Thing *thing) {
    const Thing *last = &follower->last;
    if (has_worn(follower, thing->kind)) {
        return thing->kind != last->kind;
    }
    double resized =
        (double)(fabsf(last->width - thing->width) + fabsf(last->height - thing->height));
    double grown = fmin(growth(last, thing), growth(&follower->seed, thing));
    if (last->sheet == thing->sheet && grown <= 2 && growth(&follower->seed, thing) <= 3) {
        return 2 + fmin(resized / 2, 8);
    }
    if (thing->medium == MEDIUM_CALLS && grown <= 1.6 && growth(&follower->seed, thing) <= 2) {
        return 6 + fmin(resized / 2, 8);
    }
    return HUGE_VAL;
}

/* How near to a thing another like it was in the frame before. If it may be the follower in a new
   pose, then one that has stayed put and changed its own counts too. */
static double nearest_rival(const Follower *follower, const Thing *thing, Scene before,
                            Point scrolled) {
    double nearest = HUGE_VAL;
    Point at = thing_place(thing);
    Scene rivals = thing->kind == follower->last.kind ? scene_of_kind(before, thing->kind) : before;
    for (const Thing *other = rivals.things; other < rivals.things + rivals.count; other++) {
        if (other->sheet != thing->sheet || !same_size(other, thing)) {
            continue;
        }
        Point was = thing_place(other);
        double away = fmin(distance(was, at), distance(was, plus(at, scrolled)));
        bool itself = follower->in_last_frame && other->kind == follower->last.kind &&
                      distance(was, thing_place(&follower->last)) == 0;
        if (!itself && (other->kind == thing->kind || away < 0.05)) {
            nearest = fmin(nearest, away);
        }
    }
    return nearest;
}

static int gained(const Film *film, uint32_t kind) {
    return scene_of_kind(film->now, kind).count - scene_of_kind(film->before, kind).count;
}

/* What speaks for its being something else that was there all along. */
static double cost_of_company(const Follower *follower, const Thing *thing, const Film *film,
                              double away, Point scrolled) {
    bool changed = thing->kind != follower->last.kind;
    int alike = scene_of_kind(film->now, thing->kind).count;
    bool arrived = gained(film, thing->kind) > 0;
    bool rival = away > 0 && nearest_rival(follower, thing, film->before, scrolled) < away / 2;
    bool known = has_worn(follower, thing->kind);
    int fewer = SDL_min(film->now.count, film->before.count);
    if (!known && abs(film->now.count - film->before.count) > 2 * fewer + 16) {
        return HUGE_VAL; /* this is another screen */
    }
    if (!follower->in_last_frame) {
        return !rival && (arrived ? known || alike == 1 : known && alike == 1) ? 0 : HUGE_VAL;
    }
    if (rival && (changed ? !arrived : gained(film, thing->kind) < 0)) {
        return HUGE_VAL;
    }
    bool in_turn =
        thing->medium == MEDIUM_PIXELS ||
        (follower->drift >= 0 && thing->order == follower->last.order) ||
        (follower->drift <= 0 && film->now.count - thing->order == follower->drawn_after);
    return (in_turn ? 0 : 4) + (rival ? 12 : 0) + (changed && !arrived ? FAR_FETCHED : 0) +
           (alike > 1 && !known ? 6 : 0);
}

/* Where to look for a follower in this frame. */
typedef struct Search {
    const Follower *follower;
    const Film *film;
    Point scrolled;
    Point places[3]; /* if it kept still, kept moving, or kept up with the camera */
    double reach, cost_per_px;
    Match best;
} Search;

static void look_among(Search *search, Scene scene, bool own_kind) {
    const Follower *follower = search->follower;
    Match *best = &search->best;
    for (const Thing *thing = scene.things; thing < scene.things + scene.count; thing++) {
        double away = HUGE_VAL;
        for (int i = 0; i < COUNT(search->places); i++) {
            away = SDL_min(away, distance(thing_place(thing), search->places[i]));
        }
        double cost = search->cost_per_px * away;
        if (away > search->reach || cost >= best->cost + CLOSE_CALL ||
            (thing->kind == follower->last.kind) != own_kind) {
            continue;
        }
        cost += cost_of_looks(follower, thing);
        double company =
            cost < best->cost + CLOSE_CALL && follower->track->count > 0
                ? cost_of_company(follower, thing, search->film, away, search->scrolled)
                : 0;
        cost += company;
        bool close = best->thing && fabs(cost - best->cost) < CLOSE_CALL;
        if (cost < best->cost) {
            *best = (Match){thing, cost, close || cost + company >= 1.5 * FAR_FETCHED};
        } else {
            best->doubtful |= close;
        }
    }
}

/* `arrivals` are the things whose kind has become more common in this frame. */
static Match find(const Follower *follower, const Film *film, Scene arrivals, Point camera,
                  Point scrolled) {
    const Track *track = follower->track;
    const Thing *last = &follower->last;
    Scene alike = scene_of_kind(film->now, last->kind);
    if (last->medium == MEDIUM_PRINTED) {
        return (Match){alike.count ? alike.things : NULL, 0, false};
    }
    Point still = track->count ? minus(track_last(track)->at, camera) : thing_place(last);
    double unseen = track->count ? film->moment.time - track_last(track)->time : LONGEST_BLINK;
    unseen = fmax(film->length, fmin(unseen, LONGEST_BLINK));
    Point ahead = {still.x + follower->velocity.x * unseen,
                   still.y + follower->velocity.y * unseen};
    Search search = {follower,
                     film,
                     scrolled,
                     {still, ahead, thing_place(last)},
                     .reach = 24 + (double)(last->width + last->height) +
                              2.5 * last->view_width * unseen,
                     /* The longer the frame, the less a distance says. */
                     .cost_per_px = COST_PER_PX / fmax(1, 20 * unseen),
                     .best = {.cost = 2 * FAR_FETCHED}};
    look_among(&search, alike, true);
    bool at_a_loss = follower->in_last_frame && search.best.cost >= FAR_FETCHED;
    look_among(&search, at_a_loss || track->count == 0 ? film->now : arrivals, false);
    return search.best;
}

static void find_arrivals(Scene *arrivals, const Film *film) {
    scene_copy(arrivals, film->now);
    arrivals->count = 0;
    for (int i = 0; !film->unchanged && i < film->now.count;) {
        Scene alike = scene_of_kind(film->now, film->now.things[i].kind);
        if (alike.count <= MOST_ALIKE && gained(film, alike.things->kind) > 0) {
            memcpy(arrivals->things + arrivals->count, alike.things,
                   (size_t)alike.count * sizeof(Thing));
            arrivals->count += alike.count;
        }
        i += alike.count;
    }
}

static void step(Follower *follower, const Film *film, Scene arrivals, const Camera *view,
                 Point scrolled) {
    Point camera = view->at;
    Track *track = follower->track;
    Match match = film->unchanged && follower->in_last_frame
                      ? (Match){&follower->last, 0, false}
                      : find(follower, film, arrivals, camera, scrolled);
    const Thing *thing = match.thing;
    follower->in_last_frame = thing != NULL;
    if (!thing) {
        return;
    }
    Sample sample = {film->moment.time, film->moment.edges_seen, plus(thing_place(thing), camera),
                     view->scenery->only_shakes ? (Point){0, 0} : camera};
    if (track->count > 0 && sample.time > track_last(track)->time) {
        Point move = minus(sample.at, track_last(track)->at);
        double length = sample.time - track_last(track)->time;
        follower->velocity = (Point){move.x / length, move.y / length};
        if (sample.time < track->samples->time + FIRST_IMPRESSION) {
            track->rigidity +=
                distance(move, (Point){0, 0}) * (thing->kind == follower->last.kind ? 1 : -1);
        }
        if (length > LONGEST_BLINK + film->length && track->vanished_at == 0) {
            track->vanished_at = track_last(track)->time + film->length;
            match.doubtful = true;
        }
    }
    if ((match.doubtful || view->unsure) && track->doubts++ == 0) {
        track->doubted_at = sample.time;
    }
    if (!has_worn(follower, thing->kind)) {
        follower->worn[follower->worn_count++ % MAX_WORN] = thing->kind;
    }
    if (track->count > 0) {
        follower->drift += (film->now.count - thing->order != follower->drawn_after) -
                           (thing->order != follower->last.order);
    }
    follower->last = *thing;
    follower->drawn_after = film->now.count - thing->order;
    follower->widths = widened(follower->widths, (double)thing->width);
    follower->heights = widened(follower->heights, (double)thing->height);
    track->wobble = (Point){span_length(follower->widths), span_length(follower->heights)};
    track->samples = pool_grow(track->samples, &track->capacity, track->count + 1, sizeof sample);
    track->samples[track->count++] = sample;
}

/* A game that draws only what has changed leaves its last picture up. */
static void stay_to_the_end(Track *track, const Orders *orders) {
    while (track_last(track)->time < (double)orders->end_ns / 1e9) {
        Sample sample = *track_last(track);
        sample.time += 1 / orders->fps;
        track->samples =
            pool_grow(track->samples, &track->capacity, track->count + 1, sizeof sample);
        track->samples[track->count++] = sample;
    }
}

void follow(const Trial *trial, double from, const Scenery *scenery, const Track *guide,
            Scene seeds, Track *tracks) {
    Follower *followers = pool_take((size_t)seeds.count, sizeof *followers);
    Film film = film_open(trial, seeds.things->medium, from);
    Camera camera = camera_start(scenery, guide, &film);
    for (int i = 0; i < seeds.count; i++) {
        const Thing *seed = &seeds.things[i];
        Span none = {HUGE_VAL, -HUGE_VAL};
        tracks[i] = (Track){0};
        followers[i] = (Follower){*seed,          *seed,           .worn = {seed->kind}, 1,
                                  .widths = none, .heights = none, .track = &tracks[i]};
        step(&followers[i], &film, film.now, &camera, camera.at);
    }
    double pause = LONGEST_BLINK + 1 / trial->orders.fps;
    bool paused = film.length > pause;
    for (Scene arrivals = {0}; film_next(&film);) {
        paused |= film.length > pause;
        find_arrivals(&arrivals, &film);
        Point was = camera.at;
        camera_update(&camera, &film);
        for (int i = 0; i < seeds.count; i++) {
            if (tracks[i].count > 0) {
                step(&followers[i], &film, arrivals, &camera, minus(camera.at, was));
            }
        }
    }
    bool stopped = nearest(film.moment.time * 1e9) < trial->orders.end_ns;
    for (Track *track = tracks; track < tracks + seeds.count; track++) {
        track->lost = !track->count || film.moment.time - track_last(track)->time > LONGEST_BLINK;
        track->froze = stopped && !paused;
        if (stopped && paused && !track->lost) {
            stay_to_the_end(track, &trial->orders);
        }
    }
    film_close(&film);
}
