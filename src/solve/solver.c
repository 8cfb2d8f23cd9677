/* Runs one search after another: ever more careful ones until a way is found, and then less greedy
 * ones for a quicker way. */
#include "solve/solver.h"

#include "solve/guide.h"
#include "solve/search.h"

enum { TICKS_PER_SLICE = 4000, MOST_WAITING = 24000 };

typedef struct Round {
    Grain grain;
    int patience; /* strides without reaching a new tile, after which it is given up */
    double greed, crowding_ms;
} Round;

static const Round finding_rounds[] = {
    {{100, 4, false}, 150000, 8, 1000},
    {{50, 6, false}, 250000, 8, 500},
    {{100, 12, false}, 250000, 4, 300},
    {{20, 4, false}, 600000, 8, 200},
};

/* They take the grain of the round that found a way. Their patience is for all of their strides. */
static const Round quickening_rounds[] = {{.patience = 25000, .greed = 2.5, .crowding_ms = 400},
                                          {.patience = 15000, .greed = 1.4, .crowding_ms = 120},
                                          {.patience = 110000, .greed = 0.7, .crowding_ms = 300}};

struct Solver {
    const Level *level;
    Tuning tuning;
    Place start;
    Guide *guide;
    Search *search; /* NULL until the guide is ready, and between rounds */
    int round;      /* of finding_rounds until there is a way, and then of quickening_rounds */
    Grain grain;
    int64_t earlier_moves; /* of the rounds that are over */
    double trust;          /* how much of the guide's guess a quicker way is sure to need */

    Log best;
    double best_ms_left;
    SolverReport report;
};

static void conclude(Solver *solver, SolverState verdict) {
    solver->report.verdict = verdict;
    solver->report.done = true;
    solver->report.progress = 1;
}

Solver *solver_start(const Level *level, const Tuning *tuning, uint64_t seed) {
    Solver *solver = malloc(sizeof *solver);
    if (!solver) {
        return NULL;
    }
    *solver = (Solver){.level = level,
                       .tuning = *tuning,
                       .start.world = world_make(level, &tuning->player, seed),
                       .guide = guide_start(level, &tuning->player, TILE_EXIT),
                       .best_ms_left = HUGE_VAL};
    solver->report.furthest = feet_of(&solver->start.world);
    if (!solver->guide) {
        conclude(solver, VERDICT_NO_MEMORY);
    } else if (!level_has_exit(level)) {
        conclude(solver, VERDICT_NO_EXIT);
    }
    return solver;
}

static bool has_way(const Solver *solver) {
    return solver->report.verdict == VERDICT_FOUND;
}

static double ms_left(const void *user, const Place *from, const Place *to) {
    (void)from;
    const Solver *solver = user;
    double ms = to->world.finished ? 0 : 1 + guide_ms(solver->guide, feet_of(&to->world));
    double soonest_ms = ns_to_ms(to->world.time_ns) + solver->trust * ms;
    return has_way(solver) && soonest_ms >= ns_to_ms(solver->best.end_ns) ? HUGE_VAL : ms;
}

static const Round *this_round(const Solver *solver) {
    return &(has_way(solver) ? quickening_rounds : finding_rounds)[solver->round];
}

static void start_round(Solver *solver) {
    const Round *round = this_round(solver);
    solver->grain = has_way(solver) ? solver->grain : round->grain;
    double cells = (double)solver->level->width * solver->level->height;
    SearchPlan plan = {.tuning = &solver->tuning,
                       .ms_left = ms_left,
                       .user = solver,
                       .grain = solver->grain,
                       .greed = round->greed,
                       .crowding_ms = round->crowding_ms,
                       .most_places = (int)clamp(100 * cells, 400000, 2000000),
                       .most_waiting = MOST_WAITING};
    solver->search = search_start(&solver->start, &plan);
    if (!solver->search) {
        conclude(solver, has_way(solver) ? VERDICT_FOUND : VERDICT_NO_MEMORY);
    }
}

/* Takes the search's run, if it gets further than the best so far or is as far and quicker. */
static void keep_if_better(Solver *solver) {
    SearchProgress progress = search_progress(solver->search);
    WayThrough path = {0};
    Log run = {0};
    if (progress.nearest_ms <= solver->best_ms_left && search_path(solver->search, &path) &&
        path_log(&path, &solver->tuning, progress.nearest_ns, &run) &&
        (progress.nearest_ms < solver->best_ms_left || run.end_ns < solver->best.end_ns)) {
        log_free(&solver->best);
        solver->best = run;
        solver->best_ms_left = progress.nearest_ms;
        solver->report.furthest = progress.nearest_feet;
    } else {
        log_free(&run);
    }
    free(path.moves);
}

static void end_round(Solver *solver) {
    keep_if_better(solver);
    search_free(solver->search);
    solver->search = NULL;
    solver->earlier_moves = solver->report.moves;
    solver->round++;
    if (!has_way(solver) && solver->best_ms_left == 0) {
        solver->report.verdict = VERDICT_FOUND;
        solver->round = 0;
        /* Fast fields and platforms beat the guess, and so does a jump that it ruled out. */
        bool plausible =
            guide_ms(solver->guide, feet_of(&solver->start.world)) < ns_to_ms(solver->best.end_ns);
        solver->trust = !plausible ? 0 : solver->level->field_count > 0 ? 0.5 : 0.9;
    } else if (solver->round ==
               (has_way(solver) ? COUNT(quickening_rounds) : COUNT(finding_rounds))) {
        conclude(solver, solver->report.verdict);
    }
}

/* Returns false once the round has had all the strides that it is allowed. */
static bool note_progress(Solver *solver) {
    SearchProgress progress = search_progress(solver->search);
    SolverReport *report = &solver->report;
    report->moves = solver->earlier_moves + progress.strides;
    if (progress.nearest_ms < solver->best_ms_left) {
        report->furthest = progress.nearest_feet;
    }
    /* Where the guide sees no way at all, only coming nearer is worth going on for. */
    bool is_likely = guide_sees_a_way(solver->guide, solver->level->start);
    int64_t since = has_way(solver) ? 0
                    : is_likely     ? progress.fresh_strides
                                    : progress.nearer_strides;
    double patience = this_round(solver)->patience;
    if (has_way(solver)) { /* a long way has more to improve */
        patience = clamp(40 * ns_to_ms(solver->best.end_ns) / solver->grain.stride_ticks, patience,
                         fmax(patience, 100000));
    }
    double spent = (double)(progress.strides - since) / patience;
    int rounds = has_way(solver) ? COUNT(quickening_rounds) : COUNT(finding_rounds);
    report->progress = fmax(report->progress, (solver->round + fmin(spent, 1)) / rounds);
    return spent < 1;
}

static void search_a_while(Solver *solver) {
    /* Every platform and saw makes a tick dearer. */
    int ticks =
        TICKS_PER_SLICE * 8 / (8 + solver->level->platform_count + solver->level->saw_count);
    int64_t until = solver->report.moves + ticks / solver->grain.stride_ticks;
    bool going = true;
    while (going && solver->report.moves <= until) {
        going = search_step(solver->search) == SEARCH_GOING;
        going &= note_progress(solver);
    }
    if (!going) {
        end_round(solver);
    }
}

SolverReport solver_work(Solver *solver) {
    if (solver->report.done) {
        return solver->report;
    }
    GuideState guide = guide_work(solver->guide);
    if (guide == GUIDE_NO_MEMORY) {
        conclude(solver, VERDICT_NO_MEMORY);
    } else if (solver->search) {
        search_a_while(solver);
    } else if (guide == GUIDE_READY &&
               guide_ms(solver->guide, feet_of(&solver->start.world)) < HUGE_VAL) {
        start_round(solver);
    } else if (guide == GUIDE_READY) {
        /* By the old rules, a long frame can light a checkpoint through rock. */
        bool is_sure = solver->level->rules > OLDEST_KEPT_RULES || solver->level->field_count == 0;
        conclude(solver, is_sure ? VERDICT_WALLED_OFF : VERDICT_FOUND_NONE);
    }
    return solver->report;
}

const Log *solver_run(Solver *solver) {
    if (solver->search && !has_way(solver)) {
        keep_if_better(solver);
    }
    return &solver->best;
}

void solver_free(Solver *solver) {
    if (solver) {
        search_free(solver->search);
        guide_free(solver->guide);
        log_free(&solver->best);
        free(solver);
    }
}
