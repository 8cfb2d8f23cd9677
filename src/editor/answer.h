/* What the editor works out about a room. trail.c has the paths that are drawn on the grid. */
#pragma once

#include "editor/document.h"
#include "run/frames.h"
#include "solve/solver.h"

enum { MAX_TRAIL_DOTS = 2048 };

typedef struct TrailDot {
    Point feet;
    bool died;
} TrailDot;

/* It keeps the latest dots. Dot number n is dots[n % MAX_TRAIL_DOTS]. All zero is empty. */
typedef struct Trail {
    TrailDot dots[MAX_TRAIL_DOTS];
    int count;
} Trail;

/* Replays a run up to a play time. */
void trail_of_run(Trail *trail, const RunDef *def, int64_t end_ns);

/* A full jump at running speed, to the left with -1, as the game itself plays it from a cell. In a
 * field it has a dot for each field frame. Returns its height in px. */
double trail_of_jump(Trail *trail, const Level *level, Cell from, int direction);

/* answer.c: "Can it be beaten?": the solver at work on the room, and the run that is shown as its
 * answer. */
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
