/* Where films are made. It hides the recorder, so that the same experiments serve any kind of game,
 * and a test can give it one that is only a function. */
#pragma once

#include "base/problem.h"
#include "check/film/orders.h"
#include "check/judge/verdict.h"

/* One run of the game. */
typedef struct Take {
    Orders orders;
    KeyMoves keys;
    Film film;
    bool quit; /* the game ended by itself, as some do when they are lost */
    Cast cast;
    struct Take *earlier;
} Take;

/* Plays each take and reads its film. `doing` is for a line of progress. It fails if the game does,
 * or on Ctrl-C. A game that merely quits is no failure, but the problem is left saying so. */
typedef bool (*Play)(void *recorder, Take *const *takes, int count, const char *doing,
                     Problem *problem);

/* Set the first three, and zero the rest. */
typedef struct Studio {
    Play play;
    void *recorder;
    Focus focus;

    Pool pool;
    Take *latest;
    double base_fps;
    uint32_t painting;
    bool starts_over; /* a failure meant only that it has learnt how to film the game */
    bool clues[CLUE_COUNT];
    Problem quitting; /* how the game last quit, if it did */
    int takes;
    double game_seconds;
} Studio;

/* A take that is yet to be played. It is filmed no faster than the base rate. */
Take *studio_take(Studio *studio, const Routine *routine, double fps);

/* The same, with the keys at the frames at which another take got them. */
Take *studio_take_by_frame(Studio *studio, const Take *like, double fps);

/* Any of them may be NULL, or have been played. */
bool studio_play(Studio *studio, Take *const *takes, int count, const char *doing,
                 Problem *problem);

/* NULL if nothing was filmed. It has the camera of `like`, if there is one. */
Cast *studio_cast(const Studio *studio, Take *take, const Cast *like);

/* Frees the films of all takes after this one, which may be NULL. */
void studio_release(Studio *studio, const Take *kept);

/* A routine's keys, with one more that is held for a while. They stay in order. */
void keys_hold(Pool *pool, KeyMoves *keys, double time, int key, double seconds);
void keys_insert(Pool *pool, KeyMoves *keys, KeyMove edge);

/* A copy of those up to a time. */
KeyMoves keys_until(Pool *pool, KeyMoves keys, double time);
