/* Searches the real simulation for a way through a level. Buttons change only every 100 ms, as a
 * person's could, and bullet time is held for 400 ms at a time. */
#pragma once

#include "sim/world.h"

enum { STRIDE_MS = 100, MAX_STRIDES = 1200, MAX_BANS = 512 };

typedef struct Move {
    signed char run;
    bool jump, slow;
} Move;

/* The buttons for each 100 ms. */
typedef struct Path {
    Move moves[MAX_STRIDES];
    int count;
} Path;

/* A world, and the buttons that it was last stepped with. */
typedef struct Place {
    World world;
    Move move;
} Place;

/* Plays `ms` of play time, which must be a multiple of four. It stops at a death. */
void place_play(Place *place, Move move, int ms);

typedef struct Goal {
    int crystals; /* to carry out */
    bool may_slow;

    /* Places from which jump may not be pressed. */
    Point bans[MAX_BANS];
    int ban_count;

    /* Somewhere short of the exit that will do as well; may be NULL. */
    bool (*is_enough)(const void *user, const Place *place);
    const void *user;

    int64_t latest_ns; /* of game time, for a level that never repeats itself */
    long most_places;  /* to look at before giving up */
    double greed;      /* 1 finds the quickest way, and more finds some way sooner */
} Goal;

typedef enum Finding { FOUND, NO_WAY, GAVE_UP } Finding;

/* Adds the moves that it finds to the path. */
Finding search(const Place *from, const Goal *goal, Path *path);

/* calloc that ends the program if it fails. */
void *allocate(size_t count, size_t size);
