/* All that a check has found, with nothing in it that needs the films. */
#pragma once

#include "check/judge/cause.h"

/* What is played in each run of a scene. */
typedef struct Routine {
    KeyMoves keys;
    double lead_in;  /* s that are played at the base rate, unjudged, to get past titles */
    double duration; /* s, with the lead-in */
    double brief;    /* a shorter one, for rates that are slow to play; or 0 */
} Routine;

typedef struct Curve {
    double fps;
    Point *points; /* a time and a value */
    int count;
} Curve;

/* What a picture of a difference needs. */
typedef struct Graph {
    Aspect aspect;
    Channel channel;
    Curve curves[MAX_RATES + 1];
    int count;
    Routine routine;
    double time; /* of a frame in which the thing is in view, at the base rate */
    Thing thing; /* there; it has no view if there is nothing to box */
} Graph;

typedef struct Finding {
    Kind kind;
    Difference seen; /* its leg has no cast or track */
    int key;         /* that set it off, or 0 */
    bool is_hero, is_jump;
    double clamp_fps;
    Graph graph;
} Finding;

typedef enum Role {
    ROLE_NONE,
    ROLE_STARTS,
    ROLE_ACTS,
    ROLE_MOVES,
    ROLE_JUMPS,
    ROLE_RUNS,
    ROLE_COUNT
} Role;

typedef struct KeyRole {
    int key;
    Role role;
} KeyRole;

#define CAPPED 0.97 /* of its rate, is the most that a game with a cap of its own reaches */

typedef struct RateRow {
    double fps, reached_fps;
    int same_as; /* its own index, unless the game's cap makes it the same as another */
    double rise, travel;
    bool lost, doubtful;
    int compared;
} RateRow;

enum { MOST_OF_A_KIND = 3, MOST_OTHERS = 8 };

typedef struct Verdict {
    Pool pool;
    KeyRole *keys;
    int key_count;
    RateRow rates[MAX_RATES + 1];
    int rate_count, base;

    Name hero; /* empty if there is none */
    Thing hero_thing;
    bool has_rise, has_travel, scrolls, hero_compared;
    Graph hero_graphs[2];     /* across and down */
    Name others[MOST_OTHERS]; /* some of the other things that move */
    int other_count;

    Finding *findings;
    int count;
    int unlisted[KIND_COUNT]; /* things with the same fault, beyond MOST_OF_A_KIND */
    bool untried[KIND_COUNT]; /* the keys or the place gave no way to look for this risk */

    bool is_narrowed; /* the user left some things out */
    bool muddled;     /* some differences were put down to following the wrong things */
    bool is_patchy;   /* random things hid much of a picture in which nothing could be followed */
    bool clues[CLUE_COUNT];
    const char *unmatched; /* a name to be ignored that nothing had, or NULL */
    bool cut_short;        /* it was interrupted, or the game failed, after something was found */
} Verdict;

/* How many findings there are from one kind up to, but not including, another. */
int verdict_count(const Verdict *verdict, Kind from, Kind to);

/* It has a finding that is more than a warning. */
bool verdict_depends(const Verdict *verdict);

/* Drops each finding of unknown cause that a later one explains. */
void verdict_tidy(Verdict *verdict);

/* The findings of one scene, while its films are at hand. */
typedef struct Inquiry {
    Verdict *verdict;
    const Baseline *baseline;
    const Routine *routine;
    Rates rates;
    Pool pool;
    Finding *named; /* with their legs */
    int count;
} Inquiry;

/* It is one of the findings, or follows from one. */
bool inquiry_explains(const Inquiry *inquiry, const Difference *difference);

void inquiry_add(Inquiry *inquiry, Kind kind, const Difference *difference);

/* The hero's first, and then the greatest. */
void differences_sort(const Baseline *baseline, Differences *differences);

/* graph.c */
Graph graph_make(Pool *pool, const Inquiry *inquiry, const Difference *difference);

/* The hero's rise or travel in one film, from the start of a leg of the base until a time. */
void measure_hero(const Leg *leg, const Cast *cast, double until, RateRow *row);
