/* evenfall solve: the script goes to stdout, and all else to stderr. */
#include "app/launch.h"
#include "solve/solver.h"

#include <SDL.h>
#include <inttypes.h>

/* Counted from 0, like the places in a level's header. */
static Cell furthest_cell(SolverReport report) {
    return (Cell){cell_at(report.furthest.x), cell_at(report.furthest.y - 1)};
}

static SolverReport work(Solver *solver, const Options *options) {
    uint32_t began_ms = SDL_GetTicks();
    SolverReport report = {0};
    for (int due_s = 1; !report.done && !interrupted();) {
        report = solver_work(solver);
        double seconds = (SDL_GetTicks() - began_ms) / 1000.0;
        if (options->given[OPT_TIME_LIMIT] && seconds >= options->time_limit) {
            break;
        }
        if (seconds >= due_s) {
            int told_s = (int)seconds;
            due_s = console_is_terminal() ? told_s + 1 : 4 * told_s; /* a log needs few lines */
            Cell cell = furthest_cell(report);
            fprintf(stderr, "%d s, %" PRId64 " moves tried: ", told_s, report.moves);
            if (report.verdict == VERDICT_FOUND) {
                fputs("there is a way; looking for a quicker one\n", stderr);
            } else {
                fprintf(stderr, "as far as column %d, row %d\n", cell.column, cell.row);
            }
        }
    }
    return report;
}

static void explain_finding_none(SolverReport report, Problem *problem) {
    Cell cell = furthest_cell(report);
    problem_write(problem,
                  "found no way to the exit %s, though there may be one; it got as far as column "
                  "%d, row %d. %s",
                  report.done ? "with any of its searches" : "in the time that it had", cell.column,
                  cell.row,
                  report.done ? "Make the room easier there" : "Give it a longer --time-limit");
}

Status command_solve(const Launch *launch, Problem *problem) {
    const Options *options = launch->options;
    const char *level = options->level ? options->level : options->given[OPT_INPUTS];
    Solver *solver = solver_start(launch->def.level, &launch->def.tuning, launch->def.seed);
    SolverReport report =
        solver ? work(solver, options) : (SolverReport){.verdict = VERDICT_NO_MEMORY};
    Status status = STATUS_UNSOLVED;
    if (report.verdict == VERDICT_FOUND) {
        const Log *run = solver_run(solver);
        script_write(stdout, &(Script){*run, .def.end_ns = ms_to_ns(ceil(ns_to_ms(run->end_ns)))});
        remark(level, "found a way that takes %.3f s", ef_ns_to_seconds(run->end_ns));
        status = STATUS_OK;
    } else if (report.verdict == VERDICT_FOUND_NONE) {
        explain_finding_none(report, problem);
    } else if (report.verdict == VERDICT_WALLED_OFF) {
        problem_write(problem,
                      "there is no way: rock walls the exit off from the start; open a gap");
    } else {
        problem_write(problem, report.verdict == VERDICT_NO_EXIT
                                   ? "the room has no exit; put an E where it ends"
                                   : "there is not enough memory to search; free 100 MB");
        status = STATUS_FAILED;
    }
    if (status != STATUS_OK) {
        problem_locate(problem, level, 0);
    }
    solver_free(solver);
    return status;
}
