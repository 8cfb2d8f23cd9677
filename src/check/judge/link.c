/* Which thing of one shot became which of the next. What kept its picture, and its place on the
 * screen or in the scenery, is settled first. The rest are paired off, nearest first. */
#include "check/judge/cast.h"

#include <math.h>
#include <stdlib.h>

enum {
    CHOICES = 3,       /* that are kept for each thing */
    MOST_PAIRS = 16384 /* that are tried; in a larger crowd, only those drawn at about one turn */
};

#define VIEWS_A_SECOND 4.0 /* the fastest that one of several alike is taken to move */
#define STALL 1.0          /* s */
#define RIVAL 1.5          /* a second choice within this many times the cost casts doubt */

typedef struct Pair {
    int from, to;
    double cost; /* in px */
} Pair;

typedef struct Linking {
    const Shot *from, *to;
    const Link *earlier;
    Link *links;
    int *became; /* for each thing of `from`, or -1 */
    int *alike;  /* for each of those, how many in the two shots have its picture */
    Point shift;
    double seconds;
} Linking;

static void join(const Linking *linking, int from, int to) {
    Point a = thing_middle(&linking->from->things[from]);
    Point b = thing_middle(&linking->to->things[to]);
    linking->became[from] = to;
    linking->links[to] = (Link){
        from, false, false, {(b.x - a.x) / linking->seconds, (b.y - a.y) / linking->seconds}};
}

/* To be drawn, counted from the first or from the last. */
static bool keeps_turn(const Linking *linking, const Thing *a, const Thing *b) {
    return a->order == b->order || linking->from->count - a->order == linking->to->count - b->order;
}

/* What was moving may have left its place to another like it. So may one of a few that look alike.
 */
static void join_if_at(const Linking *linking, int from, Point shift, double reach) {
    const Thing *thing = &linking->from->things[from];
    const Thing *things = linking->to->things;
    bool is_one_of_few = linking->alike[from] > 2 && linking->alike[from] <= 2 * CHOICES;
    const Thing *other =
        linking->became[from] < 0 && !linking->earlier[from].moves && !is_one_of_few
            ? shot_find_near(linking->to, thing, shift, reach)
            : NULL;
    for (; other && other < things + linking->to->count && other->picture == thing->picture &&
           (double)(other->x - thing->x) <= shift.x + reach;
         other++) {
        if (linking->links[other - things].before < 0 &&
            fabs((double)(other->y - thing->y) - shift.y) <= reach) {
            join(linking, from, (int)(other - things));
            return;
        }
    }
}

static bool is_only_one(const Linking *linking, int from, int to) {
    return linking->alike[from] == 2 &&
           linking->to->things[to].picture == linking->from->things[from].picture;
}

/* How far it would have strayed, with a change of look, or of its turn to be drawn, counted as a
   part of its size. */
static double cost_of(const Linking *linking, int from, int to) {
    const Thing *a = &linking->from->things[from];
    const Thing *b = &linking->to->things[to];
    bool same_sheet = a->sheet == b->sheet;
    double size = (double)(a->width + a->height) / 2;
    double resized = fabs((double)(a->width - b->width)) + fabs((double)(a->height - b->height));
    if (a->medium != b->medium || a->view_width != b->view_width ||
        (!same_sheet && a->medium != MEDIUM_CALLS) ||
        (resized > size + 2 && (!same_sheet || a->medium == MEDIUM_PIXELS))) {
        return HUGE_VAL;
    }
    Point velocity = linking->earlier[from].velocity;
    Point expected = linking->earlier[from].before < 0
                         ? linking->shift
                         : (Point){velocity.x * linking->seconds, velocity.y * linking->seconds};
    Point step = {thing_middle(b).x - thing_middle(a).x, thing_middle(b).y - thing_middle(a).y};
    double strayed = length_of(step.x - expected.x, step.y - expected.y);
    /* A stall may be played, or may count for nothing. */
    strayed = linking->seconds > STALL ? fmin(strayed, length_of(step.x, step.y)) : strayed;
    double reach = resized > size / 2 && !same_sheet
                       ? size
                       : size + a->view_width * VIEWS_A_SECOND * linking->seconds;
    if (is_only_one(linking, from, to)) {
        /* The only one of its look, unless it has just handed that look to another. */
        return fmin(strayed, 1.5 * size);
    }
    reach = reach < a->view_width / 2.0 ? reach : a->view_width / 2.0;
    if (strayed > reach || fabs(step.x) + fabs(step.y) > 2 * reach) {
        return HUGE_VAL;
    }

    return strayed + 2 * resized +
           (keeps_turn(linking, a, b) || a->medium != MEDIUM_CALLS ? 0 : size / 2) +
           (a->picture == b->picture ? 0 : size / 4) + (same_sheet ? 0 : size / 2);
}

static int by_cost(const void *first, const void *second) {
    const Pair *a = first;
    const Pair *b = second;
    if (a->cost != b->cost) {
        return ORDER(a->cost, b->cost);
    }
    return a->from != b->from ? a->from - b->from : a->to - b->to;
}

/* Those that are not yet linked, in the order that they were drawn. */
static int list_loose(Pool *pool, const Linking *linking, bool later, int **list) {
    const Shot *shot = later ? linking->to : linking->from;
    int *by_order = POOL_NEW(pool, int, shot->count);
    for (int i = 0; i < shot->count; i++) {
        bool loose = (later ? linking->links[i].before : linking->became[i]) < 0;
        by_order[shot->things[i].order % shot->count] = loose ? i + 1 : 0;
    }
    int count = 0;
    for (int i = 0; i < shot->count; i++) {
        if (by_order[i]) {
            by_order[count++] = by_order[i] - 1;
        }
    }
    *list = by_order;
    return count;
}

static int list_pairs(Pool *pool, const Linking *linking, Pair **pairs) {
    int *from = NULL;
    int *to = NULL;
    int from_count = list_loose(pool, linking, false, &from);
    int to_count = list_loose(pool, linking, true, &to);
    int count = 0;
    *pairs = POOL_NEW(pool, Pair, CHOICES * from_count + 1);
    for (int i = 0; i < from_count; i++) {
        Pair *best = *pairs + count;
        int kept = 0;
        int span = MOST_PAIRS / from_count;
        int first = i * to_count / from_count - span / 2;
        first = (int)clamp(first, 0, fmax(0, to_count - span));
        for (int j = first; j < to_count && j < first + span; j++) {
            Pair pair = {from[i], to[j], cost_of(linking, from[i], to[j])};
            int place = kept;
            for (; isfinite(pair.cost) && place > 0 && best[place - 1].cost > pair.cost; place--) {
                best[place] = best[place - 1];
            }
            best[place] = pair;
            kept += isfinite(pair.cost) && kept < CHOICES;
        }
        count += kept;
    }
    qsort(*pairs, (size_t)count, sizeof **pairs, by_cost);
    return count;
}

static double step_of(const Linking *linking, int from, int to) {
    Point a = thing_middle(&linking->from->things[from]);
    Point b = thing_middle(&linking->to->things[to]);
    return length_of(b.x - a.x - linking->shift.x, b.y - a.y - linking->shift.y);
}

/* In a stream of like things, each may seem to step steadily to where its neighbour is, as the
   spokes of a wheel do on film. */
static void doubt_streams(const Linking *linking, const Pair *pairs, int count) {
    for (const Pair *pair = pairs; pair < pairs + count; pair++) {
        int taken = linking->became[pair->from];
        if (taken >= 0 && taken != pair->to &&
            linking->to->things[taken].picture == linking->to->things[pair->to].picture) {
            double step = step_of(linking, pair->from, taken);
            double apart = fabs(step_of(linking, pair->from, pair->to) - step);
            linking->links[taken].doubtful |=
                apart > 0 && step_of(linking, pair->from, pair->to) < RIVAL * step;
        }
    }
}

/* Two that look alike and pass through each other are still drawn in the same order. */
static void uncross(const Linking *linking, const Pair *pairs, int count) {
    const Thing *from = linking->from->things;
    const Thing *to = linking->to->things;
    for (const Pair *pair = pairs; pair < pairs + count; pair++) {
        int taken = linking->became[pair->from];
        int rival = linking->links[pair->to].before;
        if (taken >= 0 && rival >= 0 && from[rival].sheet == from[pair->from].sheet &&
            from[rival].medium == MEDIUM_CALLS && from[rival].width == from[pair->from].width &&
            (from[pair->from].order < from[rival].order) !=
                (to[taken].order < to[pair->to].order) &&
            fabsf(to[taken].x - to[pair->to].x) + fabsf(to[taken].y - to[pair->to].y) <
                to[taken].width + to[taken].height) {
            join(linking, pair->from, pair->to);
            join(linking, rival, taken);
        }
    }
}

static void pair_off(Pool *pool, const Linking *linking) {
    Pair *pairs = NULL;
    int count = list_pairs(pool, linking, &pairs);
    double *costs = POOL_NEW(pool, double, linking->to->count);
    for (const Pair *pair = pairs; pair < pairs + count; pair++) {
        int taken = linking->became[pair->from];
        bool is_free = linking->links[pair->to].before < 0;
        if (taken < 0 && is_free) {
            join(linking, pair->from, pair->to);
            costs[pair->to] = pair->cost;
            Point velocity = linking->links[pair->to].velocity;
            linking->links[pair->to].moves =
                (velocity.x != 0 || velocity.y != 0) && step_of(linking, pair->from, pair->to) > 1;
        } else if (taken < 0 || is_free) {
            int winner = is_free ? taken : pair->to;
            linking->links[winner].doubtful |=
                pair->cost < RIVAL * costs[winner] &&
                !is_only_one(linking, linking->links[winner].before, winner);
        }
    }
    uncross(linking, pairs, count);
    doubt_streams(linking, pairs, count);
}

Point link_shots(const Shot *from, const Link *earlier, const Shot *to, Link *links, Point shift) {
    bool same = from->things == to->things;
    for (int i = 0; i < to->count; i++) {
        links[i] = (Link){.before = same ? i : -1};
    }
    if (same) {
        return (Point){0, 0};
    }
    Pool pool = {0};
    Linking linking = {from,
                       to,
                       earlier,
                       links,
                       POOL_NEW(&pool, int, from->count),
                       POOL_NEW(&pool, int, from->count),
                       find_scroll(from, to, shift),
                       fmax(to->time - from->time, 1e-6)};
    bool scrolls = linking.shift.x != 0 || linking.shift.y != 0;
    for (int i = 0; i < from->count; i++) {
        uint32_t picture = from->things[i].picture;
        const Thing *first = NULL;
        linking.alike[i] = i > 0 && picture == from->things[i - 1].picture
                               ? linking.alike[i - 1]
                               : shot_find(from, picture, &first) + shot_find(to, picture, &first);
        linking.became[i] = -1;
        if (scrolls) {
            join_if_at(&linking, i, linking.shift, 0.02);
        }
    }
    for (int i = 0; i < from->count; i++) {
        join_if_at(&linking, i, (Point){0, 0}, 0);
    }
    for (int i = 0; scrolls && i < from->count; i++) {
        join_if_at(&linking, i, linking.shift, 1);
    }
    pair_off(&pool, &linking);
    pool_empty(&pool);
    return linking.shift;
}
