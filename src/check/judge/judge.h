/* The judge: it compares films of one game, made with the same keys.
 *
 * One rate is the base. The films that are made at it show how much difference is harmless in this
 * game, and a film at another rate is held to that. */
#pragma once

#include "check/judge/leg.h"
#include "check/judge/name.h"

enum {
    NUDGES = 2,
    KEY_FRAMES = 3 /* a change this soon after a key is the key's doing */
};

#define MOSTLY 0.9 /* of a thing's changes must fit, since something else may disturb a few */

/* A timer that starts again from zero loses up to a frame each time, as nearly every game's does.
 * It is a fault once it loses this share. */
#define PACE_SLACK 0.2

typedef struct Baseline {
    Pool pool;
    const Cast *base;
    Legs legs;
    const Track *hero; /* or NULL */

    /* Yours, once the base alone is not enough. Without them, the judge allows less. */
    const Cast *nudged[NUDGES]; /* the keys a slow frame early and late, at nearly the same rate */
    double nudge;               /* that frame, in s */
    const Cast *reseeded;
} Baseline;

enum { MAX_RATES = 8 };

/* One scene at each rate that was played, slowest first. The base is among them. */
typedef struct Rates {
    const Cast *casts[MAX_RATES + 1];
    int count;
    double clamp_fps; /* below this the game is known to take steps of 1 / clamp_fps; or 0 */
} Rates;

typedef enum Aspect {
    ASPECT_LENGTH,   /* of a leg */
    ASPECT_SPEED,    /* along one, or of a whole sheet of things */
    ASPECT_JITTER,   /* how far it swings to and fro in a frame */
    ASPECT_STIRRING, /* the speed of what is still at the base rate */
    ASPECT_PACE,     /* changes of picture or place a second */
    ASPECT_NUMBER,   /* the most that are in view at once */
    ASPECT_BIRTHS,   /* new ones a second */
    ASPECT_LIFE,     /* s for which each is there */
    ASPECT_DELAY,    /* s until it changes */
    ASPECT_PIXELS    /* the share of the changing picture that differs */
} Aspect;

typedef struct Difference {
    Name thing;
    Aspect aspect;
    Leg leg;           /* of the base. For any aspect it has a track, unless that is the pixels. */
    bool along_leg;    /* or else only its track means anything */
    bool by_frame;     /* it was shown to be the same frame for frame */
    bool after_key;    /* a delay is counted from a key, and not from the start */
    double fps, value; /* at the other rate */
    double base_fps, base_value;
    double allowed; /* the greatest difference between those that would have been harmless */
} Difference;

typedef struct Differences {
    Pool pool;
    Difference *list;
    int count;
    int compared; /* how many legs, paces and pictures could be, whether they differed or not */
    bool hero_compared;
    bool is_patchy; /* random things hid much of a picture */
} Differences;

/* answer.c */

/* Tells whether the scroll is a camera's, which it is if the keys change it. */
void find_camera(Cast *keyed, Cast *idle);

/* Finds the legs, which of them the keys set off, and the hero, who has the name given if there is
 * such a thing. Free it with pool_empty. */
Baseline baseline_make(const Cast *base, const Cast *idle, const char *hero_name);

/* The leg that best shows what a press did, or NULL. It is the hero's, if the hero moved. */
const Leg *baseline_answer(const Baseline *baseline, int press);

/* Of the patches that make up a hero, takes the one that can be followed in most of these films. */
void baseline_steady_hero(Baseline *baseline, const Cast *const *casts, int count);

/* It goes up, and comes down by itself. */
bool is_jump(const Baseline *baseline, const Leg *leg);

/* compare.c */

/* The time by which a thing may be early or late in a film, for no fault. */
double harmless_lag(const Cast *base, const Cast *other);

/* With the keys at the same times. */
void compare_by_clock(const Baseline *baseline, const Cast *other, Differences *differences);

/* With the keys at the same frames. Only what is the same in both is added, unless it also has the
 * right speed in `rates`, whose keys are at the same times. */
void compare_by_frame(const Baseline *baseline, const Cast *other, const Rates *rates,
                      Differences *differences);

/* It takes the aspect and the values from `measured`, and fills in the rates and the name. */
Difference *add_difference(Differences *differences, const Leg *leg, const Cast *other,
                           Difference measured);

/* What the legs leave unsaid: pace.c for a thing's pictures and for things that move in hops,
 * crowd.c for things that come and go or are random, and cells.c for pixels that nothing could be
 * followed in. `slowed` is the base as the other rate would have shown it, and `followed` marks the
 * tracks of the base that have had a leg compared. */
void pace_by_clock(const Baseline *baseline, const Cast *other, const bool *followed,
                   Differences *differences);
void pace_by_frame(const Baseline *baseline, const Cast *other, Differences *differences);
void crowds_by_clock(const Baseline *baseline, const Cast *slowed, const Cast *other,
                     const bool *followed, Differences *differences);
void crowds_by_frame(const Baseline *baseline, const Cast *other, const Cast *by_clock,
                     Differences *differences);
void cells_by_clock(const Baseline *baseline, const Cast *other, Differences *differences);
void cells_by_frame(const Baseline *baseline, const Cast *other, Differences *differences);

/* pace.c: a score that goes up by one in each frame. A random flicker looks the same, so nothing is
 * added until the baseline has its reseeded film. Returns whether anything may be such a score. */
bool counters_by_frame(const Baseline *baseline, const Cast *other, Differences *differences);

/* sheets.c: a film's things, counted sheet by sheet and shot by shot. */
typedef struct SheetShot {
    uint32_t hash;
    int in_view, born;
} SheetShot;

typedef struct Sheets {
    Pool pool;
    uint32_t *ids; /* in order */
    const Track **firsts;
    int count;
} Sheets;

/* Those of the base in which anything happens. */
Sheets sheets_of(const Cast *base);

/* Or -1. */
int sheets_find(const Sheets *sheets, uint32_t id);

/* A row for each sheet, with an item for each shot. */
SheetShot **sheets_count(Sheets *sheets, const Cast *cast);

/* Frames from the last key before a shot, or from the start of the film. */
int64_t frames_since_key(const Cast *cast, int shot);
