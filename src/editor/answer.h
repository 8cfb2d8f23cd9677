/* "Can it be beaten?": the solver at work on the room, and the run that is shown as its answer. */
#pragma once

#include "editor/document.h"
#include "editor/trail.h"
#include "run/frames.h"
#include "solve/solver.h"

/* All zero is unasked. */
typedef struct Answer {
    Level *level;   /* its own copy of the room that it is about */
    Solver *solver; /* NULL unless it is at work */
    SolverReport report;
    Script furthest; /* of a search that found no way */

    Trail trail;
    Follower ghost;
    int64_t ghost_ns;
} Answer;

/* Starts the solver, unless it has already done all that it can. False if there is no memory. */
bool answer_ask(Answer *answer, const Document *document);

/* About a millisecond of the search. A way that is found goes into the document. */
void answer_work(Answer *answer, Document *document);

/* Ends the search with what it has found so far. */
void answer_stop(Answer *answer, Document *document);

/* The ghost plays the run over and over. */
void answer_play_ghost(Answer *answer, int64_t dt_ns);

void answer_free(Answer *answer);
