#include "check/hero.h"

#include "check/pool.h"

enum { MAX_SEEDS = 160 };

#define SLOWEST_ANSWER 0.7 /* s */

typedef struct Suspect {
    Thing thing;
    bool moved, differs;
    double rank;
} Suspect;

static int by_rank(const void *a, const void *b) {
    double difference = ((const Suspect *)b)->rank - ((const Suspect *)a)->rank;
    return (difference > 0) - (difference < 0);
}

/* Notes which of the first frame's things have left their place, and which are cut from a sheet
   that is drawn otherwise than with no keys. */
static void inspect(Suspect *suspects, int count, Scene keyed, Scene idle, Point camera) {
    Point none = {0, 0};
    for (Suspect *suspect = suspects; suspect < suspects + count; suspect++) {
        suspect->moved |= !scene_has(keyed, &suspect->thing, minus(none, camera));
    }
    uint32_t noted = 0;
    for (const Thing *thing = idle.things; thing < idle.things + idle.count; thing++) {
        if (thing->sheet != noted && !scene_has(keyed, thing, minus(none, camera))) {
            noted = thing->sheet;
            for (Suspect *suspect = suspects; suspect < suspects + count; suspect++) {
                suspect->differs |= suspect->thing.sheet == thing->sheet;
            }
        }
    }
}

/* The things that are worth following. */
static Scene choose_seeds(const Trial *keyed, const Trial *idle, Medium medium, double from,
                          const Scenery *scenery) {
    static const double looks[] = {0.05, 0.1, 0.25, 0.45, SLOWEST_ANSWER};
    Scene first = scene_at(keyed, medium, from);
    Suspect *suspects = pool_take((size_t)first.count, sizeof *suspects);
    for (int i = 0; i < first.count; i++) {
        suspects[i].thing = first.things[i];
    }
    Film film = film_open(keyed, medium, from);
    Camera camera = camera_start(scenery, NULL, &film);
    for (int look = 0; look < COUNT(looks) && film_next(&film);) {
        camera_update(&camera, &film);
        if (film.moment.time >= from + looks[look]) {
            inspect(suspects, first.count, film.now, scene_at(idle, medium, film.moment.time),
                    camera.at);
            look++;
        }
    }
    film_close(&film);
    for (Suspect *suspect = suspects; suspect < suspects + first.count; suspect++) {
        const Thing *thing = &suspect->thing;
        if (medium == MEDIUM_PRINTED) {
            suspect->rank = 1;
        } else if (suspect->moved && 2 * thing->width < (float)thing->view_width &&
                   scene_of_kind(first, thing->kind).count <= MOST_ALIKE) {
            suspect->rank = (double)fminf(thing->width * thing->height, 400) /
                            scene_of_kind(first, thing->kind).count * (suspect->differs ? 1 : 1e-3);
        }
    }
    qsort(suspects, (size_t)first.count, sizeof *suspects, by_rank);
    Scene seeds = {first.things, 0, 0};
    for (; seeds.count < SDL_min(first.count, MAX_SEEDS) && suspects[seeds.count].rank > 0;
         seeds.count++) {
        seeds.things[seeds.count] = suspects[seeds.count].thing;
    }
    return seeds;
}

static double extent(const Track *track) {
    return span_length(track_extent(track, AXIS_X)) + span_length(track_extent(track, AXIS_Y));
}

/* What the keys added to its motion, with the origin for its start. If it moves by itself, this can
   be known only for as long as the idle trial lasts. */
static Track answer(const Track *track, const Track *idle) {
    Track added = {.samples = pool_take((size_t)track->count, sizeof(Sample))};
    double end = extent(idle) > 4 ? track_last(idle)->time : HUGE_VAL;
    for (; added.count < track->count && track->samples[added.count].time <= end; added.count++) {
        Sample sample = track->samples[added.count];
        sample.at = minus(sample.at, track_at(idle, sample.time)->at);
        added.samples[added.count] = sample;
    }
    return added;
}

/* A spark that is drawn somewhere new in each frame turns back again and again. */
static bool is_erratic(const Track *track) {
    int turns = 0;
    int moves = 0;
    Point last = {0, 0};
    const Sample *end = track_at(track, track->samples->time + FIRST_IMPRESSION);
    for (const Sample *sample = track->samples; sample < end; sample++) {
        Point move = minus(sample[1].at, sample->at);
        if (distance(move, (Point){0, 0}) > 2 + track->wobble.x / 2) {
            turns += move.x * last.x + move.y * last.y < 0;
            moves++;
            last = move;
        }
    }
    return turns > 3 && 4 * turns > moves;
}

/* A hero moves soon after the key, and by degrees, unlike the cursor of a menu. Returns how soon,
   or infinity. */
static double answer_delay(const Track *track, const Track *added) {
    double delay = HUGE_VAL;
    int moves = 0;
    for (const Sample *sample = added->samples; sample < track_last(added); sample++) {
        double since = sample[1].time - added->samples->time;
        if (distance(sample[1].at, sample->at) > 1e-6 && since < delay + 0.4) {
            const Sample *own = &track->samples[sample - added->samples];
            delay = fmin(delay, since);
            moves += distance(own[1].at, own->at) > 1e-6;
        }
    }
    return moves >= 3 && delay <= SLOWEST_ANSWER ? delay : HUGE_VAL;
}

static bool moves_on_screen(const Track *track) {
    for (int i = 0; i < track->count; i++) {
        if (distance(minus(track->samples[i].at, track->samples[i].camera), track->samples->at) >
            2 + track->wobble.x) {
            return true;
        }
    }
    return false;
}

/* Less than this is a menu's wiggle. */
static double least_move(const Thing *seed) {
    return seed->medium == MEDIUM_PRINTED ? 0 : fmax(5, seed->view_height / 50.0);
}

static double score(const Hero *hero, int frames) {
    const Track *track = &hero->track;
    const Thing *seed = &hero->seed;
    if (track->count < 4 || hero->idle.count == 0) {
        return 0;
    }
    Track added = answer(track, &hero->idle);
    if (added.count < 4) {
        return 0;
    }
    double rise = span_length(track_extent(&added, AXIS_Y));
    double score = (3 * rise + span_length(track_extent(&added, AXIS_X))) /
                   (1 + 8 * answer_delay(track, &added)) * (extent(&hero->idle) > 4 ? 0.5 : 1);
    if (seed->medium == MEDIUM_PRINTED) {
        return score;
    }
    double wobble = track->wobble.x + track->wobble.y;
    /* A patch of the background seems to move as something covers part of it. */
    if (is_erratic(track) ||
        extent(&added) < least_move(seed) + wobble / (seed->medium == MEDIUM_CALLS ? 4 : 1) ||
        (seed->medium == MEDIUM_PIXELS && track->rigidity < least_move(seed))) {
        return 0;
    }
    double presence = fmin(1, (double)track->count / frames);
    score *= presence * presence / seed->view_width *
             (1 + 0.02 * (double)log2f(1 + seed->width * seed->height));
    score /= sqrt(1 + track->doubts + hero->idle.doubts);
    if (!moves_on_screen(track)) {
        /* A camera keeps its hero near the middle, and its HUD at the edge. */
        Point middle = {seed->view_width / 2.0, seed->view_height / 2.0};
        score *= 1 - 0.3 * fmin(1, distance(thing_place(seed), middle) / seed->view_width);
    }
    return seed->medium == MEDIUM_PIXELS ? 0.75 * score / (1 + wobble / 16) : score;
}

static void turn_over(Track *track) {
    for (int i = 0; i < track->count; i++) {
        track->samples[i].at.y *= -1;
    }
}

/* A jump goes up first and then comes back, which shows which way up printed places are. */
static bool is_upside_down(const Hero *hero) {
    Track added = answer(&hero->track, &hero->idle);
    Span y = track_extent(&added, AXIS_Y);
    const Sample *first = added.samples;
    while (first < track_last(&added) && fabs(first->at.y) < span_length(y) / 20) {
        first++;
    }
    const Sample *top = first;
    while (top < track_last(&added) && top[1].at.y >= top->at.y) {
        top++;
    }
    return first->at.y > 0 && top < track_last(&added) &&
           track_range(&added, AXIS_Y, top->time, top->time + 1).low < 0.7 * top->at.y;
}

static bool is_wanted(const char *name, const char *wanted) {
    size_t length = wanted ? strlen(wanted) : 0;
    return !wanted || (strncmp(name, wanted, length) == 0 && strchr("@", name[length]));
}

static void keep_if_likely(Heroes *heroes, const Hero *hero) {
    int place = 0;
    for (int i = 0; i < heroes->count; i++) {
        if (strcmp(heroes->list[i].name, hero->name) == 0) {
            return;
        }
        place += heroes->list[i].score >= hero->score;
    }
    if (place < MAX_HEROES) {
        heroes->count += heroes->count < MAX_HEROES;
        memmove(&heroes->list[place + 1], &heroes->list[place],
                (size_t)(heroes->count - 1 - place) * sizeof *hero);
        heroes->list[place] = *hero;
    }
}

static void look_in(Heroes *heroes, Medium medium, const Trial *keyed, const Trial *idle,
                    double from, const char *wanted) {
    Scenery scenery = scenery_learn(keyed, idle, medium, from);
    Scene seeds = choose_seeds(keyed, idle, medium, from, &scenery);
    if (seeds.count == 0) {
        return;
    }
    Track *tracks = pool_take(2 * (size_t)seeds.count, sizeof *tracks);
    follow(keyed, from, &scenery, NULL, seeds, tracks);
    follow(idle, from, &scenery, NULL, seeds, tracks + seeds.count);
    Scene first = scene_at(keyed, medium, from);
    int frames = 0;
    for (int i = 0; i < keyed->frame_count; i++) {
        frames += keyed->frames[i].time >= from;
    }
    for (int i = 0; i < seeds.count; i++) {
        const Thing *seed = &seeds.things[i];
        Hero hero = {"", *seed, scenery, false, tracks[i], tracks[seeds.count + i], 0};
        /* The fewer things there are like it, the better it is to follow. */
        hero.score = score(&hero, frames) / pow(scene_of_kind(first, seed->kind).count, 0.25);
        snprintf(hero.name, sizeof hero.name, "%.0fx%.0f@%.0f,%.0f", (double)seed->width,
                 (double)seed->height, (double)seed->x, (double)seed->y);
        if (hero.score > 0 && medium == MEDIUM_PRINTED) {
            printed_name(keyed, seed, hero.name);
            hero.upside_down = is_upside_down(&hero);
        }
        if (hero.upside_down) {
            turn_over(&hero.track);
            turn_over(&hero.idle);
        }
        if (hero.score > 0 && is_wanted(hero.name, wanted)) {
            keep_if_likely(heroes, &hero);
        }
    }
}

Heroes heroes_find(const Trial *keyed, const Trial *idle, int start, const char *wanted) {
    Heroes heroes = {0};
    double from = trial_time_before(keyed, start);
    if (scene_at(keyed, MEDIUM_PRINTED, from).count == 0) {
        look_in(&heroes, MEDIUM_CALLS, keyed, idle, from, wanted);
        look_in(&heroes, MEDIUM_PIXELS, keyed, idle, from, wanted);
    } else {
        look_in(&heroes, MEDIUM_PRINTED, keyed, idle, from, wanted);
    }
    return heroes;
}

Track hero_track(const Hero *hero, const Trial *trial, int start, const Track *guide) {
    Track track;
    Thing seed = hero->seed;
    follow(trial, trial_time_before(trial, start), &hero->scenery, guide, (Scene){&seed, 1, 0},
           &track);
    if (hero->upside_down) {
        turn_over(&track);
    }
    return track;
}

Role hero_role(const Hero *hero, const Track *track) {
    Track added = answer(track, &hero->idle);
    if (added.count < 4 || isinf(answer_delay(track, &added))) {
        return ROLE_NONE;
    }
    double least = fmax(3 * fmin(track_grain(track), 2), least_move(&hero->seed)) +
                   fmax(track->wobble.x, track->wobble.y) / 2;
    double rise = -track_extent(&added, AXIS_Y).low;
    double travel = span_length(track_extent(&added, AXIS_X));
    /* It comes down again, in the world and not only beside what it does with no key. */
    double fall = 0;
    double top = HUGE_VAL;
    for (int i = 0; i < track->count; i++) {
        top = fmin(top, track->samples[i].at.y);
        fall = top < track->samples->at.y ? fmax(fall, track->samples[i].at.y - top) : fall;
    }
    if (rise > least && rise > travel / 2 && fall > fmax(least / 2, rise / 50)) {
        return ROLE_JUMPS;
    }
    if (travel > least && travel > rise) {
        return ROLE_RUNS;
    }
    return extent(&added) > least ? ROLE_MOVES : ROLE_NONE;
}

double likeness(const Trial *a, double a_time, const Trial *b, double b_time) {
    double least = 1;
    for (Medium medium = 0; medium < MEDIUM_COUNT; medium++) {
        Scene first = scene_at(a, medium, a_time);
        Scene second = scene_at(b, medium, b_time);
        int kept = 0;
        bool same = first.count == second.count;
        for (const Thing *thing = first.things; thing < first.things + first.count; thing++) {
            int i = 0;
            while (i < second.count && second.things[i].sheet != thing->sheet) {
                i++;
            }
            kept += i < second.count;
            same = same && scene_has(second, thing, (Point){0, 0});
        }
        least = same ? least : fmin(least, 0.99 * (kept + 1) / (first.count + 1));
    }
    return least;
}
