/* A verdict, told to people and to programs. */
#pragma once

#include "base/problem.h"
#include "base/words.h"
#include "check/film/orders.h"
#include "check/judge/verdict.h"

typedef struct Advice {
    const char *name, *cause, *fix, *lab_page;
} Advice;

extern const Advice advice[KIND_COUNT];

/* wording.c */

/* Which thing differs, how, and by how much. */
Phrase what_was_seen(const Finding *finding);
Phrase what_causes_it(const Verdict *verdict, Kind kind);

/* What a reader might take to have been judged, and was not. Returns how many there are. */
enum { MOST_GAPS = 8 };
int what_was_not_judged(const Verdict *verdict, Phrase *gaps);

/* To a tenth, or more finely if it is small, as it is for a game that prints metres. */
Digits figure(double value);

/* How the check went, besides what it found. */
typedef struct Account {
    const char *reason; /* why it can't tell, or why it was cut short; or NULL */
    const char *game_said;
    int runs;
    double game_seconds;
} Account;

void report_for_people(FILE *file, const Verdict *verdict, const Account *account);
void report_as_json(FILE *file, const Verdict *verdict, const Account *account);

/* What the plot shows: the first finding, or else the hero. NULL if there is neither. */
const Graph *plotted_graph(const Verdict *verdict);

/* The snapshot is of that graph's moment, and may be empty. */
bool report_as_plot(const char *path, const Verdict *verdict, const Snapshot *snapshot,
                    Problem *problem);
