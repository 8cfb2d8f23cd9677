/* The game's search, with the goals that the measuring of rooms needs. Buttons change only every
 * 100 ms, as a person's could, and the tuning is `default`. */
#pragma once

#include "solve/guide.h"
#include "solve/path.h"

enum { STRIDE_MS = 100, MAX_STRIDES = 1200, MAX_BANS = 512 };

/* The buttons for each 100 ms of play time. */
typedef struct Tape {
    Move moves[MAX_STRIDES];
    int count;
} Tape;

/* Plays `ms` of play time, which must be a multiple of four. It stops at a death. */
void play(Place *place, Move move, int ms);

typedef struct Goal {
    const Guide *to_exit;
    const Guide *to_crystal; /* NULL unless the room's crystal must be carried out */
    bool may_slow;

    /* Places from which jump may not be pressed. */
    Point bans[MAX_BANS];
    int ban_count;

    /* Somewhere short of the exit that will do as well; may be NULL. */
    bool (*is_enough)(const void *user, const Place *place);
    const void *user;
} Goal;

bool has_finished(const Goal *goal, const World *world);

typedef enum Effort {
    EFFORT_GLANCE,   /* any way that is easily found */
    EFFORT_QUICKEST, /* about the quickest way, or failing that a slower one */
    EFFORT_EVERYWHERE
} Effort;

typedef enum Finding { FOUND, NO_WAY, GAVE_UP } Finding;

/* Adds the moves that it finds to the tape, which may be NULL. */
Finding seek(const Place *from, const Goal *goal, Effort effort, Tape *tape);

/* Ends the program if `memory` is NULL. */
void *needed(void *memory);
