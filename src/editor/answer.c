#include "editor/answer.h"

#include "formats/level_file.h"
#include "formats/recorder.h"
#include "platform/file.h"

#include <stdlib.h>
#include <string.h>

#define OUR_FIRST_LINE                                                                             \
    "# The editor's best run, which sets the medals. It is rewritten at each save."
#define GHOST_REST_NS MILLISECONDS(900)

void answer_free(Answer *answer) {
    if (answer->solver) {
        solver_free(answer->solver);
    }
    script_free(&answer->run);
    level_free(answer->level);
    memset(answer, 0, sizeof *answer);
}

void answer_follow(Answer *answer, const Level *level) {
    answer->holds = answer->level && level_plays_like(answer->level, level);
    if (!answer->holds && answer->solver) {
        answer_free(answer);
    }
}

static void restart_ghost(Answer *answer) {
    RunDef def = script_attach(&answer->run, answer->run.def);
    follower_start(&answer->ghost, &def, 0);
    answer->ghost_ns = 0;
}

/* Makes it about this very level, whose sky and signs may be new, and keeps what still holds. */
static bool turn_to(Answer *answer, const Level *level) {
    Problem unused;
    Level *copy = answer->solver ? NULL : level_copy(level, &unused);
    if (!copy) {
        return answer->solver != NULL;
    }
    if (!answer->holds) {
        answer_free(answer);
        answer->run.def = run_def_default(copy);
    }
    level_free(answer->level);
    answer->run.def.level = answer->level = copy;
    answer->holds = true;
    restart_ghost(answer);
    return true;
}

/* Takes over the run. */
static void keep(Answer *answer, Script run, bool by_hand) {
    script_free(&answer->run);
    answer->run = run;
    answer->run.def.level = answer->level;
    answer->by_hand = by_hand;
    trail_of_run(&answer->trail, &answer->run, run.def.end_ns);
    restart_ghost(answer);
}

bool answer_offer(Answer *answer, const Level *level, const Script *run) {
    Script replayed = {0};
    int64_t par_ns = answer_par_ns(answer);
    if (!script_cut_last(&replayed, run, run_def_default(level), level) || !replayed.has_end ||
        (par_ns > 0 && replayed.def.end_ns >= par_ns) || !turn_to(answer, level)) {
        script_free(&replayed);
        return false;
    }
    keep(answer, replayed, false);
    return true;
}

bool answer_ask(Answer *answer, const Level *level) {
    if (!turn_to(answer, level)) {
        return false;
    }
    if (!answer->solver && !answer->report.done) {
        const RunDef *def = &answer->run.def;
        answer->solver = solver_start(answer->level, &def->tuning, def->seed);
        answer->report = (SolverReport){.verdict = VERDICT_FOUND_NONE};
        return answer->solver != NULL;
    }
    return true;
}

void answer_stop(Answer *answer) {
    if (!answer->solver) {
        return;
    }
    SolverRun found = solver_run(answer->solver);
    Script run = {.def = run_def_default(answer->level)};
    bool whole = found.events != NULL;
    for (size_t i = 0; whole && i < found.count; i++) {
        whole = log_add(&run.log, found.events[i]);
    }
    if (whole && answer->report.verdict == VERDICT_FOUND) {
        answer_offer(answer, answer->level, &run);
    } else if (whole && !answer->run.has_end) {
        run.def.end_ns = found.end_ns;
        keep(answer, run, false);
        run = (Script){0};
    }
    script_free(&run);
    free(found.events);
    solver_free(answer->solver);
    answer->solver = NULL;
    answer->asked = true;
}

void answer_work(Answer *answer) {
    answer->report = solver_work(answer->solver);
    if (answer->report.done) {
        answer_stop(answer);
    }
}

int64_t answer_par_ns(const Answer *answer) {
    return answer->holds && answer->run.has_end ? answer->run.def.end_ns : 0;
}

void answer_play_ghost(Answer *answer, int64_t dt_ns) {
    answer->ghost_ns += dt_ns;
    if (answer->ghost_ns - GHOST_REST_NS > answer->run.def.end_ns) {
        restart_ghost(answer);
    }
    follower_catch_up(&answer->ghost, answer->ghost_ns);
}

static bool starts_like_ours(Reader *reader, void *result) {
    (void)result;
    return reader_next(reader) && strcmp(reader->line, OUR_FIRST_LINE) == 0;
}

static void write_run(FILE *file, const void *data) {
    fputs(OUR_FIRST_LINE "\n", file);
    script_write(file, data);
}

bool answer_save(const Answer *answer, Document *document, const char *path, Problem *problem) {
    return (!file_exists(path) || read_file(path, starts_like_ours, NULL, problem) ||
            document_set_aside(document, path, "The run that was beside it", problem)) &&
           file_replace(path, write_run, &answer->run, problem);
}
