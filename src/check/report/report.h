/* A verdict, told to people and to programs. */
#pragma once

#include "base/problem.h"
#include "base/words.h"
#include "check/check.h"
#include "check/judge/verdict.h"

typedef enum Language { IN_C, IN_PYTHON, IN_LUA, IN_JAVASCRIPT, IN_SDL3, LANGUAGE_COUNT } Language;

typedef struct Advice {
    const char *name, *cause;
    const char *fixes[LANGUAGE_COUNT]; /* NULL where C's will do */
    const char *lab_page;
} Advice;

extern const Advice advice[KIND_COUNT];

/* Its code, in the language that the game is written in. */
const char *fix_for(const Verdict *verdict, Kind kind);

/* wording.c */

/* Its own sentence then says that the game depends on the frame rate. */
bool is_jump_height(const Finding *finding);

/* Which thing differs, how, and by how much. */
Phrase what_was_seen(const Finding *finding);
Phrase what_causes_it(const Verdict *verdict, Kind kind);

/* These claim no rate that the game did not reach. */
Phrase headline(const Verdict *verdict);
Phrase all_is_the_same(const Verdict *verdict);

/* The rates that were reached, if some were not, and the hero's rise and travel. */
typedef struct FigureRow {
    const char *title;
    Phrase cells[MAX_RATES + 1];
} FigureRow;

typedef struct FigureTable {
    FigureRow rows[3];
    int count;
    const char *footnote; /* or empty */
} FigureTable;

FigureTable table_of(const Verdict *verdict);

/* What a reader might take to have been judged, and was not. Returns how many there are. */
enum { MOST_GAPS = 11 };
int what_was_not_judged(const Verdict *verdict, Phrase *gaps);

/* To a tenth, or more finely if it is small, as it is for a game that prints metres. */
Digits figure(double value);

/* How the check went, besides what it found. */
typedef struct Account {
    const char *reason; /* why it can't tell, or why it was cut short; or NULL */
    const char *game_said;
    int runs;
    double game_seconds;
    const CheckRequest *request;
    const Phrase *refused; /* addresses that a page was not allowed to reach */
    int refused_count;
    bool refused_more;
    const Snapshot *snapshot; /* of the plotted graph's moment; or NULL, like the next */
    const Cast *clips[2];     /* round that moment */
} Account;

void report_for_people(FILE *file, const Verdict *verdict, const Account *account);
void report_as_json(FILE *file, const Verdict *verdict, const Account *account);

/* What the plot shows: the first finding, or else the hero. NULL if there is neither. */
const Graph *plotted_graph(const Verdict *verdict);

Point graph_point(const Graph *graph, const Curve *curve, int i);
const char *graph_title(const Graph *graph);

/* The snapshot is of that graph's moment, and may be NULL. */
bool report_as_plot(const char *path, const Verdict *verdict, const Snapshot *snapshot,
                    Problem *problem);

/* page.c */
#define REPORT_MARK "<!doctype html><!-- evenfall check -->"
#define CLIP_SECONDS 3.0
#define CLIP_FPS 20.0

/* The rate of the slower clip (0) or the faster (1). */
double clip_fps(const Verdict *verdict, int side);
bool report_as_page(const char *path, const Verdict *verdict, const Account *account,
                    Problem *problem);
