/* "Can it be beaten?": the solver at work on the room, and the best run that is known. It holds for
 * as long as the room plays the same, so a new name keeps it, and an undo brings it back. */
#pragma once

#include "editor/document.h"
#include "editor/trail.h"
#include "run/frames.h"
#include "solve/solver.h"

/* All zero is unasked. */
typedef struct Answer {
    Level *level; /* its own copy of the room that it is about */
    bool holds;   /* for the room as it now is */

    Solver *solver; /* NULL unless it is at work */
    SolverReport report;
    bool asked; /* the solver has had its go, to the end or until it was stopped */

    /* The quickest that a replay has seen reach the exit; or else, with no end, the furthest. */
    Script run;
    bool by_hand;
    Trail trail;
    Follower ghost;
    int64_t ghost_ns;
} Answer;

/* Call after each change to the room. A search that no longer fits it ends. */
void answer_follow(Answer *answer, const Level *level);

/* Starts the solver, unless it has already done all that it can. False if there is no memory. */
bool answer_ask(Answer *answer, const Level *level);

/* About a millisecond of the search. */
void answer_work(Answer *answer);

/* Ends the search with what it has found so far. */
void answer_stop(Answer *answer);

/* Keeps a run if it beats the room, and is the quickest yet. */
bool answer_offer(Answer *answer, const Level *level, const Script *run);

/* The time of the run that beats the room as it is, or 0. */
int64_t answer_par_ns(const Answer *answer);

/* The ghost plays the run over and over. */
void answer_play_ghost(Answer *answer, int64_t dt_ns);

/* Writes the run, which must beat the room, as the script that gives it its medals. A file that the
 * editor did not write is set aside. */
bool answer_save(const Answer *answer, Document *document, const char *path, Problem *problem);

void answer_free(Answer *answer);
