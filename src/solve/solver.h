/* Looks for a way through a room by playing the real simulation, a slice of work at a time. It
 * reads no clock, so the same room always gets the same answer, and it needs under 100 MB.
 *
 *     Solver *solver = solver_start(level, &tuning, seed);
 *     while (!solver_work(solver).done && there is time) {}
 *     const Log *run = solver_run(solver);
 *     solver_free(solver);                   at any time: that is how to cancel */
#pragma once

#include "run/log.h"
#include "sim/level.h"
#include "sim/tuning.h"

typedef enum SolverState {
    VERDICT_FOUND_NONE, /* so far, or at all; there may still be a way */
    VERDICT_FOUND,
    VERDICT_NO_EXIT,    /* there is no way: the room has no exit */
    VERDICT_WALLED_OFF, /* there is no way: rock parts the start from every exit */
    VERDICT_NO_MEMORY
} SolverState;

typedef struct SolverReport {
    SolverState verdict;
    bool done;       /* until then, more work may find a way, or a quicker one */
    double progress; /* how much of its patience is spent: it rises from 0 to 1, and may leap */
    int64_t moves;   /* tried so far */
    Point furthest;  /* the feet, where they have come nearest to an exit */
} SolverReport;

typedef struct Solver Solver;

/* It borrows the level, which must not change meanwhile. NULL if there is no memory. */
Solver *solver_start(const Level *level, const Tuning *tuning, uint64_t seed);

/* Does about a millisecond's work, unless it is done. */
SolverReport solver_work(Solver *solver);

/* The quickest way that it has found, or else the run that got furthest. Neither has a death. Its
 * events are in whole ms of play time, and it ends at the exit or at that furthest point. It lasts
 * until the solver next works. */
const Log *solver_run(Solver *solver);

void solver_free(Solver *solver);
