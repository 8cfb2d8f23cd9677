/* Finding how far the scenery moved between two shots. Things that moved propose shifts, and the
 * shift that most of the picture agrees with wins. */
#include "check/judge/cast.h"

#include <math.h>

enum {
    PROPOSERS = 10, /* the rarest pictures that moved; a tile could be any of its neighbours */
    VOTERS = 64,
    LEAST_SCENERY = 3 /* things; two paddles can move as one */
};

#define ROUNDING 1.01 /* px by which two things that move together may seem not to */
#define EXACT 0.02

/* Of a vote. Any more, and a shift between two layers would win with both. */
#define NEAR_MISS 0.5

/* A row of tiles fits several shifts, and the one nearest the last is taken. */
#define STEADY 1.06

/* Scenery that scrolls may be outweighed by a sky and a scoreboard that don't. */
#define LEAST_SHARE_OF_STILL 0.4
#define LEAST_SHARE 0.25 /* of all; a few snowflakes may fall as one by chance */

typedef struct Voter {
    const Thing *thing;
    double weight;
    int alike;
    bool still;
} Voter;

typedef struct Ballot {
    const Shot *to;
    Voter voters[VOTERS + PROPOSERS];
    int count;
    Point last, best;
    double best_support;
} Ballot;

static Voter voter_of(const Shot *from, const Shot *to, const Thing *thing) {
    const Thing *first = NULL;
    int alike = shot_find(from, thing->picture, &first);
    double size = fmin((double)(thing->width + thing->height), thing->view_width / 2.0);
    return (Voter){thing, size / sqrt(alike), alike,
                   shot_find_near(to, thing, (Point){0, 0}, EXACT)};
}

/* A hero made of several parts is no scenery, since they are all in one place. */
static void put_to_vote(Ballot *ballot, Point shift) {
    double support = 0;
    double against = 0;
    double all = 0;

    int supporters = 0;
    bool wide = false;
    Point low = {HUGE_VAL, HUGE_VAL};
    Point high = {-HUGE_VAL, -HUGE_VAL};

    for (const Voter *voter = ballot->voters; voter < ballot->voters + ballot->count; voter++) {
        const Thing *thing = voter->thing;
        bool agrees = shot_find_near(ballot->to, thing, shift, ROUNDING);
        /* A row of tiles may fit both, and then has no say. */
        bool abstains = voter->still && agrees && fmax(fabs(shift.x), fabs(shift.y)) > 2 * ROUNDING;
        all += abstains ? 0 : voter->weight;

        if (voter->still || !agrees) {
            against += voter->still && !abstains ? voter->weight : 0;
            continue;
        }
        bool exact = shot_find_near(ballot->to, thing, shift, EXACT);
        support += (exact ? 1 : NEAR_MISS) * voter->weight;
        supporters += exact * (3 * thing->width > (float)thing->view_width ? LEAST_SCENERY : 1);
        low = (Point){fmin(low.x, (double)thing->x), fmin(low.y, (double)thing->y)};
        high = (Point){fmax(high.x, (double)(thing->x + thing->width)),
                       fmax(high.y, (double)(thing->y + thing->height))};
        wide |=
            3 * (high.x - low.x) > thing->view_width || 2 * (high.y - low.y) > thing->view_height;
    }

    bool steadier = length_of(shift.x - ballot->last.x, shift.y - ballot->last.y) <
                    length_of(ballot->best.x - ballot->last.x, ballot->best.y - ballot->last.y);
    if (wide && supporters >= LEAST_SCENERY &&
        support * (steadier ? STEADY : 1 / STEADY) > ballot->best_support &&
        support >= LEAST_SHARE_OF_STILL * against && support >= LEAST_SHARE * all) {
        ballot->best = shift;
        ballot->best_support = support;
    }
}

/* It may have become the one that is drawn at the same turn, or the one nearest to where the last
   shift would put it. */
static void propose(Ballot *ballot, const Thing *thing) {
    const Thing *first = NULL;
    int count = shot_find(ballot->to, thing->picture, &first);
    for (int by_order = 0; by_order < 2 && count > by_order; by_order++) {
        Point best = {0, 0};
        double least = HUGE_VAL;
        for (const Thing *other = first; other < first + count; other++) {
            Point shift = {(double)(other->x - thing->x), (double)(other->y - thing->y)};
            double distance = by_order
                                  ? fabs((double)other->order - thing->order)
                                  : length_of(shift.x - ballot->last.x, shift.y - ballot->last.y);
            best = distance < least ? shift : best;
            least = fmin(least, distance);
        }
        if (best.x != 0 || best.y != 0) {
            put_to_vote(ballot, best);
        }
    }
}

Point find_scroll(const Shot *from, const Shot *to, Point last_shift) {
    Ballot ballot = {.to = to, .last = last_shift};
    Voter proposers[PROPOSERS + 1];
    int proposer_count = 0;
    uint32_t last_proposed = 0;
    Voter commonest = {0};
    int stride = 1 + from->count / VOTERS;
    for (int i = 0; i < from->count; i++) {
        if (from->things[i].medium == MEDIUM_PRINTED) {
            continue;
        }
        Voter voter = voter_of(from, to, &from->things[i]);
        if (i % stride == 0) {
            ballot.voters[ballot.count++] = voter;
        }
        const Thing *first = NULL;
        if (!voter.still && voter.thing->picture != last_proposed &&
            shot_find(to, voter.thing->picture, &first) > 0) {
            last_proposed = voter.thing->picture;
            commonest = voter.alike > commonest.alike ? voter : commonest;
            int place = proposer_count;
            for (; place > 0 && proposers[place - 1].weight / proposers[place - 1].alike <
                                    voter.weight / voter.alike;
                 place--) {
                proposers[place] = proposers[place - 1];
            }
            proposers[place] = voter;
            proposer_count += proposer_count < PROPOSERS;
        }
    }
    for (int i = 0; i < proposer_count; i++) {
        if ((proposers[i].thing - from->things) % stride != 0) {
            ballot.voters[ballot.count++] = proposers[i];
        }
    }
    for (int i = 0; i < proposer_count; i++) {
        propose(&ballot, proposers[i].thing);
    }
    if (commonest.thing) {
        /* The first of them may be just leaving the view. */
        const Thing *first = NULL;
        shot_find(from, commonest.thing->picture, &first);
        propose(&ballot, first + commonest.alike / 2);
    }
    return ballot.best;
}
