#include "editor/answer.h"

#include "formats/level_file.h"

#define GHOST_REST_NS MILLISECONDS(900)

void answer_free(Answer *answer) {
    solver_free(answer->solver);
    script_free(&answer->furthest);
    level_free(answer->level);
    memset(answer, 0, sizeof *answer);
}

static void show(Answer *answer, const Document *document) {
    const Script *run = document_run(document) ? document_run(document) : &answer->furthest;
    RunDef def = script_attach(run, run_def_default(answer->level));
    def.end_ns = run->def.end_ns;
    trail_of_run(&answer->trail, &def, def.end_ns);
    follower_start(&answer->ghost, &def, 0);
    answer->ghost_ns = 0;
}

bool answer_ask(Answer *answer, const Document *document) {
    Problem unused;
    /* Its sky and its signs may be new. */
    Level *copy = answer->solver ? NULL : level_copy(document_level(document), &unused);
    if (copy) {
        level_free(answer->level);
        answer->level = copy;
        show(answer, document);
    }
    if (copy && !answer->report.done) {
        const RunDef *def = &answer->ghost.run.def;
        answer->solver = solver_start(copy, &def->tuning, def->seed);
        answer->report = (SolverReport){.verdict = VERDICT_FOUND_NONE};
    }
    return answer->solver || (copy && answer->report.done);
}

static void take_run(Answer *answer, Document *document) {
    const Log *found = solver_run(answer->solver);
    Script *run = &answer->furthest;
    script_free(run);
    run->def.end_ns = found->end_ns;
    for (size_t i = 0; i < found->count && log_add(&run->log, found->events[i]); i++) {
    }
    if (answer->report.verdict == VERDICT_FOUND) {
        document_offer_run(document, run);
    }
    show(answer, document);
}

void answer_stop(Answer *answer, Document *document) {
    if (answer->solver) {
        take_run(answer, document);
        solver_free(answer->solver);
        answer->solver = NULL;
    }
}

void answer_work(Answer *answer, Document *document) {
    SolverState before = answer->report.verdict;
    answer->report = solver_work(answer->solver);
    if (answer->report.done) {
        answer_stop(answer, document);
    } else if (answer->report.verdict != before) {
        take_run(answer, document); /* the first way is not left to wait for a better */
    }
}

void answer_play_ghost(Answer *answer, int64_t dt_ns) {
    RunDef def = answer->ghost.run.def;
    answer->ghost_ns += dt_ns;
    if (answer->ghost_ns - GHOST_REST_NS > def.end_ns) {
        follower_start(&answer->ghost, &def, 0);
        answer->ghost_ns = 0;
    }
    follower_catch_up(&answer->ghost, answer->ghost_ns);
}
